"""The exchange: passives, tokens, selling resources, catches and tribute."""

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine.cards import CompiledCard
from musket_print.engine.measures import has, level, setting
from musket_print.engine.moves import NO_RESOURCES, PASS, Move, resources_move
from musket_print.engine.picking import FEW_THINGS, MOST_WAYS, picks, ways_by_size
from musket_print.engine.player import Player
from musket_print.engine.queues import after_first, queue_of
from musket_print.engine.ship import convert, discard_from_play, leaves_at_exchange
from musket_print.engine.state import GameState
from musket_print.engine.triggers import (
    begin_period,
    trigger,
    trigger_for_card,
    trigger_for_everyone,
    trigger_own,
)
from musket_print.engine.winning import check_win_at_once


def begin(state: GameState) -> None:
    state.stage = c.CONVERTING
    state.observer.exchange_began()
    begin_period(state, c.ONCE_A_TURN)
    for seat in state.turn_order():
        player = state.players[seat]
        trigger_own(state, player, player.ship, c.ON_ROUND_END)
    trigger_for_everyone(state, c.ON_ROUND_END)


def convert_resources(state: GameState) -> None:
    state.stage, state.waiting = c.SELLING_RESOURCES, queue_of(state.turn_order())
    for seat in state.turn_order():
        player = state.players[seat]
        for card in player.resources:
            if leaves_at_exchange(state, player, player.resources, card):
                convert(state, player, card)


def sale_size(state: GameState, player: Player) -> i64:
    return setting(state, player, c.RESOURCES_PER_GOLD, 1)


def find_seller(state: GameState) -> bool:
    """Skips those with too few tokens. Once nobody is left, the catches are next."""
    while state.waiting:
        if state.mover.token_count() >= sale_size(state, state.mover):
            return True
        state.waiting = after_first(state.waiting)
    state.stage = c.CASHING
    return False


def is_sold_in_steps(state: GameState, player: Player) -> bool:
    if player.token_count() <= FEW_THINGS:
        return False
    return ways_by_size(player.tokens, sale_size(state, player))[-1] > MOST_WAYS


def sale_moves(state: GameState) -> list[Move]:
    player = state.mover
    if is_sold_in_steps(state, player):
        return [resources_move(c.SELL_RESOURCES, NO_RESOURCES), PASS]
    sales = picks(player.tokens, sale_size(state, player))
    return [*[resources_move(c.SELL_RESOURCES, tokens) for tokens in sales], PASS]


def make_move(state: GameState, move: Move) -> None:
    player = state.mover
    if move.kind == c.PASS:
        state.waiting = after_first(state.waiting)
        return
    tokens = player.tokens.copy()
    for resource in move.resources:
        tokens[resource] = tokens[resource] - 1
    player.tokens = tokens
    player.gold += 1
    state.observer.resources_sold(player, move.resources, 1)
    if not check_win_at_once(state):
        trigger(state, player, c.ON_RESOURCE_SALE, c.NOBODY)


def cash_next_catch(state: GameState) -> None:
    for seat in state.turn_order():
        if state.players[seat].catches and cash_catch(state, state.players[seat]):
            return
    state.stage, state.tributes_paid = c.PAYING_TRIBUTE, 0


def cash_catch(state: GameState, player: Player) -> bool:
    """The earliest that does not stay aboard. Whether there was one."""
    for card in player.catches:
        if leaves_at_exchange(state, player, player.catches, card):
            cash(state, player, card)
            check_win_at_once(state)
            return True
    return False


def cash(state: GameState, player: Player, card: CompiledCard) -> None:
    discard_from_play(state, player, card)
    player.gold += card.prize
    state.observer.cashed(player, card)
    state.add_to_record(player, c.CATCHES_CASHED, 1)
    trigger_own(state, player, card, c.ON_CASHED)
    trigger_for_card(state, player, c.ON_CATCH_CASHED, card, c.DISCARDS, False)


def pay_next_tribute(state: GameState) -> None:
    attribute = state.tributes_paid
    state.tributes_paid += 1
    leaders = [seat for seat in state.turn_order() if _takes_tribute(state, seat, attribute)]
    for seat in leaders:
        player = state.players[seat]
        gold = setting(state, player, c.TRIBUTE_GOLD, 0)
        state.observer.tribute_paid(state, player, attribute, gold)
        player.gold += gold
        state.add_to_record(player, c.TRIBUTES_TAKEN, 1)
        if check_win_at_once(state):
            return
        trigger(state, player, c.ON_TRIBUTE, c.NOBODY)


def _takes_tribute(state: GameState, seat: i64, attribute: i64) -> bool:
    """The sole leader does. A tie pays nobody."""
    player = state.players[seat]
    mine, best = level(state, player, attribute), best_rival_level(state, player, attribute)
    wins_tie = mine == best and mine > 0 and has(state, player, c.CAN_WIN_TRIBUTE_TIES)
    return (mine > best or wins_tie) and not has(state, player, c.CANNOT_TAKE_TRIBUTE)


def best_rival_level(state: GameState, player: Player, attribute: i64) -> i64:
    best: i64 = 0
    for rival in state.players:
        if rival is not player:
            best = max(best, level(state, rival, attribute))
    return best
