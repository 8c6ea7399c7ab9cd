"""The palette, fonts and card size, from templates/theme.yaml."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.limits import FORMAT
from musket_print.deck.problems import DeckError, Place, Problem, error, suggestion
from musket_print.deck.project import Project
from musket_print.deck.tree import Node, quoted, refuse
from musket_print.deck.yaml_file import read_tree
from musket_print.render.fonts import ROLES, FontError, FontFile, find_font
from musket_print.render.paper import MM

CARD_SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (70.0, 120.0),
}
SMALLEST_CARD, LARGEST_CARD = (40, 60), (120, 180)
_KEYS = ("format", "card_size", "fonts", "palette")
_MILLIMETRES = re.compile(r"(\d+(?:[.,]\d+)?)\s*(?:mm)?\s*[x×*]\s*(\d+(?:[.,]\d+)?)\s*(?:mm)?")
_COLOUR = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Theme:
    palette: FrozenDict[str, str]  # name -> #rrggbb
    fonts: FrozenDict[str, FontFile]  # by role: title, body, bold, italic, bold_italic
    card_size: tuple[float, float]  # in points


def load_theme(project: Project) -> Theme:
    """The project's theme, over the bundle's key by key. Raises DeckError with every mistake."""
    settings = _Settings()
    for file in reversed(project.find_all("templates/theme.yaml")):
        settings.lay_over(read_tree(file))
    read, fonts = settings.read, settings.fonts
    palette = {name: read(_colour, node, "") for name, node in settings.palette.items()}
    files = {
        role: read(partial(_font, project, role), fonts.get(role, fonts["body"]), None)
        for role in ROLES
    }
    width, height = read(_card_size, settings.card_size, (0.0, 0.0))
    if settings.problems:
        raise DeckError(sorted(dict.fromkeys(settings.problems), key=lambda each: each.line or 0))
    found = FrozenDict({role: file for role, file in files.items() if file})
    return Theme(FrozenDict(palette), found, (round(width * MM, 4), round(height * MM, 4)))


@dataclass
class _Settings:
    """Each value as the last file to state it wrote it."""

    card_size: Node = field(default_factory=lambda: Node("", Place("templates/theme.yaml")))
    fonts: dict[str, Node] = field(default_factory=dict)
    palette: dict[str, Node] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def lay_over(self, root: Node) -> None:
        if isinstance(root.value, dict) and "format" in root.value:
            _check_format(root.value["format"])
        top = self._section(root, _KEYS)
        self.card_size = top.get("card_size", self.card_size)
        if "fonts" in top:
            self.fonts |= self._section(top["fonts"], ROLES)
        if "palette" in top:
            # The bundle's palette, which comes first, says which names there are.
            self.palette |= self._section(top["palette"], self.palette)

    def _section(self, node: Node, known: Iterable[str]) -> dict[str, Node]:
        entries: dict[str, Node] = self.read(_mapping, node, {})
        names = list(known)
        unknown = [key for key in entries if names and key not in names]
        for key in unknown:
            message = f"The theme has no {quoted(key)}."
            fix = suggestion(key, names)
            self.problems.append(error("unknown-key", message, entries[key].place, fix))
        return {key: value for key, value in entries.items() if key not in unknown}

    def read(self, reader: Callable[[Node], Result], node: Node, otherwise: Result) -> Result:
        try:
            return reader(node)
        except DeckError as failure:
            self.problems += failure.problems
            return otherwise


def _check_format(node: Node) -> None:
    if node.value != str(FORMAT):
        message = f"The theme is in format {_text(node)}, and this version reads format {FORMAT}."
        refuse("newer-format", message, node.place, f"Upgrade musket-print, or write {FORMAT}.")


def _mapping(node: Node) -> dict[str, Node]:
    if not isinstance(node.value, dict) and not node.is_blank:
        fix = 'Write lines of "key: value" under it.'
        refuse("wrong-shape", "This should be a mapping of keys to values.", node.place, fix)
    return node.value if isinstance(node.value, dict) else {}


def _text(node: Node) -> str:
    return node.value.strip() if isinstance(node.value, str) else str(node.plain())


def _colour(node: Node) -> str:
    found = _COLOUR.fullmatch(_text(node).lower())
    if found is None:
        message = f"{quoted(_text(node))} is not a colour."
        if node.is_blank:
            message = "The colour is missing: without quotes, # starts a comment."
        refuse("bad-colour", message, node.place, 'Write it in hex and in quotes: "#1d2b3a".')
    return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))


def _font(project: Project, role: str, node: Node) -> FontFile:
    try:
        return find_font(project, _text(node), role)
    except FontError as failure:
        refuse("bad-font", failure.message, node.place, failure.fix)


def _card_size(node: Node) -> tuple[float, float]:
    written = _text(node).lower()
    if isinstance(node.value, list):
        written = " x ".join(map(_text, node.value))
    elif isinstance(node.value, dict) and node.value.keys() == {"width", "height"}:
        written = f"{_text(node.value['width'])} x {_text(node.value['height'])}"
    if written in CARD_SIZES:
        return CARD_SIZES[written]
    found = _MILLIMETRES.fullmatch(written)
    if found is None:
        fix = f"{suggestion(written, CARD_SIZES)} Or give millimetres: 63 x 88."
        refuse("bad-card-size", f"{quoted(written)} is not a card size.", node.place, fix)
    width, height = (float(side.replace(",", ".")) for side in found.groups())
    (narrowest, shortest), (widest, tallest) = SMALLEST_CARD, LARGEST_CARD
    if not (narrowest <= width <= widest and shortest <= height <= tallest and width <= height):
        fix = f"Give an upright card, from {narrowest} x {shortest} to {widest} x {tallest} mm."
        refuse("bad-card-size", f"A card cannot be {width:g} x {height:g} mm.", node.place, fix)
    return width, height
