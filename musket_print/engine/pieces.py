"""Cards in the form that the rules read fastest, worked out once for a deck."""

from functools import lru_cache

from musket_print.deck.model import Card, Deck
from musket_print.deck.passives import Amounts
from musket_print.deck.play_key import PlayKey
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.engine.actions import Action

Ids = tuple[str, ...]


class Piece:
    def __init__(self, card: Card) -> None:
        self.id, self.type, self.passive = card.id, card.type, card.passive
        self.attack, self.navigation, self.fishing = (card.gives.get(a, 0) for a in ATTRIBUTES)
        self.needs = tuple(card.needs.get(attribute, 0) for attribute in ATTRIBUTES)
        self.crew_needed = card.needs.get("crew", 0)
        self.gold_cost = card.cost.get(GOLD, 0)
        self.prize = card.gives.get(GOLD, 0)
        # Resources are spelt out, one name a unit.
        self.units = as_tokens(card.gives) if card.type == "resource" else ()
        self.cost = as_tokens(card.cost) if card.type == "upgrade" else ()
        self.trades_in = card.trade_in.card if card.trade_in else None
        self.trade_in_cost = as_tokens(card.trade_in.cost) if card.trade_in else ()
        # Making an action costs more than deciding that it is legal.
        self.play = Action("play", (card.id,))
        self.stow = Action("stow", (card.id,))
        self.discard = Action("discard", (card.id,))


class Pieces(dict[str, Piece]):
    """By id. Each deck has one, so it stands for itself in a cache's key."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


def pieces_of(deck: Deck) -> Pieces:
    return _pieces(PlayKey(deck))


@lru_cache(maxsize=8)
def _pieces(key: PlayKey) -> Pieces:
    return Pieces({card.id: Piece(card) for card in key.deck.cards})


def as_tokens(amounts: Amounts) -> Ids:
    return tuple(sorted(name for name, amount in amounts.items() for _ in range(amount)))
