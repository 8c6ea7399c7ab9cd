"""The options with which `replay` and `play` fill the seats. This module must import quickly."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from musket_print.deck.problems import UsageError
from musket_print.i18n import N_, _

if TYPE_CHECKING:
    from musket_print.deck.model import Deck

Players = Annotated[
    int | None,
    Option(
        "--players",
        min=2,
        max=4,
        metavar="N",
        help=N_("How many play. Default: 2, or as --bots has it."),
    ),
]


def bot_names(deck: "Deck", given: str | None, players: int | None, people: int) -> tuple[str, ...]:
    """A bot for each seat that no person takes."""
    from musket_print.bots.roster import make_bot
    from musket_print.deck.rules import PLAYER_COUNTS

    names = tuple(name.strip() for name in ("standard" if given is None else given).split(","))
    seats = players or max(len(names) + people, min(PLAYER_COUNTS))
    if seats not in PLAYER_COUNTS:
        message = _("--bots makes a game of {players} players, and 2 to 4 can play.")
        raise UsageError(message.format(players=seats))
    if len(names) not in (1, seats - people):
        message = _(
            "--bots names {count} bots for a game of {players} players. "
            "Name one for all, or {wanted}."
        )
        raise UsageError(message.format(count=len(names), players=seats, wanted=seats - people))
    if seats > len(deck.ships):
        message = _("{players} players need {players} ships, and the deck has {count}.")
        raise UsageError(message.format(players=seats, count=len(deck.ships)))
    for name in names:
        make_bot(name)
    return names * ((seats - people) // len(names))
