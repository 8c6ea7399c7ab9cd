"""What the catches that are still to be dealt can be expected to earn, at given levels."""

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.worth import DeckWorth
from musket_print.engine import codes as c

_HIGHEST_LEVEL: Final = 12  # that catches are told apart by


@final
class Haul:
    """What the best catch that can be played earns over selling it, in so many hands."""

    def __init__(self, one: float, two: float, three: float) -> None:
        self._one, self._two, self._three = one, two, three

    def best(self, hands: i64) -> float:
        """More than three hands count as three."""
        return self._one if hands == 1 else self._two if hands == 2 else self._three


@final
class CatchOdds:
    """`reach` is how many cards are expected to raise each level within a round."""

    def __init__(self, worth: DeckWorth, reach: float) -> None:
        self._worth, self._reach = worth, abs(reach)
        highest = [0, 0, 0]
        for card in worth.catches:
            for need in card.needs:
                if need.key <= c.FISHING:
                    highest[need.key] = max(highest[need.key], min(need.amount, _HIGHEST_LEVEL))
        self._attack: i64 = highest[0]
        self._navigation: i64 = highest[1]
        self._fishing: i64 = highest[2]
        self._known: Final[list[Haul | None]] = [None] * (_HIGHEST_LEVEL + 1) ** 3

    def at(self, attack: i64, navigation: i64, fishing: i64) -> Haul:
        attack, navigation = _within(attack, self._attack), _within(navigation, self._navigation)
        fishing = _within(fishing, self._fishing)
        place = (attack * (_HIGHEST_LEVEL + 1) + navigation) * (_HIGHEST_LEVEL + 1) + fishing
        haul = self._known[place]
        if haul is None:
            haul = self._known[place] = self._haul([attack, navigation, fishing])
        return haul

    def _haul(self, levels: list[i64]) -> Haul:
        return Haul(self._work_out(levels, 1), self._work_out(levels, 2), self._work_out(levels, 3))

    def _work_out(self, levels: list[i64], hands: i64) -> float:
        worth = self._worth
        gain = self._reach * worth.level_step * float(hands) / float(worth.deck.hands_per_round)
        one_more = gain / (1.0 + gain)  # the chance of each level that a catch still needs
        expected, share, none_yet = 0.0, 0.0, 1.0
        for card in worth.catches:
            odds = worth.share * worth.copies[card.index]
            for need in card.needs:
                held: i64 = levels[need.key] if need.key <= c.FISHING else 0
                odds *= _power(one_more, need.amount - held)
            share += odds
            none_now = _power(1.0 - share, hands * worth.deck.hand_size)
            expected += (none_yet - none_now) * max(0.0, worth.cards[card.index].prize - worth.sale)
            none_yet = none_now
        return expected


@lru_cache(maxsize=8)
def catch_odds(worth: DeckWorth, reach: float) -> CatchOdds:
    """The bots at a table share what any of them has worked out."""
    return CatchOdds(worth, reach)


def _within(level: i64, highest: i64) -> i64:
    if level < 0:
        return 0
    return level if level < highest else highest


def _power(base: float, exponent: i64) -> float:
    """By squaring, since `pow` may differ between machines."""
    result = 1.0
    while exponent > 0:
        if exponent & 1:
            result *= base
        base, exponent = base * base, exponent >> 1
    return result
