"""Putting a card into play or into the hold, from a hand or from the auction."""

from musket_print.deck.model import Card
from musket_print.deck.rules import GOLD, Rule
from musket_print.engine.actions import Action
from musket_print.engine.events import Played, Stowed
from musket_print.referee.books import Books
from musket_print.referee.passives import fire
from musket_print.referee.seat import Seat
from musket_print.referee.upgrades import can_afford, play_upgrade

HOLD = Rule.HOLD  # looking up an enum's member is slow
RULE_OF = {"resource": Rule.RESOURCE, "catch": Rule.CATCH, "crew": Rule.CREW}


def wage(seat: Seat, card: Card) -> int:
    """What hiring this crew costs the player."""
    return max(0, card.cost.get(GOLD, 0) - seat.discount.get(GOLD, 0))


def obstacle(books: Books, seat: Seat, card: Card) -> str | None:
    """Why the player cannot play the card, gold aside."""
    if card.type == "upgrade":
        return None if can_afford(books, seat, card) else "the player cannot pay for it"
    if card.type == "resource":
        if books.slots_hold_units:
            fits = sum(card.gives.values()) <= seat.free_units()
        else:
            fits = len(seat.resources) < seat.slots["resource"]
        return None if fits else "it does not fit in the resource slots"
    if card.type == "catch" and len(seat.catches) >= seat.slots["catch"]:
        return "no catch slot is free"
    for name, least in card.needs.items():
        if seat.measure(name) < least:
            return f"it needs {name} {least}"
    return None


def play(books: Books, seat: Seat, card: Card, action: Action, wage_due: bool = True) -> None:
    if card.type == "upgrade":
        play_upgrade(books, seat, card, action)
    else:
        rule = RULE_OF[card.type]
        if action.pay_with or action.trade_in:
            raise books.foul(rule, "only upgrades are paid for with cards")
        if reason := obstacle(books, seat, card):
            raise books.foul(rule, reason)
        gold = wage(seat, card) if wage_due and card.type == "crew" else 0
        if gold > seat.gold:
            raise books.foul(rule, f"it costs {gold} gold and the player has {seat.gold}")
        books.expect((Played, seat.number, card.id, gold, (), (), (), None), rule)
        seat.gold -= gold
        place(seat, card)
    if card.passive and card.passive.when == "played":
        fire(books, seat, card)


def place(seat: Seat, card: Card) -> None:
    if card.type == "crew":
        seat.embark(card)
    elif card.type == "catch":
        seat.catches += (card.id,)
    else:
        seat.resources += (card.id,)
        seat.units_on_cards += sum(card.gives.values())


def stow(books: Books, seat: Seat, card: str) -> None:
    if len(seat.hold) >= seat.slots["hold"]:
        raise books.foul(HOLD, "the hold is full")
    books.expect((Stowed, seat.number, card), HOLD)
    seat.hold.append(card)
