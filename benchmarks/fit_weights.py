"""Fits the standard bot's weights to self-play, and prints them for musket_print/bots/weights.py.

At decisions in seeded games, the bot's choice and another are both played out on the same deal.
Where just one of them wins, the weights should have scored that one higher. They are fitted to all
such pairs by least squares, and held lightly to where they start. Run it again from its result.
"""

import argparse
from dataclasses import replace
from itertools import compress
from random import Random
from typing import NamedTuple

import numpy as np
from scipy.optimize import least_squares, minimize_scalar
from scipy.special import expit

from musket_print import load_deck
from musket_print.bots.evaluation import Judge
from musket_print.bots.planning import placings
from musket_print.bots.plans import Plan
from musket_print.bots.policy import Seating
from musket_print.bots.roster import WEIGHT_NAMES, measurements
from musket_print.bots.standard import StandardPolicy
from musket_print.bots.weights import Weights
from musket_print.bots.worth import DeckWorth
from musket_print.deck.project import BUNDLE
from musket_print.deck.rules import MAX_ROUNDS, PLAYER_COUNTS
from musket_print.engine import auction, codes, flow
from musket_print.engine.cards import compile_deck
from musket_print.engine.moves import PASS
from musket_print.engine.observer import UNOBSERVED
from musket_print.engine.ship import has_room_in_hold
from musket_print.engine.state import GameState
from musket_print.engine.viewing import conceal

CLOSE_CALL = 1.0  # gold, between the two choices of a pair
CLOSE = 1.5  # gold: a plan that is further behind the best teaches little
SHARE_OF_BIDS = 0.35
STAGES = 10  # of a game, since a gold tells more about the winner late than early


class Pair(NamedTuple):
    """A decision, and the positions after the choice that won and the one that lost."""

    start: GameState
    won: GameState
    lost: GameState
    paid: int  # at the auction, by the first less the second

    @property
    def stage(self):
        hand = min(self.start.hand_number, 3) if self.start.stage == codes.TURN else 4
        return min(STAGES - 1, 4 * (self.start.round - 1) + hand - 1)


class Table:
    """Standard bots at one deck and player count."""

    def __init__(self, deck, players, weights):
        self.worth = DeckWorth(compile_deck(deck), players, measurements(deck, players))
        self.bots = [StandardPolicy(self.worth, weights) for _ in range(players)]
        self.seating, self.random = Seating(self.bots), Random(players)
        self.pairs = []

    def play(self, seed):
        state = flow.new_game(self.worth.deck, self.worth.players, seed, None, UNOBSERVED)
        starts, turn = [], None
        self.seating.begin_game(seed)
        while state.stage != codes.OVER:
            now = state.round, state.hand_number, state.to_move
            if state.choice is None and state.stage == codes.TURN and now != turn:
                turn = now
                starts.append(state.copy())
            elif state.choice is None and state.stage == codes.BIDDING:
                starts += [state.copy()] if self.random.random() < SHARE_OF_BIDS else []
            flow.apply(state, self.seating.next_move(state))
        for start in starts:
            if start.stage == codes.TURN:
                self.compare_turns(start, state.winner == start.to_move)
            else:
                self.compare_bids(start)

    def compare_turns(self, start, usual_wins):
        planner = self.bots[start.to_move].planner
        planner.all_plans = plans = []
        best = planner.plan_turn(known(start, start.to_move))
        planner.all_plans = None
        other = self.random.choice([each for each in plans if each.score > best.score - CLOSE])
        if other is best or self.random.random() < 0.3:
            played = [move.cards[0] for move in other.plays]
            stows = [card.alone for card in start.mover.hand if card not in played]
            stows = [each for each in [*stows, ()] if each != other.stows]
            if not stows or not has_room_in_hold(start, start.mover):
                return
            other = Plan(0.0, other.plays, self.random.choice(stows))
        end = self.after_turn(start, other)
        if self.wins(end, start.to_move) != usual_wins:
            ends = [self.after_turn(start, best), end]
            self.keep(start, *(ends if usual_wins else ends[::-1]), 0)

    def after_turn(self, start, plan):
        state, seat = start.copy(), start.to_move
        self.seating.begin_game(state.seed)
        self.bots[seat].adopt(state, plan)
        while state.choice is not None or (state.stage == codes.TURN and state.players[seat].hand):
            flow.make_move(state, self.seating.next_whole_move(state))
        return state

    def compare_bids(self, start):
        bought, passed, seat = start.copy(), start.copy(), start.to_move
        bought.bid, bought.bidder = auction.lowest_bid(start, start.mover), seat
        auction.charge_buyer(bought)
        paid = start.mover.gold - bought.mover.gold
        flow.make_move(bought, self.random.choice(placings(bought)))
        flow.make_move(passed, PASS)
        if bought.choice is None and (won := self.wins(bought, seat)) != self.wins(passed, seat):
            self.keep(start, *((bought, start, paid) if won else (start, bought, -paid)))

    def wins(self, position, seat):
        state = position.copy()
        self.seating.begin_game(state.seed)
        flow.advance(state)
        self.seating.play(state, MAX_ROUNDS, None)
        return state.winner == seat

    def keep(self, start, won, lost, paid):
        if codes.OVER not in (won.stage, lost.stage):
            seen = known(start, start.to_move)
            ends = [seen if each is start else known(each, start.to_move) for each in (won, lost)]
            self.pairs.append(Pair(seen, *ends, paid))

    def leads(self, weights):
        """For each pair, how much higher the choice that won is scored."""
        judge, found = Judge(self.worth, weights), []
        for start, won, lost, paid in self.pairs:
            judge.look(start, start.to_move)
            found.append(judge.score(won) - judge.score(lost) + judge.allowance(paid))
        return found


