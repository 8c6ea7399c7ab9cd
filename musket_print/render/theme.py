"""The palette, fonts and card size, from templates/theme.yaml."""

from dataclasses import dataclass

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.project import Project
from musket_print.deck.yaml_file import read_plain
from musket_print.render.fonts import ROLES, FontFile, find_font

MM = 72 / 25.4
CARD_SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "tarot": (70.0, 120.0),
}


@dataclass(frozen=True, slots=True)
class Theme:
    palette: FrozenDict[str, str]  # name -> #rrggbb
    fonts: FrozenDict[str, FontFile]  # by role: title, body, bold, italic, bold_italic
    card_size: tuple[float, float]  # in points


def load_theme(project: Project) -> Theme:
    """The project's theme, over the bundle's key by key. Raises DeckError."""
    palette: dict[str, str] = {}
    fonts: dict[str, str] = {}
    size = "poker"
    for file in reversed(project.find_all("templates/theme.yaml")):
        data = read_plain(file)
        palette |= data.get("palette", {})
        fonts |= data.get("fonts", {})
        size = data.get("card_size", size)
    width, height = CARD_SIZES[size]
    files = {role: find_font(project, fonts.get(role, fonts["body"]), role) for role in ROLES}
    return Theme(
        FrozenDict(palette), FrozenDict(files), (round(width * MM, 4), round(height * MM, 4))
    )
