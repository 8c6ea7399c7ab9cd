"""Guesses at the edits that would mend a missed target. Games then choose among them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import sqrt
from statistics import fmean
from typing import TypeVar

from musket_print.deck.edits import Edit
from musket_print.deck.model import CARD_TYPES, Card, Deck, Ship
from musket_print.deck.rules import ATTRIBUTES, PLAYER_COUNTS, Rule
from musket_print.playtest.report import Report
from musket_print.playtest.targets import Check
from musket_print.tuning.numbers import STRONGER, WEAKER, is_tunable, tunable_numbers

Edits = tuple[Edit, ...]
Each = TypeVar("Each")

_MOST_MISSES = 3
_WORST_MISS_SHARE = 4  # so many guesses at it, for each at another miss
_SUSPECT_CARDS = 4
_FAMILY_STEPS = (1, 2, 3)
_FURTHER = (2, 3, 4, 6, 10)
# The family of cards that makes each mechanic come up.
_MECHANIC_FAMILIES = {
    Rule.PURCHASE: "crew",
    Rule.PLUNDER: "attack",
    Rule.EVASION: "navigation",
    Rule.TRIBUTE: "crew",
    Rule.CASH_CATCH: "catch",
    Rule.HOLD: "upgrade",
    Rule.TRADE_IN: "upgrade",
}
# The triggers and modifiers that mark an effect as belonging to a phase.
_COMBAT_WORDS = frozenset(
    {"combat_start", "combat_end", "evading", "evaded", "defending", "boarding", "attacking"}
    | {"attacked", "plunder", "fight"}
)
_AUCTION_WORDS = frozenset({"auction_start", "auction_won", "auction", "discount"})


@dataclass(frozen=True, slots=True)
class Candidate:
    edits: Edits
    miss: Check  # what it is for


def candidates(deck: Deck, report: Report, misses: Sequence[Check]) -> Iterator[Candidate]:
    """The likeliest first. `misses` has the worst first."""
    guesses, worst = _Guesses(deck, report), misses[0]
    # A miss may be a symptom, so whatever stands out is tried as well as what the miss names.
    direct = [edits for edits in guesses.aimed_at(worst) if edits]
    lines: list[tuple[Check, Iterable[Edits]]]
    lines = [(worst, direct[start::_WORST_MISS_SHARE]) for start in range(_WORST_MISS_SHARE)]
    lines += [(miss, guesses.aimed_at(miss)) for miss in misses[1:_MOST_MISSES]]
    lines += [(worst, guesses.at_odd_family(names, worst)) for names in (ATTRIBUTES, CARD_TYPES)]
    lines.append((worst, guesses.at_odd_cards(worst)))
    return _interleaved([Candidate(each, miss) for each in line if each] for miss, line in lines)


def further(deck: Deck, edits: Edits) -> Iterator[Edits]:
    """The same changes to the deck, each made some times as large."""
    numbers = {
        (number.card, number.field): number
        for card in dict.fromkeys(edit.card for edit in edits)
        for number in tunable_numbers(deck, deck.printed[card])
    }

    def larger(edit: Edit, times: int) -> Edit:
        if (number := numbers.get((edit.card, edit.field))) is None:  # it is of copies
            return edit
        return number.moved(number.sign, times * (edit.value - number.value)) or edit

    return (tuple(larger(edit, times) for edit in edits) for times in _FURTHER)


class _Guesses:
    """A family is all the cards of one type, or all that give one attribute."""

    def __init__(self, deck: Deck, report: Report) -> None:
        self._deck, self._report = deck, report
        self._cards = [card for card in deck.cards if card.copies and is_tunable(card)]

    def aimed_at(self, miss: Check) -> Iterable[Edits]:
        way, players = WEAKER if miss.too_high else STRONGER, miss.players
        match miss.target:
            case "ship_gap" | "max_strength" | "min_played":
                return self._of_item(self._deck.printed[miss.subject], way)
            case "min_specialist":
                return self._of_family(miss.subject, way, players)
            case "specialist_gap":
                pair = zip(miss.subject.split("/"), (way, -way), strict=True)
                return _interleaved(self._of_family(name, each, players) for name, each in pair)
            case "min_mechanics" if miss.subject == Rule.SHIP_PASSIVE:
                return _interleaved(self._of_item(ship, STRONGER) for ship in self._deck.ships)
            case "min_mechanics":
                return self._of_family(_MECHANIC_FAMILIES[Rule(miss.subject)], STRONGER, players)
            case "max_short_deals":
                return self._more_cards(players)
            case "min_combat_income" | "max_bloodless":
                return self._of_phase(_COMBAT_WORDS, ("attack",), players)
            case "min_lots_bought":
                return self._of_phase(_AUCTION_WORDS, ("crew", "upgrade"), players)
            case "max_catch_decided":
                return self._smaller_catches(players)
            case "max_seller":
                ways = [STRONGER]
            case "max_first_round_wins":
                return self._less_early_gold(players)
            case _:
                ways = [WEAKER, STRONGER]
        kinds = CARD_TYPES[::-1]
        return _interleaved(self._of_family(kind, way, players) for kind in kinds for way in ways)

    def at_odd_cards(self, miss: Check) -> Iterator[Edits]:
        odd = sorted(self._cards, key=lambda card: -self._influence(card))[:_SUSPECT_CARDS]
        return _interleaved(
            self._of_card(card, WEAKER if self._strength(card) > 0 else STRONGER, miss.players)
            for card in odd
        )

    def at_odd_family(self, names: Sequence[str], miss: Check) -> Iterable[Edits]:
        """Of these families, the one whose cards are furthest from fair."""
        strengths = {
            name: fmean(map(self._strength, cards))
            for name in names
            if (cards := self._family(name))
        }
        if not strengths:
            return ()
        odd = max(strengths, key=lambda name: abs(strengths[name]))
        return self._of_family(odd, WEAKER if strengths[odd] > 0 else STRONGER, miss.players)

    def _of_item(self, item: Card | Ship, way: int) -> Iterator[Edits]:
        own = tunable_numbers(self._deck, item)
        singly: list[list[Edits]] = [
            [(edit,) for step in number.steps() if (edit := number.moved(way, step))]
            for number in own
        ]
        together = [
            tuple(filter(None, (number.moved(way, step) for number in own))) for step in (1, 2)
        ]
        # An effect can turn any number round, as `who: rivals` does.
        other_way: list[list[Edits]] = [
            [(edit,) for step in number.steps()[:3] if (edit := number.moved(-way, step))]
            for number in own
            if number.is_in_effect
        ]
        likely = list(_interleaved([*singly, together]))
        return _interleaved([likely[::2], likely[1::2], _interleaved(other_way)])

    def _of_card(self, card: Card, way: int, players: int) -> Iterator[Edits]:
        return _interleaved([self._of_item(card, way), [_copies([card], way, players)]])

    def _of_family(self, name: str, way: int, players: int) -> Iterator[Edits]:
        """One kind of number moves on every card of the family."""
        cards = self._family(name)
        gives = f"gives.{name}" if name in ATTRIBUTES else "gives"
        for step in _FAMILY_STEPS:
            for field in ("cost", gives, "needs", "trade_in"):
                yield self._on_each(cards, field, way, step)
            if step == 1:
                for kind in CARD_TYPES if name in ATTRIBUTES else ():
                    yield self._on_each([c for c in cards if c.type == kind], "cost", way, step)
                yield self._on_each(cards, "passive", way, step)
                yield _copies(cards, way, players)

    def _of_phase(
        self, words: frozenset[str], families: Sequence[str], players: int
    ) -> Iterator[Edits]:
        """Better effects in that phase, more of them, or better cards of these families."""
        cards = [card for card in self._cards if words & _effect_words(card)]
        cards.sort(key=lambda card: -self._plays(card, players))
        together = [self._on_each(cards, "passive", STRONGER, step) for step in _FAMILY_STEPS]
        return _interleaved(
            [
                _interleaved([self._on_each([c], "passive", STRONGER, 1)] for c in cards),
                (_copies([card], STRONGER, players) for card in cards),
                together,
                *(self._of_family(name, STRONGER, players) for name in families),
            ]
        )

    def _smaller_catches(self, players: int) -> Iterator[Edits]:
        deciding = [self._deck.card[id_] for id_ in self._report.players[players].deciding_catches]
        cards = [card for card in deciding if is_tunable(card)]
        together = [
            self._on_each(cards[:count], field, WEAKER, step)
            for step in _FAMILY_STEPS
            for field in ("gives", "needs")
            for count in (2, len(cards))
        ]
        singly = _interleaved(self._of_card(c, WEAKER, players) for c in cards[:_SUSPECT_CARDS])
        return _interleaved([singly, together])

    def _less_early_gold(self, players: int) -> Iterator[Edits]:
        """Selling cannot win in one round, so it takes catches, effects that pay, or levels."""
        paying = [card for card in self._cards if {"gain", "take"} & _effect_words(card)]
        paying.sort(key=lambda card: -self._plays(card, players))
        return _interleaved(
            [
                self._smaller_catches(players),
                (self._on_each([card], "passive", WEAKER, 1) for card in paying),
                *(self._of_family(name, WEAKER, players) for name in ATTRIBUTES),
                *(self._of_family(kind, WEAKER, players) for kind in CARD_TYPES[::-1]),
            ]
        )

    def _on_each(self, cards: Sequence[Card], field: str, way: int, step: int) -> Edits:
        edits = []
        for card in cards:
            named = [n for n in tunable_numbers(self._deck, card) if n.field.startswith(field)]
            edits += [edit for number in named[:1] if (edit := number.moved(way, step))]
        return tuple(edits)

    def _more_cards(self, players: int) -> Iterator[Edits]:
        """Of the cards that disturb the balance least, and leave play soonest."""
        plain = sorted(self._cards, key=lambda card: (card.type == "crew", self._influence(card)))
        for copies in (1, 2, 4, 8):
            for count in (1, 3, 6, 12):
                yield _copies(plain[:count], copies, players)

    def _family(self, name: str) -> list[Card]:
        return [card for card in self._cards if card.type == name or name in card.gives]

    def _strength(self, card: Card) -> float:
        return self._report.cards[card.id].strength.value

    def _influence(self, card: Card) -> float:
        return abs(self._strength(card)) * sqrt(card.copies_for(PLAYER_COUNTS[-1]))

    def _plays(self, card: Card, players: int) -> float:
        return self._report.cards[card.id].played.value * card.copies_for(players)


def _effect_words(card: Card) -> set[str | None]:
    parts = [part for effect in card.passives for part in effect.parts()]
    return {word for part in parts for word in (part.when, *part.effects())}


def _copies(cards: Sequence[Card], change: int, players: int) -> Edits:
    """More or fewer copies of each for so many players. The last one in their deck stays."""
    edits = []
    for card in cards:
        marks = [mark for mark in card.copies if mark <= players]
        if change > 0:
            edits.append(Edit(card.id, f"copies.{players}", card.copies.get(players, 0) + change))
        elif card.copies_for(players) > 1:
            edits.append(Edit(card.id, f"copies.{max(marks)}", card.copies[max(marks)] - 1))
    return tuple(edits)


def _interleaved(lines: Iterable[Iterable[Each]]) -> Iterator[Each]:
    return (each for row in zip_longest(*lines) for each in row if each)
