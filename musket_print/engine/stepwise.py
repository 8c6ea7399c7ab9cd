"""A sale or a payment with thousands of ways is chosen a piece at a time.

The player first makes the move with nothing in it, and then chooses each card or token.
"""

from musket_print.engine import codes as c
from musket_print.engine import exchange, hand
from musket_print.engine.cards import Cards, Price, different, in_order, without_each
from musket_print.engine.moves import NO_CARDS, NO_RESOURCES, PASS, Move, play_move, resources_move
from musket_print.engine.paying import cards_to_add, resource_price, units_lacking
from musket_print.engine.picking import FEW_THINGS
from musket_print.engine.playing import is_paid_in_steps
from musket_print.engine.state import GameState, Task


def is_made_in_steps(state: GameState, move: Move) -> bool:
    if move.kind == c.PLAY:
        has_many = len(state.mover.resources) > FEW_THINGS
        return has_many and is_paid_in_steps(state.mover, _price(state, move))
    if move.kind == c.SELL:
        return hand.is_sold_in_steps(state, state.mover)
    return move.kind == c.SELL_RESOURCES and exchange.is_sold_in_steps(state, state.mover)


def steps_of(state: GameState, move: Move) -> list[Move]:
    """The legal moves that come to this whole one."""
    if move.kind == c.SELL_RESOURCES:
        tokens = [resources_move(c.CHOOSE, (each,)) for each in move.resources]
        return [resources_move(c.SELL_RESOURCES, NO_RESOURCES), *tokens]
    if move.kind == c.SELL:
        return [Move(c.SELL, NO_CARDS, 0), *_choices(move.cards)]
    return [play_move(move.cards, NO_CARDS, move.trade_in), *_choices(move.pay_with), PASS]


def _choices(cards: Cards) -> list[Move]:
    return [Move(c.CHOOSE, card.alone, 0) for card in cards]


def _price(state: GameState, move: Move) -> Price:
    return resource_price(state, state.mover, move.cards[0], move.trade_in)


def begin(state: GameState, move: Move) -> None:
    """The task's `index` is the kind of move, `other` the card and `amount` its trade-in."""
    seat = state.mover.seat
    card = move.cards[0].index if move.cards else c.NOTHING
    task = Task(c.BUILD_MOVE, state.deck.pay_any, seat, seat, card)
    task.index, task.amount = move.kind, int(move.trade_in)
    _ask(state, task)


def add_piece(state: GameState, task: Task, piece: Move) -> Move | None:
    """The whole move, once it is complete."""
    if piece.kind == c.PASS:
        return _so_far(state, task)
    task = task.followed_by(c.BUILD_MOVE)
    task.picked += piece.resources or (piece.cards[0].index,)
    player, size = state.mover, len(task.picked)
    if task.index == c.SELL and size == hand.sale_size(state, player):
        return _so_far(state, task)
    if task.index == c.SELL_RESOURCES and size == exchange.sale_size(state, player):
        return _so_far(state, task)
    _ask(state, task)
    return None


def _so_far(state: GameState, task: Task) -> Move:
    if task.index == c.SELL_RESOURCES:
        return resources_move(c.SELL_RESOURCES, tuple(sorted(task.picked)))
    cards = in_order(tuple([state.deck.cards[each] for each in task.picked]))
    if task.index == c.SELL:
        return Move(c.SELL, cards, 0)
    return play_move(state.deck.cards[task.other].alone, cards, bool(task.amount))


def _ask(state: GameState, task: Task) -> None:
    player, move = state.mover, _so_far(state, task)
    if move.kind == c.SELL_RESOURCES:
        held = player.tokens
        left = [each for each in range(len(held)) if held[each] > task.picked.count(each)]
        options = [resources_move(c.CHOOSE, (each,)) for each in left]
    elif move.kind == c.SELL:
        options = _choices(tuple(different(without_each(player.hand, move.cards))))
    else:
        price = _price(state, move)
        options = _choices(tuple(different(cards_to_add(player, move.pay_with, price))))
        if not units_lacking(player, move.pay_with, price):
            options.append(PASS)
    state.ask(task, options)
