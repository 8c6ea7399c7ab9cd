"""`musket-print compare`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from musket_print.cli.options import Cluster, Jobs, Languages, Out, RefereeAll, Seed, VariantName
from musket_print.deck.problems import DeckError, Problem
from musket_print.i18n import N_, _

if TYPE_CHECKING:
    from musket_print.deck.model import Deck

Old = Annotated[
    Path, Argument(metavar=N_("OLD"), help=N_("The cards.yaml before the edit, or its folder."))
]
New = Annotated[
    Path, Argument(metavar=N_("NEW"), help=N_("The cards.yaml after it, or its folder."))
]
GamesOfEach = Annotated[
    int | None,
    Option(
        "--games",
        min=1,
        metavar="N",
        help=N_(
            "Games of each deck, for each player count. Default: 5,000, or 500 if not compiled."
        ),
    ),
]
_GAMES_COMPILED, _GAMES_INTERPRETED = 5_000, 500


def compare(
    old_path: Old,
    new_path: New,
    out: Out = None,
    languages: Languages = None,
    games: GamesOfEach = None,
    referee_all: RefereeAll = False,
    seed: Seed = 0,
    jobs: Jobs = None,
    variant: VariantName = None,
    cluster: Cluster = None,
) -> None:
    """Play two decks on the same seeds, and show what the edit did."""
    from musket_print.checks.games import fault_problem
    from musket_print.cli.compare_output import show_differences, show_edits
    from musket_print.cli.playtest_output import terminal_words
    from musket_print.cli.terminal import progress_bars, stdout
    from musket_print.compiled import is_compiled
    from musket_print.deck.project import shown
    from musket_print.playtest.differences import differences
    from musket_print.playtest.paired_games import play_pairs
    from musket_print.playtest.schedule import Schedule
    from musket_print.playtest.workers import start_workers
    from musket_print.render.report.compare_page import write_compare_page
    from musket_print.storage.output import output_folder, staged

    old, new = _playable(old_path, new_path, variant)
    wanted, folder = new.languages(tuple(languages or ())), output_folder(new, out)
    words = terminal_words(new)
    usual = _GAMES_COMPILED if is_compiled() else _GAMES_INTERPRETED
    schedule = Schedule(games=games or usual, seed=seed, referee_all=referee_all)
    show_edits(old, words)
    with staged(folder, "compare") as draft:
        with start_workers(jobs, cluster) as workers, progress_bars() as progress:
            played = play_pairs(old, new, schedule, workers, progress)
        if any(played.faults):
            faults = zip((old, new), played.faults, strict=True)
            raise DeckError(fault_problem(deck, fault) for deck, fault in faults if fault)
        found = differences(old, new, schedule, played)
        show_differences(words, found)
        for language in wanted:
            write_compare_page(old, new, schedule, found, played.refereed, language, draft)
    pages = [shown(folder / language / "compare.html") for language in wanted]
    stdout.print(_("Every figure, with its interval: {pages}").format(pages=", ".join(pages)))


def _playable(old: Path, new: Path, variant: str | None) -> tuple["Deck", "Deck"]:
    from musket_print.checks.playable import deck_faults
    from musket_print.cli.terminal import open_deck

    decks: list[Deck] = []
    problems: list[Problem] = []
    for path in (old, new):
        try:
            decks.append(open_deck(path, variant))
            problems += deck_faults(decks[-1])
        except DeckError as failure:
            problems += failure.problems
    if errors := [each for each in dict.fromkeys(problems) if each.severity == "error"]:
        raise DeckError(errors)
    return decks[0], decks[1]
