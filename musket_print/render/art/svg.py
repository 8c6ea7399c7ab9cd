"""Turns an SVG file into a PDF form, by way of svglib."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from pypdf import PdfReader
from pypdf.generic import StreamObject
from reportlab.graphics import renderPDF
from svglib.svglib import svg2rlg

from musket_print.render.art import forms
from musket_print.render.art.forms import Stream, Value
from musket_print.render.art.picture import FADED, ArtError, Picture
from musket_print.render.pdf import new_canvas


def svg_picture(content: bytes, *, low_ink: bool) -> Picture:
    drawing = svg2rlg(BytesIO(content))
    if drawing is None:
        raise ArtError("is not an SVG file", "Save it again.")
    if low_ink:
        for shape in _shapes(drawing):
            if colour := getattr(shape, "fillColor", None):
                shape.fillColor = colour.clone(
                    **{c: 1 - (1 - getattr(colour, c)) * FADED for c in ("red", "green", "blue")}
                )
    file = BytesIO()
    canvas = new_canvas(file, (drawing.width, drawing.height), title="", language="en")
    renderPDF.draw(drawing, canvas, 0, 0)
    canvas.save()
    page: Any = PdfReader(file).pages[0]
    operators = f"{1 / drawing.width:.9f} 0 0 {1 / drawing.height:.9f} 0 0 cm\n".encode()
    operators += page.get_contents().get_data()
    stream = forms.form(operators, (0, 0, 1, 1), _plain(page["/Resources"]))
    return Picture(stream, drawing.width / drawing.height)


def _shapes(node: Any) -> Iterator[Any]:
    yield node
    for child in getattr(node, "contents", ()):
        yield from _shapes(child)


def _plain(value: Any) -> Value:
    value = value.get_object()
    if isinstance(value, dict):
        entries = {str(key): _plain(each) for key, each in value.items() if key != "/Length"}
        return Stream(entries, value._data) if isinstance(value, StreamObject) else entries
    if isinstance(value, list):
        return [_plain(each) for each in value]
    syntax = BytesIO()
    value.write_to_stream(syntax)
    return syntax.getvalue().decode("latin-1")
