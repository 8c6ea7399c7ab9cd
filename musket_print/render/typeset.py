"""Measures rich text, breaks it into lines and draws them: for cards, rulebook and extras alike.

Lengths are in ems, so a paragraph is measured once and then tried at any type size.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import groupby
from typing import Any, Literal, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from musket_print.deck.phrases import Emphasis, Icon, Phrase, Strong
from musket_print.render.art import forms
from musket_print.render.fonts import Fonts, text_width
from musket_print.render.pdf import pdf_colour
from musket_print.render.shaping import (
    RIGHT_TO_LEFT_MARK,
    bidi_levels,
    has_right_to_left,
    starts_right_to_left,
    visual_order,
)

Align = Literal["left", "centre", "right", "start"]  # start: the side that reading starts from
ICON_DROP = 0.24  # how far below the baseline an icon's foot lies

# A line may end at spaces, between a hyphen, dash or slash and a letter, and after any Chinese
# or Japanese character that no punctuation follows.
_BREAKS = re.compile(r"([ \t\n]+|(?<=\w[-–—/])(?=[^\W\d])|(?<=[\u3001-\u9fff])(?=[\u3041-\u9fff]))")
# The joiners U+200C and U+200D spell words in Persian and Hindi, so they stay after such letters.
_INVISIBLE = re.compile(
    r"[\u00ad\u200b\u2060\ufeff\ufe0f\u202a-\u202e\u2066-\u2069]"
    r"|(?<![\u0590-\u0dff])[\u200c\u200d]"
)
_NEWLINES = re.compile(r"\r\n?|[\v\u2028\u2029]")
_ODD_SPACES = re.compile(r"[^\S \t\n]")
_NUMBER, _NUMBER_OF = re.compile(r"[-+−]?\d+"), re.compile(r"[-+−]?\d+( \w\w)?")
_LONG_WORD = re.compile(r"[^\W\d_]{6,}")
_ICON_GAP = 0.12
_FULL_ENOUGH = 0.94  # a line this full is not worth a hyphen
_BALANCING_STEPS = (1.05, 1.12, 1.2, 1.32)


class TextSpan(NamedTuple):
    """Words in one style. A newline in them forces a break."""

    text: str
    font: str  # one of `Fonts`
    colour: str = ""  # handed back in each run, as is `link`
    link: str = ""
    hyphenate: bool = True


class TextRun(NamedTuple):
    """A stretch of a line. With no font it is the icon named `text`, `width` square."""

    text: str
    font: str
    colour: str
    link: str
    x: float  # from the line's left end
    width: float


class _Segment(NamedTuple):
    text: str
    width: float
    span: TextSpan | None  # None for an icon
    gap: float = 0.0  # the part of an icon's width that parts it from its word


class _Word(NamedTuple):
    """Segments that no line break may separate."""

    pieces: tuple[_Segment, ...]
    width: float
    space: _Segment | None = None  # before it, unless it starts a line
    newlines: int = 0  # before it


class TextLine:
    def __init__(
        self, words: list[_Word], width: float, *, right_to_left: bool, hyphenated: bool = False
    ) -> None:
        self._words, self.width = words, width
        self.right_to_left, self.hyphenated = right_to_left, hyphenated

    @property
    def text(self) -> str:
        """Its words in reading order, without icons."""
        return "".join(piece.text for piece in self._segments() if piece.span)

    def indent(self, width: float, align: Align) -> float:
        """Where its left end lies, in a column of this width."""
        if align == "start":
            align = "right" if self.right_to_left else "left"
        return (width - self.width) * {"left": 0, "centre": 0.5, "right": 1}[align]

    @cached_property
    def runs(self) -> tuple[TextRun, ...]:
        """From left to right, and as few as its styles and icons allow."""
        pieces = self._segments()
        if self.right_to_left or any(has_right_to_left(piece.text) for piece in pieces):
            pieces = _reordered(pieces, self.right_to_left)
        runs, x = [], 0.0
        for text, width, span, gap in pieces:
            if span:
                runs.append(TextRun(text, span.font, span.colour, span.link, x, width))
            else:
                left = x + gap if self.right_to_left else x
                runs.append(TextRun(text, "", "", "", left, width - gap))
            x += width
        return tuple(runs)

    def _segments(self) -> list[_Segment]:
        """With neighbours of one style joined."""
        pieces: list[_Segment] = []
        for word in self._words:
            if pieces and word.space:
                pieces.append(word.space)
            pieces += word.pieces
        if pieces and (span := pieces[0].span) and len({each.span for each in pieces}) == 1:
            return [_Segment("".join([each.text for each in pieces]), self.width, span)]
        merged: list[_Segment] = []
        for style, alike in groupby(pieces, lambda piece: piece.span and piece.span[1:4]):
            if style:
                texts, widths, spans, _gaps = zip(*alike, strict=True)
                merged.append(_Segment("".join(texts), sum(widths), spans[0]))
            else:
                merged += alike
        return merged


class RichText:
    """A paragraph. An icon stays with its word, and a number with what it counts."""

    def __init__(self, content: Iterable[TextSpan | Icon], *, icon_size: float = 1.08) -> None:
        self._words = _words(content, icon_size)
        self.widest_word = max([word.width for word in self._words], default=0.0)
        pieces = [piece for word in self._words for piece in word.pieces]
        self._right_to_left = starts_right_to_left("".join([p.text for p in pieces if p.span]))

    @property
    def width(self) -> float:
        """With only its forced breaks."""
        return max((line.width for line in self.wrap(float("inf"))), default=0.0)

    def lines(self, width: float) -> list[TextLine] | None:
        """With every word whole. None if a word is wider than the column."""
        return None if self.widest_word > width else self.wrap(width)

    def wrap(self, width: float, language: str = "") -> list[TextLine]:
        """Hyphenated, if a language is given. A word wider than the column is cut."""
        lines: list[TextLine] = []
        line: list[_Word] = []
        used = 0.0
        waiting = self._words[::-1]

        def end_line(*, hyphenated: bool = False) -> None:
            nonlocal line, used
            lines.append(
                TextLine(line, used, right_to_left=self._right_to_left, hyphenated=hyphenated)
            )
            line, used = [], 0.0

        while waiting:
            word = waiting.pop()
            if word.newlines and line:
                for _blank in range(min(word.newlines, 2)):
                    end_line()
            start = used + word.space.width if line and word.space else used
            if start + word.width <= width:
                line.append(word)
                used = start + word.width
                continue
            # A paragraph's last word stays whole.
            worth_a_hyphen = language and waiting and used < width * _FULL_ENOUGH
            parts = _hyphenated(word, width - start, language) if worth_a_hyphen else None
            head, rest = parts or ((None, word) if line else _cut(word, width))
            if head:
                line.append(head)
                used = start + head.width
            if rest.pieces:
                waiting.append(rest)
                end_line(hyphenated=bool(parts))
        if line:
            end_line()
        return lines

    def balanced(self, lines: list[TextLine], width: float) -> list[TextLine]:
        """As many lines, of more even length."""
        if len(lines) > 1:
            total = sum(
                word.width + (word.space.width if word.space else 0) for word in self._words
            )
            for step in _BALANCING_STEPS:
                tried = self.lines(min(width, total / len(lines) * step))
                if tried and len(tried) == len(lines):
                    return tried
        return lines


def phrase_spans(phrase: Phrase, fonts: Fonts, role: str = "body") -> Iterator[TextSpan | Icon]:
    """A phrase's bold and italic words in their fonts, within text that is set in this role."""
    for piece in phrase:
        if isinstance(piece, Icon):
            yield piece
        else:
            bold, italic = isinstance(piece, Strong), isinstance(piece, Emphasis)
            yield TextSpan(piece, fonts.styled(role, bold=bold, italic=italic))


