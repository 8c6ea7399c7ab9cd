from dataclasses import replace
from itertools import islice

import pytest

from musket_print.deck.edits import Edit, edited
from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import TARGETS
from musket_print.playtest.estimates import Estimate
from musket_print.playtest.schedule import STRATEGIES
from musket_print.playtest.targets import Check, checks
from musket_print.tuning.candidates import candidates, further
from musket_print.tuning.numbers import STRONGER, WEAKER, tunable_numbers
from musket_print.tuning.scoring import distance_from_targets, edit_penalty
from tests.decks import card
from tests.effects import read
from tests.playtests import aiming, plain, report_of

GUNNER = card("gunner", "crew", 6, gives={"attack": 2})
RAM = card("ram", "upgrade", 6, gives={"attack": 2}, locked=True)
WHALE = card("whale", "catch", 6, gives={"gold": 6})
RAIDER = replace(card("raider", "crew", 4), passive=read("{when: attacking, gain: {gold: 1}}"))
WITCH = replace(card("witch", "crew", 4, gives={"attack": 3}), text=FrozenDict(en="Curse a ship."))
DECK = aiming(plain(GUNNER, RAM, WHALE, RAIDER, WITCH), **dict.fromkeys(TARGETS, 0.1))


@pytest.fixture(scope="module")
def report():
    return report_of(DECK, 10, strategies=STRATEGIES)


def miss(target, subject, value, least=None, most=None):
    return Check(target, 3, subject, Estimate(value, value - 0.01, value + 0.01), least, most)


def test_every_target_has_candidates_and_none_touches_what_it_may_not(report):
    one_of_each = {(each.target, each.subject): each for each in checks(DECK, report)}
    for check in one_of_each.values():
        found = list(candidates(DECK, report, [check]))
        assert found
        for move in found:
            changed = edited(DECK, move.edits)
            assert changed != DECK
            assert (changed.rules, changed.card["ram"]) == (DECK.rules, RAM)
            assert changed.card["witch"] == WITCH


def test_an_attribute_that_wins_too_much_gets_dearer_on_every_card(report):
    too_good = miss("specialist_gap", "attack/fishing", 0.3, -0.06, 0.06)
    first = next(candidates(DECK, report, [too_good]))
    assert first.edits == (Edit("gun", "cost.wood", 2), Edit("gunner", "cost.gold", 1))


def test_wins_in_round_1_are_also_put_down_to_an_attribute(report):
    found = islice(candidates(DECK, report, [miss("max_first_round_wins", "", 0.2, most=0.01)]), 12)
    dearer = (Edit("gun", "cost.wood", 2), Edit("gunner", "cost.gold", 1))
    assert dearer in [each.edits for each in found]


def test_free_upgrades_of_one_kind_are_charged_in_different_resources():
    free = [card(name, "upgrade", 1, gives={"attack": 1}) for name in ("axe", "bow")]
    deck = replace(plain(*free), resources=FrozenDict(wood=FrozenDict(), iron=FrozenDict()))
    numbers = [number for each in free for number in tunable_numbers(deck, each)]
    assert [each.field for each in numbers if each.value == 0] == ["cost.wood", "cost.iron"]


def test_a_card_that_nobody_plays_gets_better(report):
    first = next(candidates(DECK, report, [miss("min_played", "pilot", 0.0, least=0.05)]))
    assert first.edits == (Edit("pilot", "gives.navigation", 2),)


def test_short_deals_add_copies_for_that_player_count(report):
    [edit] = next(candidates(DECK, report, [miss("max_short_deals", "", 0.2, most=0)])).edits
    assert (edit.field, edit.value) == ("copies.3", 1)


def test_fewer_and_smaller_edits_cost_less():
    small, large = Edit("cod", "gives.gold", 3), Edit("cod", "gives.gold", 5)
    assert 0 < edit_penalty(DECK, [small]) < edit_penalty(DECK, [large])
    assert edit_penalty(DECK, [small]) < edit_penalty(DECK, [small, Edit("gun", "cost.wood", 2)])


