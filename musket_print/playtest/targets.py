"""Holds a report against the deck's `targets:`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import hypot
from typing import Literal

from musket_print.deck.model import Deck
from musket_print.deck.rules import ATTRIBUTES
from musket_print.playtest.estimates import Estimate
from musket_print.playtest.report import Figures, Report

Status = Literal["missed", "too_close", "met"]
STATUSES: tuple[Status, ...] = ("missed", "too_close", "met")  # worst first
PER_ITEM_TARGETS = ("ship_gap", "min_played", "max_strength")  # their subject is a card or a ship
_CLEAR_MOVE = 2.5  # standard errors


@dataclass(frozen=True, slots=True)
class Check:
    """One figure that a target speaks of, and the range that it should lie in."""

    target: str
    players: int
    subject: str  # a seat's number, a ship, card, strategy or rule, or `a/b` for a gap
    figure: Estimate
    least: float | None
    most: float | None

    @property
    def excess(self) -> float:
        """How far the figure lies outside its range; negative within it."""
        return self._outside(self.figure.value, self.figure.value)

    @property
    def too_high(self) -> bool:
        return self.most is not None and self.figure.value > self.most

    @property
    def clear_excess(self) -> float:
        """The same, for the nearer end of its interval."""
        return self._outside(self.figure.high, self.figure.low)

    @property
    def status(self) -> Status:
        """Met or missed only where the whole interval says so."""
        figure = self.figure
        # No number of games proves that a thing never happens: none seen has to do.
        if self.most == 0 and self.least is None:
            return "missed" if figure.value > 0 else "met"
        if self.clear_excess > 0:
            return "missed"
        return "met" if self._outside(figure.low, figure.high) <= 0 else "too_close"

    def _outside(self, against_least: float, against_most: float) -> float:
        below = [] if self.least is None else [self.least - against_least]
        above = [] if self.most is None else [against_most - self.most]
        return max(below + above)


def checks(deck: Deck, report: Report) -> list[Check]:
    """The bots ignore a card's own text, so such a card or ship has no lower limit to miss."""
    unsimulated = {item.id for item in deck.printed.values() if not item.simulated}
    found = []
    for target, limit in deck.targets.items():
        for players, figures in report.players.items():
            for subject, figure, least, most in _ranges(target, limit, 1 / players, figures):
                excused = target in PER_ITEM_TARGETS and subject in unsimulated
                if most is not None or not excused:
                    lower = None if excused else least
                    found.append(Check(target, players, subject, figure, lower, most))
    return found


def verdicts(deck: Deck, report: Report) -> list[Check]:
    """The worst check of each target at each player count."""
    worst: dict[tuple[str, int], Check] = {}
    for check in checks(deck, report):
        key = (check.target, check.players)
        worst[key] = min(worst.get(key, check), check, key=severity)
    return list(worst.values())


@dataclass(frozen=True, slots=True)
class TargetChange:
    kind: Literal["broke", "mended"]
    check: Check  # the new one that is missed, or the old one that was


def target_changes(before: Sequence[Check], after: Sequence[Check]) -> list[TargetChange]:
    """What an edit broke and then what it mended, a card or ship at fault first.

    A figure that lies on its limit changes status by chance, so it must also have clearly moved.
    """
    old, new = ({(c.target, c.players, c.subject): c for c in each} for each in (before, after))
    still_missed = {(c.target, c.players) for c in after if c.status == "missed"}

    def is_clear_of(missed: Check, other: Check | None) -> bool:
        if other is None or other.status == "met":
            return True
        spread = hypot(missed.figure.standard_error, other.figure.standard_error)
        moved = missed.excess - other.excess > _CLEAR_MOVE * spread
        return other.status != "missed" and moved

    broke = [c for key, c in new.items() if c.status == "missed" and is_clear_of(c, old.get(key))]
    stated = {check.target for check in after}
    was_missed = {key: c for key, c in old.items() if c.status == "missed" and c.target in stated}
    doubtful = {
        key[:2]
        for key, check in was_missed.items()
        if not is_clear_of(check, new.get(key)) or (key in new and new[key].excess > 0)
    }
    mended = [c for key, c in was_missed.items() if key[:2] not in still_missed | doubtful]

    def causes_first(check: Check) -> tuple[bool, float]:
        return not (check.target in PER_ITEM_TARGETS and check.too_high), -check.excess

    return [
        *(TargetChange("broke", check) for check in sorted(broke, key=causes_first)),
        *(TargetChange("mended", check) for check in sorted(mended, key=causes_first)),
    ]


def severity(check: Check) -> tuple[int, float]:
    """Sorts the worst first."""
    return STATUSES.index(check.status), -check.excess


_Range = tuple[str, Estimate, float | None, float | None]
_UNMEASURED = Estimate(0.0, 0.0, 1.0)


def _ranges(target: str, limit: float, fair: float, figures: Figures) -> Iterator[_Range]:
    specialists = {name: figures.strategies.get(name, _UNMEASURED) for name in ATTRIBUTES}
    match target:
        case "seat_gap":
            for seat, rate in enumerate(figures.seats):
                yield str(seat), rate, fair - limit, fair + limit
        case "ship_gap":
            for ship, rate in figures.ships.items():
                yield ship, rate, fair - limit, fair + limit
        case "max_seller":
            yield "seller", figures.strategies.get("seller", _UNMEASURED), None, limit * fair
        case "min_specialist":
            for name, rate in specialists.items():
                yield name, rate, limit * fair, None
        case "specialist_gap":
            for one, other in combinations(specialists, 2):
                gap = _difference(specialists[one], specialists[other])
                yield f"{one}/{other}", gap, -limit, limit
        case "max_first_round_wins":
            yield "", figures.first_round_wins, None, limit
        case "min_comebacks":
            yield "", figures.comebacks, limit, None
        case "min_played":
            for card, each in figures.cards.items():
                yield card, each.played, limit, None
        case "max_strength":
            for card, each in figures.cards.items():
                yield card, each.strength, -limit, limit
        case "min_mechanics":
            for rule, rate in figures.mechanics.items():
                yield rule, rate, limit, None
        case "max_short_deals":
            yield "", figures.short_deals, None, limit
        case "min_combat_income":
            yield "", figures.combat_income, limit, None
        case "max_bloodless":
            yield "", figures.bloodless, None, limit
        case "max_catch_decided":
            yield "", figures.catch_decided, None, limit
        case "min_lots_bought":
            yield "", figures.lots_bought, limit, None


def _difference(one: Estimate, other: Estimate) -> Estimate:
    """Newcombe's interval. The two share their deals, which can only make it too wide."""
    gap = one.value - other.value
    below = hypot(one.value - one.low, other.high - other.value)
    above = hypot(one.high - one.value, other.value - other.low)
    return Estimate(gap, gap - below, gap + above)
