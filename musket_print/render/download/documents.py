"""The names of what a build offers for download, and its credits."""

import re
import unicodedata
from collections.abc import Mapping
from math import ceil
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from musket_print.deck.locale import Locale
from musket_print.deck.markup import parse_markup, plain_text
from musket_print.deck.model import Deck
from musket_print.deck.project import inside
from musket_print.render.card.painter import CardPainter
from musket_print.render.card.raster import PDFIUM_LOCK
from musket_print.render.paper import PAPERS
from musket_print.text.amounts import words_in
from musket_print.text.passives import uses_die

DOCUMENTS = ("cards", "rulebook", "booklet", "extras")
WEB_RULEBOOK = "rulebook.html"
_LONGEST_SLUG = 48


class Document(NamedTuple):
    kind: str
    papers: dict[str, Path]
    low_ink: dict[str, Path]  # by paper too

    def sheets(self, path: Path) -> int:
        """How many sheets of paper one of its files takes, printed as the guide says."""
        with PDFIUM_LOCK, pypdfium2.PdfDocument(path.read_bytes()) as document:
            pages = len(document)
        # Of the extras, only the printer test has two sides.
        return pages - 1 if self.kind == "extras" else ceil(pages / 2)


def documents_in(folder: Path, locale: Locale) -> list[Document]:
    """The PDFs that are in a language's folder."""

    def by_paper(stem: str) -> dict[str, Path]:
        names = {paper: f"{stem}-{paper}.pdf" for paper in PAPERS}
        return {paper: folder / name for paper, name in names.items() if inside(folder, name)}

    every = (
        Document(kind, by_paper(kind), by_paper(low_ink_stem(locale, kind))) for kind in DOCUMENTS
    )
    return [document for document in every if document.papers]


def low_ink_stem(locale: Locale, kind: str) -> str:
    return f"{slug(locale.text('download.low_ink.file'), 'low-ink')}-{kind}"


def sheet_count(locale: Locale, document: Document, files: Mapping[str, Path]) -> str:
    """`14 sheets`, or a count for each paper where they differ."""
    counts = {paper: document.sheets(path) for paper, path in files.items()}
    said = {paper: locale.text("download.sheets", count=count) for paper, count in counts.items()}
    if len(set(counts.values())) == 1:
        return next(iter(said.values()))
    return ", ".join(f"{said[paper]} ({locale.text(f'download.papers.{paper}')})" for paper in said)


def slug(text: str, otherwise: str) -> str:
    """Lower-case ASCII that any file system and any address can hold."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    words = re.findall(r"[a-z0-9]+", bare.casefold())
    return "-".join(words)[:_LONGEST_SLUG].rstrip("-") or otherwise


def download_stem(deck: Deck, language: str) -> str:
    """Starts the name of each file that a player saves."""
    return f"{slug(deck.game.title, 'game')}-{language}"


def archive_name(deck: Deck, language: str) -> str:
    return f"{download_stem(deck, language)}.zip"


def description(deck: Deck, locale: Locale) -> list[str]:
    """The paragraphs of the designer's description as plain text, or else the stock one."""
    written = words_in(locale, deck.game.description)
    text = plain_text(parse_markup(written, deck, locale.language))
    paragraphs = [" ".join(each.split()) for each in re.split(r"\n\s*\n", text)]
    return [each for each in paragraphs if each] or [locale.text("box.pitch")]


def needed_things(deck: Deck, locale: Locale) -> str:
    """What a player must have besides the files."""
    die = [locale.text("box.die")] if uses_die(deck) else []
    return " ".join([locale.text("download.guide.need.text"), *die])


def credit_lines(painter: CardPainter) -> list[str]:
    """The version, the author and licence where they are set, the art's origin and the fonts."""
    game, locale = painter.deck.game, painter.locale
    lines = [locale.text("box.edition", title=game.title, version=game.version) + "."]
    if game.author:
        lines.append(locale.text("download.credits.author", author=game.author))
    if game.licence:
        lines.append(locale.text("download.credits.licence", licence=game.licence))
    if (share := painter.bundled_art) != "none":
        lines.append(locale.text(f"download.credits.art.{share}"))
    return [*lines, locale.text("download.credits.fonts", fonts=locale.join(painter.fonts.credits))]
