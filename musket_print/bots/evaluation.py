"""Judges a position by one player's chance of reaching the goal first.

Each player's gold is projected to every moment at which a game can be won, as far as the end of
the next round, as if they sold every card from now on.
"""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.income import Income, chance
from musket_print.bots.weights import Weights
from musket_print.bots.worth import DeckWorth
from musket_print.engine import codes as c
from musket_print.engine.measures import setting
from musket_print.engine.state import GameState

WIN: Final = 10.0
_NEGLIGIBLE: Final = 0.002
_MOST_ROUNDS_BEYOND: Final = 2.0

# Kinds of moment.
_HAND: Final = 0
_EXCHANGE: Final = 1
_COMBAT: Final = 2
_NEXT_HAND: Final = 3
_NEXT_EXCHANGE: Final = 4
_BEYOND: Final = 5


@final
class Moment:
    """A time at which the game could be won, and how it matters given the rivals' prospects."""

    def __init__(self) -> None:
        self.kind: i64 = 0
        self.hands: i64 = 0
        self.sharpness = 0.0
        self.in_turns = False  # else everybody is judged at once, and the most gold wins
        self.last_chance = 0.0  # that a rival wins between this moment and the player's next
        self.contested = 0.0  # that a rival reaches the goal at this same moment
        self.to_beat = 0.0


