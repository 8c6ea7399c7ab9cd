"""Compares the engine's table with the referee's books."""

from musket_print.deck.rules import Rule
from musket_print.engine.events import Tally
from musket_print.engine.view import PlayerView
from musket_print.referee.books import Books


def check_tally(books: Books, rule: Rule) -> None:
    """A difference is put down to `rule`, that of the phase just played."""
    tally = books.read(Tally, rule)
    if len(tally.players) != len(books.seats):
        raise books.foul(rule, f"there are {len(books.seats)} players")
    for seat in books.seats:
        level = seat.level
        due = (
            seat.ship.id,
            seat.gold,
            level["attack"],
            level["navigation"],
            level["fishing"],
            seat.aboard,
            seat.resources,
            seat.catches,
            seat.tokens,
            len(seat.hand),
            len(seat.hold),
        )
        if (found := tally.players[seat.number]) != due:
            fields = zip(PlayerView._fields, due, found, strict=True)
            wrong = ", ".join(f"{name}={mine}" for name, mine, theirs in fields if mine != theirs)
            raise books.foul(rule, f"seat {seat.number} should have {wrong}")
    sizes = len(books.pile), len(books.discards), len(books.sales)
    if (tally.pile_size, tally.discards_size, tally.sales_size) != sizes:
        raise books.foul(rule, f"the deck, discards and sales should hold {sizes} cards")
