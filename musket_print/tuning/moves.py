"""Guesses at what would mend a miss. Games then choose among them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from math import sqrt
from statistics import fmean
from typing import TypeVar

from musket_print.deck.edits import Edit
from musket_print.deck.model import CARD_TYPES, Card, Deck, Ship
from musket_print.deck.rules import ATTRIBUTES, PLAYER_COUNTS, Rule
from musket_print.playtest.report import Report
from musket_print.playtest.targets import Check
from musket_print.tuning.levers import STRONGER, WEAKER, levers

Edits = tuple[Edit, ...]
Each = TypeVar("Each")

_MOST_MISSES = 3
_SUSPECT_CARDS = 4
_FAMILY_STEPS = (1, 2, 3)
# The cards that make a mechanic come up.
_BEHIND_A_MECHANIC = {
    Rule.PURCHASE: "crew",
    Rule.PLUNDER: "attack",
    Rule.EVASION: "navigation",
    Rule.TRIBUTE: "crew",
    Rule.CASH_CATCH: "catch",
    Rule.HOLD: "upgrade",
    Rule.TRADE_IN: "upgrade",
}


@dataclass(frozen=True, slots=True)
class Move:
    edits: Edits
    miss: Check  # what it is for


def moves(deck: Deck, report: Report, misses: Sequence[Check]) -> Iterator[Move]:
    """The likeliest first. `misses` has the worst first."""
    guesses = _Guesses(deck, report)
    # A miss may be a symptom, so whatever stands out is tried as well as what the miss names.
    lines = [(miss, guesses.aimed_at(miss)) for miss in misses[:_MOST_MISSES]]
    lines += [(misses[0], guesses.at_odd_families()), (misses[0], guesses.at_odd_cards())]
    return _in_turns([Move(edits, miss) for edits in line if edits] for miss, line in lines)


class _Guesses:
    def __init__(self, deck: Deck, report: Report) -> None:
        self._deck, self._report = deck, report
        self._cards = [card for card in deck.cards if card.copies and not card.locked]

    def aimed_at(self, miss: Check) -> Iterable[Edits]:
        too_high = miss.most is not None and miss.figure.value > miss.most
        way = WEAKER if too_high else STRONGER
        match miss.target:
            case "ship_gap" | "max_strength" | "min_played":
                return self._of_item(self._deck.printed[miss.subject], way)
            case "min_specialist":
                return self._of_family(miss.subject, way)
            case "specialist_gap":
                one, other = miss.subject.split("/")
                return _in_turns([self._of_family(one, way), self._of_family(other, -way)])
            case "min_mechanics" if miss.subject == Rule.SHIP_PASSIVE:
                return _in_turns(self._of_item(ship, STRONGER) for ship in self._deck.ships)
            case "min_mechanics":
                return self._of_family(_BEHIND_A_MECHANIC[Rule(miss.subject)], STRONGER)
            case "max_short_deals":
                return self._more_cards(miss.players)
            case "max_seller":
                ways = [STRONGER]
            case "max_first_round_wins":
                ways = [WEAKER]
            case _:
                ways = [WEAKER, STRONGER]
        return _in_turns(self._of_family(kind, way) for kind in CARD_TYPES[::-1] for way in ways)

    def at_odd_cards(self) -> Iterator[Edits]:
        odd = sorted(self._cards, key=lambda card: -self._weight(card))[:_SUSPECT_CARDS]
        ways = [WEAKER if self._strength(card) > 0 else STRONGER for card in odd]
        return _in_turns(
            chain(self._of_item(card, way), _of_copies([card], way))
            for card, way in zip(odd, ways, strict=True)
        )

    def at_odd_families(self) -> Iterator[Edits]:
        strengths = {
            name: fmean(map(self._strength, cards))
            for name in (*ATTRIBUTES, *CARD_TYPES)
            if (cards := self._family(name))
        }
        odd = sorted(strengths, key=lambda name: -abs(strengths[name]))[:2]
        return _in_turns(
            self._of_family(name, WEAKER if strengths[name] > 0 else STRONGER) for name in odd
        )

    def _of_item(self, item: Card | Ship, way: int) -> Iterator[Edits]:
        own = levers(self._deck, item)
        singly = (
            [(edit,) for step in lever.steps() if (edit := lever.pulled(way, step))]
            for lever in own
        )
        together = [
            tuple(filter(None, (lever.pulled(way, step) for lever in own))) for step in (1, 2)
        ]
        return _in_turns([*singly, together])

    def _of_family(self, name: str, way: int) -> Iterator[Edits]:
        """One kind of number moves on every card of an attribute or a type."""
        cards = self._family(name)
        gives = f"gives.{name}" if name in ATTRIBUTES else "gives"
        for step in _FAMILY_STEPS:
            for field in ("cost", gives, "needs", "trade_in"):
                yield self._on_each(cards, field, way, step)
            if step == 1:
                for kind in CARD_TYPES if name in ATTRIBUTES else ():
                    yield self._on_each([c for c in cards if c.type == kind], "cost", way, step)
                yield from _of_copies(cards, way)

    def _on_each(self, cards: Sequence[Card], field: str, way: int, step: int) -> Edits:
        edits = []
        for card in cards:
            named = [lever for lever in levers(self._deck, card) if lever.field.startswith(field)]
            edits += [edit for lever in named[:1] if (edit := lever.pulled(way, step))]
        return tuple(edits)

    def _more_cards(self, players: int) -> Iterator[Edits]:
        """Of the cards that disturb the balance least, and leave play soonest."""
        plain = sorted(self._cards, key=lambda card: (card.type == "crew", self._weight(card)))
        for copies in (1, 2, 4, 8):
            for count in (1, 3, 6, 12):
                yield tuple(
                    Edit(card.id, f"copies.{players}", card.copies.get(players, 0) + copies)
                    for card in plain[:count]
                )

    def _family(self, name: str) -> list[Card]:
        return [card for card in self._cards if card.type == name or name in card.gives]

    def _strength(self, card: Card) -> float:
        return self._report.cards[card.id].strength.value

    def _weight(self, card: Card) -> float:
        return abs(self._strength(card)) * sqrt(card.copies_for(PLAYER_COUNTS[-1]))


def _of_copies(cards: Sequence[Card], way: int) -> Iterator[Edits]:
    """One copy more or fewer of each, and never none."""
    counts = {card.id: card.copies.get(2, 0) + way for card in cards}
    yield tuple(Edit(card, "copies.2", count) for card, count in counts.items() if count > 0)


def _in_turns(lines: Iterable[Iterable[Each]]) -> Iterator[Each]:
    return (each for turn in zip_longest(*lines) for each in turn if each)
