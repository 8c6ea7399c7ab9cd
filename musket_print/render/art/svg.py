"""An SVG as a browser shows it: vector where svglib draws what resvg draws, or else pixels."""

from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

import pypdfium2
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from musket_print.i18n import N_, _
from musket_print.render.art import forms
from musket_print.render.art.bitmap import image_stream
from musket_print.render.art.picture import ArtError, Omission, Picture, Tone
from musket_print.render.art.svg_source import SvgSource
from musket_print.render.art.vector import vector_form
from musket_print.render.fonts import Fonts, missing_glyphs
from musket_print.render.pdf import PDFIUM_LOCK, new_canvas

# The two are compared at this many pixels on the longer side. Each is drawn larger and reduced,
# to even out their smoothing: by the second factor if hairlines differ by the first.
_CHECK_PIXELS, _OVERSAMPLING = 200, (2, 6)
# The bundle's drawings, as `sha256sum` lists them. A test checks them, so a first build need not.
CHECKED_DRAWINGS = Path(__file__).with_name("checked_drawings.txt")
# Of 255: the most that a pixel may differ, as at an edge, and that all of a 3 by 3 patch may.
_EDGE_TOLERANCE, _AREA_TOLERANCE = 64, 8
_DEFAULT_FAMILIES = ("serif", "inherit", "initial")


def checked_vector(content: bytes, fonts: Fonts) -> Picture | None:
    """None if svglib draws it wrong. Raises ArtError."""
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
    """For a drawing that has passed the check."""
    stream = vector_form(SvgSource(content), fonts, tone)
    return replace(full, stream=stream) if stream else None


def rasterized(content: bytes, fonts: Fonts, pixels: int, tone: Tone) -> Picture:
    """By resvg, with so many pixels on its shorter side. Raises ArtError."""
    source = SvgSource(content)
    height = min(pixels / min(source.aspect, 1), 4 * pixels / max(source.aspect, 1))
    image = _rendered(source, fonts, (max(1, round(height * source.aspect)), max(1, round(height))))
    if image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    return _picture(source, fonts, *image_stream(image, tone, lossy=False))


def _picture(source: SvgSource, fonts: Fonts, stream: forms.Stream, look: str) -> Picture:
    omissions, text = source.omissions, source.text
    if letters := missing_glyphs(text, fonts.body):
        omissions += (Omission(N_('letters that the font lacks ("{detail}")'), letters[:20]),)
    lacking = (each for each in source.font_families if not fonts.role_of(each)) if text else ()
    names = dict.fromkeys(each.split(",")[0].strip(" '\"") for each in lacking)
    missing = tuple(name for name in names if name.lower() not in _DEFAULT_FAMILIES)
    return Picture(stream, look, source.aspect, omissions=omissions, missing_fonts=missing)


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
    """What a PDF shows of it, with its transparency."""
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
