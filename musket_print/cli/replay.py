"""`musket-print replay`"""

from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from musket_print.cli.options import DeckPath, Language, SeatCount, VariantName
from musket_print.deck.problems import UsageError
from musket_print.i18n import N_, _

GameSeed = Annotated[
    int | None, Option("--seed", min=0, metavar="N", help=N_("The game's own seed. Default: 0."))
]
Bots = Annotated[
    str | None,
    Option(
        "--bots",
        metavar=N_("NAME,..."),
        help=N_("One for all seats, or one each. Default: standard."),
    ),
]
LogFile = Annotated[
    Path | None, Option("--log", metavar=N_("FILE"), help=N_("Tell this saved game."))
]
SaveFile = Annotated[
    Path | None,
    Option("--save", metavar=N_("FILE"), help=N_("Also save the game's log, as a new file.")),
]


def replay(
    deck: DeckPath = None,
    players: SeatCount = None,
    seed: GameSeed = None,
    bots: Bots = None,
    variant: VariantName = None,
    lang: Language = None,
    log: LogFile = None,
    save: SaveFile = None,
) -> None:
    """Tell one game move by move, from its seed or from a saved log."""
    from musket_print.cli.game.replaying import log_from_file, log_from_seed, print_story
    from musket_print.playtest.log import save_log

    if log is None:
        game, locale = log_from_seed(deck, variant, bots, players, seed or 0, lang)
    elif any(option is not None for option in (players, seed, bots, variant)):
        raise UsageError(_("A log has its own players, seed, bots and variant. Leave those out."))
    else:
        game, locale = log_from_file(deck, log, lang)
    if save:
        save_log(game, save)
    if not print_story(game, locale):
        raise Exit(1)
