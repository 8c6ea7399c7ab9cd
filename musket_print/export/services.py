"""Pictures for the print services: The Game Crafter and MakePlayingCards."""

from collections import Counter
from pathlib import Path

from musket_print.deck.problems import UsageError
from musket_print.export.pictures import (
    DPI,
    Files,
    Template,
    one_of_each_pile,
    save_pictures,
    stem,
)
from musket_print.render.card.painter import CardPainter
from musket_print.render.paper import MM
from musket_print.render.sheets.copies import deck_copies
from musket_print.storage.progress import Progress, silent

# The cards that both services cut, in pixels.
_TRIMS = {"poker": (750, 1050), "bridge": (675, 1050), "mini": (525, 750), "tarot": (825, 1425)}
_GAME_CRAFTER_BLEED = 37.5
_MPC_BLEED = 36
_NEAR_ENOUGH = 1 * MM


def export_gamecrafter(painter: CardPainter, folder: Path, progress: Progress = silent) -> None:
    """A face and a back for each different card. The face's name says how many copies."""
    template = _template(painter, "The Game Crafter", _GAME_CRAFTER_BLEED)
    copies = deck_copies(painter.deck)
    backs = one_of_each_pile(copies)
    files: Files = {}
    for copy, count in Counter(copies).items():
        files[copy, "front"] = [f"{stem(copy)}[face,{count}].png"]
        files.setdefault((backs[copy.pile], "back"), []).append(f"{stem(copy)}[back].png")
    save_pictures(painter, files, folder, progress, template)


def export_mpc(painter: CardPainter, folder: Path, progress: Progress = silent) -> None:
    """A front and a back for every copy, numbered alike, so that both fill the slots in order."""
    template = _template(painter, "MakePlayingCards", _MPC_BLEED)
    copies = deck_copies(painter.deck)
    backs, digits = one_of_each_pile(copies), max(3, len(str(len(copies))))
    files: Files = {}
    for number, copy in enumerate(copies, 1):
        name = f"{number:0{digits}}-{stem(copy)}.png"
        files.setdefault((copy, "front"), []).append(f"fronts/{name}")
        files.setdefault((backs[copy.pile], "back"), []).append(f"backs/{name}")
    save_pictures(painter, files, folder, progress, template)


def _template(painter: CardPainter, service: str, bleed: float) -> Template:
    for trim in _TRIMS.values():
        gaps = (
            abs(pixels * 72 / DPI - edge) for pixels, edge in zip(trim, painter.size, strict=True)
        )
        if max(gaps) <= _NEAR_ENOUGH:
            return Template((round(trim[0] + 2 * bleed), round(trim[1] + 2 * bleed)), bleed)
    width, height = (edge / MM for edge in painter.size)
    raise UsageError(
        f"We have no template of {service} for cards of {width:.4g} × {height:.4g} mm. Set "
        f"card_size in templates/theme.yaml to one of {', '.join(_TRIMS)}, or use `export png`."
    )
