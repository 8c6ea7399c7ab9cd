"""Breaks a phrase into centred lines. Words are measured once, at one point, for every size."""

import re
from typing import NamedTuple

from musket_print.render.card.marks import Box, Mark, Symbol, Text
from musket_print.render.fonts import text_width
from musket_print.text.phrases import Icon, Phrase, Strong

# A line may end at spaces, after a hyphen or dash, and after any Chinese or Japanese character
# that no punctuation follows.
_BREAKS = re.compile(r"([ \t\n]+|(?<=\w[-–—/])(?=\w)|(?<=[\u3001-\u9fff])(?=[\u3041-\u9fff]))")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060\ufeff\ufe0f"))
_ODD_SPACES = re.compile(r"[^\S \t\n]")
_NUMBER, _NUMBER_OF = re.compile(r"\+?\d+"), re.compile(r"\+?\d+( \w\w)?")
_ICON, _ICON_GAP, _ICON_DROP = 1.08, 0.12, 0.24
_BALANCING_STEPS = (1.05, 1.12, 1.2, 1.32)


class Run(NamedTuple):
    text: str  # an icon's name, if there is no font
    font: str
    width: float


class Word(NamedTuple):
    runs: tuple[Run, ...]
    width: float
    space: float  # before it, unless it starts a line
    starts_line: bool


Line = list[Word]


def printable(text: str) -> str:
    """Without the invisible characters that pasted text brings, which few fonts have."""
    return text if text.isascii() else _ODD_SPACES.sub("\u00a0", text.translate(_INVISIBLE))


def counts(said: str, before_icon: bool) -> bool:
    """Whether this is a number that stays with the next word: `3 cards`, `+2 de [icon]Pesca`."""
    return bool((_NUMBER_OF if before_icon else _NUMBER).fullmatch(said))


class Paragraph:
    def __init__(self, phrase: Phrase, font: str, bold: str) -> None:
        self.words: list[Word] = []
        self._space = text_width(" ", font)
        self._gap: str | None = ""  # what parts the next run from the last; None if nothing does
        for piece in phrase:
            if isinstance(piece, Icon):
                self._add(Run(piece.name, "", _ICON + _ICON_GAP))
            else:
                self._add_text(printable(piece), bold if isinstance(piece, Strong) else font)

    def _add_text(self, text: str, font: str) -> None:
        for place, part in enumerate(_BREAKS.split(text)):
            if place % 2:
                self._gap = part if self.words else ""
            elif part:
                self._add(Run(part, font, text_width(part, font)))

    def _add(self, run: Run) -> None:
        gap, self._gap = self._gap, None
        runs: tuple[Run, ...] = (run,)
        if gap == " " and counts("".join(each.text for each in self.words[-1].runs), not run.font):
            gap, runs = None, (Run(" ", self.words[-1].runs[-1].font, self._space), run)
        if gap is None:
            last = self.words[-1]
            width = last.width + sum(each.width for each in runs)
            self.words[-1] = Word(last.runs + runs, width, last.space, last.starts_line)
        else:
            self.words.append(Word(runs, run.width, self._space if gap else 0, "\n" in gap))

    def lines(self, width: float) -> list[Line] | None:
        """For a column `width` times the type's size. None if a word is wider than that."""
        lines: list[Line] = []
        used = 0.0
        for word in self.words:
            used += word.space + word.width
            if lines and used <= width and not word.starts_line:
                lines[-1].append(word)
            elif word.width > width:
                return None
            else:
                lines.append([word])
                used = word.width
        return lines

    def balanced(self, lines: list[Line], width: float) -> list[Line]:
        """As many lines, of more even length."""
        if len(lines) > 1:
            even = sum(word.space + word.width for word in self.words) / len(lines)
            for step in _BALANCING_STEPS:
                tried = self.lines(min(width, even * step))
                if tried and len(tried) == len(lines):
                    return tried
        return lines


def set_lines(lines: list[Line], box: Box, size: float, colour: str) -> list[Mark]:
    """The lines share the box's height evenly."""
    marks: list[Mark] = []
    leading = box.height / len(lines)
    for number, line in enumerate(lines):
        runs = _joined(line)
        x = box.centre[0] - sum(run.width for run in runs) * size / 2
        y = box.top - (number + 0.5) * leading - 0.3 * size
        for text, font, width in runs:
            if font:
                marks.append(Text(text, x, y, font, size, colour))
            else:
                marks.append(Symbol(text, x, y - _ICON_DROP * size, _ICON * size))
            x += width * size
    return marks


def _joined(line: Line) -> list[Run]:
    """The line in as few runs as its fonts and icons allow."""
    runs: list[Run] = []
    text, font, width = "", "", 0.0
    for place, word in enumerate(line):
        if place and word.space:
            text, width = text + " ", width + word.space
        for run in word.runs:
            if font and run.font == font:
                text, width = text + run.text, width + run.width
                continue
            if text:
                runs.append(Run(text if font else text.rstrip(), font, width))
            text, font, width = run
    return [*runs, Run(text, font, width)]
