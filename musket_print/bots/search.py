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

DEFAULT_BUDGET = 200
_MOST_PLANS = 6
_WORST_PLAN = 3.0  # gold behind the standard bot's best
_GAMES_A_HEAT = 8
_ROUNDS_AHEAD = 4
# An option needs this many more wins than the standard bot's choice, so that luck does not decide.
_BENEFIT_OF_THE_DOUBT = 1.5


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
                standard.follow(view, self._best(view, close, _start_turn))
            return standard.choose(view, actions)
        usual = standard.choose(view, actions)
        # Doubting a purchase is worth the games. Doubting each of many passes is not.
        if usual.kind in ("bid", "sell_resources"):
            return self._best(view, [usual, PASS], _start_action)
        return usual

    def _best(self, view: View, options: list[Option], start: Start[Option]) -> Option:
        """Races the options on the same imagined deals, dropping those that fall behind."""
        wins = dict.fromkeys(range(len(options)), 0.0) | {0: _BENEFIT_OF_THE_DOUBT}
        spent = heats = 0
        while len(wins) > 1 and spent + len(wins) * _GAMES_A_HEAT <= self._budget:
            for _ in range(_GAMES_A_HEAT):
                table = imagined(view, self._random)
                for place in wins:
                    wins[place] += _wins(table.clone(), view.seat, options[place], start)
            spent, heats = spent + len(wins) * _GAMES_A_HEAT, heats + 1
            least = max(wins.values()) - 2.5 * heats**0.5
            wins = {place: won for place, won in wins.items() if won > least}
        return options[max(wins, key=wins.__getitem__)]


def _start_turn(table: Table, bot: StandardBot, plan: Plan) -> None:
    bot.follow(table.view(table.waiting[0]), plan)


def _start_action(table: Table, bot: StandardBot, action: Action) -> None:
    flow.apply(table, action)


def _wins(table: Table, seat: int, option: Option, start: Start[Option]) -> bool:
    bots = [StandardBot() for _ in table.players]
    last_round = table.round + _ROUNDS_AHEAD
    start(table, bots[seat], option)
    while table.waiting and table.round <= last_round:
        mover = table.waiting[0]
        flow.apply(table, bots[mover].choose(table.view(mover), table.choices))
    return table.winner == seat
