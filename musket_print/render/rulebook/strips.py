"""Sets blocks in type, as the strips of one long column."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from musket_print.render.rulebook.blocks import (
    Aside,
    Block,
    Book,
    Contents,
    Entry,
    Grid,
    Heading,
    Listing,
    Paragraph,
    Runs,
    Span,
    words_of,
)
from musket_print.render.rulebook.columns import Strip, Tint
from musket_print.render.rulebook.lines import LineBreaker, Style
from musket_print.render.rulebook.marks import (
    FIGURE_WIDTH,
    Bookmark,
    Face,
    Figure,
    Label,
    Link,
    Mark,
    Moved,
    Outline,
    PageNumber,
    Panel,
    badge,
)

SMALLEST_TYPE = 8.5
_THUMBNAIL = 3.4  # a card's width in the reference, in ems


class Typesetter:
    def __init__(self, book: Book, breaker: LineBreaker, size: float, card_shape: float) -> None:
        """`card_shape` is a card's height over its width."""
        self._book, self._breaker, self._card_shape = book, breaker, card_shape
        self._em = size
        self._small = Style(max(size * 0.9, min(size, SMALLEST_TYPE)))
        self._asides = count()

    def strips(self, blocks: Iterable[Block], width: float) -> list[Strip]:
        return [strip for block in blocks for strip in self._block(block, width)]

    def _block(self, block: Block, width: float) -> list[Strip]:
        match block:
            case Heading():
                return self._heading(block, width)
            case Paragraph():
                strips = self._text(block.runs, Style(self._em), width, self._em * 0.45)
                return _held(strips) if words_of(block.runs).endswith(":") else strips
            case Listing():
                return self._listing(block, width)
            case Grid():
                return self._grid(block, width)
            case Aside():
                return self._aside(block, width)
            case Entry():
                return self._entry(block, width)
            case Contents():
                return [self._contents_line(each, width) for each in self._book.chapters()]
            case Figure():
                scale = min(1.0, width / FIGURE_WIDTH)
                drawing = Moved(block.shapes, (width - FIGURE_WIDTH * scale) / 2, 0, scale)
                return [Strip(block.height * scale + 2, (drawing,), self._em * 0.6)]

    def _text(self, runs: Runs, style: Style, width: float, gap: float = 0.0) -> list[Strip]:
        """No first or last line is left alone."""
        lines = self._breaker.lines(runs, style, width)
        last = len(lines) - 1
        return [
            Strip(style.leading, line.marks, 0, at in (0, last - 1) and at < last, None, 0.004)
            if at
            else Strip(style.leading, line.marks, gap, last > 0)
            for at, line in enumerate(lines)
        ]

    def _heading(self, heading: Heading, width: float) -> list[Strip]:
        em = self._em
        bookmark = Bookmark(heading.anchor, words_of(heading.runs), heading.level)
        if heading.level > 2:
            section = heading.level == 3
            style = Style(em * 1.2, "title", "red") if section else Style(em, "bold", "navy")
            gap = em * (0.95 if section else 0.6)
            height, marks = _stacked(self._text(heading.runs, replace(style, hyphens=False), width))
            return [Strip(height - em * (0.25 if section else 0.4), (bookmark, *marks), gap, True)]
        style = Style(em * 1.55, "title", "cream", hyphens=False)
        height, marks = _stacked(self._text(heading.runs, style, width - 2.6 * em))
        height += em * 0.4
        tail = (width, 0), (width - em * 0.9, height / 2), (width, height)
        pennant = Outline(((0, 0), *tail, (0, height)), "navy")
        hoist = Panel(0, 0, em * 0.35, height, "gold")
        marks = (bookmark, pennant, hoist, Moved(marks, em * 0.95, em * 0.2))
        return [Strip(height + em * 0.1, marks, em * 1.5, True)]

    def _listing(self, listing: Listing, width: float) -> list[Strip]:
        em, strips = self._em, []
        indent = em * (1.1 if listing.first is None else 1.65)
        for number, item in enumerate(listing.items, listing.first or 0):
            lines = _indented(self.strips(item, width - indent), indent) or [Strip(em)]
            if listing.first is None:
                corners = ((0.1, 0.68), (0.33, 0.45), (0.56, 0.68), (0.33, 0.91))
                sign: list[Mark] = [Outline(tuple((x * em, y * em) for x, y in corners), "sea")]
            else:
                sign = [*badge(str(number), em * 0.6, em * 0.62, em * 0.6, "sea")]
            strips += [replace(lines[0], marks=(*sign, *lines[0].marks), gap=em * 0.3), *lines[1:]]
        return strips

    def _grid(self, grid: Grid, width: float) -> list[Strip]:
        pad, strips = self._em * 0.35, []
        bold = replace(self._small, role="bold", colour="navy")
        wanted = [
            min(max(self._breaker.width(cell, bold) for cell in column) + 2 * pad, width * 0.7)
            for column in zip(*grid.rows, strict=True)
        ]
        widths = [each * width / sum(wanted) for each in wanted]
        for at, row in enumerate(grid.rows):
            cells = [
                _stacked(self._text(cell, self._small if at else bold, room - 2 * pad + 0.1))
                for cell, room in zip(row, widths, strict=True)
            ]
            height = max(tall for tall, _ in cells) + pad
            marks: list[Mark] = [] if at else [Panel(0, 0, width, height, "cream")]
            marks += [
                Moved(cell[1], sum(widths[:n]) + pad, pad / 2) for n, cell in enumerate(cells)
            ]
            marks.append(Outline(((0, height), (width, height)), stroke="sand", line=0.6))
            holds_next = at < len(grid.rows) - 1
            strips.append(Strip(height, tuple(marks), 0 if at else self._em * 0.6, holds_next))
        return strips

    def _aside(self, aside: Aside, width: float) -> list[Strip]:
        pad, tint = self._em * 0.65, Tint(aside.tint, next(self._asides))
        if not (inner := _indented(self.strips(aside.blocks, width - 2 * pad), pad)):
            return []
        inner[0] = replace(inner[0], gap=0)
        inner[-1] = replace(inner[-1], holds_next=True)
        inner = [replace(strip, reluctance=0.02) for strip in inner]
        padded = [Strip(pad * 0.8, (), self._em * 0.8, True), *inner, Strip(pad)]
        return [replace(strip, tint=tint) for strip in padded]

    def _entry(self, entry: Entry, width: float) -> list[Strip]:
        wide = self._em * _THUMBNAIL
        tall, indent = wide * self._card_shape, wide + self._em * 0.7
        name = Style(self._em, "bold", "navy", hyphens=False)
        lines = self._text((Span(entry.name),), name, width - indent)
        for runs in entry.lines:
            lines += self._text(runs, self._small, width - indent)
        height, marks = _stacked(_indented(lines, indent))
        face = Face(entry.item, wide / 2, tall / 2 + 1, wide, mark=entry.mark)
        return [Strip(max(height, tall + 1), (face, *marks), self._em * 0.4)]

    def _contents_line(self, chapter: Heading, width: float) -> Strip:
        em, title = self._em, words_of(chapter.runs)
        end = min(self._breaker.width((Span(title),), Style(em)), width - 3 * em)
        marks = (
            Label(title, 0, em, em, room=width - 3 * em),
            Outline(((end + 4, em), (width - 1.5 * em, em)), stroke="sand", line=0.6),
            PageNumber(chapter.anchor, Label("", width, em, em, "bold", "navy", "end")),
            Link(f"#{chapter.anchor}", 0, 0, width, em * 1.25),
        )
        return Strip(em * 1.2, marks, em * 0.08, reluctance=0.2)


def _held(strips: list[Strip]) -> list[Strip]:
    return [*strips[:-1], replace(strips[-1], holds_next=True)]


def _indented(strips: list[Strip], indent: float) -> list[Strip]:
    return [replace(strip, marks=(Moved(strip.marks, indent, 0),)) for strip in strips]


def _stacked(strips: list[Strip]) -> tuple[float, tuple[Mark, ...]]:
    y, marks = 0.0, []
    for strip in strips:
        marks.append(Moved(strip.marks, 0, y))
        y += strip.height
    return y, tuple(marks)
