"""Which figures are out of range by more than chance explains, however many there are."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf, log, sqrt
from statistics import NormalDist
from typing import Literal

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import Deck
from musket_print.deck.rules import Rule
from musket_print.playtest.counting import MECHANICS
from musket_print.playtest.estimates import Z_95, Estimate, proportion
from musket_print.playtest.report import Figures, Report
from musket_print.playtest.targets import PER_ITEM_TARGETS, Check, checks

Flag = Literal["too_strong", "too_weak", "hardly_played"]
RISK = 0.05  # of any false alarm in a whole report
# What any designer would want to hear of. A deck's own target takes the place of one of these.
USUAL_LIMITS = {
    "seat_gap": 0.05,
    "ship_gap": 0.05,
    "max_seller": 0.75,
    "max_first_round_wins": 0.1,
    "min_comebacks": 0.1,
    "min_played": 0.05,
    "max_strength": 0.1,
    "min_mechanics": 0.05,
    "max_short_deals": 0.0,
}
DOMINANT, UNUSED_RULE = "dominant", "unused_rule"  # no target speaks of these
_DOMINANT_LEAD = 0.05
_OVERWHELMING = 2  # times the limit
# A good game may well do without these.
_OPTIONAL_RULES = (Rule.EMPTY_DECK, Rule.DISCARD)
_NOT_BINOMIAL = ("max_strength", "specialist_gap", "min_combat_income", "min_lots_bought")
_WIDEST_SPREAD = 0.5  # of a win or a loss


@dataclass(frozen=True, slots=True)
class Alarms:
    missed: list[Check]  # the deck's own targets
    unsure: list[Check]  # missed at 95%, which among many figures may be chance
    concerns: list[Check]  # outside the usual limits

    def at(self, players: int | None) -> "Alarms":
        """Those of one player count or, with None, of all."""
        kinds = (self.missed, self.unsure, self.concerns)
        return Alarms(*([c for c in kind if players in (None, c.players)] for kind in kinds))

    def flags(self) -> dict[str, Flag]:
        """What is wrong with each card or ship that is past a limit: its worst fault."""
        raised = sorted(self.missed + self.concerns + self.unsure, key=lambda c: not c.too_high)
        return {check.subject: kind for check in reversed(raised) if (kind := flag(check))}


def flag(check: Check) -> Flag | None:
    """What a missed check says of its card or ship. None if it is about something else."""
    if check.target not in PER_ITEM_TARGETS:
        return None
    if check.target == "min_played":
        return "hardly_played"
    return "too_strong" if check.too_high else "too_weak"


def overwhelms(check: Check) -> bool:
    """Whether it is of a card so strong that it bends every other figure."""
    return check.target == "max_strength" and check.figure.low > _OVERWHELMING * (check.most or 1)


def alarms(deck: Deck, report: Report) -> Alarms:
    own = checks(deck, report)
    limits = {name: limit for name, limit in USUAL_LIMITS.items() if name not in deck.targets}
    usual = checks(replace(deck, targets=FrozenDict(limits)), report)
    usual += [check for item in report.players.items() for check in _other_checks(*item)]
    ends = sum((each.least is not None) + (each.most is not None) for each in own + usual)
    needed = -NormalDist().inv_cdf(RISK / max(1, ends))

    def sure(check: Check) -> bool:
        return _evidence(check, report.players[check.players]) > needed

    missed = [check for check in own if check.status == "missed"]
    return Alarms(
        missed=[check for check in missed if sure(check)],
        unsure=[check for check in missed if not sure(check)],
        concerns=[check for check in usual if check.status == "missed" and sure(check)],
    )


def _other_checks(players: int, figures: Figures) -> Iterator[Check]:
    for name, rate in figures.strategies.items():
        # Thinking ahead is meant to win, and the seller has a limit of its own.
        if name != "seller" and name.partition("@")[0] != "search":
            yield Check(DOMINANT, players, name, rate, None, 1 / players + _DOMINANT_LEAD)
    never = proportion(0, figures.coverage.games)
    for rule, times in figures.coverage.rules.items():
        if not times and rule not in (*MECHANICS, *_OPTIONAL_RULES):
            yield Check(UNUSED_RULE, players, rule, never, USUAL_LIMITS["min_mechanics"], None)


def _evidence(check: Check, figures: Figures) -> float:
    """By how many standard errors a missed check lies outside its range."""
    figure, above = check.figure, check.too_high
    error = (figure.value - figure.low if above else figure.high - figure.value) / Z_95
    if check.target == "max_strength":
        # A card that was dealt few times may not have shown its spread.
        error = max(error, _WIDEST_SPREAD / sqrt(figures.cards[check.subject].dealt))
    if check.target in _NOT_BINOMIAL:
        return check.excess / error
    if above:
        return _rate_above(figure, figure.value - check.excess)
    mirrored = Estimate(1 - figure.value, 1 - figure.high, 1 - figure.low)
    return _rate_above(mirrored, mirrored.value - check.excess)


def _rate_above(rate: Estimate, limit: float) -> float:
    """The likelihood ratio's root, with one hit left out: unlike the plain normal tail, that
    errs on the safe side for rare events and few trials too."""
    if limit <= 0:
        return inf
    # Wilson's interval, solved for the number of trials.
    trials = Z_95**2 * rate.low * (1 - rate.low) / (rate.value - rate.low) ** 2
    seen = rate.value - 1 / trials
    if seen <= limit:
        return 0.0
    divergence = seen * log(seen / limit) + (1 - seen) * log((1 - seen) / (1 - limit))
    return sqrt(2 * trials * max(0.0, divergence))
