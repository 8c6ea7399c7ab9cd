"""Reads a game's log, and refuses one that could not be told truly."""

import json
from collections.abc import Container, Iterator
from dataclasses import dataclass, fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from pydantic import TypeAdapter, ValidationError

from musket_print.deck.limits import MOST_BYTES
from musket_print.deck.problems import Place
from musket_print.deck.project import shown
from musket_print.deck.rules import ATTRIBUTES, GOLD, PLAYER_COUNTS
from musket_print.deck.text_file import read_text
from musket_print.deck.tree import quoted, refuse, shortened
from musket_print.engine.events import Event, Started, Tally
from musket_print.playtest.log import EVENT_NAMES, Log, LoggedDeck
from musket_print.playtest.log_writing import FORMAT

_MOST_LOG_BYTES = 40 * MOST_BYTES  # a hundred rounds with the largest deck
_ANY_AMOUNT = range(10**9)
_MEND = "Use the file as `play` or `replay --save` wrote it."
_TYPES = {name: kind for kind, name in EVENT_NAMES.items()}
_SEATS = ("seat", "lead", "attacker", "defender")
_CARDS = (
    *("ship", "ships", "pile", "card", "cards", "traded"),
    *("pay_with", "lots", "aboard", "catches"),
)


@dataclass(frozen=True, slots=True)
class _Saved:
    deck: LoggedDeck
    bots: tuple[str | None, ...]
    events: list[dict[str, Any]]
    fault: str | None = None


def read_log(path: Path) -> Log:
    """Raises DeckError for a file that is damaged, newer than this release, or no log."""
    place = Place(shown(path))
    document = _document(path, place)
    if not isinstance(document, dict) or not isinstance(document.get("format"), int | float):
        refuse("not-a-log", "This is not the log of a game.", place, _MEND)
    if document["format"] > FORMAT:
        message = f"The log is in format {document['format']}, and this version reads {FORMAT}."
        refuse("newer-format", message, place, "Upgrade musket-print.")
    if "events" not in document:
        refuse("not-a-log", "This is not the log of a game: it has no events.", place, _MEND)
    saved: _Saved = _validated(_Saved, document, "", place)
    if len(saved.bots) not in PLAYER_COUNTS or not saved.deck.languages:
        _damaged("it needs 2 to 4 seats and a language", place)
    events = [_event(each, number, saved, place) for number, each in enumerate(saved.events, 1)]
    starts = [number for number, event in enumerate(events) if isinstance(event, Started)]
    if starts != [0]:
        _damaged('its first event, and no other, must be "started"', place)
    return Log(saved.deck, saved.bots, events, saved.fault)


def _document(path: Path, place: Place) -> object:
    if not path.is_file():
        fix = "Check the path. `play` saves its logs under games/ in the output folder."
        refuse("missing-file", "There is no such file.", place, fix)
    size = path.stat().st_size
    if size > _MOST_LOG_BYTES:
        refuse("too-large", "The file is over the limit of 200 MB for a log.", place, _MEND)
    try:
        return json.loads(read_text(path) if size <= MOST_BYTES else path.read_bytes())
    except json.JSONDecodeError as failure:
        cause = f"it is cut short, or is not JSON ({failure.msg})"
        _damaged(cause, Place(place.file, failure.lineno))
    except (ValueError, RecursionError):
        _damaged("it cannot be read as JSON", place)


def _event(written: dict[str, Any], number: int, saved: _Saved, place: Place) -> Event:
    name = str(written.get("event"))
    if name not in _TYPES:
        _damaged(f"event {number} is of an unknown kind, {quoted(name)}", place)
    where = f"event {number} ({name}), "
    event: Event = _validated(_TYPES[name], written, where, place)
    for field, value in _values(event, ""):
        if value is not None and not _is_known(field, value, saved):
            _damaged(f"{where}{field} cannot be {quoted(str(value))}", place)
    if isinstance(event, Started | Tally):
        seats = event.ships if isinstance(event, Started) else event.players
        if len(seats) != len(saved.bots):
            _damaged(f"{where}has {len(seats)} seats in a game of {len(saved.bots)}", place)
    return event


def _is_known(field: str, value: object, saved: _Saved) -> bool:
    deck = saved.deck
    if field in _SEATS:
        return value in range(len(saved.bots))
    if isinstance(value, int):
        return field == "seed" or value in _ANY_AMOUNT
    if field == "resources":  # cards on a ship, and tokens in a sale
        return value in deck.cards or value in deck.resources
    choices: dict[str, Container[object]] = {
        **dict.fromkeys(_CARDS, deck.cards),
        "tokens": deck.resources,
        "change": deck.resources,
        "attribute": ATTRIBUTES,
        "good": (GOLD, *deck.resources),
    }
    return field not in choices or value in choices[field]


def _values(record: Any, field: str) -> Iterator[tuple[str, object]]:
    """Each plain value within, with the name of its field."""
    if is_dataclass(record):
        parts = [(each.name, getattr(record, each.name)) for each in fields(record)]
    elif isinstance(record, tuple):
        parts = list(zip(getattr(record, "_fields", [field] * len(record)), record, strict=True))
    else:
        yield field, record
        return
    for name, part in parts:
        yield from _values(part, name)


def _validated(kind: type, written: object, where: str, place: Place) -> Any:
    try:
        return _adapter(kind).validate_python(written)
    except ValidationError as failure:
        first = failure.errors()[0]
        path = shortened(".".join(map(str, first["loc"])))
        _damaged(f"{where}{path}: {first['msg'].lower()}", place)


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _damaged(cause: str, place: Place) -> NoReturn:
    refuse("damaged-log", f"The log is damaged: {cause}.", place, _MEND)
