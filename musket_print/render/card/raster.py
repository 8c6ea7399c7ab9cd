"""Cards as pictures, at an exact size in pixels."""

import threading
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Literal

import pypdfium2
from PIL import Image

from musket_print.deck.model import Card, Ship
from musket_print.render.card.painter import CardPainter
from musket_print.render.pdf import new_canvas

Side = Literal["front", "back"]
# pdfium is not thread-safe, even with a document for each thread.
PDFIUM_LOCK = threading.RLock()


def card_image(
    painter: CardPainter,
    item: Card | Ship,
    *,
    mark: int = 2,
    side: Side = "front",
    dpi: float = 300,
    bleed: float = 0.0,
) -> Image.Image:
    """An RGB picture of one side, with `bleed` points of plain border added all round."""
    [image] = card_images(painter, [(item, mark, side)], dpi=dpi, bleed=bleed)
    return image


def card_images(
    painter: CardPainter,
    wanted: Iterable[tuple[Card | Ship, int, Side]],
    *,
    dpi: float = 300,
    bleed: float = 0.0,
) -> Iterator[Image.Image]:
    """A picture for each (item, mark, side), in order, made one at a time from one PDF."""
    sides = list(wanted)
    if not sides:
        return
    width, height = (round((edge + 2 * bleed) * dpi / 72) for edge in painter.size)
    content = _pages(painter, sides, (width, height), dpi / 72)
    with PDFIUM_LOCK:
        document = pypdfium2.PdfDocument(content)
    try:
        for number in range(len(sides)):
            with PDFIUM_LOCK:
                page = document[number]
                bitmap = page.render(scale=1)
                image: Image.Image = bitmap.to_pil().convert("RGB")
                bitmap.close()
                page.close()
            image.info["dpi"] = (dpi, dpi)
            yield image
    finally:
        with PDFIUM_LOCK:
            document.close()


def _pages(
    painter: CardPainter,
    sides: list[tuple[Card | Ship, int, Side]],
    pixels: tuple[int, int],
    scale: float,
) -> bytes:
    """A page for each side, a point to a pixel, with the card in its middle."""
    file = BytesIO()
    canvas = new_canvas(file, pixels, title="", language=painter.locale.language)
    for item, mark, side in sides:
        canvas.setFillColor(painter.edge_colour)
        canvas.rect(0, 0, *pixels, stroke=0, fill=1)
        canvas.translate(pixels[0] / 2, pixels[1] / 2)
        canvas.scale(scale, scale)
        canvas.translate(-painter.size[0] / 2, -painter.size[1] / 2)
        if side == "front":
            painter.face(canvas, item, mark)
        else:
            painter.back(canvas, item)
        canvas.showPage()
    canvas.save()
    return file.getvalue()
