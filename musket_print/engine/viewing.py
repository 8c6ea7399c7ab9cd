"""From a state to what one player can see of it, and back to a state with the rest unknown."""

from typing import Final

from mypy_extensions import i64

from musket_print.deck.model import Deck
from musket_print.engine import codes as c
from musket_print.engine.cards import (
    OUTCOME_NAMES,
    Amount,
    Cards,
    CompiledDeck,
    Counts,
    compile_deck,
)
from musket_print.engine.flow import empty_table
from musket_print.engine.measures import level
from musket_print.engine.moves import KINDS, as_action, as_move, ids, named
from musket_print.engine.player import Player
from musket_print.engine.queues import queue_of, seats_in
from musket_print.engine.ship import bring_aboard, disable
from musket_print.engine.state import GameState, Task
from musket_print.engine.that_card import that_card
from musket_print.engine.view import EngineDetails, Phase, PlayerView, Question, Seen, View

_ASKS_ABOUT: Final = {
    c.FIRE: "use",
    c.OFFER: "use",
    c.UNFOLD: "rival",
    c.AIM: "rival",
    c.NAME_RIVAL: "rival",
    c.EITHER: "either",
}


def phase_of(stage: i64) -> Phase:
    if stage <= c.TURN:
        return "hand"
    if stage <= c.PAYING_TRIBUTE:
        return "exchange"
    if stage <= c.CLOSING_AUCTION:
        return "purchase" if stage == c.PURCHASE else "auction"
    return "over" if stage == c.OVER else "combat"


def seat_or_none(seat: i64) -> int | None:
    return None if seat == c.NOBODY else seat


def token_names(deck: CompiledDeck, counts: Counts) -> tuple[str, ...]:
    names: tuple[str, ...] = ()
    for resource, count in enumerate(counts):
        if count > 0:
            names += (deck.resources[resource],) * count
    return names


def player_views(state: GameState) -> tuple[PlayerView, ...]:
    return tuple([_player_view(state, player) for player in state.players])


def _player_view(state: GameState, player: Player) -> PlayerView:
    return PlayerView(
        player.ship.id,
        player.gold,
        level(state, player, c.ATTACK),
        level(state, player, c.NAVIGATION),
        level(state, player, c.FISHING),
        ids(player.aboard),
        ids(player.resources),
        ids(player.catches),
        token_names(state.deck, player.tokens),
        len(player.hand),
        len(player.hold),
    )


def view_of(state: GameState, seat: i64, deck: Deck) -> View:
    """`deck` is the one that the game was started with, words and all."""
    player = state.players[seat]
    seen = [
        Seen(seat_or_none(each.owner), c.PLACE_NAMES[each.place], ids(each.cards))
        for each in state.sightings
        if each.seat == seat
    ]
    return View(
        deck,
        seat,
        ids(player.hand),
        ids(player.hold),
        player_views(state),
        phase_of(state.stage),
        state.round,
        state.hand_number,
        state.lead,
        seat_or_none(state.to_move),
        len(state.pile),
        len(state.discards),
        len(state.sales),
        None if state.lot is None else state.lot.id,
        state.bid,
        seat_or_none(state.bidder),
        seats_in(state.waiting),
        tuple(seen),
        _question(state, seat),
        _progress(state, seat),
    )


def _question(state: GameState, seat: i64) -> Question | None:
    task, deck = state.choice, state.deck
    if task is None:
        return None
    if task.kind == c.BUILD_MOVE:
        is_shown = task.seat == seat and task.other != c.NOTHING
        return Question(KINDS[task.index], deck.cards[task.other].id if is_shown else None)
    rival = seat_or_none(task.other)
    if task.kind == c.OFFER_HOLD:
        return Question("hold", None, None, 0, rival)
    if task.part is deck.pay_any or task.part is deck.gain_any:
        return Question("price" if task.part is deck.pay_any else "wild", None, None, task.amount)
    if task.part is task.part.card.trade_in_choice:
        return Question("trade_in", task.part.card.id)
    about = OUTCOME_NAMES[task.step.outcome] if task.kind == c.OUTCOME else _ASKS_ABOUT[task.kind]
    about, that = "play_card" if about == "play" else about, that_card(state, task.that).id or None
    return Question(about, task.part.card.id, task.part.source, task.amount, rival, that)


def _progress(state: GameState, seat: i64) -> EngineDetails:
    task = state.choice
    is_asked = task is not None and task.seat == seat
    is_private = task is None or (task.kind == c.BUILD_MOVE and not is_asked)
    return EngineDetails(
        state.stage,
        state.next_lead,
        state.tributes_paid,
        seats_in(state.priority),
        seats_in(state.defenders),
        state.cancelled,
        ids(state.chain),
        tuple([_triples(player.notes.boosts) for player in state.players]),
        tuple([_triples(player.notes.lasting) for player in state.players]),
        tuple([_counters(state, player) for player in state.players]),
        tuple([tuple(player.notes.record) for player in state.players]),
        tuple([tuple([part.index for part in player.notes.spent]) for player in state.players]),
        tuple([_numbers(each) for each in state.tasks()]),
        () if task is None or is_private else _numbers(task),
        tuple([as_action(state.deck, move) for move in state.options]) if is_asked else (),
        tuple([_numbers(each) for each in state.notes.granted]),
        state.notes.grants,
        tuple([_mark(state, each) for each in _known_marks(state, seat)]),
        state.notes.lots_in_order,
        tuple([ids(cards) for cards in state.notes.aside]),
    )


def _mark(state: GameState, number: int) -> tuple[int, int, str]:
    return number >> 2 & 3, number & 3, state.deck.cards[number >> 4].id


