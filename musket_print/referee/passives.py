"""Triggers, conditions and outcomes, as docs/passives.md gives them."""

from musket_print.deck.model import Printed
from musket_print.deck.passives import Passive, Trigger
from musket_print.deck.rules import GOLD, Rule
from musket_print.engine.events import Boosted, Fired, Gained, Lost
from musket_print.referee.books import Books
from musket_print.referee.seat import Seat
from musket_print.referee.winning import check_win

PASSIVE = Rule.PASSIVE  # looking up an enum's member is slow


def trigger(books: Books, seat: Seat, when: Trigger, rival: Seat | None = None) -> None:
    """The player's cards fire in the order played. `rival` is their opponent in a fight."""
    for card in seat.triggered:
        if card.passive and card.passive.when == when:
            fire(books, seat, card, rival)


def fire(
    books: Books, seat: Seat, source: Printed, rival: Seat | None = None, rule: Rule = PASSIVE
) -> None:
    passive = source.passive
    if passive is None or not holds(books, seat, passive):
        return
    books.expect((Fired, seat.number, source.id), rule)
    for good, amount in passive.gain.items():
        gain(books, seat, good, amount)
    for good, amount in passive.take.items():
        victim = rival or max(books.rivals(seat), key=lambda other: other.has(good))
        gain(books, seat, good, lose(books, victim, good, amount))
    for good, amount in passive.rivals_lose.items():
        for victim in books.rivals(seat):
            lose(books, victim, good, amount)
    for attribute, points in passive.bonus.items():
        if points:
            books.expect((Boosted, seat.number, attribute, points), PASSIVE)
            seat.level[attribute] += points
            seat.bonuses.append((attribute, points))
    if books.win_at_once and passive.when not in ("round_end", "catch_cashed"):
        check_win(books)  # the other two fire in the exchange, which is one moment


def holds(books: Books, seat: Seat, passive: Passive) -> bool:
    if passive.behind and all(other.gold <= seat.gold for other in books.seats):
        return False
    return all(seat.measure(name) >= least for name, least in passive.at_least.items())


def gain(books: Books, seat: Seat, good: str, amount: int) -> None:
    if books.slots_hold_units and good != GOLD:
        amount = min(amount, seat.free_units())
    if amount > 0:
        books.expect((Gained, seat.number, good, amount), PASSIVE)
        seat.add(good, amount)


def lose(books: Books, seat: Seat, good: str, amount: int) -> int:
    """Gives up that much, or what the player has, and says which."""
    if amount := min(amount, seat.has(good)):
        books.expect((Lost, seat.number, good, amount), PASSIVE)
        seat.add(good, -amount)
    return amount
