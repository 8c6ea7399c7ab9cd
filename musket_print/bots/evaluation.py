"""Judges a position by one player's chance of reaching the goal first.

Each player's gold is projected to every moment at which the game could be won, as far as the next
round's hands, as if they sold every card from now on. If nobody wins by then, wealth decides.
"""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.catches import CatchOdds
from musket_print.bots.contests import chance
from musket_print.bots.income import Income, lots_to_come
from musket_print.bots.weights import Weights
from musket_print.bots.worth import DeckWorth
from musket_print.engine import codes as c
from musket_print.engine.measures import setting
from musket_print.engine.state import GameState

WIN: Final = 10.0
_OUT_OF_REACH: Final = 3.0  # a moment is left out if everyone is so much gold short of the goal
_FUTURE_IN_WEALTH: Final = 0.4  # for measuring cards, which needs no regard to the race
_MOST_ROUNDS_AHEAD: Final = 3.0

# Kinds of moment.
_HAND: Final = 0
_EXCHANGE: Final = 1
_COMBAT: Final = 2
_NEXT_HAND: Final = 3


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

    def __init__(self, worth: DeckWorth, weights: Weights, catches: CatchOdds) -> None:
        self.weights = weights
        self.seat: i64 = 0
        self.incomes = [Income(worth, weights, catches) for _ in range(worth.players)]
        self._moments = [Moment() for _ in range(2 * worth.deck.hands_per_round + 3)]
        self._count: i64 = 0
        self._goal = self._future = 0.0
        self._undecided = 0.0  # the chance that no rival wins at any of the moments
        self._richest_rival = self._rivals_wealth = 0.0
        # The player's contests at the look. Whatever they gain on these, rivals lose.
        self._tributes = self._from_left = self._from_right = 0.0
        self._next_tributes = self._next_from_left = self._next_from_right = 0.0
        self._fingerprint: i64 = -1

    def is_current(self, state: GameState, seat: i64) -> bool:
        """Whether the rivals stand as they did at the last look."""
        return seat == self.seat and _rivals_fingerprint(state, seat) == self._fingerprint

    def forget(self) -> None:
        self._fingerprint = -1

    def look(self, state: GameState, seat: i64) -> None:
        self.seat, self._fingerprint = seat, _rivals_fingerprint(state, seat)
        self._estimate_all(state)
        this, next = self.incomes[seat].this_round, self.incomes[seat].next_round
        self._tributes, self._next_tributes = this.tributes, next.tributes
        self._from_left, self._next_from_left = this.from_left, next.from_left
        self._from_right, self._next_from_right = this.from_right, next.from_right
        self._goal = float(setting(state, state.players[seat], c.WINNING_GOLD, 1)) - 0.5
        self._list_moments(state)
        self._weigh_moments(state)

    def _estimate_all(self, state: GameState) -> None:
        incomes = self.incomes
        for player in state.players:
            incomes[player.seat].read_levels(state, player)
        for player in state.players:
            incomes[player.seat].size_up(state, player, incomes)
            incomes[player.seat].estimate(state, player)

    def wealth(self, state: GameState, seat: i64) -> float:
        """In gold: what the player has and expects, less the same of the average rival."""
        self.forget()
        self._estimate_all(state)
        theirs = 0.0
        for player in state.players:
            if player.seat != seat:
                theirs += self.incomes[player.seat].wealth(_FUTURE_IN_WEALTH)
        return self.incomes[seat].wealth(_FUTURE_IN_WEALTH) - theirs / float(state.count - 1)

    def _list_moments(self, state: GameState) -> None:
        deck, weights = state.deck, self.weights
        hands_left = self.incomes[self.seat].hands_left
        in_hands = deck.wins_at_once or deck.wins_after_hands
        self._count = 0
        variance = 0.0
        if state.stage <= c.TURN:
            for hands in range(hands_left + 1 if in_hands else 0):
                self._add(state, _HAND, hands, weights.race / sqrt(1.0 + 0.3 * float(hands)))
            unplayed = float(hands_left) + float(len(state.waiting) - 1) / float(state.count)
            variance = weights.hand_doubt * weights.hand_doubt * max(0.0, unplayed)
        if state.stage <= c.PAYING_TRIBUTE:
            variance += weights.exchange_doubt * weights.exchange_doubt
            if deck.wins_after_exchange:
                self._add(state, _EXCHANGE, 0, 1.0 / sqrt(variance + 0.01))
        variance += weights.combat_doubt * weights.combat_doubt * lots_to_come(state)
        self._add(state, _COMBAT, 0, 1.0 / sqrt(variance + 0.25))
        sharpness = weights.head_start / sqrt(variance + 0.25)
        for hands in range(1, deck.hands_per_round + 1 if in_hands else 0):
            self._add(state, _NEXT_HAND, hands, sharpness)
        # A long game has more rounds of income to come.
        lead = 0.0
        for income in self.incomes:
            lead = max(lead, income.after_combat)
        rounds = (self._goal - lead) / (
            self.incomes[self.seat].next_hands(deck.hands_per_round) + 2.0
        )
        self._future = weights.future * min(max(1.0, rounds), _MOST_ROUNDS_AHEAD)

    def _add(self, state: GameState, kind: i64, hands: i64, sharpness: float) -> None:
        moment = self._moments[self._count]
        moment.kind, moment.hands, moment.sharpness = kind, hands, sharpness
        moment.in_turns = state.deck.wins_at_once and kind != _EXCHANGE and kind != _COMBAT
        slack = _OUT_OF_REACH if kind == _HAND else _OUT_OF_REACH + 1.0
        for income in self.incomes:
            if self._gold_at(income, moment) + slack > self._goal:
                self._count += 1
                return

    def _share_out_losses(self, state: GameState) -> None:
        """What the player's present levels would take from each rival, beyond those at the look."""
        weights, mine = self.weights, self.incomes[self.seat]
        this, next = mine.this_round, mine.next_round
        tribute, plunder = weights.harm / float(state.count - 1), weights.harm * weights.plunder
        now = tribute * (this.tributes - self._tributes) if state.stage < c.PAYING_TRIBUTE else 0.0
        for income in self.incomes:
            income.loses_at_exchange = income.loses_in_combat = now
            income.loses_next = tribute * (next.tributes - self._next_tributes)
        left, right = (
            self.incomes[state.left_of(self.seat)],
            self.incomes[state.right_of(self.seat)],
        )
        left.loses_next += plunder * (next.from_left - self._next_from_left)
        right.loses_next += plunder * (next.from_right - self._next_from_right)
        if state.stage < c.NEXT_FIGHT:
            left.loses_in_combat += plunder * (this.from_left - self._from_left)
            right.loses_in_combat += plunder * (this.from_right - self._from_right)

    def _weigh_moments(self, state: GameState) -> None:
        """Shares out the chance that some rival wins among the player's moments."""
        self._share_out_losses(state)
        self._richest_rival, self._rivals_wealth = -1000.0, 0.0
        for seat in range(state.count):
            income = self.incomes[seat]
            income.reached = 0.0
            if seat != self.seat:
                lost = income.loses_in_combat + self._future * income.loses_next
                wealth = income.wealth(self._future) - lost
                self._richest_rival = max(self._richest_rival, wealth)
                self._rivals_wealth += wealth / float(state.count - 1)
        nobody_yet = 1.0
        for place in range(self._count):
            moment = self._moments[place]
            seat = state.lead if moment.kind == _HAND else state.left_of(state.lead)
            before, after, most = (
                1.0,
                1.0,
                0.0,
            )  # the chances that no rival has won, by the player's go
            is_before = moment.in_turns
            for _ in range(state.count):
                income = self.incomes[seat]
                if seat == self.seat:
                    is_before = False
                else:
                    gold = self._rivals_gold_at(income, moment)
                    most = max(most, gold)
                    reached = max(income.reached, chance((gold - self._goal) * moment.sharpness))
                    before *= 1.0 - (reached if is_before else income.reached)
                    after *= 1.0 - reached
                    income.reached = reached
                seat = state.left_of(seat)
            if place:
                self._moments[place - 1].last_chance = nobody_yet - before
            moment.contested = 0.0 if moment.in_turns else before - after
            moment.to_beat = max(most, self._goal + 1.0)
            nobody_yet = before - moment.contested
            moment.last_chance = nobody_yet - after
            self._undecided = after
        if not self._count:
            self._undecided = 1.0

    def _gold_at(self, income: Income, moment: Moment) -> float:
        if moment.kind == _HAND:
            return income.after_hands(moment.hands)
        if moment.kind == _EXCHANGE:
            return income.after_exchange
        if moment.kind == _COMBAT:
            return income.after_combat
        return income.after_combat + income.next_hands(moment.hands)

    def _rivals_gold_at(self, income: Income, moment: Moment) -> float:
        gold = self._gold_at(income, moment)
        if moment.kind == _HAND:
            return gold
        if moment.kind == _EXCHANGE:
            return gold + self.weights.threat - income.loses_at_exchange
        return gold + self.weights.next_threat - income.loses_in_combat

    def score(self, state: GameState, extra_wealth: float) -> float:
        """About a chance of winning. The game is not over, and the last look is current."""
        weights, player, income = self.weights, state.players[self.seat], self.incomes[self.seat]
        income.read_levels(state, player)
        if income.follow_levels(state):
            self._weigh_moments(state)
        income.estimate(state, player)
        goal = float(setting(state, player, c.WINNING_GOLD, 1)) - 0.5
        score, reached = 0.0, 0.0
        for place in range(self._count):
            moment = self._moments[place]
            gold = self._gold_at(income, moment)
            if moment.contested > 0.0:
                beats = chance((gold - moment.to_beat) * moment.sharpness * weights.photo_finish)
                score += moment.contested * max(reached, beats)
            if moment.kind >= _COMBAT:
                gold -= weights.caution * lots_to_come(state)
            reached = max(reached, chance((gold - goal) * moment.sharpness))
            score += moment.last_chance * reached
        wealth = income.wealth(self._future) + extra_wealth
        rivals = 0.5 * (self._richest_rival + self._rivals_wealth)
        on_wealth = chance((wealth - rivals) * weights.horizon)
        score += self._undecided * (reached + (1.0 - reached) * on_wealth)
        return score + weights.wealth * (wealth - self._rivals_wealth)


def mixed(fingerprint: i64, value: i64) -> i64:
    return (fingerprint * 1_000_003 + value) & 0xFF_FFFF_FFFF


def _rivals_fingerprint(state: GameState, seat: i64) -> i64:
    in_auction = c.NEXT_LOT <= state.stage <= c.PURCHASE
    period = c.OVER + i64(2.0 * lots_to_come(state)) + 1 if in_auction else state.stage
    found = mixed(mixed(mixed(state.round, state.hand_number), period), len(state.conditional))
    for rival in state.players:
        if rival.seat != seat:
            cards = len(rival.aboard) + 32 * len(rival.catches) + 1024 * len(rival.hand)
            levels = rival.attack + 64 * rival.navigation + 4096 * rival.fishing
            found = mixed(mixed(mixed(found, rival.gold + 1024 * len(rival.hold)), cards), levels)
            found = mixed(found, rival.token_count() + 1024 * len(rival.resources))
    return found
