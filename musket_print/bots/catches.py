"""What the catches that are still to be dealt can be expected to earn, at given levels."""

from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.contests import Levels
from musket_print.bots.worth import DeckWorth
from musket_print.engine import codes as c

_UNKNOWN: Final = -1.0
_HIGHEST_LEVEL: Final = 12  # that catches are told apart by
_MOST_HANDS: Final = 8


@final
class CatchOdds:
    """`reach` is the chance of gaining, within a round, each level that a catch still needs."""

    def __init__(self, worth: DeckWorth, reach: float) -> None:
        self._worth, self._reach = worth, reach
        highest = [0, 0, 0]
        for card in worth.catches:
            for need in card.needs:
                if need.key <= c.FISHING:
                    highest[need.key] = max(highest[need.key], min(need.amount, _HIGHEST_LEVEL))
        self._top = Levels()
        self._top.set(highest[0], highest[1], highest[2])
        size = (highest[0] + 1) * (highest[1] + 1) * (highest[2] + 1)
        self._known = [_UNKNOWN] * (size * (min(worth.deck.hands_per_round, _MOST_HANDS) + 1))

    def best(self, levels: Levels, hands: i64) -> float:
        """What the best catch that can be played in so many hands earns over selling it."""
        top, hands = self._top, min(hands, _MOST_HANDS)
        attack, navigation = min(levels.attack, top.attack), min(levels.navigation, top.navigation)
        fishing = min(levels.fishing, top.fishing)
        place = (hands * (top.attack + 1) + attack) * (top.navigation + 1) + navigation
        place = place * (top.fishing + 1) + fishing
        if self._known[place] == _UNKNOWN:
            self._known[place] = self._work_out(attack, navigation, fishing, hands)
        return self._known[place]

    def _work_out(self, attack: i64, navigation: i64, fishing: i64, hands: i64) -> float:
        worth = self._worth
        reach = self._reach * float(hands) / float(worth.deck.hands_per_round)
        expected, share, none_yet = 0.0, 0.0, 1.0
        for card in worth.catches:
            odds = worth.share * worth.copies[card.index]
            for need in card.needs:
                held = attack if need.key == c.ATTACK else 0
                held += navigation if need.key == c.NAVIGATION else 0
                held += fishing if need.key == c.FISHING else 0
                odds *= _power(reach, need.amount - held)
            share += odds
            none_now = _power(max(0.0, 1.0 - share), hands * worth.deck.hand_size)
            expected += (none_yet - none_now) * max(0.0, worth.cards[card.index].prize - worth.sale)
            none_yet = none_now
        return expected


def _power(base: float, exponent: i64) -> float:
    """By multiplying, since `pow` may differ between machines."""
    result = 1.0
    for _ in range(exponent):
        result *= base
    return result
