"""Makes any font file into what reportlab can embed: TrueType outlines, at one weight."""

from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from struct import unpack_from
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import Any

from musket_print.storage.cache import cache_folder, cached, code_digest

_TRUETYPE = (b"\0\1\0\0", b"true")
_CURVE_ERROR = 0.0005  # of an em


def static_font(path: Path, weight: int, *, italic: bool) -> Path:
    """The file itself if it will do, or else a converted copy in the cache."""
    content = path.read_bytes()
    tables = _tables(content)
    if content.startswith(_TRUETYPE) and b"fvar" not in tables:
        return path
    # A font of one weight is converted once for all its roles.
    if content.startswith(b"OTTO") and b"fvar" not in tables:
        weight, italic = 400, False
    key = f"{sha256(content).hexdigest()} {weight} {italic} {code_digest('render/static_font.py')}"
    converted = cached("fonts", key.encode(), lambda: _converted(content, weight, italic))
    try:
        return _saved(converted, cache_folder() / "fonts")
    except OSError:
        return _saved(converted, Path(_scratch().name))


def _tables(content: bytes) -> set[bytes]:
    [count] = unpack_from(">H", content, 4)
    return {content[12 + 16 * number : 16 + 16 * number] for number in range(count)}


def _saved(content: bytes, folder: Path) -> Path:
    path = folder / f"{sha256(content).hexdigest()[:24]}.ttf"
    if not path.is_file() or path.read_bytes() != content:
        folder.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=folder, delete=False) as draft:
            draft.write(content)
        Path(draft.name).replace(path)
    return path


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="musket-print-")


def _converted(content: bytes, weight: int, italic: bool) -> bytes:
    font = _opened(content)
    if "fvar" in font:
        font = _instance(font, weight, italic)
    if "glyf" not in font:
        _to_quadratic_curves(font)
    return _bytes(font)


def _opened(content: bytes) -> Any:
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(content), fontNumber=0, recalcTimestamp=False)
    font.flavor = None
    return font


def _bytes(font: Any) -> bytes:
    file = BytesIO()
    font.save(file)
    return file.getvalue()


def _instance(font: Any, weight: int, italic: bool) -> Any:
    """By HarfBuzz, which takes a fraction of the time of fontTools' instancer."""
    import uharfbuzz

    face = uharfbuzz.Face(_bytes(font))
    wanted = {"wght": weight, "wdth": 100, "ital": int(italic), "slnt": -12 if italic else 0}
    request = uharfbuzz.SubsetInput()
    request.keep_everything()
    for axis in font["fvar"].axes:
        value = wanted.get(axis.axisTag, axis.defaultValue)
        request.pin_axis_location(face, axis.axisTag, min(max(value, axis.minValue), axis.maxValue))
    instance = _opened(uharfbuzz.subset(face, request).blob.data)
    # The names still tell of the default weight, as in "Montserrat Thin".
    names = instance["name"]
    family = names.getBestFamilyName() or "Font"
    style = f"{instance['OS/2'].usWeightClass}{'Italic' if instance['post'].italicAngle else ''}"
    postscript = "".join(c for c in family if c.isascii() and c.isalnum()) + f"-{style}"
    for number, name in ((1, family), (4, f"{family} {style}"), (6, postscript)):
        names.removeNames(nameID=number)
        names.setName(name, number, 3, 1, 0x409)
    return instance


def _to_quadratic_curves(font: Any) -> None:
    """Replaces PostScript (CFF) outlines. Glyphs keep their numbers, so shaping still works."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines, error = font.getGlyphSet(), font["head"].unitsPerEm * _CURVE_ERROR
    glyphs = {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(outlines)
        outlines[name].draw(Cu2QuPen(pen, error, reverse_direction=True))
        glyphs[name] = pen.glyph()
    for table in ("CFF ", "CFF2", "VORG"):
        if table in font:
            del font[table]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    for name, glyph in glyphs.items():
        font["hmtx"][name] = font["hmtx"][name][0], getattr(glyph, "xMin", 0)
    font["post"].formatType = 3.0
