"""A picture of each different face and of the two backs, trimmed."""

from pathlib import Path

from musket_print.export.pictures import Files, one_of_each_pile, save_pictures, stem
from musket_print.render.card.painter import CardPainter
from musket_print.render.sheets.copies import deck_copies
from musket_print.storage.progress import Progress, silent


def export_png(painter: CardPainter, folder: Path, progress: Progress = silent) -> None:
    copies = deck_copies(painter.deck)
    files: Files = {(copy, "front"): [f"{copy.pile}/{stem(copy)}.png"] for copy in copies}
    for pile, copy in one_of_each_pile(copies).items():
        files[copy, "back"] = [f"backs/{pile}.png"]
    save_pictures(painter, files, folder, progress)
