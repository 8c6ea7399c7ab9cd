"""A plan for a turn, and the moves that carry it out."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from musket_print.engine import codes as c
from musket_print.engine.cards import Cards, CompiledCard, count_of, without
from musket_print.engine.effects import usable
from musket_print.engine.hand import sale_size
from musket_print.engine.moves import NO_CARDS, PASS, Move, play_move
from musket_print.engine.paying import fullest_payment, resource_price
from musket_print.engine.player import Player
from musket_print.engine.playing import PLAYABLE, obstacle
from musket_print.engine.ship import has_room_in_hold
from musket_print.engine.state import GameState

Moves = tuple[Move, ...]
NO_MOVES: Final[Moves] = ()


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Plan:
    """These plays and uses in order, these cards stowed, and the rest sold."""

    def __init__(self, score: float, plays: Moves, stows: Cards) -> None:
        self.score = score
        self.plays = plays
        self.stows = stows
        self.is_open = False  # it stops at its last play, and the turn is planned afresh


def next_move(state: GameState, plays: Moves, stows: Cards) -> Move:
    """The first play if it can be made, or else a step towards the end of the turn."""
    player = state.mover
    spare = player.hand
    if plays:
        first = plays[0]
        if first.kind == c.USE:
            if any(first.equals(move) for move in usable(state, player)):
                return first
        elif not count_of(spare, first.cards[0]):
            return next_move(state, plays[1:], stows)
        elif obstacle(state, player, first.cards[0], first.trade_in) == PLAYABLE:
            return way_to_play(state, player, first.cards[0], first.trade_in)
        for play in plays:
            spare = _less(spare, play.cards[0]) if play.kind == c.PLAY else spare
    size = sale_size(state, player)
    if len(spare) >= size:
        for card in stows:
            spare = _less(spare, card)
        if len(spare) >= size:
            return Move(c.SELL, spare[:size], 0)
    if plays:
        return next_move(state, plays[1:], stows)
    for card in stows:
        if count_of(player.hand, card) and has_room_in_hold(state, player):
            return Move(c.STOW, card.alone, 0)
    return Move(c.DISCARD, player.hand[0].alone, 0) if player.hand else PASS


def _less(cards: Cards, card: CompiledCard) -> Cards:
    """An effect may have taken a card that the plan counted on."""
    return without(cards, card) if count_of(cards, card) else cards


def way_to_play(state: GameState, player: Player, card: CompiledCard, trade_in: bool) -> Move:
    if not player.resources or not (trade_in or card.price.total_units):
        return play_move(card.alone, NO_CARDS, trade_in)
    price = resource_price(state, player, card, trade_in)
    return play_move(card.alone, fullest_payment(player, price), trade_in)


def after(plays: Moves, move: Move) -> Moves:
    """The plays that are left once this move is made."""
    if move.kind != c.PLAY and move.kind != c.USE:
        return plays
    for place in range(len(plays)):
        if plays[place].kind == move.kind and plays[place].cards[0] is move.cards[0]:
            return plays[place + 1 :]
    return plays
