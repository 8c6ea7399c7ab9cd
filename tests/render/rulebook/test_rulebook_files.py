import shutil
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageOps, ImageStat
from pypdf import PdfReader

from musket_print.checks.locales import locale_problems
from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import Variant
from musket_print.deck.project import Project
from musket_print.deck.rules import Rule, Rules
from musket_print.render.card.painter import CardPainter
from musket_print.render.paper import MM, PAPERS
from musket_print.render.rulebook import drawing
from musket_print.render.rulebook.pagination import MOST_PAGES, Paginator, half_sheet, whole_sheet
from musket_print.render.rulebook.pdf_output import booklet_sides, write_pdf
from musket_print.render.rulebook.rulebook_files import (
    rulebook_problems,
    standalone,
    write_rulebook_pdfs,
    write_rulebooks,
)
from musket_print.render.rulebook.template import read_book
from tests.decks import card, words
from tests.render.rulebook.books import LANGUAGES, small, with_template

MARKUP = "<b>AT&T *x* [a](b) {{ 1 }} &amp; `#`"


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    game = small(
        card("odd", "catch", name=words("<i>*Cod*"), gives={"gold": 1}),
        card("cook", "crew", name=words("Ship’s Cañón")),
    )
    game = replace(
        game,
        game=replace(game.game, author=MARKUP, url="https://a.example/(x)?a=1&b=_2_"),
        variants=FrozenDict(odd=Variant(words("1. <Long>"), Rules(winning_gold=15))),
    )
    folder = tmp_path_factory.mktemp("rulebooks")
    write_rulebooks(game, "en", ("a4",), folder)
    return game, folder / "en"


def page_texts(path):
    with pypdfium2.PdfDocument(path) as document:
        return [page.get_textpage().get_text_bounded() for page in document]


