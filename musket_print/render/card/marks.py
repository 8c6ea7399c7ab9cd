"""A card as data: the marks to make, in order. Fingerprints and PDF forms both come from them."""

from typing import NamedTuple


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


class Symbol(NamedTuple):
    """An icon, whole, in a square."""

    name: str
    x: float
    y: float
    size: float


class Scene(NamedTuple):
    """A file under art/, covering the box and clipped to it."""

    name: str
    box: Box


class Group:
    """Marks that many cards share, and that a file stores once."""

    __slots__ = ("marks",)

    def __init__(self, marks: "list[Mark]") -> None:
        self.marks = tuple(marks)


Mark = Shape | Text | Symbol | Scene | Group


class Part(NamedTuple):
    """Some of a card's marks, and where they lie by the names that `regions` gives."""

    group: Group
    regions: dict[str, Box]


class Misfit(Exception):
    """Something cannot be drawn whole. `field` is a card's field, or a locale's key."""

    def __init__(self, field: str) -> None:
        super().__init__(field)
        self.field = field
