"""A bot's reading of the table: how long the game has left, and what levels will earn."""

from functools import lru_cache
from math import tanh

from musket_print.bots.appraisal import Catalogue, Levels, added
from musket_print.bots.weights import Weights
from musket_print.deck.rules import ATTRIBUTES
from musket_print.engine.view import View

_MOST_ROUNDS_AHEAD = 3
_ROUND_END_GOLD = 2  # what a leading player makes at the exchange and in combat
_PACE = 0.5  # the part of their cards that players sell


class Outlook:
    def __init__(self, view: View, catalogue: Catalogue, weights: Weights) -> None:
        rules, players, seat = view.deck.rules, view.players, view.seat
        self.view, self.rules, self.catalogue, self.weights = view, rules, catalogue, weights
        self.me = me = players[seat]
        self.levels: Levels = (me.attack, me.navigation, me.fishing)
        self.in_hand = view.phase == "hand"
        self.hands_left = rules.hands_per_round - view.hand_number
        rivals = players[seat + 1 :] + players[:seat]
        self.rival_gold = max([rival.gold for rival in rivals])
        self.harm_share = 1 / len(rivals)

        hand_gold = rules.hand_size / rules.cards_per_gold
        expected = max(me.gold, self.rival_gold) + _PACE * hand_gold * self.hands_left
        to_go = rules.winning_gold - expected - (_ROUND_END_GOLD if self.in_hand else 0)
        rounds = to_go / (hand_gold * rules.hands_per_round)
        self.future = weights.future * min(max(rounds - weights.haste, 0), _MOST_ROUNDS_AHEAD)
        self.hands_ahead = self.hands_left + self.future * rules.hands_per_round
        # A rival who can win by selling, before the next exchange, has to be slowed.
        hands = self.hands_left if self.in_hand else rules.hands_per_round
        could_reach = max([r.gold + r.cards_in_hand // rules.cards_per_gold for r in rivals])
        threatened = could_reach + hand_gold * hands >= rules.winning_gold
        self.harm = weights.harm * (weights.threat if threatened else 1)

        # Ships' bonuses are counted ahead of the exchange; after it they are in the levels.
        bonus = catalogue.ship_bonus
        theirs = [(rival.attack, rival.navigation, rival.fishing) for rival in rivals]
        self._bonus: Levels = (0, 0, 0)
        if self.in_hand:
            self._bonus = bonus[me.ship]
            theirs = [added(each, bonus[r.ship]) for each, r in zip(theirs, rivals, strict=True)]
        self._best = tuple(map(max, zip(*theirs, strict=True)))
        self._neighbours = theirs if len(theirs) == 1 else [theirs[0], theirs[-1]]
        still_to_move = (len(view.waiting) - 1) / len(rivals) if self.in_hand else 0
        self._doubt = self.hands_left + still_to_move  # hands in which rivals can still build
        self._known: dict[tuple[Levels, bool], float] = {}

    def earnings(self, levels: Levels, can_catch: bool) -> float:
        """The gold that these levels should bring from here on, as this bot sees it."""
        earned = self._earnings(levels, can_catch)
        if self.weights.speciality is None or levels == self.levels:
            return earned
        place = ATTRIBUTES.index(self.weights.speciality)
        attack, navigation, fishing = (
            (levels if each == place else self.levels)[each] for each in range(3)
        )
        before = self._earnings(self.levels, can_catch)
        with_own = self._earnings((attack, navigation, fishing), can_catch)
        return before + 2 * (with_own - before) + (earned - with_own) / 2

    def _earnings(self, levels: Levels, can_catch: bool) -> float:
        earned = self._known.get((levels, can_catch))
        if earned is None:
            earned = self._contests(added(levels, self._bonus)) + self._catches(levels, can_catch)
            self._known[levels, can_catch] = earned
        return earned

    def _contests(self, levels: Levels) -> float:
        rules, doubt, future = self.rules, self._doubt, self.future
        later = doubt + rules.hands_per_round
        tribute = plunder = 0.0
        for mine, best in zip(levels, self._best, strict=True):
            tribute += future * _leads(mine - best, later)
            if self.in_hand:
                tribute += _leads(mine - best, doubt)
        attack, navigation, _ = levels
        for theirs in self._neighbours:
            fight = (attack - theirs[0], navigation, theirs[1], rules.evasion_factor)
            plunder += _plunder(fight, rules.max_plunder, doubt)
            plunder += future * _plunder(fight, rules.max_plunder, later)
        weights = self.weights
        # What one player wins in a contest, some rival goes without.
        zero_sum = 1 + self.harm_share
        return zero_sum * (weights.tribute * rules.tribute * tribute + weights.plunder * plunder)

    def _catches(self, levels: Levels, can_catch: bool) -> float:
        rules, best_catch = self.rules, self.catalogue.best_catch
        expected = self.future * best_catch(levels, rules.hand_size * rules.hands_per_round)
        if can_catch and self.hands_left:
            expected += best_catch(levels, rules.hand_size * self.hands_left)
        return self.weights.catch * expected


@lru_cache(maxsize=4096)
def _leads(margin: int, doubt: float) -> float:
    """The chance of being sole leader, once rivals have had `doubt` more hands."""
    return 0.5 + 0.5 * tanh((margin - 0.5 - 0.15 * doubt) / (0.2 + 1.2 * doubt**0.5))


@lru_cache(maxsize=16384)
def _plunder(fight: tuple[int, int, int, int], most: int, doubt: float) -> float:
    """The gold expected from one neighbour, or to them if negative."""
    advantage, navigation, theirs, factor = fight
    blur = 0.1 + 2.0 * doubt**0.5
    they_evade = 0.5 + 0.5 * tanh((theirs - factor * navigation - 0.5) / blur)
    i_evade = 0.5 + 0.5 * tanh((navigation - factor * theirs - 0.5 - 0.5 * doubt) / blur)
    shift = min(0.5, 0.2 * doubt)
    expected = 0.0
    for change, chance in ((-1, shift), (0, 1 - 1.5 * shift), (1, shift / 2)):
        gold = max(-most, min(most, advantage + change))
        expected += chance * gold * (1 - (they_evade if gold > 0 else i_evade))
    return expected
