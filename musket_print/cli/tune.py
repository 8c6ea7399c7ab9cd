"""`musket-print tune`."""

from typing import Annotated

from typer import Exit, Option

from musket_print.cli.options import Cluster, DeckPath, Jobs, Seed, VariantName
from musket_print.deck.problems import DeckError, error, has_errors
from musket_print.i18n import N_, _

_GAMES_COMPILED, _GAMES_INTERPRETED = 3_000, 500

Minutes = Annotated[float, Option("--minutes", min=0, metavar="N", help=N_("The time budget."))]
ConfirmingGames = Annotated[
    int | None,
    Option(
        "--games",
        min=1,
        metavar="N",
        help=N_(
            "Games that confirm, for each player count. Default: 3,000, or 500 if not compiled."
        ),
    ),
]
Apply = Annotated[bool, Option("--apply", help=N_("Write the confirmed edits to cards.yaml."))]
_INTERRUPTED = 130


def tune(
    path: DeckPath = None,
    minutes: Minutes = 10,
    games: ConfirmingGames = None,
    apply: Apply = False,
    seed: Seed = 0,
    jobs: Jobs = None,
    variant: VariantName = None,
    cluster: Cluster = None,
) -> None:
    """Search for the fewest, smallest edits that meet the deck's targets."""
    from musket_print.checks.playable import deck_faults
    from musket_print.checks.validation import card_problems
    from musket_print.cli.terminal import open_deck, progress_bars
    from musket_print.cli.tune_output import save_proposal, show_proposal
    from musket_print.compiled import is_compiled
    from musket_print.playtest.workers import start_workers
    from musket_print.tuning.search import Tuner

    deck = open_deck(path, variant)
    problems = [*deck_faults(deck), *card_problems(deck, deck.game.languages)]
    if not deck.targets:
        example = "targets: {seat_gap: 3%, ship_gap: 3%}"
        fix = _("Say what balanced means, such as: {example}").format(example=example)
        place = deck.source.at(f"variants.{variant}" if variant else "targets")
        problems.append(error("no-targets", _("There are no targets to tune for."), place, fix))
    if has_errors(problems):
        raise DeckError(problems)
    games = games or (_GAMES_COMPILED if is_compiled() else _GAMES_INTERPRETED)
    with start_workers(jobs, cluster) as workers, progress_bars() as progress:
        seconds = 60 * minutes
        tuner = Tuner(deck, workers, games=games, seconds=seconds, seed=seed, progress=progress)
        reason = tuner.run()
    show_proposal(deck, tuner.best, reason)
    save_proposal(deck, tuner.best, reason, apply)
    if reason == "interrupted":
        raise Exit(_INTERRUPTED)
