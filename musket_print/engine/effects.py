"""Resolves effects a task at a time: conditions, choices, the die, and whom they touch."""

from typing import Final

from mypy_extensions import i64

from musket_print.deck.passives import DIE_FACES
from musket_print.engine import codes as c
from musket_print.engine.cards import Part, count_of, different, is_of_that
from musket_print.engine.errors import EndlessChainError
from musket_print.engine.granted import firing_of, grant, granted_to, is_still_granted, use_up
from musket_print.engine.measures import (
    conditions_hold,
    die_conditions_hold,
    has,
    is_chosen,
    measure_of_card,
    multiplied,
    multiplier,
    players_named,
    targets,
    that_conditions_hold,
    times,
)
from musket_print.engine.moves import PASS, Move, ids
from musket_print.engine.outcomes import allowed, rule_of
from musket_print.engine.player import Player
from musket_print.engine.queues import Seats
from musket_print.engine.ship import move_card
from musket_print.engine.state import GameState, Task
from musket_print.engine.that_card import keep_in_sight, that_card
from musket_print.engine.triggers import answers, firing, times_spent
from musket_print.engine.winning import check_win_at_once

LONGEST_CHAIN: Final = 200


def run(state: GameState, task: Task) -> None:
    kind = task.kind
    if kind == c.OUTCOME:
        state.observer.acting(task)
        rule_of(task.step).run(state, task)
    elif kind == c.FIRE:
        if _still_fires(state, task):
            _offer(state, task)
    elif kind == c.CHECK_WIN:
        check_win_at_once(state)
    elif kind == c.OFFER:
        _offer(state, task)
    elif kind == c.UNFOLD:
        _unfold(state, task)
    elif kind == c.AIM:
        _aim(state, task)
    elif kind == c.EITHER:
        _offer_either(state, task)
    elif kind == c.SPREAD:
        _spread(state, task.followed_by(c.UNFOLD))
    elif kind == c.POSTPONE:
        _postpone(state, task)
    else:
        _offer_hold(state, task)
    if task.that != c.NOTHING and state.choice is not None:
        keep_in_sight(state, task)


def answer(state: GameState, task: Task, move: Move) -> None:
    """The player's choice for a task that asked."""
    kind = task.kind
    if kind == c.OUTCOME:
        state.observer.acting(task)
        rule_of(task.step).answer(state, task, move)
    elif kind == c.UNFOLD:
        _apply(state, task, state.seat_of(move.cards[0]))
    elif kind == c.NAME_RIVAL:
        _name_rival(state, task, state.seat_of(move.cards[0]))
    elif kind == c.AIM:
        _aim_at(state, task, state.seat_of(move.cards[0]))
    elif kind == c.EITHER:
        _go_ahead(state, _inner(task, task.part.either[move.number]))
    elif kind == c.OFFER_HOLD:
        if move.kind == c.USE:
            _go_ahead(state, firing(_effect_of(move), task.seat, task.other, task.that))
    elif move.kind == c.USE:
        _go_ahead(state, task)
    else:
        _decline(state, task)


def _still_fires(state: GameState, task: Task) -> bool:
    """Whether the copy is still there, with this effect not used up."""
    effect, player = task.part, state.players[task.owner]
    if task.index >= c.GRANTED:
        return is_still_granted(state, task)
    if effect.trigger & c.OWN_TRIGGERS:
        return True
    if state.marks_on(c.DISABLED, player.seat, effect.card):
        return False
    if effect.card.type == c.SHIP and has(state, player, c.CANNOT_USE_SHIP):
        return False
    if effect.card.type == c.SHIP and player.hold and not has(state, player, c.CAN_IGNORE_HOLD):
        return False
    return task.index >= times_spent(player, effect)


def is_ready(state: GameState, player: Player, part: Part, opponent: i64, that: i64) -> bool:
    if not _applies(state, player, part, opponent, that):
        return False
    return not part.price_steps or _can_pay(player, part)


def _applies(state: GameState, player: Player, part: Part, opponent: i64, that: i64) -> bool:
    if part.that_conditions and not that_conditions_hold(
        state, player.seat, part, that_card(state, that)
    ):
        return False
    return conditions_hold(state, player, part, opponent)


def _can_pay(player: Player, part: Part) -> bool:
    units: i64 = 0
    for step in part.steps[: part.price_steps]:
        if not step.is_goods:
            held: i64 = len(allowed(part, step, player.cards_in(step.key)))
        elif step.key == c.GOLD:
            held = player.gold
        else:
            units += 0 if step.amount == c.ALL else step.amount
            held = _named_units(player) if step.key == c.ANY else player.units_of(step.key)
        if held < (1 if step.amount == c.ALL else step.amount):
            return False
    return units <= _named_units(player)


