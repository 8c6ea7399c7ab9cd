"""Cards in the form that the rules read fastest, worked out once for a deck."""

from functools import lru_cache

from musket_print.deck.model import Card, Deck
from musket_print.deck.passives import Amounts
from musket_print.deck.play_key import PlayKey
from musket_print.deck.rules import ATTRIBUTES, GOLD, PLAYER_COUNTS
from musket_print.engine.actions import Action

Ids = tuple[str, ...]
_MOST_SALES_KEPT = 20_000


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
        self.play = Action("play", (card.id,))


class Sales(dict[Ids, Action]):
    def __missing__(self, cards: Ids) -> Action:
        if len(self) >= _MOST_SALES_KEPT:
            self.clear()
        self[cards] = Action("sell", cards)
        return self[cards]


class Pieces:
    """Actions are made once: making one costs more than deciding that it is legal."""

    def __init__(self, deck: Deck) -> None:
        self.cards = {card.id: Piece(card) for card in deck.cards}
        self.selling = Sales().__getitem__
        self.stowing = {card: Action("stow", (card,)) for card in self.cards}.__getitem__
        self.discarding = {card: Action("discard", (card,)) for card in self.cards}.__getitem__
        self.loot = {players: tuple(deck.loot(players)) for players in PLAYER_COUNTS}


def pieces_of(deck: Deck) -> Pieces:
    return _pieces(PlayKey(deck))


@lru_cache(maxsize=8)
def _pieces(key: PlayKey) -> Pieces:
    return Pieces(key.deck)


def as_tokens(amounts: Amounts) -> Ids:
    return tuple(sorted(name for name, amount in amounts.items() for _ in range(amount)))
