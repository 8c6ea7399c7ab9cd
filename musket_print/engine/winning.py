"""When a game is won, and by whom."""

from operator import attrgetter

from musket_print.engine.events import Won
from musket_print.engine.player import Player
from musket_print.engine.table import Table


class GameOver(Exception):
    """Stops whatever is under way: a win can come in the middle of a turn or of combat."""


def check_win(table: Table) -> None:
    for player in table.players:
        if player.gold >= table.rules.winning_gold:
            table.winner = max(table.in_turn_order, key=attrgetter("gold", "navigation")).seat
            table.notes.append((Won, table.winner))
            raise GameOver


def after_gaining_gold(table: Table, player: Player) -> None:
    """The whole exchange counts as one moment, so nobody wins within it."""
    rules = table.rules
    if player.gold >= rules.winning_gold and rules.win_check == "at_once":
        if table.phase == "exchange":
            return
        check_win(table)
