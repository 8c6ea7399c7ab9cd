"""However the games are shared out or remembered, the results are the same."""

import multiprocessing
import os
import pickle
import time
from contextlib import nullcontext
from dataclasses import replace
from io import BytesIO
from types import SimpleNamespace

import pytest

from musket_print import load_deck
from musket_print.deck.problems import UsageError
from musket_print.i18n import listed, speaking
from musket_print.playtest import batches, workers
from musket_print.playtest.batches import Series, run_series
from musket_print.playtest.game import Host, play_game
from musket_print.playtest.schedule import Schedule, playtest
from musket_print.playtest.workers import Workers, start_workers
from musket_print.storage.cache import cached
from tests.decks import card, passive
from tests.engine.games import FROZEN
from tests.playtests import ENDLESS, append, plain, report_of, run_of
from tests.small_game import edit
from tests.voyage import svg, voyage


def forget_games(monkeypatch, salt):
    """What the bots have learnt stays cached, since learning is slow."""
    salted = str(salt).encode()
    monkeypatch.setattr(
        "musket_print.playtest.schedule.cached",
        lambda kind, key, make: cached(kind, salted + key, make),
    )


@pytest.fixture
def played(monkeypatch, tmp_path):
    """The seed of each game that is really played, and whether it is refereed."""
    forget_games(monkeypatch, tmp_path)
    games, play = [], Host.play

    def watched(host, bots, seed, observer, refereed):
        games.append((seed, refereed))
        return play(host, bots, seed, observer, refereed)

    monkeypatch.setattr(Host, "play", watched)
    return games


def test_the_results_do_not_depend_on_the_jobs_or_the_batches(monkeypatch, tmp_path):
    schedule, reports = Schedule(games=12, strategies=("attack",)), []
    for jobs, batch in ((1, 50), (3, 5)):
        forget_games(monkeypatch, tmp_path / str(jobs))
        monkeypatch.setattr(batches, "_GAMES_A_BATCH", batch)
        monkeypatch.setattr(batches, "_INTERPRETED_GAMES_A_BATCH", batch)
        with start_workers(jobs) as pool:
            reports.append(playtest(plain(), schedule, pool).report(plain()).as_json({}))
    assert reports[0] == reports[1]


def test_a_sample_is_refereed_unless_all_are_asked_for_and_the_figures_are_the_same(
    played, monkeypatch
):
    for name, value in {"FIRST_REFEREED": 3, "FIRST_SIDE_GAMES_REFEREED": 1}.items():
        monkeypatch.setattr(batches, name, value)
    monkeypatch.setattr(batches, "THEN_ONE_IN", 4)
    sampled = report_of(plain(), 10, players=(2,)).players[2]
    standard, random = [0, 1, 2, 4, 8], [0]
    assert [seed for seed, refereed in played if refereed] == standard + random
    whole = report_of(plain(), 10, players=(2,), referee_all=True).players[2]
    assert (sampled.refereed, whole.refereed) == (5, 10)
    assert replace(sampled, refereed=10) == whole


def test_a_foul_counts_only_in_a_game_that_is_refereed(monkeypatch):
    def strict(*_):
        raise RuntimeError("no game will do")

    monkeypatch.setattr("musket_print.playtest.game.referee", strict)
    work = [(plain(), Series(2, "random", 0, 3, first=batches.FIRST_REFEREED + 1))]
    faults = [run_series(work, Workers(), refereeing=each)[0].fault for each in ("sample", "all")]
    assert faults[0] is None and "no game will do" in faults[1].message


def test_an_endless_chain_is_a_fault_that_names_its_cards():
    coin = {"gold": 1}
    circle = passive("gaining", lose=coin, also=(passive("losing", gain=coin),))
    echo = card("echo", "crew", 30, passive=circle)
    spark = card("spark", "crew", 30, passive=passive("played", gain=coin))
    [outcome] = run_series([(plain(echo, spark), Series(2, "random", 0, 20))], Workers())
    assert (outcome.fault.code, outcome.fault.cards) == ("endless-chain", ("echo",))
    assert play_game(plain(echo, spark), outcome.fault.bots, outcome.fault.seed)[1] == outcome.fault


@pytest.mark.parametrize("jobs", [None, 100])
def test_windows_gets_no_more_workers_than_its_pools_take(monkeypatch, jobs):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    monkeypatch.setattr(workers, "ProcessPoolExecutor", lambda size, *_: nullcontext(size))
    with start_workers(jobs) as pool:
        assert (pool.executor, pool.count) == (61, 61)


def test_a_worker_answers_in_the_callers_language():
    with start_workers(2) as pool:
        assert list(pool.map(listed, ["ab"])) == ["a and b"]
        with speaking("es"):
            assert list(pool.map(listed, ["ab"])) == ["a y b"]


