"""The page in Chromium, while the project's files are saved."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from musket_print import load_deck
from musket_print.deck.spreadsheet.cell_writer import rows_of
from musket_print.deck.spreadsheet.xlsx_file import write_xlsx
from tests.playtests import append
from tests.small_game import edit
from tests.voyage import CARDS, svg

PATIENCE = 30_000  # milliseconds; the speed is in benchmarks/preview.py
expect.set_options(timeout=PATIENCE)


@pytest.fixture
def visit(browser, start):
    page = browser.new_page(viewport={"width": 900, "height": 600}, locale="en-GB")
    failures = []
    page.on("pageerror", lambda failure: failures.append(failure))

    def run(**options):
        page.goto(start(**options).server.url)
        return page

    yield run
    page.close()
    assert failures == []


def face(page, card, language="en"):
    return page.locator(f'[data-card="{card}"] img[lang={language}]')


def drawn(image, other_than=""):
    """The picture's address, once it has arrived."""
    arrived = """([image, old]) => image.naturalWidth && image.complete
        && image.getAttribute("src") === image.dataset.wanted && image.dataset.wanted !== old"""
    image.page.wait_for_function(arrived, arg=[image.element_handle(), other_than])
    return image.get_attribute("src")


def colour(image, across, down):
    shot = Image.open(BytesIO(image.screenshot())).convert("RGB")
    pixel = shot.getpixel((int(shot.width * across), int(shot.height * down)))
    return tuple(round(level / 255) for level in pixel)


def shown(page):
    return page.locator(".tile:visible").evaluate_all("all => all.map(each => each.dataset.card)")


def test_a_save_by_rename_redraws_that_card_alone_and_keeps_the_scroll_position(visit, here):
    page = visit()
    old = drawn(face(page, "cod"))
    for name in ("timber", "back/ships"):
        drawn(face(page, name))
    page.evaluate("scrollTo(0, 333)")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    (here / "cards.yaml~").write_text(CARDS.replace("en: Cod", "en: <i>Hake"), encoding="utf-8")
    (here / "cards.yaml~").replace(here / "cards.yaml")
    new = drawn(face(page, "cod"), other_than=old)
    expect(page.locator("#changed button")).to_have_text("<i>Hake")
    assert [url.endswith(new) for url in fetched] == [True]
    assert page.evaluate("scrollY") == 333


def test_a_picture_and_a_new_theme_reach_the_pixels(visit, here):
    page = visit()
    timber = face(page, "timber")
    old = drawn(timber)
    assert colour(timber, 0.6, 0.3) == (0, 1, 0)
    (here / "art/timber.svg").write_text(svg("#ff00ff"), encoding="utf-8")
    old = drawn(timber, other_than=old)
    assert colour(timber, 0.6, 0.3) == (1, 0, 1)
    (here / "templates").mkdir()
    (here / "templates/theme.yaml").write_text('palette: {ink: "#0000ff"}', encoding="utf-8")
    drawn(timber, other_than=old)
    assert colour(timber, 0.02, 0.5) == (0, 0, 1)
    expect(page.locator(".masthead")).to_have_css("background-color", "rgb(0, 0, 255)")


def test_a_spreadsheet_is_followed(visit, here):
    def save_sheet(text):
        (here / "draft.yaml").write_text(text, encoding="utf-8")
        write_xlsx(rows_of(load_deck(here / "draft.yaml")), here / "data/cards.xlsx")

    (here / "data").mkdir()
    save_sheet(CARDS)
    edit(here, CARDS[CARDS.index("cards:") :], "cards: data/cards.xlsx\n")
    page = visit()
    old = drawn(face(page, "gun"))
    save_sheet(CARDS.replace("en: Gun", "en: Cannon"))
    drawn(face(page, "gun"), other_than=old)
    expect(face(page, "gun")).to_have_attribute("alt", "Cannon")


