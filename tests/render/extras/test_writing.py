from dataclasses import replace

import pypdfium2
import pytest
from PIL import ImageChops
from pypdf import PdfReader

from musket_print.deck.model import About
from musket_print.deck.project import Project
from musket_print.render.extras.writing import write_extras
from musket_print.render.paper import MM, PAPERS
from tests.decks import card, deck

PLAIN = deck(card("timber", "resource", 96, gives={"wood": 1}))
SEEN = {"gold": 40, "wood": 12, "iron": 20, "attack": 5, "navigation": 8, "fishing": 6}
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
    write_extras(PLAIN, "en", PAPERS, folder, SEEN)
    return folder


def test_the_file_has_every_part(folder):
    path = folder / "en/extras-a4.pdf"
    parts = ["Test your printer", "Player mats", "Player aids", "Tokens and markers", "Tuck box"]
    assert [entry.title for entry in PdfReader(path).outline] == parts
    pages = texts(path)
    assert all(f"Player {number}" in pages[number + 1] for number in range(1, 5))
    assert pages[2].count("Resource") == 3
    assert "10 gold wins." in pages[2]
    assert pages[6].count("A round at a glance") == 4
    assert "For 100 unsleeved cards 0.33 mm thick (65.5 × 90.9 × 35.0 mm)" in pages[-1]


def test_every_token_is_printed(folder):
    words = " ".join(texts(folder / "en/extras-letter.pdf")[7:-1]).split()
    assert [words.count(name) for name in ("Gold", "wood", "iron")] == [50, 15, 25]


@pytest.mark.parametrize("paper", PAPERS)
def test_nothing_lies_in_the_printers_margin(folder, paper):
    assert_clear_of_the_margin(folder / f"en/extras-{paper}.pdf", paper)


def test_fonts_are_embedded_and_bytes_repeat(folder, tmp_path):
    write_extras(PLAIN, "en", ["letter"], tmp_path, SEEN)
    content = (tmp_path / "en/extras-letter.pdf").read_bytes()
    assert content == (folder / "en/extras-letter.pdf").read_bytes()
    assert b"Helvetica" not in content
    assert b"FontFile2" in content


def test_a_huge_game_still_fits(tmp_path):
    write_extras(HUGE, "es", ["letter"], tmp_path, None)
    path = tmp_path / "es/extras-letter.pdf"
    assert_clear_of_the_margin(path, "letter")
    pages = texts(path)
    assert "Se gana con 999 de oro" in pages[2]
    assert "+900" in pages[2]
    assert "Hasta 12 cartas" in pages[2]
    assert "Bodega" not in pages[2]
    assert "The <b>Long & Winding" in pages[2]
    assert "Monta 4 cajas" in pages[-1]


@pytest.mark.parametrize("size", ["mini", "tarot"])
def test_the_box_follows_the_themes_card_size(tmp_path, size):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/theme.yaml").write_text(f"card_size: {size}\n", encoding="utf-8")
    write_extras(replace(PLAIN, project=Project(tmp_path)), "en", ["a4"], tmp_path, None)
    assert_clear_of_the_margin(tmp_path / "en/extras-a4.pdf", "a4")
    expected = {"mini": "× 65.5 × 35.0 mm", "tarot": "72.0 × 122.0 × 35.0 mm"}[size]
    assert expected in texts(tmp_path / "en/extras-a4.pdf")[-1]
