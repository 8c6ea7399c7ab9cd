"""Finds a theme's fonts, and registers them with reportlab."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import fontpkg
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.problems import suggestion
from musket_print.deck.project import Project

# Each role's weight and style within a family.
ROLES = {
    "title": (400, "normal"),
    "body": (400, "normal"),
    "bold": (700, "normal"),
    "italic": (400, "italic"),
    "bold_italic": (700, "italic"),
}
_FILE_ENDINGS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")


class FontError(Exception):
    def __init__(self, message: str, fix: str) -> None:
        super().__init__(message, fix)
        self.message, self.fix = message, fix


@dataclass(frozen=True, slots=True)
class FontFile:
    path: Path
    family: str
    licence: str = ""  # unknown for a file of the project's

    @property
    def credit(self) -> str:
        return f"{self.family} ({self.licence})" if self.licence else self.family


@dataclass(frozen=True, slots=True)
class Fonts:
    """Names for `setFont`. In a Paragraph set in `body`, <b> and <i> find the other styles."""

    title: str
    body: str
    bold: str
    italic: str
    bold_italic: str
    files: FrozenDict[str, Path]  # by role
    credits: tuple[str, ...]  # a family each: "Crimson Text (OFL-1.1)"

    @property
    def names(self) -> tuple[str, ...]:
        return self.title, self.body, self.bold, self.italic, self.bold_italic


def load_fonts(files: Mapping[str, FontFile]) -> Fonts:
    """Registers `theme.fonts`."""
    title, body, bold, italic, bold_italic = (register(files[role].path) for role in ROLES)
    pdfmetrics.registerFontFamily(title, title, title, title, title)
    pdfmetrics.registerFontFamily(body, body, bold, italic, bold_italic)
    paths = FrozenDict({role: file.path for role, file in files.items()})
    credits = tuple(dict.fromkeys(file.credit for file in files.values()))
    return Fonts(title, body, bold, italic, bold_italic, paths, credits)


def find_font(project: Project, name: str, role: str) -> FontFile:
    """A file of the project's, or an installed family's nearest style. Raises FontError."""
    if name.lower().endswith(_FILE_ENDINGS):
        path = project.find(name) or project.template(name)
        if path is None:
            fix = "Give its path from the project's folder, such as fonts/MyFont.ttf."
            raise FontError(f'There is no font file "{name}" in the project.', fix)
        family = truetype(register(path)).face.familyName
        return FontFile(path, family.decode(errors="replace"))
    try:
        installed = fontpkg.family(name)
    except fontpkg.FontpkgError:
        known = [each.name for each in fontpkg.families().values()]
        fix = f"{suggestion(name, known)} Or give the path of a .ttf file in the project."
        raise FontError(f'The font "{name}" is not installed.', fix) from None
    weight, style = ROLES[role]
    best = min(installed.files, key=lambda file: (file.style != style, _gap(file.weight, weight)))
    return FontFile(Path(best.path), installed.name, installed.license)


def _gap(weight: int | None, wanted: int) -> int:
    return abs((weight or 400) - wanted)


def register(path: Path) -> str:
    """The font's name in reportlab. It follows the file's content, so an edit is never missed."""
    try:
        content = path.read_bytes()
        digest = sha256(content).hexdigest()[:10]
        name = f"font-{digest}"
        if name not in pdfmetrics.getRegisteredFontNames():
            font = TTFont(name, BytesIO(content))
            # reportlab takes two files with one PostScript name to be the same font.
            font.face.name = type(font.face.name)(font.face.name + f"-{digest[:4]}".encode())
            pdfmetrics.registerFont(font)
    # The parser meets a damaged file in many ways.
    except Exception:
        fix = "Use a .ttf file. PostScript outlines (most .otf files) and WOFF cannot be embedded."
        raise FontError(
            f'"{path.name}" is not a TrueType font that can be embedded.', fix
        ) from None
    return name


def truetype(font: str) -> TTFont:
    found = pdfmetrics.getFont(font)
    assert isinstance(found, TTFont)
    return found


def missing_glyphs(text: str, font: str) -> str:
    """The characters of `text` that a registered font cannot draw, each once."""
    known = _characters(font)
    if known.issuperset(text):
        return ""
    return "".join(dict.fromkeys(c for c in text if c not in known and not c.isspace()))


@cache
def _characters(font: str) -> frozenset[str]:
    glyphs = truetype(font).face.charToGlyph
    return frozenset(chr(code) for code, glyph in glyphs.items() if glyph)


@lru_cache(maxsize=20_000)
def text_width(text: str, font: str) -> float:
    """At a size of one point."""
    return pdfmetrics.stringWidth(text, font, 1)
