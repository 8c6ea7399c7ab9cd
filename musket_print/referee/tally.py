"""Compares the engine's table with the referee's books."""

from musket_print.deck.rules import Rule
from musket_print.engine.events import Tally
from musket_print.engine.notes import Counted, tally_of
from musket_print.engine.view import PlayerView
from musket_print.referee.books import Books, found_in
from musket_print.referee.seat import Seat


def check_tally(books: Books, rule: Rule) -> None:
    """A difference is put down to `rule`, that of the phase just played."""
    seats = [counted(seat) for seat in books.seats]
    sizes = len(books.pile), len(books.discards), len(books.sales)
    note = next(books.unread, None)
    if note == (tally_of, seats, *sizes):
        return
    found = found_in(note)
    if not isinstance(found, Tally):
        raise books.out_of_place(Tally, rule, found)
    if len(found.players) != len(seats):
        raise books.foul(rule, f"there are {len(seats)} players")
    for number, (due, player) in enumerate(zip(seats, found.players, strict=True)):
        fields = zip(PlayerView._fields, due, player, strict=True)
        if wrong := ", ".join(f"{name}={mine}" for name, mine, theirs in fields if mine != theirs):
            raise books.foul(rule, f"seat {number} should have {wrong}")
    raise books.foul(rule, f"the deck, discards and sales should hold {sizes} cards")


def counted(seat: Seat) -> Counted:
    return (
        seat.ship.id,
        seat.gold,
        seat.level["attack"],
        seat.level["navigation"],
        seat.level["fishing"],
        seat.aboard,
        seat.resources,
        seat.catches,
        seat.tokens,
        len(seat.hand),
        len(seat.hold),
    )
