"""Breaks text with icons into hyphenated lines."""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import pyphen
from reportlab.pdfbase.pdfmetrics import stringWidth

from musket_print.render.card.typeset import counts
from musket_print.render.fonts import Fonts
from musket_print.render.rulebook.blocks import Runs
from musket_print.render.rulebook.marks import Glyph, Label, Link, Mark, Role
from musket_print.text.phrases import Icon

LEADING = 1.24
_ICON = 1.12  # an icon and the gap after it, in ems
_RAGGED_ENOUGH = 0.06  # a line this near to full is not worth a hyphen
_LONG_WORD = re.compile(r"[^\W\d_]{6,}")


@dataclass(frozen=True, slots=True)
class Style:
    size: float
    role: Role = "body"
    colour: str = "ink"
    hyphens: bool = True

    @property
    def leading(self) -> float:
        return self.size * LEADING


class Line(NamedTuple):
    marks: tuple[Mark, ...]
    width: float
    hyphenated: bool


class _Piece(NamedTuple):
    text: str  # or an icon's name
    role: Role | None  # None for an icon
    link: str = ""


_Word = list[_Piece]  # with the space before it


class LineBreaker:
    def __init__(self, fonts: Fonts, language: str) -> None:
        self._fonts = fonts
        known = pyphen.language_fallback(language)
        self._hyphens = pyphen.Pyphen(lang=known, left=3, right=3) if known else None
        self._ems: dict[_Piece, float] = {}
        self._words = cache(_words)  # the same text is set at several sizes

    def width(self, runs: Runs, style: Style) -> float:
        """On one line."""
        return sum(map(self._measure, self._words(runs, style.role))) * style.size

    def lines(self, runs: Runs, style: Style, width: float) -> list[Line]:
        room = max(width / style.size, 3)
        waiting = self._words(runs, style.role)[::-1]
        lines: list[_Word] = [[]]
        used = 0.0
        while waiting:
            word = waiting.pop()
            word = word if lines[-1] else _without_space(word)
            if used + (needed := self._measure(word)) <= room:
                lines[-1] += word
                used += needed
                continue
            # A paragraph's last word stays whole.
            worth_it = style.hyphens and waiting and room - used > room * _RAGGED_ENOUGH
            head, rest = self._hyphenated(word, room - used) if worth_it else ([], word)
            if not head and not lines[-1]:
                head, rest = self._chopped(word, room)
            lines[-1] += head
            lines.append([])
            waiting.append(rest)
            used = 0.0
        return [self._set(line, style) for line in lines if line]

    def _measure(self, word: _Word) -> float:
        total = 0.0
        for piece in word:
            if (ems := self._ems.get(piece)) is None:
                font = piece.role and getattr(self._fonts, piece.role)
                ems = self._ems[piece] = stringWidth(piece.text, font, 1) if font else _ICON
            total += ems
        return total

    def _hyphenated(self, word: _Word, room: float) -> tuple[_Word, _Word]:
        for at, piece in enumerate(word):
            # Icons and bold mark names and key rules, which are easier to spot whole.
            if piece.role is None:
                break
            letters = None if piece.link else _LONG_WORD.search(piece.text)
            if letters and self._hyphens and piece.role != "bold":
                for position in reversed(self._hyphens.positions(letters[0])):
                    cut = letters.start() + position
                    head = [*word[:at], piece._replace(text=piece.text[:cut] + "-")]
                    if self._measure(head) <= room:
                        return head, [piece._replace(text=piece.text[cut:]), *word[at + 1 :]]
        return [], word

    def _chopped(self, word: _Word, room: float) -> tuple[_Word, _Word]:
        """A word wider than the line, such as a web address, goes on in the next."""
        letters = [
            piece._replace(text=text)
            for piece in word
            for text in (piece.text if piece.role else [piece.text])
        ]
        count = 1
        while count < len(letters) and self._measure(letters[: count + 1]) <= room:
            count += 1
        return letters[:count], letters[count:]

    def _set(self, line: _Word, style: Style) -> Line:
        size, x = style.size, 0.0
        marks: list[Mark] = []
        for piece in _merged(line):
            width = self._measure([piece]) * size
            if piece.role is None:
                marks.append(Glyph(piece.text, x, size * 0.12, size))
            else:
                colour = "sea" if piece.link else style.colour
                marks.append(Label(piece.text, x, size * 0.92, size, piece.role, colour))
            if piece.link:
                marks.append(Link(piece.link, x, 0, width, style.leading))
            x += width
        return Line(tuple(marks), x, line[-1].text.endswith("-"))


def _words(runs: Runs, usual: Role) -> list[_Word]:
    """An icon stays with its word, and a number with what it counts."""
    words: list[_Word] = [[]]
    space = False
    for run in runs:
        if isinstance(run, Icon):
            pieces = [_Piece(run.name, None)]
        else:
            texts = re.findall(r" +|[^ ]+", re.sub(r"[^\S\xa0]", " ", run.text))
            pieces = [
                _Piece(text.replace("\xa0", " "), run.role(usual), run.link) for text in texts
            ]
        for piece in pieces:
            if piece.text.isspace():
                space = bool(words[-1])
                continue
            if space:
                before = words[-1][-1]
                said = "".join(each.text for each in words[-1]).strip()
                if not counts(said, before_icon=piece.role is None):
                    words.append([])
                link = piece.link if piece.link == before.link else ""
                words[-1].append(_Piece(" ", before.role or usual, link))
                space = False
            words[-1].append(piece)
    return words


def _without_space(word: _Word) -> _Word:
    return word[1:] if word and word[0].text == " " else word


def _merged(line: _Word) -> list[_Piece]:
    merged: list[_Piece] = []
    for piece in line:
        if merged and piece.role and merged[-1][1:] == piece[1:]:
            merged[-1] = _Piece(merged[-1].text + piece.text, piece.role, piece.link)
        else:
            merged.append(piece)
    return merged
