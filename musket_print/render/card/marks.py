"""A card as data: the marks to make, in order. Fingerprints and PDF forms both come from them."""

from collections.abc import Iterable
from typing import NamedTuple

# 3.175 mm. A cut may stray this far: pictures run that far past it, and words stay that far inside.
BORDER = 9.0

Point = tuple[float, float]


class Box(NamedTuple):
    """In points from the card's bottom left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, up: float | None = None) -> "Box":
        up = across if up is None else up
        return Box(self.x + across, self.y + up, self.width - 2 * across, self.height - 2 * up)

    def fitting(self, aspect: float) -> "Box":
        """The largest box of this aspect within this one, with the same centre."""
        return self._resized(min(self.width, self.height * aspect), aspect)

    def covering(self, aspect: float) -> "Box":
        return self._resized(max(self.width, self.height * aspect), aspect)

    def _resized(self, width: float, aspect: float) -> "Box":
        return self.inset((self.width - width) / 2, (self.height - width / aspect) / 2)

    def union(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.top, other.top) - y)


class Shape(NamedTuple):
    path: str  # PDF path operators
    fill: str | None = None
    stroke: str | None = None
    line: float = 0.0
    dash: float = 0.0
    ground: bool = False  # a large plain area, which low ink leaves bare


class Text(NamedTuple):
    text: str
    x: float
    y: float  # of the baseline
    font: str
    size: float
    colour: str
    halo: str | None = None  # an outline behind the letters, to part them from a picture


class PlacedIcon(NamedTuple):
    """An icon, whole, in a square."""

    name: str
    x: float
    y: float
    size: float
    grey: bool = False


class PlacedPicture(NamedTuple):
    """A file under art/."""

    name: str
    whole: Box  # where all of it would lie; a negative width or height mirrors it
    clip: str  # PDF path operators


class Transform(NamedTuple):
    """A PDF matrix, which moves the marks that follow it in its group."""

    a: float
    b: float
    c: float
    d: float
    e: float
    f: float

    def applied(self, box: Box) -> Box:
        corners = (box.x, box.y), (box.right, box.top)
        one, other = (
            Box(self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f, 0, 0)
            for x, y in corners
        )
        return one.union(other)


class Group:
    """Marks that many cards share, and that a file stores once."""

    __slots__ = ("marks",)

    def __init__(self, marks: "Iterable[Mark]") -> None:
        self.marks = tuple(marks)


Mark = Shape | Text | PlacedIcon | PlacedPicture | Transform | Group
