"""Paying for an upgrade, outright or by a trade-in."""

from musket_print.deck.model import Card
from musket_print.deck.passives import Amounts
from musket_print.deck.rules import Rule
from musket_print.engine.actions import Action
from musket_print.engine.events import Ids, Played
from musket_print.referee.books import Books
from musket_print.referee.seat import Seat, units, without


def price(seat: Seat, cost: Amounts) -> list[str]:
    """The units due after discounts, one name a unit."""
    off = seat.discount
    return [good for good, amount in cost.items() for _ in range(amount - off.get(good, 0))]


def can_afford(books: Books, seat: Seat, card: Card) -> bool:
    trade = card.trade_in
    if trade and trade.card in seat.aboard and covers(books, seat, trade.cost):
        return True
    return covers(books, seat, card.cost)


def covers(books: Books, seat: Seat, cost: Amounts) -> bool:
    for good, amount in cost.items():
        short = amount - seat.discount.get(good, 0) - seat.tokens.count(good)
        for held in seat.resources:
            short -= books.card[held].gives.get(good, 0)
        if short > 0:
            return False
    return True


def play_upgrade(books: Books, seat: Seat, card: Card, action: Action) -> None:
    rule, cost, base = Rule.UPGRADE, card.cost, None
    if action.trade_in:
        rule = Rule.TRADE_IN
        if not card.trade_in or card.trade_in.card not in seat.aboard:
            raise books.foul(rule, "the player has nothing to trade in for it")
        cost, base = card.trade_in.cost, card.trade_in.card
    tokens, change = pay(books, seat, price(seat, cost), action.pay_with, rule)
    books.expect((Played, seat.number, card.id, 0, action.pay_with, tokens, change, base), rule)
    if base:
        seat.give_up(books.card[base])
        books.discards.append(base)
    seat.embark(card)


def pay(books: Books, seat: Seat, due: list[str], cards: Ids, rule: Rule) -> tuple[Ids, Ids]:
    """Cards pay first and tokens pay the rest. Gives the tokens paid, and the change."""
    worth = []
    for card in cards:
        if card not in seat.resources:
            raise books.foul(rule, f"{card} is not among the player's resource cards")
        seat.resources = without(seat.resources, card)
        books.discards.append(card)
        worth.append(units(books.card[card]))
    if not each_supplies_a_unit(worth, tuple(due)):
        raise books.foul(rule, "one of those cards pays for nothing")
    change = []
    for card_units in worth:
        seat.units_on_cards -= len(card_units)
        for unit in card_units:
            if unit in due:
                due.remove(unit)
            else:
                change.append(unit)
    for unit in due:
        if unit not in seat.tokens:
            raise books.foul(rule, f"the player is short of {unit}")
        seat.tokens = without(seat.tokens, unit)
    seat.tokens = tuple(sorted([*seat.tokens, *change]))
    return tuple(sorted(due)), tuple(sorted(change))


def each_supplies_a_unit(worth: list[Ids], due: Ids) -> bool:
    return not worth or any(
        each_supplies_a_unit(worth[1:], without(due, unit)) for unit in set(worth[0]) if unit in due
    )
