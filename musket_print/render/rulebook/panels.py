"""The strips that are drawn more than written: banners, table rows, reference entries."""

from dataclasses import replace

from musket_print.render.rulebook.blocks import Entry, Grid, Heading, Runs, Span, words_of
from musket_print.render.rulebook.columns import Strip, indented, stacked
from musket_print.render.rulebook.lines import LineBreaker, Style
from musket_print.render.rulebook.marks import (
    Bookmark,
    Face,
    Label,
    Link,
    Mark,
    Moved,
    Outline,
    PageNumber,
    Panel,
)

SMALLEST_TYPE = 8.5
_THUMBNAIL = 3.4  # a card's width in the reference, in ems


class Panels:
    def __init__(self, breaker: LineBreaker, size: float, card_shape: float) -> None:
        """`card_shape` is a card's height over its width."""
        self._breaker, self._em, self._card_shape = breaker, size, card_shape
        self._small = Style(max(size * 0.9, SMALLEST_TYPE))

    def _lines(self, runs: Runs, style: Style, width: float) -> list[Strip]:
        return [
            Strip(style.leading, line.marks) for line in self._breaker.lines(runs, style, width)
        ]

    def heading(self, heading: Heading, width: float) -> Strip:
        em = self._em
        bookmark = Bookmark(heading.anchor, words_of(heading.runs), heading.level)
        if heading.level > 2:
            section = heading.level == 3
            style = Style(em * 1.2, "title", "red") if section else Style(em, "bold", "navy")
            height, marks = stacked(self._lines(heading.runs, replace(style, hyphens=False), width))
            tuck, gap = (0.2, 0.9) if section else (0.4, 0.6)
            return Strip(height - em * tuck, (bookmark, *marks), em * gap, holds_next=True)
        style = Style(em * 1.55, "title", "cream", hyphens=False)
        height, marks = stacked(self._lines(heading.runs, style, width - 2.6 * em))
        height += em * 0.4
        tail = (width, 0), (width - em * 0.9, height / 2), (width, height)
        pennant = Outline(((0, 0), *tail, (0, height)), "navy")
        hoist = Panel(0, 0, em * 0.35, height, "gold")
        marks = (bookmark, pennant, hoist, Moved(marks, em * 0.95, em * 0.27))
        return Strip(height + em * 0.1, marks, em * 1.4, holds_next=True)

    def contents_line(self, chapter: Heading, width: float) -> Strip:
        em, title = self._em, words_of(chapter.runs)
        end = min(self._breaker.width((Span(title),), Style(em)), width - 3 * em)
        marks = (
            Label(title, 0, em, em, room=width - 3 * em),
            Outline(((end + 4, em), (width - 1.5 * em, em)), stroke="sand", line=0.6),
            PageNumber(chapter.anchor, Label("", width, em, em, "bold", "navy", "end")),
            Link(f"#{chapter.anchor}", 0, 0, width, em * 1.25),
        )
        return Strip(em * 1.15, marks, em * 0.14, reluctance=0.2)

    def grid(self, grid: Grid, width: float) -> list[Strip]:
        pad, strips = self._em * 0.35, []
        bold = replace(self._small, role="bold", colour="navy")
        widths = self._column_widths(grid, bold, width, 2 * pad + 0.5)
        for at, row in enumerate(grid.rows):
            cells = [
                stacked(self._lines(cell, self._small if at else bold, room - 2 * pad))
                for cell, room in zip(row, widths, strict=True)
            ]
            height = max(tall for tall, _ in cells) + pad
            marks: list[Mark] = [] if at else [Panel(0, 0, width, height, "cream")]
            for column, (_, cell) in enumerate(cells):
                marks.append(Moved(cell, sum(widths[:column]) + pad, pad / 2))
            marks.append(Outline(((0, height), (width, height)), stroke="sand", line=0.6))
            holds_next = at < len(grid.rows) - 1
            strips.append(Strip(height, tuple(marks), 0 if at else self._em * 0.6, holds_next))
        return strips

    def _column_widths(self, grid: Grid, style: Style, width: float, pad: float) -> list[float]:
        """Room for each column's longest word, and the rest in proportion to its longest cell."""
        least, wanted = [], []
        for column in zip(*grid.rows, strict=True):
            words = [(Span(word),) for cell in column for word in words_of(cell).split()]
            least.append(max((self._breaker.width(word, style) for word in words), default=0) + pad)
            longest = max(self._breaker.width(cell, style) for cell in column)
            wanted.append(max(min(longest, width) + pad - least[-1], 1))
        if (spare := width - sum(least)) < 0:
            return [each * width / sum(least) for each in least]
        return [base + spare * more / sum(wanted) for base, more in zip(least, wanted, strict=True)]

    def entry(self, entry: Entry, width: float) -> Strip:
        wide = self._em * _THUMBNAIL
        tall, indent = wide * self._card_shape, wide + self._em * 0.6
        name = Style(self._em, "bold", "navy", hyphens=False)
        lines = self._lines((Span(entry.name),), name, width - indent)
        for runs in entry.lines:
            lines += self._lines(runs, self._small, width - indent)
        height, marks = stacked(indented(lines, indent))
        face = Face(entry.item, wide / 2, tall / 2 + 1, wide, mark=entry.mark)
        return Strip(max(height, tall + 1), (face, *marks), self._em * 0.45)
