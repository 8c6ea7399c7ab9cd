"""Draws a frame's regions over a card, each with its name, for whoever is editing the frame."""

from collections.abc import Mapping
from itertools import cycle

from reportlab.pdfgen.canvas import Canvas

from musket_print.render.card.colours import WHITE
from musket_print.render.card.marks import Box
from musket_print.render.fonts import text_width
from musket_print.render.typeset import draw_text

_COLOURS = ("#d6006e", "#0057d9", "#00803c", "#7a2fd0", "#c24a00")
_SIZE, _HEIGHT, _MARGIN = 5.5, 6.0, 1.0


def draw_outlines(canvas: Canvas, regions: Mapping[str, Box], card: Box, font: str) -> None:
    colours = dict(zip(regions, cycle(_COLOURS), strict=False))
    canvas.saveState()
    for name, box in regions.items():
        for colour, width in ((WHITE, 1.0), (colours[name], 0.5)):
            canvas.setStrokeColor(colour)
            canvas.setLineWidth(width)
            canvas.rect(*box)
    labels: list[Box] = []
    # Small regions choose first, as they have the fewest places for a name.
    for name, box in sorted(regions.items(), key=lambda each: each[1].width * each[1].height):
        label = _label(box, text_width(name, font) * _SIZE + 2 * _MARGIN, card, labels)
        labels.append(label)
        canvas.setFillColor(colours[name])
        canvas.rect(*label, stroke=0, fill=1)
        canvas.setFillColor(WHITE)
        draw_text(canvas, name, label.x + _MARGIN, label.y + 1.5, font, _SIZE)
    canvas.restoreState()


def _label(region: Box, width: float, card: Box, taken: list[Box]) -> Box:
    """At the corner of the region where it hides least of the other names."""
    inside, outside = (region.top - _HEIGHT, region.y), (region.y - _HEIGHT, region.top)
    roomy = region.height > 2.5 * _HEIGHT and region.width > width
    spots = [
        Box(max(0, min(x, card.right - width)), max(0, min(y, card.top - _HEIGHT)), width, _HEIGHT)
        for y in ((*inside, *outside) if roomy else (*outside, *inside))
        for x in (region.x, region.right - width, region.centre[0] - width / 2)
    ]
    return min(spots, key=lambda spot: sum(_overlap(spot, other) for other in taken))


def _overlap(one: Box, other: Box) -> float:
    across = min(one.right, other.right) - max(one.x, other.x)
    return max(0, across) * max(0, min(one.top, other.top) - max(one.y, other.y))
