"""A game's events as the engine notes them: each a plain tuple of its class, then its fields.

Making an event costs more than most rules do, and the games that a bot imagines are never read.
So events are made from the notes only when someone asks for them. The referee reads the notes.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import starmap
from operator import call
from typing import Any, Protocol, TypeVarTuple

from musket_print.engine.events import Event, Ids, Tally
from musket_print.engine.view import PlayerView

Fields = TypeVarTuple("Fields")
Note = tuple[Any, ...]
Counted = tuple[str, int, int, int, int, Ids, Ids, Ids, Ids, int, int]  # a PlayerView's fields

# Skips the named tuple's constructor, which costs four times as much.
as_view: Callable[[Counted], PlayerView] = partial(tuple.__new__, PlayerView)


class Notes(Protocol):
    """A list, described so that mypy checks each note against its event's fields."""

    def append(self, note: tuple[Callable[[*Fields], Event], *Fields], /) -> None: ...

    def __getitem__(self, part: slice, /) -> list[Any]: ...


def tally_of(players: list[Counted], pile: int, discards: int, sales: int) -> Tally:
    """Stands for `Tally` in a note, so that its views are put off too."""
    return Tally(tuple(map(as_view, players)), pile, discards, sales)


def event_of(note: Note) -> Event:
    event: Event = call(*note)
    return event


def events_of(notes: Iterable[Note]) -> Iterator[Event]:
    return starmap(call, notes)
