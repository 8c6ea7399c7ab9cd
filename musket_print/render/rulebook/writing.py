"""The rulebook's entry points."""

from pathlib import Path

from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, Problem, has_errors
from musket_print.render.card.painter import CardPainter
from musket_print.render.rulebook.checking import book_problems
from musket_print.render.rulebook.pages import Compositor, half_sheet, whole_sheet
from musket_print.render.rulebook.pdf_pages import write_pdf
from musket_print.render.rulebook.source import read_book
from musket_print.render.rulebook.web_page import framed, web_page


def write_rulebooks(deck: Deck, language: str, papers: tuple[str, ...], folder: Path) -> None:
    """Writes rulebook-<paper>.pdf, booklet-<paper>.pdf and rulebook.html in folder/<language>.

    Raises DeckError.
    """
    painter = CardPainter(deck, language)
    book = read_book(painter)
    if has_errors(problems := book_problems(book, painter)):
        raise DeckError(problems)
    folder = folder / language
    folder.mkdir(parents=True, exist_ok=True)
    compositor = Compositor(book, painter)
    for paper in papers:
        for name, geometry in (("rulebook", whole_sheet(paper)), ("booklet", half_sheet(paper))):
            write_pdf(folder / f"{name}-{paper}.pdf", painter, compositor.pages(geometry), geometry)
    (folder / "rulebook.html").write_text(web_page(book, painter), encoding="utf-8", newline="\n")


def rulebook_problems(deck: Deck, language: str) -> list[Problem]:
    """The faults of the templates and the text, found without laying out a page."""
    try:
        painter = CardPainter(deck, language)
        book = read_book(painter)
        framed(book, painter, {})
    except DeckError as failure:
        return list(failure.problems)
    return book_problems(book, painter)
