"""A card's back, and the version tab that every face carries."""

from musket_print.render.card import paths
from musket_print.render.card.marks import Box, Group, Mark, Misfit, Scene, Shape, Text
from musket_print.render.card.style import SMALLEST_TYPE, Style
from musket_print.render.card.typeset import printable
from musket_print.render.card.wording import title_marks
from musket_print.render.fonts import text_width

# Duplex printing may put a back 3 or 4 mm off its face, and this much border hides that.
BACK_BORDER = 5 * 72 / 25.4
# The band that a back's art leaves for the title, as parts of the art: x, y, width, height.
_TITLE_BAND = Box(0.11, 0.112, 0.78, 0.14)


def back_marks(style: Style, art: str, aspect: float, title: str) -> Group:
    """Raises Misfit."""
    box = style.card.inset(BACK_BORDER).fitting(aspect)
    x, y, width, height = _TITLE_BAND
    band = Box(
        box.x + x * box.width, box.y + y * box.height, width * box.width, height * box.height
    )
    lettering = title_marks(style, title, band, 30, style.palette["gold"])
    if lettering is None:
        raise Misfit("game.title")
    edge = Shape(paths.rectangle(style.card.inset(-1)), style.ink, ground=True)
    return Group([edge, Scene(art, box), *lettering])


def version_tab(style: Style, version: str) -> Group:
    """In the picture's top right corner, so that no version moves anything. Raises Misfit."""
    panel, text = style.panel, printable(version)
    width = text_width(text, style.fonts.body) * SMALLEST_TYPE + 5
    if width > panel.width / 2:
        raise Misfit("game.version")
    tab = Box(panel.right - width, panel.top - 8.5, width, 8.5)
    right, top = tab.right - 0.4, tab.top - 0.4
    edge = [(tab.x - 4, top), (tab.x, tab.y), (right, tab.y)]
    patch = paths.trace((tab.x - 5, top + 1), *edge, (right + 1, tab.y), (right + 1, top + 1))
    marks: list[Mark] = [
        Shape(patch, style.ink, ground=True),
        Shape(paths.trace(*edge, closed=False), None, style.palette["sand"], 0.9),
        Text(text, tab.x + 3, tab.y + 2.7, style.fonts.body, SMALLEST_TYPE, style.paper),
    ]
    return Group(marks)
