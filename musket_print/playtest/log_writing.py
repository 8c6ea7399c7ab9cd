"""Saves a game's log as JSON, an event a line. docs/play.md gives the format."""

import json
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import Any

from musket_print.deck.problems import UsageError
from musket_print.deck.project import shown
from musket_print.engine.events import Chose, Event, Tally
from musket_print.playtest.log import EVENT_NAMES, Log
from musket_print.storage.output import staged

FORMAT = 1


def log_text(log: Log) -> str:
    head = {"format": FORMAT, "bots": log.bots, "fault": log.fault, "deck": asdict(log.deck)}
    lines = [f' "{key}": {_json(value)},\n' for key, value in head.items()]
    events = ",\n".join(f"  {_json(_fields(event))}" for event in log.events)
    return f'{{\n{"".join(lines)} "events": [\n{events}\n ]\n}}\n'


def save_log(log: Log, path: Path) -> None:
    """Raises UsageError rather than replace a file, unless it is this very log."""
    content = log_text(log).encode("utf-8")
    if path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content:
        return
    if path.exists() or path.is_symlink():
        raise UsageError(f"{shown(path)} already exists, and is left as it is. Give a new name.")
    with staged(path.parent, "log") as folder:
        (folder / path.name).write_bytes(content)


def save_new_log(log: Log, out: Path) -> Path:
    """Under the first free name in games/ of an output folder."""
    names = (Path("games", f"game-{number}.json") for number in count(1))
    name = next(name for name in names if not (out / name).exists())
    with staged(out, "log") as folder:
        (folder / name).parent.mkdir()
        (folder / name).write_bytes(log_text(log).encode("utf-8"))
    return out / name


def _fields(event: Any) -> dict[str, object]:
    kind: type[Event] = type(event)
    fields = {"event": EVENT_NAMES[kind], **asdict(event)}
    if isinstance(event, Chose):
        fields["action"] = {key: value for key, value in event.action._asdict().items() if value}
    elif isinstance(event, Tally):
        fields["players"] = [player._asdict() for player in event.players]
    return fields


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
