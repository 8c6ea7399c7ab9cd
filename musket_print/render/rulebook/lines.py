"""Sets the rulebook's text as marks, a line at a time."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, get_args

from musket_print.render.fonts import Fonts
from musket_print.render.rulebook.blocks import Runs
from musket_print.render.rulebook.marks import Glyph, Label, Link, Mark, Role
from musket_print.render.typeset import RichText, TextLine, TextSpan
from musket_print.text.phrases import Icon

LEADING = 1.24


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


class LineBreaker:
    def __init__(self, fonts: Fonts, language: str) -> None:
        self._fonts, self._language = fonts, language
        self._roles: dict[str, Role] = {getattr(fonts, role): role for role in get_args(Role)[::-1]}
        self._text = cache(self._rich_text)  # the same text is set at several sizes

    def width(self, runs: Runs, style: Style) -> float:
        """On one line."""
        return self._text(runs, style.role).width * style.size

    def lines(self, runs: Runs, style: Style, width: float) -> list[Line]:
        text, room = self._text(runs, style.role), max(width / style.size, 3)
        lines = text.wrap(room, self._language if style.hyphens else "")
        return [self._set(line, style) for line in lines]

    def _rich_text(self, runs: Runs, usual: Role) -> RichText:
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

    def _set(self, line: TextLine, style: Style) -> Line:
        size = style.size
        marks: list[Mark] = []
        for run in line.runs:
            x, colour = run.x * size, "sea" if run.link else style.colour
            if run.font:
                marks.append(Label(run.text, x, size * 0.92, size, self._roles[run.font], colour))
            else:
                marks.append(Glyph(run.text, x, size * 0.12, size))
            if run.link:
                marks.append(Link(run.link, x, 0, run.width * size, style.leading))
        return Line(tuple(marks), line.width * size, line.hyphenated)
