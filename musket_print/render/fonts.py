"""Finds a theme's fonts, and registers them with reportlab."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import fontpkg
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.problems import suggestion
from musket_print.deck.project import Project
from musket_print.i18n import _
from musket_print.render.shaping import CONTROLS, GlyphCluster, characters, is_complex, shape
from musket_print.render.static_font import static_font

# Each role's weight and style within a family.
ROLES = {
    "title": (400, "normal"),
    "body": (400, "normal"),
    "bold": (700, "normal"),
    "italic": (400, "italic"),
    "bold_italic": (700, "italic"),
}
_FILE_ENDINGS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")

# By a registered name: the font itself, then its fallbacks.
_stacks: dict[str, tuple[TTFont, ...]] = {}


class FontError(Exception):
    def __init__(self, message: str, fix: str) -> None:
        super().__init__(message, fix)
        self.message, self.fix = message, fix


@dataclass(frozen=True, slots=True)
class FontFile:
    path: Path
    static: Path  # TrueType at one weight: the file itself, or a converted copy in the cache
    family: str
    licence: str = ""  # unknown for a file of the project's
    fallbacks: "tuple[FontFile, ...]" = ()  # for the letters that it lacks

    @property
    def credit(self) -> str:
        return f"{self.family} ({self.licence})" if self.licence else self.family


@dataclass(frozen=True, slots=True)
class Fonts:
    """Registered names. Each stands for a font with its fallbacks."""

    title: str
    body: str
    bold: str
    italic: str
    bold_italic: str
    files: FrozenDict[str, Path]  # by role, each static
    families: FrozenDict[str, str]  # by role
    fallback_files: tuple[Path, ...]
    credits: tuple[str, ...]  # a family each: "Crimson Text (OFL-1.1)"

    @property
    def names(self) -> tuple[str, ...]:
        return self.title, self.body, self.bold, self.italic, self.bold_italic

    def role_of(self, families: str) -> str | None:
        """`body` or `title`, for the first of a CSS list of families that is one of those."""
        roles = {self.families[role].casefold(): role for role in ("title", "body")}
        named = (name.strip(" '\"").casefold() for name in families.split(","))
        return next((roles[name] for name in named if name in roles), None)

    def styled(self, role: str, *, bold: bool = False, italic: bool = False) -> str:
        """The font for bold or italic words, in text that is otherwise set in this role."""
        if role == "title":
            return self.title
        if bold or "bold" in role:
            return self.bold_italic if italic or "italic" in role else self.bold
        return self.italic if italic or "italic" in role else self.body


def load_fonts(files: Mapping[str, FontFile]) -> Fonts:
    """Registers `theme.fonts`."""
    title, body, bold, italic, bold_italic = (register(files[role]) for role in ROLES)
    fallbacks = [each for file in files.values() for each in file.fallbacks]
    paths = FrozenDict({role: file.static for role, file in files.items()})
    fallback_paths = tuple(dict.fromkeys(file.static for file in fallbacks))
    credits = tuple(dict.fromkeys(file.credit for file in (*files.values(), *fallbacks)))
    families = FrozenDict({role: file.family for role, file in files.items()})
    return Fonts(title, body, bold, italic, bold_italic, paths, families, fallback_paths, credits)


def find_font(
    project: Project, name: str, role: str, fallbacks: Sequence[FontFile] = ()
) -> FontFile:
    """A file of the project's, or an installed family's nearest style. Raises FontError."""
    weight, style = ROLES[role]
    if name.lower().endswith(_FILE_ENDINGS):
        path = project.find(name) or project.template(name)
        if path is None:
            raise FontError(
                _('There is no font file "{name}" in the project.').format(name=name),
                _("Give its path from the project's folder, such as fonts/MyFont.ttf."),
            )
        static, font = _embeddable(path, weight, style)
        family = font.face.familyName.decode(errors="replace")
        return FontFile(path, static, family, fallbacks=tuple(fallbacks))
    try:
        installed = fontpkg.family(name)
    except fontpkg.FontpkgError:
        known = [each.name for each in fontpkg.families().values()]
        otherwise = _("Or give the path of a .ttf or .otf file in the project.")
        message = _('The font "{name}" is not installed.').format(name=name)
        raise FontError(message, f"{suggestion(name, known)} {otherwise}") from None
    best = min(
        installed.files,
        key=lambda file: (
            file.style != style,
            0 if file.covers(weight) else abs((file.weight or 400) - weight),
        ),
    )
    path = Path(best.path)
    return FontFile(
        path,
        _embeddable(path, weight, style)[0],
        installed.name,
        installed.license,
        tuple(fallbacks),
    )


def _embeddable(original: Path, weight: int, style: str) -> tuple[Path, TTFont]:
    try:
        path = static_font(original, weight, italic=style == "italic")
        return path, _registered(path)
    # The parsers meet a damaged file in many ways.
    except Exception:
        message = _('"{name}" is damaged, or is not a font with outlines that can be printed.')
        fix = _("Use a .ttf or .otf file. Fonts of coloured pictures cannot be used.")
        raise FontError(message.format(name=original.name), fix) from None


def register(file: FontFile) -> str:
    """Registers the font and its fallbacks. Returns a name made from digests of their files."""
    stack = tuple(_registered(each.static) for each in (file, *file.fallbacks))
    name = "+".join(font.fontName for font in stack)
    if name not in _stacks:
        # So that reportlab's own `setFont` knows the name too.
        if name != stack[0].fontName:
            _register(name, file.static.read_bytes())
        _stacks[name] = stack
    return name


def _registered(path: Path) -> TTFont:
    content = path.read_bytes()
    name = f"font-{sha256(content).hexdigest()[:10]}"
    if name not in _stacks:
        _stacks[name] = (_register(name, content),)
    return _stacks[name][0]


def _register(name: str, content: bytes) -> TTFont:
    font = TTFont(name, BytesIO(content))
    # reportlab takes two files with one PostScript name to be the same font.
    suffix = sha256(name.encode()).hexdigest()[:4]
    font.face.name = type(font.face.name)(font.face.name + f"-{suffix}".encode())
    pdfmetrics.registerFont(font)
    characters(font)  # noted before shaping adds private codes
    return font


def truetype(font: str) -> TTFont:
    """The font itself, without its fallbacks."""
    return _stacks[font][0]


def missing_glyphs(text: str, font: str) -> str:
    """The characters of `text` that neither a font nor its fallbacks can draw, each once."""
    if characters(truetype(font)).issuperset(text):
        return ""
    known = [CONTROLS, *map(characters, _stacks[font])]
    lacking = (c for c in text if not c.isspace() and not any(c in each for each in known))
    return "".join(dict.fromkeys(lacking))


def is_plain(text: str, font: str) -> bool:
    """Whether the font shows the text by itself, a glyph for each character."""
    if is_complex(text):
        return False
    return len(_stacks[font]) == 1 or characters(truetype(font)).issuperset(text)


@lru_cache(maxsize=5_000)
def shaped(text: str, font: str) -> tuple[GlyphCluster, ...]:
    return tuple(shape(text, _stacks[font]))


@lru_cache(maxsize=20_000)
def text_width(text: str, font: str) -> float:
    """At a size of one point."""
    if is_plain(text, font):
        return float(truetype(font).stringWidth(text, 1))
    return sum(glyph.advance for cluster in shaped(text, font) for glyph in cluster.glyphs) / 1000