def test_a_series_can_be_continued():
    parts = [
        Series(2, "standard", 1, 9),
        Series(2, "standard", 1, 4),
        Series(2, "standard", 1, 5, 4),
    ]
    whole, first, rest = run_series([(plain(), part) for part in parts], Workers())
    first.totals.merge(rest.totals)
    assert first.totals.ratios == whole.totals.ratios


def test_runs_with_different_seeds_share_no_game(played):
    run_of(plain(), 5, seed=0)
    first = set(played)
    played.clear()
    run_of(plain(), 5, seed=1)
    assert played and first.isdisjoint(played)


def test_few_tasks_are_under_way_however_many_there_are():
    tasks = iter(range(-1, -1000, -1))
    with start_workers(2) as pool:
        results = pool.map(abs, tasks)
        assert next(results) == 1
        results.close()
    assert len(list(tasks)) > 980


def test_a_worker_that_dies_is_an_error_in_plain_words():
    with pytest.raises(ChildProcessError, match="fewer --jobs"), start_workers(2) as pool:
        list(pool.map(os._exit, [1]))


def test_an_interruption_with_work_waiting_stops_the_workers_quietly():
    # A traceback in the pool's own thread would fail this test as a warning.
    others = multiprocessing.active_children()
    with pytest.raises(KeyboardInterrupt), start_workers(2) as pool:
        for _ in pool.map(time.sleep, [0, *[3600] * 20]):
            raise KeyboardInterrupt
    assert set(multiprocessing.active_children()) <= set(others)


def test_a_fault_ends_the_run_for_its_player_count(played, tmp_path):
    (tmp_path / "cards.yaml").write_text(ENDLESS, encoding="utf-8")
    faults = playtest(load_deck(tmp_path), Schedule(games=1000), Workers()).faults
    assert [(fault.code, len(fault.bots)) for fault in faults] == [
        ("endless-game", players) for players in (2, 3, 4)
    ]
    assert len(played) == 3


@pytest.mark.parametrize("games", [-1, 10**9])
def test_a_senseless_number_of_games_is_refused(games):
    with pytest.raises(UsageError, match="number of games"):
        run_of(plain(), games)


def test_words_art_and_targets_play_no_game_again(played, tmp_path):
    folder = voyage(tmp_path)
    before = report_of(load_deck(folder), 2)
    played.clear()
    edit(folder, "en: Cod", "en: Haddock")
    edit(folder, "title: Voyage", "title: Passage")
    edit(folder, "    art: timber.svg\n", "    flavour: {es: Cruje., en: It creaks.}\n")
    (folder / "art/backs/loot.svg").write_text(svg("#ff0000"), encoding="utf-8")
    append(folder, "targets: {seat_gap: 0.1}\n")
    assert report_of(load_deck(folder), 2) == before
    assert played == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("winning_gold: 10", "winning_gold: 9"),
        ("gives: {gold: 2}", "gives: {gold: 3}"),
        ("gives: {gold: 2}", "gives: {gold: 2}\n    needs: {attack: 1}"),
        ("cost: {wood: 1}", "cost: {iron: 1}"),
        ("cost: {iron: 1}}", "cost: {wood: 1}}"),
        ("copies: {4: 4}", "copies: {3: 4}"),
        ("{take: {gold: 1}}", "{take: {gold: 2}}"),
        ("id: cod", "id: ling"),
    ],
)
def test_any_edit_that_bears_on_play_plays_again(played, tmp_path, old, new):
    run_of(load_deck(voyage(tmp_path)), 1, players=(2,))
    played.clear()
    edit(tmp_path, old, new)
    run_of(load_deck(tmp_path), 1, players=(2,))
    assert played


@pytest.mark.parametrize(
    "change", [{"games": 2}, {"seed": 1}, {"players": (3,)}, {"strategies": ("hold",)}]
)
def test_another_schedule_plays_again(played, change):
    schedule = Schedule(games=1, players=(2,), strategies=())
    playtest(plain(), schedule, Workers())
    played.clear()
    playtest(plain(), replace(schedule, **change), Workers())
    assert played


def test_new_code_plays_again(played, monkeypatch):
    run_of(plain(), 1)
    played.clear()
    monkeypatch.setattr(workers, "code_digest", lambda *_: "newer")
    run_of(plain(), 1)
    assert played


def test_a_deck_can_be_pickled_while_it_caches_a_property():
    deck = replace(FROZEN)

    class Busy(pickle.Pickler):
        """Stands for the thread that goes on using the deck."""

        def reducer_override(self, each):
            if each is deck.rules:
                deck.loot(2)
            return NotImplemented

    Busy(stream := BytesIO()).dump(deck)
    assert pickle.loads(stream.getvalue()) == FROZEN
