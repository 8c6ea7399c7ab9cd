"""What commands share once they run: finding the deck, and talking to the terminal."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TaskID, TextColumn, TimeRemainingColumn
from rich.progress import Progress as Bars

from musket_print.deck.loading import load_deck
from musket_print.deck.model import Deck
from musket_print.deck.problems import Problem, UsageError
from musket_print.deck.project import BUNDLE, DECK_FILE
from musket_print.i18n import _
from musket_print.storage.progress import Progress, silent

# Users' text stays text: no markup, and no line is folded.
stdout = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
stderr = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)


def deck_path(given: Path | None) -> Path:
    """The deck that the user means: with none named and none nearby, the bundled game."""
    if given is not None:
        return given
    if Path(DECK_FILE).exists():
        return Path(DECK_FILE)
    # From a project's art/ folder, say, a verdict on the bundled game would pass for the user's.
    nearby = (Path("cards.yml"), *(folder / DECK_FILE for folder in Path.cwd().parents))
    meant = next(filter(os.path.isfile, nearby), None)
    if meant and meant != BUNDLE / DECK_FILE:
        name = os.path.relpath(meant)
        message = _("There is no cards.yaml here. If you mean {name}, add it to the command.")
        raise UsageError(message.format(name=name))
    stderr.print(_("No cards.yaml here: using the bundled game."))
    return BUNDLE / DECK_FILE


def open_deck(given: Path | None, variant: str | None = None) -> Deck:
    deck = load_deck(deck_path(given), variant=variant)
    show_problems(deck.warnings)
    return deck


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        heading, _newline, detail = str(problem).partition("\n")
        stderr.print(heading, style="red" if problem.severity == "error" else "yellow")
        if detail:
            stderr.print(detail)


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """A bar for each label, on standard error, and only on a terminal."""
    if not sys.stderr.isatty():
        yield silent
        return
    label = TextColumn("{task.description}", markup=False)
    columns = (label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    tasks: dict[str, TaskID] = {}
    drawn_at = 0.0
    # Drawn without a thread of its own, which would make it unsafe to fork the workers.
    with Bars(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bars:

        def show(label: str, done: int, total: int) -> None:
            nonlocal drawn_at
            if label not in tasks:
                tasks[label] = bars.add_task(label, total=total)
            bars.update(tasks[label], completed=done, total=total)
            if done == total or time.monotonic() - drawn_at > 0.1:
                bars.refresh()
                drawn_at = time.monotonic()

        yield show
