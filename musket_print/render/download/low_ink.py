"""The low-ink edition: the cards in the `plain` frame, and the rest without pictures or tints."""

from collections.abc import Sequence
from pathlib import Path

from musket_print.deck.model import Deck
from musket_print.deck.problems import has_errors
from musket_print.render.card.painter import CardPainter
from musket_print.render.download.documents import low_ink_stem
from musket_print.render.extras.extras_file import write_extras_pdf
from musket_print.render.rulebook.rulebook_files import write_rulebook_pdfs
from musket_print.render.sheets.copies import deck_copies
from musket_print.render.sheets.imposition import SheetOptions
from musket_print.render.sheets.pages import SheetFile

LOW_INK_FRAME = "plain"


def write_low_ink_edition(deck: Deck, language: str, papers: Sequence[str], folder: Path) -> None:
    """Writes the cards, the rulebook and the extras for each paper, in `folder/<language>`."""
    painter = CardPainter(deck, language, low_ink=True, frame=LOW_INK_FRAME)
    if has_errors(painter.problems()):
        # Words that fit only the game's own frame must not stop the build: that frame is faded.
        painter = CardPainter(deck, language, low_ink=True)
    (folder / language).mkdir(parents=True, exist_ok=True)

    def path(kind: str, paper: str) -> Path:
        return folder / language / f"{low_ink_stem(painter.locale, kind)}-{paper}.pdf"

    write_rulebook_pdfs(painter, {paper: path("rulebook", paper) for paper in papers})
    for paper in papers:
        SheetFile(path("cards", paper), painter, paper, SheetOptions()).write(deck_copies(deck))
        write_extras_pdf(painter, paper, path("extras", paper))
