"""Fits a card's name to its plate, and its rules and flavour to the room under it."""

from collections.abc import Iterator
from typing import NamedTuple

from musket_print.render.card import paths
from musket_print.render.card.marks import Box, Mark, Misfit, Shape
from musket_print.render.card.style import Style
from musket_print.render.card.typeset import Line, Paragraph, set_lines
from musket_print.text.phrases import Phrase

_LEADING = 1.12
# Under this size, the picture gives up more of its room before the text shrinks again.
_COMFORTABLE = 8.0


def title_marks(
    style: Style, text: str, box: Box, largest: float, colour: str
) -> list[Mark] | None:
    """On one line, or on two where that lets it be larger. None if it cannot fit."""
    paragraph = Paragraph((text,), style.fonts.title, style.fonts.title)
    for size in style.sizes(largest):
        lines = paragraph.lines(box.width / size)
        if lines == []:
            return []
        if lines and len(lines) * size <= box.height:
            lines = paragraph.balanced(lines, box.width / size)
            within = box.inset(0, (box.height - len(lines) * size) / 2)
            return set_lines(lines, within, size, colour)
    return None


class _Block(NamedTuple):
    field: str
    paragraph: Paragraph
    lines: list[Line]
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * _LEADING


class TextBox:
    """The passive, the trade-in and the flavour, in that order, at the largest size that fits."""

    def __init__(self, style: Style, phrases: dict[str, Phrase], usual: float, most: float) -> None:
        """It takes up to `usual` of height, or `most` if its type would be small. Raises Misfit."""
        self._style, fonts = style, style.fonts
        self._width = style.panel.width - 11 * style.unit
        self._paragraphs = {
            field: Paragraph(phrase, fonts.italic if field == "flavour" else fonts.body, fonts.bold)
            for field, phrase in phrases.items()
            if phrase
        }
        # A card that is tall for its width has room for larger type.
        tallness = min(1.15, style.card.height / (1.4 * style.card.width))
        for size in style.sizes(10 * max(1, tallness)):
            self._blocks = list(self._broken(size))
            fits = len(self._blocks) == len(self._paragraphs)
            if fits and self.height <= (usual if size > style.size(_COMFORTABLE) else most):
                return
        raise Misfit(self._culprit(most))

    @property
    def height(self) -> float:
        if not self._blocks:
            return 0
        gaps = sum(self._gap(block) for block in self._blocks[1:])
        return sum(block.height for block in self._blocks) + gaps + 7 * self._style.unit

    def place(self, room: Box, colour: str) -> tuple[list[Mark], dict[str, Box]]:
        """Centred in the room. `colour` is for the rule between the rules and the flavour."""
        style = self._style
        marks: list[Mark] = []
        regions: dict[str, Box] = {}
        top = room.centre[1] + self.height / 2 - 3.5 * style.unit
        for block in self._blocks:
            if regions:
                if block.field == "flavour":
                    marks.append(self._rule(room.centre[0], top - self._gap(block) / 2, colour))
                top -= self._gap(block)
            top -= block.height
            box = Box(room.centre[0] - self._width / 2, top, self._width, block.height)
            lines = block.paragraph.balanced(block.lines, self._width / block.size)
            ink = style.quiet_ink if block.field == "flavour" else style.ink
            marks += set_lines(lines, box, block.size, ink)
            regions[block.field] = box
        return marks, regions

    def _broken(self, size: float) -> Iterator[_Block]:
        for field, paragraph in self._paragraphs.items():
            own = size
            if field == "flavour" and len(self._paragraphs) > 1:
                own = self._style.size((size - 1.2) / self._style.unit)
            lines = paragraph.lines(self._width / own)
            if lines is not None:
                yield _Block(field, paragraph, lines, own)

    def _gap(self, block: _Block) -> float:
        return (5 if block.field == "flavour" else 2) * self._style.unit

    def _rule(self, x: float, y: float, colour: str) -> Shape:
        far, thick = 24 * self._style.unit, 0.45 * self._style.unit
        return Shape(
            paths.trace((x - far, y), (x, y + thick), (x + far, y), (x, y - thick)), colour
        )

    def _culprit(self, most: float) -> str:
        """A text with a word too wide; else the flavour, if the rules would fit without it."""
        heights = {block.field: block.height for block in self._blocks}
        if too_wide := [field for field in self._paragraphs if field not in heights]:
            return too_wide[0]
        if "flavour" in heights and self.height - heights["flavour"] <= most:
            return "flavour"
        return max(heights, key=lambda field: (field != "flavour", heights[field]))