def test_a_mistake_shows_over_the_last_good_cards_until_it_is_mended(visit, here):
    page = visit()
    good = drawn(face(page, "gun"))
    face(page, "gun").click()
    edit(here, "cost: {wood: 1}", "cost: {wod: 1}")
    problems = page.locator("dialog #problems")
    expect(problems).to_contain_text("cards.yaml:25: error[unknown-resource]")
    expect(problems).to_contain_text("showing the last good cards")
    assert face(page, "gun").get_attribute("src") == good
    edit(here, "wod: 1", "wood: 2")
    expect(problems).to_be_hidden()
    drawn(face(page, "gun"), other_than=good)


def test_it_starts_on_a_broken_deck(visit, here):
    edit(here, "cards:", "cards: [")
    page = visit()
    expect(page.locator("#problems")).to_contain_text("error[")
    edit(here, "cards: [", "cards:")
    drawn(face(page, "timber"))
    expect(page.locator("#problems")).to_be_hidden()


def test_search_filters_languages_guides_and_enlarging(visit):
    page = visit()
    drawn(face(page, "gun", "es"))
    page.fill("[name=search]", "CANON")
    assert shown(page) == ["gun", "mortar"]  # the mortar's trade-in names it
    page.select_option("[name=players]", "3")
    assert shown(page) == ["gun"]
    page.fill("[name=search]", "")
    page.select_option("[name=type]", "ship")
    assert shown(page) == ["sloop", "junk", "galley", "whaler"]

    page.select_option("[name=language]", "es")
    expect(page.locator("#count")).to_have_text("4 cartas, 4 copias")
    expect(page.locator(".tile:visible img")).to_have_count(4)
    page.check("[name=guides]")
    inset = """face => parseFloat(getComputedStyle(face, "::after").left) / face.clientWidth"""
    safe = page.locator(".face:visible").first.evaluate(inset)
    assert safe * 63.5 == pytest.approx(3.175, abs=0.05)

    face(page, "sloop", "es").click()
    page.keyboard.press("ArrowRight")
    expect(page.locator("dialog .about h2")).to_have_text("Junco")
    assert "/large/" in drawn(page.locator("dialog img"))
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_be_hidden()


def test_on_a_phone_nothing_overflows_and_an_enlarged_card_is_larger(visit):
    page = visit()
    page.set_viewport_size({"width": 375, "height": 740})
    small = face(page, "timber", "es")
    drawn(small)
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    small.click()
    large = page.locator("dialog img").first
    assert 1.6 * small.bounding_box()["width"] < large.bounding_box()["width"] < 375


def test_strengths_fill_in_and_a_new_warning_is_marked(visit, here, monkeypatch):
    monkeypatch.setattr("os.setpriority", lambda *_: None, raising=False)  # other tests are busy
    edit(here, "copies: 14", "copies: 140")
    page = visit(stages=(10,))
    expect(page.locator("#games")).to_have_text("Strength from 30 games between bots")
    expect(page.locator("[data-card=gun] .figure")).to_contain_text(" to ")
    expect(page.locator("[data-card=sloop] .figure")).to_contain_text(" to ")
    (here / "cards.yaml").write_text(re.sub(r"copies: \d+", "copies: 4", CARDS), encoding="utf-8")
    expect(page.locator("#problems [data-new]")).to_contain_text("warning[short-deal")


def test_a_save_says_which_targets_it_broke_and_mended_and_marks_the_cause(
    visit, here, monkeypatch
):
    monkeypatch.setattr("os.setpriority", lambda *_: None, raising=False)
    append(here, "targets: {max_strength: 0.15}\n")
    edit(here, "copies: 10", "copies: 3")
    page = visit(stages=(70,))
    expect(page.locator("#targets")).to_be_visible()
    page.select_option("[name=order]", "strongest")
    face(page, "cod").click()
    edit(here, "gives: {gold: 2}", "gives: {gold: 10}")
    expect(page.locator("#effect")).to_contain_text("This edit broke 1 target.")
    expect(page.locator("#effect")).to_contain_text("being dealt Cod")
    expect(page.locator("[data-card=cod] .flag")).to_have_text("Too strong")
    assert shown(page)[0] == "cod"
    edit(here, "gives: {gold: 10}", "gives: {gold: 2}")
    expect(page.locator("#effect")).to_contain_text("This edit mended 1 target.")
    expect(page.locator("[data-card=cod] .flag")).to_have_count(0)


