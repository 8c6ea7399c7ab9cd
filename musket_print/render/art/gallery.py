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
from musket_print.render.fonts import Fonts
from musket_print.storage.cache import cached, code_digest

_BITMAP_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff")
# The most pixels kept on a bitmap's shorter side: over 500 dpi on a poker card, 300 on A4.
_ICON_PIXELS, _CARD_PIXELS, _PAGE_PIXELS = 400, 1200, 2600


@dataclass(frozen=True, slots=True)
class Art:
    form: str  # its name in a PDF
    picture: Picture

    def stored_in(self, canvas: Canvas) -> str:
        if not forms.has(canvas, self.form):
            forms.store(canvas, self.form, self.picture.stream)
        return self.form


class Gallery:
    def __init__(self, deck: Deck, fonts: Fonts, *, low_ink: bool) -> None:
        self._deck, self._fonts, self._low_ink = deck, fonts, low_ink
        self._pictures: dict[tuple[str, bool], Art | ArtError] = {}
        self._icons: dict[str, Art] = {}

    def picture(self, name: str, *, page_sized: bool = False) -> Art:
        """The file art/<name>. Raises ArtError."""
        key = name, page_sized
        if key not in self._pictures:
            pixels = _PAGE_PIXELS if page_sized else _CARD_PIXELS
            try:
                self._pictures[key] = self._convert(self._read(name), pixels, self._low_ink)
            except ArtError as failure:
                self._pictures[key] = failure
        found = self._pictures[key]
        if isinstance(found, ArtError):
            raise ArtError(found.message, found.fix)
        return found

    def icon(self, name: str) -> Art:
        """Icons are small and carry meaning: low ink leaves them whole. Raises ArtError."""
        if name not in self._icons:
            file = icon_file(self._deck, name)
            content = self._read(file) if file else plain_icon(self._deck, name).encode()
            self._icons[name] = self._convert(content, _ICON_PIXELS, low_ink=False)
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

    def _convert(self, content: bytes, pixels: int, low_ink: bool) -> Art:
        is_bitmap = content.startswith(_BITMAP_SIGNATURES)

        # With the cache warm, neither converter's libraries are ever imported.
        def make() -> Picture:
            if is_bitmap:
                from musket_print.render.art.bitmap import bitmap_picture

                return bitmap_picture(content, pixels, low_ink=low_ink)
            from musket_print.render.art.svg import svg_picture

            return svg_picture(content, self._fonts, low_ink=low_ink)

        may_have_text = b"text" in content.replace(b"\0", b"") if not is_bitmap else False
        setting = pixels if is_bitmap else self._fonts.names if may_have_text else ""
        key = f"{sha256(content).hexdigest()} {setting} {low_ink} {_converter()}"
        picture = cached("art", key.encode(), make)
        return Art(f"{'Faded' if low_ink else 'Art'}{picture.look[:20]}", picture)


@cache
def _converter() -> str:
    libraries = [version(name) for name in ("svglib", "reportlab", "pillow")]
    return f"{code_digest('render/art')} {libraries}"
