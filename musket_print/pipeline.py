"""`build`: from cards.yaml to everything in the output folder."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from musket_print.checks.pdfs import pdf_problems
from musket_print.checks.translated import in_each_language
from musket_print.checks.validation import (
    DeckSource,
    Examination,
    as_deck,
    examine,
    examine_with_variants,
    problems_before_games,
    raise_errors,
)
from musket_print.compiled import is_compiled
from musket_print.deck.model import Deck
from musket_print.deck.problems import Problem
from musket_print.deck.project import DECK_FILE
from musket_print.export.archive import write_archive
from musket_print.i18n import _, in_this_language
from musket_print.playtest.schedule import Schedule
from musket_print.playtest.workers import Workers, start_workers
from musket_print.render.card.painter import sharing_painters
from musket_print.render.download.index import write_index
from musket_print.render.download.low_ink import write_low_ink_edition
from musket_print.render.extras.extras_file import write_extras
from musket_print.render.paper import checked_papers
from musket_print.render.report.report_files import write_report
from musket_print.render.rulebook.rulebook_files import write_rulebooks
from musket_print.render.sheets.card_files import write_sheets
from musket_print.render.sheets.manifest import MANIFEST, read_manifest
from musket_print.render.sheets.reprints import remember_version
from musket_print.storage.output import output_folder, staged
from musket_print.storage.progress import Progress, silent

# For each player count: enough to settle nearly every target, if the engine is compiled.
_GAMES_COMPILED, _GAMES_INTERPRETED = 7500, 500

Job = Callable[[], object]


@dataclass(frozen=True)
class Built:
    folder: Path
    files: tuple[Path, ...]
    warnings: tuple[Problem, ...]


@dataclass(frozen=True)
class BuildPlan:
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
    games: int | None = None,
    seed: int = 0,
    jobs: int | None = None,
    variant: str | None = None,
) -> Built:
    """Validates the deck, then writes every file: all languages and papers, unless some are named.

    Raises DeckError if the deck has errors. However it fails, the last output is left whole.
    """
    loaded = as_deck(deck, variant)
    folder = output_folder(loaded, None if out is None else Path(out))
    schedule = build_schedule(games, seed)
    plan = BuildPlan(loaded, loaded.languages(languages), checked_papers(papers), schedule, folder)
    return run_build(plan, jobs)[0]


def build_schedule(games: int | None, seed: int, referee_all: bool = False) -> Schedule:
    usual = _GAMES_COMPILED if is_compiled() else _GAMES_INTERPRETED
    return Schedule(games=usual if games is None else games, seed=seed, referee_all=referee_all)


def run_build(
    plan: BuildPlan, jobs: int | None, progress: Progress = silent
) -> tuple[Built, Examination]:
    deck, languages = plan.deck, plan.languages
    # The workers stop first, so that none is still writing when a failed draft is removed.
    with (
        sharing_painters(),
        staged(plan.out, "build", sweep=True) as draft,
        start_workers(jobs) as workers,
    ):
        known = raise_errors(problems_before_games(deck, languages))
        drawing = _start(_pages_beside_games(plan, draft), workers)
        examined = examine_with_variants(deck, known, plan.schedule, workers, progress)
        raise_errors(examined.problems)
        reporting = _start(_pages_after_games(plan, examined, draft, workers), workers)
        _finish(_("Drawing pages"), drawing, progress)
        packing = _start((partial(write_archive, deck, each, draft) for each in languages), workers)
        warnings = raise_errors([*examined.problems, *pdf_problems(deck, draft)])
        _finish(_("Packing"), reporting + packing, progress)
        write_index(deck, languages, draft)
        manifest = read_manifest(draft / MANIFEST)
        names = sorted(path.relative_to(draft) for path in draft.rglob("*") if path.is_file())
    remember_version(plan.out, manifest)
    return Built(plan.out, tuple(plan.out / name for name in names), warnings), examined


def _pages_beside_games(plan: BuildPlan, draft: Path) -> Iterator[Job]:
    for language in plan.languages:
        yield partial(write_rulebooks, plan.deck, language, plan.papers, draft, plan.languages)
    for language in plan.languages:
        yield partial(write_low_ink_edition, plan.deck, language, plan.papers, draft)
        yield partial(write_extras, plan.deck, language, plan.papers, draft)
    yield partial(write_sheets, plan.deck, plan.languages, plan.papers, draft)


def _pages_after_games(
    plan: BuildPlan, examined: Examination, draft: Path, workers: Workers
) -> Iterator[Job]:
    deck, report = plan.deck, examined.report

    def check_again(again: Deck) -> tuple[Problem, ...]:
        return examine(again, plan.languages, plan.schedule, workers).problems

    if report:
        problems = in_each_language(deck, examined.problems, plan.languages, check_again)
        yield partial(write_report, deck, report, problems, plan.languages, draft)


def _start(jobs: Iterable[Job], workers: Workers) -> list[Job]:
    """For each job, a call that waits for it. With no other process, that call does the job."""
    if workers.executor is None:
        return list(jobs)
    return [workers.executor.submit(in_this_language(job)).result for job in jobs]


def _finish(label: str, started: Sequence[Job], progress: Progress) -> None:
    progress(label, 0, len(started))
    for done, wait in enumerate(started, 1):
        wait()
        progress(label, done, len(started))
