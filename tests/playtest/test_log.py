import json
import re
from dataclasses import fields
from pathlib import Path

import pytest

from musket_print import load_deck
from musket_print.deck.problems import DeckError, UsageError
from musket_print.engine.events import CutOff, Plundered, Reshuffled
from musket_print.playtest.game import play_game
from musket_print.playtest.log import (
    EVENT_NAMES,
    Log,
    deck_digest,
    log_text,
    logged,
    read_log,
    save_log,
    save_new_log,
)
from tests.small_game import edit
from tests.voyage import voyage

# Written by the first release. Never write it again: every later one must read it.
FROZEN = Path(__file__).parent / "logs/format-1.json"
TEXT = FROZEN.read_text(encoding="utf-8")


def refusal(tmp_path, text):
    (tmp_path / "game.json").write_text(text, encoding="utf-8")
    with pytest.raises(DeckError) as caught:
        read_log(tmp_path / "game.json")
    [problem] = caught.value.problems
    return problem


def test_the_first_releases_log_opens_whole():
    log = read_log(FROZEN)
    assert log.deck.cards["gun"].name == {"es": "Cañón", "en": "Gun"}
    assert log.bots == ("standard", "random", "attack", "hold")
    again, first = json.loads(log_text(log))["events"], json.loads(TEXT)["events"]
    assert all(old.items() <= new.items() for old, new in zip(first, again, strict=True))


def test_every_kind_of_event_is_pinned_by_the_frozen_log_or_here():
    unpinned = EVENT_NAMES.keys() - {type(event) for event in read_log(FROZEN).events}
    named = {
        EVENT_NAMES[kind]: [each.name for each in fields(kind) if each.name != "cause"]
        for kind in unpinned
    }
    assert named == {
        "cut_off": ["rounds"],
        "asked": ["seat", "about", "card"],
        "modified": ["seat", "modifier", "key", "amount", "lasts", "rival"],
        "rolled": ["seat", "face"],
        "moved": ["card", "seat", "place", "to_seat", "to_place"],
        "looked": ["seat", "owner", "place", "cards"],
        "swapped": ["seat", "rival", "place"],
        "lead_taken": ["seat"],
        "called_off": ["attacker", "defender"],
        "counters_changed": ["seat", "card", "amount", "total"],
        "handed_over": ["seat", "card", "rival"],
        "turned_over": ["seat", "cards"],
        "card_affected": ["seat", "how", "card", "owner"],
        "redirected": ["seat", "rival"],
        "put_away": ["seat", "cards", "place"],
    }


def test_a_log_without_reasons_is_given_those_that_the_engine_had(tmp_path):
    edit(voyage(tmp_path), "cost: {wood: 1}", "passive: {plunder: {taken: 1}}")
    edit(tmp_path, "cost: {gold: 1}", "passive: {plunder: {suffered: 1}}")
    deck, reasons = load_deck(tmp_path), []
    for seed in range(6):
        events, _ = play_game(deck, ("random",) * 3, seed)
        text = log_text(Log(logged(deck), ("random",) * 3, events))
        (tmp_path / "old.json").write_text(re.sub(r', "why": {.*?}', "", text), encoding="utf-8")
        assert log_text(read_log(tmp_path / "old.json")) == text
        reasons += [event.why for event in events if isinstance(event, Plundered)]
    assert any(why.capped for why in reasons) and any(why.short for why in reasons)


@pytest.mark.parametrize(
    "event",
    [
        '"moved", "card": "gun", "seat": 0, "place": "hand", "to_seat": null, "to_place": "hand"',
        '"moved", "card": "gun", "seat": null, "place": "hold", "to_seat": 1, "to_place": "hand"',
        '"looked", "seat": 0, "owner": 9, "place": "hand", "cards": []',
        '"swapped", "seat": 0, "rival": 1, "place": "deck"',
        '"modified", "seat": 0, "modifier": "gain", "key": "gold", "amount": 1, "lasts": "game"',
        '"modified", "seat": 0, "modifier": "can", "key": "fly", "amount": 1, "lasts": "game"',
    ],
)
def test_an_effect_that_could_not_be_told_is_refused(tmp_path, event):
    problem = refusal(tmp_path, TEXT.replace('"combat_began"', event))
    assert (problem.code, "cannot be" in problem.message) == ("damaged-log", True)


