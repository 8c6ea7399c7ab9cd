"""Fingerprints of both sides of each copy."""

from musket_print.render.card.painter import CardPainter
from musket_print.render.card.raster import Side
from musket_print.render.sheets.copies import Copy


class Looks:
    def __init__(self, painter: CardPainter) -> None:
        self._painter = painter

    def of(self, copy: Copy, side: Side) -> str:
        return copy.fingerprint(self._painter, side)