def test_a_change_to_a_family_costs_less_than_its_edits_would_one_by_one():
    family = [Edit("gun", "cost.wood", 2), Edit("gunner", "cost.gold", 1)]
    assert edit_penalty(DECK, family) < sum(edit_penalty(DECK, [edit]) for edit in family)


def test_a_doubtful_miss_counts_only_if_it_is_what_the_search_is_after():
    doubtful = miss("ship_gap", "ark", 0.365, 0.3, 0.36)
    assert (
        distance_from_targets([doubtful], [])
        == 0
        < distance_from_targets([doubtful], [("ship_gap", "ark")])
    )
    assert distance_from_targets([replace(doubtful, most=0.31)], []) > 0


@pytest.mark.parametrize(
    ("missed", "edit"),
    [
        (miss("min_combat_income", "", 0.05, least=0.15), Edit("raider", "passive.gain.gold", 2)),
        (miss("max_bloodless", "", 0.4, most=0.15), Edit("raider", "passive.gain.gold", 2)),
        (miss("max_catch_decided", "", 0.5, most=0.25), Edit("whale", "gives.gold", 5)),
        (miss("min_lots_bought", "", 0.3, least=0.55), Edit("pilot", "cost.gold", 0)),
    ],
)
def test_a_target_of_combat_catches_or_the_auction_starts_at_its_own_cards(report, missed, edit):
    assert next(candidates(DECK, report, [missed])).edits == (edit,)


@pytest.mark.parametrize(
    ("effect", "weaker"),
    [
        ("{when: played, draw: 2}", {"draw": 1}),
        ("{when: played, draw: 1}", {}),
        ("{when: sale, pay: {wood: 1}, gain: {gold: 2}}", {"gain.gold": 1, "pay.wood": 2}),
        ("{when: sale, if: {at_most: {gold: 3}}, draw: 1}", {"if.at_most.gold": 2}),
        ("{when: played, either: [{draw: 1}, {gain: {wood: 3}}]}", {"either.1.gain.wood": 2}),
        ("[{slots: {hold: 1}}, {fight: {escape: -1}}]", {"1.fight.escape": -2}),
        ("{per: crew, most: 1, bonus: {attack: 1}}", {}),
    ],
)
def test_the_numbers_of_any_effect_move_and_no_part_of_it_vanishes(effect, weaker):
    found = tunable_numbers(DECK, replace(RAIDER, passive=read(effect)))
    edits = filter(None, (number.moved(WEAKER, 1) for number in found if number.is_in_effect))
    assert {edit.field.removeprefix("passive."): edit.value for edit in edits} == weaker


def test_a_drawback_grows_and_shrinks_but_never_becomes_a_gift():
    armour = card("armour", "upgrade", 1, gives={"attack": 1, "navigation": -1})
    drawback = next(each for each in tunable_numbers(DECK, armour) if each.value < 0)
    assert [drawback.moved(way, 3).value for way in (WEAKER, STRONGER)] == [-4, 0]


def test_gaps_that_few_games_scatter_count_for_less_than_one_that_every_count_shows():
    def distance(*gaps):
        figures = [Estimate(0.3 + gap, 0.1 + gap, 0.5 + gap) for gap in gaps]
        found = [Check("ship_gap", n, "ark", each, 0.28, 0.32) for n, each in enumerate(figures, 2)]
        return distance_from_targets(found, [("ship_gap", "ark")])

    assert distance(0.1, -0.1, 0) == 0 < distance(0.05, 0.05, 0.05)


def test_a_change_is_taken_further_as_far_as_its_number_can_go():
    edits = (Edit("whale", "gives.gold", 5), Edit("gunner", "gives.attack", 3))
    larger = [(one.value, other.value) for one, other in further(DECK, edits)]
    assert larger == [(4, 4), (3, 5), (2, 6), (1, 8), (1, 12)]
