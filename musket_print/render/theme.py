"""The palette, fonts, frames and card size, from templates/theme.yaml."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, NoReturn, TypeVar

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.limits import FORMAT
from musket_print.deck.model import CARD_TYPES
from musket_print.deck.problems import DeckError, Place, Problem, error, suggestion
from musket_print.deck.project import Project
from musket_print.deck.tree import Node, quoted, refuse
from musket_print.deck.yaml_file import read_tree
from musket_print.i18n import _
from musket_print.render.fonts import ROLES, FontError, FontFile, find_font
from musket_print.render.paper import MM

CARD_SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (70.0, 120.0),
}
SMALLEST_CARD, LARGEST_CARD = (40, 60), (120, 180)
_KEYS = ("format", "card_size", "frame", "back", "fonts", "palette")
_UNIT = r"\s*(mm|cm|inches|inch|in|pulgadas|\"|”)?"
_DIMENSIONS = re.compile(rf"(\d+(?:[.,]\d+)?){_UNIT}\s*[x×*]\s*(\d+(?:[.,]\d+)?){_UNIT}")
_LANDSCAPE = re.compile(r"[\s,]*\b(landscape|apaisad[ao]|horizontal)\b[\s,]*")
_MILLIMETRES_IN = {None: 1.0, "mm": 1.0, "cm": 10.0}
_INCH = 25.4
_COLOUR = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")

Result = TypeVar("Result")


class FrameChoice(NamedTuple):
    name: str
    place: Place


@dataclass(frozen=True, slots=True)
class Theme:
    palette: FrozenDict[str, str]  # name -> #rrggbb
    fonts: FrozenDict[str, FontFile]  # by role: title, body, bold, italic, bold_italic
    card_size: tuple[float, float]  # in points
    frames: FrozenDict[str, FrameChoice]  # under `default`, and any of `loot` and the kinds of card
    backs: FrozenDict[str, FrameChoice]  # under any of `default`, `loot` and `ship`


def load_theme(project: Project) -> Theme:
    """The project's theme, over the bundle's key by key. Raises DeckError with every mistake."""
    settings = _ThemeSettings()
    for file in reversed(project.find_all("templates/theme.yaml")):
        settings.lay_over(read_tree(file))
    read, fonts = settings.read, settings.fonts
    palette = {name: read(_colour, node, "") for name, node in settings.palette.items()}
    files = {}
    for role in ROLES:
        others = [
            read(partial(_font, project, role, ()), each, None) for each in settings.fallbacks
        ]
        reader = partial(_font, project, role, tuple(filter(None, others)))
        if font := read(reader, fonts.get(role, fonts["body"]), None):
            files[role] = font
    width, height = read(_card_size, settings.card_size, (0.0, 0.0))
    if settings.problems:
        raise DeckError(sorted(dict.fromkeys(settings.problems), key=lambda each: each.line or 0))
    return Theme(
        FrozenDict(palette),
        FrozenDict(files),
        (round(width * MM, 4), round(height * MM, 4)),
        FrozenDict(settings.frames),
        FrozenDict(settings.backs),
    )


@dataclass
class _ThemeSettings:
    """Each value as the last file to state it wrote it."""

    card_size: Node = field(default_factory=lambda: Node("", Place("templates/theme.yaml")))
    fonts: dict[str, Node] = field(default_factory=dict)
    palette: dict[str, Node] = field(default_factory=dict)
    fallbacks: list[Node] = field(default_factory=list)
    frames: dict[str, FrameChoice] = field(default_factory=dict)
    backs: dict[str, FrameChoice] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def lay_over(self, root: Node) -> None:
        if isinstance(root.value, dict) and "format" in root.value:
            check_format(root.value["format"])
        top = self._section(root, _KEYS)
        self.card_size = top.get("card_size", self.card_size)
        if "fonts" in top:
            self.fonts |= self._section(top["fonts"], (*ROLES, "fallback"))
            if fallback := self.fonts.pop("fallback", None):
                nodes = fallback.value if isinstance(fallback.value, list) else [fallback]
                self.fallbacks = [node for node in nodes if not node.is_blank]
        if "frame" in top:
            self.frames |= self._choices(top["frame"], ("default", "loot", *CARD_TYPES, "ship"))
        if "back" in top:
            self.backs |= self._choices(top["back"], ("default", "loot", "ship"))
        if "palette" in top:
            # The bundle's palette, which comes first, says which names there are.
            self.palette |= self._section(top["palette"], self.palette)

    def _choices(self, node: Node, kinds: Iterable[str]) -> dict[str, FrameChoice]:
        """One name for all cards, or one for each kind."""
        nodes = {"default": node} if isinstance(node.value, str) else self._section(node, kinds)
        return {
            kind: FrameChoice(text_of(each), each.place)
            for kind, each in nodes.items()
            if not each.is_blank
        }

    def _section(self, node: Node, known: Iterable[str]) -> dict[str, Node]:
        entries: dict[str, Node] = self.read(mapping_of, node, {})
        names = list(known)
        unknown = [key for key in entries if names and key not in names]
        for key in unknown:
            message = _("The theme has no {key}.").format(key=quoted(key))
            fix = suggestion(key, names)
            self.problems.append(error("unknown-key", message, entries[key].place, fix))
        return {key: value for key, value in entries.items() if key not in unknown}

    def read(self, reader: Callable[[Node], Result], node: Node, otherwise: Result) -> Result:
        try:
            return reader(node)
        except DeckError as failure:
            self.problems += failure.problems
            return otherwise


def check_format(node: Node) -> None:
    if node.value != str(FORMAT):
        message = _("This file is in format {found}, and this version reads format {known}.")
        fix = _("Upgrade musket-print, or write {known}.").format(known=FORMAT)
        refuse("newer-format", message.format(found=text_of(node), known=FORMAT), node.place, fix)


def mapping_of(node: Node) -> dict[str, Node]:
    if not isinstance(node.value, dict) and not node.is_blank:
        message = _("This should be a mapping of keys to values.")
        refuse("wrong-shape", message, node.place, _('Write lines of "key: value" under it.'))
    return node.value if isinstance(node.value, dict) else {}


def text_of(node: Node) -> str:
    return node.value.strip() if isinstance(node.value, str) else str(node.plain())


def hex_colour(text: str) -> str | None:
    """As #rrggbb."""
    if found := _COLOUR.fullmatch(text.lower()):
        return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))
    return None


