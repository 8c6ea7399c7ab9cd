from dataclasses import replace

import pytest

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import About
from musket_print.export.archive import write_archive
from musket_print.render.download.index import write_index
from musket_print.render.extras.extras_file import write_extras
from tests.decks import card, deck

GAME = About(
    author="A & <i>B</i>",
    licence="CC0",
    url="https://example.org/musket",
    description=FrozenDict(es="Un <duelo>.", en="A duel.\n\nAt sea."),
)
DECK = replace(deck(card("timber", "resource", 30), card("cook", "crew", 30)), game=GAME)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    for language in ("es", "en"):
        write_extras(DECK, language, ["a4"], folder)
        (folder / language / "rulebook.html").write_bytes(b"x" * 1_250_001)
        write_archive(DECK, language, folder)
    (folder / "en/report.html").write_bytes(b"x" * 3000)
    write_index(DECK, ["es", "en"], folder)
    return folder


@pytest.fixture
def phone(browser):
    viewport = {"width": 320, "height": 640}
    context = browser.new_context(java_script_enabled=False, viewport=viewport, offline=True)
    yield context.new_page()
    context.close()


def links(page):
    return {link.get_attribute("href") for link in page.locator("a:visible").all()}


def fits(page):
    edges = page.locator("h1:visible, p:visible, img:visible, a:visible").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect()).flatMap(r => [r.left, r.right])"
    )
    return min(edges) >= 0 and max(edges) <= 320


def test_the_switch_works_without_javascript(folder, phone):
    phone.goto((folder / "index.html").as_uri())
    assert phone.locator("article:visible").get_attribute("lang") == "es"
    for name, language in (("English", "en"), ("Español", "es")):
        phone.get_by_role("link", name=name).click()
        assert phone.locator("article:visible").get_attribute("lang") == language


def test_it_links_the_files_that_exist_with_their_sizes(folder, phone):
    phone.goto((folder / "index.html").as_uri())
    shared = {"#es", "#en", GAME.url}
    assert links(phone) == shared | {"musket-es.zip", "es/rulebook.html", "es/extras-a4.pdf"}
    assert "Lee las reglas 1,2 MB" in phone.inner_text("main")
    phone.get_by_role("link", name="English").click()
    own = {"musket-en.zip", "en/rulebook.html", "en/extras-a4.pdf", "en/report.html"}
    assert links(phone) == shared | own
    footer = phone.inner_text("footer:visible")
    assert "Game by A & <i>B</i>. Licence: CC0." in footer
    assert "The illustrations were made by an AI model. Fonts:" in footer


def test_it_stands_alone_and_fits_a_phone(folder, phone):
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    phone.goto((folder / "index.html").as_uri())
    assert [url for url in asked if not url.startswith("data:")] == [phone.url]
    widths = phone.locator("img").evaluate_all("all => all.map(image => image.naturalWidth)")
    assert len(widths) > 10
    assert min(widths) > 300
    assert fits(phone)


def test_an_odd_title_and_address_stay_text(tmp_path, phone):
    game = About(title="<b>" + "Voyage" * 4, url="javascript:alert(1)")
    write_index(replace(DECK, game=game), ["en"], tmp_path)
    phone.goto((tmp_path / "index.html").as_uri())
    assert phone.inner_text("h1") == game.title
    assert game.url in phone.inner_text("footer")
    assert links(phone) == set()
    assert fits(phone)


@pytest.mark.parametrize(
    ("locale", "address", "shown"), [("en-GB", "", "en"), ("fr", "", "es"), ("en", "#es", "es")]
)
def test_it_opens_in_the_browsers_language(folder, browser, locale, address, shown):
    with browser.new_context(locale=locale, offline=True) as context:
        page = context.new_page()
        page.goto((folder / "index.html").as_uri() + address)
        assert page.locator("article:visible").get_attribute("lang") == shown


def test_it_has_the_description_the_guide_and_names_to_save_files_under(folder, phone):
    phone.goto((folder / "index.html").as_uri())
    assert "Un juego de A & <i>B</i>.\n\nUn <duelo>." in phone.inner_text("header:visible")
    for words in ("imprime solo uno de los dos", "4 · Recórtalas", "9 hojas"):
        assert words in phone.inner_text("main")
    saved = phone.get_attribute("a[href='es/extras-a4.pdf']", "download")
    assert saved == "musket-es-tableros-fichas-y-caja-a4.pdf"
