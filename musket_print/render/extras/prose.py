"""Sets paragraphs in a box, shrinking them until they fit. Lengths are in points."""

from collections.abc import Mapping
from html import escape
from typing import Literal, NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from musket_print.render.card.marks import Box
from musket_print.render.fonts import Fonts

Align = Literal["left", "centre", "right"]
_ALIGNMENTS: dict[Align, Literal[0, 1, 2]] = {
    "left": TA_LEFT,
    "centre": TA_CENTER,
    "right": TA_RIGHT,
}
_SMALLEST_WHOLE_WORDS = 6  # below this size, a long word is broken instead of shrunk


class Passage(NamedTuple):
    """A paragraph of plain text, after a bold `lead`."""

    text: str
    lead: str = ""
    font: str = "body"
    colour: str = "ink"
    scale: float = 1.0
    before: float = 0.3  # the space above it, in type sizes
    align: Align = "left"


class Prose:
    def __init__(self, fonts: Fonts, colours: Mapping[str, str]) -> None:
        self._fonts, self._colours = fonts, colours
        self._fitted: dict[object, list[Paragraph]] = {}

    def draw(
        self, canvas: Canvas, passages: tuple[Passage, ...], box: Box, size: float, *, middle: bool
    ) -> None:
        key = passages, round(box.width, 2), round(box.height, 2), size
        if key not in self._fitted:
            self._fitted[key] = self._fit(passages, box, size)
        paragraphs = self._fitted[key]
        top = box.top - ((box.height - _height(paragraphs)) / 2 if middle else 0)
        top += paragraphs[0].getSpaceBefore()
        for paragraph in paragraphs:
            top -= paragraph.getSpaceBefore() + paragraph.height
            paragraph.drawOn(canvas, box.x, top)

    def _fit(self, passages: tuple[Passage, ...], box: Box, size: float) -> list[Paragraph]:
        while True:
            paragraphs = [self._paragraph(passage, size) for passage in passages]
            whole = all(paragraph.minWidth() <= box.width for paragraph in paragraphs)
            for paragraph in paragraphs:
                paragraph.wrap(box.width, box.height)
            room = box.height / max(_height(paragraphs), 0.01)
            if room >= 1 and (whole or size <= _SMALLEST_WHOLE_WORDS):
                return paragraphs
            # Height goes roughly with the square of the size.
            size *= min(0.98, room**0.4) if room < 1 else 0.9

    def _paragraph(self, passage: Passage, size: float) -> Paragraph:
        size *= passage.scale
        style = ParagraphStyle(
            "passage",
            fontName=getattr(self._fonts, passage.font),
            bulletFontName=self._fonts.body,
            fontSize=size,
            leading=size * 1.15,
            spaceBefore=size * passage.before,
            textColor=HexColor(self._colours[passage.colour]),
            alignment=_ALIGNMENTS[passage.align],
        )
        lead = f"<b>{escape(passage.lead)}</b> " if passage.lead else ""
        return Paragraph(lead + escape(passage.text), style)


def _height(paragraphs: list[Paragraph]) -> float:
    spaces = sum(paragraph.getSpaceBefore() for paragraph in paragraphs[1:])
    return float(spaces + sum(paragraph.height for paragraph in paragraphs))
