"""Icons for web pages, and a plain one for a resource that has no picture."""

import math
from base64 import b64encode
from functools import lru_cache
from html import escape

from musket_print.deck.icons import icon_file
from musket_print.deck.model import Deck
from musket_print.render.art.picture import ArtError, bitmap_format

_WEB_PIXELS = 160
_INK = "#1d2b3a"
# Shapes and colours repeat after different counts, so neighbours differ in both.
_SHAPES = ((3, 1.0), (4, 1.0), (5, 0.52), (6, 1.0), (8, 0.68), (5, 1.0), (6, 0.58))
_COLOURS = ("#8cc5c0", "#d9772f", "#5c8a4d", "#e6c992", "#b83a2c", "#8996a0")
_MOST_PIPS = 5


def plain_icon(deck: Deck, name: str) -> str:
    """SVG for a resource with no icon: a shape, colour and pips that no other has."""
    resource = name.removeprefix("resources/")
    if resource not in deck.resources:
        raise KeyError(f"there is no icon or resource called {name}")
    number = list(deck.resources).index(resource)
    corners, waist = _SHAPES[number % len(_SHAPES)]
    radii = [46.0, 46.0 * waist] * corners if waist < 1 else [46.0] * corners
    middle = 60 if corners == 3 else 52 if corners == 5 else 50
    outline = " ".join(
        "{:.1f},{:.1f}".format(*_around(middle, radius, step / len(radii)))
        for step, radius in enumerate(radii)
    )
    count = number // len(_SHAPES) % (_MOST_PIPS + 1)
    pips = "".join(
        '<circle cx="{:.1f}" cy="{:.1f}" r="5"/>'.format(
            *_around(middle, 11 if count > 1 else 0, step / count)
        )
        for step in range(count)
    )
    colour = _COLOURS[(number + number // (len(_SHAPES) * len(_COLOURS))) % len(_COLOURS)]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="100" height="100">'
        f'<polygon points="{outline}" fill="{colour}" stroke="{_INK}" stroke-width="6"'
        f' stroke-linejoin="round"/><g fill="{_INK}">{pips}</g></svg>'
    )


def _around(middle: float, radius: float, turn: float) -> tuple[float, float]:
    return 50 + radius * math.sin(turn * math.tau), middle - radius * math.cos(turn * math.tau)


def icon_svg(deck: Deck, name: str, label: str = "") -> str:
    """`<svg class="icon">`, 1em square, to write into a page. It loads no file and runs nothing."""
    file = icon_file(deck, name)
    path = deck.project.art(file) if file else None
    content = path.read_bytes() if path else plain_icon(deck, name).encode()
    # As an image, a designer's file can bring no script or style into the page.
    address = _data_uri(content)
    role = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
    return (
        f'<svg class="icon" viewBox="0 0 100 100" width="1em" height="1em" {role}>'
        f'<image href="{address}" width="100" height="100"/></svg>'
    )


@lru_cache(maxsize=64)
def _data_uri(content: bytes) -> str:
    if not bitmap_format(content):
        return f"data:image/svg+xml;base64,{b64encode(content).decode()}"
    from musket_print.render.art.bitmap import bitmap_uri

    # Browsers show no TIFF or HEIC, and a photo would weigh on the page at each use.
    try:
        return bitmap_uri(content, _WEB_PIXELS)[0]
    except ArtError:  # the check of the cards reports it
        return "data:,"
