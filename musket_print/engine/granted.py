"""Effects that a player has without their card: those left for later, and copied ones.

Each is kept as a task whose `index` tells it from the others, whose `picked` says when it ends,
and whose `amount` counts its uses.
"""

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine.cards import Part
from musket_print.engine.state import GameState, Task
from musket_print.engine.that_card import lose_track


def grant(state: GameState, effect: Part, source: Task, ends: i64) -> None:
    """To the player who does `source`. It remembers their opponent, and that card."""
    notes = state.edit_notes()
    notes.grants += 1
    entry = Task(c.FIRE, effect, source.seat, source.seat, source.other)
    entry.that, entry.index, entry.picked = source.that, c.GRANTED + notes.grants, (ends,)
    notes.granted += (entry,)


def granted_to(state: GameState, seat: i64, when: i64) -> list[Task]:
    """Those with this trigger that the player can still use."""
    entries = state.notes.granted
    return [
        e for e in entries if e.seat == seat and e.part.trigger == when and e.amount < e.part.times
    ]


def firing_of(state: GameState, entry: Task, opponent: i64, that: i64) -> Task:
    """The trigger's own opponent and card come before those that were remembered."""
    other = entry.other if opponent == c.NOBODY else opponent
    task = Task(c.FIRE, entry.part, entry.seat, entry.seat, other)
    task.index = entry.index
    task.that = entry.that if that == c.NOTHING or not entry.part.tracks_that else that
    if entry.picked[0] == c.WITH_ITS_MOMENT:
        task.index = c.GRANTED
        _replace(state, entry.index, ())
    return task


def is_still_granted(state: GameState, task: Task) -> bool:
    waiting = granted_to(state, task.seat, task.part.trigger)
    return task.index == c.GRANTED or any(entry.index == task.index for entry in waiting)


def use_up(state: GameState, task: Task) -> None:
    for entry in state.notes.granted:
        if entry.index == task.index and task.part.once != c.ALWAYS:
            is_over = task.part.once != c.ONCE_A_TURN and entry.amount + 1 == task.part.times
            _replace(state, entry.index, () if is_over else (_with_use(entry, entry.amount + 1),))


def renew_granted(state: GameState, period: i64) -> None:
    notes, is_new_round = state.edit_notes(), period == c.ONCE_A_ROUND
    kept = [e for e in notes.granted if not (is_new_round and e.picked[0] == c.WITH_THE_ROUND)]
    notes.granted = tuple([_with_use(e, 0) if e.part.once == c.ONCE_A_TURN else e for e in kept])
    if is_new_round:  # the discards are shuffled into the deck
        lose_track(state, c.DISCARDS)


def _with_use(entry: Task, uses: i64) -> Task:
    changed = entry.followed_by(c.FIRE)
    changed.amount = uses
    return changed


def _replace(state: GameState, index: i64, new: tuple[Task, ...]) -> None:
    notes = state.edit_notes()
    notes.granted = tuple(
        [e for old in notes.granted for e in (new if old.index == index else (old,))]
    )