@final
class Judge:
    """`look` takes in the rivals. `score` then judges what the player might do."""

    def __init__(self, worth: DeckWorth, weights: Weights, catch_memo: dict[int, float]) -> None:
        self.weights = weights
        self.seat: i64 = 0
        self.incomes = [Income(worth, weights, catch_memo) for _ in range(worth.players)]
        self._moments = [Moment() for _ in range(2 * worth.deck.hands_per_round + 4)]
        self._count: i64 = 0
        self._rounds_beyond = 0.0
        self._rivals_gold = 0.0  # the part of their wealth that counts against the player's
        self._fingerprint: i64 = -1
        self._levels: i64 = -1  # those that the player's contests were last judged at

    def is_current(self, state: GameState, seat: i64) -> bool:
        """Whether the rivals stand as they did at the last look."""
        return seat == self.seat and _rivals_fingerprint(state, seat) == self._fingerprint

    def forget(self) -> None:
        self._fingerprint = -1

    def look(self, state: GameState, seat: i64) -> None:
        self.seat, self._fingerprint = seat, _rivals_fingerprint(state, seat)
        self.estimate_all(state)
        self._levels = self._levels_fingerprint()
        self._list_moments(state)
        self._weigh_moments(state)

    def estimate_all(self, state: GameState) -> None:
        incomes = self.incomes
        for player in state.players:
            incomes[player.seat].read_levels(state, player)
        for player in state.players:
            incomes[player.seat].size_up(state, player, incomes)
            incomes[player.seat].estimate(state, player, False)

    def wealth(self, state: GameState, seat: i64) -> float:
        """In gold: what the player has and expects, less a part of what the rivals do."""
        self.forget()
        self.estimate_all(state)
        return self.incomes[seat].total() - self._rivals_share(state, seat)

    def _rivals_share(self, state: GameState, seat: i64) -> float:
        theirs = 0.0
        for player in state.players:
            theirs += 0.0 if player.seat == seat else self.incomes[player.seat].total()
        return self.weights.harm * theirs / float(state.count - 1)

    def _list_moments(self, state: GameState) -> None:
        deck, weights = state.deck, self.weights
        hands_left = self.incomes[self.seat].hands_left
        in_hands = deck.wins_at_once or deck.wins_after_hands
        self._count = 0
        variance = 0.0
        if state.stage <= c.TURN:
            for hands in range(hands_left + 1 if in_hands else 0):
                self._add(_HAND, hands, weights.race / sqrt(1.0 + 0.3 * float(hands)), state)
            unplayed = float(hands_left) + float(len(state.waiting) - 1) / float(state.count)
            variance = weights.hand_doubt * weights.hand_doubt * max(0.0, unplayed)
        if state.stage <= c.PAYING_TRIBUTE:
            variance += weights.exchange_doubt * weights.exchange_doubt
            if deck.wins_after_exchange:
                self._add(_EXCHANGE, 0, 1.0 / sqrt(variance), state)
        variance += weights.combat_doubt * weights.combat_doubt
        self._add(_COMBAT, 0, 1.0 / sqrt(variance), state)
        if state.stage >= c.NEXT_FIGHT:
            variance = 0.0
        variance += 1.0 / (weights.head_start * weights.head_start)
        for hands in range(1, deck.hands_per_round + 1 if in_hands else 0):
            self._add(_NEXT_HAND, hands, 1.0 / sqrt(variance), state)
        variance += weights.hand_doubt * weights.hand_doubt * float(deck.hands_per_round + 1)
        if deck.wins_after_exchange:
            self._add(_NEXT_EXCHANGE, 0, 1.0 / sqrt(variance), state)
        self._add(_BEYOND, 0, 0.8 / sqrt(variance), state)

    def _add(self, kind: i64, hands: i64, sharpness: float, state: GameState) -> None:
        moment = self._moments[self._count]
        moment.kind, moment.hands, moment.sharpness = kind, hands, sharpness
        moment.in_turns = state.deck.wins_at_once and kind in (_HAND, _NEXT_HAND)
        moment.last_chance = moment.contested = 0.0
        self._count += 1

    def _weigh_moments(self, state: GameState) -> None:
        """Shares out the chance that some rival wins among the player's moments."""
        goal = self._goal(state, self.seat)
        lead = 0.0
        for income in self.incomes:
            lead = max(lead, income.total())
            income.reached = 0.0
        self._rivals_gold = self._rivals_share(state, self.seat)
        a_round = self.incomes[self.seat].all_next_hands + 2.0
        self._rounds_beyond = min(max(0.0, (goal - lead) / a_round), _MOST_ROUNDS_BEYOND)
        previous: Moment | None = None
        nobody_yet = 1.0
        for place in range(self._count):
            moment = self._moments[place]
            first = state.lead if moment.kind == _HAND else state.left_of(state.lead)
            ahead, level, most = 1.0, 1.0, 0.0  # the chances that those before me, and all, fail
            is_before = moment.in_turns
            for seat in state.seats_from(first):
                if seat == self.seat:
                    is_before = False
                    continue
                income = self.incomes[seat]
                gold = self._gold_at(income, moment)
                gold += self.weights.threat if moment.kind != _HAND else 0.0
                most = max(most, gold)
                reached = chance((gold - self._goal(state, seat)) * moment.sharpness)
                if is_before:
                    income.reached = max(income.reached, reached)
                ahead *= 1.0 - income.reached
                income.reached = max(income.reached, reached)
                level *= 1.0 - income.reached
            if previous is not None:
                previous.last_chance = nobody_yet - ahead
            nobody_yet = ahead
            if not moment.in_turns:
                remaining = 0.0 if moment.kind == _BEYOND else level
                moment.contested, nobody_yet = ahead - remaining, remaining
                moment.to_beat = most if moment.kind == _BEYOND else max(most, goal + 1.0)
            previous = moment

    def _goal(self, state: GameState, seat: i64) -> float:
        return float(setting(state, state.players[seat], c.WINNING_GOLD, 1)) - 0.5

    def _gold_at(self, income: Income, moment: Moment) -> float:
        kind = moment.kind
        if kind == _HAND:
            return income.after_hands(moment.hands)
        gold = income.after_all_hands + income.exchange
        if kind == _EXCHANGE:
            return gold
        gold += income.combat
        if kind == _COMBAT:
            return gold
        if kind == _NEXT_HAND:
            return gold + income.next_hands(moment.hands)
        gold += income.all_next_hands + income.next_exchange
        if kind == _NEXT_EXCHANGE:
            return gold
        later = self._rounds_beyond * (income.next_exchange + income.next_combat)
        return gold + income.next_combat + later

    def score(self, state: GameState, extra_gold: float) -> float:
        """About a chance of winning. The game is not over, and the last look is current."""
        player, income = state.players[self.seat], self.incomes[self.seat]
        income.read_levels(state, player)
        levels = self._levels_fingerprint()
        income.estimate(state, player, levels != self._levels)
        self._levels = levels
        goal = self._goal(state, self.seat) - extra_gold
        score, reached = 0.0, 0.0
        for place in range(self._count):
            moment = self._moments[place]
            gold = self._gold_at(income, moment)
            if moment.contested > _NEGLIGIBLE:
                beats = chance((gold + extra_gold - moment.to_beat) * moment.sharpness * 0.7)
                score += moment.contested * max(reached, beats)
            reached = max(reached, chance((gold - goal) * moment.sharpness))
            score += moment.last_chance * reached
        return score + self.weights.wealth * (income.total() + extra_gold - self._rivals_gold)

    def _levels_fingerprint(self) -> i64:
        income = self.incomes[self.seat]
        now, next = income.now, income.next
        mixed = _mix(_mix(_mix(0, now.attack), now.navigation), now.fishing)
        return _mix(_mix(_mix(mixed, next.attack), next.navigation), next.fishing)


def _mix(fingerprint: i64, value: i64) -> i64:
    return (fingerprint * 1_000_003 + value) & 0xFF_FFFF_FFFF


def _rivals_fingerprint(state: GameState, seat: i64) -> i64:
    period = state.stage if state.stage < c.NEXT_LOT or state.stage > c.PURCHASE else c.NEXT_LOT
    mixed = _mix(_mix(_mix(state.round, state.hand_number), period), len(state.conditional))
    for rival in state.players:
        if rival.seat != seat:
            cards = len(rival.aboard) + 32 * len(rival.catches) + 1024 * len(rival.hand)
            levels = rival.attack + 64 * rival.navigation + 4096 * rival.fishing
            mixed = _mix(_mix(_mix(mixed, rival.gold + 1024 * len(rival.hold)), cards), levels)
            mixed = _mix(mixed, rival.units_held())
    return mixed
