"""`musket-print play`"""

from typing import Annotated

from typer import Exit, Option

from musket_print.cli.options import DeckPath, Language, Out, VariantName
from musket_print.cli.seating import Players, bot_names

GameSeed = Annotated[
    int | None,
    Option("--seed", min=0, metavar="N", help="The same seed, the same deal. Default: a new one."),
]
Rivals = Annotated[
    str | None,
    Option(
        "--bots", metavar="NAME,...", help="One for all rivals, or one each. Default: standard."
    ),
]
Seat = Annotated[
    int | None,
    Option("--seat", min=0, max=3, metavar="N", help="Your seat; 0 leads first. Default: by lot."),
]
ShipId = Annotated[str | None, Option("--ship", metavar="ID", help="Your ship. Default: ask.")]


def play(
    deck: DeckPath = None,
    players: Players = None,
    lang: Language = None,
    seed: GameSeed = None,
    bots: Rivals = None,
    variant: VariantName = None,
    out: Out = None,
    seat: Seat = None,
    ship: ShipId = None,
) -> None:
    """Play against bots in the terminal, and learn the rules as you go."""
    from musket_print.cli.retelling import chosen_locale
    from musket_print.cli.seated.sitting import sit_down
    from musket_print.cli.terminal import open_deck
    from musket_print.storage.output import output_folder

    opened = open_deck(deck, variant)
    locale = chosen_locale(opened, lang)
    rivals = bot_names(opened, bots, players, people=1)
    status = sit_down(opened, locale, rivals, output_folder(opened, out), seed, seat, ship)
    raise Exit(status)
