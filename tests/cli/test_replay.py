import shlex
from pathlib import Path

import pytest

from musket_print import load_deck
from musket_print.checks.games import replay_command
from musket_print.engine.events import Won
from musket_print.playtest.game import play_game
from tests.small_game import edit
from tests.voyage import voyage

FROZEN = Path(__file__).parents[1] / "playtest/logs/format-1.json"
GAME = ("--players", 3, "--seed", 4, "--lang", "en", "--bots", "random")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(voyage(tmp_path))
    return tmp_path


def test_it_tells_the_game_that_a_run_played(cli):
    deck = load_deck()
    events, _ = play_game(deck, ("random", "seller"), 100_000_007)
    winner = deck.ship[events[0].ships[next(e for e in events if isinstance(e, Won)).seat]]
    told = cli("replay", "--seed", 100_000_007, "--bots", "random,seller")
    assert (told.status, told.err) == (0, "")
    assert f"{winner.name['es']} llega a 10 de oro y gana" in told.out
    for phase in ("Mano 2 de 3", "Canje", "Subasta", "Combate", "Ronda 2"):
        assert told.out.split(f" {phase} ")[0].rsplit("\n\n", 2)[1].startswith("  Marcador")


def test_a_saved_game_reads_the_same_after_the_deck_is_edited_or_broken(cli, here):
    edit(here, "{winning_gold: 14}", "{winning_gold: 14, starting_gold: 11}")
    first = cli("replay", *GAME, "--variant", "long", "--save", "game.json")
    assert "The goal is 14 gold." in first.out
    assert cli("replay", "--log", "game.json", "--lang", "en") == first
    for old, new in [("en: Gun", "en: Cannon"), ("long:", "short:"), ("cards:", "cards: [")]:
        edit(here, old, new)
        again = cli("replay", "--log", "game.json", "--lang", "en")
        assert (again.status, again.out) == (0, first.out)
        assert "The deck has changed" in again.err


@pytest.mark.parametrize(("language", "end"), [("es", "y gana en la"), ("en", "and wins, in")])
def test_the_first_releases_log_is_told(cli, language, end):
    told = cli("replay", "--log", FROZEN, "--lang", language)
    assert (told.status, told.err, end in told.out) == (0, "", True)


def test_the_command_that_a_failure_prints_shows_the_game_and_then_the_fault(
    cli, here, monkeypatch
):
    (here / "tiring.py").write_text(
        "class Bot:\n    def choose(self, view, actions):\n"
        "        return actions[0] if view.hand_number == 1 else 1 / 0\n",
        encoding="utf-8",
    )
    monkeypatch.syspath_prepend(here)
    deck = load_deck(variant="long")
    _, fault = play_game(deck, ("random", "tiring:Bot"), 9)
    told = cli(*shlex.split(replay_command(deck, fault))[1:])
    assert told.status == 1
    assert "Mano 2 de 3" in told.out
    assert "se interrumpió" in told.out
    assert told.err == f"error[bot-failed] {fault.message}\n"


def test_a_game_that_never_ends_says_so(cli, here):
    edit(here, "{winning_gold: 10}", "{winning_gold: 999, hands_per_round: 1, hand_size: 1}")
    told = cli("replay", "--bots", "random", "--lang", "en")
    assert told.status == 1
    assert "Nobody has won after 100 rounds" in told.out


def test_by_default_it_tells_a_game_of_two(cli):
    assert cli("replay", "--bots", "random").out.startswith("Voyage 1.0 · 2 jugadores · semilla 0")


def test_a_mistake_in_the_locale_stops_a_new_game_but_not_a_saved_one(cli, here):
    (here / "templates/locales").mkdir(parents=True)
    (here / "templates/locales/en.yaml").write_bytes(b'story: {event: {gained: "gains {wat}"}}')
    new, saved = cli("replay", *GAME), cli("replay", "--log", FROZEN, "--lang", "en")
    assert (new.status, "en.yaml:1: error[unknown-placeholder]" in new.err) == (1, True)
    assert (saved.status, "en.yaml:1: warning[unknown-placeholder]" in saved.err) == (0, True)


def test_names_stay_text(cli, here):
    edit(here, "en: Gun", 'en: "[red]{who} :ship:"')
    assert "[red]{who} :ship:" in cli("replay", *GAME).out
    edit(here, "en: Sloop", "en: \u0645\u06cc\u200c\u0631")
    assert "\u06cc\u200c\u0631" in cli("replay", *GAME, "--players", 4).out
    text = FROZEN.read_text(encoding="utf-8").replace('"Gun"', '"G\\u001b[2Jun"')
    (here / "odd.json").write_text(text, encoding="utf-8")
    assert "G [2Jun" in cli("replay", "--log", "odd.json", "--lang", "en").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--bots", ",".join(["random"] * 5)), "2 to 4 can play"),
        (("--players", 3, "--bots", "random,random"), "2 bots for a game of 3"),
        (("--players", 2, "--bots", "randon"), 'Did you mean "random"?'),
        (("--players", 2, "--lang", "fr"), 'no language "fr"'),
        (("--log", FROZEN, "--seed", 0), "A log has its own"),
        ((*GAME, "--save", "cards.yaml"), "already exists"),
    ],
)
def test_wrong_usage_is_explained(cli, arguments, cause):
    told = cli("replay", *arguments)
    assert (told.status, told.out, cause in told.err) == (2, "", True), told.err
