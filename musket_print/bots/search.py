"""Information-set search: tries each choice in games imagined from the bot's own view."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from musket_print.bots.planning import Plan, plans
from musket_print.bots.standard import StandardBot
from musket_print.engine import flow
from musket_print.engine.actions import PASS, Action
from musket_print.engine.imagining import imagined
from musket_print.engine.table import Table
from musket_print.engine.view import View

Option = TypeVar("Option")
Start = Callable[[Table, StandardBot, Option], None]

DEFAULT_BUDGET = 600
_MOST_PLANS = 10
_WORST_PLAN = 6.0  # gold behind the standard bot's best
_GAMES_A_HEAT = 8
_ROUNDS_AHEAD = 4
_BIDS_SHARE = 3  # a bid is a smaller choice than a turn, and gets one part in so many of the budget
# In wins: the standard bot's choice starts ahead, and a plan behind by each gold that it lags.
_BENEFIT_OF_THE_DOUBT = 1.0
_HANDICAP = 0.3
_DROPPED_AT = 1.5  # wins behind the best, for each square root of the heats run
# The margin in gold is far less noisy than the win, so it is most of a game's result.
_MARGIN_SHARE = 0.6


class SearchBot:
    """`budget` is the most games that it imagines for one decision."""

    def __init__(self, seed: str, budget: int = DEFAULT_BUDGET) -> None:
        self._random = Random(seed)
        self._budget = budget
        self._standard = StandardBot()

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        standard = self._standard
        if view.phase == "hand":
            if not standard.has_plan(view):
                found = plans(standard.forecast(view))[:_MOST_PLANS]
                close = [plan for plan in found if plan.score > found[0].score - _WORST_PLAN]
                lags = [found[0].score - plan.score for plan in close]
                standard.follow(view, self._best(view, close, lags, _start_turn, self._budget))
            return standard.choose(view, actions)
        usual = standard.choose(view, actions)
        # Doubting a purchase is worth the games. Doubting each of many passes is not.
        if usual.kind in ("bid", "sell_resources"):
            return self._best(
                view, [usual, PASS], [0, 0], _start_action, self._budget // _BIDS_SHARE
            )
        return usual

    def _best(
        self,
        view: View,
        options: list[Option],
        lags: list[float],
        start: Start[Option],
        budget: int,
    ) -> Option:
        """Races the options on the same imagined deals, dropping those that fall behind."""
        wins = {place: -_HANDICAP * lag for place, lag in enumerate(lags)}
        wins[0] = _BENEFIT_OF_THE_DOUBT
        spent = heats = 0
        while len(wins) > 1 and spent + len(wins) * _GAMES_A_HEAT <= budget:
            for _ in range(_GAMES_A_HEAT):
                table = imagined(view, self._random)
                for place in wins:
                    wins[place] += _result(table.clone(), view.seat, options[place], start)
            spent, heats = spent + len(wins) * _GAMES_A_HEAT, heats + 1
            least = max(wins.values()) - _DROPPED_AT * heats**0.5
            wins = {place: won for place, won in wins.items() if won > least}
        return options[max(wins, key=wins.__getitem__)]


def _start_turn(table: Table, bot: StandardBot, plan: Plan) -> None:
    bot.follow(table.view(table.waiting[0]), plan)


def _start_action(table: Table, bot: StandardBot, action: Action) -> None:
    flow.apply(table, action)


def _result(table: Table, seat: int, option: Option, start: Start[Option]) -> float:
    """From 0 for a heavy loss to 1 for a wide win."""
    bots = [StandardBot() for _ in table.players]
    last_round = table.round + _ROUNDS_AHEAD
    start(table, bots[seat], option)
    while table.waiting and table.round <= last_round:
        mover = table.waiting[0]
        flow.apply(table, bots[mover].choose(table.view(mover), table.choices))
    me = table.players[seat]
    margin = (me.gold - max(rival.gold for rival in table.rivals(me))) / table.rules.winning_gold
    return (1 - _MARGIN_SHARE) * (table.winner == seat) + _MARGIN_SHARE * min(
        max(0, 0.5 + margin), 1
    )
