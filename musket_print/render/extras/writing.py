"""Writes extras-<paper>.pdf."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from musket_print.deck.model import Deck
from musket_print.render.card.painter import CardPainter
from musket_print.render.extras.aids import draw_aids
from musket_print.render.extras.calibration import draw_calibration
from musket_print.render.extras.mats import draw_mats
from musket_print.render.extras.sheet import Sheet
from musket_print.render.extras.supply import plan_supply
from musket_print.render.extras.tokens import draw_tokens
from musket_print.render.extras.tuck_box import draw_tuck_box

FIRST_MAT_PAGE = 3  # after the calibration sheet, whose two pages have to share a leaf


def write_extras(
    deck: Deck,
    language: str,
    papers: Iterable[str],
    folder: Path,
    tokens: Mapping[str, int] | None,
) -> None:
    """`tokens` has the most gold and the most of each resource that all players held at once in
    the simulated games, and each attribute's highest level. What it lacks is estimated.
    """
    painter = CardPainter(deck, language)
    supply = plan_supply(deck, tokens)
    title = painter.locale.text("box.title", title=deck.game.title)
    (folder / language).mkdir(parents=True, exist_ok=True)
    for paper in papers:
        with (folder / language / f"extras-{paper}.pdf").open("wb") as file:
            sheet = Sheet(file, painter, paper, title)
            draw_calibration(sheet)
            draw_mats(sheet, supply)
            draw_aids(sheet)
            draw_tokens(sheet, supply)
            draw_tuck_box(sheet)
            sheet.canvas.save()
