"""benchmarks/compare.py checks the same with real games, which takes longer."""

from dataclasses import replace
from itertools import combinations_with_replacement
from math import inf
from random import Random

import pytest

from musket_print.playtest.batches import Series, run_series
from musket_print.playtest.differences import differences
from musket_print.playtest.estimates import Z_95
from musket_print.playtest.paired_games import Figure, play_pairs
from musket_print.playtest.paired_stats import Pairs, simultaneous_z
from musket_print.playtest.schedule import Schedule
from musket_print.playtest.workers import Workers, start_workers
from tests.decks import card, ship
from tests.playtests import SHIPS, plain, report_of


def compared(old, new, games, workers=None, **options):
    schedule = Schedule(games=games, **{"players": (2,), "strategies": ()} | options)
    played = play_pairs(old, new, schedule, workers or Workers())
    return {each.figure: each for each in differences(old, new, schedule, played)}


def pairs_of(terms):
    """Counted plainly, from the old and the new (amount, count) of each pair of games."""
    rows = [(*old, *new) for old, new in terms]
    products = combinations_with_replacement(range(4), 2)
    return Pairs(
        len(rows),
        [sum(column) for column in zip(*rows, strict=True)],
        [sum(row[i] * row[j] for row in rows) for i, j in products],
    )


def test_the_sums_of_pairs_are_those_of_a_plain_count():
    """The hoard is dealt in some games and not in others, and only the new deck has the gem."""
    hoard = card("hoard", "catch", gives={"gold": 4})
    decks = plain(hoard), plain(hoard, card("gem", "catch", gives={"gold": 3}), tribute=2)
    schedule = Schedule(games=16, players=(2,), strategies=())
    played = play_pairs(*decks, schedule, Workers())
    games = [
        run_series(
            [(each, Series(2, "standard", 0, 1, first=n)) for n in range(16)],
            Workers(),
            basis=decks[0],
        )
        for each in decks
    ]
    for figure, key in {
        Figure("rounds", "", 2): ("rounds",),
        Figure("lots_bought", "", 2): ("lots_bought",),
        Figure("seat", "1", 2): ("seat", 1),
        Figure("strength", "hoard", None): ("strength", "hoard"),
        Figure("strength", "gem", None): ("strength", "gem"),
    }.items():
        ratios = [[game.totals.ratio(*key) for game in pair] for pair in zip(*games, strict=True)]
        came_up = [pair for pair in ratios if any(each.games for each in pair)]
        terms = [[(each.amount, each.count) for each in pair] for pair in came_up]
        assert played.figures[figure] == pairs_of(terms)
    assert played.refereed == 32


def test_a_deck_does_not_differ_from_itself_at_all():
    found = compared(plain(), plain(), 25, strategies=("seller",))
    assert Figure("strategy", "seller", 2) in found
    assert {(each.change.value, each.clear) for each in found.values()} == {(0, False)}


def test_the_same_cards_in_another_order_show_no_clear_change():
    found = compared(plain(), replace(plain(), cards=plain().cards[::-1]), 60).values()
    assert any(each.change.value for each in found)
    assert not any(each.clear for each in found)


def test_a_planted_change_to_a_card_is_found():
    old, new = (plain(card("hoard", "catch", 3, gives={"gold": gold})) for gold in (1, 9))
    found = compared(old, new, 200)
    assert found[Figure("strength", "hoard", None)].change.low > 0
    assert found[Figure("rounds", "", 2)].change.high < 0


def test_a_planted_change_to_a_ship_is_found_and_no_interval_passes_the_possible():
    new = plain(ships=(*SHIPS[:3], ship("dhow", gain={"gold": 9})))
    found = compared(plain(), new, 50, players=(4,))
    assert found[Figure("ship", "dhow", 4)].change.low > 0
    assert found[Figure("ship", "dhow", 4)].change.high <= 1


def test_each_side_is_what_a_playtest_of_that_deck_shows():
    old, new = plain(), plain(winning_gold=7)
    found = compared(old, new, 10)
    for side, game in (("old", old), ("new", new)):
        report = report_of(game, 10, players=(2,))
        assert getattr(found[Figure("seconds", "", 2)], side) == report.players[2].minutes.value
        cod = found[Figure("strength", "cod", None)]
        assert getattr(cod, side) == report.cards["cod"].strength.value


def test_the_results_do_not_depend_on_the_jobs():
    with start_workers(2) as workers:
        shared = compared(plain(), plain(tribute=2), 30, workers)
    assert shared == compared(plain(), plain(tribute=2), 30)


def test_too_few_games_claim_nothing():
    change = pairs_of([((0, 1), (1, 1))] * 10).change(simultaneous_z(100, 0.05))
    assert (change.low, change.value, change.high) == (-inf, 1, inf)


@pytest.mark.parametrize("share", [0.05, 0.5])
def test_among_many_figures_chance_seldom_makes_a_claim(share):
    random, figures, claims, plain_claims = Random(1), 20, 0, 0

    def term():
        count = random.randrange(4)
        return count * (random.random() < share), count

    def clear(run, z):
        return any(not each.change(z).low <= 0 <= each.change(z).high for each in run)

    for _ in range(40):
        run = [pairs_of((term(), term()) for _ in range(60)) for _ in range(figures)]
        claims += clear(run, simultaneous_z(figures, 0.05))
        plain_claims += clear(run, Z_95)
    assert claims <= 2
    assert plain_claims > claims
