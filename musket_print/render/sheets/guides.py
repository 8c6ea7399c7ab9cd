"""What a sheet shows besides its cards: bleed, cut marks and the fold."""

from collections.abc import Iterable, Sequence

from reportlab.pdfgen.canvas import Canvas

from musket_print.render.card.colours import WHITE, luminance
from musket_print.render.card.marks import Box
from musket_print.render.paper import MM
from musket_print.render.sheets.geometry import Sheet, Slot

GUIDE_COLOUR = "#555555"
TICK = 2.5 * MM  # how far a cut mark runs on past the bleed
CROSS_ARM = 1.5 * MM
_LINE = 0.4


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


def draw_surround(canvas: Canvas, sheet: Sheet, count: int, edge_colour: str) -> None:
    """Lies under the first `count` faces. Each cut mark changes colour as it leaves the bleed."""
    fronts = sheet.fronts[:count]
    clip_to(canvas, sheet.printable)
    _crosses(canvas, fronts, sheet.bleed + TICK, GUIDE_COLOUR)
    if sheet.fold is not None:
        _fold(canvas, sheet, sheet.fold, GUIDE_COLOUR)
        draw_bleed(canvas, sheet.backs[:count], sheet.bleed, edge_colour)
    draw_bleed(canvas, fronts, sheet.bleed, edge_colour)
    _crosses(canvas, fronts, sheet.bleed, _showing_on(edge_colour))
    if sheet.fold is not None:
        # Only over the bleed: a pale line would rub out the dark one on bare paper.
        clip_to(canvas, fronts[0].trim.union(fronts[-1].trim).inset(-sheet.bleed, -sheet.fold))
        _fold(canvas, sheet, sheet.fold, _showing_on(edge_colour))


def draw_corners(canvas: Canvas, sheet: Sheet, count: int, edge_colour: str) -> None:
    """Lies over the faces, so that each strip keeps its marks once the margins are cut off."""
    clip_to(canvas, sheet.printable)
    _crosses(canvas, sheet.fronts[:count], CROSS_ARM, _showing_on(edge_colour))


def _crosses(canvas: Canvas, slots: Iterable[Slot], arm: float, colour: str) -> None:
    corners = {
        (round(x, 3), round(y, 3))
        for trim, _ in slots
        for x in (trim.x, trim.right)
        for y in (trim.y, trim.top)
    }
    canvas.setStrokeColor(colour)
    canvas.setLineWidth(_LINE)
    canvas.lines([(x - arm, y, x + arm, y) for x, y in sorted(corners)])
    canvas.lines([(x, y - arm, x, y + arm) for x, y in sorted(corners)])


def _fold(canvas: Canvas, sheet: Sheet, height: float, colour: str) -> None:
    canvas.saveState()
    canvas.setStrokeColor(colour)
    canvas.setDash(4, 3)
    canvas.line(sheet.printable.x, height, sheet.printable.right, height)
    canvas.restoreState()


def _showing_on(colour: str) -> str:
    return WHITE if luminance(colour) < 0.3 else GUIDE_COLOUR
