"""Writes laid-out pages into a PDF: one to a sheet, or imposed as a booklet."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from musket_print.render.card.painter import CardPainter
from musket_print.render.fonts import text_width
from musket_print.render.pdf import new_canvas, pdf_colour
from musket_print.render.rulebook import drawing as d
from musket_print.render.rulebook.pagination import Page, PageGeometry
from musket_print.render.typeset import draw_text

_PALE = ("white", "cream", "foam")


def booklet_sides(pages: int) -> list[tuple[int, ...]]:
    """The pages, counted from 1, on each side of each sheet: front, then back."""
    return [
        side
        for sheet in range(pages // 4)
        for side in ((pages - 2 * sheet, 2 * sheet + 1), (2 * sheet + 2, pages - 2 * sheet - 1))
    ]


def write_pdf(
    path: Path, painter: CardPainter, pages: Sequence[Page], geometry: PageGeometry
) -> None:
    folded, game = geometry.folded, painter.deck.game
    sides = booklet_sides(len(pages)) if folded else [(at + 1,) for at in range(len(pages))]
    title = painter.locale.text("rulebook.title", game=game.title)
    size = geometry.width * len(sides[0]), geometry.height
    canvas = new_canvas(path, size, title=title, language=painter.locale.language)
    canvas.setAuthor(game.author or "")
    canvas.setViewerPreference("Duplex", "DuplexFlipShortEdge" if folded else "DuplexFlipLongEdge")
    headings = [(mark, at) for at, page in enumerate(pages, 1) for mark in _bookmarks(page)]
    writer = _PageWriter(canvas, painter, {mark.anchor: at for mark, at in headings})
    for side in sides:
        for place, number in enumerate(side):
            writer.draw(pages[number - 1], place * geometry.width, geometry.height, 1)
        canvas.showPage()
    depth = -1
    for mark, _page in headings:
        if mark.title:
            depth = min(mark.level - 2, depth + 1)
            canvas.addOutlineEntry(mark.title, mark.anchor, depth)
    canvas.save()


def _bookmarks(marks: Iterable[d.PageMark]) -> Iterator[d.Bookmark]:
    for mark in marks:
        if isinstance(mark, d.Bookmark):
            yield mark
        elif isinstance(mark, d.MarkGroup):
            yield from _bookmarks(mark.marks)


class _PageWriter:
    def __init__(self, canvas: Canvas, painter: CardPainter, page_of: dict[str, int]) -> None:
        self._canvas, self._painter, self._page_of = canvas, painter, page_of
        self._left, self._top, self._scale = 0.0, 0.0, 1.0
        self._colour = cache(lambda name: pdf_colour(d.hex_colour(painter, name)))

    def draw(self, marks: Iterable[d.PageMark], left: float, top: float, scale: float) -> None:
        for mark in marks:
            if isinstance(mark, d.MarkGroup):
                self.draw(
                    mark.marks, left + mark.x * scale, top - mark.y * scale, scale * mark.scale
                )
            else:
                self._left, self._top, self._scale = left, top, scale
                self._mark(mark)

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return self._left + x * self._scale, self._top - y * self._scale

    def _box(
        self, box: d.RoundedBox | d.PictureMark | d.LinkArea
    ) -> tuple[float, float, float, float]:
        x, y = self._at(box.x, box.y + box.height)
        return x, y, box.width * self._scale, box.height * self._scale

    def _mark(self, mark: d.PageMark) -> None:
        canvas, painter = self._canvas, self._painter
        match mark:
            case d.Label():
                self._label(mark)
            case d.IconMark():
                corner = self._at(mark.x, mark.y + mark.size)
                painter.icon(canvas, mark.name, *corner, mark.size * self._scale)
            case d.RoundedBox():
                stroke, fill = self._paint(mark, 0.9)
                canvas.roundRect(*self._box(mark), mark.radius * self._scale, stroke, fill)
            case d.Polyline():
                path = canvas.beginPath()
                path.moveTo(*self._at(*mark.points[0]))
                for point in mark.points[1:]:
                    path.lineTo(*self._at(*point))
                if mark.fill:
                    path.close()
                canvas.drawPath(path, *self._paint(mark, mark.line))
            case d.CardMark():
                self._card(mark)
            case d.PictureMark():
                painter.picture(canvas, mark.name, *self._box(mark), focus=mark.focus)
            case d.LinkArea():
                self._link(mark)
            case d.Bookmark():
                canvas.bookmarkPage(mark.anchor, "XYZ", self._left - 8, self._top + 8)
            case d.PageNumber():
                self._label(mark.label._replace(text=str(self._page_of[mark.anchor])))

    def _paint(self, mark: d.RoundedBox | d.Polyline, line: float) -> tuple[bool, bool]:
        fill, stroke = mark.fill, mark.stroke
        if self._painter.low_ink and fill and fill != "white":
            fill, stroke = "white", "steel" if fill in _PALE else fill
            line = min(line, 0.6)
        if fill:
            self._canvas.setFillColor(self._colour(fill))
        if stroke:
            self._canvas.setStrokeColor(self._colour(stroke))
            self._canvas.setLineWidth(line * self._scale)
        return bool(stroke), bool(fill)

    def _label(self, label: d.Label) -> None:
        painter = self._painter
        font, size = getattr(painter.fonts, label.role), label.fitted_size(painter) * self._scale
        x, y = self._at(label.x, label.y)
        if label.align != "start":
            x -= text_width(label.text, font) * size / (2 if label.align == "middle" else 1)
        colour = "ink" if painter.low_ink and label.colour in _PALE else label.colour
        self._canvas.setFillColor(self._colour(colour))
        draw_text(self._canvas, label.text, x, y, font, size)

    def _card(self, card: d.CardMark) -> None:
        canvas, (width, height) = self._canvas, self._painter.size
        canvas.saveState()
        canvas.translate(*self._at(card.x, card.y + card.width * height / width))
        canvas.scale(card.width * self._scale / width, card.width * self._scale / width)
        edge = canvas.beginPath()
        edge.roundRect(0, 0, width, height, width * d.CARD_CORNER)
        # Without this line, a white card would have no edge.
        canvas.setStrokeColor(self._colour("steel"))
        canvas.setLineWidth(1)
        canvas.clipPath(edge, stroke=1)
        self._painter.face(canvas, card.item, card.player_mark)
        canvas.restoreState()

    def _link(self, link: d.LinkArea) -> None:
        x, y, width, height = self._box(link)
        area = (x, y, x + width, y + height)
        if link.target.startswith("#"):
            self._canvas.linkRect("", link.target[1:], area, thickness=0)
        else:
            self._canvas.linkURL(link.target, area)
