"""Writes extras-<paper>.pdf."""

from collections.abc import Iterable
from pathlib import Path

from musket_print.deck.model import Deck
from musket_print.render.card.painter import CardPainter, shared_painter
from musket_print.render.extras.aids import draw_aids
from musket_print.render.extras.calibration import draw_calibration
from musket_print.render.extras.canvas import PageCanvas
from musket_print.render.extras.mats import draw_mats
from musket_print.render.extras.playtest_form import draw_playtest_forms
from musket_print.render.extras.supply import plan_supply
from musket_print.render.extras.tokens import draw_tokens
from musket_print.render.extras.tuck_box import draw_tuck_box

AIDS_PAGE = 7  # after the calibration sheet's two pages, which share a leaf, and four mats


def write_extras(deck: Deck, language: str, papers: Iterable[str], folder: Path) -> None:
    painter = shared_painter(deck, language)
    (folder / language).mkdir(parents=True, exist_ok=True)
    for paper in papers:
        write_extras_pdf(painter, paper, folder / language / f"extras-{paper}.pdf")


def write_extras_pdf(painter: CardPainter, paper: str, path: Path) -> None:
    """In low ink, if the painter is."""
    supply = plan_supply(painter.deck)
    title = painter.locale.text("box.title", title=painter.deck.game.title)
    with path.open("wb") as file:
        sheet = PageCanvas(file, painter, paper, title)
        draw_calibration(sheet)
        draw_mats(sheet, supply)
        draw_aids(sheet)
        draw_tokens(sheet, supply)
        draw_tuck_box(sheet)
        draw_playtest_forms(sheet)
        sheet.canvas.save()
