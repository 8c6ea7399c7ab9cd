"""Lays a book out on pages of one size: cover, body, any padding, and the summary."""

from dataclasses import dataclass, replace
from itertools import cycle, islice

from musket_print.render.card.painter import CardPainter
from musket_print.render.paper import MM, PAPERS
from musket_print.render.rulebook.blocks import Blocks, Book
from musket_print.render.rulebook.columns import Strip, column_marks, share_out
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

Page = tuple[Mark, ...]
_GUTTER = 20.0
_TIGHTER = 0.94  # type may shrink this much, to save a booklet a sheet of paper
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
        summary = self._summary(geometry)
        body = self._flow(self._book.body, geometry.type_size, geometry)
        padding = -(1 + len(body) + len(summary)) % 4 if geometry.pages_in_fours else 0
        if padding > 1:
            tighter = self._flow(self._book.body, geometry.type_size * _TIGHTER, geometry)
            if len(tighter) <= len(body) + padding - 4:
                body, padding = tighter, -(1 + len(tighter) + len(summary)) % 4
        inside = [*body, *self._plates(geometry, padding), *summary]
        numbered = [(*page, *self._footer(geometry, at)) for at, page in enumerate(inside, 2)]
        return [self._cover(geometry), *numbered]

    def _flow(self, blocks: Blocks, size: float, geometry: Geometry) -> list[Page]:
        if (key := (blocks, size, geometry.column)) not in self._set:
            setter = Typesetter(self._book, self._breaker, size, self._card_shape)
            self._set[key] = setter.strips(blocks, geometry.column)
        strips = self._set[key]
        columns = [
            Moved(
                column_marks(column, geometry.column, geometry.text_height),
                geometry.left + at % geometry.columns * (geometry.column + _GUTTER),
                geometry.top,
            )
            for at, column in enumerate(share_out(strips, geometry.text_height, geometry.columns))
        ]
        step = geometry.columns
        return [tuple(columns[at : at + step]) for at in range(0, len(columns), step)]

    def _summary(self, geometry: Geometry) -> list[Page]:
        """In the largest type that keeps it to one page; at a pinch, without its figures."""
        blocks, size = (
            self._book.summary,
            geometry.type_size * (1.35 if geometry.columns > 1 else 1),
        )
        while len(pages := self._flow(blocks, size, geometry)) > 1 and size > SMALLEST_TYPE:
            size = max(SMALLEST_TYPE, size - 0.4)
        if len(pages) > 1:
            words = tuple(block for block in blocks if not isinstance(block, Figure))
            return self._flow(words, size, geometry)
        return pages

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
