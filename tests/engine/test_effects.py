"""What passives do: each outcome and each standing modifier."""

import pytest

from musket_print.engine.events import Boosted, Gained, Lost
from tests.decks import card, passive, trade_in
from tests.engine.tables import (
    CANNON,
    GUNNER,
    MAST,
    PLANK,
    SAIL,
    SPRAT,
    SWIVEL,
    TIMBER,
    TUNA,
    auction,
    bid,
    bids,
    do,
    fight,
    gold,
    happened,
    mate,
    now,
    offered,
    play,
    player,
    seat,
    seats,
    stow,
    table,
    take_turns,
)


def after_playing(effects, *rivals, rules=None, **holdings):
    crew = mate("played", **effects)
    game = take_turns(table(player(hand=[crew], **holdings), *rivals, **rules or {}))
    do(game, play(crew))
    return game


def test_gain_brings_gold_and_tokens_from_the_bank():
    game = after_playing({"gain": {"gold": 2, "wood": 4}})
    assert (gold(game), seat(game).tokens) == ([2, 0], ("wood",) * 4)


def test_take_is_from_the_rival_with_most_and_the_nearest_on_the_left_on_a_tie():
    game = after_playing({"take": {"gold": 2}}, player(gold=3), player(gold=4), player(gold=4))
    assert gold(game) == [2, 3, 2, 4]


def test_take_gets_no_more_than_the_rival_has_and_never_a_resource_card():
    rivals = player(resources=[TIMBER], gold=9), player(tokens=["wood"])
    game = after_playing({"take": {"wood": 2}}, *rivals)
    assert [each.tokens for each in seats(game)] == [("wood",), (), ()]
    assert seat(game, 1).resources == ("timber",)


def test_in_a_fight_take_is_from_the_opponent():
    me = player(aboard=[mate("attacked", take={"gold": 1})])
    game = fight(table(me, player(attack=1, gold=1), player(gold=9, navigation=1)))
    assert gold(game) == [1, 0, 9]


def test_each_rival_loses_that_much_or_what_they_have_to_the_bank():
    game = after_playing({"rivals_lose": {"gold": 2}}, player(gold=5), player(gold=1), gold=3)
    assert happened(game, Lost) == [Lost(1, "gold", 2), Lost(2, "gold", 1)]
    assert gold(game) == [3, 3, 0]


def test_outcomes_come_in_a_fixed_order():
    one = {"gold": 1}
    effects = {"bonus": {"attack": 1}, "rivals_lose": one, "take": one, "gain": {"wood": 1}}
    assert happened(after_playing(effects, player(gold=5)), Gained, Lost, Boosted) == [
        Gained(0, "wood", 1),
        Lost(1, "gold", 1),
        Gained(0, "gold", 1),
        Lost(1, "gold", 1),
        Boosted(0, "attack", 1),
    ]


@pytest.mark.parametrize(("outcome", "rival_keeps"), [("gain", 2), ("take", 0)])
def test_when_slots_hold_units_a_token_with_no_room_is_lost(outcome, rival_keeps):
    rival, units = player(tokens=["iron"] * 2), {"resource_slots_hold": "units"}
    game = after_playing({outcome: {"iron": 2}}, rival, rules=units, resources=[TIMBER])
    assert [len(each.tokens) for each in seats(game)] == [1, rival_keeps]


def test_a_bonus_counts_for_catches_and_ends_with_the_round():
    lure = mate("played", bonus={"fishing": 2})
    game = take_turns(table(player(hand=[lure, TUNA]), hand_number=3))
    do(game, play(lure), play(TUNA))
    me = now(game).players[0]
    assert (now(game).round, me.gold, me.fishing) == (2, 5, 0)


def test_a_bonus_gained_in_one_fight_counts_in_the_next():
    me = player(attack=1, aboard=[mate("attacking", bonus={"attack": 1})])
    assert gold(fight(table(me, player(gold=5), player(gold=5)))) == [3, 4, 3]


@pytest.mark.parametrize(
    ("slot", "action", "fit"),
    [("resource", play(PLANK), 5), ("catch", play(SPRAT), 3), ("hold", stow(PLANK), 3)],
)
def test_slots_give_more_room_and_copies_add_up(slot, action, fit):
    game = take_turns(table(player(hand=[PLANK, SPRAT] * 6, aboard=[mate(slots={slot: 1})] * 2)))
    do(game, *[action] * fit)
    assert action not in offered(game)


@pytest.mark.parametrize(("off", "left"), [(1, 4), (3, 5)])
def test_a_gold_discount_makes_crew_cheaper_down_to_nothing(off, left):
    game = take_turns(table(player(hand=[GUNNER], gold=5, aboard=[mate(discount={"gold": off})])))
    do(game, play(GUNNER))
    assert gold(game) == [left, 0]


def test_bids_are_never_discounted():
    me = player(gold=3, aboard=[mate(discount={"gold": 1})])
    game = auction(table(me, sales=[GUNNER]))
    assert bids(game) == [2, 3]
    do(game, bid(2), play(GUNNER))
    assert gold(game) == [1, 0]


def test_a_resource_discount_makes_upgrades_and_trade_ins_cheaper_down_to_nothing():
    aboard = [SWIVEL, mate(discount={"wood": 1, "iron": 2})]
    game = take_turns(table(player(hand=[MAST, CANNON], aboard=aboard, tokens=["wood"] * 2)))
    do(game, play(MAST), play(CANNON, trade_in=True))
    assert seat(game).tokens == ("wood",)


def test_a_discount_helps_pay_for_its_own_trade_in_and_then_leaves():
    saw = card("saw", "upgrade", passive=passive(discount={"wood": 1}))
    mill = card("mill", "upgrade", cost={"wood": 9}, trade_in=trade_in("saw", wood=1))
    game = take_turns(table(player(hand=[mill, SAIL], aboard=[saw])))
    do(game, play(mill, trade_in=True))
    assert not offered(game, "play")


@pytest.mark.parametrize(("attack", "taken"), [(0, 0), (1, 2), (3, 3)])
def test_plunder_taken_adds_to_an_advantage_within_the_limit(attack, taken):
    me = player(attack=attack, aboard=[mate(plunder={"taken": 1})])
    assert gold(fight(table(me, player(gold=5)))) == [taken, 5 - taken]


@pytest.mark.parametrize(("attack", "purse", "taken"), [(9, 5, 1), (1, 5, 0), (9, 1, 1)])
def test_plunder_suffered_comes_off_after_the_limit(attack, purse, taken):
    defender = player(gold=purse, aboard=[mate(plunder={"suffered": 2})])
    assert gold(fight(table(player(attack=attack), defender))) == [taken, purse - taken]
