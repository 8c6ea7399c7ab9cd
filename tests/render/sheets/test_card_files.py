import json
from collections import Counter
from dataclasses import replace

import pytest
from pypdf import PdfReader

from musket_print.render.sheets.card_files import write_sheets
from musket_print.render.sheets.imposition import SheetOptions
from tests.small_game import COPIES, SHIPS, small_game


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    return small_game(tmp_path_factory.mktemp("game"))


def one_file(deck, folder, language="en", **options):
    [entry] = write_sheets(deck, [language], ["a4"], folder, SheetOptions(**options))["files"]
    return entry["cards"], PdfReader(folder / entry["path"])


def test_the_manifest_lists_both_sides_of_every_copy(deck, tmp_path):
    write_sheets(deck, [], [], tmp_path)
    manifest = json.loads((tmp_path / "manifest.json").read_bytes())
    assert manifest["format"] == 1
    paths = [f"{lang}/cards-{paper}.pdf" for lang in ("es", "en") for paper in ("a4", "letter")]
    assert [entry["path"] for entry in manifest["files"]] == paths
    cards = manifest["files"][1]["cards"]
    for side, pages in (("front", {1, 3}), ("back", {2, 4})):
        assert Counter(card["id"] for card in cards if card["side"] == side) == COPIES
        assert {card["page"] for card in cards if card["side"] == side} == pages
    assert cards[0]["trim"] == [36, 522, 216, 774]


def test_loot_shares_one_back_and_ships_another(deck, tmp_path):
    cards, _ = one_file(deck, tmp_path)
    backs = {(card["id"] in SHIPS, card["fingerprint"]) for card in cards if card["side"] == "back"}
    assert len(backs) == len({fingerprint for _, fingerprint in backs}) == 2


def test_three_players_leave_out_the_cards_marked_four(deck, tmp_path):
    cards, _ = one_file(deck, tmp_path, layout="fronts", players=3)
    assert [card["mark"] for card in cards if card["id"] == "timber"] == [2, 2, 3]


@pytest.mark.parametrize(
    ("options", "duplex"),
    [
        ({}, "/DuplexFlipLongEdge"),
        ({"flip": "short"}, "/DuplexFlipShortEdge"),
        ({"layout": "gutterfold"}, "/Simplex"),
    ],
)
def test_the_pdf_tells_the_print_dialog_what_it_needs(deck, tmp_path, options, duplex):
    preferences = one_file(deck, tmp_path, **options)[1].viewer_preferences
    assert (preferences["/Duplex"], preferences["/PrintScaling"]) == (duplex, "/None")


def test_single_pages_carry_their_trim_box(deck, tmp_path):
    _, pdf = one_file(deck, tmp_path, layout="single")
    assert len(pdf.pages) == 22
    assert {(*page.trimbox, *page.bleedbox) for page in pdf.pages} == {
        (9, 9, 189, 261, 0, 0, 198, 270)
    }


def test_the_footer_names_the_sheet_in_its_language(deck, tmp_path):
    text = one_file(deck, tmp_path, "es")[1].pages[2].extract_text()
    assert "Skiff · versión 1.0 · hoja 2 de 2 · imprime al 100 %" in text


def test_a_long_title_gives_way_to_the_printing_advice(deck, tmp_path):
    title = "The Most Lamentable Voyage of the Good Ship Skiff and of Her Crew"
    long = replace(deck, game=replace(deck.game, title=title))
    text = one_file(long, tmp_path, "es")[1].pages[0].extract_text()
    assert "\nversión 1.0 · hoja 1 de 2 · imprime" in text


@pytest.mark.parametrize(("size", "mm"), [("mini", (44.45, 63.5)), ("tarot", (70, 120))])
def test_the_theme_sets_the_card_size(tmp_path, size, mm):
    cards, _ = one_file(small_game(tmp_path / "game", size), tmp_path)
    for x0, y0, x1, y1 in (card["trim"] for card in cards):
        assert ((x1 - x0) * 25.4 / 72, (y1 - y0) * 25.4 / 72) == pytest.approx(mm, abs=0.01)


def test_the_same_deck_gives_the_same_bytes_in_any_folder(deck, tmp_path):
    write_sheets(deck, ["es"], ["a4"], tmp_path / "a")
    write_sheets(small_game(tmp_path / "game"), ["es"], ["a4"], tmp_path / "b")
    for name in ("manifest.json", "es/cards-a4.pdf"):
        assert (tmp_path / "a" / name).read_bytes() == (tmp_path / "b" / name).read_bytes()
