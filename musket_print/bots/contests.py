"""The tribute and plunder that some levels can expect, against rivals who may still improve."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.race import Race, chance
from musket_print.bots.weights import Weights
from musket_print.bots.worth import DeckWorth
from musket_print.engine import codes as c
from musket_print.engine.combat import evasion_margin
from musket_print.engine.measures import levels
from musket_print.engine.player import Player
from musket_print.engine.state import GameState

_FULL_PURSE: Final = 1000
_UNJUDGED: Final = -(2**40)


def purse(state: GameState, player: Player) -> i64:
    """Until the auction, there is no telling how much gold will be left to plunder."""
    if state.stage < c.OPENING_AUCTION:
        return _FULL_PURSE
    return player.gold


def passing(player: Player, attribute: i64) -> i64:
    """The part of a level that will not be there in the next round."""
    amount: i64 = 0
    for boost in player.notes.boosts:
        if boost.key == attribute and boost.lasts != c.FOR_NEXT_ROUND:
            amount += boost.amount
    return amount


def stake(weights: Weights, race: Race, rival: Player, rivals: i64) -> float:
    """What a gold that this rival goes without counts for."""
    share = weights.harm / float(rivals)
    return share * weights.threat if rival.seat == race.richest else share


@final
class _Neighbour:
    def __init__(self) -> None:
        self.attack: i64 = 0
        self.navigation: i64 = 0
        self.purse: i64 = 0
        self.swing = 0.0  # what a gold that passes between the two ships counts for


@final
class _Lead:
    """In one attribute."""

    def __init__(self) -> None:
        self.to_beat: i64 = 0  # the best level of any rival
        self.judged: i64 = _UNJUDGED  # the player's level that the chances are for
        self.now = self.later = 0.0  # the chance of its tribute, in this round and in the next


@final
class Contests:
    """For one player. `read_rivals` comes first, and `judge` then takes levels of their own."""

    __slots__ = (
        "_attack", "_chase", "_evasion_sharpness", "_fights_judged", "_fishing", "_lag",
        "_lead_kept", "_left", "_navigation", "_next_lag", "_next_lead_kept", "_next_sharpness",
        "_right", "_sharpness", "_usual_plunder", "_weights", "_worth", "attacked", "attacking",
        "next_plunder", "next_tributes", "plunder", "tributes",
    )  # fmt: skip

    def __init__(self, worth: DeckWorth, weights: Weights) -> None:
        self._worth: Final = worth
        self._weights: Final = weights
        self._usual_plunder: i64 = worth.deck.source.rules.max_plunder
        self._left: Final = _Neighbour()
        self._right: Final = _Neighbour()
        self._attack: Final = _Lead()
        self._navigation: Final = _Lead()
        self._fishing: Final = _Lead()
        self._lag = self._sharpness = self._next_lag = self._next_sharpness = 0.0
        self._chase = self._evasion_sharpness = self._lead_kept = self._next_lead_kept = 0.0
        # What `judge` last found.
        self._fights_judged: tuple[i64, i64, i64, i64] = (_UNJUDGED, 0, 0, 0)
        self.tributes = self.next_tributes = self.plunder = self.next_plunder = 0.0
        self.attacking = self.attacked = 0.0  # fights that are not evaded

    def read_rivals(self, state: GameState, player: Player, race: Race) -> None:
        self._attack.to_beat = self._navigation.to_beat = self._fishing.to_beat = 0
        self._attack.judged = self._navigation.judged = self._fishing.judged = _UNJUDGED
        self._fights_judged = (_UNJUDGED, 0, 0, 0)
        left, right = state.left_of(player.seat), state.right_of(player.seat)
        for rival in state.players:
            if rival is player:
                continue
            attack, navigation, fishing = levels(state, rival)
            is_over = state.stage >= c.ENDING_ROUND
            if is_over:
                attack -= passing(rival, c.ATTACK)
                navigation -= passing(rival, c.NAVIGATION)
                fishing -= passing(rival, c.FISHING)
            if is_over or state.stage <= c.TURN:
                ship = self._worth.cards[rival.ship.index]
                attack, navigation = attack + ship.attack, navigation + ship.navigation
                fishing += ship.fishing
            self._attack.to_beat = max(self._attack.to_beat, attack)
            self._navigation.to_beat = max(self._navigation.to_beat, navigation)
            self._fishing.to_beat = max(self._fishing.to_beat, fishing)
            if rival.seat == left or rival.seat == right:
                neighbour = self._left if rival.seat == left else self._right
                neighbour.attack, neighbour.navigation = attack, navigation
                neighbour.purse = purse(state, rival)
                neighbour.swing = 1.0 + stake(self._weights, race, rival, state.count - 1)
        self._set_doubt(race)

    def _set_doubt(self, race: Race) -> None:
        """The longer until a contest, the less today's levels say of it."""
        weights, step = self._weights, self._worth.level_step
        a_round = float(self._worth.deck.hands_per_round)
        hands = race.hands_unplayed
        until_combat = hands + abs(weights.auction_doubt) * race.lots_to_come
        until_next = until_combat + a_round
        self._lag = 0.5 + step * weights.growth * hands
        self._sharpness = 1.0 / (0.1 + step * abs(weights.level_doubt) * sqrt(hands))
        self._next_lag = 0.5 + step * weights.next_growth * until_next
        self._next_sharpness = 1.0 / (0.1 + step * abs(weights.next_doubt) * sqrt(until_next))
        self._chase = 0.5 + step * weights.chase * until_combat
        self._evasion_sharpness = 1.0 / (
            0.1 + step * abs(weights.combat_doubt) * sqrt(until_combat)
        )
        self._lead_kept = 1.0 / (1.0 + step * abs(weights.arming) * until_combat)
        self._next_lead_kept = 1.0 / (1.0 + step * abs(weights.arming) * until_next)

    def judge(self, attack: i64, navigation: i64, fishing: i64, gold: i64, most: i64) -> None:
        """`gold` is the player's purse, and `most` what they may take in a fight."""
        self._judge_lead(self._attack, attack)
        self._judge_lead(self._navigation, navigation)
        self._judge_lead(self._fishing, fishing)
        self.tributes = self._attack.now + self._navigation.now + self._fishing.now
        self.next_tributes = self._attack.later + self._navigation.later + self._fishing.later
        if (attack, navigation, gold, most) == self._fights_judged:
            return
        self._fights_judged = attack, navigation, gold, most
        self.plunder = self.next_plunder = self.attacking = self.attacked = 0.0
        self._add_fight(self._left, attack, navigation, gold, most)
        if self._worth.players > 2:
            self._add_fight(self._right, attack, navigation, gold, most)

    def _judge_lead(self, lead: _Lead, level: i64) -> None:
        if level != lead.judged:  # most plays leave most levels alone
            lead.judged, ahead = level, float(level - lead.to_beat)
            lead.now = chance((ahead - self._lag) * self._sharpness)
            lead.later = chance((ahead - self._next_lag) * self._next_sharpness)

    def _add_fight(
        self, rival: _Neighbour, attack: i64, navigation: i64, gold: i64, most: i64
    ) -> None:
        if attack == rival.attack:
            return
        factor = self._worth.deck.evasion_factor
        if attack > rival.attack:
            margin = evasion_margin(rival.navigation, navigation, factor)
            caught = chance((self._chase - float(margin)) * self._evasion_sharpness)
            self.attacking += caught
            self._add_plunder(caught * rival.swing, attack - rival.attack, most, rival.purse)
        else:
            margin = evasion_margin(navigation, rival.navigation, factor)
            caught = chance((self._chase - float(margin)) * self._evasion_sharpness)
            self.attacked += caught
            self._add_plunder(
                -caught * rival.swing, rival.attack - attack, self._usual_plunder, gold
            )

    def _add_plunder(self, weight: float, advantage: i64, most: i64, gold: i64) -> None:
        now, limit = float(advantage) * self._lead_kept, float(most if most < gold else gold)
        self.plunder += weight * (now if now < limit else limit)
        later, limit = float(advantage) * self._next_lead_kept, float(most)
        self.next_plunder += weight * (later if later < limit else limit)
