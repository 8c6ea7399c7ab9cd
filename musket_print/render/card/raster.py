"""Cards as pictures, at an exact size in pixels."""

from collections.abc import Iterable, Iterator
from io import BytesIO

from PIL import Image

from musket_print.deck.model import Card, Ship
from musket_print.render.card.marks import BORDER
from musket_print.render.card.painter import CardPainter, Side
from musket_print.render.pdf import PDFIUM_LOCK, new_canvas

__all__ = ["PDFIUM_LOCK", "Side", "card_image", "card_images"]


def card_image(
    painter: CardPainter,
    item: Card | Ship,
    *,
    mark: int = 2,
    side: Side = "front",
    dpi: float = 300,
    bleed: float = 0.0,
    outlines: bool = False,
) -> Image.Image:
    """One side in RGB, with `bleed` points all round. `outlines` names its regions."""
    [image] = card_images(painter, [(item, mark, side)], dpi=dpi, bleed=bleed, outlines=outlines)
    return image


def card_images(
    painter: CardPainter,
    wanted: Iterable[tuple[Card | Ship, int, Side]],
    *,
    dpi: float = 300,
    bleed: float = 0.0,
    outlines: bool = False,
) -> Iterator[Image.Image]:
    """A picture for each (item, mark, side), in order, made one at a time from one PDF."""
    import pypdfium2  # slow to import, and sheets need only `Side` of this module

    sides = list(wanted)
    if not sides:
        return
    width, height = (round((edge + 2 * bleed) * dpi / 72) for edge in painter.size)
    content = _pages(painter, sides, (width, height), dpi / 72, outlines)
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
    outlines: bool,
) -> bytes:
    """A page for each side, a point to a pixel, with the card in its middle."""
    file = BytesIO()
    canvas = new_canvas(file, pixels, title="", language=painter.locale.language)
    for item, mark, side in sides:
        canvas.setFillColor(painter.edge_of(item, side))
        canvas.rect(0, 0, *pixels, stroke=0, fill=1)
        canvas.translate(pixels[0] / 2, pixels[1] / 2)
        canvas.scale(scale, scale)
        canvas.translate(-painter.size[0] / 2, -painter.size[1] / 2)
        if side == "front":
            painter.face(canvas, item, mark, BORDER)
        else:
            painter.back(canvas, item, BORDER)
        if outlines:
            painter.outline_regions(canvas, item, side)
        canvas.showPage()
    canvas.save()
    return file.getvalue()
