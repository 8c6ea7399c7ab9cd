"""Small decks made in code, for tests that need exact cards."""

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import Card, Deck, Ship, TradeIn
from musket_print.deck.passives import Passive
from musket_print.deck.rules import Rules


def frozen(fields):
    return {
        key: FrozenDict(value) if isinstance(value, dict) else value
        for key, value in fields.items()
    }


def words(text):
    return FrozenDict(es=text, en=text)


def passive(when=None, **fields):
    return Passive(when=when, **frozen(fields))


def trade_in(card_id, **cost):
    return TradeIn(card_id, FrozenDict(cost))


def card(id, type, copies=1, **fields):
    copies = copies if isinstance(copies, dict) else {2: copies}
    return Card(id=id, type=type, **frozen({"name": words(id), "copies": copies} | fields))


def ship(id, **outcomes):
    effect = passive("round_end", **outcomes) if outcomes else None
    return Ship(id=id, name=words(id), passive=effect)


def deck(*cards, ships=None, resources=("wood", "iron"), **rules):
    return Deck(
        rules=Rules(**rules),
        resources=FrozenDict({name: words(name) for name in resources}),
        ships=tuple(ships or (ship(f"ship-{number}") for number in range(4))),
        cards=cards,
    )
