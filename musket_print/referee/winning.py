"""The moment of the win."""

from mypy_extensions import mypyc_attr

from musket_print.deck.rules import Rule
from musket_print.engine.events import Won
from musket_print.referee.measures import applies, level, modifier
from musket_print.referee.state import RefereeState


@mypyc_attr(native_class=False)
class GameOver(Exception):
    """Leaves whichever phase the game was won in."""


def expect_win(state: RefereeState) -> None:
    """If anyone has enough gold: most gold, then most navigation, then turn order."""
    rich = [
        player
        for player in state.order
        if player.gold > 0
        and player.gold >= modifier(state, player, "adjust.winning_gold")
        and not applies(state, player, "cannot.win")
    ]
    if rich:
        claims = [(player.gold, level(state, player, "navigation")) for player in rich]
        state.expect(Won(rich[claims.index(max(claims))].seat), Rule.WIN)
        raise GameOver


def expect_win_at_once(state: RefereeState) -> None:
    if state.wins_at_once and not (state.in_exchange and state.rules.exchange_wins == "together"):
        expect_win(state)


def expect_win_by_lower_goal(state: RefereeState) -> None:
    """A goal that depends on the table can fall after any step, with no gold gained."""
    if state.facts.goal_varies:
        expect_win_at_once(state)
