"""Writes laid-out pages into a PDF: one to a sheet, or imposed as a booklet."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from musket_print.render.art import forms
from musket_print.render.card.painter import CardPainter
from musket_print.render.pdf import new_canvas
from musket_print.render.rulebook import marks as m
from musket_print.render.rulebook.ink import CORNER, colour, rgb, type_size
from musket_print.render.rulebook.pages import Geometry, Page


def booklet_sides(pages: int) -> list[tuple[int, ...]]:
    """The pages, counted from 1, on each side of each sheet: front, then back."""
    return [
        side
        for sheet in range(pages // 4)
        for side in ((pages - 2 * sheet, 2 * sheet + 1), (2 * sheet + 2, pages - 2 * sheet - 1))
    ]


def write_pdf(path: Path, painter: CardPainter, pages: Sequence[Page], geometry: Geometry) -> None:
    folded, game = geometry.pages_in_fours, painter.deck.game
    sides = booklet_sides(len(pages)) if folded else [(at + 1,) for at in range(len(pages))]
    title = painter.locale.text("rulebook.title", game=game.title)
    size = geometry.width * len(sides[0]), geometry.height
    canvas = new_canvas(path, size, title=title, language=painter.locale.language)
    canvas.setAuthor(game.author or "")
    canvas.setViewerPreference("Duplex", "DuplexFlipShortEdge" if folded else "DuplexFlipLongEdge")
    headings = [(mark, at) for at, page in enumerate(pages, 1) for mark in _bookmarks(page)]
    press = _Press(canvas, painter, {mark.anchor: at for mark, at in headings})
    for side in sides:
        for place, number in enumerate(side):
            press.draw(pages[number - 1], place * geometry.width, geometry.height, 1)
        canvas.showPage()
    depth = -1
    for mark, _ in headings:
        if mark.level < 4:
            depth = min(mark.level - 2, depth + 1)
            canvas.addOutlineEntry(mark.title, mark.anchor, depth)
    canvas.save()


def _bookmarks(marks: Iterable[m.Mark]) -> Iterator[m.Bookmark]:
    for mark in marks:
        if isinstance(mark, m.Bookmark):
            yield mark
        elif isinstance(mark, m.Moved):
            yield from _bookmarks(mark.marks)


class _Press:
    def __init__(self, canvas: Canvas, painter: CardPainter, page_of: dict[str, int]) -> None:
        self._canvas, self._painter, self._page_of = canvas, painter, page_of
        self._left, self._top, self._scale = 0.0, 0.0, 1.0

    def draw(self, marks: Iterable[m.Mark], left: float, top: float, scale: float) -> None:
        for mark in marks:
            if isinstance(mark, m.Moved):
                self.draw(
                    mark.marks, left + mark.x * scale, top - mark.y * scale, scale * mark.scale
                )
            else:
                self._left, self._top, self._scale = left, top, scale
                self._mark(mark)

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return self._left + x * self._scale, self._top - y * self._scale

    def _box(self, box: m.Panel | m.Picture | m.Link) -> tuple[float, float, float, float]:
        x, y = self._at(box.x, box.y + box.height)
        return x, y, box.width * self._scale, box.height * self._scale

    def _mark(self, mark: m.Mark) -> None:
        canvas, painter = self._canvas, self._painter
        match mark:
            case m.Label():
                self._label(mark)
            case m.Glyph():
                corner = self._at(mark.x, mark.y + mark.size)
                painter.icon(canvas, mark.name, *corner, mark.size * self._scale)
            case m.Panel():
                stroke, fill = self._paint(mark, 0.9)
                canvas.roundRect(*self._box(mark), mark.radius * self._scale, stroke, fill)
            case m.Outline():
                path = canvas.beginPath()
                path.moveTo(*self._at(*mark.points[0]))
                for point in mark.points[1:]:
                    path.lineTo(*self._at(*point))
                if mark.fill:
                    path.close()
                canvas.drawPath(path, *self._paint(mark, mark.line))
            case m.Face():
                self._face(mark)
            case m.Picture():
                painter.picture(canvas, mark.name, *self._box(mark))
            case m.Link():
                self._link(mark)
            case m.Bookmark():
                canvas.bookmarkPage(mark.anchor, "XYZ", self._left - 8, self._top + 8)
            case m.PageNumber():
                self._label(mark.label._replace(text=str(self._page_of[mark.anchor])))

    def _paint(self, mark: m.Panel | m.Outline, line: float) -> tuple[bool, bool]:
        if mark.fill:
            self._canvas.setFillColor(colour(self._painter, mark.fill))
        if mark.stroke:
            self._canvas.setStrokeColor(colour(self._painter, mark.stroke))
            self._canvas.setLineWidth(line * self._scale)
        return bool(mark.stroke), bool(mark.fill)

    def _label(self, label: m.Label) -> None:
        font = getattr(self._painter.fonts, label.role)
        size = type_size(self._painter, label) * self._scale
        x, y = self._at(label.x, label.y)
        if label.align != "start":
            x -= stringWidth(label.text, font, size) / (2 if label.align == "middle" else 1)
        ink = rgb(colour(self._painter, label.colour))
        shown = forms.set_text(self._canvas, font, size, label.text)
        self._canvas.addLiteral(f"BT {ink} rg {x:.2f} {y:.2f} Td {shown} ET")

    def _face(self, face: m.Face) -> None:
        canvas, (width, height) = self._canvas, self._painter.size
        canvas.saveState()
        canvas.translate(*self._at(face.x, face.y))
        canvas.rotate(-face.angle)
        scale = face.width * self._scale / width
        canvas.scale(scale, scale)
        canvas.translate(-width / 2, -height / 2)
        edge = canvas.beginPath()
        edge.roundRect(0, 0, width, height, width * CORNER)
        # A white line parts a card from the one beneath it.
        canvas.setStrokeColor("#ffffff")
        canvas.setLineWidth(1 / scale)
        canvas.clipPath(edge, stroke=1)
        if face.back:
            self._painter.back(canvas, face.item)
        else:
            self._painter.face(canvas, face.item, face.mark)
        canvas.restoreState()

    def _link(self, link: m.Link) -> None:
        x, y, width, height = self._box(link)
        area = (x, y, x + width, y + height)
        if link.target.startswith("#"):
            self._canvas.linkRect("", link.target[1:], area, thickness=0)
        else:
            self._canvas.linkURL(link.target, area)
