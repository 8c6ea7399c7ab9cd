"""Serves the page, its news and its pictures to this machine alone. No URL names a file."""

import re
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

from musket_print.deck.project import BUNDLE
from musket_print.preview.edition import WIDTHS
from musket_print.preview.studio import Studio

HOST = "127.0.0.1"
_PORTS_TRIED = 20
# Always the bundle's: a project that was shared must not run a script here.
_PAGES = {
    "/": ("preview.html", "text/html"),
    "/preview.js": ("preview.js", "text/javascript"),
    "/preview-cards.js": ("preview-cards.js", "text/javascript"),
    "/preview-pictures.js": ("preview-pictures.js", "text/javascript"),
    "/preview-words.js": ("preview-words.js", "text/javascript"),
}
_PICTURE = re.compile(rf"/pictures/({'|'.join(WIDTHS)})/([0-9a-f]{{24}})\.jpg")
_GUARDS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; font-src data:; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, studio: Studio) -> None:
        self.studio = studio
        super().__init__((HOST, port), _Handler)
        self.port: int = self.server_address[1]
        self.url = f"http://{HOST}:{self.port}/"


def listen(port: int, studio: Studio) -> Server:
    """On this port or, if it is taken, on the next that is free."""
    for each in range(port, min(port + _PORTS_TRIED, 65536)):
        with suppress(OSError):
            return Server(each, studio)
    return Server(0, studio)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        studio, path = self.server.studio, self.path.partition("?")[0]
        if not self._is_for_us():
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Open {self.server.url}")
        elif path in _PAGES:
            name, kind = _PAGES[path]
            self._send((BUNDLE / "templates/pages" / name).read_bytes(), f"{kind}; charset=utf-8")
        elif path == "/style.css":
            self._send(studio.style.encode(), "text/css; charset=utf-8")
        elif path == "/news":
            self._stream_news()
        elif (named := _PICTURE.fullmatch(path)) and (jpeg := studio.picture(named[2], named[1])):
            self._send(jpeg, "image/jpeg", "private, max-age=3600")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *arguments: object) -> None:
        """The terminal is for the deck's mistakes."""

    def _is_for_us(self) -> bool:
        """Another site can point a name of its own at this machine, but cannot send our name."""
        hosts = [host.lower() for host in self.headers.get_all("Host", [])]
        ports = [f":{self.server.port}", *([""] if self.server.port == 80 else [])]
        return any(hosts == [name + port] for name in (HOST, "localhost") for port in ports)

    def _send(self, content: bytes, kind: str, caching: str = "no-store") -> None:
        self._begin({"Content-Type": kind, "Content-Length": str(len(content))}, caching)
        self.wfile.write(content)

    def _stream_news(self) -> None:
        self._begin({"Content-Type": "text/event-stream"}, "no-store")
        for news in self.server.studio.bulletin.updates():
            self.wfile.write(f"retry: 500\ndata: {news}\n\n".encode())

    def _begin(self, headers: dict[str, str], caching: str) -> None:
        self.send_response(HTTPStatus.OK)
        for name, value in (headers | _GUARDS | {"Cache-Control": caching}).items():
            self.send_header(name, value)
        self.end_headers()
