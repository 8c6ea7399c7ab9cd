"""Chooses cards for an example by what they do, and never more copies than the deck has."""

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import combinations

from musket_print.deck.model import Card, Deck
from musket_print.deck.rules import ATTRIBUTES

_MOST_ABOARD = 3
_MOST_KINDS = 14  # of card, among which an outfit is sought


class Chest:
    def __init__(self, deck: Deck, players: int) -> None:
        self._left = Counter({card.id: card.copies_for(players) for card in deck.cards})
        # The simplest cards teach best.
        self._cards = sorted(deck.cards, key=lambda card: bool(card.passives))

    def cards(self, kind: str | None = None) -> list[Card]:
        return [each for each in self._cards if self._left[each.id] and kind in (None, each.type)]

    def remove(self, *cards: Card) -> tuple[str, ...]:
        ids = tuple(card.id for card in cards)
        self._left.subtract(ids)
        return ids

    def take(self, kind: str | None, suits: Callable[[Card], bool] = bool) -> tuple[str, ...]:
        """The first card that suits, or nothing."""
        found = next(filter(suits, self.cards(kind)), None)
        return self.remove(found) if found else ()

    def spare(self, count: int) -> tuple[str, ...]:
        """Any cards, as different as they can be: fewer, if the deck runs out."""
        taken: tuple[str, ...] = ()
        while len(taken) < count and (cards := self.cards()):
            cards.sort(key=lambda card: card.type != "catch")
            taken += self.remove(*cards[::-1][: count - len(taken)])
        return taken

    def outfit(self, levels: Mapping[str, int]) -> tuple[str, ...]:
        """A few upgrades and crew that come nearest to these levels, and rather over than under."""
        kinds: dict[tuple[int, ...], Card] = {}
        for card in self.cards():
            if card.type in ("upgrade", "crew") and any(map(card.gives.get, levels)):
                kinds.setdefault(tuple(card.gives.get(name, 0) for name in ATTRIBUTES), card)
        offered = list(kinds.values())[:_MOST_KINDS]
        outfits = (
            outfit
            for size in range(_MOST_ABOARD + 1)
            for outfit in combinations(offered, size)
            if _can_be_hired(outfit)
        )
        return self.remove(*min(outfits, key=lambda outfit: _distance(outfit, levels)))


def _can_be_hired(outfit: tuple[Card, ...]) -> bool:
    needed = sorted(card.needs.get("crew", 0) for card in outfit if card.type == "crew")
    return all(need <= aboard for aboard, need in enumerate(needed))


def _distance(outfit: tuple[Card, ...], levels: Mapping[str, int]) -> float:
    distance = sum(0.1 + bool(card.passives) for card in outfit)
    for name in ATTRIBUTES:
        over = sum(card.gives.get(name, 0) for card in outfit) - levels.get(name, 0)
        distance += -100 * over if over < 0 else over * (2 if name in levels else 0.2)
    return distance


def purse(deck: Deck, wanted: int) -> int:
    """Gold for a player who has not yet won."""
    return max(0, min(wanted, deck.rules.winning_gold - 1))