def _known_marks(state: GameState, seat: i64) -> tuple[int, ...]:
    """Cards are sold face down."""
    return tuple(
        [each for each in state.notes.marks if each >> 2 & 3 != c.SOLD or each & 3 == seat]
    )


def _triples(modifiers: tuple[Amount, ...]) -> tuple[tuple[int, int, int], ...]:
    return tuple([(int(each.key), int(each.amount), int(each.lasts)) for each in modifiers])


def _modifier(numbers: tuple[int, int, int]) -> Amount:
    modifier = Amount(numbers[0], numbers[1])
    modifier.lasts = numbers[2]
    return modifier


def _counters(state: GameState, player: Player) -> tuple[tuple[str, int], ...]:
    counters = player.notes.counters
    return tuple([(state.deck.cards[each.key].id, int(each.amount)) for each in counters])


def _numbers(task: Task) -> tuple[int, ...]:
    seats: list[int] = [task.owner, task.seat, task.other]
    counts: list[int] = [task.die, task.index, task.amount, task.that]
    return (task.kind, task.part.index, *seats, *counts, *task.picked)


def _task(deck: CompiledDeck, numbers: tuple[int, ...]) -> Task:
    task = Task(numbers[0], deck.parts[numbers[1]], numbers[2], numbers[3], numbers[4])
    task.die, task.index, task.amount = numbers[5], numbers[6], numbers[7]
    task.that, task.picked = numbers[8], numbers[9:]
    return task


def state_of(view: View) -> GameState:
    """What `conceal` gives, from a view alone."""
    deck, progress = compile_deck(view.deck), view.progress
    state = empty_table(deck, named(deck, tuple([each.ship for each in view.players])), 0)
    for player in state.players:
        _seat_player(state, player, view)
    me = state.players[view.seat]
    me.hand, me.hold = named(deck, view.hand), named(deck, view.hold)
    state.pile, state.discards = deck.unknowns(view.pile_size), deck.unknowns(view.discards_size)
    state.sales = deck.unknowns(view.sales_size)
    for seen in view.seen:
        owner = c.NOBODY if seen.owner is None else seen.owner
        _remember(state, owner, c.PLACE_NAMES.index(seen.place), named(deck, seen.cards))
    state.round, state.hand_number, state.lead = view.round, view.hand_number, view.lead
    state.lot = None if view.lot is None else deck.by_id[view.lot]
    state.bid, state.bidder = view.bid, c.NOBODY if view.bidder is None else view.bidder
    state.stage, state.next_lead = progress.stage, progress.next_lead
    state.tributes_paid, state.cancelled = progress.tributes_paid, progress.cancelled
    state.waiting, state.priority = queue_of(view.waiting), queue_of(progress.priority)
    state.defenders = queue_of(progress.defenders)
    state.chain = named(deck, progress.chain)
    state.set_tasks([_task(deck, each) for each in progress.agenda])
    if progress.grants or progress.lots_in_order:
        notes = state.edit_notes()
        notes.granted = tuple([_task(deck, each) for each in progress.granted])
        notes.grants, notes.lots_in_order = progress.grants, progress.lots_in_order
    if any(progress.aside):
        state.edit_notes().aside = tuple([named(deck, cards) for cards in progress.aside])
    for how, seat, name in progress.marks:
        if how == c.DISABLED:
            disable(state, state.players[seat], deck.by_id[name])
        else:
            state.add_mark(how, seat, deck.by_id[name])
    if progress.choice:
        state.ask(_task(deck, progress.choice), [as_move(deck, each) for each in progress.options])
    return state


def _seat_player(state: GameState, player: Player, view: View) -> None:
    deck, seat, progress = state.deck, player.seat, view.progress
    public = view.players[seat]
    player.gold = public.gold
    player.hand = deck.unknowns(public.cards_in_hand)
    player.hold = deck.unknowns(public.cards_in_hold)
    player.tokens = [public.tokens.count(name) for name in deck.resources]
    for card in named(deck, public.aboard + public.resources + public.catches):
        bring_aboard(state, player, card)
    notes = player.edit_notes()
    notes.boosts = tuple([_modifier(each) for each in progress.boosts[seat]])
    notes.lasting = tuple([_modifier(each) for each in progress.lasting[seat]])
    notes.spent = tuple([deck.parts[index] for index in progress.spent[seat]])
    notes.record = list(progress.records[seat])
    for modifier in notes.boosts + notes.lasting:
        player.modify(modifier.key, modifier.amount)
    for name, count in progress.counters[seat]:
        player.set_counters(deck.by_id[name].index, count)


def conceal(state: GameState, seat: i64, known: GameState) -> None:
    """Makes `known` a copy of the state in which all that this player cannot see is unknown."""
    deck = state.deck
    known.copy_from(state)
    known.seed = known.shuffles = known.rolls = known.surprises = 0
    for player in known.players:
        if player.seat != seat:
            if player.hand:
                player.hand = deck.unknowns(len(player.hand))
            if player.hold:
                player.hold = deck.unknowns(len(player.hold))
    known.pile, known.discards = deck.unknowns(len(state.pile)), deck.unknowns(len(state.discards))
    known.sales, known.sightings = deck.unknowns(len(state.sales)), ()
    if deck.notes_sales:
        known.edit_notes().marks = _known_marks(state, seat)
    task = state.choice
    if task is not None and task.seat != seat:
        known.choice, known.options = None if task.kind == c.BUILD_MOVE else task, ()
    for sighting in state.sightings:
        if sighting.seat == seat:
            _remember(known, sighting.owner, sighting.place, sighting.cards)


def _remember(state: GameState, owner: i64, place: i64, cards: Cards) -> None:
    """What was seen of a pile lies at its top."""
    rest = state.deck.unknowns(len(state.cards_in(owner, place)) - len(cards))
    state.set_hidden(owner, place, rest + cards if place > c.PILE else cards + rest)
