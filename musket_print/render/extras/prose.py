"""Sets paragraphs in a box, shrinking them until they fit. Lengths are in points."""

from collections.abc import Mapping
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from musket_print.render.card.marks import Box
from musket_print.render.fonts import Fonts
from musket_print.render.typeset import Align, RichText, TextLine, TextSpan, draw_line

__all__ = ["Align", "Passage", "Prose"]

_LEADING = 1.15
_SMALLEST_WHOLE_WORDS = 6  # below this size, a long word is broken instead of shrunk


class Passage(NamedTuple):
    """A paragraph of plain text, after a bold `lead`."""

    text: str
    lead: str = ""
    font: str = "body"
    colour: str = "ink"
    scale: float = 1.0
    before: float = 0.3  # the space above it, in type sizes
    align: Align = "start"


class _Placed(NamedTuple):
    line: TextLine
    x: float
    down: float  # from the top to its baseline
    size: float


class Prose:
    def __init__(self, fonts: Fonts, colours: Mapping[str, str]) -> None:
        self._fonts, self._colours = fonts, colours

    def draw(
        self, canvas: Canvas, passages: tuple[Passage, ...], box: Box, size: float, *, middle: bool
    ) -> None:
        texts = [(passage, self._text(passage)) for passage in passages]
        widest = max(text.widest_word * passage.scale for passage, text in texts)
        while True:
            placed, height = _stacked(texts, box.width, size)
            room = box.height / max(height, 0.01)
            if room >= 1 and (widest * size <= box.width or size <= _SMALLEST_WHOLE_WORDS):
                break
            # Height goes roughly with the square of the size.
            size *= min(0.98, room**0.4) if room < 1 else 0.9
        top = box.top - ((box.height - height) / 2 if middle else 0)
        for line, x, down, own in placed:
            draw_line(canvas, line, box.x + x, top - down, own)

    def _text(self, passage: Passage) -> RichText:
        colour = self._colours[passage.colour]
        lead = TextSpan(f"{passage.lead} ", self._fonts.styled(passage.font, bold=True), colour)
        return RichText([lead, TextSpan(passage.text, self._fonts.styled(passage.font), colour)])


def _stacked(
    texts: list[tuple[Passage, RichText]], width: float, size: float
) -> tuple[list[_Placed], float]:
    placed: list[_Placed] = []
    height = 0.0
    for passage, text in texts:
        own = size * passage.scale
        height += own * passage.before if placed else 0
        for line in text.wrap(width / own):
            placed.append(
                _Placed(line, line.indent(width / own, passage.align) * own, height + own, own)
            )
            height += own * _LEADING
    return placed, height
