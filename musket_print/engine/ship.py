"""The room on a ship, and cards and tokens as they come aboard and leave."""

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine.cards import Cards, CompiledCard, count_of, in_order, without
from musket_print.engine.measures import stat
from musket_print.engine.player import Player
from musket_print.engine.queues import seats_in
from musket_print.engine.state import GameState, Standing, Task
from musket_print.engine.that_card import lose_track


def has_room_in_hold(state: GameState, player: Player) -> bool:
    return len(player.hold) < stat(state, player, c.HOLD_SIZE)


def has_room_for(state: GameState, player: Player, card: CompiledCard) -> bool:
    if card.has_counters and count_of(player.in_play(), card):
        return False  # copies are alike, so two could not keep their counters apart
    if not card.takes_slot:
        return True
    if card.type == c.CATCH:
        return len(_in_slots(state, player.catches)) < stat(state, player, c.CATCH_SLOTS)
    if card.type != c.RESOURCE:
        return True
    slots = stat(state, player, c.RESOURCE_SLOTS)
    if state.deck.slots_hold_units:
        return _units_in_slots(state, player) + card.total_units <= slots
    return len(_in_slots(state, player.resources)) < slots


def _in_slots(state: GameState, cards: Cards) -> Cards:
    if not state.deck.has_slotless_cards:
        return cards
    return tuple([card for card in cards if card.takes_slot])


def _units_in_slots(state: GameState, player: Player) -> i64:
    count = player.token_count()
    for card in _in_slots(state, player.resources):
        count += card.total_units
    return count


def tokens_that_fit(state: GameState, player: Player, amount: i64) -> i64:
    if not state.deck.slots_hold_units:
        return amount
    free = stat(state, player, c.RESOURCE_SLOTS) - _units_in_slots(state, player)
    return max(0, min(amount, free))


def bring_aboard(state: GameState, player: Player, card: CompiledCard) -> None:
    if card.type == c.RESOURCE:
        player.resources = player.resources + card.alone
    elif card.type == c.CATCH:
        player.catches = player.catches + card.alone
    elif card.type != c.SHIP:
        player.aboard = player.aboard + card.alone
        player.crew += 1 if card.type == c.CREW else 0
    if card.has_counters:
        player.set_counters(card.index, 0)
    if not state.marks_on(c.DISABLED, player.seat, card):
        _switch_on(state, player, card)


def _switch_on(state: GameState, player: Player, card: CompiledCard) -> None:
    for modifier in card.modifiers:
        player.modify(modifier.key, modifier.amount)
    for part in card.conditional:
        state.conditional += (Standing(player.seat, part),)


def _switch_off(state: GameState, player: Player, card: CompiledCard) -> None:
    for modifier in card.modifiers:
        player.modify(modifier.key, -modifier.amount)
    for part in card.conditional:
        standing = list(state.conditional)
        standing.remove(next(s for s in standing if s.part is part and s.seat == player.seat))
        state.conditional = tuple(standing)


def disable(state: GameState, player: Player, card: CompiledCard) -> None:
    for _ in range(count_of(player.aboard, card)):
        _switch_off(state, player, card)
    state.add_mark(c.DISABLED, player.seat, card)


def clear_marks(state: GameState) -> None:
    for player in state.players:
        for card in player.aboard:
            if state.marks_on(c.DISABLED, player.seat, card):
                _switch_on(state, player, card)
    state.edit_notes().marks = ()


def leaves_at_exchange(state: GameState, player: Player, row: Cards, card: CompiledCard) -> bool:
    kept = state.marks_on(c.KEPT, player.seat, card)
    return not card.stays and (not kept or count_of(row, card) > kept)


def take_off(state: GameState, player: Player, card: CompiledCard) -> None:
    """The earliest copy leaves, and all that it gave goes with it."""
    if card.type == c.RESOURCE:
        player.resources = without(player.resources, card)
    elif card.type == c.CATCH:
        player.catches = without(player.catches, card)
    else:
        player.aboard = without(player.aboard, card)
        player.crew -= 1 if card.type == c.CREW else 0
    if not state.marks_on(c.DISABLED, player.seat, card):
        _switch_off(state, player, card)
    if card.effects and player.notes.spent:
        _forget_uses(player, card)
    if card.lends_modifiers and not count_of(player.in_play(), card):
        player.end_boosts(c.WHILE_IN_PLAY + card.index)
    if card.effects and state.agenda is not None:
        state.set_tasks([_one_copy_fewer(task, player, card) for task in state.tasks()])


