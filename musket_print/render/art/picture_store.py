"""A deck's pictures and icons, each read once and cached by its content."""

import math
import posixpath
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from typing import TypeVar

from reportlab.pdfgen.canvas import Canvas

from musket_print.deck.icons import icon_file
from musket_print.deck.model import Deck
from musket_print.i18n import _, os_reason
from musket_print.render.art import forms
from musket_print.render.art.icon_svg import plain_icon
from musket_print.render.art.picture import ArtError, Picture, Tone, bitmap_format
from musket_print.render.fonts import Fonts
from musket_print.storage.cache import cached, code_digest

# The most pixels kept on a picture's shorter side: over 500 dpi across a poker card, 300 on A4.
_ICON_PIXELS, _CARD_PIXELS, _PAGE_PIXELS = 400, 1200, 2600
_BLEED = 9  # points

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class StoredPicture:
    form: str  # its name in a PDF
    picture: Picture

    def stored_in(self, canvas: Canvas) -> str:
        if not forms.has(canvas, self.form):
            forms.store(canvas, self.form, self.picture.stream)
        return self.form


class PictureStore:
    def __init__(
        self, deck: Deck, fonts: Fonts, *, low_ink: bool, card_size: tuple[float, float] = (0, 0)
    ) -> None:
        self._deck, self._fonts = deck, fonts
        self._tone: Tone = "faded" if low_ink else "full"
        # Enough for 300 dpi where a wide picture covers the whole of a large card.
        self._card_pixels = max(_CARD_PIXELS, math.ceil((max(card_size) + 2 * _BLEED) * 300 / 72))
        self._pictures: dict[tuple[str, bool], StoredPicture | ArtError] = {}
        self._icons: dict[tuple[str, bool], StoredPicture] = {}

    def picture(self, name: str, *, page_sized: bool = False) -> StoredPicture:
        """The file art/<name>, in any format; or ../rulebook/<name>. Raises ArtError."""
        key = name, page_sized
        if key not in self._pictures:
            pixels = _PAGE_PIXELS if page_sized else self._card_pixels
            try:
                self._pictures[key] = self._art(self._read(name), pixels, self._tone)
            except ArtError as failure:
                self._pictures[key] = failure
        found = self._pictures[key]
        if isinstance(found, ArtError):
            raise ArtError(found.message, found.fix)
        return found

    def icon(self, name: str, *, grey: bool = False) -> StoredPicture:
        """Icons are small and carry meaning: low ink does not fade them. Raises ArtError."""
        if (name, grey) not in self._icons:
            file = icon_file(self._deck, name)
            content = self._read(file) if file else plain_icon(self._deck, name).encode()
            self._icons[name, grey] = self._art(content, _ICON_PIXELS, "grey" if grey else "full")
        return self._icons[name, grey]

    def _read(self, name: str) -> bytes:
        project, relative = self._deck.project, posixpath.normpath(f"art/{name}")
        in_art = relative.startswith("art/")
        path = project.art(relative.removeprefix("art/")) if in_art else project.find(relative)
        if path is None:
            raise ArtError(_("The file is missing."), _("Put the file under art/ in the project."))
        try:
            return path.read_bytes()
        except OSError as failure:
            message = _("The file cannot be read: {reason}.").format(reason=os_reason(failure))
            raise ArtError(message, _("Check that you may read the file.")) from None

    def _art(self, content: bytes, pixels: int, tone: Tone) -> StoredPicture:
        if bitmap_format(content):
            picture = _bitmap(content, pixels, tone)
        else:
            picture = _svg(content, self._fonts, pixels, tone)
        return StoredPicture(
            f"{'Art' if tone == 'full' else tone.title()}{picture.fingerprint[:20]}", picture
        )


# The converters are imported only when they are needed, which with a warm cache is never.
def _bitmap(content: bytes, pixels: int, tone: Tone) -> Picture:
    def convert() -> Picture:
        from musket_print.render.art.bitmap import bitmap_picture

        return bitmap_picture(content, pixels, tone)

    return _cached(content, (pixels, tone), convert)


def _svg(content: bytes, fonts: Fonts, pixels: int, tone: Tone) -> Picture:
    def check() -> Picture | None:
        from musket_print.render.art.svg import checked_vector

        return checked_vector(content, fonts)

    def recolour() -> Picture | None:
        from musket_print.render.art.svg import toned_vector

        return full and toned_vector(content, fonts, tone, full)

    def rasterize() -> Picture:
        from musket_print.render.art.svg import rasterized

        return rasterized(content, fonts, pixels, tone)

    may_have_text = b"text" in content.replace(b"\0", b"")  # in UTF-16 too
    names = fonts.names if may_have_text else ()
    vector = full = _cached(content, (names,), check)
    if full and tone != "full":
        vector = _cached(content, (names, tone), recolour)
    return vector or _cached(content, (names, pixels, tone), rasterize)


def _cached(content: bytes, settings: tuple[object, ...], make: Callable[[], Result]) -> Result:
    return cached("art", f"{sha256(content).hexdigest()} {settings} {_converter()}".encode(), make)


@cache
def _converter() -> str:
    libraries = [version(name) for name in ("svglib", "reportlab", "pillow", "resvg-py", "pi-heif")]
    return f"{code_digest('render/art')} {libraries}"
