"""How far a deck is from its targets, as one number that a search can lower."""

from collections.abc import Collection, Iterable
from math import log1p

from musket_print.deck.edits import Edit
from musket_print.deck.model import Deck
from musket_print.playtest.targets import Check

Goal = tuple[str, str]  # a target and its subject, at every player count

# In the units of `distance_from_targets`, where a figure one tolerance out of range adds about 0.7.
_PENALTY_PER_EDIT = 0.08
_PENALTY_PER_POINT = 0.04
_AIM_INSIDE = 0.3  # tolerances, so that a repair is not left on the very edge
_LEAST_TOLERANCE = 0.01


def goal_of(check: Check) -> Goal:
    return check.target, check.subject


def distance_from_targets(checks: Iterable[Check], goals: Collection[Goal]) -> float:
    """Goals count as measured. The other figures are many, so only their clear misses count."""
    return sum(_distance(check, goal_of(check) in goals) for check in checks)


def edit_penalty(deck: Deck, edits: Iterable[Edit]) -> float:
    """Of two proposals that play alike, the one with fewer and smaller edits wins."""
    points = [abs(edit.value - edit.present(deck)) for edit in edits]
    return _PENALTY_PER_EDIT * len(points) + _PENALTY_PER_POINT * sum(points)


def _distance(check: Check, aimed_at: bool) -> float:
    if check.least is not None and check.most is not None:
        tolerance = (check.most - check.least) / 2
    else:
        tolerance = (check.least or check.most or 0) / 2
    tolerance = max(_LEAST_TOLERANCE, tolerance)
    excess = check.excess + _AIM_INSIDE * tolerance if aimed_at else check.clear_excess
    # Concave, so that a great gain in one figure cannot pay for breaking many others.
    return log1p(max(0.0, excess) / tolerance)
