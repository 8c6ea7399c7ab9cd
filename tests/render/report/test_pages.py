"""The report and the comparison in Chromium."""

import json

import pytest

from musket_print.cli.app import main
from tests.playtests import append
from tests.small_game import edit
from tests.voyage import voyage

MARKUP = "<img src=x onerror=alert(1)>"
TITLE = "</title><b>A&B"
PAGES = [f"{language}/{name}.html" for language in ("es", "en") for name in ("report", "compare")]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    old, new = (voyage(tmp_path_factory.mktemp(name)) for name in ("old", "new"))
    edit(new, "{es: Bacalao, en: Cod}", f'{{es: "{MARKUP}", en: "{MARKUP}"}}')
    edit(new, "en: Sloop", "en: Llanfairpwllgwyngyll")
    edit(new, "title: Voyage", f'title: "{TITLE}"')
    edit(new, "winning_gold: 10", "winning_gold: 6, resource_slots_hold: units")
    append(new, "targets: {seat_gap: 0.03, min_played: 0.99, specialist_gap: 0.06}\n")
    for arguments in (["playtest", new], ["compare", old, new]):
        with pytest.raises(SystemExit) as stop:
            main([*map(str, arguments), "--games", "30", "--jobs", "1"])
        assert stop.value.code == 0
    return new / "output"


@pytest.fixture
def visit(browser, out):
    """Opens a page offline. It may ask for no other file, and raise no error or dialog."""
    trouble, pages = [], []

    def run(name, width=1200, **options):
        page = browser.new_page(viewport={"width": width, "height": 700}, offline=True, **options)
        pages.append(page)
        address = (out / name).as_uri()
        page.on("request", lambda each: each.url == address or trouble.append(each.url))
        page.on("pageerror", lambda failure: trouble.append(failure))
        page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        page.goto(address)
        return page

    yield run
    for page in pages:
        page.close()
    assert trouble == []


def column(page, number):
    cells = page.locator(f"#card-table tbody td:nth-child({number}) [data-number]:visible")
    return cells.evaluate_all("cells => cells.map(cell => Number(cell.dataset.number))")


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_whole_fits_a_phone_and_shows_users_text_as_text(visit, name):
    page = visit(name, width=320)
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.get_attribute("html", "lang") == name[:2]
    assert page.title().startswith(TITLE)
    text = page.inner_text("body")
    assert MARKUP in text
    assert "{" not in text
    assert page.evaluate("[...document.images].map(each => each.naturalWidth > 0)").count(True) > 1
    assert page.evaluate("[...document.images].every(each => each.naturalWidth > 0)")
    links = "[...document.links].every(link => document.querySelector(link.hash))"
    assert page.evaluate(links)


def test_the_report_opens_with_its_findings_and_has_every_chart(visit):
    page = visit("en/report.html")
    assert page.locator("section").first.get_attribute("id") == "findings"
    assert page.locator(".findings > li").first.inner_text().startswith("A card is never played")
    assert set(page.locator("h3").all_inner_texts()) >= {
        *("By seat", "By ship", "By strategy", "Rounds", "Where gold comes from"),
        *("Gold over time", "Comebacks", "Auctions", "Combat", "Minutes at the table"),
        *("Mechanics", "Rules, cards and passives"),
    }
    assert "s a turn" in page.inner_text(".assumptions")
    intervals = page.locator(".figure small, .headlines small").all_text_contents()
    assert len(intervals) > 150 and all(" to " in each for each in intervals)


def test_a_bar_is_as_long_as_its_figure_in_the_json(visit, out):
    seats = json.loads((out / "report.json").read_bytes())["players"]["3"]["seats"]
    chart = visit("en/report.html").locator('#wins table[data-players="3"]').first
    assert chart.locator(".figure b").all_inner_texts() == [f"{s['value']:.1%}" for s in seats]
    bars = [bar.bounding_box() for bar in chart.locator(".bar").all()]
    fair = chart.locator(".fair").first.evaluate("line => line.x1.baseVal.value")
    expected = [seat["value"] * 3 * fair for seat in seats]
    assert [bar["width"] for bar in bars] == pytest.approx(expected, abs=1)


def test_the_cards_sort_by_any_column(visit):
    page = visit("en/report.html")
    assert page.locator("#card-table img").count() == 5
    assert column(page, 3) == sorted(column(page, 3), reverse=True)
    for heading, number in (("Played", 4), ("Dealt", 5)):
        for descending in (True, False):
            page.get_by_role("button", name=heading).click()
            assert column(page, number) == sorted(column(page, number), reverse=descending)
    page.get_by_role("button", name="Card").press("Enter")
    names = page.locator("#card-table tbody th b").all_inner_texts()
    assert names == [MARKUP, "Gun", "Mortar", "Pilot", "Timber"]


def test_one_player_count_can_be_chosen(visit, out):
    cards = json.loads((out / "report.json").read_bytes())["players"]["2"]["cards"]
    page = visit("en/report.html")
    page.select_option("#scope", "2")
    assert column(page, 3) == sorted((c["strength"]["value"] for c in cards.values()), reverse=True)
    # It is marked for four players, so it has no figures here.
    assert "Mortar" in page.locator("#card-table tr").last.inner_text()
    assert set(page.locator(".chart caption:visible").all_inner_texts()) == {"2 players"}
    page.select_option("#scope", "all")
    assert page.locator("[data-players][hidden]").count() == 0


def test_without_scripts_every_figure_still_shows(visit):
    page = visit("en/report.html", java_script_enabled=False)
    assert not page.is_visible("#scope")
    assert len(set(page.locator(".chart caption:visible").all_inner_texts())) == 3
    assert page.locator("#card-table [data-number]:visible").count() == 15


def test_the_comparison_shows_the_edits_then_the_clear_changes_then_the_rest(visit):
    page = visit("en/compare.html")
    assert page.locator(".edit tr", has_text="winning_gold").locator("td").all_inner_texts() == [
        "10",
        "6",
    ]
    assert page.locator(".edit", has_text=MARKUP).locator("img").count() == 2
    assert "Down" in page.locator("#results tr", has_text="Minutes").first.inner_text()
    assert "No clear change" in page.locator("#everything tr", has_text="Seat 1").first.inner_text()
