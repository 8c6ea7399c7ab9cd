"""A line of small print and a scale bar, along an edge of the paper that has room for them."""

from typing import NamedTuple

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from musket_print.render.card.painter import CardPainter
from musket_print.render.fonts import missing_glyphs
from musket_print.render.paper import MM
from musket_print.render.sheets.geometry import Sheet
from musket_print.render.sheets.guides import GUIDE_COLOUR, TICK
from musket_print.render.sheets.options import SheetOptions

SCALE_MM = 50
_HEIGHT = 3 * MM
_SIZE = 7
_BASELINE = 2.5
_GAP = 2 * MM


class Strip(NamedTuple):
    x: float
    y: float
    length: float
    angle: int


def footer_strip(sheet: Sheet) -> Strip | None:
    """Along the bottom, or else up the right-hand side, clear of the cut marks."""
    area, reach = sheet.printable, sheet.bleed + TICK + _HEIGHT
    trims = [slot.trim for slot in sheet.fronts + (() if sheet.two_sided else sheet.backs)]
    if min(trim.y for trim in trims) - area.y >= reach:
        return Strip(area.x + _GAP, area.y, area.width - 2 * _GAP, 0)
    if area.right - max(trim.right for trim in trims) >= reach:
        return Strip(area.right, area.y + _GAP, area.height - 2 * _GAP, 90)
    return None


class Footer:
    def __init__(self, painter: CardPainter, sheet: Sheet, options: SheetOptions) -> None:
        self._strip = footer_strip(sheet)
        self._font, self._text = painter.fonts.body, painter.locale.text
        self._scale = self._text("sheets.scale", length=SCALE_MM)
        self._advice = [self._text("sheets.actual_size")]
        if sheet.two_sided:
            self._advice.append(self._text(f"sheets.flip.{options.flip}"))
        elif sheet.fold is not None:
            self._advice.append(self._text("sheets.fold"))
        game = painter.deck.game
        self._title, self._version = game.title, self._text("sheets.version", version=game.version)

    def draw(self, canvas: Canvas, number: int, total: int) -> None:
        if self._strip is None:
            return
        x, y, length, angle = self._strip
        bar = length - SCALE_MM * MM
        room = bar - 3 * _GAP - stringWidth(self._scale, self._font, _SIZE)
        canvas.saveState()
        canvas.translate(x, y)
        canvas.rotate(angle)
        canvas.setFillColor(GUIDE_COLOUR)
        canvas.setFont(self._font, _SIZE)
        canvas.drawString(0, _BASELINE, self._line(number, total, room))
        canvas.drawRightString(bar - _GAP, _BASELINE, self._scale)
        _scale_bar(canvas, bar)
        canvas.restoreState()

    def _line(self, number: int, total: int, room: float) -> str:
        """The title, then the version, give way if they are too long or the font lacks a glyph."""
        count = self._text("sheets.number", number=number, total=total)
        every = (self._title, self._version, count, *self._advice)
        parts = [part for part in every if not missing_glyphs(part, self._font)]
        while len(parts) > 1 and stringWidth(" · ".join(parts), self._font, _SIZE) > room:
            del parts[0]
        return " ".join(" · ".join(parts).split())


def _scale_bar(canvas: Canvas, start: float) -> None:
    ticks = [start + step * MM for step in range(0, SCALE_MM + 1, 10)]
    path = " ".join(f"{x:.3f} {_BASELINE} m {x:.3f} {_BASELINE + 4} l" for x in ticks)
    canvas.setStrokeColor(GUIDE_COLOUR)
    canvas.addLiteral(f"0.4 w {path} {start:.3f} {_BASELINE} m {ticks[-1]:.3f} {_BASELINE} l S")
