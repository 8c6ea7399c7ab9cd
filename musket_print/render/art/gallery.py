"""A deck's pictures and icons, each read once and cached by its content."""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib.metadata import version

from reportlab.pdfgen.canvas import Canvas

from musket_print.deck.model import Deck
from musket_print.render.art import forms
from musket_print.render.art.icons import icon_file, plain_icon
from musket_print.render.art.picture import ArtError, Picture
from musket_print.storage.cache import cached, code_digest

_RASTER_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff")


@dataclass(frozen=True, slots=True)
class Art:
    digest: str  # of the file's content
    form: str  # its name in a PDF
    picture: Picture

    def stored_in(self, canvas: Canvas) -> str:
        if not forms.has(canvas, self.form):
            forms.store(canvas, self.form, self.picture.stream)
        return self.form


class Gallery:
    def __init__(self, deck: Deck, *, low_ink: bool) -> None:
        self._deck, self._low_ink = deck, low_ink
        self.prefix = "Faded" if low_ink else "Full"  # for the names of forms that hold its art
        self._pictures: dict[str, Art | ArtError] = {}
        self._icons: dict[str, Art] = {}

    def picture(self, name: str) -> Art:
        """The file art/<name>. Raises ArtError."""
        if name not in self._pictures:
            try:
                self._pictures[name] = _convert(self._read(name), low_ink=self._low_ink)
            except ArtError as failure:
                self._pictures[name] = failure
        found = self._pictures[name]
        if isinstance(found, ArtError):
            raise ArtError(found.message, found.fix)
        return found

    def icon(self, name: str) -> Art:
        """Icons are small and carry meaning: low ink leaves them whole. Raises ArtError."""
        if name not in self._icons:
            file = icon_file(self._deck, name)
            content = self._read(file) if file else plain_icon(self._deck, name).encode()
            self._icons[name] = _convert(content, low_ink=False)
        return self._icons[name]

    def _read(self, name: str) -> bytes:
        path = self._deck.project.art(name)
        if path is None:
            raise ArtError("is missing", "Put the file under art/ in the project.")
        try:
            return path.read_bytes()
        except OSError as failure:
            fix = "Check that you may read the file."
            raise ArtError(f"cannot be read: {failure.strerror}", fix) from None


def _convert(content: bytes, *, low_ink: bool) -> Art:
    def make() -> Picture:
        from musket_print.render.art.svg import svg_picture

        return svg_picture(content, low_ink=low_ink)

    digest = sha256(content).hexdigest()[:20]
    name = f"Art{digest}{'Faded' if low_ink else ''}"
    return Art(digest, name, cached("art", f"{name} {_converter()}".encode(), make))


@cache
def _converter() -> str:
    libraries = [version(name) for name in ("svglib", "reportlab", "pillow")]
    return f"{code_digest('render/art')} {libraries}"
