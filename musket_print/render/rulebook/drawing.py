"""What figures and pages are drawn with. y runs down, and colours are the palette's names."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from musket_print.deck.model import Card, Ship
from musket_print.render.card.fields import kind_of
from musket_print.render.card.painter import CardPainter
from musket_print.render.fonts import text_width

Role = Literal["title", "body", "bold", "italic", "bold_italic"]
FIGURE_WIDTH = 300.0
COLUMN_WIDTH = 248.0  # of a whole sheet, in points
TRUE_SCALE = COLUMN_WIDTH / FIGURE_WIDTH  # at which a figure's cards have their printed size
BADGE_TYPE = 1.45  # a badge's type size over its radius
CARD_CORNER = 0.05  # a card's corner radius, as a part of its width


class Label(NamedTuple):
    text: str
    x: float
    y: float  # of the baseline
    size: float
    role: Role = "body"
    colour: str = "ink"
    align: Literal["start", "middle", "end"] = "start"
    room: float = 0.0  # if given, the type shrinks to this width

    def fitted_size(self, painter: CardPainter) -> float:
        ems = text_width(self.text, getattr(painter.fonts, self.role)) if self.room else 0
        return min(self.size, self.room / ems) if ems else self.size


class IconMark(NamedTuple):
    name: str
    x: float
    y: float
    size: float


class RoundedBox(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    radius: float = 0.0


class Polyline(NamedTuple):
    """A filled polygon, or else a line through the points."""

    points: tuple[tuple[float, float], ...]
    fill: str | None = None
    stroke: str | None = None
    line: float = 1.0


class CardMark(NamedTuple):
    """A whole card, as it is printed."""

    item: Card | Ship
    x: float
    y: float
    width: float
    player_mark: int = 2


class PictureMark(NamedTuple):
    """A picture, named from art/, cropped to cover the box."""

    name: str
    x: float
    y: float
    width: float
    height: float
    focus: tuple[float, float] | None = None


class LinkArea(NamedTuple):
    target: str  # `#anchor`, or a web address
    x: float
    y: float
    width: float
    height: float


class Bookmark(NamedTuple):
    anchor: str
    title: str = ""  # given, it is also an entry in the PDF's outline
    level: int = 0


class PageNumber(NamedTuple):
    """The page that an anchor falls on, set like the label."""

    anchor: str
    label: Label


class MarkGroup(NamedTuple):
    marks: "tuple[PageMark, ...]"
    x: float
    y: float
    scale: float = 1.0


FigureMark = Label | IconMark | RoundedBox | Polyline | CardMark | PictureMark
PageMark = FigureMark | LinkArea | Bookmark | PageNumber | MarkGroup


@dataclass(frozen=True, slots=True)
class Drawing:
    """A figure, FIGURE_WIDTH wide."""

    height: float
    marks: tuple[FigureMark, ...]
    description: str


def badge(text: str, x: float, y: float, radius: float, colour: str = "red") -> list[FigureMark]:
    """A number in a disc."""
    size = radius * BADGE_TYPE
    return [
        RoundedBox(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius=radius),
        Label(text, x, y + size * 0.31, size, "bold", "white", "middle", radius * 1.6),
    ]


def thumbnail(
    item: Card | Ship, x: float, y: float, width: float, height: float
) -> list[FigureMark]:
    """A card's picture in its type's colour, where the whole card would be too small to read."""
    edge, side = min(width, height) * 0.06, min(width, height) * 0.7
    inside = x + edge, y + edge, width - 2 * edge, height - 2 * edge
    marks: list[FigureMark] = [RoundedBox(x, y, width, height, kind_of(item), radius=1.5 * edge)]
    if art := item.art or item.face:
        return [*marks, PictureMark(art, *inside, item.art_focus)]
    icon = IconMark(kind_of(item), x + (width - side) / 2, y + (height - side) / 2, side)
    return [*marks, RoundedBox(*inside, "cream"), icon]


def hex_colour(painter: CardPainter, name: str) -> str:
    return "#ffffff" if name == "white" else painter.theme.palette[name]
