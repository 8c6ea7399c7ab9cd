import re
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import About
from musket_print.deck.project import Project
from musket_print.render.card.painter import CardPainter
from musket_print.render.extras.extras_file import write_extras, write_extras_pdf
from musket_print.render.paper import MM, PAPERS
from tests.decks import card, deck

PLAIN = deck(card("timber", "resource", 96, gives={"wood": 1}))
HUGE = replace(
    deck(
        card("gun", "upgrade", 1000, gives={"attack": 999}),
        resources=["lead", *(f"a rather long resource name {number}" for number in range(20))],
        winning_gold=999,
        hands_per_round=40,
        resource_slots=12,
        hold_size=0,
        catch_slots=5,
    ),
    game=About(title="The <b>Long & Winding Voyage " * 6),
)


def texts(path):
    with pypdfium2.PdfDocument(path) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def assert_clear_of_the_margin(path, paper):
    with pypdfium2.PdfDocument(path) as document:
        for page in document:
            width, height = page.get_size()
            assert (width, height) == pytest.approx(PAPERS[paper], abs=0.01)
            ink = ImageChops.invert(page.render(1).to_pil().convert("L"))
            left, top, right, bottom = ink.getbbox()
            assert min(left, top, ink.width - right, ink.height - bottom) >= int(7 * MM)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("extras")
    write_extras(PLAIN, "en", PAPERS, folder)
    return folder


def test_the_file_has_every_part(folder):
    path = folder / "en/extras-a4.pdf"
    parts = [
        "Test your printer",
        "Player mats",
        "Player aids",
        "Tokens and markers",
        "Tuck box",
        "How did it go?",
    ]
    assert [entry.title for entry in PdfReader(path).outline] == parts
    pages = texts(path)
    assert all(f"Player {number}" in pages[number + 1] for number in range(1, 5))
    assert re.search("Resource.*Hold.*Ship.*Catch", pages[2])
    fields = ["Date", "Version 1.0", "Players", "Minutes", "Ships", "Gold", "Winner", "Best card"]
    assert [pages[-1].count(name) for name in (*fields, "Worst card", "Notes")] == [2] * 10
    assert "10 gold wins." in pages[2]
    assert pages[6].count("A round at a glance") == 4
    assert "For 100 unsleeved cards 0.33 mm thick (65.5 × 90.9 × 35.0 mm)" in pages[-2]


def test_every_token_is_printed(folder):
    words = " ".join(texts(folder / "en/extras-letter.pdf")[7:-2]).split()
    assert [words.count(name) for name in ("Gold", "Wood", "Iron")] == [25, 35, 15]


@pytest.mark.parametrize("paper", PAPERS)
def test_nothing_lies_in_the_printers_margin(folder, paper):
    assert_clear_of_the_margin(folder / f"en/extras-{paper}.pdf", paper)


def test_fonts_are_embedded_and_bytes_repeat(folder, tmp_path):
    write_extras(PLAIN, "en", ["letter"], tmp_path)
    content = (tmp_path / "en/extras-letter.pdf").read_bytes()
    assert content == (folder / "en/extras-letter.pdf").read_bytes()
    assert b"Helvetica" not in content
    assert b"FontFile2" in content


def test_a_huge_game_still_fits(tmp_path):
    write_extras(HUGE, "es", ["letter"], tmp_path)
    path = tmp_path / "es/extras-letter.pdf"
    assert_clear_of_the_margin(path, "letter")
    pages = texts(path)
    assert "Se gana con 999 de oro" in pages[2]
    assert "+900" in pages[2]
    assert "Hasta 12 cartas" in pages[2]
    assert "Bodega" not in pages[2]
    assert "The <b>Long & Winding" in pages[2]
    assert "Monta 4 cajas" in pages[-2]


@pytest.mark.parametrize("size", ["mini", "tarot", "88 x 63"])
def test_the_box_follows_the_themes_card_size(tmp_path, size):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/theme.yaml").write_text(f"card_size: {size}\n", encoding="utf-8")
    write_extras(replace(PLAIN, project=Project(tmp_path)), "en", ["a4"], tmp_path)
    assert_clear_of_the_margin(tmp_path / "en/extras-a4.pdf", "a4")
    expected = {
        "mini": "× 65.5 × 35.0 mm",
        "tarot": "72.0 × 122.0 × 35.0 mm",
        "88 x 63": "65.0 × 90.0 × 35.0 mm",
    }[size]
    assert expected in texts(tmp_path / "en/extras-a4.pdf")[-2]


def ink(path):
    with pypdfium2.PdfDocument(path) as document:
        return sum(
            255 - ImageStat.Stat(page.render(0.4).to_pil().convert("L")).mean[0]
            for page in document
        )


def test_low_ink_has_the_same_words_in_far_less_ink(folder, tmp_path):
    write_extras_pdf(CardPainter(PLAIN, "en", low_ink=True), "a4", tmp_path / "pale.pdf")
    assert texts(tmp_path / "pale.pdf") == texts(folder / "en/extras-a4.pdf")
    assert ink(tmp_path / "pale.pdf") < 0.6 * ink(folder / "en/extras-a4.pdf")


def test_the_box_has_the_designers_cover_description_and_name(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (900, 1200), "#ff00ff").save(tmp_path / "art/Cover.webp", lossless=True)
    game = About(
        author="Ana & <b>", description=FrozenDict(en="A **fast** duel.\n\nIts long story.")
    )
    write_extras(replace(PLAIN, project=Project(tmp_path), game=game), "en", ["a4"], tmp_path)
    box = texts(tmp_path / "en/extras-a4.pdf")[-2]
    assert "A fast duel. 100 cards Game by Ana & <b>." in box
    with pypdfium2.PdfDocument(tmp_path / "en/extras-a4.pdf") as document:
        colours = document[len(document) - 2].render(0.5).to_pil().convert("RGB").getcolors(10**6)
    assert dict(map(reversed, colours))[255, 0, 255] > 5000
