from dataclasses import replace

import pytest

from musket_print.deck.edits import Edit, edited
from musket_print.deck.model import TARGETS
from musket_print.playtest.estimates import Estimate
from musket_print.playtest.run import STRATEGIES
from musket_print.playtest.targets import Check, checks
from musket_print.tuning.moves import moves
from musket_print.tuning.scoring import distance, price
from tests.decks import card
from tests.playtests import aiming, plain, report_of

GUNNER = card("gunner", "crew", 6, gives={"attack": 2})
RAM = card("ram", "upgrade", 6, gives={"attack": 2}, locked=True)
DECK = aiming(plain(GUNNER, RAM), **dict.fromkeys(TARGETS, 0.1))


@pytest.fixture(scope="module")
def report():
    return report_of(DECK, 10, strategies=STRATEGIES)


def miss(target, subject, value, least=None, most=None):
    return Check(target, 3, subject, Estimate(value, value - 0.01, value + 0.01), least, most)


def test_every_target_has_moves_and_none_touches_a_locked_card_or_the_rules(report):
    one_of_each = {(each.target, each.subject): each for each in checks(DECK, report)}
    for check in one_of_each.values():
        found = list(moves(DECK, report, [check]))
        assert found
        for move in found:
            changed = edited(DECK, move.edits)
            assert changed != DECK
            assert (changed.rules, changed.card["ram"]) == (DECK.rules, RAM)


def test_an_attribute_that_wins_too_much_gets_dearer_on_every_card(report):
    too_good = miss("specialist_gap", "attack/fishing", 0.3, -0.06, 0.06)
    first = next(moves(DECK, report, [too_good]))
    assert first.edits == (Edit("gun", "cost.wood", 2), Edit("gunner", "cost.gold", 1))


def test_a_card_that_nobody_plays_gets_better(report):
    first = next(moves(DECK, report, [miss("min_played", "pilot", 0.0, least=0.05)]))
    assert first.edits == (Edit("pilot", "gives.navigation", 2),)


def test_short_deals_add_copies_for_that_player_count(report):
    [edit] = next(moves(DECK, report, [miss("max_short_deals", "", 0.2, most=0)])).edits
    assert (edit.field, edit.value) == ("copies.3", 1)


def test_fewer_and_smaller_edits_cost_less():
    small, large = Edit("cod", "gives.gold", 3), Edit("cod", "gives.gold", 5)
    assert 0 < price(DECK, [small]) < price(DECK, [large])
    assert price(DECK, [small]) < price(DECK, [small, Edit("gun", "cost.wood", 2)])


def test_a_doubtful_miss_counts_only_if_it_is_what_the_search_is_after():
    doubtful = miss("ship_gap", "ark", 0.365, 0.3, 0.36)
    assert distance([doubtful], []) == 0 < distance([doubtful], [("ship_gap", "ark")])
    assert distance([replace(doubtful, most=0.31)], []) > 0