def test_an_unchanged_deck_keeps_its_digest_and_only_play_and_names_change_it(tmp_path):
    then = read_log(FROZEN).deck.digest
    edit(voyage(tmp_path), "    art: timber.svg\n", "    flavour: {es: Roble, en: Oak}\n")
    assert deck_digest(load_deck(tmp_path)) == then
    for old, new in [("en: Gun", "en: Cannon"), ("copies: 16", "copies: 15"), ("d: 10", "d: 9")]:
        edit(voyage(tmp_path), old, new)
        assert deck_digest(load_deck(tmp_path)) != then


def test_a_log_comes_back_as_it_was_saved(tmp_path):
    deck = load_deck(voyage(tmp_path))
    events, _ = play_game(deck, ("random",) * 3, 5)
    log = Log(
        logged(deck), ("random", None, "x"), [*events, Reshuffled(("cod",)), CutOff(100)], "!"
    )
    save_log(log, tmp_path / "deep/game.json")
    assert read_log(tmp_path / "deep/game.json") == log


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_log_that_an_editor_saved_again_reads_the_same(tmp_path, encoding):
    (tmp_path / "game.json").write_text(TEXT, encoding=encoding, newline="\r\n")
    assert read_log(tmp_path / "game.json") == read_log(FROZEN)


def test_a_log_that_another_program_gave_decimals_reads_the_same(tmp_path):
    decimals = json.dumps(json.loads(TEXT, parse_int=float))
    (tmp_path / "game.json").write_text(decimals, encoding="utf-8")
    assert read_log(tmp_path / "game.json") == read_log(FROZEN)


def test_a_log_may_be_larger_than_a_deck(tmp_path):
    (tmp_path / "game.json").write_text(TEXT + " " * 6_000_000, encoding="utf-8")
    assert read_log(tmp_path / "game.json") == read_log(FROZEN)


@pytest.mark.parametrize(
    ("old", "new", "code", "cause"),
    [
        ('"format": 1', '"format": 2', "newer-format", "format 2"),
        ('"format": 1', '"formal": 1', "not-a-log", "not the log"),
        ('"events"', '"files"', "not-a-log", "no events"),
        ('"event": "sold"', '"event": "stolen"', "damaged-log", '"stolen"'),
        ('"event": "started"', '"event": "exchange_began"', "damaged-log", "first event"),
        ('"dealt", "seat": 0', '"dealt", "seat": 7', "damaged-log", 'seat cannot be "7"'),
        ('"dealt", "seat": 0', '"dealt"', "damaged-log", "seat is missing"),
        ('"card": "gun"', '"card": "gum"', "damaged-log", 'card cannot be "gum"'),
        ('"good": "wood"', '"good": "wool"', "damaged-log", 'good cannot be "wool"'),
        ('"gold": 1}', '"gold": -1}', "damaged-log", 'gold cannot be "-1"'),
        ('"winning_gold": 10', '"winning_gold": "ten"', "damaged-log", "rules.winning_gold"),
        ('"random", ', "", "damaged-log", "4 seats in a game of 3"),
    ],
)
def test_a_wrong_log_is_refused_with_its_cause(tmp_path, old, new, code, cause):
    problem = refusal(tmp_path, TEXT.replace(old, new))
    assert (problem.code, cause in problem.message) == (code, True), problem


def test_a_log_that_is_cut_short_names_the_line(tmp_path):
    assert refusal(tmp_path, "\n".join(TEXT.splitlines()[:20])).line == 20


def test_saving_never_replaces_another_file(tmp_path):
    log, notes = read_log(FROZEN), tmp_path / "notes.json"
    notes.write_text("mine", encoding="utf-8")
    with pytest.raises(UsageError, match="already exists"):
        save_log(log, notes)
    assert notes.read_text(encoding="utf-8") == "mine"
    first, second = save_new_log(log, tmp_path), save_new_log(log, tmp_path)
    assert (first.name, second.name) == ("game-1.json", "game-2.json")
    save_log(log, first)  # the same game again is no loss
    assert read_log(first) == read_log(second) == log
