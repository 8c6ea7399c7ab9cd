"""Events are noted as plain tuples, and only made when someone asks to read them.

Making one costs more than most rules do, and the games that a bot imagines are never read.
"""

from collections.abc import Callable, Iterator
from itertools import starmap
from operator import call
from typing import Any, Protocol, TypeVarTuple

from musket_print.engine.events import Event

Fields = TypeVarTuple("Fields")


class Notes(Protocol):
    """A list, described so that mypy checks each note against its event's fields."""

    def append(self, note: tuple[Callable[[*Fields], Event], *Fields], /) -> None: ...

    def __iter__(self) -> Iterator[Any]: ...


def events_of(notes: Notes) -> Iterator[Event]:
    return starmap(call, notes)
