"""PDF forms: drawings that a file stores once, however often they are shown.

reportlab's own forms lose gradients and opacity, and take several times as long to write. This is
the only module that reaches into its document.
"""

import zlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from reportlab.pdfbase.pdfdoc import PDFObject, xObjectName
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from musket_print.render.fonts import is_plain, shaped, truetype
from musket_print.render.shaping import GlyphCluster


class Stream(NamedTuple):
    entries: dict[str, "Value"]  # without /Length
    data: bytes  # already encoded, as the entries say


class Shared(NamedTuple):
    """An object that the file already has, by reportlab's name for it."""

    name: str


# A PDF object as plain data. Text is PDF syntax, written as it is.
Value = str | Stream | Shared | list["Value"] | dict[str, "Value"]

# By document and font: each letter's code, in hex.
_codes: WeakKeyDictionary[Any, dict[str, dict[int, str]]] = WeakKeyDictionary()


def form(operators: bytes, box: Iterable[float], resources: Value) -> Stream:
    entries: dict[str, Value] = {
        "/Type": "/XObject",
        "/Subtype": "/Form",
        "/BBox": f"[{' '.join(f'{edge:.3f}' for edge in box)}]",
        "/Resources": resources,
        "/Filter": "/FlateDecode",
    }
    return Stream(entries, zlib.compress(operators))


def has(canvas: Canvas, name: str) -> bool:
    return bool(canvas.hasForm(name))


def store(canvas: Canvas, name: str, stream: Stream) -> None:
    """Makes a form or an image available to `canvas.doForm(name)`."""
    _document(canvas).Reference(_StoredStream(stream), xObjectName(name))


def show(name: str) -> str:
    """The operator that draws a stored form from within another."""
    return f"/{name} Do"


def resources(forms: Iterable[str]) -> Value:
    """For a form that sets text and shows these other forms."""
    shown: Mapping[str, Value] = {f"/{name}": Shared(xObjectName(name)) for name in forms}
    return {"/Font": Shared("BasicFonts"), "/XObject": dict(shown)}


def set_text(canvas: Canvas, font: str, size: float, text: str) -> str:
    """The operators that show text, whose glyphs the file will then embed."""
    document = _document(canvas)
    if is_plain(text, font):
        return _shown_quickly(document, truetype(font), size, text)
    clusters = (_cluster(document, cluster, size) for cluster in shaped(text, font))
    return " ".join([*clusters, "0 Ts"])


def _shown_quickly(document: Any, font: TTFont, size: float, text: str) -> str:
    """`_shown`, with the codes of the font's first subset cached: reportlab's lookup is slow."""
    known = _codes.setdefault(document, {}).setdefault(font.fontName, {})
    if len(digits := text.translate(known)) == 2 * len(text) > 0:
        return f"{font.getSubsetInternalName(0, document)} {size:.2f} Tf <{digits}> Tj"
    shown = _shown(document, font, size, text)
    for letter in text:
        [(subset, code)] = font.splitString(letter, document)
        if subset == 0:
            known[ord(letter)] = code.hex()
    return shown


def _shown(document: Any, font: TTFont, size: float, text: str, shift: float = 0) -> str:
    return " ".join(
        f"{font.getSubsetInternalName(subset, document)} {size:.2f} Tf "
        + (f"[{-shift:.1f} <{codes.hex()}>] TJ" if shift else f"<{codes.hex()}> Tj")
        for subset, codes in font.splitString(text, document)
    )


def _cluster(document: Any, cluster: GlyphCluster, size: float) -> str:
    operators = []
    for character, advance, across, up in cluster.glyphs:
        shown = _shown(document, cluster.font, size, character, across)
        operators.append(f"{up * size / 1000:.2f} Ts {shown}")
        if overshoot := round(across + cluster.font.stringWidth(character, 1000) - advance, 1):
            operators.append(f"[{overshoot}] TJ")
    if [glyph.character for glyph in cluster.glyphs] == [cluster.text]:
        return " ".join(operators)
    # So that searching and copying find the letters, and not the private codes of their forms.
    said = cluster.text.encode("utf-16-be", "replace").hex()
    return f"/Span <</ActualText <feff{said}>>> BDC {' '.join(operators)} EMC"


def _document(canvas: Canvas) -> Any:
    return canvas._doc  # type: ignore[attr-defined]


class _StoredStream(PDFObject):
    def __init__(self, stream: Stream) -> None:
        self.stream = stream

    def format(self, document: Any) -> bytes:
        entries, data = self.stream
        head = _syntax({**entries, "/Length": str(len(data))}, document)
        return b"%b\nstream\n%b\nendstream\n" % (head.encode("latin-1"), data)


class _StoredDictionary(PDFObject):
    def __init__(self, entries: dict[str, Value]) -> None:
        self.entries = entries

    def format(self, document: Any) -> bytes:
        return _entries(self.entries, document).encode("latin-1")


def _syntax(value: Value, document: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return f"[{' '.join(_syntax(each, document) for each in value)}]"
    if isinstance(value, Shared):
        name = value.name
    elif isinstance(value, Stream):
        name = document.Reference(_StoredStream(value)).name
    elif value.get("/Type") in ("/Font", "/FontDescriptor"):
        name = document.Reference(_StoredDictionary(value)).name
    else:
        return _entries(value, document)
    return "{} {} R".format(*document.idToObjectNumberAndVersion[name])


def _entries(entries: dict[str, Value], document: Any) -> str:
    return f"<<{' '.join(f'{key} {_syntax(each, document)}' for key, each in entries.items())}>>"
