"""The page's latest state, in named parts, and a stream of the parts that change."""

import json
from collections.abc import Iterator, Mapping
from threading import Condition

_HEARTBEAT_SECONDS = 15


class UpdateStream:
    def __init__(self) -> None:
        self._parts: dict[str, str] = {}  # as JSON
        self._changed = Condition()
        self._is_closed = False

    def post(self, parts: Mapping[str, object]) -> None:
        written = {name: json.dumps(part) for name, part in parts.items()}
        with self._changed:
            self._parts = self._parts | written
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

    def follow(self) -> Iterator[str]:
        """A JSON object with every part, then one with the parts that differ, and so on."""
        sent: dict[str, str] = {}
        while True:
            with self._changed:
                if self._parts == sent and not self._is_closed:
                    self._changed.wait(_HEARTBEAT_SECONDS)
                if self._is_closed:
                    return
                parts = self._parts
            fresh = (f'"{name}":{part}' for name, part in parts.items() if sent.get(name) != part)
            yield f"{{{','.join(fresh)}}}"
            sent = parts
