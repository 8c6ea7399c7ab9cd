"""Which card an effect means by "that card", and where it lies.

The piles are face down, so an effect follows a card in one only while everyone knows that it is
there. Looking for it after that would tell whether another copy is.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from musket_print.engine import codes as c
from musket_print.engine.cards import CompiledCard, Part, count_of
from musket_print.engine.state import GameState, Sighting, Task

# A task keeps a spot as one number: its serial, whether it is lost, the card, the place, the seat.
_LOST: Final = 1 << 24
_SERIAL_SHIFT: Final = 25


@final
@mypyc_attr(acyclic=True)
class Spot:
    """A card in a place. A pile, and the lot, belong to NOBODY."""

    def __init__(self, card: CompiledCard, seat: i64, place: i64) -> None:
        self.card = card
        self.seat = seat
        self.place = place
        self.serial: i64 = 0  # tells it from the other copies that are followed in the sales


def spot_number(card: CompiledCard, seat: i64, place: i64) -> i64:
    return card.index << 8 | place << 4 | seat + 1 | (_LOST if place == c.PILE else 0)


def with_serial(state: GameState, that: i64) -> i64:
    """For a card that has just come to its place."""
    if that == c.NOTHING or that >> 4 & 15 != c.SALES:
        return that
    serial: i64 = 0
    for task in [*state.tasks(), *state.notes.granted]:
        serial = max(serial, task.that >> _SERIAL_SHIFT)
    return that | (serial + 1) << _SERIAL_SHIFT


def lose_track(state: GameState, pile: i64, taken: Spot | None = None) -> None:
    """Of all the cards in a pile, or only of one that is `taken` from it in sight of everyone."""
    if state.agenda is not None:
        state.set_tasks(_without_track(state, state.tasks(), pile, taken))
    if state.notes.granted:
        granted = _without_track(state, list(state.notes.granted), pile, taken)
        state.edit_notes().granted = tuple(granted)


def _without_track(
    state: GameState, tasks: list[Task], pile: i64, taken: Spot | None
) -> list[Task]:
    changed = tasks.copy()
    for number, task in enumerate(tasks):
        if task.that != c.NOTHING and task.that >> 4 & 15 == pile:
            spot = that_spot(state, task.that)
            if taken is None or (spot.card is taken.card and spot.serial == taken.serial):
                changed[number] = task.followed_by(task.kind)
                changed[number].that |= _LOST
    return changed


def is_followed(that: i64) -> bool:
    return that != c.NOTHING and not that & _LOST


def that_card(state: GameState, that: i64) -> CompiledCard:
    return state.deck.unknown if that == c.NOTHING else state.deck.cards[that >> 8 & 0xFFFF]


def that_spot(state: GameState, that: i64) -> Spot:
    spot = Spot(that_card(state, that), (that & 15) - 1, that >> 4 & 15)
    spot.serial = that >> _SERIAL_SHIFT
    return spot


def named_spot(state: GameState, task: Task, key: i64) -> Spot | None:
    """Of `this` or `that`, if a copy is still there."""
    if key == c.THIS:
        spot = Spot(task.part.card, task.owner, task.part.card.type)
    elif not is_followed(task.that):
        return None
    else:
        spot = that_spot(state, task.that)
    is_there = spot.card.type != c.SHIP and count_of(
        state.cards_in(spot.seat, spot.place), spot.card
    )
    return spot if is_there else None


def set_that(state: GameState, part: Part, spot: Spot) -> None:
    """For the rest of the effect under way, whose tasks end at its check for a win."""
    if not part.tracks_that:
        return
    agenda, that = state.tasks(), spot_number(spot.card, spot.seat, spot.place)
    that = that | spot.serial << _SERIAL_SHIFT if spot.serial else with_serial(state, that)
    for place in range(state.just_scheduled, len(agenda)):
        kind = agenda[place].kind
        if kind == c.CHECK_WIN:
            break
        if kind != c.FIRE and kind != c.OFFER_HOLD:
            agenda[place] = agenda[place].followed_by(kind)
            agenda[place].that = that
    state.set_tasks(agenda)


def dealt_with(state: GameState, task: Task, origin: i64, now: Spot) -> None:
    """A card that an outcome has dealt with becomes that card, unless the trigger brought one."""
    part, key = task.part, task.step.key
    if not part.tracks_that or key == c.THIS or (part.has_trigger_card and key != c.THAT):
        return
    set_that(state, part, now)
    if key != c.THAT and origin >= c.HAND and now.place >= c.HAND:
        state.observer.card_affected(task.seat, c.PICKED, now.card, c.NOBODY)


def keep_in_sight(state: GameState, task: Task) -> None:
    """That card has been shown, so a player who is asked about it knows where it lies."""
    spot = named_spot(state, task, c.THAT)
    if spot is None or (spot.place != c.DISCARDS and spot.place != c.SALES):
        return
    pile = state.cards_in(c.NOBODY, spot.place)
    for each in state.sightings:
        if each.seat == task.seat and each.among is pile and count_of(each.cards, spot.card):
            return
    state.sightings += (Sighting(task.seat, c.NOBODY, spot.place, spot.card.alone, pile),)
