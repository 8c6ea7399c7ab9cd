"""What a picture file becomes, whatever its format."""

from dataclasses import dataclass

from musket_print.render.art.forms import Stream

# The part of a colour's ink that is left in low-ink mode.
FADED = 0.16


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
