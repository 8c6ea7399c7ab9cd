import pytest

from musket_print.engine.actions import PASS
from musket_print.engine.events import Cashed, Converted, Fired, ResourcesSold, TributePaid
from tests.decks import ship
from tests.engine.tables import (
    INGOT,
    JUNK,
    SPRAT,
    TIMBER,
    TUNA,
    auction,
    do,
    exchange,
    gold,
    happened,
    mate,
    now,
    offered,
    pass_all,
    player,
    seat,
    sell_resources,
    table,
    take_turns,
)

TRADER = ship("trader", gain={"gold": 2})


def test_a_ships_passive_fires_if_the_hold_is_empty():
    assert gold(exchange(table(player(ship=TRADER)))) == [2, 0]


def test_a_card_in_the_hold_stops_the_ships_passive():
    assert gold(exchange(table(player(ship=TRADER, hold=[JUNK])))) == [0, 0]


def test_a_card_in_the_hold_stops_no_other_passive():
    game = exchange(table(player(aboard=[mate("round_end", gain={"gold": 1})], hold=[JUNK])))
    assert gold(game) == [1, 0]


def test_all_ships_fire_in_turn_order_and_then_all_cards():
    aboard = [mate("round_end", gain={"gold": 1})]
    raft = ship("raft", gain={"gold": 1})
    game = table(player(ship=TRADER, aboard=aboard), player(ship=raft, aboard=aboard), lead=1)
    exchange(game)
    fired = [(event.seat, event.card) for event in happened(game, Fired)]
    assert fired == [(1, "raft"), (0, "trader"), (1, "mate"), (0, "mate")]


def test_a_ships_bonus_lasts_through_tribute_auction_and_combat():
    raider = ship("raider", bonus={"attack": 2, "navigation": 1})
    game = exchange(table(player(gold=5), player(ship=raider), sales=[JUNK]))
    assert gold(game) == [5, 2]
    assert pass_all(game) == [1, 0]
    assert [(each.gold, each.attack) for each in now(game).players] == [(3, 0), (4, 0)]


def test_resource_cards_become_a_token_a_unit_and_are_discarded():
    game = exchange(table(player(resources=[TIMBER, INGOT])))
    assert (seat(game).resources, seat(game).tokens) == ((), ("iron", "wood", "wood"))
    assert now(game).discards_size == 2


def test_any_three_resources_sell_for_one_gold():
    game = exchange(table(player(tokens=["wood", "wood", "wood", "iron"])))
    lots = {sell_resources("wood", "wood", "wood"), sell_resources("iron", "wood", "wood")}
    assert offered(game) == lots | {PASS}
    do(game, sell_resources("iron", "wood", "wood"))
    assert (gold(game), seat(game).tokens) == ([1, 0], ("wood",))


def test_resources_sell_as_often_as_the_player_likes():
    game = exchange(table(player(tokens=["wood"] * 9)))
    do(game, *[sell_resources("wood", "wood", "wood")] * 2, PASS)
    assert (gold(game), seat(game).tokens) == ([2, 0], ("wood",) * 3)


def test_tokens_that_are_not_sold_stay_for_the_next_round():
    game = exchange(table(player(resources=[TIMBER])))
    assert (now(game).round, now(game).players[0].tokens) == (2, ("wood", "wood"))


def test_players_sell_resources_in_turn_order():
    game = exchange(table(*[player(tokens=["wood"] * 3)] * 3, lead=2))
    do(game, *[sell_resources("wood", "wood", "wood")] * 3)
    assert [event.seat for event in happened(game, ResourcesSold)] == [2, 0, 1]


def test_resources_sell_only_in_the_exchange():
    rich = player(hand=[JUNK], tokens=["wood"] * 3, gold=1)
    assert not offered(take_turns(table(rich)), "sell_resources")
    assert not offered(auction(table(rich, sales=[JUNK])), "sell_resources")


def test_the_resources_in_a_sale_are_a_setting():
    game = exchange(table(player(tokens=["wood"] * 3), resources_per_gold=2))
    assert offered(game, "sell_resources") == {sell_resources("wood", "wood")}


def test_catches_must_be_cashed_whatever_the_level_now_and_are_discarded():
    game = exchange(table(player(catches=[TUNA], fishing=0), sales=[JUNK]))
    assert (gold(game), seat(game).catches, now(game).discards_size) == ([4, 0], (), 1)


@pytest.mark.parametrize("attribute", ["attack", "navigation", "fishing"])
def test_the_sole_leader_in_an_attribute_gets_one_gold(attribute):
    game = exchange(table(player(**{attribute: 1}), player(**{attribute: 5}), player()))
    assert gold(game) == [0, 1, 0]


def test_one_player_can_take_every_tribute():
    assert gold(exchange(table(player(attack=1, navigation=1, fishing=1)))) == [3, 0]


def test_a_tied_tribute_pays_nobody():
    game = exchange(table(player(fishing=2), player(fishing=2), player(fishing=1)))
    assert gold(game) == [0, 0, 0]


def test_the_tribute_is_a_setting():
    assert gold(exchange(table(player(fishing=1), tribute=3))) == [3, 0]


def test_the_steps_come_in_order():
    game = exchange(
        table(player(ship=TRADER, resources=[TIMBER], tokens=["wood"], catches=[SPRAT], fishing=1))
    )
    do(game, sell_resources("wood", "wood", "wood"))
    steps = [Fired, Converted, ResourcesSold, Cashed, TributePaid]
    assert [type(event) for event in happened(game, *steps)] == steps
