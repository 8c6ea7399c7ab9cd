"""Events as tuples, for the referee."""

from dataclasses import fields
from typing import Any, TypeVarTuple

from musket_print.engine.events import Event, Tally
from musket_print.engine.view import PlayerView

Fields = TypeVarTuple("Fields")
Note = tuple[Any, ...]
Counted = tuple[Any, ...]


def tally_of(players: list[Counted], pile: int, discards: int, sales: int) -> Tally:
    return Tally(tuple(PlayerView(*each) for each in players), pile, discards, sales)


def event_of(note: Note) -> Event:
    event: Event = note[0](*note[1:])
    return event


def note_of(event: Any) -> Note:
    if isinstance(event, Tally):
        return tally_of, [*event.players], event.pile_size, event.discards_size, event.sales_size
    return (type(event), *[getattr(event, each.name) for each in fields(event) if each.compare])
