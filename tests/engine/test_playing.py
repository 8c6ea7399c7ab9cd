import pytest

from musket_print.engine.events import Played
from tests.decks import card
from tests.engine.tables import (
    CANNON,
    CAPTAIN,
    GUNNER,
    INGOT,
    MAST,
    PLANK,
    SAIL,
    SPRAT,
    SWIVEL,
    TIMBER,
    TUNA,
    do,
    gold,
    happened,
    now,
    offered,
    play,
    player,
    seat,
    table,
    take_turns,
)

CARGO = card("cargo", "resource", gives={"wood": 1, "iron": 1})


def ways(wanted, rules=None, **holdings):
    """Every way in which a player with these holdings may play the card."""
    game = take_turns(table(player(hand=[wanted], **holdings), **rules or {}))
    return offered(game, "play")


def test_a_resource_is_free():
    game = take_turns(table(player(hand=[TIMBER])))
    do(game, play(TIMBER))
    assert (seat(game).resources, gold(game)) == (("timber",), [0, 0])


def test_there_are_three_resource_slots():
    assert ways(PLANK, resources=[PLANK] * 2)
    assert not ways(PLANK, resources=[PLANK] * 3)
    assert ways(PLANK, {"resource_slots": 4}, resources=[PLANK] * 3)


def test_a_slot_holds_a_whole_card_and_tokens_take_none():
    assert ways(TIMBER, resources=[TIMBER] * 2, tokens=["wood"] * 5)


def test_when_slots_hold_units_a_card_must_fit_whole():
    units = {"resource_slots_hold": "units"}
    assert ways(TIMBER, units, resources=[PLANK])
    assert not ways(TIMBER, units, resources=[TIMBER])
    assert not ways(TIMBER, units, resources=[PLANK], tokens=["iron"])


def test_an_upgrade_needs_its_own_resources():
    assert not ways(MAST, tokens=["wood", "iron", "iron"], gold=9)
    assert ways(MAST, tokens=["wood", "wood"]) == {play(MAST)}


def test_an_upgrade_paid_with_tokens_raises_its_attribute():
    game = take_turns(table(player(hand=[MAST], tokens=["wood", "wood", "wood", "iron"])))
    do(game, play(MAST))
    assert (seat(game).navigation, seat(game).tokens) == (2, ("iron", "wood"))


def test_a_card_paid_with_is_discarded_and_its_change_comes_as_tokens():
    game = take_turns(table(player(hand=[SAIL], resources=[TIMBER])))
    do(game, play(SAIL, [TIMBER]))
    assert (seat(game).resources, seat(game).tokens, now(game).discards_size) == ((), ("wood",), 1)


def test_change_may_be_of_another_resource():
    game = take_turns(table(player(hand=[MAST], resources=[CARGO], tokens=["wood"])))
    do(game, play(MAST, [CARGO]))
    assert happened(game, Played) == [Played(0, "mast", 0, ("cargo",), ("wood",), ("iron",))]


def test_the_player_chooses_what_to_pay_with_but_each_card_must_pay_something():
    found = ways(SAIL, resources=[PLANK, TIMBER, INGOT], tokens=["wood"])
    assert found == {play(SAIL), play(SAIL, [PLANK]), play(SAIL, [TIMBER])}


def test_a_resource_still_in_hand_pays_for_nothing():
    game = take_turns(table(player(hand=[SAIL, PLANK])))
    assert offered(game, "play") == {play(PLANK)}


def test_paying_with_a_card_frees_its_slot():
    game = take_turns(table(player(hand=[SAIL, INGOT], resources=[PLANK] * 3)))
    do(game, play(SAIL, [PLANK]), play(INGOT))
    assert seat(game).resources == ("plank", "plank", "ingot")


def test_a_trade_in_takes_the_lesser_upgrade_and_what_it_gave():
    game = take_turns(table(player(hand=[CANNON], aboard=[SWIVEL], tokens=["iron"])))
    do(game, play(CANNON, trade_in=True))
    me = seat(game)
    assert (me.aboard, me.attack, me.tokens, now(game).discards_size) == (("cannon",), 3, (), 1)


def test_a_trade_in_takes_one_copy():
    game = take_turns(table(player(hand=[CANNON], aboard=[SWIVEL] * 2, resources=[INGOT])))
    do(game, play(CANNON, [INGOT], trade_in=True))
    assert (seat(game).aboard, seat(game).attack) == (("swivel", "cannon"), 4)


def test_a_trade_in_is_a_choice():
    found = ways(CANNON, aboard=[SWIVEL], tokens=["iron"] * 3)
    assert found == {play(CANNON), play(CANNON, trade_in=True)}


def test_a_trade_in_needs_the_named_upgrade_and_its_own_cost():
    assert not ways(CANNON, aboard=[SAIL], tokens=["iron"])
    assert not ways(CANNON, aboard=[SWIVEL])


@pytest.mark.parametrize("attribute", ["attack", "navigation", "fishing"])
def test_a_catch_needs_the_level_that_it_prints(attribute):
    prize = card("prize", "catch", gives={"gold": 3}, needs={attribute: 2})
    others = {"attack": 9, "navigation": 9, "fishing": 9}
    assert not ways(prize, **others | {attribute: 1})
    assert ways(prize, **{attribute: 2})


def test_a_catch_pays_nothing_until_the_exchange():
    game = take_turns(table(player(hand=[TUNA], fishing=2)))
    do(game, play(TUNA))
    assert (seat(game).catches, seat(game).fishing, gold(game)) == (("tuna",), 2, [0, 0])


def test_there_is_one_catch_slot_and_its_catch_cannot_be_replaced():
    assert not ways(TUNA, fishing=2, catches=[SPRAT])
    assert ways(TUNA, {"catch_slots": 2}, fishing=2, catches=[SPRAT])


def test_crew_cost_gold_and_raise_attributes():
    assert not ways(GUNNER, gold=1)
    game = take_turns(table(player(hand=[GUNNER], gold=2)))
    do(game, play(GUNNER))
    assert (gold(game), seat(game).attack) == ([0, 0], 1)


def test_a_crew_requirement_counts_only_the_crew_already_aboard():
    assert not ways(CAPTAIN, gold=1, aboard=[GUNNER, SAIL])
    game = take_turns(table(player(hand=[CAPTAIN], gold=1, aboard=[GUNNER] * 2)))
    do(game, play(CAPTAIN))
    assert seat(game).aboard == ("gunner", "gunner", "captain")


def test_upgrades_and_crew_have_no_limit_and_copies_add_up():
    aboard = [GUNNER, SWIVEL] * 10
    game = take_turns(table(player(hand=[GUNNER, SWIVEL], aboard=aboard, gold=2, tokens=["iron"])))
    do(game, play(GUNNER), play(SWIVEL))
    assert seat(game).attack == 22
