"""`build`: from cards.yaml to everything in the output folder."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from operator import call
from pathlib import Path

from musket_print.checks.pdfs import pdf_problems
from musket_print.checks.validation import DEFAULT_GAMES, DeckSource, Examination, as_deck, examine
from musket_print.deck.model import Deck
from musket_print.deck.problems import Problem
from musket_print.deck.project import DECK_FILE
from musket_print.export.archive import write_archive
from musket_print.playtest.run import Schedule
from musket_print.playtest.workers import Workers, start_workers
from musket_print.render.download.index import write_index
from musket_print.render.extras.writing import write_extras
from musket_print.render.paper import checked_papers
from musket_print.render.report.writing import write_report
from musket_print.render.rulebook.writing import write_rulebooks
from musket_print.render.sheets.manifest import MANIFEST, read_manifest
from musket_print.render.sheets.versions import remember_version
from musket_print.render.sheets.writing import write_sheets
from musket_print.storage.output import output_folder, staged
from musket_print.storage.progress import Progress, silent


@dataclass(frozen=True)
class Built:
    folder: Path
    files: tuple[Path, ...]
    warnings: tuple[Problem, ...]


@dataclass(frozen=True)
class Order:
    """What to build, and where."""

    deck: Deck
    languages: tuple[str, ...]
    papers: tuple[str, ...]
    schedule: Schedule
    out: Path


def build(
    deck: DeckSource = DECK_FILE,
    out: str | os.PathLike[str] | None = None,
    *,
    languages: Sequence[str] = (),
    papers: Sequence[str] = (),
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    jobs: int | None = None,
    variant: str | None = None,
) -> Built:
    """Validates the deck, then writes every file: all languages and papers, unless some are named.

    Raises DeckError if the deck has errors. However it fails, the last output is left whole.
    """
    loaded = as_deck(deck, variant)
    folder = output_folder(loaded, None if out is None else Path(out))
    schedule = Schedule(games=games, seed=seed)
    order = Order(loaded, loaded.languages(languages), checked_papers(papers), schedule, folder)
    return carry_out(order, jobs)[0]


def carry_out(
    order: Order, jobs: int | None, progress: Progress = silent
) -> tuple[Built, Examination]:
    deck = order.deck
    # The workers stop first, so that none is still writing when a failed draft is removed.
    with staged(order.out, "build", sweep=True) as draft, start_workers(jobs) as workers:
        examined = examine(deck, order.languages, order.schedule, workers, progress).passed()
        _run("Drawing pages", list(_documents(order, examined, draft)), workers, progress)
        packing = [partial(write_archive, deck, language, draft) for language in order.languages]
        _run("Packing", packing, workers, progress)
        write_index(deck, order.languages, draft)
        problems = (*examined.problems, *pdf_problems(deck, draft))
        Examination(problems, examined.report).passed()
        manifest = read_manifest(draft / MANIFEST)
        names = sorted(path.relative_to(draft) for path in draft.rglob("*") if path.is_file())
    remember_version(order.out, manifest)
    return Built(order.out, tuple(order.out / name for name in names), problems), examined


def _documents(order: Order, examined: Examination, draft: Path) -> Iterator[Callable[[], object]]:
    """The slowest first, so that the workers finish together."""
    deck, papers, report = order.deck, order.papers, examined.report
    for language in order.languages:
        yield partial(write_rulebooks, deck, language, papers, draft)
    if report:
        yield partial(write_report, deck, report, examined.problems, order.languages, draft)
    yield partial(write_sheets, deck, order.languages, papers, draft)
    for language in order.languages:
        yield partial(write_extras, deck, language, papers, draft, report.peaks if report else None)


def _run(
    label: str, tasks: Sequence[Callable[[], object]], workers: Workers, progress: Progress
) -> None:
    progress(label, 0, len(tasks))
    for done, _ in enumerate(workers.map(call, tasks), 1):
        progress(label, done, len(tasks))
