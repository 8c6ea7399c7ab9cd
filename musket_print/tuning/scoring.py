"""How far a deck is from its targets, as one number that a search can lower."""

from collections.abc import Collection, Iterable, Sequence
from math import log1p, sqrt
from statistics import fmean

from musket_print.deck.edits import Edit
from musket_print.deck.model import Deck
from musket_print.playtest.targets import Check

Goal = tuple[str, str]  # a target and its subject, at every player count

# In the units of `distance_from_targets`, where a figure one tolerance out of range adds about 0.7.
_PENALTY_PER_EDIT = 0.15
_PENALTY_PER_POINT = 0.04
_AIM_INSIDE = 0.3  # tolerances, so that a repair is not left on the very edge
_LEAST_TOLERANCE = 0.01
_CLEAR_MISS = 3  # standard errors: among hundreds of figures, chance gives many of 2


def goal_of(check: Check) -> Goal:
    return check.target, check.subject


def by_goal(checks: Iterable[Check]) -> dict[Goal, list[Check]]:
    groups: dict[Goal, list[Check]] = {}
    for check in checks:
        groups.setdefault(goal_of(check), []).append(check)
    return groups


def distance_from_targets(checks: Iterable[Check], goals: Collection[Goal]) -> float:
    """Goals count as measured. The other figures are many, so only their clear misses count."""
    total = 0.0
    for goal, group in by_goal(checks).items():
        for check in group:
            tolerance = _tolerance(check)
            if goal in goals:
                excess = _likely_excess(check, group) + _AIM_INSIDE * tolerance
            else:
                excess = check.excess - _CLEAR_MISS * check.figure.standard_error
            # Concave, so that a great gain in one figure cannot pay for breaking many others.
            total += log1p(max(0.0, excess) / tolerance)
    return total


def edit_penalty(deck: Deck, edits: Iterable[Edit]) -> float:
    """Of two proposals that play alike, the one with fewer and smaller edits wins.

    It grows as the root of their number, or a change to a whole family could never win.
    """
    points = [abs(edit.value - edit.present(deck)) for edit in edits]
    if not points:
        return 0.0
    return sqrt(len(points)) * (_PENALTY_PER_EDIT + _PENALTY_PER_POINT * fmean(points))


def _tolerance(check: Check) -> float:
    if check.least is not None and check.most is not None:
        return max(_LEAST_TOLERANCE, (check.most - check.least) / 2)
    return max(_LEAST_TOLERANCE, (check.least or check.most or 0) / 2)


def _likely_excess(check: Check, at_each_count: Sequence[Check]) -> float:
    """A ship or card that is off tends to be off at every player count. So the fewer the games,
    the more a gap is drawn towards its mean over the counts."""
    if check.least is None or check.most is None:
        return check.excess
    mean, tolerance = fmean(map(_off_centre, at_each_count)), _tolerance(check)
    trust = tolerance**2 / (tolerance**2 + check.figure.standard_error**2)
    return abs(mean + trust * (_off_centre(check) - mean)) - (check.most - check.least) / 2


def _off_centre(check: Check) -> float:
    return check.figure.value - ((check.least or 0) + (check.most or 0)) / 2
