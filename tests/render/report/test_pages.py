"""The report and the comparison in Chromium."""

import json
import re

import pytest

from musket_print.cli.app import main
from tests.playtests import append
from tests.small_game import edit
from tests.voyage import voyage

MARKUP = "<img src=x onerror=alert(1)>"
TITLE = "</title><b>A&B"
SONG = "**Sing** for 1 {gold}."
PLAYTESTS = f"""\
version,players,winner,minutes,notes
1.0,3,Junk,300,{MARKUP}
1.0,2,Junk,ages,Quick
0.9,2,Ana,,Older
"""
PAGES = [f"{language}/{name}.html" for language in ("es", "en") for name in ("report", "compare")]


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    old, new = (voyage(tmp_path_factory.mktemp(name)) for name in ("old", "new"))
    edit(new, "{es: Bacalao, en: Cod}", f'{{es: "{MARKUP}", en: "{MARKUP}"}}')
    edit(new, "en: Sloop", "en: Llanfairpwllgwyngyll")
    edit(new, "title: Voyage", f'title: "{TITLE}"')
    edit(new, "winning_gold: 10", "winning_gold: 6, resource_slots_hold: units")
    edit(new, "    copies: 16", f"    copies: 16\n    text: {{es: '{SONG}', en: '{SONG}'}}")
    append(new, "  - {id: sprat, type: catch, name: {es: Espadín, en: Sprat}, gives: {gold: 1}}\n")
    (new / "playtests.csv").write_text(PLAYTESTS, encoding="utf-8")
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


def percent(text):
    return float(text.replace("−", "-").rstrip("%"))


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
    assert "needs fixing" in page.inner_text("header .verdict .sentence")
    assert page.inner_text("header .command") == "musket-print tune"
    assert "A referee checked all 90 games." in page.inner_text("header")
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
    assert page.locator("#card-table img").count() == 6
    assert column(page, 3) == sorted(column(page, 3), reverse=True)
    for heading, number in (("Played", 4), ("Dealt", 5)):
        for descending in (True, False):
            page.get_by_role("button", name=heading).click()
            assert column(page, number) == sorted(column(page, number), reverse=descending)
    page.get_by_role("button", name="Card").press("Enter")
    names = page.locator("#card-table tbody th b").all_inner_texts()
    assert names == [MARKUP, "Gun", "Mortar", "Pilot", "Sprat", "Timber"]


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


def test_the_verdict_findings_and_highlights_follow_the_chosen_count(visit, out):
    figures = json.loads((out / "report.json").read_bytes())["players"]["3"]
    page = visit("en/report.html")
    page.select_option("#scope", "3")
    for part in (".verdict:visible", "ol.findings:visible", "#glance", "#people"):
        assert set(re.findall(r"(\d) players", page.inner_text(part))) == {"3"}
    strengths = [c["strength"]["value"] for c in figures["cards"].values() if c["simulated"]]
    ships = sorted((f"{ship['value']:.1%}" for ship in figures["ships"].values()), key=percent)
    big = {
        each.locator("figcaption").inner_text(): each.locator(".big").inner_text()
        for each in page.locator(".spotlights:visible figure").all()
    }
    assert percent(big["Weakest card"]) == pytest.approx(100 * min(strengths), abs=0.051)
    assert (big["Weakest ship"], big["Strongest ship"]) == (ships[0], ships[-1])
    chart = page.locator("#wins table:visible").nth(1)
    assert chart.locator(".figure b").all_inner_texts() == ships[::-1]


def test_a_cards_own_text_is_shown_and_marked_and_it_is_never_called_weak(visit, out):
    report = json.loads((out / "report.json").read_bytes())
    assert [name for name, card in report["cards"].items() if not card["simulated"]] == ["pilot"]
    page = visit("en/report.html")
    row = page.locator("#card-table tr", has_text="Pilot")
    assert row.locator(".own-text").inner_text() == "Sing for 1 gold."
    assert row.locator(".bold").inner_text() == "Sing"
    assert row.locator(".badge").all_text_contents() == ["Not simulated"]
    assert "Pilot" not in "".join(page.locator("ol.findings").all_text_contents())


def test_peoples_games_are_shown_by_version_and_correct_the_minutes(visit, out):
    page = visit("en/report.html")
    own, old = page.locator(".version:visible").all_inner_texts()
    assert own.startswith("Version 1.0") and "2 games are too few to tell" in own
    assert MARKUP in own and "2 wins" in own and "Older" in old
    figures = json.loads((out / "report.json").read_bytes())["players"]["3"]
    assert figures["minutes"]["value"] == 300 != figures["guessed_minutes"]["value"]
    assert "300.0" in page.inner_text('#glance [data-players="3"]')


def test_the_spanish_page_has_its_warnings_in_spanish_and_with_names(visit):
    warnings = visit("es/report.html").inner_text(".warnings")
    assert "Espadín es peor" in warnings and "no se entiende" in warnings
    assert not re.search(r"\b(sprat|cod|timber|the|is)\b", warnings)


def test_without_scripts_every_figure_still_shows(visit):
    page = visit("en/report.html", java_script_enabled=False)
    assert not page.is_visible("#scope")
    assert len(set(page.locator(".chart caption:visible").all_inner_texts())) == 3
    assert page.locator("#card-table [data-number]:visible").count() == 18


def test_the_comparison_shows_the_edits_then_the_clear_changes_then_the_rest(visit):
    page = visit("en/compare.html")
    assert page.locator(".edit tr", has_text="winning_gold").locator("td").all_inner_texts() == [
        "10",
        "6",
    ]
    assert page.locator(".edit", has_text=MARKUP).locator("img").count() == 2
    assert "Down" in page.locator("#results tr", has_text="Minutes").first.inner_text()
    assert page.locator("#everything tr", has_text="Seat 1").count()
    assert page.locator("#everything tr", has_text="No clear change").count()
    assert not page.locator("#results tr", has_text="No clear change").count()
