"""Lays a book out on pages of one size: cover, body, any padding, and the summary."""

from dataclasses import dataclass, replace
from itertools import cycle, islice
from math import ceil

from musket_print.render.card.painter import CardPainter
from musket_print.render.paper import MM, PAPERS
from musket_print.render.rulebook.blocks import Blocks, Book
from musket_print.render.rulebook.columns import Sharing, Strip, column_marks, height_of, share_out
from musket_print.render.rulebook.facts import COVER
from musket_print.render.rulebook.figures import samples
from musket_print.render.rulebook.lines import LineBreaker, Style
from musket_print.render.rulebook.marks import (
    Face,
    Figure,
    Label,
    Mark,
    Moved,
    Outline,
    Panel,
    Picture,
)
from musket_print.render.rulebook.panels import SMALLEST_TYPE
from musket_print.render.rulebook.strips import Typesetter
from musket_print.render.rulebook.vignettes import Vignettes

Page = tuple[Mark, ...]
_GUTTER = 20.0
# Each size of type cuts the text in other places, so the book is tried in all of these.
_TYPE_SCALES = (1.0, 0.98, 1.02, 0.96, 1.04, 0.94, 0.92)
_PADDING_COST = 0.3  # of a booklet's page with no text, times their number
_SUMMARY_TYPE = 16.0  # at most
_COVER_MARGIN = 7.5 * MM


@dataclass(frozen=True, slots=True)
class Geometry:
    """Both papers share a column's width, so their lines are broken once."""

    width: float
    height: float
    columns: int
    column: float
    type_size: float
    top: float
    foot: float
    pages_in_fours: bool = False

    @property
    def text_width(self) -> float:
        return self.columns * (self.column + _GUTTER) - _GUTTER

    @property
    def left(self) -> float:
        return (self.width - self.text_width) / 2

    @property
    def text_height(self) -> float:
        return self.height - self.top - self.foot

    def padding(self, other_pages: int, body: Sharing) -> int:
        """The pages that a booklet, with one column to a page, lacks to fill its last sheet."""
        return -(other_pages + len(body.columns)) % 4 if self.pages_in_fours else 0


def whole_sheet(paper: str) -> Geometry:
    return Geometry(*PAPERS[paper], 2, 248, 11, 42, 58)


def half_sheet(paper: str) -> Geometry:
    short, long = PAPERS[paper]
    return Geometry(long / 2, short, 1, 336, 9.8, 30, 48, pages_in_fours=True)


