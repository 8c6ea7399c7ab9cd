"""An SVG as a browser shows it: vector where svglib draws what resvg draws, or else pixels."""

import logging
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

import pypdfium2
import resvg_py
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader
from pypdf.generic import StreamObject
from reportlab.graphics import renderPDF, shapes
from reportlab.lib.colors import Color
from reportlab.lib.utils import ImageReader
from svglib.svglib import SvgRenderer

from musket_print.i18n import N_, _
from musket_print.render.art import forms
from musket_print.render.art.bitmap import image_stream, toned_image
from musket_print.render.art.forms import Stream, Value
from musket_print.render.art.picture import FADED, ArtError, Omission, Picture, Tone, faded, greyed
from musket_print.render.art.svg_source import SvgSource
from musket_print.render.fonts import Fonts, is_plain, missing_glyphs
from musket_print.render.pdf import PDFIUM_LOCK, new_canvas

# The two are compared at this many pixels on the longer side. Each is drawn larger and reduced,
# to even out their smoothing: by the second factor if hairlines differ by the first.
_CHECK_PIXELS, _OVERSAMPLING = 200, (2, 6)
# The bundle's drawings, as `sha256sum` lists them. A test checks them, so a first build need not.
CHECKED_DRAWINGS = Path(__file__).with_name("checked_drawings.txt")
# Of 255: the most that a pixel may differ, as at an edge, and that all of a 3 by 3 patch may.
_EDGE_TOLERANCE, _AREA_TOLERANCE = 64, 8
_DEFAULT_FAMILIES = ("serif", "inherit", "initial")

# reportlab selects fonts even where it sets no text. These would bring in Times, unembedded.
_IDLE_FONT = re.compile(rb"BT /\S+ \S+ Tf \S+ TL ET")
# As parts of the picture's width: the widest stroke that is a line, and the largest dark dot.
_LINE, _DOT = 0.011, 0.03
_COLOURED_LINE = 0.55  # the share of its ink that low ink leaves
_OUTLINE = 0.85  # the share of its width that low ink leaves
_BOLD = ("bold", "bolder", "600", "700", "800", "900")

# What svglib complains of needs no message: its drawing is checked, and replaced if it is wrong.
logging.getLogger("svglib.svglib").disabled = True


def checked_vector(content: bytes, fonts: Fonts) -> Picture | None:
    """The SVG as a vector picture, or None if svglib draws it wrong. Raises ArtError."""
    source = SvgSource(content)
    if sha256(content).hexdigest() in CHECKED_DRAWINGS.read_text(encoding="utf-8"):
        stream = vector_form(source, fonts, "full")
    else:
        stream = agreed_form(source, fonts)
    if stream is None:
        return None
    return _picture(source, fonts, stream, sha256(repr(stream).encode()).hexdigest())


def agreed_form(source: SvgSource, fonts: Fonts) -> forms.Stream | None:
    """svglib's drawing, if it looks like resvg's."""
    height = _CHECK_PIXELS / max(source.aspect, 1)
    width, height = max(1, round(height * source.aspect)), max(1, round(height))
    stream = None
    for factor in _OVERSAMPLING:
        size = width * factor, height * factor
        # resvg goes first: it refuses a file that would keep svglib busy for hours.
        reference = _rendered(source, fonts, size)
        stream = stream or vector_form(source, fonts, "full")
        if stream is None:
            break
        edge, area = _differences(reference, _form_pixels(stream, size), factor)
        if edge <= _EDGE_TOLERANCE and area <= _AREA_TOLERANCE:
            return stream
        if area > _EDGE_TOLERANCE:
            break
    return None


def toned_vector(content: bytes, fonts: Fonts, tone: Tone, full: Picture) -> Picture | None:
    """`full`, a picture from `checked_vector`, redrawn in another tone."""
    stream = vector_form(SvgSource(content), fonts, tone)
    return replace(full, stream=stream) if stream else None


