"""Draws on pages, in millimetres from the bottom left. Type sizes alone are in points."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import IO, NamedTuple

from musket_print.render.art.bundled import COVER
from musket_print.render.card.colours import WHITE, luminance, mix
from musket_print.render.card.marks import Box, Point
from musket_print.render.card.painter import CardPainter
from musket_print.render.paper import MM, PAPERS, PRINTER_MARGIN
from musket_print.render.pdf import new_canvas, pdf_colour
from musket_print.render.typeset import Align, RichText, TextLine, TextSpan, draw_line

MARGIN = PRINTER_MARGIN / MM + 2  # some printers lose more than most
HEADING_HEIGHT = 19.0
_COVER_SHAPE = 4 / 3
_LEAST_SQUEEZE = 0.7  # a label that must shrink more than this is wrapped instead
_LEADING = 1.15
_SMALLEST_WHOLE_WORDS = 6  # below this size, a long word is broken instead of shrunk
_LIGHT = 0.4  # the luminance above which low ink leaves a colour out
_TINT = 0.22


class Passage(NamedTuple):
    """A paragraph of plain text, after a bold `lead`."""

    text: str
    lead: str = ""
    font: str = "body"
    colour: str = "ink"
    scale: float = 1.0
    before: float = 0.3  # the space above it, in type sizes
    align: Align = "start"


class _PlacedLine(NamedTuple):
    """In points."""

    line: TextLine
    x: float
    down: float  # from the top to its baseline
    size: float


class PageCanvas:
    """Colours are the palette's names, or `white`. It saves ink if its painter does."""

    def __init__(
        self, file: IO[bytes], painter: CardPainter, paper: str | Point, title: str
    ) -> None:
        """`paper` is a paper's name, or a size."""
        self.painter, self.deck, self.locale = painter, painter.deck, painter.locale
        self.fonts, self.low_ink = painter.fonts, painter.low_ink
        self.card_size = painter.size[0] / MM, painter.size[1] / MM
        page = PAPERS[paper] if isinstance(paper, str) else (paper[0] * MM, paper[1] * MM)
        self.paper_size = page[0] / MM, page[1] / MM
        self.canvas = new_canvas(file, page, title=title, language=self.locale.language)
        self._lines = self._fills = self._letters = {"white": WHITE, **painter.theme.palette}
        if self.low_ink:
            light = {name for name, colour in self._lines.items() if luminance(colour) > _LIGHT}
            self._fills = {name: mix(colour, WHITE, _TINT) for name, colour in self._lines.items()}
            self._fills |= dict.fromkeys(light, WHITE)
            darkest = min(self._lines["ink"], self._lines["paper"], key=luminance)
            self._letters = self._lines | dict.fromkeys(light, darkest)

    def ground(self, colour: str) -> str:
        """The fill for a large area: white in low ink."""
        return "white" if self.low_ink else colour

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
        """Draws a page's title and note. Returns the area below them."""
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
        self._set_colours(fill, stroke, weight, dash)
        if radius:
            self.canvas.roundRect(*_points(box), radius * MM, bool(stroke), bool(fill))
        else:
            self.canvas.rect(*_points(box), bool(stroke), bool(fill))

    def line(
        self, points: Sequence[Point], colour: str = "ink", weight: float = 0.2, dash: float = 0
    ) -> None:
        self._set_colours(None, colour, weight, dash)
        self._path(points, filled=False)

    def shape(self, points: Sequence[Point], fill: str) -> None:
        self._set_colours(fill, None, 0, 0)
        self._path(points, filled=True)

    def _path(self, points: Sequence[Point], *, filled: bool) -> None:
        path = self.canvas.beginPath()
        path.moveTo(points[0][0] * MM, points[0][1] * MM)
        for x, y in points[1:]:
            path.lineTo(x * MM, y * MM)
        self.canvas.drawPath(path, stroke=not filled, fill=filled)

    def _set_colours(
        self, fill: str | None, stroke: str | None, weight: float, dash: float
    ) -> None:
        if fill:
            self.canvas.setFillColor(pdf_colour(self._fills[fill]))
        if stroke:
            self.canvas.setStrokeColor(pdf_colour(self._lines[stroke]))
            self.canvas.setLineWidth(weight * MM)
            self.canvas.setDash([dash * MM] if dash else [])

    def arrow(self, centre: Point, length: float, colour: str = "ink") -> None:
        """A small arrowhead that points right."""
        (x, y), half = centre, length / 2
        self.canvas.setFillColor(pdf_colour(self._lines[colour]))
        self._path([(x - half, y - half), (x + half, y), (x - half, y + half)], filled=True)

    def icon(self, name: str, centre: Point, size: float) -> None:
        x, y = centre[0] - size / 2, centre[1] - size / 2
        self.painter.icon(self.canvas, name, x * MM, y * MM, size * MM)

    def cover(self, box: Box, focus: float = 0.5) -> None:
        """The cover art. A wide box shows the band that is `focus` of the way up the picture."""
        if self.low_ink:
            return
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
        size = min(size, box.height * MM)
        passage = Passage(text, font=font, colour=colour, align=align)
        lines = self._rich_text(passage).wrap(float("inf"))
        if len(lines) > 1 or (lines and lines[0].width * size * _LEAST_SQUEEZE > box.width * MM):
            self.prose([passage], box, size * _LEAST_SQUEEZE, middle=True)
        elif lines:
            size = min(size, box.width * MM / max(lines[0].width, 0.01))
            x = box.x * MM + lines[0].indent(box.width * MM / size, align) * size
            draw_line(self.canvas, lines[0], x, box.centre[1] * MM - 0.3 * size, size)

    def prose(
        self, passages: Sequence[Passage], box: Box, size: float, *, middle: bool = False
    ) -> None:
        """Paragraphs from the top of the box, at `size` or as much smaller as they need."""
        box, texts = _points(box), [(passage, self._rich_text(passage)) for passage in passages]
        widest = max(text.widest_word * passage.scale for passage, text in texts)
        while True:
            lines, height = _stacked(texts, box.width, size)
            room = box.height / max(height, 0.01)
            if room >= 1 and (widest * size <= box.width or size <= _SMALLEST_WHOLE_WORDS):
                break
            # Height goes roughly with the square of the size.
            size *= min(0.98, room**0.4) if room < 1 else 0.9
        top = box.top - ((box.height - height) / 2 if middle else 0)
        for line, x, down, own in lines:
            draw_line(self.canvas, line, box.x + x, top - down, own)

    def line_count(self, passage: Passage, width: float, size: float) -> int:
        return len(self._rich_text(passage).wrap(width * MM / (size * passage.scale)))

    def _rich_text(self, passage: Passage) -> RichText:
        colour = self._letters[passage.colour]
        lead = TextSpan(f"{passage.lead} ", self.fonts.styled(passage.font, bold=True), colour)
        return _measured(lead, TextSpan(passage.text, self.fonts.styled(passage.font), colour))


@lru_cache(maxsize=2000)
def _measured(*spans: TextSpan) -> RichText:
    """Cached, since each mat, aid and paper repeats the same words."""
    return RichText(spans)


def _stacked(
    texts: list[tuple[Passage, RichText]], width: float, size: float
) -> tuple[list[_PlacedLine], float]:
    """Every line in its place, and their height."""
    lines: list[_PlacedLine] = []
    height = 0.0
    for passage, text in texts:
        own = size * passage.scale
        height += own * passage.before if lines else 0
        for line in text.wrap(width / own):
            x = line.indent(width / own, passage.align) * own
            lines.append(_PlacedLine(line, x, height + own, own))
            height += own * _LEADING
    return lines, height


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
