"""Figures, and the things that they are of, in words."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from musket_print.deck.locale import Locale
from musket_print.deck.model import Card, Deck, Ship, Words
from musket_print.playtest.estimates import Estimate

# A rate is shown as a percentage, and a difference of rates as points.
Unit = Literal["rate", "points", "amount", "minutes", "change"]
_ID = re.compile(r"(?<![\w/\\.{`-])\w[\w-]*+(?![/\\}`]|\.\w)")
_TARGET_SUBJECTS = {
    "seat_gap": "seat",
    "ship_gap": "ship",
    "min_played": "card",
    "max_strength": "card",
    "min_mechanics": "mechanic",
    "unused_rule": "mechanic",
}


def target_unit(target: str) -> Unit:
    return "points" if target in ("max_strength", "specialist_gap") else "rate"


@dataclass(frozen=True)
class FigureWords:
    deck: Deck
    locale: Locale

    def value(self, value: float, unit: Unit, decimals: int | None = None) -> str:
        if decimals is None:
            decimals = 2 if unit in ("amount", "change") else 1
            if unit == "rate" and 0.000005 < value < 0.0005:
                decimals = 3  # a thing that happened must not read as 0.0%
        if unit == "rate":
            return self.locale.percent(abs(value), decimals)
        shown = round(value * 100 if unit == "points" else value, decimals)
        sign = "−" if shown < 0 else "+" if shown and unit in ("points", "change") else ""
        return sign + self.locale.number(abs(shown), decimals)

    def interval(self, estimate: Estimate, unit: Unit) -> str:
        low, high = self.value(estimate.low, unit), self.value(estimate.high, unit)
        return self.locale.text("report.interval", low=low, high=high)

    def limits(self, least: float | None, most: float | None, unit: Unit) -> str:
        """The range that a figure should lie in."""
        ends = {"least": least, "most": most}
        floor = 0 if unit == "rate" else -1
        shown = {
            name: self.value(max(floor, min(1, end)), unit)
            for name, end in ends.items()
            if end is not None
        }
        kind = "none" if most == 0 and least is None else "_".join(shown)
        return self.locale.text(f"report.limits.{kind}", **shown)

    def players(self, *counts: int) -> str:
        return self.locale.text("report.players", counts=self.locale.join(map(str, counts)))

    def name(self, kind: str, subject: str) -> str:
        """Of a seat, strategy, mechanic, ship or card."""
        if kind == "seat":
            return self.locale.text("report.seat", seat=int(subject) + 1)  # people count from 1
        if kind == "mechanic":
            return self.locale.text(f"report.rules.{subject}")
        if kind == "strategy":
            key = f"report.strategies.{subject}"
            return self.locale.text(key) if self.locale.has(key) else subject
        item = self.items.get(subject)
        return self.in_any_language(item.name, subject) if item else subject

    @cached_property
    def items(self) -> dict[str, Card | Ship]:
        """By id, the sets' cards too."""
        return {**{card.id: card for card in self.deck.all_cards}, **self.deck.ship}

    def in_any_language(self, words: Words, otherwise: str = "") -> str:
        """The terminal may speak a language that the game is not printed in."""
        return words.get(self.locale.language) or next(iter(words.values()), otherwise)

    def with_names(self, message: str) -> str:
        """A message with each id turned into its card's name. File names and keys stay."""
        return _ID.sub(lambda found: self.name("card", found[0]), message)

    def subject(self, target: str, subject: str) -> str:
        """What one check of a target is about. Empty if it is about the whole game."""
        if target == "specialist_gap":
            return " − ".join(self.name("strategy", each) for each in subject.split("/"))
        return self.name(_TARGET_SUBJECTS.get(target, "strategy"), subject) if subject else ""

    def variant(self, name: str | None) -> str:
        known = self.deck.variants.get(name or "")
        return self.in_any_language(known.name, name or "") if known else name or ""
