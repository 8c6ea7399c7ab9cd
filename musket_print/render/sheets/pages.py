"""Draws one PDF of card sheets."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from musket_print.render.card.marks import Box
from musket_print.render.card.painter import CardPainter
from musket_print.render.card.raster import Side
from musket_print.render.pdf import new_canvas
from musket_print.render.sheets import guides
from musket_print.render.sheets.copies import Copy
from musket_print.render.sheets.geometry import (
    DRIFT_BLEED,
    FULL_BLEED,
    Slot,
    bleeds,
    moved,
    plan_sheet,
)
from musket_print.render.sheets.options import SheetOptions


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
        self._footer = guides.Footer(painter, sheet, options)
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
            self._shared(f"Under{count}", lambda on: guides.draw_surround(on, sheet, count, edge))
        else:
            guides.draw_bleed(self._canvas, sheet.fronts, sheet.bleed, edge)
        self._place(batch, sheet.fronts, "front")
        if sheet.fold is not None:
            self._place(batch, sheet.backs, "back")
        if self._marked:
            self._shared(f"Over{count}", lambda on: guides.draw_marks(on, sheet, count, edge))

    def _back_page(self, batch: Sequence[Copy]) -> None:
        """Backs have no cut marks: the least drift would leave them on the cards."""
        sheet, edge = self._sheet, self._painter.edge_colour

        def bleed(canvas: Canvas) -> None:
            if self._marked:
                guides.clip_to(canvas, moved(sheet.printable, sheet.back_shift))
            reach = DRIFT_BLEED if self._marked else max(sheet.page)
            guides.draw_bleed(canvas, sheet.backs[: len(batch)], reach, edge)

        self._shared(f"Behind{len(batch)}", bleed)
        self._place(batch, sheet.backs, "back")
        self._canvas.showPage()

    def _shared(self, name: str, draw: Callable[[Canvas], None]) -> None:
        """Shows what many pages have in common, and stores it once."""
        if not self._canvas.hasForm(name):
            self._canvas.beginForm(name)
            draw(self._canvas)
            self._canvas.endForm()
        self._canvas.doForm(name)

    def _place(self, batch: Sequence[Copy], slots: Sequence[Slot], side: Side) -> None:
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
