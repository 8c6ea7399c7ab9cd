import random
import re
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest
from pypdf import PdfReader, PdfWriter

from musket_print.deck.model import About
from musket_print.export.archive import write_archive
from musket_print.render.download.documents import archive_name
from tests.decks import card, deck

DECK = deck(card("timber", "resource", gives={"wood": 1}))
PRINTABLE = {  # and their pages
    "cards-letter.pdf": 28,
    "rulebook-letter.pdf": 7,
    "booklet-letter.pdf": 6,
    "extras-letter.pdf": 10,
    "low-ink-cards-letter.pdf": 2,
}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "en").mkdir()
    for name, pages in PRINTABLE.items():
        writer = PdfWriter()
        for _ in range(pages):
            writer.add_blank_page(612, 792)
        writer.write(tmp_path / "en" / name)
    for name in ["rulebook.html", "report.html", "notes.pdf"]:
        (tmp_path / "en" / name).write_bytes(name.encode())
    return tmp_path


def guide(folder):
    with ZipFile(folder / "musket-en.zip") as archive:
        [page] = PdfReader(BytesIO(archive.read("0-read-me-first.pdf"))).pages
    return page, " ".join(page.extract_text().split())


def test_the_zip_has_the_guide_what_is_to_be_printed_and_the_fonts_licences(folder):
    write_archive(DECK, "en", folder)
    with ZipFile(folder / "musket-en.zip") as archive:
        licences = ["font-licences/dm-serif-display.txt", "font-licences/crimson-text.txt"]
        assert archive.namelist() == ["0-read-me-first.pdf", *PRINTABLE, "rulebook.html", *licences]
        assert archive.read("cards-letter.pdf") == (folder / "en/cards-letter.pdf").read_bytes()
        assert b"SIL Open Font License" in archive.read(licences[1])
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_the_guide_is_one_page_of_the_paper_in_the_zip_and_invents_no_author(folder):
    write_archive(DECK, "en", folder)
    page, text = guide(folder)
    assert (page.mediabox.width, page.mediabox.height) == (612, 792)
    for words in ("No duplex printer?", "booklet-letter.pdf", "version 1.0", "Crimson Text"):
        assert words in text
    assert "Game by" not in text
    assert "Licence" not in text


def test_the_guide_credits_what_the_game_sets(folder):
    game = About(author="A & <B>", licence="CC0", url="https://example.org/?a&b")
    write_archive(replace(DECK, game=game), "en", folder)
    text = guide(folder)[1]
    assert "Game by A & <B>. Licence: CC0." in text
    assert game.url in text


def test_the_bytes_repeat(folder):
    write_archive(DECK, "en", folder)
    first = (folder / "musket-en.zip").read_bytes()
    (folder / "en/rulebook.html").chmod(0o700)
    write_archive(DECK, "en", folder)
    assert (folder / "musket-en.zip").read_bytes() == first


def test_a_zip_past_10_mb_is_reported(folder, caplog):
    (folder / "en/rulebook.html").write_text(random.Random(1).randbytes(10_000_000).hex())
    write_archive(DECK, "en", folder)
    assert "musket-en.zip is 1" in caplog.text


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Musket", "musket-es.zip"),
        ("¡Cañón & Sal!", "canon-sal-es.zip"),
        ("../../a: b", "a-b-es.zip"),
        ("海戦", "game-es.zip"),
        ("x" * 500, "x" * 48 + "-es.zip"),
    ],
)
def test_the_name_is_safe_whatever_the_title(title, name):
    assert archive_name(replace(DECK, game=About(title=title)), "es") == name


def test_the_guide_counts_the_sheets_of_each_way(folder):
    write_archive(DECK, "en", folder)
    counts = re.findall(r"(\S+)-letter.pdf (\d+) sheet", guide(folder)[1])
    assert dict(counts) == {
        "cards": "14",
        "low-ink-cards": "1",
        "rulebook": "4",
        "booklet": "3",
        "extras": "9",
    }
