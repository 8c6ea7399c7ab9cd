"""What figures and pages are made of. y runs down, and colours are the palette's names."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from musket_print.deck.model import Card, Ship

Role = Literal["title", "body", "bold", "italic", "bold_italic"]
Align = Literal["start", "middle", "end"]
FIGURE_WIDTH = 300.0
BADGE_TYPE = 1.45  # a badge's type size over its radius


class Label(NamedTuple):
    text: str
    x: float
    y: float  # of the baseline
    size: float
    role: Role = "body"
    colour: str = "ink"
    align: Align = "start"
    room: float = 0.0  # if given, the type shrinks to this width


class Glyph(NamedTuple):
    """An icon."""

    name: str
    x: float
    y: float
    size: float


class Panel(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    radius: float = 0.0


class Outline(NamedTuple):
    """A filled polygon, or else a line through the points."""

    points: tuple[tuple[float, float], ...]
    fill: str | None = None
    stroke: str | None = None
    line: float = 1.0


class Face(NamedTuple):
    """A real card, turned clockwise about its middle."""

    item: Card | Ship
    x: float  # of its middle
    y: float
    width: float
    angle: float = 0.0
    back: bool = False
    mark: int = 2


class Picture(NamedTuple):
    """A file under art/, cropped to cover the box."""

    name: str
    x: float
    y: float
    width: float
    height: float


class Link(NamedTuple):
    target: str  # `#anchor`, or a web address
    x: float
    y: float
    width: float
    height: float


class Bookmark(NamedTuple):
    anchor: str
    title: str
    level: int


class PageNumber(NamedTuple):
    """The page that an anchor falls on, set like the label."""

    anchor: str
    label: Label


class Moved(NamedTuple):
    marks: "tuple[Mark, ...]"
    x: float
    y: float
    scale: float = 1.0


Shape = Label | Glyph | Panel | Outline | Face
Mark = Shape | Picture | Link | Bookmark | PageNumber | Moved


@dataclass(frozen=True, slots=True)
class Figure:
    """A drawing, FIGURE_WIDTH wide."""

    height: float
    shapes: tuple[Shape, ...]
    description: str


def badge(text: str, x: float, y: float, radius: float, colour: str = "red") -> list[Shape]:
    """A number in a disc."""
    size = radius * BADGE_TYPE
    return [
        Panel(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius=radius),
        Label(text, x, y + size * 0.31, size, "bold", "white", "middle", radius * 1.6),
    ]


def caption(text: str, x: float, y: float, room: float) -> Label:
    return Label(text, x, y, 11, "bold", "navy", "middle", room)
