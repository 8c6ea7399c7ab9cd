import json
import os
import sys
from dataclasses import replace
from threading import Event

import pytest

from musket_print import load_deck
from musket_print.deck.problems import UsageError
from musket_print.playtest.schedule import Schedule, playtest
from musket_print.playtest.workers import Workers
from musket_print.preview.background_games import growing_runs
from musket_print.preview.deck_layout import lay_out
from musket_print.preview.payloads import games_payload
from musket_print.preview.state import PreviewState
from musket_print.preview.watcher import Watcher
from tests.small_game import edit


@pytest.fixture
def state(here):
    state = PreviewState(here / "cards.yaml", None, stages=(1_000_000,))
    yield state
    state.close()


def news(state):
    return json.loads(next(state.updates.follow()))


def keys(layout):
    sides = layout.pictures.items()
    return {(lang, name): picture.key for lang, side in sides for name, picture in side.items()}


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("en: Gun", "en: Cannon", {"gun", "mortar"}),
        ("cost: {iron: 2}", "cost: {iron: 3}", {"mortar"}),
        ("copies: {4: 4}", "copies: {3: 4}", {"mortar"}),
        ("copies: 16", "copies: 17", set()),
        ("en: Iron", "en: Steel", {"mortar", "sloop"}),
        ("{winning_gold: 10}", "{resource_slots: 2}", {"sloop", "junk", "galley", "whaler"}),
    ],
)
def test_laying_out_only_what_changed_gives_the_same_pictures(here, old, new, changed):
    before = lay_out(load_deck())
    edit(here, old, new)
    after = keys(lay_out(load_deck(), before))
    assert after == keys(lay_out(load_deck()))
    assert {name for (_, name), _ in after.items() - keys(before).items()} == changed


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("cards.yaml", "en: Gun", f"en: {'Long ' * 40}", "text-overflow"),
        ("cards.yaml", "cost: {gold: 1}", "needs: {crew: 1}", "out-of-reach"),
        ("art/timber.svg", "</svg>", "<", "art"),
        ("templates/theme.yaml", "", "card_size: huge", "bad-card-size"),
        ("templates/locales/en.yaml", "", "cards: {amount: '{cuont}'}", "placeholder"),
    ],
)
def test_each_kind_of_mistake_keeps_the_last_good_cards(state, here, file, old, new, code):
    path = here / file
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    state.reload()
    good, text = news(state)["deck"], path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new), encoding="utf-8")
    state.reload([path])
    assert any(code in problem.code for problem in state.problems), state.problems
    assert (news(state)["deck"], news(state)["outdated"]) == (good, True)
    assert state.picture(good["cards"][0]["pictures"]["en"], "small").startswith(b"\xff\xd8")
    path.write_text(text, encoding="utf-8")
    state.reload([path])
    assert (news(state)["problems"], news(state)["outdated"]) == ([], False)


def test_a_failure_that_nobody_foresaw_does_not_end_the_preview(state, monkeypatch):
    state.reload()
    with monkeypatch.context() as patch:
        patch.setattr("musket_print.preview.state.lay_out", lambda *_: {}["gone"])
        state.reload()
    assert ([each.code for each in state.problems], news(state)["outdated"]) == (
        ["preview-failed"],
        True,
    )
    state.reload()
    assert state.problems == []


def test_a_ships_strength_is_its_win_rate_less_a_fair_share(here):
    deck = load_deck()
    run = playtest(deck, Schedule(games=8, strategies=()), Workers())
    figures = games_payload(deck, run.report(deck), {})["figures"]
    edges = [each.ships["junk"].value - 1 / n for n, each in run.report(deck).players.items()]
    assert [figures[n]["junk"]["strength"][0] for n in "234"] == pytest.approx(edges)
    value, low, high = figures["all"]["junk"]["strength"]
    assert low < value == pytest.approx(sum(edges) / 3) and value < high


def test_each_stage_adds_to_the_last_and_gives_the_games_of_a_playtest(here):
    deck, schedules = load_deck(), [Schedule(games=n, strategies=("seller",)) for n in (3, 8)]
    *_, grown = growing_runs(deck, deck, schedules)
    whole = playtest(deck, schedules[-1], Workers())
    figures, expected = (run.report(deck).players[3] for run in (grown, whole))
    assert replace(figures, refereed=8) == expected


def test_with_no_good_cards_yet_it_shows_those_that_can_be_drawn(state, here):
    edit(here, "en: Cod", f"en: {'Long ' * 40}")
    state.reload()
    languages = {card["id"]: list(card["pictures"]) for card in news(state)["deck"]["cards"]}
    assert (languages["cod"], languages["gun"]) == (["es"], ["es", "en"])


def test_only_a_change_to_the_numbers_cancels_the_games_and_starts_new_ones(state, here):
    state.reload()
    first = state.games
    if sys.platform != "win32":
        assert os.getpriority(os.PRIO_PROCESS, first.process.pid) == 19
    edit(here, "en: Gun", "en: Cannon")
    state.reload()
    assert state.games is first
    edit(here, "copies: 16", "copies: 17")
    state.reload()
    first.wait()
    assert first.process.wait() != 0
    assert (state.games.process.poll(), news(state)["playing"]) == (None, "stale")


def test_a_variant_must_be_there_at_the_start_and_may_go_later(here):
    with pytest.raises(UsageError):
        PreviewState(here / "cards.yaml", "short", ()).reload()
    state = PreviewState(here / "cards.yaml", "long", ())
    state.reload()
    edit(here, "long:", "short:")
    state.reload()
    state.close()
    assert [problem.code for problem in state.problems] == ["unknown-variant"]


def test_output_and_editors_litter_are_not_watched(here):
    saves = Watcher(here / "cards.yaml", set).saves(Event())
    (here / "output").mkdir()
    for name in ("output/cards.csv", "~$cards.xlsx", "art/.timber.svg.swp", "art/new.png"):
        (here / name).touch()
    assert next(saves) == {here / "art/new.png"}
    saves.close()
