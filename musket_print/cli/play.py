"""`musket-print play`"""

from typing import Annotated

from typer import Exit, Option

from musket_print.cli.options import DeckPath, Language, Out, SeatCount, VariantName, bot_names
from musket_print.i18n import N_

DealSeed = Annotated[
    int | None,
    Option(
        "--seed", min=0, metavar="N", help=N_("The same seed, the same deal. Default: a new one.")
    ),
]
Rivals = Annotated[
    str | None,
    Option(
        "--bots",
        metavar=N_("NAME,..."),
        help=N_("One for all rivals, or one each. Default: standard."),
    ),
]
SeatNumber = Annotated[
    int | None,
    Option(
        "--seat",
        min=0,
        max=3,
        metavar="N",
        help=N_("How many play before you: 0 is seat 1, which leads. Default: by lot."),
    ),
]
ShipId = Annotated[
    str | None, Option("--ship", metavar=N_("ID"), help=N_("Your ship. Default: ask."))
]


def play(
    deck: DeckPath = None,
    players: SeatCount = None,
    lang: Language = None,
    seed: DealSeed = None,
    bots: Rivals = None,
    variant: VariantName = None,
    out: Out = None,
    seat: SeatNumber = None,
    ship: ShipId = None,
) -> None:
    """Play against bots in the terminal, and learn the rules as you go."""
    from musket_print.cli.game.match import play_match
    from musket_print.cli.game.replaying import chosen_locale
    from musket_print.cli.terminal import open_deck
    from musket_print.storage.output import output_folder

    opened = open_deck(deck, variant)
    locale = chosen_locale(opened, lang)
    rivals = bot_names(opened, bots, players, people=1)
    status = play_match(opened, locale, rivals, output_folder(opened, out), seed, seat, ship)
    raise Exit(status)
