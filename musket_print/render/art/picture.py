"""What a picture file becomes, whatever its format, and what is reported about it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from musket_print.deck.model import Card, Ship
from musket_print.deck.problems import Place, Problem, error, warning
from musket_print.i18n import _, listed, number
from musket_print.render.art.forms import Stream

# The part of a colour's ink that is left in low-ink mode.
FADED = 0.16

Rectangle = tuple[float, float, float, float]  # left, bottom, width, height
Tone = Literal["full", "faded", "grey"]

# Pillow's name for each format, by how its files start.
_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    "TIFF": rb"II[*+]\x00|MM\x00[*+]",
    "AVIF": rb"....ftypavi[fs]",
    "HEIF": rb"....ftyp",
    "GIF": rb"GIF8",
    "BMP": rb"BM",
}

LEAST_DPI = 300
ART_WARNINGS = ("art-left-out", "art-font", "low-resolution")


class Omission(NamedTuple):
    """Something in a file that is not drawn. It is cached, so it is translated only when shown."""

    message: str
    detail: str = ""

    def __str__(self) -> str:
        return _(self.message).format(detail=self.detail)


@dataclass(frozen=True, slots=True)
class Picture:
    """A PDF form or image that fills the unit square."""

    stream: Stream
    fingerprint: str  # a digest of what it shows in full ink, however the file was saved
    aspect: float  # width / height
    pixels_across: int | None = None  # in the file, unless it is a drawing
    omissions: tuple[Omission, ...] = ()
    missing_fonts: tuple[str, ...] = ()  # that its text names


class ArtError(Exception):
    """Why a picture cannot be used, in sentences that do not name its file."""

    def __init__(self, message: str, fix: str) -> None:
        super().__init__(message, fix)
        self.message, self.fix = message, fix


def bitmap_format(content: bytes) -> str | None:
    """Told by the content, since phones and browsers save pictures under the wrong endings."""
    found = (kind for kind, start in _SIGNATURES.items() if re.match(start, content, re.DOTALL))
    return next(found, None)


def faded(level: float, ink_left: float = FADED) -> float:
    """A colour's red, green or blue, from 0 to 1, in low ink."""
    return 1 - (1 - level) * ink_left


def greyed(brightness: float) -> float:
    """A brightness in a grey icon: dark outlines become black, and fills a light grey."""
    return max(0.0, min((brightness - 0.2) * 6, 0.5 + brightness / 2))


def placement(
    aspect: float, box: Rectangle, focus: tuple[float, float] | None = None, fit: str = "cover"
) -> Rectangle:
    """Where a whole picture lies, so that it covers the box or is contained in it.

    `focus` is a point of the picture, across and down from 0 to 1. Cropping brings it as near to
    the box's middle as it can go without leaving a gap.
    """
    x, y, room_across, room_up = box
    width = (min if fit == "contain" else max)(room_across, room_up * aspect)
    height = width / aspect
    across, down = focus if focus and fit != "contain" else (0.5, 0.5)

    def offset(room: float, length: float, part: float) -> float:
        centred = room / 2 - part * length
        return min(0, max(room - length, centred)) if length >= room else (room - length) / 2

    return (
        x + offset(room_across, width, across),
        y + offset(room_up, height, 1 - down),
        width,
        height,
    )


# Problems


def broken_art(name: str, failure: ArtError, item: Card | Ship | None = None) -> Problem:
    message = _('The picture "{name}" cannot be used.').format(name=_shown(name))
    place, card = _place(name, item)
    return error("broken-art", f"{message} {failure.message}", place, failure.fix, card)


def art_warnings(
    name: str, picture: Picture, width: float, item: Card | Ship | None = None
) -> Iterator[Problem]:
    """`width` is that of the whole picture as it is printed, in points."""
    (place, card), name = _place(name, item), _shown(name)
    if picture.omissions:
        message = _('The picture "{name}" is drawn without {parts}.')
        message = message.format(name=name, parts=listed(picture.omissions[:5]))
        fix = _("Flatten or embed that part in your drawing program, or save the picture as PNG.")
        yield warning("art-left-out", message, place, fix, card)
    if picture.missing_fonts:
        message = _('The text in the picture "{name}" is set in the theme\'s font, not in {fonts}.')
        message = message.format(name=name, fonts=listed(picture.missing_fonts[:5], "or"))
        fix = _("To keep its font, convert the text to paths in your drawing program.")
        yield warning("art-font", message, place, fix, card)
    inches = width / 72
    if picture.pixels_across and (dpi := round(picture.pixels_across / inches)) < LEAST_DPI:
        message = _(
            'The picture "{name}" prints at {dpi} dpi, under {least}, and may look blurred.'
        )
        message = message.format(name=name, dpi=dpi, least=LEAST_DPI)
        fix = _("Use a picture at least {pixels} pixels wide.")
        fix = fix.format(pixels=number(int(inches * LEAST_DPI) + 1))
        yield warning("low-resolution", message, place, fix, card)


def _shown(name: str) -> str:
    return name.removeprefix("../")


def _place(name: str, item: Card | Ship | None) -> tuple[Place, str | None]:
    if item and name in (item.art, item.face):
        return item.source.at("face" if name == item.face else "art"), item.id
    return Place(_shown(name) if name.startswith("../") else f"art/{name}"), None
