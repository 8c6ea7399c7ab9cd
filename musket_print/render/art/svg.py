"""Reads an SVG file with svglib, and notes what svglib cannot draw."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from io import BytesIO
from typing import Any

from lxml import etree
from reportlab.graphics.shapes import Drawing, String
from svglib.svglib import SvgRenderer

from musket_print.render.art.drawing import drawing_form, fade, shapes_in
from musket_print.render.art.picture import ArtError, Picture
from musket_print.render.fonts import Fonts, missing_glyphs

_SAVE_AGAIN = "Save it again as plain SVG, PNG or JPEG."
_UNDRAWN = {
    "mask": "a mask",
    "filter": "a filter",
    "pattern": "a pattern",
    "marker": "a marker",
    "foreignObject": "HTML",
    "flowRoot": "flowed text",
    "meshgradient": "a mesh gradient",
}
_REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)""")
_BOLD = ("bold", "bolder", "600", "700", "800", "900")


def svg_picture(content: bytes, fonts: Fonts, *, low_ink: bool) -> Picture:
    """Text is set in the theme's fonts, so that it is embedded and the same on every machine."""
    root = _parse(content)
    left_out = list(_undrawn(root))
    try:
        with _complaints(left_out):
            drawing = _drawing(root, fonts)
        if drawing.width <= 0 or drawing.height <= 0:
            raise ArtError("has no size", "Give its <svg> a viewBox, or a width and a height.")
        left_out += _unset_letters(drawing)
        stream = drawing_form(drawing)
        look = sha256(repr(stream).encode()).hexdigest()
        if low_ink:
            fade(drawing)
            stream = drawing_form(drawing)
    except ArtError:
        raise
    # A picture can upset svglib or reportlab in any way.
    except Exception as failure:
        raise ArtError(f"cannot be drawn ({failure})", _SAVE_AGAIN) from None
    aspect = drawing.width / drawing.height
    return Picture(stream, look, aspect, left_out=tuple(dict.fromkeys(left_out)))


def _parse(content: bytes) -> Any:
    # svglib's own parser would draw half of a file that was cut short, and say nothing.
    parser = etree.XMLParser(remove_comments=True, remove_pis=True, resolve_entities="internal")
    try:
        root = etree.fromstring(content.lstrip(b" \t\r\n"), parser)
    except etree.XMLSyntaxError as failure:
        if b"<svg" in content:
            raise ArtError(f"is damaged: {failure.msg}", _SAVE_AGAIN) from None
        root = None
    if root is None or _tag(root) != "svg":
        raise ArtError("is not an SVG, PNG or JPEG picture", "Save it in one of those formats.")
    return root


def _drawing(root: Any, fonts: Fonts) -> Drawing:
    def font(_family: str, weightAttr: str = "normal", styleAttr: str = "normal") -> str:
        bold, upright = weightAttr.strip() in _BOLD, styleAttr.strip() in ("", "normal")
        if upright:
            return fonts.bold if bold else fonts.body
        return fonts.bold_italic if bold else fonts.italic

    # With no path to start from, svglib follows no link to another file.
    renderer: Any = SvgRenderer(BytesIO())
    renderer.attrConverter.convertFontFamily = font
    drawing: Drawing = renderer.render(root)
    for shape in shapes_in(drawing):
        if isinstance(shape, String) and shape.fontName not in fonts.names:
            shape.fontName = fonts.body
    return drawing


def _undrawn(root: Any) -> Iterator[str]:
    used = set(_REFERENCE.findall(etree.tostring(root, encoding="unicode")))
    for element in list(root.iter(etree.Element)):
        tag = _tag(element)
        if tag in _UNDRAWN and (element.get("id") in used or tag in ("foreignObject", "flowRoot")):
            yield _UNDRAWN[tag]
        links = [key for key in element.attrib if key.endswith("href") and tag in ("image", "use")]
        for key in links:
            if not element.get(key).startswith(("#", "data:")):
                yield f"a link to the file {element.attrib.pop(key)[:60]}"


def _unset_letters(drawing: Drawing) -> Iterator[str]:
    for shape in shapes_in(drawing):
        if isinstance(shape, String) and (missing := missing_glyphs(shape.text, shape.fontName)):
            yield f'letters that the font lacks ("{missing}")'


def _tag(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


@contextmanager
def _complaints(noted: list[str]) -> Iterator[None]:
    """Notes what svglib would log, so that it is reported with the card."""

    def note(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING and "Inkscape" not in record.getMessage():
            noted.append(f"a part that was not understood ({record.getMessage()[:80]})")
        return False

    logger = logging.getLogger("svglib.svglib")
    logger.addFilter(note)
    try:
        yield
    finally:
        logger.removeFilter(note)
