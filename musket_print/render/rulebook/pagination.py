"""Lays a book out on pages of one size: cover, first page, body, and any last page."""

from dataclasses import dataclass, replace
from math import ceil

from musket_print.render.art.bundled import COVER, has_own_cover
from musket_print.render.card.painter import CardPainter
from musket_print.render.paper import MM, PAPERS
from musket_print.render.rulebook import drawing as d
from musket_print.render.rulebook.blocks import Blocks, Book
from musket_print.render.rulebook.column_breaks import (
    ColumnFlow,
    Fragment,
    column_marks,
    fill_columns,
)
from musket_print.render.rulebook.typesetting import (
    SMALLEST_TYPE,
    LineSetter,
    Typesetter,
    TypeStyle,
)

Page = tuple[d.PageMark, ...]
MOST_PAGES = 8  # whole sheets, unless even the smallest type needs more
_GUTTER = 20.0
# Each size of type cuts the text in other places, so the body is tried in all of these.
_TYPE_SCALES = (1.0, 0.98, 0.96, 0.94, 0.92, 0.9, 0.88)
_SIZES_COMPARED = 6  # the largest that fit, for a page that stands alone
# In the units of a column's cost.
_SMALL_TYPE_COST = 6.0  # times the part by which the type shrinks
_BLANK_PAGE_COST = 0.5  # times the square of their number
_TOO_LONG_COST = 50.0
COVER_MARGIN = 7.5 * MM


@dataclass(frozen=True, slots=True)
class PageGeometry:
    """In points. All papers have the same column width, so lines are broken only once."""

    width: float
    height: float
    columns: int
    column: float
    type_size: float
    top: float
    foot: float
    folded: bool = False  # so its pages come in fours

    @property
    def text_width(self) -> float:
        return self.columns * (self.column + _GUTTER) - _GUTTER

    @property
    def left(self) -> float:
        return (self.width - self.text_width) / 2

    @property
    def text_height(self) -> float:
        return self.height - self.top - self.foot

    def pages_for(self, flow: ColumnFlow) -> int:
        return ceil(len(flow.columns) / self.columns)

    def padding(self, pages: int) -> int:
        return -pages % 4 if self.folded else 0


def whole_sheet(paper: str) -> PageGeometry:
    return PageGeometry(*PAPERS[paper], 2, d.COLUMN_WIDTH, 11, 38, 54)


def half_sheet(paper: str) -> PageGeometry:
    short, long = PAPERS[paper]
    return PageGeometry(long / 2, short, 1, 336, 10.4, 30, 48, folded=True)


