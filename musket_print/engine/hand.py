"""A hand: the deal, then a whole turn for each player."""

from typing import Final

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine.cards import Cards, count_of, different, in_order, without, without_each
from musket_print.engine.effects import usable, use
from musket_print.engine.measures import setting
from musket_print.engine.moves import NO_CARDS, PASS, Move
from musket_print.engine.picking import MOST_SALES, card_picks, copies, ways_by_size
from musket_print.engine.player import Player
from musket_print.engine.playing import play, stow, ways_to_play
from musket_print.engine.queues import after_first, queue_of
from musket_print.engine.ship import draw, has_room_in_hold, refill_pile
from musket_print.engine.state import GameState
from musket_print.engine.triggers import (
    begin_period,
    trigger,
    trigger_for_card,
    trigger_for_everyone,
    trigger_own,
)
from musket_print.engine.winning import check_win_at_once

_KINDS_OF_MOVE: Final = [c.PLAY, c.SELL, c.STOW, c.DISCARD, c.USE, c.PASS]  # as they are listed
_FEW_CARDS: Final = 14  # these cannot be sold in more than MOST_SALES ways


def deal(state: GameState) -> None:
    state.stage, state.waiting = c.NEXT_TURN, queue_of(state.turn_order())
    state.hand_number += 1
    usual = state.deck.hand_size
    if len(state.pile) < usual * state.count:
        refill_pile(state)
    size = min(usual, len(state.pile) // state.count)
    state.observer.hand_began(state, size)
    dealt: i64 = 0
    for seat in state.turn_order():
        player = state.players[seat]
        fewer = max(0, usual - setting(state, player, c.HAND_SIZE, 0))
        player.hand = state.pile[dealt : dealt + max(0, size - fewer)]
        dealt += len(player.hand)
        state.observer.dealt(player, player.hand)
    state.pile = state.pile[dealt:]
    for seat in state.turn_order():
        player = state.players[seat]
        draw(state, player, setting(state, player, c.HAND_SIZE, 0) - usual, False)
    trigger_for_everyone(state, c.ON_HAND_START)


def begin_turn(state: GameState) -> None:
    player = state.mover
    state.stage = c.TURN
    player.hand, player.hold = in_order(player.hand + player.hold), NO_CARDS
    state.observer.turn_began(player)
    begin_period(state, c.ONCE_A_TURN)
    trigger(state, player, c.ON_TURN_START, c.NOBODY)


def has_moves(state: GameState) -> bool:
    """A turn lasts until the hand is empty, and no effect is left to use."""
    return bool(state.mover.hand) or bool(usable(state, state.mover))


def end_turn(state: GameState) -> None:
    player = state.mover
    state.stage, state.waiting = c.NEXT_TURN, after_first(state.waiting)
    if state.deck.has_brief_modifiers:
        player.end_boosts(c.FOR_TURN)
    trigger(state, player, c.ON_TURN_END, c.NOBODY)


def turn_moves(state: GameState) -> list[Move]:
    return [move for kind in _KINDS_OF_MOVE for move in _turn_moves_of_kind(state, kind)]


def turn_moves_like(state: GameState, move: Move) -> list[Move]:
    """Those of its kind; for a play, those of its card."""
    if move.kind == c.PLAY and move.cards and count_of(state.mover.hand, move.cards[0]):
        return ways_to_play(state, state.mover, move.cards[0])
    return _turn_moves_of_kind(state, move.kind)


def _turn_moves_of_kind(state: GameState, kind: i64) -> list[Move]:
    player = state.mover
    if kind == c.PLAY:
        return [way for card in different(player.hand) for way in ways_to_play(state, player, card)]
    if kind == c.SELL:
        if is_sold_in_steps(state, player):
            return [Move(c.SELL, NO_CARDS, 0)]
        return [Move(c.SELL, sold, 0) for sold in card_picks(player.hand, sale_size(state, player))]
    if kind == c.DISCARD or (kind == c.STOW and has_room_in_hold(state, player)):
        return [Move(kind, card.alone, 0) for card in different(player.hand)]
    if kind == c.USE:
        return usable(state, player)
    return [PASS] if kind == c.PASS and not player.hand else []


def sale_size(state: GameState, player: Player) -> i64:
    return setting(state, player, c.CARDS_PER_GOLD, 1)


def is_sold_in_steps(state: GameState, player: Player) -> bool:
    if len(player.hand) <= _FEW_CARDS:
        return False
    return ways_by_size(copies(player.hand), sale_size(state, player))[-1] > MOST_SALES


def make_move(state: GameState, move: Move) -> None:
    player, kind = state.mover, move.kind
    if kind == c.PASS:
        end_turn(state)
        return
    if kind == c.USE:
        use(state, player, move)
        return
    if kind == c.SELL:
        _sell(state, player, move.cards)
        return
    card = move.cards[0]
    if kind == c.PLAY:
        play(state, player, move)
        return
    player.hand = without(player.hand, card)
    if kind == c.STOW:
        stow(state, player, card)
    else:
        state.discards += move.cards
        state.observer.discarded(player, card)
        state.add_to_record(player, c.CARDS_DISCARDED, 1)
        trigger_own(state, player, card, c.ON_DISCARDED)
        trigger_for_card(state, player, c.ON_CARD_DISCARDED, card, c.DISCARDS, False)


def _sell(state: GameState, player: Player, cards: Cards) -> None:
    player.hand = without_each(player.hand, cards)
    state.sales += cards
    player.gold += 1
    state.observer.sold(player, cards, 1)
    state.add_to_record(player, c.SALES_MADE, 1)
    if state.deck.notes_sales:
        for card in cards:
            state.add_mark(c.SOLD, player.seat, card)
    if check_win_at_once(state):
        return
    for card in cards:
        trigger_own(state, player, card, c.ON_SOLD)
    if state.deck.triggers & c.ON_CARD_SOLD:
        for card in cards:
            trigger_for_card(state, player, c.ON_CARD_SOLD, card, c.SALES, False)
    trigger(state, player, c.ON_SALE, c.NOBODY)
