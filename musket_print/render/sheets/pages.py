"""Draws one PDF of card sheets: the cards, their bleed, cut marks, the fold and a footer."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from musket_print.render.card.colours import WHITE, luminance
from musket_print.render.card.marks import Box
from musket_print.render.card.painter import CardPainter
from musket_print.render.card.raster import Side
from musket_print.render.fonts import missing_glyphs, text_width
from musket_print.render.paper import MM
from musket_print.render.pdf import new_canvas
from musket_print.render.sheets.copies import Copy
from musket_print.render.sheets.imposition import (
    DRIFT_BLEED,
    FULL_BLEED,
    CardPosition,
    SheetLayout,
    SheetOptions,
    bleeds,
    moved,
    plan_sheet,
)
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


class DrawnSide(NamedTuple):
    copy: Copy
    side: Side
    page: int
    trim: Box


class SheetFile:
    def __init__(self, path: Path, painter: CardPainter, paper: str, options: SheetOptions) -> None:
        self._painter, self._marked = painter, not options.card_per_page
        self._back_first = options.back_first
        self._sheet = sheet = plan_sheet(painter.size, paper, options)
        self._footer = Footer(painter, sheet, options)
        self._drawn: list[DrawnSide] = []
        game, locale = painter.deck.game, painter.locale
        title = locale.text("sheets.title", title=game.title, version=game.version)
        self._canvas = new_canvas(path, sheet.page, title=title, language=locale.language)
        duplex = f"DuplexFlip{options.flip.title()}Edge" if sheet.two_sided else "Simplex"
        self._canvas.setViewerPreference("Duplex", duplex)
        if options.card_per_page:
            trim = sheet.fronts[0].trim
            self._canvas.setTrimBox((trim.x, trim.y, trim.right, trim.top))
            self._canvas.setBleedBox((0, 0, *sheet.page))

    def write(
        self, copies: Sequence[Copy], advance: Callable[[int, int], None] | None = None
    ) -> list[DrawnSide]:
        """`advance` is told how many sheets are done, and of how many."""
        sheet = self._sheet
        starts = range(0, len(copies), len(sheet.fronts))
        for number, start in enumerate(starts, 1):
            batch = copies[start : start + len(sheet.fronts)]
            if self._back_first:
                self._back_page(batch)
            self._front_page(batch)
            self._footer.draw(self._canvas, number, len(starts))
            self._canvas.showPage()
            if sheet.two_sided and not self._back_first:
                self._back_page(batch)
            if advance:
                advance(number, len(starts))
        self._canvas.save()
        return self._drawn

    def _front_page(self, batch: Sequence[Copy]) -> None:
        sheet, edge, count = self._sheet, self._painter.edge_colour, len(batch)
        if self._marked:
            self._shared(f"Under{count}", lambda on: draw_surround(on, sheet, count, edge))
        else:
            draw_bleed(self._canvas, sheet.fronts, sheet.bleed, edge)
        self._place(batch, sheet.fronts, "front")
        if sheet.fold is not None:
            self._place(batch, sheet.backs, "back")
        if self._marked:
            self._shared(f"Over{count}", lambda on: draw_marks(on, sheet, count, edge))

    def _back_page(self, batch: Sequence[Copy]) -> None:
        """Backs have no cut marks: the least drift would leave them on the cards."""
        sheet, edge = self._sheet, self._painter.edge_colour

        def bleed(canvas: Canvas) -> None:
            if self._marked:
                clip_to(canvas, moved(sheet.printable, sheet.back_shift))
            reach = DRIFT_BLEED if self._marked else max(sheet.page)
            draw_bleed(canvas, sheet.backs[: len(batch)], reach, edge)

        self._shared(f"Behind{len(batch)}", bleed)
        self._place(batch, sheet.backs, "back")
        self._canvas.showPage()

    def _shared(self, name: str, draw: Callable[[Canvas], None]) -> None:
        """Draws something that many pages share, as a PDF form that is stored once."""
        if not self._canvas.hasForm(name):
            self._canvas.beginForm(name)
            draw(self._canvas)
            self._canvas.endForm()
        self._canvas.doForm(name)

    def _place(self, batch: Sequence[Copy], slots: Sequence[CardPosition], side: Side) -> None:
        canvas, page = self._canvas, self._canvas.getPageNumber()
        sheet, slots = self._sheet, tuple(slots[: len(batch)])
        if side == "back" and sheet.two_sided:
            reach = bleeds(slots, FULL_BLEED, moved(sheet.printable, sheet.back_shift))
        else:
            reach = bleeds(slots, sheet.bleed, sheet.printable)
        for copy, (trim, turned), bleed in zip(batch, slots, reach, strict=True):
            # saveState and translate would cost more than all the rest of this loop.
            way, x, y = (-1, trim.right, trim.top) if turned else (1, trim.x, trim.y)
            canvas.addLiteral(f"q {way} 0 0 {way} {x:.3f} {y:.3f} cm")
            if side == "front":
                self._painter.face(canvas, copy.item, copy.mark, bleed=bleed)
            else:
                self._painter.back(canvas, copy.item, bleed=bleed)
            canvas.addLiteral("Q")
            self._drawn.append(DrawnSide(copy, side, page, trim))


# Bleed, cut marks and the footer


def draw_bleed(canvas: Canvas, slots: Sequence[CardPosition], bleed: float, colour: str) -> None:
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
    canvas: Canvas, slots: Iterable[CardPosition], arm: float, colour: str, width: float = _LINE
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
