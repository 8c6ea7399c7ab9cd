"""What a sheet shows besides its cards: bleed, cut marks, the fold and a footer."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from musket_print.render.card.colours import WHITE, luminance
from musket_print.render.card.marks import Box
from musket_print.render.card.painter import CardPainter
from musket_print.render.fonts import missing_glyphs, text_width
from musket_print.render.paper import MM
from musket_print.render.sheets.geometry import SheetLayout, Slot
from musket_print.render.sheets.options import SheetOptions
from musket_print.render.typeset import draw_text

GUIDE_COLOUR = "#555555"
TICK = 2.5 * MM  # how far a cut mark runs on past the bleed
CROSS_ARM = 1.5 * MM
SCALE_MM = 50
_LINE = 0.4
_FOOTER_HEIGHT = 3 * MM
_FOOTER_SIZE = 7
_BASELINE = 2.5
_GAP = 2 * MM


def draw_bleed(canvas: Canvas, slots: Sequence[Slot], bleed: float, colour: str) -> None:
    path = canvas.beginPath()
    for slot in slots:
        path.rect(*slot.trim.inset(-bleed))
    canvas.setFillColor(colour)
    canvas.drawPath(path, stroke=0, fill=1, fillMode=1)


def clip_to(canvas: Canvas, box: Box) -> None:
    path = canvas.beginPath()
    path.rect(*box)
    canvas.clipPath(path, stroke=0)


def draw_surround(canvas: Canvas, sheet: SheetLayout, count: int, edge_colour: str) -> None:
    """Lies under the first `count` faces: the marks on bare paper, and the bleed's colour."""
    fronts = sheet.fronts[:count]
    clip_to(canvas, sheet.printable)
    _crosses(canvas, fronts, sheet.bleed + TICK, GUIDE_COLOUR)
    if sheet.fold is not None:
        _fold(canvas, sheet, sheet.fold, GUIDE_COLOUR)
        draw_bleed(canvas, sheet.backs[:count], sheet.bleed, edge_colour)
    draw_bleed(canvas, fronts, sheet.bleed, edge_colour)


def draw_marks(canvas: Canvas, sheet: SheetLayout, count: int, edge_colour: str) -> None:
    """Lies over the faces and their bleed, in a colour that shows there."""
    fronts, colour = sheet.fronts[:count], _showing_on(edge_colour)
    clip_to(canvas, sheet.printable)
    # On the cards themselves, so that each strip keeps its marks once the margins are cut off.
    # The wider cross under each one makes it show on a picture too.
    _crosses(canvas, fronts, CROSS_ARM, edge_colour, 2.5 * _LINE)
    _crosses(canvas, fronts, CROSS_ARM, colour)
    between_cards = canvas.beginPath()
    for box in (sheet.printable, *(slot.trim for slot in fronts)):
        between_cards.rect(*box)
    canvas.clipPath(between_cards, stroke=0, fillMode=0)  # even-odd: the cards are holes
    _crosses(canvas, fronts, sheet.bleed, colour)
    if sheet.fold is not None:
        # Only over the bleed: a pale line would rub out the dark one on bare paper.
        clip_to(canvas, fronts[0].trim.union(fronts[-1].trim).inset(-sheet.bleed, -sheet.fold))
        _fold(canvas, sheet, sheet.fold, colour)


def _crosses(
    canvas: Canvas, slots: Iterable[Slot], arm: float, colour: str, width: float = _LINE
) -> None:
    corners = {
        (round(x, 3), round(y, 3))
        for trim, _ in slots
        for x in (trim.x, trim.right)
        for y in (trim.y, trim.top)
    }
    canvas.setStrokeColor(colour)
    canvas.setLineWidth(width)
    canvas.lines([(x - arm, y, x + arm, y) for x, y in sorted(corners)])
    canvas.lines([(x, y - arm, x, y + arm) for x, y in sorted(corners)])


def _fold(canvas: Canvas, sheet: SheetLayout, height: float, colour: str) -> None:
    canvas.saveState()
    canvas.setStrokeColor(colour)
    canvas.setDash(4, 3)
    canvas.line(sheet.printable.x, height, sheet.printable.right, height)
    canvas.restoreState()


def _showing_on(colour: str) -> str:
    return WHITE if luminance(colour) < 0.3 else GUIDE_COLOUR


class FooterArea(NamedTuple):
    x: float
    y: float
    length: float
    angle: int


def footer_area(sheet: SheetLayout) -> FooterArea | None:
    """Along the bottom, or else up the right-hand side, clear of the cut marks."""
    area, reach = sheet.printable, sheet.bleed + TICK + _FOOTER_HEIGHT
    trims = [slot.trim for slot in sheet.fronts + (() if sheet.two_sided else sheet.backs)]
    if min(trim.y for trim in trims) - area.y >= reach:
        return FooterArea(area.x + _GAP, area.y, area.width - 2 * _GAP, 0)
    if area.right - max(trim.right for trim in trims) >= reach:
        return FooterArea(area.right, area.y + _GAP, area.height - 2 * _GAP, 90)
    return None


class Footer:
    """A line of small print and a scale bar, along an edge that has room for them."""

    def __init__(self, painter: CardPainter, sheet: SheetLayout, options: SheetOptions) -> None:
        self._area = footer_area(sheet)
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
        if self._area is None:
            return
        x, y, length, angle = self._area
        bar = length - SCALE_MM * MM
        scale = bar - _GAP - text_width(self._scale, self._font) * _FOOTER_SIZE
        canvas.saveState()
        canvas.translate(x, y)
        canvas.rotate(angle)
        canvas.setFillColor(GUIDE_COLOUR)
        line = self._line(number, total, scale - 2 * _GAP)
        draw_text(canvas, line, 0, _BASELINE, self._font, _FOOTER_SIZE)
        draw_text(canvas, self._scale, scale, _BASELINE, self._font, _FOOTER_SIZE)
        _scale_bar(canvas, bar)
        canvas.restoreState()

    def _line(self, number: int, total: int, room: float) -> str:
        """The title, then the version, give way if they are too long or the font lacks a glyph."""
        count = self._text("sheets.number", number=number, total=total)
        every = (self._title, self._version, count, *self._advice)
        parts = [part for part in every if not missing_glyphs(part, self._font)]
        while len(parts) > 1 and text_width(" · ".join(parts), self._font) * _FOOTER_SIZE > room:
            del parts[0]
        return " ".join(" · ".join(parts).split())


def _scale_bar(canvas: Canvas, start: float) -> None:
    ticks = [start + step * MM for step in range(0, SCALE_MM + 1, 10)]
    path = " ".join(f"{x:.3f} {_BASELINE} m {x:.3f} {_BASELINE + 4} l" for x in ticks)
    canvas.setStrokeColor(GUIDE_COLOUR)
    canvas.addLiteral(f"0.4 w {path} {start:.3f} {_BASELINE} m {ticks[-1]:.3f} {_BASELINE} l S")
