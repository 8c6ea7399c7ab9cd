"""When a game is won, and by whom."""

from musket_print.engine import codes as c
from musket_print.engine.measures import has, level, setting
from musket_print.engine.moves import NO_CARDS
from musket_print.engine.player import Player
from musket_print.engine.queues import EMPTY
from musket_print.engine.state import GameState


def check_win(state: GameState) -> bool:
    """Ends the game if someone has enough gold: most gold, then navigation, then turn order."""
    deck = state.deck
    if not deck.goal_varies and all(each.gold < deck.winning_gold for each in state.players):
        return False
    winner: Player | None = None
    for seat in state.turn_order():
        player = state.players[seat]
        qualifies = player.gold >= setting(state, player, c.WINNING_GOLD, 1)
        qualifies = qualifies and not has(state, player, c.CANNOT_WIN)
        if qualifies and (winner is None or _beats(state, player, winner)):
            winner = player
    if winner is None:
        return False
    state.winner = winner.seat
    state.observer.won(winner.seat)
    end_game(state)
    return True


def _beats(state: GameState, player: Player, other: Player) -> bool:
    if player.gold != other.gold:
        return player.gold > other.gold
    return level(state, player, c.NAVIGATION) > level(state, other, c.NAVIGATION)


def check_win_at_once(state: GameState) -> bool:
    """After anything that could have made a winner. The exchange may count as one moment."""
    in_exchange = c.CONVERTING <= state.stage <= c.PAYING_TRIBUTE
    deck = state.deck
    return (deck.wins_within_exchange if in_exchange else deck.wins_at_once) and check_win(state)


def end_game(state: GameState) -> None:
    """Stops whatever is under way: a win can come in the middle of a turn or of combat."""
    state.stage, state.waiting, state.agenda, state.chain = c.OVER, EMPTY, None, NO_CARDS
    state.observer.tally(state)
