import re
import shlex

import pytest

from tests.playtests import ENDLESS, QUICK, append, files_in
from tests.small_game import edit
from tests.voyage import voyage

COMPARE = ("compare", "old", "new", *QUICK, "--lang", "en")


@pytest.fixture
def new(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    voyage(tmp_path / "old")
    return voyage(tmp_path / "new")


def test_the_same_decks_show_no_clear_change(new, cli):
    result = cli("compare", "old", "new/cards.yaml", *QUICK)
    assert result.status == 0
    assert "The two decks have the same cards, ships and rules." in result.out
    assert re.search(r"No clear change in any of the \d+ figures", result.out)
    assert len(result.out.splitlines()) == 3  # the figures that did not change are on the page
    assert files_in(new / "output").keys() >= {"es/compare.html", "en/compare.html"}
    page = (new / "output/en/compare.html").read_text(encoding="utf-8")
    for figure in ("income from combat", "combat pays nobody", "by one catch", "Lots bought"):
        assert figure in page


def test_a_planted_change_is_shown_with_its_interval(new, cli):
    edit(new, "winning_gold: 10", "winning_gold: 2")
    result = cli(*COMPARE, "--games", 35)
    assert "winning_gold: 10 -> 2" in result.out
    assert re.search(r"Minutes, 2 players +[\d.]+ +[\d.]+ +−[\d.]+ +−[\d.]+ to −[\d.]+", result.out)
    assert re.search(r"A clear change in \d+ of the \d+ figures", result.out)


def test_every_kind_of_edit_is_listed_in_words(new, cli):
    edit(new, "gives: {gold: 2}", "gives: {gold: 3}\n    needs: {attack: 1}")
    edit(new, "en: Gun}", 'en: "[red]Gun"}')
    edit(new, "copies: {4: 4}", "copies: {3: 4}")
    edit(new, "{gain: {gold: 1}}", "{gain: {gold: 2}}")
    edit(new, "id: pilot", "id: bosun")
    edit(new, "id: timber", "id: timber\n    text: {es: Cruje., en: It *creaks*.}")
    effects = "[{when: played, draw: 2}, {when: round_end, lose: {gold: 1}}]"
    edit(new, "id: gun", f"id: gun\n    passive: {effects}")
    out = cli(*COMPARE).out
    assert re.search(r"Passive: none -> .*draw 2 cards.*lose 1 gold", out)
    for line in (
        "Cod (cod): changed",
        "Gives: 2 gold -> 3 gold",
        "Needs: none -> ",
        "Text: none -> It creaks.",
        "Name: Gun -> [red]Gun",
        "Copies: 0 / 0 / 4 with 2 / 3 / 4 players -> 0 / 4 / 4",
        "Whaler (whaler): changed\n  Passive: ",
        "Pilot (bosun): added\n  Type: Crew\n",
        "Pilot (pilot): removed\n  Type: Crew\n",
    ):
        assert line in out


def test_an_edit_to_a_card_of_a_set_is_listed_though_it_is_not_played(new, cli):
    for folder in (new, new.parent / "old"):
        edit(folder, "resources:", "sets: {war: {name: {es: Guerra, en: War}}}\nresources:")
        edit(folder, "id: gun", "id: gun\n    set: war")
        edit(folder, "id: mortar", "id: mortar\n    set: war")
    edit(new, "cost: {iron: 1}", "cost: {wood: 1}")
    assert "Mortar (mortar): changed\n  Trade-in: " in cli(*COMPARE).out
    assert (new / "output/en/compare.html").read_text("utf-8").count('alt="Mortar"') == 2


def test_the_old_deck_may_lack_a_language_and_a_resource(new, cli):
    old = new.parent / "old/cards.yaml"
    text = re.sub(r"\{es: [^,]*, ", "{", old.read_text(encoding="utf-8"))
    old.write_text(text.replace("[es, en]", "[en]").replace("iron", "tin"), encoding="utf-8")
    assert cli("compare", "old", "new", *QUICK, "--lang", "es").status == 0
    assert "Mortero" in (new / "output/es/compare.html").read_text(encoding="utf-8")


def test_the_mistakes_of_both_decks_come_in_one_run(new, cli):
    append(new.parent / "old", "colour: red\n")
    edit(new, "gives: {gold: 2}", "gives: {gold: 2}\n    needs: {fishing: 1}")
    result = cli(*COMPARE)
    assert result.status == 1
    assert re.findall(r"^(\w+)/cards.yaml:\d+: error", result.err, re.M) == ["old", "new"]


def test_a_game_that_fails_is_replayed_with_the_deck_that_failed(new, cli):
    (new / "cards.yaml").write_text(ENDLESS, encoding="utf-8")
    result = cli(*COMPARE)
    [command] = map(shlex.split, re.findall(r"To see it: musket-print (.*)", result.err))
    assert (result.status, command[1], cli(*command).status) == (1, "new/cards.yaml", 1)
    assert not (new / "output").exists()
