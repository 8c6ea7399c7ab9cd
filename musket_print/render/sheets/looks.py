"""Fingerprints of both sides of each copy."""

from hashlib import sha256
from io import BytesIO

from musket_print.render.card.painter import CardPainter
from musket_print.render.card.raster import Side
from musket_print.render.pdf import new_canvas
from musket_print.render.sheets.copies import Copy


class Looks:
    def __init__(self, painter: CardPainter) -> None:
        self._painter = painter
        self._known: dict[str | tuple[str, int], str] = {}

    def of(self, copy: Copy, side: Side) -> str:
        key = (copy.item.id, copy.mark) if side == "front" else copy.pile
        if key not in self._known:
            self._known[key] = (
                self._painter.fingerprint(copy.item, copy.mark)
                if side == "front"
                else self._back(copy)
            )
        return self._known[key]

    def _back(self, copy: Copy) -> str:
        """A form is named after what it draws. As with faces, low ink makes no difference."""
        painter = self._painter
        if painter.low_ink:
            painter = CardPainter(painter.deck, painter.locale.language)
        canvas = new_canvas(BytesIO(), painter.size, title="", language="en")
        painter.back(canvas, copy.item)
        return sha256(canvas.getCurrentPageContent().encode()).hexdigest()[:24]