def _named_units(player: Player) -> i64:
    return sum([player.units_of(resource) for resource in range(len(player.tokens))])


def usable(state: GameState, player: Player) -> list[Move]:
    """The effects that a player may use on their turn, now."""
    moves: list[Move] = []
    if state.deck.triggers & c.ON_YOUR_TURN:
        for task in _uses(state, player):
            move = Move(c.USE, task.part.card.alone, task.part.number)
            if not any(move.equals(each) for each in moves):
                moves.append(move)
    return moves


def _uses(state: GameState, player: Player) -> list[Task]:
    tasks: list[Task] = []
    for card in different(player.in_play()):
        if card.triggers & c.ON_YOUR_TURN and not state.marks_on(c.DISABLED, player.seat, card):
            for effect in card.effects:
                copies = count_of(player.in_play(), card)
                if effect.trigger == c.ON_YOUR_TURN and copies > times_spent(player, effect):
                    tasks.append(firing(effect, player.seat, c.NOBODY, c.NOTHING))
    if state.notes.granted:
        for entry in granted_to(state, player.seat, c.ON_YOUR_TURN):
            tasks.append(firing_of(state, entry, c.NOBODY, c.NOTHING))
    return [task for task in tasks if is_ready(state, player, task.part, task.other, task.that)]


def use(state: GameState, player: Player, move: Move) -> None:
    for task in _uses(state, player):
        if task.part.card is move.cards[0] and task.part.number == move.number:
            _go_ahead(state, task)
            return


def _effect_of(move: Move) -> Part:
    return next(effect for effect in move.cards[0].effects if effect.number == move.number)


def _offer_hold(state: GameState, task: Task) -> None:
    player = state.players[task.seat]
    if not player.hold:
        return
    when, own_deed = task.picked
    options = [
        Move(c.USE, card.alone, effect.number)
        for card in different(player.hold)
        for effect in card.effects
        if effect.in_hold
        and answers(effect, when, bool(own_deed), that_card(state, task.that).type)
        and is_ready(state, player, effect, task.other, task.that)
    ]
    state.ask(task, [*options, PASS])


def _offer(state: GameState, task: Task) -> None:
    part, player = task.part, state.players[task.seat]
    if is_ready(state, player, part, task.other, task.that):
        if part.asks:
            state.ask(task, [Move(c.USE, part.card.alone, part.number), PASS])
        else:
            _go_ahead(state, task)
    elif _has_secret_price(player, part) and _applies(state, player, part, task.other, task.that):
        state.ask(task, [PASS])  # or the rivals would know that no such card is there
    else:
        _decline(state, task)


def _has_secret_price(player: Player, part: Part) -> bool:
    if not part.allowed:
        return False
    price = part.steps[: part.price_steps]
    return any(s.is_narrowed and s.key >= c.HAND and player.cards_in(s.key) for s in price)


def _decline(state: GameState, task: Task) -> None:
    otherwise = task.part.otherwise
    if otherwise is None:
        return
    if task.kind == c.FIRE:
        _announce(state, task)
    state.schedule(_inner(task, otherwise))
    if task.kind == c.FIRE:
        state.schedule(task.followed_by(c.CHECK_WIN))


