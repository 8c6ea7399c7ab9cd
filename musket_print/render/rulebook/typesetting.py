"""Sets blocks in type, as the fragments of one long column, with penalties for breaks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count, groupby
from math import ceil, inf
from typing import NamedTuple, get_args

from musket_print.deck.phrases import Icon
from musket_print.render.fonts import Fonts
from musket_print.render.rulebook import blocks as b
from musket_print.render.rulebook import drawing as d
from musket_print.render.rulebook.column_breaks import Fragment, Tint, indented, stacked
from musket_print.render.typeset import RichText, TextLine, TextSpan

SMALLEST_TYPE = 8.5
_LEADING = 1.22
_FIGURE_TYPE = 11.3  # a figure is drawn at full size beside type of this size
# In ems.
_THUMBNAIL = 3.2
_WIDE_COLUMN = 30  # from which catalogue entries go two abreast
_FEW_LINES, _SHORT_LIST, _OPENING = 5.5, 12, 8
# Penalties for a column break. 0.01 is as bad as leaving a tenth of a column empty.
_IN_A_PARAGRAPH = 0.03
_IN_A_LIST = 0.015
_NEAR_A_HEADING = 0.1
_BY_A_FIGURE = 0.8
_BY_A_LONE_ITEM = 0.15
_IN_A_SHORT_LIST = 0.2
_IN_AN_OPENING = 0.3  # of a chapter, whose banner needs some text under it
_IN_A_BOX = 0.9
_IN_A_KEY = 100.0  # a figure and its key are cut only if no column can hold them


@dataclass(frozen=True, slots=True)
class TypeStyle:
    size: float
    role: d.Role = "body"
    colour: str = "ink"
    hyphens: bool = True

    @property
    def leading(self) -> float:
        return self.size * _LEADING


class SetLine(NamedTuple):
    marks: tuple[d.PageMark, ...]
    width: float
    hyphenated: bool


class LineSetter:
    """Turns runs into lines of marks. A text is measured once, however many sizes it is set in."""

    def __init__(self, fonts: Fonts, language: str) -> None:
        self._fonts, self._language = fonts, language
        roles = get_args(d.Role)[::-1]
        self._roles: dict[str, d.Role] = {getattr(fonts, role): role for role in roles}
        self._text = cache(self._rich_text)

    def width(self, runs: b.Runs, style: TypeStyle) -> float:
        """On one line."""
        return self._text(runs, style.role).width * style.size

    def widest_word(self, runs: b.Runs, style: TypeStyle) -> float:
        return self._text(runs, style.role).widest_word * style.size

    def lines(self, runs: b.Runs, style: TypeStyle, width: float) -> list[SetLine]:
        text, room = self._text(runs, style.role), max(width / style.size, 3)
        lines = text.wrap(room, self._language if style.hyphens else "")
        return [self._set(line, style, line.indent(room, "start")) for line in lines]

    def _rich_text(self, runs: b.Runs, usual: d.Role) -> RichText:
        content: list[TextSpan | Icon] = []
        for run in runs:
            if isinstance(run, Icon):
                content.append(run)
            else:
                role = run.role(usual)
                # Bold marks names and key rules, which are easier to spot whole.
                font, hyphenate = getattr(self._fonts, role), role != "bold"
                content.append(TextSpan(run.text, font, link=run.link, hyphenate=hyphenate))
        return RichText(content, icon_size=1)

    def _set(self, line: TextLine, style: TypeStyle, indent: float) -> SetLine:
        size = style.size
        marks: list[d.PageMark] = []
        for run in line.runs:
            x, colour = (indent + run.x) * size, "sea" if run.link else style.colour
            if run.font:
                marks.append(d.Label(run.text, x, size * 0.92, size, self._roles[run.font], colour))
            else:
                marks.append(d.IconMark(run.text, x, size * 0.12, size))
            if run.link:
                marks.append(d.LinkArea(run.link, x, 0, run.width * size, style.leading))
        return SetLine(tuple(marks), (2 * indent + line.width) * size, line.hyphenated)


class Typesetter:
    def __init__(self, book: b.Book, setter: LineSetter, size: float) -> None:
        self._book, self._setter, self._em = book, setter, size
        self._small = TypeStyle(max(size * 0.93, SMALLEST_TYPE))
        self._asides = count()

    def fragments(self, blocks: Iterable[b.Block], width: float) -> list[Fragment]:
        sections: list[list[Fragment]] = [[]]
        previous: b.Block | None = None
        in_chapter = inf
        for block, fresh in self._each(blocks, width):
            if isinstance(block, b.HeadingBlock) and block.level == 2:
                in_chapter = 0
            for at, fragment in enumerate(fresh):
                if 0 < in_chapter < _OPENING * self._em:
                    fresh[at] = _penalised(fragment, _IN_AN_OPENING)
                in_chapter += fragment.height
            after_figure = isinstance(previous, d.Drawing)
            if isinstance(block, b.HeadingBlock):
                if after_figure and len(sections[-1]) == 2:
                    fresh[0] = _penalised(fresh[0], _BY_A_FIGURE)
                sections.append([])
            elif after_figure and isinstance(block, b.ListBlock) and _shows_a_card(previous):
                fresh = [_penalised(fragment, _IN_A_KEY) for fragment in fresh]
            # A heading and a figure mean little without their text.
            elif fresh and (
                isinstance(block, d.Drawing) or (after_figure and len(sections[-1]) == 2)
            ):
                fresh[0] = _penalised(fresh[0], _BY_A_FIGURE)
            sections[-1] += fresh
            previous = block
        return sections[0] + [each for section in sections[1:] for each in self._section(section)]

    def _section(self, fragments: list[Fragment]) -> Iterator[Fragment]:
        """Adds a penalty for a break within a few lines of a section's start or end."""
        above, whole = 0.0, sum(fragment.height for fragment in fragments)
        for fragment in fragments:
            near = above and min(above - fragments[0].height, whole - above) < _FEW_LINES * self._em
            yield _penalised(fragment, _NEAR_A_HEADING) if near else fragment
            above += fragment.height

    def _each(
        self, blocks: Iterable[b.Block], width: float
    ) -> Iterator[tuple[b.Block, list[Fragment]]]:
        for kind, grouped in groupby(blocks, type):
            run = list(grouped)
            if kind is b.CatalogueEntry and width >= _WIDE_COLUMN * self._em:
                for at in range(0, len(run), 2):
                    yield run[at], [self._abreast(run[at : at + 2], width)]
            else:
                yield from ((block, self._block(block, width)) for block in run)

    def _abreast(self, blocks: Sequence[b.Block], width: float) -> Fragment:
        half = (width - self._em) / 2
        pair = [self._block(block, half)[0] for block in blocks]
        marks = (d.MarkGroup(each.marks, at * (width - half), 0) for at, each in enumerate(pair))
        return Fragment(max(each.height for each in pair), tuple(marks), pair[0].gap)

    def _block(self, block: b.Block, width: float) -> list[Fragment]:
        match block:
            case b.HeadingBlock():
                return [self._heading(block, width)]
            case b.ParagraphBlock():
                return self._paragraph(block, width)
            case b.ListBlock():
                return self._list(block, width)
            case b.TableBlock():
                return self._table(block, width)
            case b.Aside():
                return self._aside(block, width)
            case b.CatalogueEntry():
                return [self._entry(block, width)]
            case b.OnlyIn():
                return self.fragments(block.blocks, width) if block.medium == "pdf" else []
            case b.Contents():
                return self._contents(width)
            case b.Divider():
                line = d.Polyline(((width * 0.3, 2), (width * 0.7, 2)), stroke="sand")
                return [Fragment(4, (line,), self._em * 0.6)]
            case b.EndOfFirstPage():
                return []
            case d.Drawing():
                wanted = d.TRUE_SCALE if _shows_a_card(block) else self._em / _FIGURE_TYPE
                scale = min(max(wanted, d.TRUE_SCALE), width / d.FIGURE_WIDTH)
                drawing = d.MarkGroup(block.marks, (width - d.FIGURE_WIDTH * scale) / 2, 0, scale)
                return [Fragment(block.height * scale + 1, (drawing,), self._em * 0.5)]

    def _lines(self, runs: b.Runs, style: TypeStyle, width: float) -> list[Fragment]:
        lines = self._setter.lines(runs, style, width)
        return [Fragment(style.leading, line.marks) for line in lines]

    def _heading(self, heading: b.HeadingBlock, width: float) -> Fragment:
        em = self._em
        title = b.words_of(heading.runs) if heading.level < 4 else ""
        bookmark = d.Bookmark(heading.anchor, title, heading.level)
        if heading.level > 2:
            section = heading.level == 3
            style = (
                TypeStyle(em * 1.2, "title", "red") if section else TypeStyle(em, "bold", "navy")
            )
            height, marks = stacked(self._lines(heading.runs, replace(style, hyphens=False), width))
            tuck, gap = (0.2, 0.8) if section else (0.35, 0.6)
            return Fragment(height - em * tuck, (bookmark, *marks), em * gap, keep_with_next=True)
        # An icon's dark outline would be lost on the banner, so it goes on a pale disc.
        icon = heading.runs[0] if heading.runs and isinstance(heading.runs[0], Icon) else None
        style, left = (
            TypeStyle(em * 1.45, "title", "cream", hyphens=False),
            em * (2.7 if icon else 0.95),
        )
        height, marks = stacked(
            self._lines(heading.runs[bool(icon) :], style, width - left - 1.6 * em)
        )
        height += em * 0.35
        tail = (width, 0), (width - em * 0.9, height / 2), (width, height)
        banner: list[d.PageMark] = [d.Polyline(((0, 0), *tail, (0, height)), "navy")]
        banner.append(d.RoundedBox(0, 0, em * 0.35, height, "gold"))
        if icon:
            top = height / 2 - em * 0.88
            banner.append(
                d.RoundedBox(em * 0.62, top, em * 1.76, em * 1.76, "cream", radius=em * 0.88)
            )
            banner.append(d.IconMark(icon.name, em * 0.85, top + em * 0.23, em * 1.3))
        marks = (bookmark, *banner, d.MarkGroup(marks, left, em * 0.22))
        return Fragment(height + em * 0.1, marks, em * 1.25, keep_with_next=True)

    def _paragraph(self, paragraph: b.ParagraphBlock, width: float) -> list[Fragment]:
        """No first or last line is left alone, no word is cut between columns, and a paragraph
        that ends in a colon stays with what it announces."""
        style = TypeStyle(self._em, hyphens=paragraph.hyphens)
        lines = self._setter.lines(paragraph.runs, style, width)
        last, announces = len(lines) - 1, b.words_of(paragraph.runs).endswith(":")
        anchor = (d.Bookmark(paragraph.anchor),) if paragraph.anchor else ()
        return [
            Fragment(
                style.leading,
                line.marks if at else (*anchor, *line.marks),
                gap=0 if at else self._em * 0.45,
                keep_with_next=announces if at == last else at in (0, last - 1) or line.hyphenated,
                penalty=_IN_A_PARAGRAPH if at else 0,
            )
            for at, line in enumerate(lines)
        ]

    def _list(self, listed: b.ListBlock, width: float) -> list[Fragment]:
        em, fragments = self._em, []
        indent = em * (1.1 if listed.first is None else 1.65)
        radius = max(em * 0.58, SMALLEST_TYPE / d.BADGE_TYPE)
        for at, item in enumerate(listed.items):
            first, *rest = indented(self.fragments(item, width - indent), indent) or [Fragment(em)]
            sign: list[d.FigureMark]
            if listed.first is None:
                corners = ((0.1, 0.68), (0.33, 0.45), (0.56, 0.68), (0.33, 0.91))
                sign = [d.Polyline(tuple((x * em, y * em) for x, y in corners), "sea")]
            else:
                sign = d.badge(str(listed.first + at), em * 0.62, em * 0.62, radius, "sea")
            first = first._replace(marks=(*sign, *first.marks), gap=em * 0.25)
            # A cut here would leave one item, or less, apart from the others.
            last = len(listed.items) - 1
            fragments.append(_penalised(first, _BY_A_LONE_ITEM * (at > 0 and at in (1, last))))
            fragments += [_penalised(each, _BY_A_LONE_ITEM * (at in (0, last))) for each in rest]
        short = sum(fragment.height for fragment in fragments) < _SHORT_LIST * em
        penalty = _IN_A_SHORT_LIST if short else _IN_A_LIST
        return fragments[:1] + [_penalised(fragment, penalty) for fragment in fragments[1:]]

    def _aside(self, aside: b.Aside, width: float) -> list[Fragment]:
        pad, tint = self._em * 0.6, Tint(aside.tint, next(self._asides))
        size = self._small.size if aside.tint == "cream" else self._em  # examples are set smaller
        inner = Typesetter(self._book, self._setter, size).fragments(aside.blocks, width - 2 * pad)
        if not (inner := indented(inner, pad)):
            return []
        inner[0] = inner[0]._replace(gap=0)
        inner[-1] = inner[-1]._replace(keep_with_next=True)
        inner = [_penalised(fragment, _IN_A_BOX) for fragment in inner]
        padded = [
            Fragment(pad * 0.8, (), self._em * 0.7, keep_with_next=True),
            *inner,
            Fragment(pad),
        ]
        return [fragment._replace(tint=tint) for fragment in padded]

    def _contents(self, width: float) -> list[Fragment]:
        """In two columns."""
        chapters, em = self._book.chapters(), self._small.size
        rows, half = ceil(len(chapters) / 2), (width - 1.5 * em) / 2
        fragments = []
        for row in range(rows):
            marks = (
                d.MarkGroup(self._contents_line(chapter, half), at * (width - half), 0)
                for at, chapter in enumerate(chapters[row::rows])
            )
            fragments.append(Fragment(em * 1.25, tuple(marks), 0 if row else em * 0.3, penalty=1))
        return fragments

    def _contents_line(self, chapter: b.HeadingBlock, width: float) -> tuple[d.PageMark, ...]:
        em, title = self._small.size, b.words_of(chapter.runs)
        room = width - 1.6 * em
        end = min(self._setter.width((b.Span(title),), self._small) + 3, room)
        return (
            d.Label(title, 0, em, em, room=room),
            d.Polyline(((end, em), (room + 0.5 * em, em)), stroke="sand", line=0.6),
            d.PageNumber(chapter.anchor, d.Label("", width, em, em, "bold", "navy", "end")),
            d.LinkArea(f"#{chapter.anchor}", 0, 0, width, em * 1.25),
        )

    def _table(self, table: b.TableBlock, width: float) -> list[Fragment]:
        pad, fragments = self._em * 0.3, []
        bold = replace(self._small, role="bold", colour="navy")
        widths = self._column_widths(table, bold, width, 2 * pad + 0.5)
        for at, row in enumerate(table.all_rows):
            is_head = at == 0 and bool(table.headings)
            cells = [
                stacked(self._lines(cell, bold if is_head else self._small, room - 2 * pad))
                for cell, room in zip(row, widths, strict=True)
            ]
            height = max(cell[0] for cell in cells) + pad
            marks: list[d.PageMark] = [d.RoundedBox(0, 0, width, height, "cream")] * is_head
            for column, cell in enumerate(cells):
                marks.append(d.MarkGroup(cell[1], sum(widths[:column]) + pad, pad / 2))
            marks.append(d.Polyline(((0, height), (width, height)), stroke="sand", line=0.6))
            gap, penalty = (0, _IN_A_BOX) if at else (self._em * 0.5, 0)
            fragments.append(Fragment(height, tuple(marks), gap, is_head, None, penalty))
        return fragments

    def _column_widths(
        self, table: b.TableBlock, style: TypeStyle, width: float, pad: float
    ) -> list[float]:
        """Room for each column's longest word, and the rest in proportion to its longest cell."""
        least, wanted = [], []
        for column in zip(*table.all_rows, strict=True):
            least.append(max(self._setter.widest_word(cell, style) for cell in column) + pad)
            longest = max(self._setter.width(cell, style) for cell in column) + pad
            if longest < width / 4:  # a narrow column is not worth wrapping
                least[-1] = longest
            wanted.append(max(min(longest, width) - least[-1], 1))
        if (spare := width - sum(least)) < 0:
            return [each * width / sum(least) for each in least]
        return [base + spare * more / sum(wanted) for base, more in zip(least, wanted, strict=True)]

    def _entry(self, entry: b.CatalogueEntry, width: float) -> Fragment:
        side = self._em * _THUMBNAIL
        indent, name = side + self._em * 0.6, TypeStyle(self._em, "bold", "navy", hyphens=False)
        lines = self._lines((b.Span(entry.name),), name, width - indent)
        for runs in entry.lines:
            lines += self._lines(runs, self._small, width - indent)
        height, marks = stacked(indented(lines, indent))
        picture = d.thumbnail(entry.item, 0, 2, side, side)
        return Fragment(max(height, side + 2), (*picture, *marks), self._em * 0.45)


def _shows_a_card(block: b.Block | None) -> bool:
    return isinstance(block, d.Drawing) and isinstance(block.marks[0], d.CardMark)


def _penalised(fragment: Fragment, more: float) -> Fragment:
    return fragment._replace(penalty=fragment.penalty + more)