class Paginator:
    def __init__(self, book: Book, painter: CardPainter) -> None:
        self._book, self._painter = book, painter
        self._setter = LineSetter(painter.fonts, painter.locale.language)
        self._set: dict[tuple[Blocks, float, float], list[Fragment]] = {}

    def pages(self, geometry: PageGeometry) -> list[Page]:
        # In a booklet, the first page's two columns face each other.
        first = self._fitted(self._book.first_page, geometry, 2, geometry.type_size + 1)
        largest = 16 if geometry.columns > 1 else geometry.type_size
        last = self._fitted(self._book.last_page, geometry, geometry.columns, largest)
        others = 1 + geometry.pages_for(first) + geometry.pages_for(last)
        body = self.body(geometry, others)
        inside = [
            *self._pages(first, geometry),
            *self._pages(body, geometry),
            *[self._notes(geometry)] * geometry.padding(others + geometry.pages_for(body)),
            *self._pages(last, geometry),
        ]
        numbered = [(*page, *self._footer(geometry, at)) for at, page in enumerate(inside, 2)]
        return [self._cover(geometry), *numbered]

    def body(self, geometry: PageGeometry, other_pages: int = 2) -> ColumnFlow:
        """The body in columns, at the type size with the lowest cost."""

        def judged(scale: float) -> ColumnFlow:
            flow = self._flow(self._book.body, geometry.type_size * scale, geometry, even=False)
            pages = other_pages + geometry.pages_for(flow)
            cost = _SMALL_TYPE_COST * (1 - scale) + _BLANK_PAGE_COST * geometry.padding(pages) ** 2
            cost += _TOO_LONG_COST * (pages > MOST_PAGES and not geometry.folded)
            return flow._replace(cost=flow.cost + cost)

        return min(map(judged, _TYPE_SCALES), key=lambda flow: flow.cost)

    def _flow(
        self, blocks: Blocks, size: float, geometry: PageGeometry, *, even: bool = True
    ) -> ColumnFlow:
        if (key := (blocks, size, geometry.column)) not in self._set:
            typesetter = Typesetter(self._book, self._setter, size)
            self._set[key] = typesetter.fragments(blocks, geometry.column)
        return fill_columns(self._set[key], geometry.text_height, geometry.columns, even=even)

    def _fitted(
        self, blocks: Blocks, geometry: PageGeometry, columns: int, largest: float
    ) -> ColumnFlow:
        """At the type size that best fills so many columns. As a last resort, with no figures."""
        steps = int((largest - SMALLEST_TYPE) / 0.25) if blocks else 0
        fitting: list[ColumnFlow] = []
        for step in range(steps + 1):
            flow = self._flow(blocks, largest - step * 0.25, geometry)
            if len(flow.columns) <= columns:
                fitting.append(flow)
                if len(fitting) == _SIZES_COMPARED:
                    break
        if fitting:
            return min(fitting, key=lambda flow: flow.cost)
        words = tuple(block for block in blocks if not isinstance(block, d.Drawing))
        flow = self._flow(words, SMALLEST_TYPE, geometry)
        return flow if len(flow.columns) <= columns else self._flow(blocks, SMALLEST_TYPE, geometry)

    def _pages(self, flow: ColumnFlow, geometry: PageGeometry) -> list[Page]:
        width, step = geometry.column, geometry.columns
        columns = [
            d.MarkGroup(
                column_marks(fragments, width, geometry.text_height),
                geometry.left + at % step * (width + _GUTTER),
                geometry.top,
            )
            for at, fragments in enumerate(flow.columns)
        ]
        return [tuple(columns[at : at + step]) for at in range(0, len(columns), step)]

    def _notes(self, geometry: PageGeometry) -> Page:
        """A ruled page, where a booklet would otherwise have a blank one."""
        left, right, top = geometry.left, geometry.width - geometry.left, geometry.top
        title = d.Label(
            self._painter.locale.text("rulebook.notes"), left, top + 14, 14, "title", "red"
        )
        rules = (
            d.Polyline(((left, top + y), (right, top + y)), stroke="sand", line=0.5)
            for y in range(42, int(geometry.text_height), 22)
        )
        return title, *rules

    def _footer(self, geometry: PageGeometry, number: int) -> list[d.PageMark]:
        y, middle = geometry.height - 26, geometry.width / 2
        left, right = geometry.left, geometry.width - geometry.left
        room = geometry.text_width / 2 - 24
        game = self._painter.deck.game
        version = self._painter.locale.text("rulebook.version", version=game.version)
        return [
            d.Polyline(((left, y - 11), (right, y - 11)), stroke="sand", line=0.8),
            d.Label(game.title, left, y, SMALLEST_TYPE, "title", "navy", room=room),
            d.Label(version, right, y, SMALLEST_TYPE, "italic", "slate", "end", room),
            d.RoundedBox(middle - 13, y - 16, 26, 19, "navy", "white", 9.5),
            d.Label(str(number), middle, y - 3.2, 10.5, "bold", "cream", "middle"),
        ]

    def _cover(self, geometry: PageGeometry) -> Page:
        edge = COVER_MARGIN
        width, height = geometry.width - 2 * edge, geometry.height - 2 * edge
        unit, middle = height / 100, geometry.width / 2
        marks: list[d.PageMark] = [d.PictureMark(COVER, edge, edge, width, height)]
        if has_own_cover(self._painter.deck):
            # Any part of it may be dark, or hold a logo, so the words get a plate at its foot.
            plate = (8 + 3.6 * len(self._book.cover)) * unit
            top, title_size = edge + height - plate - 3 * unit, 5.5 * unit
            marks.append(
                d.RoundedBox(middle - width * 0.36, top, width * 0.72, plate, "cream", "ink", unit)
            )
            y, room = top + 6.2 * unit, width * 0.66
        else:
            y, room, title_size = edge + 17 * unit, width * 0.86, 15 * unit
        marks.append(d.RoundedBox(edge, edge, width, height, stroke="ink"))
        marks.append(
            d.Label(self._book.title, middle, y, title_size, "title", "navy", "middle", room)
        )
        y += title_size / 6
        for at, runs in enumerate(self._book.cover):
            style = (
                TypeStyle(3 * unit, "title", "red") if at == 0 else TypeStyle(2.1 * unit, "bold")
            )
            for line in self._setter.lines(runs, replace(style, hyphens=False), room):
                marks.append(d.MarkGroup(line.marks, middle - line.width / 2, y))
                y += style.leading
        return tuple(marks)