def _forget_uses(player: Player, card: CompiledCard) -> None:
    """Those of one copy."""
    spent = list(player.notes.spent)
    for effect in card.effects:
        for _ in range(min(effect.times, spent.count(effect))):
            spent.remove(effect)
    player.edit_notes().spent = tuple(spent)


def _one_copy_fewer(task: Task, player: Player, card: CompiledCard) -> Task:
    """An effect that waits to fire counts the copies before its own. Below 0, its own has left."""
    if task.kind != c.FIRE or task.part.card is not card or task.owner != player.seat:
        return task
    if task.index >= c.GRANTED:
        return task
    later = task.followed_by(c.FIRE)
    later.index -= 1
    return later


def discard_from_play(state: GameState, player: Player, card: CompiledCard) -> None:
    take_off(state, player, card)
    state.discards += card.alone


def convert(state: GameState, player: Player, card: CompiledCard) -> None:
    """A resource card becomes tokens."""
    discard_from_play(state, player, card)
    player.add_units(card.units, 1)
    state.observer.converted(player, card)
    name_wild_units(state, player, card.wild_units)


def name_wild_units(state: GameState, player: Player, count: i64) -> None:
    if count:
        task = Task(c.OUTCOME, state.deck.gain_any, player.seat, player.seat, c.NOBODY)
        task.amount = count
        state.schedule(task)


def has_turn_to_take(state: GameState, player: Player) -> bool:
    return state.stage <= c.TURN and player.seat in seats_in(state.waiting)


def place_for_received(state: GameState, player: Player, into_hold: bool) -> i64:
    """Where a card that an effect gives goes: NOTHING, if there is no room."""
    if not into_hold and has_turn_to_take(state, player):
        return c.HAND
    return c.HOLD if has_room_in_hold(state, player) else c.NOTHING


def move_card(
    state: GameState, card: CompiledCard, seat: i64, place: i64, to_seat: i64, to: i64
) -> None:
    """By an effect. A pile belongs to NOBODY."""
    remove_card(state, card, seat, place)
    if to < c.HAND:
        bring_aboard(state, state.players[to_seat], card)
    elif to == c.PILE or to == c.SALES:  # as the next to be drawn, or auctioned
        state.set_hidden(to_seat, to, card.alone + state.cards_in(to_seat, to))
    else:
        cards = state.cards_in(to_seat, to) + card.alone
        state.set_hidden(to_seat, to, in_order(cards) if to == c.HAND else cards)
    state.observer.moved(card, seat, place, to_seat, to)


def remove_card(state: GameState, card: CompiledCard, seat: i64, place: i64) -> None:
    """Of the copies in a pile, the one nearest its top."""
    if place < c.HAND:
        take_off(state, state.players[seat], card)
    elif place == c.HAND:
        player = state.players[seat]
        player.hand = without(player.hand, card)
    elif place == c.DISCARDS or place == c.SALES:
        state.set_hidden(seat, place, without(state.cards_in(seat, place)[::-1], card)[::-1])
    else:
        state.set_hidden(seat, place, without(state.cards_in(seat, place), card))


def refill_pile(state: GameState) -> None:
    """The discards are shuffled, and go under what is left of the deck."""
    if state.discards:
        refill = state.shuffled(state.discards)
        state.pile, state.discards = state.pile + refill, ()
        lose_track(state, c.DISCARDS)
        state.observer.reshuffled(refill)


def draw(state: GameState, player: Player, amount: i64, into_hold: bool) -> None:
    for _ in range(amount):
        place = place_for_received(state, player, into_hold)
        if place == c.NOTHING:
            return
        if not state.pile:
            refill_pile(state)
        if not state.pile:
            return
        state.surprises += 1
        move_card(state, state.pile[0], c.NOBODY, c.PILE, player.seat, place)
