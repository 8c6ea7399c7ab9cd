"""`musket-print tune`."""

from typing import Annotated

from typer import Exit, Option

from musket_print.cli.options import Cluster, DeckPath, Jobs, Seed, VariantName
from musket_print.deck.problems import DeckError, error, has_errors

Minutes = Annotated[float, Option("--minutes", min=0, metavar="N", help="The time budget.")]
Confirming = Annotated[
    int,
    Option("--games", min=1, metavar="N", help="Games for each player count that confirm a deck."),
]
Apply = Annotated[bool, Option("--apply", help="Write the confirmed edits to cards.yaml.")]
_INTERRUPTED = 130


def tune(
    path: DeckPath = None,
    minutes: Minutes = 10,
    games: Confirming = 3_000,
    apply: Apply = False,
    seed: Seed = 0,
    jobs: Jobs = None,
    variant: VariantName = None,
    cluster: Cluster = None,
) -> None:
    """Search for the fewest, smallest edits that meet the deck's targets."""
    from musket_print.checks.playable import deck_faults
    from musket_print.checks.validation import card_problems
    from musket_print.cli.proposal import finish, show_proposal
    from musket_print.cli.terminal import open_deck, progress_bars
    from musket_print.playtest.workers import start_workers
    from musket_print.tuning.search import Search

    deck = open_deck(path, variant)
    problems = [*deck_faults(deck), *card_problems(deck, deck.game.languages)]
    if not deck.targets:
        fix = "Say what balanced means, such as: targets: {seat_gap: 3%, ship_gap: 3%}"
        place = deck.source.at(f"variants.{variant}" if variant else "targets")
        problems.append(error("no-targets", "There are no targets to tune for.", place, fix))
    if has_errors(problems):
        raise DeckError(problems)
    with start_workers(jobs, cluster) as workers, progress_bars() as progress:
        seconds = 60 * minutes
        search = Search(deck, workers, games=games, seconds=seconds, seed=seed, progress=progress)
        ending = search.run()
    show_proposal(deck, search.best, ending)
    finish(deck, search.best, ending, apply)
    if ending == "interrupted":
        raise Exit(_INTERRUPTED)
