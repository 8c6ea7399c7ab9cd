"""An example as the engine played it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from musket_print.deck.model import Deck
from musket_print.engine import flow
from musket_print.engine.actions import Action
from musket_print.engine.events import Event, Tally
from musket_print.engine.position import Seat, seated
from musket_print.engine.table import Table
from musket_print.engine.view import PlayerView

Kind = Literal["hand", "exchange", "auction", "combat"]


@dataclass(frozen=True, slots=True)
class Scene:
    kind: Kind
    seats: tuple[Seat, ...]
    before: tuple[PlayerView, ...]
    events: tuple[Event, ...]
    after: tuple[PlayerView, ...]


def play(table: Table, choose: Callable[[Table], Action], until: type[Event]) -> list[Event]:
    """The events from here to the first of a kind, which is left out."""
    while table.choices and not any(isinstance(event, until) for event in table.events):
        flow.apply(table, choose(table))
    return list(takewhile(lambda event: not isinstance(event, until), table.events))


def scene(deck: Deck, kind: Kind, seats: Sequence[Seat], events: Sequence[Event]) -> Scene:
    """`events` hold a tally of the table as the example leaves it."""
    before = tuple(seated(deck, number, seat).public() for number, seat in enumerate(seats))
    after = [event for event in events if isinstance(event, Tally)][-1].players
    return Scene(kind, tuple(seats), before, tuple(events), after)


def purse(deck: Deck, wanted: int) -> int:
    """Gold for a player who has not yet won."""
    return max(0, min(wanted, deck.rules.winning_gold - 1))
