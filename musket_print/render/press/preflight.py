"""Reads a press file back, and lists whatever in it breaks what we promise a shop."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image
from pypdf import PdfReader
from pypdf.generic import ContentStream

from musket_print.i18n import N_, _
from musket_print.render.press.pdfx import SHOWS_TEXT, STANDARD, GraphicsState, resource, scale_of
from musket_print.render.press.separation import INK_LIMIT, peak_ink

FAULTS = {
    "press-standard": N_("The file does not declare PDF/X-1a:2003 with a CMYK profile."),
    "press-boxes": N_("A page lacks a trim box within a bleed box."),
    "press-colour": N_("Something is not in CMYK."),
    "press-transparency": N_("Something is transparent."),
    "press-ink": N_("Some area has more than 240% ink."),
    "press-text": N_("Some small text is not in black alone."),
    "press-font": N_("A font is not embedded."),
}
_OTHER_COLOURS = frozenset((b"rg", b"RG", b"cs", b"CS", b"sh", b"INLINE IMAGE"))
_REQUIRED_INFO = ("/Title", "/CreationDate", "/ModDate")
_FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")


class Preflight(NamedTuple):
    faults: dict[str, str]  # a message for each code
    peak_ink: float  # 1 is one solid ink


def preflight(path: Path) -> Preflight:
    reader, inspector = PdfReader(path, strict=True), _Inspector()
    codes = set() if _declares_standard(reader) else {"press-standard"}
    for page in reader.pages:
        if not _has_boxes(page):
            codes.add("press-boxes")
        codes.update(inspector.faults_in(page, page["/Contents"], 1, in_colour=False))
    if inspector.peak_ink > INK_LIMIT:
        codes.add("press-ink")
    return Preflight({code: _(FAULTS[code]) for code in sorted(codes)}, inspector.peak_ink)


def _declares_standard(reader: Any) -> bool:
    about = reader.metadata or {}
    intents = [intent.get_object() for intent in reader.root_object.get("/OutputIntents", [])]
    profiles = [
        intent["/DestOutputProfile"].get_data()
        for intent in intents
        if intent.get("/S") == "/GTS_PDFX" and "/DestOutputProfile" in intent
    ]
    return (
        reader.pdf_header <= "%PDF-1.4"
        and "/ID" in reader.trailer
        and about.get("/GTS_PDFXVersion") == STANDARD
        and about.get("/Trapped") in ("/True", "/False")
        and all(about.get(key) for key in _REQUIRED_INFO)
        and [profile[12:20] for profile in profiles] == [b"prtrCMYK"]
    )


def _has_boxes(page: Any) -> bool:
    if "/TrimBox" not in page or "/BleedBox" not in page:
        return False
    media, bleed, trim = page.mediabox, page.bleedbox, page.trimbox
    return all(
        media[low] <= bleed[low] < trim[low] < trim[high] < bleed[high] <= media[high]
        for low, high in ((0, 2), (1, 3))
    )


class _Inspector:
    """Looks at each stream once, however many pages show it."""

    def __init__(self) -> None:
        self.peak_ink = 0.0
        self._seen: set[tuple[int, float, bool]] = set()
        self._parsed: dict[int, list[tuple[Any, bytes]]] = {}

    def faults_in(self, owner: Any, stream: Any, scale: float, *, in_colour: bool) -> Iterator[str]:
        """`in_colour` says whether the fill that it inherits has any ink but black."""
        if "/Group" in owner or "/SMask" in owner:
            yield "press-transparency"
        number = stream.indirect_reference.idnum
        if (number, scale, in_colour) in self._seen:
            return
        self._seen.add((number, scale, in_colour))
        if owner.get("/Subtype") == "/Image":
            yield from self._image_faults(owner)
            return
        if number not in self._parsed:
            self._parsed[number] = ContentStream(stream, None, "bytes").operations
        state, saved = GraphicsState(scale), []
        for operands, operator in self._parsed[number]:
            state = state.after(operands, operator)
            if operator == b"q":
                saved.append((state, in_colour))
            elif operator == b"Q":
                state, in_colour = saved.pop()
            elif operator in (b"k", b"K"):
                self.peak_ink = max(self.peak_ink, sum(map(float, operands)))
                in_colour = any(operands[:3]) if operator == b"k" else in_colour
            elif operator in _OTHER_COLOURS:
                yield "press-colour"
            elif operator in SHOWS_TEXT and state.text_is_small and in_colour:
                yield "press-text"
            elif operator == b"Tf" and not is_embedded(resource(owner, "/Font", operands[0])):
                yield "press-font"
            elif operator == b"gs" and _is_transparent(resource(owner, "/ExtGState", operands[0])):
                yield "press-transparency"
            elif operator == b"Do":
                shown = resource(owner, "/XObject", operands[0])
                within = round(state.scale * scale_of(shown.get("/Matrix")), 3)
                yield from self.faults_in(shown, shown, within, in_colour=in_colour)

    def _image_faults(self, image: Any) -> Iterator[str]:
        if image.get("/ColorSpace") != "/DeviceCMYK":
            yield "press-colour"
            return
        pixels: Image.Image
        if image.get("/Filter") == "/DCTDecode":
            pixels = Image.open(BytesIO(image.get_data()))
        else:
            pixels = Image.frombytes("CMYK", (image["/Width"], image["/Height"]), image.get_data())
        self.peak_ink = max(self.peak_ink, peak_ink(pixels))


def is_embedded(font: Any) -> bool:
    if "/DescendantFonts" in font:
        return all(is_embedded(each.get_object()) for each in font["/DescendantFonts"])
    if font["/Subtype"] == "/Type3":  # its glyphs are drawings in the file
        return True
    return "/FontDescriptor" in font and any(key in font["/FontDescriptor"] for key in _FONT_FILES)


def _is_transparent(settings: Any) -> bool:
    opaque = {"/ca": 1, "/CA": 1, "/SMask": "/None", "/BM": "/Normal"}
    return any(settings.get(key, value) != value for key, value in opaque.items())
