from dataclasses import replace
from itertools import count

import pytest

from musket_print.deck.edits import Edit
from musket_print.playtest.targets import checks
from musket_print.playtest.workers import Workers
from musket_print.tuning import search
from musket_print.tuning.search import Tuner
from musket_print.tuning.trials import EditChecker
from tests.tuning.projects import CARDS, FAIR, skewed

LUCKY = "{if: {die: 5}, gain: {gold: 3}}"


def searching(deck, **options):
    return Tuner(deck, Workers(), **{"games": 160, "seconds": 1e9} | options)


def test_a_planted_ship_is_repaired_and_confirmed_on_a_seed_of_its_own(tmp_path, monkeypatch):
    raced, play = set(), search.play_trials

    def noting(trials, *rest, **options):
        raced.update(trial.run.schedule.seed for trial in trials if "basis" in options)
        play(trials, *rest, **options)

    monkeypatch.setattr(search, "play_trials", noting)
    found = searching(skewed(tmp_path))
    assert found.run() == "met"
    [(edit, miss)] = found.best.reasons.items()
    assert edit == Edit("dhow", "passive.gain.gold", 1)
    assert (miss.target, miss.subject) == ("ship_gap", "dhow")
    assert raced and found.best.report.seed not in raced
    assert found.best.report.players[2].games == 160


def test_a_deck_that_meets_its_targets_is_left_alone(tmp_path):
    found = searching(skewed(tmp_path, FAIR))
    assert (found.run(), found.best.edits) == ("met", ())


def test_a_miss_that_may_be_chance_gets_more_games_before_any_edit(tmp_path, monkeypatch):
    real = search.alarms

    def unsure_at_first(deck, report):
        found = real(deck, report)
        is_whole = report.players[2].games == 160
        return replace(found, unsure=checks(deck, report)[:1]) if is_whole else found

    monkeypatch.setattr(search, "alarms", unsure_at_first)
    found = searching(skewed(tmp_path, FAIR))
    assert (found.run(), found.best.edits) == ("met", ())
    assert found.best.report.players[2].games == 320


def test_locked_cards_are_never_edited(tmp_path):
    text = CARDS.replace("   # surely fine", "\n    locked: true").replace(
        "}}}", "}}, locked: true}"
    )
    found = searching(skewed(tmp_path, text))
    assert (found.run(), found.best.edits) == ("stuck", ())
    assert found.best.misses[0].subject == "dhow"


def test_the_budget_ends_the_search(tmp_path):
    ticks = count()
    found = searching(skewed(tmp_path), seconds=30, clock=lambda: next(ticks))
    assert found.run() == "out_of_time"
    assert next(ticks) <= 33


def test_ctrl_c_keeps_the_best_so_far(tmp_path):
    def progress(label, done, total):
        if label == "Confirming":
            raise KeyboardInterrupt

    found = searching(skewed(tmp_path), progress=progress)
    assert found.run() == "interrupted"
    assert [edit.card for edit in found.best.edits] == ["dhow"]
    assert found.best.report is None


def test_a_winner_is_kept_when_the_search_stops_while_taking_it_further(tmp_path, monkeypatch):
    def stop(*_given):
        raise KeyboardInterrupt

    monkeypatch.setattr(search, "further", stop)
    found = searching(skewed(tmp_path))
    assert found.run() == "interrupted"
    assert [edit.card for edit in found.best.edits] == ["dhow"]


@pytest.mark.parametrize(
    ("edit", "allowed"),
    [
        (Edit("cod", "gives.gold", 3), True),
        (Edit("cod", "gives.gold", 0), False),  # the file would not load
        (Edit("cod", "needs.fishing", 1), False),  # nothing gives fishing
        (Edit("timber", "copies.2", 1), False),  # too little loot
    ],
)
def test_an_edit_that_spoils_the_deck_is_never_proposed(tmp_path, edit, allowed):
    checker = EditChecker(skewed(tmp_path))
    assert (checker.allows([edit]) and checker.can_save_and_print([edit])) is allowed


def test_a_roll_that_no_die_can_show_is_never_tried(tmp_path):
    checker = EditChecker(skewed(tmp_path, CARDS.replace("{gain: {gold: 5}}", LUCKY)))
    assert [checker.allows([Edit("dhow", "passive.if.die", n)]) for n in (6, 7)] == [True, False]


def test_games_find_which_way_an_effects_number_is_stronger(tmp_path):
    generous = "{gain: {gold: 1}, then: {who: rivals, gain: {gold: 3}}}"
    found = searching(skewed(tmp_path, CARDS.replace("{gain: {gold: 5}}", generous)))
    assert found.run() == "met"
    gold = {"passive.gain.gold": 1, "passive.then.gain.gold": 3}
    gold |= {edit.field: edit.value for edit in found.best.edits}
    assert gold["passive.gain.gold"] - gold["passive.then.gain.gold"] == 1
