"""Finds the effects that something sets off, and puts them on the agenda."""

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine.cards import Cards, CompiledCard, Part, count_of
from musket_print.engine.granted import firing_of, granted_to, renew_granted
from musket_print.engine.moves import NO_CARDS
from musket_print.engine.player import Player
from musket_print.engine.state import GameState, Task
from musket_print.engine.that_card import spot_number, that_card, with_serial


def trigger(state: GameState, doer: Player, when: i64, opponent: i64) -> None:
    """For something that one player does."""
    if state.deck.triggers & when:
        _trigger(state, doer, when, opponent, c.NOTHING, NO_CARDS)


def trigger_for_card(
    state: GameState, doer: Player, when: i64, card: CompiledCard, place: i64, just_played: bool
) -> None:
    """For what a player does with a card, now in `place`. A card never answers its own arrival."""
    if state.deck.triggers & when:
        seat = doer.seat if place < c.PILE else c.NOBODY
        that = with_serial(state, spot_number(card, seat, place))
        _trigger(state, doer, when, c.NOBODY, that, card.alone if just_played else NO_CARDS)


def trigger_for_everyone(state: GameState, when: i64, that: i64 = c.NOTHING) -> None:
    if state.deck.triggers & when:
        for seat in state.turn_order():
            _schedule(state, state.players[seat], when, True, c.NOBODY, that, NO_CARDS)


def trigger_own(
    state: GameState, player: Player, card: CompiledCard, when: i64, that: i64 = c.NOTHING
) -> None:
    """For what happens to the card itself, and for a ship."""
    if card.triggers & when:
        for effect in card.effects:
            if effect.trigger == when:
                state.schedule(firing(effect, player.seat, c.NOBODY, that))


def firing(effect: Part, seat: i64, opponent: i64, that: i64) -> Task:
    """Everyone can see the agenda, so it names that card only for an effect that shows it."""
    task = Task(c.FIRE, effect, seat, seat, opponent)
    if effect.tracks_that:
        task.that = that
    return task


def _trigger(
    state: GameState, doer: Player, when: i64, opponent: i64, that: i64, arrival: Cards
) -> None:
    _schedule(state, doer, when, True, opponent, that, arrival)
    if state.deck.rival_triggers & when:
        for seat in state.seats_from(doer.seat)[1:]:
            _schedule(state, state.players[seat], when, False, doer.seat, that, NO_CARDS)


def _schedule(
    state: GameState,
    player: Player,
    when: i64,
    own_deed: bool,
    opponent: i64,
    that: i64,
    arrival: Cards,
) -> None:
    cards = player.in_play() if state.deck.passing_triggers & when else player.aboard
    card_type = that_card(state, that).type
    for place, card in enumerate(cards):
        if not card.triggers & when or state.marks_on(c.DISABLED, player.seat, card):
            continue
        earlier_copies = count_of(cards[:place], card)
        if arrival and arrival[0] is card and earlier_copies == count_of(cards, card) - 1:
            continue
        for effect in card.effects:
            fits = not effect.in_hold and answers(effect, when, own_deed, card_type)
            if fits and earlier_copies >= times_spent(player, effect):
                task = firing(effect, player.seat, opponent, that)
                task.index = earlier_copies
                state.schedule(task)
    if state.notes.granted:
        for entry in granted_to(state, player.seat, when):
            if answers(entry.part, when, own_deed, card_type):
                state.schedule(firing_of(state, entry, opponent, that))
    deck = state.deck
    if player.hold and when & (deck.own_hold_triggers if own_deed else deck.rival_hold_triggers):
        offer = Task(c.OFFER_HOLD, deck.gain_any, player.seat, player.seat, opponent)
        offer.picked = (when, int(own_deed))
        offer.that = c.NOTHING if when & c.FACE_DOWN_TRIGGERS else that
        state.schedule(offer)


def answers(effect: Part, when: i64, own_deed: bool, card_type: i64) -> bool:
    return (
        effect.trigger == when
        and (effect.by_you if own_deed else effect.by_rival)
        and (effect.of == c.NOTHING or effect.of == card_type)
    )


def times_spent(player: Player, effect: Part) -> i64:
    """How many of the player's copies have used it up."""
    count: i64 = 0
    for each in player.notes.spent:
        if each is effect:
            count += 1
    return count // effect.times if count else 0


def begin_period(state: GameState, period: i64) -> None:
    """A turn, a phase or a round begins: effects for once in so long may be used again."""
    state.chain = NO_CARDS
    if state.notes.granted:
        renew_granted(state, period)
    for player in state.players:
        if player.notes.spent:
            notes = player.edit_notes()
            notes.spent = tuple([effect for effect in notes.spent if effect.once > period])
