"""Sets blocks in type, as the strips of one long column, and says where it is best not cut."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, groupby
from math import inf

from musket_print.render.rulebook import blocks as b
from musket_print.render.rulebook.columns import Strip, Tint, indented
from musket_print.render.rulebook.lines import LineBreaker, Style
from musket_print.render.rulebook.marks import (
    BADGE_TYPE,
    FIGURE_WIDTH,
    Figure,
    Mark,
    Moved,
    Outline,
    badge,
)
from musket_print.render.rulebook.panels import SMALLEST_TYPE, Panels

_FIGURE_TYPE = 11.3  # a figure is drawn at full size beside type of this size
_LEAST_FIGURE = 0.82  # beside smaller type, so that its labels stay legible
_WIDE_COLUMN = 30  # in ems: the reference goes two abreast
_FEW_LINES, _SHORT_LIST, _OPENING = 5.5, 12, 8  # in ems
# Reluctance to cut. 0.01 is as bad as leaving a tenth of a column empty.
_IN_A_PARAGRAPH = 0.06
_IN_A_LIST = 0.015
_NEAR_A_HEADING = 0.2
_BY_A_FIGURE = 0.8
_BY_A_LONE_ITEM = 1.5
_IN_A_SHORT_LIST = 0.5
_IN_AN_OPENING = 0.3  # of a chapter, whose banner needs some text under it
_IN_A_WHOLE = 100.0  # a box, or a figure and its key: cut only if no column can hold it


class Typesetter:
    def __init__(self, book: b.Book, breaker: LineBreaker, size: float, card_shape: float) -> None:
        self._book, self._breaker, self._em = book, breaker, size
        self._panels = Panels(breaker, size, card_shape)
        self._asides = count()

    def strips(self, blocks: Iterable[b.Block], width: float) -> list[Strip]:
        sections: list[list[Strip]] = [[]]
        previous: b.Block | None = None
        in_chapter = inf
        for block, fresh in self._each(blocks, width):
            if isinstance(block, b.Heading) and block.level == 2:
                in_chapter = 0
            for at, strip in enumerate(fresh):
                if 0 < in_chapter < _OPENING * self._em:
                    fresh[at] = _reluctant(strip, _IN_AN_OPENING)
                in_chapter += strip.height
            if isinstance(block, b.Heading):
                sections.append([])
            elif isinstance(previous, Figure) and isinstance(block, b.Listing):
                fresh = [_reluctant(strip, _IN_A_WHOLE) for strip in fresh]
            elif fresh and (
                isinstance(block, Figure) or _opens_with_figure(sections[-1], previous)
            ):
                fresh[0] = _reluctant(fresh[0], _BY_A_FIGURE)
            sections[-1] += fresh
            previous = block
        return sections[0] + [strip for each in sections[1:] for strip in self._section(each)]

    def _section(self, strips: list[Strip]) -> Iterator[Strip]:
        """A heading and its text, best not cut a few lines from either end."""
        above, whole = 0.0, sum(strip.height for strip in strips)
        for strip in strips:
            near = above and min(above - strips[0].height, whole - above) < _FEW_LINES * self._em
            yield _reluctant(strip, _NEAR_A_HEADING) if near else strip
            above += strip.height

    def _each(
        self, blocks: Iterable[b.Block], width: float
    ) -> Iterable[tuple[b.Block, list[Strip]]]:
        for kind, grouped in groupby(blocks, type):
            run = list(grouped)
            if kind is b.Entry and width >= _WIDE_COLUMN * self._em:
                for at in range(0, len(run), 2):
                    yield run[at], [self._abreast(run[at : at + 2], width)]
            else:
                yield from ((block, self._block(block, width)) for block in run)

    def _abreast(self, blocks: Sequence[b.Block], width: float) -> Strip:
        half = (width - self._em) / 2
        pair = [self._block(block, half)[0] for block in blocks]
        marks = tuple(Moved(each.marks, at * (width - half), 0) for at, each in enumerate(pair))
        return Strip(max(each.height for each in pair), marks, pair[0].gap)

    def _block(self, block: b.Block, width: float) -> list[Strip]:
        match block:
            case b.Heading():
                return [self._panels.heading(block, width)]
            case b.Paragraph():
                return self._paragraph(block.runs, width)
            case b.Listing():
                return self._listing(block, width)
            case b.Grid():
                return self._panels.grid(block, width)
            case b.Aside():
                return self._aside(block, width)
            case b.Entry():
                return [self._panels.entry(block, width)]
            case b.Contents():
                return [self._panels.contents_line(each, width) for each in self._book.chapters()]
            case Figure():
                scale = min(max(self._em / _FIGURE_TYPE, _LEAST_FIGURE), width / FIGURE_WIDTH)
                drawing = Moved(block.shapes, (width - FIGURE_WIDTH * scale) / 2, 0, scale)
                return [Strip(block.height * scale + 1, (drawing,), self._em * 0.5)]

    def _paragraph(self, runs: b.Runs, width: float) -> list[Strip]:
        """No first or last line is left alone, no word is cut between columns, and a paragraph
        that ends in a colon stays with what it announces."""
        style = Style(self._em)
        lines = self._breaker.lines(runs, style, width)
        last, announces = len(lines) - 1, b.words_of(runs).endswith(":")
        return [
            Strip(
                style.leading,
                line.marks,
                gap=0 if at else self._em * 0.45,
                holds_next=announces if at == last else at in (0, last - 1) or line.hyphenated,
                reluctance=_IN_A_PARAGRAPH if at else 0,
            )
            for at, line in enumerate(lines)
        ]

    def _listing(self, listing: b.Listing, width: float) -> list[Strip]:
        em, strips = self._em, []
        indent = em * (1.1 if listing.first is None else 1.65)
        radius = max(em * 0.62, SMALLEST_TYPE / BADGE_TYPE)
        for at, item in enumerate(listing.items):
            first, *rest = indented(self.strips(item, width - indent), indent) or [Strip(em)]
            if listing.first is None:
                corners = ((0.1, 0.68), (0.33, 0.45), (0.56, 0.68), (0.33, 0.91))
                sign: list[Mark] = [Outline(tuple((x * em, y * em) for x, y in corners), "sea")]
            else:
                sign = [*badge(str(listing.first + at), em * 0.62, em * 0.62, radius, "sea")]
            first = first._replace(marks=(*sign, *first.marks), gap=em * 0.3)
            # A cut here would leave one item, or less, apart from the others.
            last = len(listing.items) - 1
            strips.append(_reluctant(first, _BY_A_LONE_ITEM * (at > 0 and at in (1, last))))
            strips += [_reluctant(strip, _BY_A_LONE_ITEM * (at in (0, last))) for strip in rest]
        short = sum(strip.height for strip in strips) < _SHORT_LIST * em
        reluctance = _IN_A_SHORT_LIST if short else _IN_A_LIST
        return strips[:1] + [_reluctant(strip, reluctance) for strip in strips[1:]]

    def _aside(self, aside: b.Aside, width: float) -> list[Strip]:
        pad, tint = self._em * 0.65, Tint(aside.tint, next(self._asides))
        if not (inner := indented(self.strips(aside.blocks, width - 2 * pad), pad)):
            return []
        inner[0] = inner[0]._replace(gap=0)
        inner[-1] = inner[-1]._replace(holds_next=True)
        inner = [_reluctant(strip, _IN_A_WHOLE) for strip in inner]
        padded = [Strip(pad * 0.8, (), self._em * 0.8, holds_next=True), *inner, Strip(pad)]
        return [strip._replace(tint=tint) for strip in padded]


def _opens_with_figure(section: Sequence[Strip], last: b.Block | None) -> bool:
    """Whether it is so far just a heading and a figure, which mean little without their text."""
    return len(section) == 2 and isinstance(last, Figure)


def _reluctant(strip: Strip, more: float) -> Strip:
    return strip._replace(reluctance=strip.reluctance + more)
