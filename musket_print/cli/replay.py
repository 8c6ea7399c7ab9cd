"""`musket-print replay`"""

from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from musket_print.cli.options import DeckPath, Language, VariantName
from musket_print.cli.seating import Players
from musket_print.deck.problems import UsageError

GameSeed = Annotated[
    int | None, Option("--seed", min=0, metavar="N", help="The game's own seed. Default: 0.")
]
Bots = Annotated[
    str | None,
    Option("--bots", metavar="NAME,...", help="One for all seats, or one each. Default: standard."),
]
LogFile = Annotated[Path | None, Option("--log", metavar="FILE", help="Tell this saved game.")]
SaveFile = Annotated[
    Path | None, Option("--save", metavar="FILE", help="Also save the game's log, as a new file.")
]


def replay(
    deck: DeckPath = None,
    players: Players = None,
    seed: GameSeed = None,
    bots: Bots = None,
    variant: VariantName = None,
    lang: Language = None,
    log: LogFile = None,
    save: SaveFile = None,
) -> None:
    """Tell one game move by move, from its seed or from a saved log."""
    from musket_print.cli.retelling import played_again, read_back, tell
    from musket_print.playtest.log_writing import save_log

    if log is None:
        game, locale = played_again(deck, variant, bots, players, seed or 0, lang)
    elif any(option is not None for option in (players, seed, bots, variant)):
        raise UsageError("A log has its own players, seed, bots and variant. Leave those out.")
    else:
        game, locale = read_back(deck, log, lang)
    if save:
        save_log(game, save)
    if not tell(game, locale):
        raise Exit(1)
