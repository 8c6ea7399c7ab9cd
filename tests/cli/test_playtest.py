import json
import re
import shlex
import sys

import pytest

from tests.playtests import QUICK, append, files_in
from tests.small_game import edit
from tests.voyage import voyage

BOTS = """
import random
import sys

class Hasty:
    def choose(self, view, actions):
        return actions[0]

class Cheat:
    def choose(self, view, actions):
        return "everything" if random.random() < 0.02 else random.choice(actions)

class Clumsy:
    def choose(self, view, actions):
        return actions[len(actions)]

class Quitter:
    def choose(self, view, actions):
        sys.exit(0)

class Mute:
    pass
"""
PLAYTEST = ("playtest", *QUICK, "--lang", "en")


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(voyage(tmp_path))
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "own_bots.py").write_text(BOTS, encoding="utf-8")
    yield tmp_path
    sys.modules.pop("own_bots", None)


def report_in(folder):
    return json.loads((folder / "output/report.json").read_text(encoding="utf-8"))


def test_it_writes_the_report_and_a_page_in_each_language(here, cli):
    result = cli("playtest", *QUICK, "--seed", 5)
    assert result.status == 0
    assert "output/es/report.html, output/en/report.html" in result.out
    written = files_in(here / "output").keys() - {".musket-print.json"}
    assert written == {"report.json", "es/report.html", "en/report.html"}

    report = report_in(here)
    assert (report["format"], report["seed"], list(report["players"])) == (1, 5, ["2", "3", "4"])
    assert list(report["cards"]) == ["timber", "gun", "mortar", "cod", "pilot"]
    rates = [card["played"] for card in report["cards"].values()]
    others = [card["strength"] for card in report["cards"].values()]
    for players, figures in report["players"].items():
        assert (figures["games"], len(figures["seats"])) == (4, int(players))
        assert list(figures["ships"]) == ["sloop", "junk", "galley", "whaler"]
        assert figures["strategies"].keys() >= {"attack", "navigation", "fishing", "seller"}
        rates += [figures["first_round_wins"], *figures["seats"], *figures["ships"].values()]
        rates += figures["strategies"].values()
        others.append(figures["rounds"])
    assert all(list(each) == ["value", "low", "high"] for each in rates + others)
    assert all(each["low"] <= each["value"] <= each["high"] for each in rates + others)
    assert all(each["low"] >= 0 and each["high"] <= 1 for each in rates)


def test_targets_are_marked_and_only_strict_fails_on_a_miss(here, cli):
    append(here, "targets: {max_first_round_wins: 1, seat_gap: 0.25, min_mechanics: 0.9}\n")
    lenient, strict = cli(*PLAYTEST), cli(*PLAYTEST, "--strict")
    assert (lenient.status, strict.status) == (0, 1)
    assert "--strict: missed min_mechanics." in strict.err
    for row in ("wins: 1 +met", "seat_gap: 0.25 +too close", "min_mechanics: 0.9 +missed"):
        assert re.search(row, strict.out)
    marks = {each["target"]: each["status"] for each in report_in(here)["targets"][::3]}
    assert marks == {
        "max_first_round_wins": "met",
        "seat_gap": "too_close",
        "min_mechanics": "missed",
    }
    edit(here, ", min_mechanics: 0.9", "")
    assert cli(*PLAYTEST, "--strict").status == 0


def test_it_ends_with_a_verdict_in_the_terminals_language(here, cli, monkeypatch):
    append(here, "targets: {min_mechanics: 0.99}\n")
    monkeypatch.setenv("MUSKET_PRINT_LANG", "es")
    monkeypatch.chdir(here.parent)
    out = cli(*PLAYTEST, here.name).out
    assert "el mazo necesita arreglos" in out
    assert f"musket-print tune {here.name}/cards.yaml" in out


def test_the_report_says_how_many_games_were_refereed(here, cli, monkeypatch):
    monkeypatch.setattr("musket_print.playtest.batches.FIRST_REFEREED", 1)
    for options, refereed in (((), 3), (("--referee-all",), 12)):
        out = cli(*PLAYTEST, "--seed", 77, *options).out
        assert f"The referee checked {refereed} of the 12 games." in out
        assert report_in(here)["players"]["2"]["refereed"] == refereed / 3
        page = (here / "output/en/report.html").read_text(encoding="utf-8")
        assert ("checked 3 of the 12 games" in page) == (not options)


def test_strict_says_when_there_is_nothing_to_check(here, cli):
    result = cli(*PLAYTEST, "--strict")
    assert result.status == 0
    assert "states no targets" in result.err


def test_a_variant_is_played_by_its_own_rules(here, cli):
    edit(here, "winning_gold: 14", "winning_gold: 2")
    assert cli(*PLAYTEST, "--variant", "long").status == 0
    report = report_in(here)
    assert (report["variant"], report["players"]["4"]["rounds"]["value"]) == ("long", 1)


def test_a_users_own_bot_is_measured_in_worker_processes(here, cli):
    options = ("--bot", "own_bots:Hasty", "--strategy-games", 2, "--jobs", 2)
    assert cli(*PLAYTEST, *options).status == 0
    figures = report_in(here)["players"]["3"]
    assert figures["strategy_games"]["own_bots:Hasty"] == 2
    assert "own_bots:Hasty" in (here / "output/en/report.html").read_text(encoding="utf-8")


def test_a_users_own_bot_is_played_afresh_every_time(here, cli, monkeypatch):
    assert cli(*PLAYTEST, "--bot", "own_bots:Hasty").status == 0
    bots = sys.modules["own_bots"]
    monkeypatch.setattr(bots, "Hasty", bots.Clumsy)
    before = files_in(here / "output")
    assert cli(*PLAYTEST, "--bot", "own_bots:Hasty").status == 1
    assert files_in(here / "output") == before


@pytest.mark.parametrize(
    ("bot", "cause"),
    [("Cheat", "chose 'everything'"), ("Clumsy", "raised IndexError"), ("Quitter", "SystemExit")],
)
def test_a_bot_that_fails_is_an_error_that_its_replay_shows(here, cli, bot, cause):
    result = cli(*PLAYTEST, "--bot", f"own_bots:{bot}", "--strategy-games", 6)
    assert result.status == 1
    assert "error[bot-failed]" in result.err
    shown = cli(*shlex.split(re.findall(r"To see it: musket-print (.*)", result.err)[-1]))
    assert shown.status == 1
    assert cause in result.err and cause in shown.err


@pytest.mark.parametrize(
    "bot", ["own_bots:Mute", "own_bots:Nobody", "no_such:Bot", "serch", "random"]
)
def test_a_name_that_gives_no_bot_is_wrong_usage(here, cli, bot):
    result = cli(*PLAYTEST, "--bot", bot)
    assert result.status == 2
    assert f'"{bot}"' in result.err
    assert not (here / "output").exists()
