"""Rewrites a PDF of ours as PDF/X-1a:2003, which allows neither RGB nor transparency.

A page of flat colours stays vector. A page with a bitmap, a gradient or transparency becomes one
CMYK picture, with its text still vector on top.
"""

from collections.abc import Callable
from io import BytesIO
from math import sqrt
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    ContentStream,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
    TextStringObject,
)

from musket_print.render.card.raster import PDFIUM_LOCK
from musket_print.render.press.separation import INK_LIMIT, Cmyk, Rgb, Separator, peak_ink

STANDARD = "PDF/X-1a:2003"
SMALL_TEXT = 18  # points: below this, plates a hair out of register blur a letter of several inks
FLATTENED_DPI = 450
SHOWS_TEXT = frozenset((b"Tj", b"TJ", b"'", b'"'))
_PAINTS_PATH = frozenset((b"S", b"s", b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*"))
_SETS_FILL = frozenset((b"g", b"rg", b"sc", b"scn"))
_SETS_STROKE = frozenset((b"G", b"RG", b"SC", b"SCN"))
_NOT_FLAT = frozenset((b"sh", b"cs", b"CS", b"k", b"K", b"INLINE IMAGE"))
_BLACK: Cmyk = (0, 0, 0, 1)
_PAPER: Cmyk = (0, 0, 0, 0)
_LIGHT_TEXT = 0.55  # brighter text lies on a dark ground, and is left as bare paper

Operation = tuple[Any, bytes]


class GraphicsState(NamedTuple):
    scale: float
    fill: Rgb = (0, 0, 0)
    stroke: Rgb = (0, 0, 0)
    font_size: float = 0
    text_scale: float = 1

    @property
    def text_is_small(self) -> bool:
        return self.font_size * self.text_scale * self.scale < SMALL_TEXT

    def after(self, operands: Any, operator: bytes) -> "GraphicsState":
        """Follows the operators that decide how large text comes out."""
        if operator == b"cm":
            return self._replace(scale=self.scale * scale_of(operands))
        if operator == b"Tf":
            return self._replace(font_size=float(operands[1]))
        if operator in (b"Tm", b"BT"):
            return self._replace(text_scale=scale_of(operands))
        return self


def scale_of(matrix: Any) -> float:
    a, b, c, d = map(float, matrix[:4]) if matrix else (1, 0, 0, 1)
    return sqrt(abs(a * d - b * c))


def resource(owner: Any, kind: str, name: str) -> Any:
    return owner["/Resources"][kind][name]


def convert_to_pdfx(path: Path, profile: Path | None, advance: Callable[[int, int], None]) -> None:
    """In place. `advance` is told how many pages are done, and of how many."""
    content, separator = path.read_bytes(), Separator(profile)
    source, writer = PdfReader(BytesIO(content)), PdfWriter()
    converter = _PageConverter(content, writer, separator)
    for number, page in enumerate(source.pages):
        converted = writer.add_blank_page(page.mediabox.width, page.mediabox.height)
        converted.trimbox, converted.bleedbox = page.trimbox, page.bleedbox
        converted.update(converter.entries_for(page, number))
        advance(number + 1, len(source.pages))
    _declare_standard(writer, source, separator)
    writer.write(path)


def _declare_standard(writer: PdfWriter, source: PdfReader, separator: Separator) -> None:
    intent = {
        "/Type": "/OutputIntent",
        "/S": "/GTS_PDFX",
        "/OutputConditionIdentifier": TextStringObject(separator.registered_name or "Custom"),
        "/Info": TextStringObject(separator.description),
        "/DestOutputProfile": _add(writer, _stream({"/N": 4}, separator.profile).flate_encode()),
    }
    if separator.registered_name:
        intent["/RegistryName"] = TextStringObject("http://www.color.org")
    writer.root_object.update(_pdf({"/OutputIntents": [intent]}))
    writer.pdf_header = "%PDF-1.4"
    about: Any = source.metadata
    kept = {key: about[key] for key in ("/Title", "/Creator", "/CreationDate", "/ModDate")}
    writer.add_metadata(kept | {"/GTS_PDFXVersion": STANDARD, "/Trapped": NameObject("/False")})
    writer.generate_file_identifiers()


class _PageConverter:
    """Pages that draw the same, as the copies of a card do, share all their objects."""

    def __init__(self, source: bytes, writer: PdfWriter, separator: Separator) -> None:
        self._source, self._writer, self._separator = source, writer, separator
        self._pages: dict[bytes, DictionaryObject] = {}
        self._parsed: dict[int, list[Operation]] = {}
        self._flat: dict[int, bool] = {}
        self._forms: dict[tuple[int, bool, float], PdfObject] = {}

    def entries_for(self, page: Any, number: int) -> DictionaryObject:
        key = page["/Contents"].get_data()
        if key not in self._pages:
            flat = self._is_flat(page)
            content, resources = self._rewritten(page, 1, text_only=not flat)
            if not flat:
                resources["/XObject"]["/Flattened"] = self._picture_without_text(number)
                width, height = page.mediabox.width, page.mediabox.height
                content = f"q {width} 0 0 {height} 0 0 cm /Flattened Do Q\n".encode() + content
            stream = _add(self._writer, _stream({}, content).flate_encode())
            self._pages[key] = _pdf({"/Contents": stream, "/Resources": resources})
        return self._pages[key]

    def _operations(self, owner: Any) -> list[Operation]:
        """Of a page or a form."""
        number = owner.indirect_reference.idnum
        if number not in self._parsed:
            stream = owner["/Contents"] if "/Contents" in owner else owner  # noqa: SIM401
            self._parsed[number] = ContentStream(stream, None, "bytes").operations
        return self._parsed[number]

    def _is_flat(self, owner: Any) -> bool:
        if owner.get("/Subtype") == "/Image" or "/Group" in owner:
            return False
        number = owner.indirect_reference.idnum
        if number not in self._flat:
            self._flat[number] = all(self._stays_flat(owner, *op) for op in self._operations(owner))
        return self._flat[number]

    def _stays_flat(self, owner: Any, operands: Any, operator: bytes) -> bool:
        if operator == b"Do":
            return self._is_flat(resource(owner, "/XObject", operands[0]))
        if operator == b"gs":
            settings = resource(owner, "/ExtGState", operands[0])
            return all(key == "/Type" or settings[key] in (1, "/Normal") for key in settings)
        return operator not in _NOT_FLAT

    def _has_text(self, owner: Any) -> bool:
        return owner.get("/Subtype") != "/Image" and any(
            operator in SHOWS_TEXT
            or (operator == b"Do" and self._has_text(resource(owner, "/XObject", operands[0])))
            for operands, operator in self._operations(owner)
        )

    def _rewritten(
        self, owner: Any, scale: float, *, text_only: bool
    ) -> tuple[bytes, dict[str, dict[str, PdfObject]]]:
        """Its operators in CMYK, and the resources that they use."""
        state, saved = GraphicsState(scale), []
        written: list[Operation] = []
        used: dict[str, dict[str, PdfObject]] = {"/Font": {}, "/XObject": {}}
        for operands, operator in self._operations(owner):
            state = state.after(operands, operator)
            if operator == b"q":
                saved.append(state)
            elif operator == b"Q":
                state = saved.pop()
            elif operator == b"Tf":
                font = resource(owner, "/Font", operands[0])
                used["/Font"][operands[0]] = font.clone(self._writer).indirect_reference
            elif operator == b"Do":
                form = resource(owner, "/XObject", operands[0])
                if text_only and not self._has_text(form):
                    continue
                used["/XObject"][operands[0]] = self._form(form, state.scale, text_only=text_only)

            if operator in _SETS_FILL:
                state = state._replace(fill=_rgb(operands))
                written.append(_ink(self._separator.colour(state.fill), b"k"))
            elif operator in _SETS_STROKE:
                state = state._replace(stroke=_rgb(operands))
                written.append(_ink(self._line_ink(state.stroke), b"K"))
            elif operator in SHOWS_TEXT and state.text_is_small:
                written += self._in_black_alone((operands, operator), state)
            elif operator in _PAINTS_PATH and text_only:
                written.append(([], b"n"))
            elif operator != b"gs" and operator not in _NOT_FLAT:
                written.append((operands, operator))
        stream = ContentStream(None, None)
        stream.operations = written
        return stream.get_data(), used

    def _line_ink(self, rgb: Rgb) -> Cmyk:
        """A grey or black line needs only black."""
        return (0, 0, 0, 1 - rgb[0]) if len(set(rgb)) == 1 else self._separator.colour(rgb)

    def _in_black_alone(self, text: Operation, state: GraphicsState) -> list[Operation]:
        return [
            _ink(_text_ink(state.fill), b"k"),
            _ink(_text_ink(state.stroke), b"K"),
            text,
            _ink(self._separator.colour(state.fill), b"k"),
            _ink(self._line_ink(state.stroke), b"K"),
        ]

    def _form(self, form: Any, scale: float, *, text_only: bool) -> PdfObject:
        scale = round(scale * scale_of(form.get("/Matrix")), 3) if self._has_text(form) else 1
        key = form.indirect_reference.idnum, text_only, scale
        if key not in self._forms:
            content, resources = self._rewritten(form, scale, text_only=text_only)
            entries = {name: form[name] for name in ("/BBox", "/Matrix") if name in form}
            entries |= {"/Type": "/XObject", "/Subtype": "/Form", "/Resources": resources}
            self._forms[key] = _add(self._writer, _stream(entries, content).flate_encode())
        return self._forms[key]

    def _picture_without_text(self, number: int) -> PdfObject:
        raw = pypdfium2.raw
        with PDFIUM_LOCK, pypdfium2.PdfDocument(self._source) as document:
            page = document[number]
            for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
                raw.FPDFTextObj_SetTextRenderMode(text, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
            image = page.render(scale=FLATTENED_DPI / 72).to_pil().convert("RGB")
        return _add(self._writer, _image_stream(self._separator.picture(image)))


def _image_stream(image: Image.Image) -> StreamObject:
    """As a JPEG, unless that is no smaller or its ripples pass the ink limit."""
    entries = {
        "/Type": "/XObject",
        "/Subtype": "/Image",
        "/Width": image.width,
        "/Height": image.height,
        "/ColorSpace": "/DeviceCMYK",
        "/BitsPerComponent": 8,
    }
    lossless, jpeg = _stream(entries, image.tobytes()).flate_encode(3), BytesIO()
    image.save(jpeg, "JPEG", quality=95, subsampling=0)
    written = BytesIO()
    lossless.write_to_stream(written)
    if written.tell() <= jpeg.tell() or peak_ink(Image.open(jpeg)) > INK_LIMIT:
        return lossless
    # Pillow stores a CMYK JPEG inverted, as Adobe does.
    return _stream(entries | {"/Filter": "/DCTDecode", "/Decode": [1, 0] * 4}, jpeg.getvalue())


def _rgb(operands: Any) -> Rgb:
    """A pattern, which only flattened pages have, counts as black."""
    parts = [float(part) for part in operands if isinstance(part, int | float)] or [0]
    return (parts[0], parts[1], parts[2]) if len(parts) >= 3 else (parts[0],) * 3


def _text_ink(rgb: Rgb) -> Cmyk:
    return _PAPER if 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2] > _LIGHT_TEXT else _BLACK


def _ink(cmyk: Cmyk, operator: bytes) -> Operation:
    return [FloatObject(round(part, 3)) for part in cmyk], operator


def _pdf(value: Any) -> Any:
    """Plain data as pypdf's objects. A plain string is a name."""
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, dict):
        return DictionaryObject({NameObject(key): _pdf(each) for key, each in value.items()})
    if isinstance(value, list):
        return ArrayObject(map(_pdf, value))
    return NameObject(value) if isinstance(value, str) else NumberObject(value)


def _stream(entries: dict[str, Any], data: bytes) -> StreamObject:
    stream = StreamObject()
    stream.set_data(data)
    stream.update(_pdf(entries))
    return stream


def _add(writer: PdfWriter, stream: StreamObject) -> PdfObject:
    """Cloning is pypdf's public way to give an object a number in a file."""
    stream.indirect_reference = None
    reference = stream.clone(writer).indirect_reference
    assert reference is not None
    return reference
