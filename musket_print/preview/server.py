"""A running preview: it watches the files, and serves its page to this machine alone.

No URL names a file.
"""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Event, Thread

from musket_print.deck.loading import load_deck
from musket_print.deck.problems import Problem
from musket_print.deck.project import BUNDLE, DECK_FILE
from musket_print.i18n import _
from musket_print.preview.background_games import STAGES
from musket_print.preview.deck_layout import SHORT_SIDES
from musket_print.preview.state import PreviewState
from musket_print.preview.watcher import Watcher

HOST = "127.0.0.1"
_PORTS_TRIED = 20
# Always the bundle's: a project that was shared must not run a script here.
_PAGES = {
    "/": ("preview.html", "text/html"),
    "/preview.js": ("preview.js", "text/javascript"),
    "/preview-cards.js": ("preview-cards.js", "text/javascript"),
    "/preview-notices.js": ("preview-notices.js", "text/javascript"),
    "/preview-pictures.js": ("preview-pictures.js", "text/javascript"),
    "/preview-words.js": ("preview-words.js", "text/javascript"),
}
_PICTURE = re.compile(rf"/pictures/({'|'.join(SHORT_SIDES)})/([0-9a-f]{{24}})\.jpg")
_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; font-src data:; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class PreviewServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, state: PreviewState) -> None:
        self.state = state
        super().__init__((HOST, port), _Handler)
        self.port: int = self.server_address[1]
        self.url = f"http://{HOST}:{self.port}/"


@dataclass(frozen=True)
class LivePreview:
    state: PreviewState
    server: PreviewServer
    watcher: Watcher
    stop: Event = field(default_factory=Event)

    def follow_saves(self) -> Iterator[list[Problem]]:
        """Updates the page after each save, and gives that save's problems, until `stop`."""
        for changed in self.watcher.saves(self.stop):
            self.state.reload(changed)
            yield self.state.problems


@contextmanager
def live_preview(
    path: Path, variant: str | None, port: int, stages: Sequence[int] = STAGES
) -> Iterator[LivePreview]:
    """A deck with mistakes is previewed all the same. One that is not there raises DeckError."""
    deck_file = (path / DECK_FILE if path.is_dir() else path).absolute()
    if not deck_file.is_file():
        load_deck(deck_file)
    state = PreviewState(deck_file, variant, stages)
    watcher = Watcher(deck_file, state.named_files)
    with ExitStack() as leaving:
        leaving.callback(state.close)
        state.reload()
        server = leaving.enter_context(_listen(port, state))
        Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        leaving.callback(server.shutdown)
        yield LivePreview(state, server, watcher)


def _listen(port: int, state: PreviewState) -> PreviewServer:
    """On this port or, if it is taken, on the next that is free."""
    for each in range(port, min(port + _PORTS_TRIED, 65536)):
        with suppress(OSError):
            return PreviewServer(each, state)
    return PreviewServer(0, state)


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        state, (path, _mark, query) = self.server.state, self.path.partition("?")
        named, outlines = _PICTURE.fullmatch(path), query == "regions"
        if not self._is_for_us():
            self.send_error(
                HTTPStatus.FORBIDDEN, explain=_("Open {url}").format(url=self.server.url)
            )
        elif path in _PAGES:
            name, kind = _PAGES[path]
            self._send((BUNDLE / "templates/pages" / name).read_bytes(), f"{kind}; charset=utf-8")
        elif path == "/style.css":
            self._send(state.style.encode(), "text/css; charset=utf-8")
        elif path == "/news":
            self._stream_updates()
        elif named and (jpeg := state.picture(named[2], named[1], outlines=outlines)):
            self._send(jpeg, "image/jpeg", "private, max-age=3600")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *arguments: object) -> None:
        """The terminal is for the deck's mistakes."""

    def _is_for_us(self) -> bool:
        """Guards against DNS rebinding: another site cannot send our Host header."""
        hosts = [host.lower() for host in self.headers.get_all("Host", [])]
        ports = [f":{self.server.port}", *([""] if self.server.port == 80 else [])]
        return any(hosts == [name + port] for name in (HOST, "localhost") for port in ports)

    def _send(self, content: bytes, kind: str, caching: str = "no-store") -> None:
        self._begin({"Content-Type": kind, "Content-Length": str(len(content))}, caching)
        self.wfile.write(content)

    def _stream_updates(self) -> None:
        self._begin({"Content-Type": "text/event-stream"}, "no-store")
        for update in self.server.state.updates.follow():
            self.wfile.write(f"retry: 500\ndata: {update}\n\n".encode())

    def _begin(self, headers: dict[str, str], caching: str) -> None:
        self.send_response(HTTPStatus.OK)
        for name, value in (headers | _SECURITY_HEADERS | {"Cache-Control": caching}).items():
            self.send_header(name, value)
        self.end_headers()
