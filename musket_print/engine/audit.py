"""Checks of the engine's own state, made after every move of a refereed game."""

from musket_print.engine import codes as c
from musket_print.engine.errors import AuditError
from musket_print.engine.flow import apply, legal_moves
from musket_print.engine.moves import Move
from musket_print.engine.state import GameState


def replay(state: GameState, moves: list[Move]) -> None:
    """Makes a game's moves again, with these checks before each."""
    for move in moves:
        audit(state, move)
        apply(state, move)


def audit(state: GameState, next_move: Move | None) -> None:
    """`next_move` is None once the game is over."""
    places = [state.pile, state.discards, state.sales, state.lot.alone if state.lot else ()]
    for player in state.players:
        places += [player.hand, player.hold, player.aboard, player.resources, player.catches]
        if player.gold < 0 or any(count < 0 for count in player.tokens):
            raise AuditError(f"seat {player.seat} has less than nothing of something")
    copies = [0] * len(state.deck.cards)
    for card in state.deck.loot[state.count]:
        copies[card.index] += 1
    for cards in places:
        for card in cards:
            copies[card.index] -= 1
    if any(copies):
        raise AuditError("a card is missing, or is in two places")
    if next_move is None:
        if state.stage != c.OVER:
            raise AuditError("the game stopped before its end")
    elif not any(next_move.equals(move) for move in legal_moves(state)):
        raise AuditError(f"seat {state.to_move} made a move that is not legal")
