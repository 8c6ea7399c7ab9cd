"""Turns an SVG into a PDF form through svglib, which knows only part of the standard."""

import logging
import re
import zlib
from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO
from typing import Any

from PIL import Image
from pypdf import PdfReader
from pypdf.generic import StreamObject
from reportlab.graphics import renderPDF, shapes
from reportlab.lib.colors import Color
from reportlab.lib.utils import ImageReader
from svglib.svglib import SvgRenderer

from musket_print.render.art import forms
from musket_print.render.art.bitmap import toned_image
from musket_print.render.art.forms import Stream, Value
from musket_print.render.art.picture import FADED, Tone, faded, greyed
from musket_print.render.art.svg_source import SvgSource
from musket_print.render.fonts import Fonts, is_plain
from musket_print.render.pdf import new_canvas

# reportlab chooses a font at every turn, Times among them, with no text to set.
_IDLE_FONT = re.compile(rb"BT /\S+ \S+ Tf \S+ TL ET")
# As parts of the picture's width: the widest stroke that is a line, and the largest dark dot.
_LINE, _DOT = 0.011, 0.03
_COLOURED_LINE = 0.55  # of its ink is left
_OUTLINE = 0.85  # of its width is left
_BOLD = ("bold", "bolder", "600", "700", "800", "900")

# What svglib complains of needs no message: its drawing is checked, and replaced if it is wrong.
logging.getLogger("svglib.svglib").disabled = True


def vector_form(source: SvgSource, fonts: Fonts, tone: Tone) -> Stream | None:
    """None if svglib cannot draw it at all."""
    try:
        drawing = _drawing(source, fonts)
        texts = (shape for shape in _shapes_in(drawing) if isinstance(shape, shapes.String))
        if not all(is_plain(shape.text, shape.fontName) for shape in texts):
            return None
        if tone == "faded":
            _fade(drawing)
        elif tone == "grey":
            _grey(drawing)
        return _form(drawing)
    # A picture can upset svglib or reportlab in any way.
    except Exception:
        return None


def _drawing(source: SvgSource, fonts: Fonts) -> shapes.Drawing:
    def font(family: str, weightAttr: str = "normal", styleAttr: str = "normal") -> str:
        role = fonts.role_of(family) or "body"
        bold, italic = weightAttr.strip() in _BOLD, styleAttr.strip() not in ("", "normal")
        return fonts.styled(role, bold=bold, italic=italic)

    # With no path to start from, svglib follows no link to another file.
    renderer: Any = SvgRenderer(BytesIO())
    renderer.attrConverter.convertFontFamily = font
    drawing: shapes.Drawing = renderer.render(source.tree())
    for shape in _shapes_in(drawing):
        if isinstance(shape, shapes.String) and shape.fontName not in fonts.names:
            shape.fontName = fonts.body
    return drawing


def _form(drawing: shapes.Drawing) -> Stream:
    """The drawing goes through a PDF of its own, so gradients, opacity and fonts come with it."""
    file = BytesIO()
    canvas = new_canvas(file, (drawing.width, drawing.height), title="", language="en")

    def embed(image: Image.Image, x: float, y: float, width: float, height: float) -> None:
        canvas.drawImage(ImageReader(image), x, y, width, height, mask="auto")

    # An inline image, as reportlab would write it, loses its transparency.
    canvas.drawInlineImage = embed  # type: ignore[method-assign, assignment]
    renderPDF.draw(drawing, canvas, 0, 0)
    canvas.save()
    page: Any = PdfReader(file).pages[0]
    operators = _IDLE_FONT.sub(b"", page.get_contents().get_data())
    # Keys are made plain, or reading the cache would have to import pypdf.
    found = page["/Resources"].items()
    resources = {str(key): _plain(each) for key, each in found if key != "/Font"}
    # Two subsets of a font in one file may not share a tag.
    tag = "".join(chr(ord("A") + byte % 26) for byte in sha256(operators).digest()[:6])
    resources["/Font"] = {
        str(key): _retagged(_plain(font), tag)
        for key, font in page["/Resources"]["/Font"].items()
        if f"{key} ".encode() in operators
    }
    to_unit_square = f"{1 / drawing.width:.9f} 0 0 {1 / drawing.height:.9f} 0 0 cm\n"
    return forms.form(to_unit_square.encode() + operators, (0, 0, 1, 1), resources)


