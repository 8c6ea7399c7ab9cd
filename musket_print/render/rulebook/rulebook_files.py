"""The rulebook's entry points."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, Problem, has_errors
from musket_print.render.card.painter import CardPainter, shared_painter
from musket_print.render.rulebook.blocks import Book
from musket_print.render.rulebook.checking import book_problems
from musket_print.render.rulebook.html_output import FILE_NAME, in_page_template, web_page
from musket_print.render.rulebook.html_output import standalone as standalone
from musket_print.render.rulebook.pagination import Paginator, half_sheet, whole_sheet
from musket_print.render.rulebook.pdf_output import write_pdf
from musket_print.render.rulebook.template import read_book


def write_rulebooks(
    deck: Deck,
    language: str,
    papers: tuple[str, ...],
    folder: Path,
    languages: Sequence[str] | None = None,
) -> None:
    """Writes rulebook-<paper>.pdf, booklet-<paper>.pdf and rulebook.html in folder/<language>.

    The page links to its `languages`: by default, all the game's. Raises DeckError.
    """
    painter = shared_painter(deck, language)
    book = _checked_book(painter)
    folder = folder / language
    folder.mkdir(parents=True, exist_ok=True)
    paginator = Paginator(book, painter)
    for paper in papers:
        for name, geometry in (("rulebook", whole_sheet(paper)), ("booklet", half_sheet(paper))):
            write_pdf(folder / f"{name}-{paper}.pdf", painter, paginator.pages(geometry), geometry)
    page = web_page(book, painter, deck.game.languages if languages is None else languages)
    (folder / FILE_NAME).write_text(page, encoding="utf-8", newline="\n")


def write_rulebook_pdfs(painter: CardPainter, paths: Mapping[str, Path]) -> None:
    """A file for each paper, on whole sheets; in low ink if the painter is. Raises DeckError."""
    paginator = Paginator(_checked_book(painter), painter)
    for paper, path in paths.items():
        geometry = whole_sheet(paper)
        write_pdf(path, painter, paginator.pages(geometry), geometry)


def rulebook_problems(deck: Deck, language: str) -> list[Problem]:
    """The faults of the templates and the text, found without laying out a page."""
    try:
        painter = shared_painter(deck, language)
        book = read_book(painter)
        in_page_template(book, painter, {})
    except DeckError as failure:
        return list(failure.problems)
    return book_problems(book, painter)


def _checked_book(painter: CardPainter) -> Book:
    book = read_book(painter)
    if has_errors(problems := book_problems(book, painter)):
        raise DeckError(problems)
    return book
