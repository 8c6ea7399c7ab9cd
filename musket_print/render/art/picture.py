"""What a picture file becomes, whatever its format."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from musket_print.i18n import _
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
    look: str  # a digest of what it shows in full ink, however the file was saved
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
    """Outlines go black, and what they enclose a light grey."""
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