def _announce(state: GameState, task: Task) -> None:
    card = task.part.card
    state.has_fired = True
    state.observer.fired(task.owner, card)
    if task.part.can_chain:
        state.chain += card.alone
        if len(state.chain) > LONGEST_CHAIN:
            raise EndlessChainError(tuple(sorted(set(ids(state.chain[LONGEST_CHAIN // 2 :])))))


def _go_ahead(state: GameState, task: Task) -> None:
    part, player = task.part, state.players[task.seat]
    if task.kind == c.FIRE:
        _announce(state, task)
        if task.index >= c.GRANTED:
            use_up(state, task)
        elif part.in_hold:
            move_card(state, part.card, player.seat, c.HOLD, c.NOBODY, c.DISCARDS)
        elif part.once != c.ALWAYS and not part.trigger & c.OWN_TRIGGERS:
            player.edit_notes().spent += (part,)
    if part.price_steps:
        for index in range(part.price_steps):
            state.schedule(_outcome_task(task, c.OUTCOME, index, part.steps[index].amount))
        state.schedule(task.followed_by(c.UNFOLD))
    else:
        _unfold(state, task)
    if task.kind == c.FIRE:
        state.schedule(task.followed_by(c.CHECK_WIN))


def _unfold(state: GameState, start: Task) -> None:
    task, part = start.followed_by(c.UNFOLD), start.part
    if not task.die and (part.die_conditions or part.per == c.DIE):
        task.die = 1 + state.random_below(DIE_FACES)
        state.observer.acting(task)
        state.observer.rolled(task.seat, task.die)
    if part.die_conditions and not die_conditions_hold(part, task.die):
        _decline(state, task)
    elif part.target == c.NOBODY:
        _spread(state, task)
    else:
        seats = targets(state, state.players[task.seat], part, task.other)
        if is_chosen(part.target) and len(seats) > 1:
            state.ask(task.followed_by(c.NAME_RIVAL), _rival_options(state, seats))
            return
        for seat in seats:
            _name_rival(state, task, seat)


def _name_rival(state: GameState, task: Task, seat: i64) -> None:
    aimed = task.followed_by(c.SPREAD)
    aimed.other = seat
    state.schedule(aimed)


def _spread(state: GameState, task: Task) -> None:
    part = task.part
    if part.per == c.DIE:
        task.amount = times(part, task.die)
    elif is_of_that(part.per):
        card = that_card(state, task.that)
        task.amount = times(part, measure_of_card(state, task.seat, card, part.per))
    else:
        task.amount = multiplier(state, state.players[task.seat], part, task.other)
    if part.who == c.YOU:
        _apply(state, task, task.seat)
        return
    seats = players_named(state, task.seat, part.who, task.other)
    if is_chosen(part.who) and len(seats) > 1:
        state.ask(task, _rival_options(state, seats))
        return
    for seat in seats:
        _apply(state, task, seat)


def _apply(state: GameState, whole: Task, seat: i64) -> None:
    """Schedules a part's outcomes and inner parts for one player."""
    part, task = whole.part, whole
    if seat != whole.seat:
        task = whole.followed_by(c.UNFOLD)
        task.seat, task.other = seat, whole.seat
    for index in range(part.price_steps, len(part.steps)):
        step = part.steps[index]
        amount = multiplied(step.amount, task.amount)
        if amount:
            kind = c.AIM if rule_of(step).needs_rival(step) else c.OUTCOME
            state.schedule(_outcome_task(task, kind, index, amount))
    if part.either:
        state.schedule(task.followed_by(c.EITHER))
    for following in part.then:
        state.schedule(_inner(task, following))
    if part.later is not None:
        state.schedule(task.followed_by(c.POSTPONE))


def _postpone(state: GameState, task: Task) -> None:
    later = task.part.later
    assert later is not None
    state.observer.acting(task)
    state.observer.card_affected(task.seat, c.POSTPONED, later.card, c.NOBODY)
    ends = c.WITH_ITS_USE if later.once == c.ONCE_A_GAME else c.WITH_THE_ROUND
    grant(state, later, task, c.WITH_ITS_MOMENT if later.is_moment else ends)


def _outcome_task(whole: Task, kind: i64, index: i64, amount: i64) -> Task:
    task = whole.followed_by(kind)
    task.index, task.amount = index, amount
    return task


def _inner(outer: Task, part: Part) -> Task:
    task = Task(c.OFFER, part, outer.owner, outer.seat, outer.other)
    task.die, task.that = outer.die, outer.that
    return task


def _offer_either(state: GameState, task: Task) -> None:
    player, parts = state.players[task.seat], task.part.either
    options = [
        Move(c.OPTION, task.part.card.alone, number)
        for number in range(len(parts))
        if is_ready(state, player, parts[number], task.other, task.that)
    ]
    if len(options) == 1:
        answer(state, task, options[0])
    elif options:
        state.ask(task, options)


def _aim(state: GameState, task: Task) -> None:
    rule, whom = rule_of(task.step), task.part.whom
    if whom == c.NOBODY:
        usual = rule.usual_rival(state, task) if task.other == c.NOBODY else task.other
        if usual != c.NOBODY:
            _aim_at(state, task, usual)
            return
    if whom == c.NOBODY or is_chosen(whom):
        rivals = players_named(state, task.seat, whom, task.other)
        seats = tuple(
            [seat for seat in rivals if rule.can_aim_at(state, task, state.players[seat])]
        )
        if len(seats) > 1:
            state.ask(task, _rival_options(state, seats))
            return
    else:
        seats = players_named(state, task.seat, whom, task.other)
    for seat in seats:
        _aim_at(state, task, seat)


def _aim_at(state: GameState, task: Task, seat: i64) -> None:
    if rule_of(task.step).can_aim_at(state, task, state.players[seat]):
        aimed = task.followed_by(c.OUTCOME)
        aimed.other = seat
        state.schedule(aimed)


def _rival_options(state: GameState, seats: Seats) -> list[Move]:
    """A rival is chosen by their ship."""
    return [Move(c.CHOOSE, state.players[seat].ship.alone, 0) for seat in seats]