def _plain(value: Any) -> Value:
    value = value.get_object()
    if isinstance(value, dict):
        entries = {str(key): _plain(each) for key, each in value.items() if key != "/Length"}
        if not isinstance(value, StreamObject):
            return entries
        if "/DCTDecode" in entries.get("/Filter", ""):  # pypdf leaves a JPEG as it is
            return Stream(entries | {"/Filter": "/DCTDecode"}, value.get_data())
        return Stream(entries | {"/Filter": "/FlateDecode"}, zlib.compress(value.get_data(), 3))
    if isinstance(value, list):
        return [_plain(each) for each in value]
    syntax = BytesIO()
    value.write_to_stream(syntax)
    return syntax.getvalue().decode("latin-1")


def _retagged(value: Value, tag: str) -> Value:
    if isinstance(value, dict):
        return {key: _retagged(each, tag) for key, each in value.items()}
    return re.sub(r"^/[A-Z]{6}", f"/{tag}", value) if isinstance(value, str) else value


def _shapes_in(node: Any) -> Iterator[Any]:
    yield node
    for child in getattr(node, "contents", ()):
        yield from _shapes_in(child)


def _fade(drawing: shapes.Drawing) -> None:
    """For low ink: pale fills, finer outlines, and lettering and dots such as eyes left whole."""
    width = drawing.width / 0.75  # svglib gives the size in points, and shapes in pixels
    for shape in _shapes_in(drawing):
        if isinstance(shape, shapes.String):
            continue
        if hasattr(shape, "_rl_colors"):
            shape._rl_colors = [_faded(stop) for stop in shape._rl_colors]
        if isinstance(shape, shapes.Image) and isinstance(shape.path, Image.Image):
            shape.path = toned_image(shape.path, "faded")
        fill, stroke = getattr(shape, "fillColor", None), getattr(shape, "strokeColor", None)
        if fill and not (_is_dark(fill) and _span(shape) < _DOT * width):
            shape.fillColor = _faded(fill)
        if stroke and _is_dark(stroke):
            shape.strokeWidth *= _OUTLINE
        elif stroke:
            is_line = shape.strokeWidth <= _LINE * width
            shape.strokeColor = _faded(stroke, _COLOURED_LINE if is_line else FADED)


def _grey(drawing: shapes.Drawing) -> None:
    for shape in _shapes_in(drawing):
        if hasattr(shape, "_rl_colors"):
            shape._rl_colors = [_greyed(stop) for stop in shape._rl_colors]
        if isinstance(shape, shapes.Image) and isinstance(shape.path, Image.Image):
            shape.path = toned_image(shape.path, "grey")
        for paint in ("fillColor", "strokeColor"):
            if colour := getattr(shape, paint, None):
                setattr(shape, paint, _greyed(colour))


def _greyed(colour: Color) -> Color:
    level = greyed(0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue)
    return Color(level, level, level, colour.alpha)


def _faded(colour: Color, left: float = FADED) -> Color:
    red, green, blue = (faded(part, left) for part in colour.rgb())
    return Color(red, green, blue, colour.alpha)


def _is_dark(colour: Color) -> bool:
    return max(colour.rgb()) < 0.3


def _span(shape: Any) -> float:
    if isinstance(shape, shapes.Group) or getattr(shape, "points", None) == []:
        return 0
    left, bottom, right, top = shape.getBounds()
    return float(max(right - left, top - bottom))