def printable(text: str) -> str:
    """With accents composed, and without the invisible characters that pasted text brings."""
    if text.isascii() and text.isprintable():
        return text
    text = _INVISIBLE.sub("", _NEWLINES.sub("\n", unicodedata.normalize("NFC", text)))
    return _ODD_SPACES.sub("\u00a0", text)


def draw_text(canvas: Canvas, text: str, x: float, y: float, font: str, size: float) -> None:
    """`canvas.drawString`, with fallback fonts and shaping. In points, and the fill colour."""
    canvas.addLiteral(f"BT {x:.2f} {y:.2f} Td {forms.set_text(canvas, font, size, text)} ET")


def draw_line(
    canvas: Canvas,
    line: TextLine,
    x: float,
    y: float,
    size: float,
    draw_icon: Callable[[Canvas, str, float, float, float], None] | None = None,
) -> None:
    """From its left end on the baseline, in points. Colours are #rrggbb."""
    for run in line.runs:
        left = x + run.x * size
        if run.font:
            if run.colour:
                canvas.setFillColor(pdf_colour(run.colour))
            draw_text(canvas, run.text, left, y, run.font, size)
        elif draw_icon is None:
            raise ValueError(f"nothing was given to draw the icon {run.text}")
        else:
            draw_icon(canvas, run.text, left, y - ICON_DROP * size, run.width * size)


def _segment(text: str, span: TextSpan) -> _Segment:
    return _Segment(text, text_width(text, span.font), span)


def _word(pieces: Iterable[_Segment], space: _Segment | None = None, newlines: int = 0) -> _Word:
    listed = tuple(pieces)
    return _Word(listed, sum(piece.width for piece in listed), space, newlines)