def refuse_colour(node: Node, advice: str = "") -> NoReturn:
    message = _("{value} is not a colour.").format(value=quoted(text_of(node)))
    if node.is_blank:
        message, advice = _("The colour is missing: without quotes, # starts a comment."), ""
    fix = _('Write a colour in hex and in quotes: "#1d2b3a".')
    refuse("bad-colour", message, node.place, f"{advice} {fix}".lstrip())


def _colour(node: Node) -> str:
    return hex_colour(text_of(node)) or refuse_colour(node)


def _font(project: Project, role: str, fallbacks: tuple[FontFile, ...], node: Node) -> FontFile:
    try:
        return find_font(project, text_of(node), role, fallbacks)
    except FontError as failure:
        refuse("bad-font", failure.message, node.place, failure.fix)


def _card_size(node: Node) -> tuple[float, float]:
    """In millimetres."""
    written = text_of(node)
    if isinstance(node.value, list):
        written = " x ".join(map(text_of, node.value))
    elif isinstance(node.value, dict) and node.value.keys() == {"width", "height"}:
        written = f"{text_of(node.value['width'])} x {text_of(node.value['height'])}"
    size, turned = _LANDSCAPE.subn("", written.lower())
    if size in CARD_SIZES:
        width, height = CARD_SIZES[size]
    elif found := _DIMENSIONS.fullmatch(size):
        width, height = (
            float(digits.replace(",", ".")) * _MILLIMETRES_IN.get(unit, _INCH)
            for digits, unit in ((found[1], found[2] or found[4]), (found[3], found[4] or found[2]))
        )
    else:
        message = _("{value} is not a card size.").format(value=quoted(written))
        fix = _("Or give millimetres (63 x 88) or inches (2.5 x 3.5 in).")
        refuse("bad-card-size", message, node.place, f"{suggestion(size, CARD_SIZES)} {fix}")
    short, long = sorted((width, height))
    if not (
        SMALLEST_CARD[0] <= short <= LARGEST_CARD[0] and SMALLEST_CARD[1] <= long <= LARGEST_CARD[1]
    ):
        message = _("A card cannot be {width:g} x {height:g} mm.").format(
            width=width, height=height
        )
        fix = _("Give a size from {smallest} to {largest} mm. For inches, write 2.5 x 3.5 in.")
        smallest, largest = ("{} x {}".format(*each) for each in (SMALLEST_CARD, LARGEST_CARD))
        refuse("bad-card-size", message, node.place, fix.format(smallest=smallest, largest=largest))
    return (long, short) if turned else (width, height)
