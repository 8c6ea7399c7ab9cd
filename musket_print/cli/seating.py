"""The options with which `replay` and `play` fill the seats. This module must import quickly."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from musket_print.deck.problems import UsageError

if TYPE_CHECKING:
    from musket_print.deck.model import Deck

Players = Annotated[
    int | None,
    Option(
        "--players",
        min=2,
        max=4,
        metavar="N",
        help="How many play. Default: 2, or as --bots has it.",
    ),
]


def bot_names(deck: "Deck", given: str | None, players: int | None, people: int) -> tuple[str, ...]:
    """A bot for each seat that no person takes."""
    from musket_print.bots.roster import make_bot
    from musket_print.deck.rules import PLAYER_COUNTS

    names = tuple(name.strip() for name in ("standard" if given is None else given).split(","))
    seats = players or max(len(names) + people, min(PLAYER_COUNTS))
    if seats not in PLAYER_COUNTS:
        raise UsageError(f"--bots makes a game of {seats} players, and 2 to 4 can play.")
    if len(names) not in (1, seats - people):
        fix = f"Name one for all, or {seats - people}."
        raise UsageError(f"--bots names {len(names)} bots for a game of {seats} players. {fix}")
    if seats > len(deck.ships):
        raise UsageError(f"{seats} players need {seats} ships, and the deck has {len(deck.ships)}.")
    for name in names:
        make_bot(name)
    return names * ((seats - people) // len(names))