def test_an_enlarged_card_never_shows_an_old_strength_as_current(visit, here, monkeypatch):
    monkeypatch.setattr("os.setpriority", lambda *_: None, raising=False)
    page = visit(stages=(3,))
    face(page, "cod").click()
    expect(page.locator("dialog .figures")).to_contain_text("Strength")
    monkeypatch.setattr("musket_print.preview.state.BackgroundGames.play", lambda *_: None)
    edit(here, "gives: {gold: 2}", "gives: {gold: 3}")
    expect(page.locator("dialog .figures")).to_have_text("Bots are playing these cards…")


def test_warnings_are_in_the_pages_language_and_stand_clear_of_an_enlarged_card(visit, here):
    page = visit()
    page.select_option("[name=language]", "es")
    face(page, "gun", "es").click()
    append(here, "  - {id: sprat, type: catch, name: {es: Espadín, en: Sprat}, gives: {gold: 1}}\n")
    panel = page.locator("dialog #problems")
    expect(panel).to_contain_text("Espadín es peor")
    card = page.locator("dialog .face").bounding_box()
    assert card["y"] + card["height"] <= panel.bounding_box()["y"]  # the window is narrow
    panel.get_by_role("button", name="Cerrar").click()
    expect(panel).to_be_hidden()
    expect(page.locator("dialog")).to_be_visible()


def test_a_search_takes_any_apostrophe_and_a_reload_keeps_the_filters_and_the_scroll(visit, here):
    edit(here, "en: Pilot", "en: Ship’s pilot")
    page = visit()
    page.select_option("[name=players]", "3")
    page.check("[name=guides]")
    page.evaluate("scrollTo(0, 333)")
    page.reload()
    page.wait_for_function("() => scrollY === 333")
    assert "mortar" not in shown(page) and page.is_checked("[name=guides]")
    page.fill("[name=search]", "a")
    assert page.evaluate("scrollY") == 0
    page.fill("[name=search]", "ship's pilot")
    page.reload()
    expect(page.locator(".tile:visible .caption b")).to_have_text(["Ship’s pilot"])


def test_a_sets_card_shows_with_its_text_marked_as_not_simulated(visit, here):
    edit(here, "resources:", "sets: {storm: {name: {es: Tormenta, en: Storm}}}\nresources:")
    edit(here, "id: pilot", "id: pilot\n    set: storm\n    text: {es: Canta., en: Sing shanties.}")
    page = visit()
    drawn(face(page, "pilot"))
    page.fill("[name=search]", "shanties")
    page.select_option("[name=set]", label="Storm")
    expect(page.locator(".tile:visible .tags span")).to_have_text(["Not simulated", "Storm"])


def test_a_frame_is_followed_and_can_be_outlined_and_a_card_may_lie_on_its_side(visit, here):
    frame = here / "templates/frames/own.yaml"
    frame.parent.mkdir(parents=True)
    frame.write_text("extends: classic\n", encoding="utf-8")
    (here / "templates/theme.yaml").write_text("frame: own\ncard_size: 88 x 63\n", encoding="utf-8")
    page = visit()
    timber = face(page, "timber")
    old = drawn(timber)
    box = timber.bounding_box()
    assert box["width"] / box["height"] == pytest.approx(88 / 63, abs=0.01)
    frame.write_text("extends: plain\n", encoding="utf-8")
    bare = drawn(timber, other_than=old)
    page.check("[name=regions]")
    outlined = drawn(timber, other_than=bare)
    one, other = (page.request.get(page.url + each[1:]).body() for each in (bare, outlined))
    assert one != other
