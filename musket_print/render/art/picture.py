"""What a picture file becomes, whatever its format."""

from dataclasses import dataclass

from musket_print.render.art.forms import Stream

# The part of a colour's ink that is left in low-ink mode.
FADED = 0.16

Rectangle = tuple[float, float, float, float]  # left, bottom, width, height


@dataclass(frozen=True, slots=True)
class Picture:
    """A PDF form or image that fills the unit square."""

    stream: Stream
    look: str  # a digest of what it shows in full ink, however the file was saved
    aspect: float  # width / height
    pixels_across: int | None = None  # in the file, unless it is a drawing
    left_out: tuple[str, ...] = ()  # what the file has that cannot be drawn


class ArtError(Exception):
    """The message ends a sentence that starts with the file's name."""

    def __init__(self, message: str, fix: str) -> None:
        super().__init__(message, fix)
        self.message, self.fix = message, fix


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