def known(state, seat):
    seen = state.copy()
    conceal(state, seat, seen)
    return seen


def sharpness(leads):
    """How much a lead in gold says of which choice wins."""
    return minimize_scalar(lambda k: np.mean(expit(-k * leads) ** 2), bounds=(0.1, 3)).x


def keep_close_calls(table, weights):
    """Only these decide what the bot does. Gives the sharpness for each pair that is kept."""
    leads, stages = np.array(table.leads(weights)), np.array([pair.stage for pair in table.pairs])
    by_stage = {stage: sharpness(leads[stages == stage]) for stage in set(stages)}
    table.pairs = list(compress(table.pairs, abs(leads) < CLOSE_CALL))
    return [by_stage[pair.stage] for pair in table.pairs]


def fit(tables, start, pull):
    """One step, since the pairs were chosen by the weights at the start."""
    sharp = np.concatenate([keep_close_calls(table, start) for table in tables])
    first = np.array([getattr(start, name) for name in WEIGHT_NAMES])
    scale = 0.3 + 0.5 * abs(first)

    def weights_of(numbers):
        return replace(start, **dict(zip(WEIGHT_NAMES, map(float, numbers), strict=True)))

    def misses(numbers):
        leads = np.concatenate([table.leads(weights_of(numbers)) for table in tables])
        return np.concatenate([expit(-sharp * leads), pull * (numbers - first) / scale])

    return weights_of(least_squares(misses, first, x_scale=scale, max_nfev=2, diff_step=1e-4).x)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="*", default=[BUNDLE])
    parser.add_argument("--games", type=int, default=6_000, help="of 2 players; fewer of more")
    parser.add_argument("--pull", type=float, default=0.8, help="towards the starting weights")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", default="", help="such as race=2+harm=0.5")
    options = parser.parse_args()
    changes = [each.split("=") for each in options.start.split("+") if each]
    start = Weights(**{name: float(value) for name, value in changes})
    decks = [load_deck(path).bare for path in options.decks]
    tables = [Table(deck, players, start) for deck in decks for players in PLAYER_COUNTS]
    for table in tables:
        for number in range(options.games // (table.worth.players - 1) ** 2):
            table.play(options.seed * 10**6 + number)
    weights = fit(tables, start, options.pull)
    print("+".join(f"{name}={getattr(weights, name):.3g}" for name in WEIGHT_NAMES))


if __name__ == "__main__":
    main()
