"""What the virtual tabletops share: pictures of the box's parts, and each card's words."""

from collections.abc import Callable
from io import BytesIO
from typing import TypeVar

import pypdfium2
from PIL import Image

from musket_print.deck.phrases import plain
from musket_print.render.card.marks import Box, Point
from musket_print.render.card.painter import UNMARKED, CardPainter
from musket_print.render.card.raster import PDFIUM_LOCK
from musket_print.render.extras.canvas import PageCanvas
from musket_print.render.paper import MM
from musket_print.render.sheets.copies import Copy
from musket_print.text.own_text import own_text
from musket_print.text.passives import passive_sentence

Result = TypeVar("Result")


def part_image(
    painter: CardPainter,
    size: Point,
    pixels_per_mm: float,
    draw: Callable[[PageCanvas, Box], Result],
) -> tuple[Image.Image, Result]:
    """A picture of what `draw` puts in a box of so many millimetres, and what it returned."""
    file = BytesIO()
    sheet = PageCanvas(file, painter, size, "")
    result = draw(sheet, Box(0, 0, *size))
    sheet.canvas.save()
    with PDFIUM_LOCK, pypdfium2.PdfDocument(file.getvalue()) as document:
        # A hair less, or pdfium rounds the size up to a blank row of pixels.
        bitmap = document[0].render(scale=pixels_per_mm / MM * (1 - 1e-5))
        return bitmap.to_pil().convert("RGB"), result


def card_words(painter: CardPainter, copy: Copy) -> str:
    """Its player mark, its effects and the designer's own text, for a tooltip or a search."""
    deck, locale = painter.deck, painter.locale
    marked = "" if copy.mark == UNMARKED else locale.text("tabletop.marked", players=copy.mark)
    phrases = passive_sentence(deck, locale, copy.item), own_text(deck, locale, copy.item)
    return "\n".join(filter(None, (marked, *map(plain, phrases))))