def rasterized(content: bytes, fonts: Fonts, pixels: int, tone: Tone) -> Picture:
    """The SVG drawn by resvg, with so many pixels on its shorter side. Raises ArtError."""
    source = SvgSource(content)
    height = min(pixels / min(source.aspect, 1), 4 * pixels / max(source.aspect, 1))
    image = _rendered(source, fonts, (max(1, round(height * source.aspect)), max(1, round(height))))
    if image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    return _picture(source, fonts, *image_stream(image, tone, lossy=False))


def _picture(source: SvgSource, fonts: Fonts, stream: forms.Stream, fingerprint: str) -> Picture:
    omissions, text = source.omissions, source.text
    if letters := missing_glyphs(text, fonts.body):
        omissions += (Omission(N_('letters that the font lacks ("{detail}")'), letters[:20]),)
    lacking = (each for each in source.font_families if not fonts.role_of(each)) if text else ()
    names = dict.fromkeys(each.split(",")[0].strip(" '\"") for each in lacking)
    missing = tuple(name for name in names if name.lower() not in _DEFAULT_FAMILIES)
    return Picture(stream, fingerprint, source.aspect, omissions=omissions, missing_fonts=missing)


def _rendered(source: SvgSource, fonts: Fonts, size: tuple[int, int]) -> Image.Image:
    """Text is set in the theme's fonts alone, so that it is the same on every machine."""
    options: dict[str, Any] = {}
    if source.text:
        # A letter that one font lacks is sought in the others, in this order.
        files = [fonts.files["body"], *fonts.fallback_files, *fonts.files.values()]
        kinds = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
        options = dict.fromkeys((f"{kind}_family" for kind in kinds), _family(files[0]))
        options["font_files"] = [str(file) for file in dict.fromkeys(files)]
    try:
        png = resvg_py.svg_to_bytes(source.markup(size), skip_system_fonts=True, dpi=96, **options)
    except (KeyboardInterrupt, SystemExit):
        raise
    # A panic in Rust is no Exception.
    except BaseException as failure:
        message = _("The drawing cannot be drawn ({cause}).").format(cause=str(failure)[:80])
        raise ArtError(message, _("Save it again as plain SVG, PNG or JPEG.")) from None
    return Image.open(BytesIO(png)).convert("RGBA")


def _family(font: Path) -> str:
    """The name that resvg knows a font by."""
    from fontTools.ttLib import TTFont

    names = TTFont(BytesIO(font.read_bytes()))["name"]
    return str(names.getDebugName(16) or names.getDebugName(1))


def _form_pixels(form: forms.Stream, size: tuple[int, int]) -> Image.Image:
    """The form as pdfium renders it, in RGBA."""
    file = BytesIO()
    canvas = new_canvas(file, size, title="", language="en")
    forms.store(canvas, "Checked", form)
    canvas.scale(*size)
    canvas.doForm("Checked")
    canvas.save()
    with PDFIUM_LOCK, pypdfium2.PdfDocument(file.getvalue()) as document:
        image: Image.Image = document[0].render(fill_color=(0, 0, 0, 0)).to_pil()
        return image.convert("RGBA")


def _differences(one: Image.Image, other: Image.Image, factor: int) -> tuple[int, int]:
    """The most that a pixel differs, and the most that all of a 3 by 3 patch does."""
    # Multiplied by their opacity, so that the colour of what cannot be seen does not count.
    first, second = (image.convert("RGBa").reduce(factor).split() for image in (one, other))
    difference, *others = map(ImageChops.difference, first, second)
    for channel in others:
        difference = ImageChops.lighter(difference, channel)
    return max(difference.tobytes()), max(difference.filter(ImageFilter.MinFilter(3)).tobytes())


# Drawing through svglib, which knows only part of the standard


def vector_form(source: SvgSource, fonts: Fonts, tone: Tone) -> Stream | None:
    """svglib's drawing as a PDF form, or None if svglib fails."""
    try:
        drawing = _drawing(source, fonts)
        texts = (shape for shape in _shapes_in(drawing) if isinstance(shape, shapes.String))
        if not all(is_plain(shape.text, shape.fontName) for shape in texts):
            return None
        if tone == "faded":
            _fade(drawing)
        elif tone == "grey":
            _grey(drawing)
        return _drawing_form(drawing)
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


def _drawing_form(drawing: shapes.Drawing) -> Stream:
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
