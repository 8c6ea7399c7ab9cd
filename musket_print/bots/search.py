"""Information-set search: tries each choice in games sampled from the bot's own view."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from musket_print.bots.plans import Plan
from musket_print.bots.policy import Policy, Seating
from musket_print.bots.standard import StandardPolicy
from musket_print.bots.weights import Weights
from musket_print.bots.worth import DeckWorth
from musket_print.engine import codes as c
from musket_print.engine import flow
from musket_print.engine.determinize import Dice, determinize
from musket_print.engine.measures import setting
from musket_print.engine.moves import NO_CARDS, PASS, Move
from musket_print.engine.state import GameState

DEFAULT_BUDGET: Final = 600
_MOST_PLANS: Final = 8
_WORST_PLAN: Final = 3.0  # in gold, behind the standard bot's best
_GAMES_A_HEAT: Final = 8
_ROUNDS_AHEAD: Final = 4
_BIDS_SHARE: Final = 3  # a bid is a smaller choice than a turn, and gets a third of the budget
# A gold of the standard bot's own score counts for so many wins, as a few games are mostly luck.
_WINS_A_GOLD: Final = 1.5
_DROPPED_AT: Final = 1.5  # wins behind the best, for each square root of the heats run
# The margin in gold is far less noisy than the win, so it is part of a game's result.
_MARGIN_SHARE: Final = 0.5


@final
class SearchPolicy(Policy):
    """`budget` is the most games that it plays out for one decision."""

    def __init__(self, worth: DeckWorth, budget: int) -> None:
        self._budget: i64 = budget
        self._dice = Dice(0)
        self._standard = StandardPolicy(worth, Weights())
        self._stand_ins = [StandardPolicy(worth, Weights()) for _ in range(worth.players)]
        self._seating = Seating([*self._stand_ins])

    def begin_game(self, seed: int) -> None:
        self._dice = Dice(seed)
        self._standard.begin_game(seed)

    def decide(self, known: GameState) -> Move:
        standard = self._standard
        if known.choice is not None:
            return standard.decide(known)
        if known.stage == c.TURN:
            if not standard.has_plan(known):
                standard.adopt(known, self._best(known, self._close_plans(known), self._budget))
            return standard.decide(known)
        usual = standard.whole_move(known)
        # Search only on bids and sales: passes are many, and rarely wrong.
        if usual.kind == c.BID or usual.kind == c.SELL_RESOURCES:
            options = [Plan(0.5, (usual,), NO_CARDS), Plan(0.0, (PASS,), NO_CARDS)]
            usual = self._best(known, options, self._budget // _BIDS_SHARE).plays[0]
        return standard.in_steps(known, usual)

    def _close_plans(self, known: GameState) -> list[Plan]:
        planner = self._standard.planner
        found: list[Plan] = []
        planner.all_plans = found
        best = planner.plan_turn(known)
        planner.all_plans = None
        others = [
            plan for plan in found if plan is not best and plan.score > best.score - _WORST_PLAN
        ]
        others.sort(key=lambda plan: -plan.score)
        return [best, *others][: max(1, min(_MOST_PLANS, self._budget // _GAMES_A_HEAT))]

    def _best(self, known: GameState, plans: list[Plan], budget: i64) -> Plan:
        """Races the plans on the same sampled deals, dropping those that fall behind."""
        wins = {place: _WINS_A_GOLD * plans[place].score for place in range(len(plans))}
        sample, trial = known.copy(), known.copy()
        heats: i64 = 0
        while len(wins) > 1 and len(wins) * _GAMES_A_HEAT <= budget:
            for _ in range(_GAMES_A_HEAT):
                sample.copy_from(known)
                determinize(sample, self._dice)
                for place in list(wins):
                    trial.copy_from(sample)
                    wins[place] += self._result(trial, plans[place])
            budget -= len(wins) * _GAMES_A_HEAT
            heats += 1
            least = max(wins.values()) - _DROPPED_AT * sqrt(float(heats))
            wins = {place: won for place, won in wins.items() if won > least}
        return plans[max(wins, key=lambda place: wins[place])]

    def _result(self, state: GameState, plan: Plan) -> float:
        """From 0 for a heavy loss to 1 for a wide win."""
        me = state.mover
        self._seating.begin_game(state.seed)
        if state.stage == c.TURN:
            self._stand_ins[me.seat].adopt(state, plan)
        else:
            flow.make_move(state, plan.plays[0])
            flow.advance(state)
        self._seating.play(state, state.round + _ROUNDS_AHEAD, None)
        richest = max([rival.gold for rival in state.players if rival is not me])
        margin = float(me.gold - richest) / float(setting(state, me, c.WINNING_GOLD, 1))
        won = 1.0 if state.winner == me.seat else 0.0
        return (1.0 - _MARGIN_SHARE) * won + _MARGIN_SHARE * min(max(0.0, 0.5 + margin), 1.0)
