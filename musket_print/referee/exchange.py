"""The exchange: five steps, each in turn order."""

from musket_print.deck.rules import ATTRIBUTES, GOLD, Rule
from musket_print.engine.events import Cashed, Converted, ExchangeBegan, ResourcesSold, TributePaid
from musket_print.referee.books import Books
from musket_print.referee.passives import fire, trigger
from musket_print.referee.seat import Seat, units, without


def check_exchange(books: Books) -> None:
    books.read(ExchangeBegan, Rule.TURN)
    books.in_exchange = True
    for seat in books.order:
        if not seat.hold:
            fire(books, seat, seat.ship, rule=Rule.SHIP_PASSIVE)
    for seat in books.order:
        trigger(books, seat, "round_end")
    for seat in books.order:
        convert(books, seat)
    for seat in books.order:
        sell_resources(books, seat)
    for seat in books.order:
        cash_catches(books, seat)
    pay_tribute(books)


def convert(books: Books, seat: Seat) -> None:
    for card in seat.resources:
        tokens = units(books.card[card])
        books.expect((Converted, seat.number, card, tokens), Rule.TOKENS)
        seat.tokens = tuple(sorted(seat.tokens + tokens))
        books.discards.append(card)
    seat.resources, seat.units_on_cards = (), 0


def sell_resources(books: Books, seat: Seat) -> None:
    price, rule = books.rules.resources_per_gold, Rule.SELL_RESOURCES
    while len(seat.tokens) >= price:
        action = books.choice(seat, rule)
        if action.kind == "pass":
            return
        if action.kind != "sell_resources" or len(action.resources) != price:
            raise books.foul(rule, f"the player may only sell {price} resources, or pass")
        for token in action.resources:
            if token not in seat.tokens:
                raise books.foul(rule, f"the player is short of {token}")
            seat.tokens = without(seat.tokens, token)
        books.expect((ResourcesSold, seat.number, action.resources, 1), rule)
        seat.gold += 1


def cash_catches(books: Books, seat: Seat) -> None:
    while seat.catches:
        card, seat.catches = seat.catches[0], seat.catches[1:]
        gold = books.card[card].gives.get(GOLD, 0)
        books.expect((Cashed, seat.number, card, gold), Rule.CASH_CATCH)
        seat.gold += gold
        books.discards.append(card)
        trigger(books, seat, "catch_cashed")


def pay_tribute(books: Books) -> None:
    for attribute in ATTRIBUTES:
        levels = [seat.level[attribute] for seat in books.seats]
        best = max(levels)
        if levels.count(best) == 1:
            leader = books.seats[levels.index(best)]
            books.expect((TributePaid, leader.number, attribute, books.rules.tribute), Rule.TRIBUTE)  # type: ignore[misc]
            leader.gold += books.rules.tribute