class Compositor:
    def __init__(self, book: Book, painter: CardPainter) -> None:
        self._book, self._painter = book, painter
        self._breaker = LineBreaker(painter.fonts, painter.locale.language)
        self._card_shape = painter.size[1] / painter.size[0]
        self._set: dict[tuple[Blocks, float, float], list[Strip]] = {}

    def pages(self, geometry: Geometry) -> list[Page]:
        summary, vignettes = self._summary(geometry), Vignettes(self._painter.deck)
        other_pages = 1 + ceil(len(summary.columns) / geometry.columns)
        body = self.body(geometry, other_pages)
        inside = [
            *self._pages(body, geometry, vignettes),
            *self._plates(geometry, geometry.padding(other_pages, body)),
            *self._pages(summary, geometry, vignettes),
        ]
        numbered = [(*page, *self._footer(geometry, at)) for at, page in enumerate(inside, 2)]
        return [self._cover(geometry), *numbered]

    def body(self, geometry: Geometry, other_pages: int = 2) -> Sharing:
        """In the size of type that falls best into columns."""
        sizes = (geometry.type_size * scale for scale in _TYPE_SCALES)
        return min(
            (self._flow(self._book.body, size, geometry) for size in sizes),
            key=lambda each: each.cost + _PADDING_COST * geometry.padding(other_pages, each) ** 2,
        )

    def _flow(self, blocks: Blocks, size: float, geometry: Geometry) -> Sharing:
        if (key := (blocks, size, geometry.column)) not in self._set:
            setter = Typesetter(self._book, self._breaker, size, self._card_shape)
            self._set[key] = setter.strips(blocks, geometry.column)
        return share_out(self._set[key], geometry.text_height, geometry.columns)

    def _pages(self, sharing: Sharing, geometry: Geometry, vignettes: Vignettes) -> list[Page]:
        width, height, step = geometry.column, geometry.text_height, geometry.columns
        columns = []
        for at, strips in enumerate(sharing.columns):
            picture = vignettes.below(height_of(strips), width, height)
            text = column_marks(strips, width, height_of(strips) if picture else height)
            left = geometry.left + at % step * (width + _GUTTER)
            columns.append(Moved(text + picture, left, geometry.top))
        return [tuple(columns[at : at + step]) for at in range(0, len(columns), step)]

    def _summary(self, geometry: Geometry) -> Sharing:
        """In the type that best fills one page; at a pinch, without its figures."""
        blocks = self._book.summary
        largest = _SUMMARY_TYPE if geometry.columns > 1 else geometry.type_size
        steps = int((largest - SMALLEST_TYPE) / 0.25)
        flows = (self._flow(blocks, SMALLEST_TYPE + at * 0.25, geometry) for at in range(steps + 1))
        if fitting := [flow for flow in flows if len(flow.columns) <= geometry.columns]:
            return min(fitting, key=lambda flow: flow.cost)
        words = tuple(block for block in blocks if not isinstance(block, Figure))
        return self._flow(words, SMALLEST_TYPE, geometry)

    def _plates(self, geometry: Geometry, count: int) -> list[Page]:
        """Pages of cards, where a booklet would otherwise have blank ones."""
        items = list(self._painter.deck.printed.values())
        across, down = geometry.text_width / 3, geometry.text_height / 3
        width = min(across - 7, (down - 7) / self._card_shape)
        shown = cycle(samples(items, 9 * count))
        return [
            tuple(
                Face(
                    item,
                    geometry.left + (at % 3 + 0.5) * across,
                    geometry.top + (at // 3 + 0.5) * down,
                    width,
                )
                for at, item in enumerate(islice(shown, 9))
            )
            for _ in range(count)
        ]

    def _footer(self, geometry: Geometry, number: int) -> list[Mark]:
        y, middle = geometry.height - 26, geometry.width / 2
        left, right = geometry.left, geometry.width - geometry.left
        room = geometry.text_width / 2 - 24
        game = self._painter.deck.game
        version = self._painter.locale.text("rulebook.version", version=game.version)
        return [
            Outline(((left, y - 11), (right, y - 11)), stroke="sand", line=0.8),
            Label(game.title, left, y, SMALLEST_TYPE, "title", "navy", room=room),
            Label(version, right, y, SMALLEST_TYPE, "italic", "slate", "end", room),
            Panel(middle - 13, y - 16, 26, 19, "navy", "white", 9.5),
            Label(str(number), middle, y - 3.2, 10.5, "bold", "cream", "middle"),
        ]

    def _cover(self, geometry: Geometry) -> Page:
        edge = _COVER_MARGIN
        width, height = geometry.width - 2 * edge, geometry.height - 2 * edge
        unit, middle = height / 100, geometry.width / 2
        title = Label(self._book.title, middle, edge + 17 * unit, 15 * unit, "title", "navy")
        marks: list[Mark] = [
            Picture(COVER, edge, edge, width, height),
            Panel(edge, edge, width, height, stroke="ink"),
            title._replace(align="middle", room=width * 0.86),
        ]
        y = edge + 19.5 * unit
        for at, runs in enumerate(self._book.cover):
            style = Style(3 * unit, "title", "red") if at == 0 else Style(2.1 * unit, "bold")
            for line in self._breaker.lines(runs, replace(style, hyphens=False), width * 0.86):
                marks.append(Moved(line.marks, middle - line.width / 2, y))
                y += style.leading
        return tuple(marks)
