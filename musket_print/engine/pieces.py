"""Cards in the form that the rules read fastest, worked out once for a deck."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations_with_replacement
from sys import intern

from musket_print.deck.model import Card, Deck
from musket_print.deck.passives import Amounts, Passive
from musket_print.deck.play_key import PlayKey
from musket_print.deck.rules import GOLD
from musket_print.engine.actions import Action

Ids = tuple[str, ...]
_MOST_CARDS_PAIRED = 200  # which is 20,000 sales


@dataclass(slots=True, eq=False)
class Piece:
    id: str
    type: str
    passive: Passive | None
    attack: int
    navigation: int
    fishing: int
    prize: int
    attack_needed: int
    navigation_needed: int
    fishing_needed: int
    crew_needed: int
    gold_cost: int
    trades_in: str | None
    # Resources are spelt out, one name a unit.
    units: Ids
    cost: Ids
    trade_in_cost: Ids
    # Actions are made once: making one costs more than deciding that it is legal.
    play: Action
    stow: Action
    discard: Action
    sold_with: list[Action]  # by the other card's rank; empty unless `Pieces.paired`
    rank: int  # of its id among the deck's


def piece_of(card: Card, rank: int) -> Piece:
    gives, needs = card.gives.get, card.needs.get
    return Piece(
        id=card.id,
        type=intern(card.type),
        passive=card.passive,
        attack=gives("attack", 0),
        navigation=gives("navigation", 0),
        fishing=gives("fishing", 0),
        prize=gives(GOLD, 0),
        attack_needed=needs("attack", 0),
        navigation_needed=needs("navigation", 0),
        fishing_needed=needs("fishing", 0),
        crew_needed=needs("crew", 0),
        gold_cost=card.cost.get(GOLD, 0),
        trades_in=card.trade_in.card if card.trade_in else None,
        units=as_tokens(card.gives) if card.type == "resource" else (),
        cost=as_tokens(card.cost) if card.type == "upgrade" else (),
        trade_in_cost=as_tokens(card.trade_in.cost) if card.trade_in else (),
        play=Action("play", (card.id,)),
        stow=Action("stow", (card.id,)),
        discard=Action("discard", (card.id,)),
        sold_with=[],
        rank=rank,
    )


class Pieces:
    def __init__(self, deck: Deck) -> None:
        ids = sorted(deck.card)
        self.cards = {card: piece_of(deck.card[card], rank) for rank, card in enumerate(ids)}
        self.paired = deck.rules.cards_per_gold == 2 and len(self.cards) <= _MOST_CARDS_PAIRED
        if self.paired:
            for first, second in combinations_with_replacement(self.cards.values(), 2):
                sale = Action("sell", (first.id, second.id))
                first.sold_with.append(sale)
                if second is not first:
                    second.sold_with.append(sale)


def pieces_of(deck: Deck) -> Pieces:
    return _pieces(PlayKey(deck))


@lru_cache(maxsize=8)
def _pieces(key: PlayKey) -> Pieces:
    return Pieces(key.deck)


def as_tokens(amounts: Amounts) -> Ids:
    return tuple(sorted(name for name, amount in amounts.items() for _ in range(amount)))


def without(items: Ids, item: str) -> Ids:
    """The same items, less the first copy of one."""
    rest = [*items]
    rest.remove(item)
    return tuple(rest)
