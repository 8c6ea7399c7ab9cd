"""Checks of the engine's own state, made as a refereed game is played again."""

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine.cards import Cards
from musket_print.engine.errors import AuditError
from musket_print.engine.flow import apply, is_legal
from musket_print.engine.moves import Move
from musket_print.engine.state import GameState


def replay(state: GameState, moves: list[Move]) -> None:
    """Each move must be legal. A lost card stays lost, so cards are counted only at each deal."""
    pile = None
    for move in moves:
        if state.pile is not pile:
            pile = state.pile
            _check_cards(state)
        _check_move(state, move)
        apply(state, move)


def audit(state: GameState, next_move: Move | None) -> None:
    """`next_move` is None once the game is over."""
    _check_cards(state)
    _check_move(state, next_move)


def _checksum(cards: Cards) -> i64:
    """It does not depend on their order, and changes if a card is lost, added or replaced."""
    total: i64 = 0
    for card in cards:
        total += card.hash
    return total


def _check_cards(state: GameState) -> None:
    found = _checksum(state.pile) + _checksum(state.discards) + _checksum(state.sales)
    found += _checksum(state.lot.alone) if state.lot else 0
    for player in state.players:
        found += _checksum(player.hand) + _checksum(player.hold) + _checksum(player.aboard)
        found += _checksum(player.resources) + _checksum(player.catches)
        found += _checksum(state.notes.aside[player.seat])
    if found != _checksum(state.deck.loot[state.count]):
        raise AuditError("a card is missing, or is in two places")


def _check_move(state: GameState, next_move: Move | None) -> None:
    for player in state.players:
        if player.gold < 0 or any(count < 0 for count in player.tokens):
            raise AuditError(f"seat {player.seat} has less than nothing of something")
    if next_move is None:
        if state.stage != c.OVER:
            raise AuditError("the game stopped before its end")
    elif not is_legal(state, next_move):
        raise AuditError(f"seat {state.to_move} made a move that is not legal")