def test_the_same_deck_gives_the_same_bytes(written, tmp_path):
    game, folder = written
    write_rulebooks(game, "en", ("a4",), tmp_path)
    again = {path.name: path.read_bytes() for path in (tmp_path / "en").iterdir()}
    assert sorted(again) == ["booklet-a4.pdf", "rulebook-a4.pdf", "rulebook.html"]
    assert again == {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_designers_text_stays_text_in_the_pdf(written):
    said = "".join(page_texts(written[1] / "rulebook-a4.pdf"))
    assert all(each in said for each in (MARKUP, "<i>*Cod*", "1. <Long>"))


def test_contents_bookmarks_and_links_lead_to_their_pages(written):
    path = written[1] / "rulebook-a4.pdf"
    reader, texts = PdfReader(path), page_texts(path)
    first, *chapters = [entry for entry in reader.outline if not isinstance(entry, list)]
    pages = [reader.get_destination_page_number(chapter) for chapter in chapters]
    assert (first.title, reader.get_destination_page_number(first)) == ("Your first game", 1)
    assert pages[0] == 2
    for chapter, page in zip(chapters, pages, strict=True):
        assert chapter.title in texts[page]
        assert f"{chapter.title} {page + 1}" in texts[1]
    targets = [link.get_object()["/Dest"][0].get_object() for link in reader.pages[1]["/Annots"]]
    assert sorted(map(reader.get_page_number, targets)) == pages
    links = [link.get_object() for page in reader.pages for link in page.get("/Annots", [])]
    assert [link["/A"]["/URI"] for link in links if "/A" in link] == [written[0].game.url]


def test_the_pdf_names_every_card(written):
    said = " ".join("".join(page_texts(written[1] / "rulebook-a4.pdf")).split())
    listed = said[said.rindex("All the cards") :]
    assert all(item.name["en"] in listed for item in written[0].printed.values())


def test_low_ink_uses_far_less(written, tmp_path):
    write_rulebook_pdfs(CardPainter(written[0], "en", low_ink=True), {"a4": tmp_path / "low.pdf"})
    full, low = (
        sum(ImageStat.Stat(ink).mean[0] for ink in page_inks(path, whole_sheet("a4")).values())
        for path in (written[1] / "rulebook-a4.pdf", tmp_path / "low.pdf")
    )
    assert low < 0.65 * full


@pytest.mark.parametrize("name", ["rulebook", "booklet"])
def test_fonts_are_embedded_and_pictures_stored_once(written, name):
    reader = PdfReader(written[1] / f"{name}-a4.pdf")
    assert [*reader.pages[0].mediabox][2:] == pytest.approx(
        sorted(PAPERS["a4"], reverse=name == "booklet"), abs=0.01
    )
    objects = [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]
    fonts = [each for each in objects if isinstance(each, dict) and each.get("/Type") == "/Font"]
    assert fonts
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    forms = [x.get_data() for x in objects if isinstance(x, dict) and x.get("/Subtype") == "/Form"]
    assert len(forms) == len(set(forms)) > 0


def test_the_booklet_opens_on_the_first_game(written):
    sides = page_texts(written[1] / "booklet-a4.pdf")
    assert len(sides) % 2 == 0
    assert "2–4 players" in sides[0]
    assert "Your first game" in sides[1]
    assert "That is enough to start playing" in sides[2]


def test_the_web_page_on_a_phone(written, browser):
    page = browser.new_page(viewport={"width": 320, "height": 640})
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    address = (written[1] / "rulebook.html").as_uri()
    page.goto(address)
    assert [url for url in requests if not url.startswith("data:")] == [address]
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert all(each in page.inner_text("main") for each in (MARKUP, "<i>*Cod*", "1. <Long>"))
    ids = page.eval_on_selector_all("[id]", "all => all.map(each => each.id)")
    wanted = page.eval_on_selector_all(
        "[href^='#']", "all => all.map(each => each.getAttribute('href').slice(1))"
    )
    assert len(ids) == len(set(ids))
    assert set(ids) >= {*Rule, *wanted}
    page.close()


def test_a_phone_finds_cards_by_name_and_rules_by_their_words(written, browser):
    page = browser.new_page(viewport={"width": 360, "height": 640})
    page.goto((written[1] / "rulebook.html").as_uri())
    page.fill("#search", "ship's canon")
    [card_found] = page.locator("#results > *").all()
    assert card_found.locator("b").first.inner_text() == "Ship’s Cañón"
    assert card_found.bounding_box()["y"] < 200
    page.fill("#search", "ties in bids")
    assert "higher priority" in page.inner_text("#results")
    page.locator("#results a").first.click()
    assert 0 < page.locator(".found").bounding_box()["y"] < 640
    page.fill("#search", "zeppelin")
    assert page.inner_text("#results").startswith("Nothing matches")
    page.close()


def test_the_page_links_to_the_other_language_unless_it_travels_alone(written):
    page = (written[1] / "rulebook.html").read_text(encoding="utf-8")
    assert 'href="../es/rulebook.html"' in page
    assert 'href="../en/' not in page
    assert 'href="../' not in standalone(page)


def test_a_short_booklet_is_padded_before_its_last_page(tmp_path):
    game = with_template(small(), tmp_path, "# Game\n\n## Rules\n\nPlay.\n\n---\n\n## In short\n")
    painter = CardPainter(game, "en")
    pages = Paginator(read_book(painter), painter).pages(half_sheet("letter"))
    labels = ([m.text for m, _ in flattened(page) if type(m) is drawing.Label] for page in pages)
    assert [each[0] for each in labels] == ["Game", "Rules", "Notes", "In short"]


def test_templates_copied_from_1_0_still_build(tmp_path):
    shutil.copytree(Path(__file__).parent / "format1", tmp_path, dirs_exist_ok=True)
    (tmp_path / "rulebook").mkdir()
    (tmp_path / "rulebook/notas.md").write_text("Hecho en Cádiz.", encoding="utf-8")
    game = replace(small(), project=Project(tmp_path))
    assert rulebook_problems(game, "es") == locale_problems(game, ["es"]) == []
    write_rulebooks(game, "es", ("a4",), tmp_path / "out")
    pages = page_texts(tmp_path / "out/es/rulebook-a4.pdf")
    assert "¡Todos a bordo!" in pages[1]
    assert "Resumen" in pages[-1]
    page = (tmp_path / "out/es/rulebook.html").read_text(encoding="utf-8")
    for said in ("Catálogo de cartas", "Ejemplo: un canje", "Copias: ", "Hecho en Cádiz."):
        assert said in page
        assert said in "".join(pages)


def flattened(page, scale=1.0):
    for mark in page:
        if isinstance(mark, drawing.MarkGroup):
            yield from flattened(mark.marks, scale * mark.scale)
        else:
            yield mark, scale


@pytest.fixture(scope="module", params=LANGUAGES)
def shipped_book(request, shipped):
    painter = CardPainter(shipped, request.param)
    return painter, Paginator(read_book(painter), painter)


@pytest.mark.parametrize(("sheet", "paper"), [(whole_sheet, "a4"), (half_sheet, "letter")])
def test_the_shipped_pages_are_full_legible_and_clear_of_the_edge(
    shipped_book, sheet, paper, tmp_path
):
    (painter, paginator), geometry = shipped_book, sheet(paper)
    pages = paginator.pages(geometry)
    labels = [each for page in pages for each in flattened(page) if type(each[0]) is drawing.Label]
    assert min(label.fitted_size(painter) * scale for label, scale in labels) >= 7
    cards = [
        each for page in pages for each in flattened(page) if type(each[0]) is drawing.CardMark
    ]
    assert min(card.width * scale for card, scale in cards) >= 0.95 * painter.size[0]
    assert geometry.folded or len(pages) <= MOST_PAGES
    write_pdf(tmp_path / "book.pdf", painter, pages, geometry)
    inks = page_inks(tmp_path / "book.pdf", geometry)
    assert sorted(inks) == list(range(1, len(pages) + 1))
    edge = 7 * MM * SCALE
    for number, ink in inks.items():
        left, top, right, foot = ink.getbbox()
        assert min(left, top, ink.width - right, ink.height - foot) >= edge - 1, number
        for at in range(geometry.columns if number < len(pages) - 2 * geometry.folded else 0):
            x = geometry.left + (geometry.text_width - geometry.column) * at
            box = (x, geometry.top, x + geometry.column, geometry.top + geometry.text_height)
            column = ink.crop([round(length * SCALE) for length in box])
            assert column.getbbox()[3] >= 0.6 * column.height, number


SCALE = 0.4  # pixels to a point


def page_inks(path, geometry):
    """Each page of the book by its number, white where it has ink."""
    inks = {}
    with pypdfium2.PdfDocument(path) as document:
        folded = geometry.folded
        sides = booklet_sides(2 * len(document)) if folded else [(n + 1,) for n in range(99)]
        for side, numbers in zip(document, sides, strict=False):
            image = ImageOps.invert(side.render(scale=SCALE, grayscale=True).to_pil().convert("L"))
            width = image.width // len(numbers)
            for at, number in enumerate(numbers):
                inks[number] = image.crop((at * width, 0, (at + 1) * width, image.height))
    return inks