@lru_cache(maxsize=20_000)
def _plain_word(text: str, style: TextSpan, gap: str) -> _Word:
    """After a gap of spaces or newlines. Cached, since most words repeat."""
    piece = _segment(text, style)
    return _Word((piece,), piece.width, _segment(" ", style) if gap else None, gap.count("\n"))


def _words(content: Iterable[TextSpan | Icon], icon_size: float) -> list[_Word]:
    words: list[_Word] = []
    gap: str | None = None  # what parts the next piece from the last; None allows no break

    def add(word: _Word) -> None:
        if words and (gap is None or (gap == " " and _is_quantity_of(words[-1], word.pieces[0]))):
            last = words.pop()
            added = (word.space, *word.pieces) if word.space else word.pieces
            word = _word(last.pieces + added, last.space, last.newlines)
        words.append(word)

    gap_style: TextSpan | None = None  # a space is set in the style that it was written in
    for inline in content:
        style = None if isinstance(inline, Icon) else inline._replace(text="")
        parts = [""] if isinstance(inline, Icon) else _BREAKS.split(printable(inline.text))
        for place, part in enumerate(parts):
            if place % 2:
                gap_style = gap_style if gap else style
                gap = (gap or "") + part
                continue
            if isinstance(inline, Icon):
                after = 0.0 if inline.word else _ICON_GAP
                word = _word([_Segment(inline.name, icon_size + after, None, after)])
            elif part and style:
                word = _plain_word(part, style, gap or "")
            else:
                continue
            if gap and gap_style and gap_style is not style:
                word = word._replace(space=_segment(" ", gap_style), newlines=gap.count("\n"))
            add(word)
            gap = None
    return words


def _is_quantity_of(word: _Word, following: _Segment) -> bool:
    """Whether a word is a number that stays with the next: `3 cards`, `+2 de [icon]Pesca`."""
    if word.pieces[0].text[0].isalpha():
        return False
    said = "".join(piece.text for piece in word.pieces)
    return bool((_NUMBER if following.span else _NUMBER_OF).fullmatch(said))


def _hyphenated(word: _Word, room: float, language: str) -> tuple[_Word, _Word] | None:
    hyphenator = _hyphenator(language)
    for at, (text, _width, span, _gap) in enumerate(word.pieces if hyphenator else ()):
        # The word after an icon is a term of the game, which is easier to spot whole.
        if span is None:
            break
        letters = _LONG_WORD.search(text) if span.hyphenate and not span.link else None
        if letters is None:
            continue
        for position in reversed(hyphenator.positions(letters[0])):
            cut = letters.start() + position
            head = _word([*word.pieces[:at], _segment(text[:cut] + "-", span)], word.space)
            if head.width <= room:
                return head, _word([_segment(text[cut:], span), *word.pieces[at + 1 :]])
    return None


@cache
def _hyphenator(language: str) -> Any:
    import pyphen

    known = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=known, left=3, right=3) if known else None


def _cut(word: _Word, room: float) -> tuple[_Word, _Word]:
    """As much as fits, and a letter at least, of a word such as a web address; and the rest."""
    used = 0.0
    for at, (text, width, span, _gap) in enumerate(word.pieces):
        if used + width > room:
            count = 0 if at else 1
            before, after = word.pieces[:at], word.pieces[at + 1 :]
            if span is None:
                return _word(word.pieces[: at + count]), _word(word.pieces[at + count :])
            while count < len(text) and (
                unicodedata.category(text[count]).startswith("M")
                or used + text_width(text[: count + 1], span.font) <= room
            ):
                count += 1
            head, rest = (
                [_segment(part, span)] if part else [] for part in (text[:count], text[count:])
            )
            return _word([*before, *head]), _word([*rest, *after])
        used += width
    return word, _word([])


def _reordered(pieces: list[_Segment], right_to_left: bool) -> list[_Segment]:
    """Split where the direction changes, and put in visual order, from left to right."""
    # An icon counts as a letter of the paragraph's own direction, so it stays before its word.
    icon = RIGHT_TO_LEFT_MARK if right_to_left else "x"
    levels = iter(bidi_levels("".join(p.text if p.span else icon for p in pieces), right_to_left))
    parts: list[tuple[int, _Segment]] = []
    for piece in pieces:
        if piece.span is None:
            parts.append((next(levels), piece))
            continue
        for level, letters in groupby(piece.text, lambda _letter: next(levels)):
            # The mark tells whoever draws the run that its punctuation runs backwards too.
            text = (RIGHT_TO_LEFT_MARK if level % 2 else "") + "".join(letters)
            parts.append((level, _segment(text, piece.span)))
    return visual_order(parts)
