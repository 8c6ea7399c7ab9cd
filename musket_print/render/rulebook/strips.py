"""Sets blocks in type, as the strips of one long column, and says where it is best not cut."""

from collections.abc import Iterable, Sequence
from itertools import count, groupby

from musket_print.render.rulebook import blocks as b
from musket_print.render.rulebook.columns import Strip, Tint, indented
from musket_print.render.rulebook.lines import LineBreaker, Style
from musket_print.render.rulebook.marks import FIGURE_WIDTH, Figure, Mark, Moved, Outline, badge
from musket_print.render.rulebook.panels import Panels

_FIGURE_TYPE = 11.3  # a figure is drawn at full size beside type of this size
_WIDE_COLUMN = 30  # in ems: the reference goes two abreast
# Reluctance to cut. 0.01 is as bad as leaving a tenth of a column empty.
_IN_A_PARAGRAPH = 0.004
_IN_A_LIST = 0.004
_IN_AN_ASIDE = 0.02
_BY_A_FIGURE = 0.04
_SOON_AFTER_A_HEADING = 0.03


class Typesetter:
    def __init__(self, book: b.Book, breaker: LineBreaker, size: float, card_shape: float) -> None:
        self._book, self._breaker, self._em = book, breaker, size
        self._panels = Panels(breaker, size, card_shape)
        self._asides = count()

    def strips(self, blocks: Iterable[b.Block], width: float) -> list[Strip]:
        strips: list[Strip] = []
        previous: b.Block | None = None
        since_heading = float("inf")
        for block, fresh in self._each(blocks, width):
            if isinstance(block, b.Heading):
                since_heading = 0
            elif fresh and Figure in (type(previous), type(block)):
                fresh[0] = _reluctant(fresh[0], _BY_A_FIGURE)
            for strip in fresh:
                soon = 0 < since_heading < 7 * self._em
                strips.append(_reluctant(strip, _SOON_AFTER_A_HEADING) if soon else strip)
                since_heading += strip.height
            previous = block
        return strips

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
                scale = min(self._em / _FIGURE_TYPE, width / FIGURE_WIDTH)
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
        for number, item in enumerate(listing.items, listing.first or 0):
            first, *rest = indented(self.strips(item, width - indent), indent) or [Strip(em)]
            if listing.first is None:
                corners = ((0.1, 0.68), (0.33, 0.45), (0.56, 0.68), (0.33, 0.91))
                sign: list[Mark] = [Outline(tuple((x * em, y * em) for x, y in corners), "sea")]
            else:
                sign = [*badge(str(number), em * 0.62, em * 0.62, em * 0.62, "sea")]
            strips += [first._replace(marks=(*sign, *first.marks), gap=em * 0.3), *rest]
        return [_reluctant(strip, _IN_A_LIST) for strip in strips]

    def _aside(self, aside: b.Aside, width: float) -> list[Strip]:
        pad, tint = self._em * 0.65, Tint(aside.tint, next(self._asides))
        if not (inner := indented(self.strips(aside.blocks, width - 2 * pad), pad)):
            return []
        inner[0] = inner[0]._replace(gap=0)
        inner[-1] = inner[-1]._replace(holds_next=True)
        inner = [_reluctant(strip, _IN_AN_ASIDE) for strip in inner]
        padded = [Strip(pad * 0.8, (), self._em * 0.8, holds_next=True), *inner, Strip(pad)]
        return [strip._replace(tint=tint) for strip in padded]


def _reluctant(strip: Strip, more: float) -> Strip:
    return strip._replace(reluctance=strip.reluctance + more)
