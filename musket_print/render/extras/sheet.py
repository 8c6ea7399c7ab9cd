"""Draws on pages, in millimetres from the bottom left. Type sizes alone are in points."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO

from reportlab.pdfbase.pdfmetrics import stringWidth

from musket_print.render.card.marks import Box
from musket_print.render.card.painter import CardPainter
from musket_print.render.extras.prose import Align, Passage, Prose
from musket_print.render.paper import MM, PAPERS, PRINTER_MARGIN
from musket_print.render.pdf import new_canvas

Point = tuple[float, float]
MARGIN = PRINTER_MARGIN / MM + 2  # some printers lose more than most
HEADING_HEIGHT = 19.0
COVER = "cover.svg"
_COVER_SHAPE = 4 / 3
_LEAST_SQUEEZE = 0.7  # a label that must shrink more than this is wrapped instead


class Sheet:
    """Colours are the palette's names, or `white`."""

    def __init__(self, file: IO[bytes], painter: CardPainter, paper: str, title: str) -> None:
        self.painter, self.deck, self.locale = painter, painter.deck, painter.locale
        self.fonts = painter.fonts
        self.card_size = painter.size[0] / MM, painter.size[1] / MM
        self.paper_size = PAPERS[paper][0] / MM, PAPERS[paper][1] / MM
        self.canvas = new_canvas(file, PAPERS[paper], title=title, language=self.locale.language)
        self._colours = {"white": "#ffffff", **painter.theme.palette}
        self._prose = Prose(self.fonts, self._colours)

    def area(self, *, landscape: bool = False) -> Box:
        """The part of a page that every printer reaches."""
        return Box(0, 0, *sorted(self.paper_size, reverse=landscape)).inset(MARGIN)

    @contextmanager
    def page(self, bookmark: str = "", *, landscape: bool = False) -> Iterator[Box]:
        """A landscape page is drawn sideways, so that all of a file prints the same way up."""
        if bookmark:
            key = f"page-{self.canvas.getPageNumber()}"
            self.canvas.bookmarkPage(key)
            self.canvas.addOutlineEntry(bookmark, key)
        if landscape:
            self.canvas.translate(self.paper_size[0] * MM, 0)
            self.canvas.rotate(90)
        yield self.area(landscape=landscape)
        self.canvas.showPage()

    def heading(self, area: Box, title: str, note: str) -> Box:
        """Heads a page, and gives the room that is left."""
        game = self.deck.game
        edition = self.locale.text("box.edition", title=game.title, version=game.version)
        self.label(title, Box(area.x, area.top - 8, area.width - 62, 8), 18, "title", align="left")
        corner = Box(area.right - 60, area.top - 8, 60, 8)
        self.label(edition, corner, 10, "italic", "slate", align="right")
        self.prose([Passage(note)], Box(area.x, area.top - 17.5, area.width, 9), 10)
        return area._replace(height=area.height - HEADING_HEIGHT)

    @contextmanager
    def turned(self, box: Box, quarters: int) -> Iterator[Box]:
        """The same box, seen after so many quarter turns anticlockwise."""
        width, height = (box.height, box.width) if quarters % 2 else (box.width, box.height)
        self.canvas.saveState()
        self.canvas.translate(box.centre[0] * MM, box.centre[1] * MM)
        self.canvas.rotate(90 * quarters)
        yield Box(-width / 2, -height / 2, width, height)
        self.canvas.restoreState()

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        self.canvas.saveState()
        path = self.canvas.beginPath()
        path.rect(*_points(box))
        self.canvas.clipPath(path, stroke=0)
        yield
        self.canvas.restoreState()

    def panel(
        self,
        box: Box,
        fill: str | None,
        stroke: str | None = None,
        *,
        radius: float = 0,
        weight: float = 0.3,
        dash: float = 0,
    ) -> None:
        self._inks(fill, stroke, weight, dash)
        if radius:
            self.canvas.roundRect(*_points(box), radius * MM, bool(stroke), bool(fill))
        else:
            self.canvas.rect(*_points(box), bool(stroke), bool(fill))

    def line(
        self, points: Sequence[Point], colour: str = "ink", weight: float = 0.2, dash: float = 0
    ) -> None:
        self._inks(None, colour, weight, dash)
        self._path(points, filled=False)

    def shape(self, points: Sequence[Point], fill: str) -> None:
        self._inks(fill, None, 0, 0)
        self._path(points, filled=True)

    def _path(self, points: Sequence[Point], *, filled: bool) -> None:
        path = self.canvas.beginPath()
        path.moveTo(points[0][0] * MM, points[0][1] * MM)
        for x, y in points[1:]:
            path.lineTo(x * MM, y * MM)
        self.canvas.drawPath(path, stroke=not filled, fill=filled)

    def _inks(self, fill: str | None, stroke: str | None, weight: float, dash: float) -> None:
        if fill:
            self.canvas.setFillColor(self._colours[fill])
        if stroke:
            self.canvas.setStrokeColor(self._colours[stroke])
            self.canvas.setLineWidth(weight * MM)
            self.canvas.setDash([dash * MM] if dash else [])

    def icon(self, name: str, centre: Point, size: float) -> None:
        x, y = centre[0] - size / 2, centre[1] - size / 2
        self.painter.icon(self.canvas, name, x * MM, y * MM, size * MM)

    def cover(self, box: Box, focus: float = 0.5) -> None:
        """The cover art. A wide box shows the band that is `focus` of the way up the picture."""
        height = max(box.height, box.width * _COVER_SHAPE)
        bottom = min(box.y, max(box.top - height, box.centre[1] - focus * height))
        with self.clipped(box):
            self.painter.picture(
                self.canvas, COVER, *_points(Box(box.x, bottom, box.width, height))
            )

    def label(
        self,
        text: str,
        box: Box,
        size: float,
        font: str = "body",
        colour: str = "ink",
        *,
        align: Align = "centre",
    ) -> None:
        """One line, midway up the box. Long text shrinks, then wraps; it never leaves the box."""
        name = getattr(self.fonts, font)
        size = min(size, box.height * MM)
        width = stringWidth(text, name, size) / MM
        if width * _LEAST_SQUEEZE > box.width or "\n" in text:
            passage = Passage(text, font=font, colour=colour, align=align)
            self.prose([passage], box, size * _LEAST_SQUEEZE, middle=True)
            return
        if width > box.width:
            size, width = size * box.width / width, box.width
        x = box.x + (box.width - width) * {"left": 0, "centre": 0.5, "right": 1}[align]
        self.canvas.setFillColor(self._colours[colour])
        self.canvas.setFont(name, size)
        self.canvas.drawString(x * MM, box.centre[1] * MM - 0.3 * size, text)

    def prose(
        self, passages: Sequence[Passage], box: Box, size: float, *, middle: bool = False
    ) -> None:
        """Paragraphs from the top of the box, at `size` or as much smaller as they need."""
        self._prose.draw(self.canvas, tuple(passages), _points(box), size, middle=middle)


def _points(box: Box) -> Box:
    return Box(*(length * MM for length in box))


def columns(box: Box, count: int, gap: float = 0) -> list[Box]:
    width = (box.width - gap * (count - 1)) / count
    return [box._replace(x=box.x + step * (width + gap), width=width) for step in range(count)]


def rows(box: Box, count: int, gap: float = 0) -> list[Box]:
    """From the top down."""
    height = (box.height - gap * (count - 1)) / count
    tops = (box.top - step * (height + gap) for step in range(count))
    return [box._replace(y=top - height, height=height) for top in tops]


def split_top(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    """A band across the top, and what lies below it."""
    band = box._replace(y=box.top - height, height=height)
    return band, box._replace(height=box.height - height - gap)


def split_left(box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
    rest = box._replace(x=box.x + width + gap, width=box.width - width - gap)
    return box._replace(width=width), rest


def centred(box: Box, width: float, height: float) -> Box:
    return box.inset((box.width - width) / 2, (box.height - height) / 2)
