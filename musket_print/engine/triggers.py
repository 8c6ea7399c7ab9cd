"""Finds the effects that something sets off, and puts them on the agenda."""

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine.cards import Cards, CompiledCard, Part, count_of
from musket_print.engine.moves import NO_CARDS
from musket_print.engine.player import Player
from musket_print.engine.state import GameState, Task


def trigger(state: GameState, doer: Player, when: i64, opponent: i64) -> None:
    """For something that one player does."""
    if state.deck.triggers & when:
        _trigger(state, doer, when, opponent, c.NOTHING, NO_CARDS)


def trigger_for_card(
    state: GameState, doer: Player, when: i64, card: CompiledCard, just_played: bool
) -> None:
    """For a card that a player plays or buys. A card never answers its own arrival."""
    if state.deck.triggers & when:
        _trigger(state, doer, when, c.NOBODY, card.type, card.alone if just_played else NO_CARDS)


def trigger_for_everyone(state: GameState, when: i64) -> None:
    if state.deck.triggers & when:
        for seat in state.turn_order():
            _schedule(state, state.players[seat], when, True, c.NOBODY, c.NOTHING, NO_CARDS)


def trigger_own(state: GameState, player: Player, card: CompiledCard, when: i64) -> None:
    """For what happens to the card itself, and for a ship."""
    if card.triggers & when:
        for effect in card.effects:
            if effect.trigger == when:
                state.schedule(Task(c.FIRE, effect, player.seat, player.seat, c.NOBODY))


def _trigger(
    state: GameState, doer: Player, when: i64, opponent: i64, card_type: i64, arrival: Cards
) -> None:
    _schedule(state, doer, when, True, opponent, card_type, arrival)
    if state.deck.rival_triggers & when:
        for seat in state.seats_from(doer.seat)[1:]:
            _schedule(state, state.players[seat], when, False, doer.seat, card_type, NO_CARDS)


def _schedule(
    state: GameState,
    player: Player,
    when: i64,
    own_deed: bool,
    opponent: i64,
    card_type: i64,
    arrival: Cards,
) -> None:
    cards = player.in_play() if state.deck.passing_triggers & when else player.aboard
    for place in range(len(cards)):
        card = cards[place]
        if not card.triggers & when:
            continue
        earlier_copies = count_of(cards[:place], card)
        if arrival and arrival[0] is card and earlier_copies == count_of(cards, card) - 1:
            continue
        for effect in card.effects:
            fits = not effect.in_hold and answers(effect, when, own_deed, card_type)
            if fits and earlier_copies >= times_spent(player, effect):
                task = Task(c.FIRE, effect, player.seat, player.seat, opponent)
                task.index = earlier_copies
                state.schedule(task)
    deck = state.deck
    if player.hold and when & (deck.own_hold_triggers if own_deed else deck.rival_hold_triggers):
        offer = Task(c.OFFER_HOLD, deck.gain_any, player.seat, player.seat, opponent)
        # Everyone can see the agenda, and a discard is face down.
        offer.picked = (
            when,
            int(own_deed),
            c.NOTHING if when == c.ON_CARD_DISCARDED else card_type,
        )
        state.schedule(offer)


def answers(effect: Part, when: i64, own_deed: bool, card_type: i64) -> bool:
    return (
        effect.trigger == when
        and (effect.by_you if own_deed else effect.by_rival)
        and (effect.of == c.NOTHING or effect.of == card_type)
    )


def times_spent(player: Player, effect: Part) -> i64:
    count: i64 = 0
    for each in player.spent:
        if each is effect:
            count += 1
    return count


def begin_period(state: GameState, period: i64) -> None:
    """A turn, a phase or a round begins: effects for once in so long may be used again."""
    state.chain = NO_CARDS
    for player in state.players:
        if player.spent:
            player.spent = tuple([effect for effect in player.spent if effect.once > period])
