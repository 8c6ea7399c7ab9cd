import json
import re
import shlex

import pytest

from musket_print import load_deck, validate
from musket_print.engine import combat
from tests.playtests import ENDLESS, QUICK, append
from tests.small_game import edit
from tests.voyage import voyage

KEYS = {"severity", "code", "message", "file", "line", "card"}


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(voyage(tmp_path))
    monkeypatch.setenv("MUSKET_PRINT_CACHE", str(tmp_path / "cache"))
    return tmp_path


def line_of(folder, text):
    lines = (folder / "cards.yaml").read_text(encoding="utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


def replays(text):
    return [shlex.split(found) for found in re.findall(r"To see it: musket-print (.*)", text)]


def test_a_sound_deck_is_valid_and_nothing_is_written(here, cli):
    result = cli("validate", *QUICK)
    assert result.status == 0
    assert result.out.startswith("Valid, with 4 games for each player count: 0 errors")
    assert not (here / "output").exists()


def test_json_is_all_that_standard_output_holds(here, cli):
    result = cli("validate", "--json", "--games", 0)
    assert (result.status, json.loads(result.out)) == (0, {"ok": True, "problems": []})


def test_one_run_gives_every_mistake_in_the_file(here, cli):
    edit(here, "cost: {wood: 1}", "cost: {wod: 1}")
    edit(here, "copies: 10", "copies: -1")
    edit(here, "{es: Práctico, en: Pilot}", "{es: Práctico}")
    result = cli("validate", "--json")
    answer = json.loads(result.out)
    assert (result.status, answer["ok"]) == (1, False)
    assert all(problem.keys() >= KEYS for problem in answer["problems"])
    assert [(each["card"], each["file"], each["line"]) for each in answer["problems"]] == [
        ("gun", "cards.yaml", line_of(here, "wod")),
        ("cod", "cards.yaml", line_of(here, "copies: -1")),
        ("pilot", "cards.yaml", line_of(here, "Práctico")),
    ]


def test_one_run_gives_the_faults_of_play_and_of_print(here, cli):
    edit(here, "gives: {gold: 2}", "gives: {gold: 2}\n    needs: {fishing: 1}")
    edit(here, "en: Pilot", "en: 水先人")
    result = cli("validate")
    assert (result.status, result.out) == (1, "Not valid: 2 errors, 0 warnings.\n")
    assert f"cards.yaml:{line_of(here, 'needs')}: error[out-of-reach]" in result.err
    assert f"cards.yaml:{line_of(here, '水')}: error[" in result.err


def test_warnings_are_allowed(here, cli):
    append(here, "  - {id: sprat, type: catch, name: {es: Espadín, en: Sprat}, gives: {gold: 1}}\n")
    result = cli("validate", "--json", "--games", 0)
    answer = json.loads(result.out)
    assert (result.status, answer["ok"]) == (0, True)
    assert [(p["severity"], p["card"]) for p in answer["problems"]] == [("warning", "sprat")]


def test_a_fault_that_only_a_variant_has_is_found(here):
    edit(here, "rules: {winning_gold: 14}", "rules: {catch_slots: 0}")
    [problem] = validate(games=0).problems
    assert problem.message.startswith('In the variant "long"')
    assert (problem.code, problem.card) == ("no-room", "cod")


def test_a_missing_file_is_a_problem_like_any_other(here, cli):
    result = cli("validate", "nowhere.yaml", "--json")
    assert (result.status, json.loads(result.out)["ok"]) == (1, False)


@pytest.mark.parametrize(
    "wrong", [("--games", -1), ("--games", 10**9), ("--jobs", 0), ("--variant", "lung"), ("--x",)]
)
def test_wrong_usage_exits_with_2(here, cli, wrong):
    result = cli("validate", *wrong)
    assert (result.status, result.out) == (2, "")
    assert "Error" in result.err


def test_the_api_takes_a_deck_a_file_or_a_folder_and_raises_no_problem(here):
    for source in (load_deck(here), "cards.yaml", here):
        assert validate(source, games=1, jobs=1).ok
    edit(here, "format: 1", "format: 99")
    result = validate(here)
    assert (result.ok, result.problems[0].line) == (False, 1)


def test_an_endless_game_is_an_error_that_its_replay_shows(here, cli):
    (here / "my cards.yaml").write_text(ENDLESS, encoding="utf-8")
    assert cli("validate", "my cards.yaml", "--games", 0).status == 0
    result = cli("validate", "my cards.yaml", *QUICK, "--seed", 7)
    assert (result.status, result.err.count("error[endless-game]")) == (1, 3)
    shown = cli(*replays(result.err)[0])
    assert shown.status == 1
    assert "100 rounds" in shown.out.splitlines()[-1]


def test_a_variants_failure_points_at_the_variant_and_replays_it(here, cli):
    short = "rules: {hands_per_round: 1, hand_size: 2, cards_per_gold: 1, winning_gold: 2}\n"
    calm = "variants:\n  calm: {name: {en: Calm}, rules: {cards_per_gold: 3, tribute: 0}}"
    text = re.sub("^rules: .*", short + calm, ENDLESS, flags=re.M)
    (here / "cards.yaml").write_text(text, encoding="utf-8")
    result = cli("validate", *QUICK)
    assert f"cards.yaml:{line_of(here, 'calm:')}: error[endless-game] In the variant" in result.err
    assert cli(*replays(result.err)[0]).status == 1


@pytest.mark.interpreted
def test_a_broken_rule_is_an_error_that_its_replay_shows(here, cli, monkeypatch):
    monkeypatch.setattr(combat, "demanded", lambda *_: 0)
    result = cli("validate", "--games", 20, "--jobs", 1)
    [foul, *_] = re.findall(r'error\[foul\] .*?: (The rule "plunder" was broken.*)', result.err)
    shown = cli(*replays(result.err)[0])
    assert (result.status, shown.status) == (1, 1)
    assert foul in shown.err


def test_an_endless_chain_is_placed_on_its_cards(here, cli):
    echo = "  - {name: {es: Eco, en: Echo}, id: echo, type: crew, copies: 9, passive: [%s, %s]}\n"
    echo %= ("{when: gaining, lose: {gold: 1}}", "{when: losing, gain: {gold: 1}}")
    spark = "  - {name: {es: Luz, en: Spark}, type: crew, copies: 9, passive: %s}\n"
    spark %= "{when: played, gain: {gold: 1}}"
    edit(here, "\ncards:\n", f"\ncards:\n{echo}{spark}")
    problems = json.loads(cli("validate", "--json", "--games", 10, "--jobs", 1).out)["problems"]
    found = next(each for each in problems if each["code"] == "endless-chain")
    assert (found["card"], found["line"]) == ("echo", line_of(here, "Echo"))
    assert "echo" in found["message"]
