"""Modifiers beyond slots, discounts and plunder; and the wider costs, needs and gives."""

from dataclasses import replace

import pytest

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import TradeIn
from musket_print.engine.actions import PASS
from musket_print.engine.events import Evaded, Fired, Plundered, TributePaid, Won
from tests.decks import card, ship
from tests.engine.tables import (
    CAPTAIN,
    GUNNER,
    INGOT,
    JUNK,
    MAST,
    PLANK,
    SAIL,
    SPRAT,
    SWIVEL,
    TIMBER,
    TUNA,
    auction,
    bid,
    choose_resource,
    deal,
    deal_next_round,
    discard,
    discard_until,
    do,
    exchange,
    fight,
    gold,
    happened,
    now,
    offered,
    pass_all,
    play,
    player,
    saying,
    seat,
    seats,
    sell,
    sell_resources,
    stow,
    table,
    take_turns,
    winner,
)

WILD = card("wild", "resource", gives={"any": 2})


def having(text, **holdings):
    return player(aboard=[saying(text), *holdings.pop("aboard", [])], **holdings)


def can_play(wanted, me):
    return bool(offered(take_turns(table(me | {"hand": [wanted]})), "play"))


def fights(*players):
    game = fight(table(*players))
    return [(type(e), e.attacker, e.defender) for e in happened(game, Plundered, Evaded)]


# Standing and lasting


def test_a_standing_modifier_follows_the_table():
    game = take_turns(table(having("{per: crew, bonus: {attack: 2}}", hand=[GUNNER, JUNK], gold=2)))
    assert seat(game).attack == 2
    do(game, play(GUNNER))
    assert seat(game).attack == 5


def test_a_standing_modifier_may_be_for_others():
    game = fight(table(having("{who: neighbours, bonus: {fishing: 1}}"), *[player()] * 3))
    assert [each.fishing for each in seats(game)] == [0, 1, 0, 1]


def test_a_standing_modifier_does_not_count_others_of_its_kind():
    doubler = saying("{per: attack, bonus: {attack: 1}}")
    assert seat(exchange(table(player(attack=1, aboard=[doubler] * 2)))).attack == 3


@pytest.mark.parametrize(("lasts", "fishing"), [("round", 0), ("game", 1)])
def test_a_modifier_with_a_trigger_lasts_the_round_or_the_game(lasts, fishing):
    me = having(f"{{when: attacking, bonus: {{fishing: 1}}, lasts: {lasts}}}", attack=1)
    assert seat(deal_next_round(table(me))).fishing == fishing


def test_no_level_falls_below_zero_and_the_drawback_is_not_forgotten():
    anchor = card("anchor", "upgrade", gives={"navigation": -2})
    game = take_turns(table(player(hand=[SAIL, JUNK], aboard=[anchor], tokens=["wood"])))
    do(game, play(SAIL))
    assert seat(game).navigation == 0


def test_a_ship_may_start_with_attributes():
    galleon = replace(ship("galleon"), gives=FrozenDict(attack=2))
    assert seat(deal(table(player(ship=galleon)))).attack == 2


def test_cards_stay_when_slots_shrink_and_nothing_more_fits():
    game = take_turns(table(having("{slots: {resource: -2}}", resources=[INGOT] * 2, hand=[PLANK])))
    assert (len(seat(game).resources), offered(game, "play")) == (2, set())


# Combat


def test_offence_and_defence_count_on_one_side_of_a_fight_only():
    assert fights(having("{fight: {offence: 1}}"), player()) == [(Plundered, 0, 1)]
    assert fights(having("{fight: {offence: 1}}"), player(attack=1)) == [(Plundered, 1, 0)]
    assert fights(having("{fight: {defence: 2}}"), player(attack=1)) == []


def test_escape_and_pursuit_count_for_evasion():
    assert fights(player(attack=1), having("{fight: {escape: 1}}")) == [(Evaded, 0, 1)]
    hunter = having("{fight: {pursuit: 1}}", attack=1)
    assert fights(hunter, player(navigation=2)) == [(Plundered, 0, 1)]


def test_safe_gold_cannot_be_plundered():
    assert gold(fight(table(player(attack=3), having("{plunder: {safe: 3}}", gold=4)))) == [1, 3]


def test_attack_anyone_reaches_the_player_opposite():
    found = fights(having("{can: [attack_anyone]}", attack=1), *[player()] * 3)
    assert [defender for *_, defender in found] == [1, 2, 3]


def test_attack_on_ties_needs_only_equal_attack():
    assert fights(having("{can: [attack_on_ties]}"), player()) == [(Plundered, 0, 1)]


def test_cannot_forbids_a_fight_or_an_evasion():
    assert fights(having("{cannot: [attack]}", attack=1), player()) == []
    assert fights(player(attack=1), having("{cannot: [be_attacked]}")) == []
    assert fights(player(attack=1), having("{cannot: [evade]}", navigation=1))[0][0] is Plundered
    assert (
        fights(having("{cannot: [be_evaded]}", attack=1), player(navigation=1))[0][0] is Plundered
    )


# The auction


@pytest.mark.parametrize(("off", "left"), [(1, 2), (5, 3), (-1, 0), (-5, 0)])
def test_an_auction_discount_comes_off_the_winning_bid(off, left):
    game = auction(table(having(f"{{auction: {{discount: {off}}}}}", gold=3), sales=[JUNK]))
    do(game, bid(2), stow(JUNK))
    assert gold(game) == [left, 0]


@pytest.mark.parametrize(("priority", "order"), [(2, [0, 1]), (3, [1, 0]), ("all", [1, 0])])
def test_priority_counts_as_navigation_for_bidding(priority, order):
    rival = having(f"{{auction: {{priority: {priority}}}}}", gold=1)
    assert pass_all(auction(table(player(gold=1, navigation=2), rival, sales=[JUNK]))) == order


def test_only_those_who_may_are_asked_to_bid():
    players = having("{cannot: [bid]}", gold=1), player(gold=1)
    assert pass_all(auction(table(*players, sales=[JUNK]))) == [1]
    players = having("{can: [bid_on_catches]}", gold=1), player(gold=1)
    assert pass_all(auction(table(*players, sales=[SPRAT]))) == [0]


def test_a_card_that_its_buyer_can_no_longer_play_or_stow_is_discarded():
    chest = card("chest", "upgrade", needs={"gold": 2})
    game = auction(table(player(gold=2, hold=[JUNK]), sales=[chest]))
    do(game, bid(1))
    assert offered(game) == {discard(chest)}


# The game's numbers


@pytest.mark.parametrize(("change", "cards"), [(2, 6), (-1, 3), (-9, 0)])
def test_hand_size_is_adjusted_for_one_player(change, cards):
    game = deal(table(player(), having(f"{{adjust: {{hand_size: {change}}}}}")))
    assert [each.cards_in_hand for each in seats(game)] == [4, cards]


def test_the_rates_are_adjusted_and_never_below_one():
    game = take_turns(table(having("{adjust: {cards_per_gold: -5}}", hand=[JUNK] * 2)))
    assert offered(game, "sell") == {sell(JUNK)}
    game = exchange(table(having("{adjust: {resources_per_gold: -1}}", tokens=["wood"] * 2)))
    assert offered(game) == {sell_resources("wood", "wood"), PASS}


def test_tribute_and_the_most_plundered_are_adjusted():
    assert gold(exchange(table(having("{adjust: {tribute: 2}}", attack=1)))) == [3, 0]
    raider = having("{adjust: {max_plunder: 2}}", attack=9)
    assert gold(fight(table(raider, player(gold=9)))) == [5, 4]


def test_a_lower_goal_wins_as_soon_as_it_holds():
    banker = saying("{adjust: {winning_gold: -3}}")
    game = take_turns(table(player(hand=[banker, JUNK], gold=7)))
    do(game, play(banker))
    assert winner(game) == 0


def test_a_tie_above_zero_pays_whoever_wins_ties():
    game = exchange(table(having("{can: [win_tribute_ties]}", attack=1), player(attack=1)))
    assert happened(game, TributePaid) == [TributePaid(0, "attack", 1)]


def test_nobody_gets_a_tribute_that_its_leader_cannot_take():
    assert gold(
        exchange(table(having("{cannot: [take_tribute]}", attack=2), player(attack=1)))
    ) == [0, 0]


def test_ignore_hold_lets_a_ship_fire():
    me = having("{can: [ignore_hold]}", hold=[JUNK], ship=ship("sloop", gain={"gold": 1}))
    assert happened(exchange(table(me)), Fired) == [Fired(0, "sloop")]


@pytest.mark.parametrize(("reading", "won"), [("together", 1), ("in_turn", 0)])
def test_exchange_wins_says_whether_the_first_or_the_richest_wins(reading, won):
    players = player(gold=9, catches=[SPRAT]), player(gold=9, catches=[TUNA])
    game = exchange(table(*players, exchange_wins=reading))
    assert Won(won) in game.table.events


# Costs and needs


def test_ignore_lowers_what_cards_need():
    assert not can_play(TUNA, having("{ignore: {fishing: 1}}"))
    assert can_play(TUNA, having("{ignore: {fishing: 1}}", fishing=1))
    assert can_play(CAPTAIN, having("{ignore: {crew: all}}", gold=1))


@pytest.mark.parametrize(
    ("needs", "enough"),
    [
        ({"gold": 2}, {"gold": 2}),
        ({"wood": 2}, {"resources": [TIMBER]}),
        ({"sail": 1}, {"aboard": [SAIL]}),
    ],
)
def test_any_card_may_need_any_measure(needs, enough):
    wanted = card("wanted", "upgrade", needs=needs)
    assert can_play(wanted, player(**enough))
    assert not can_play(wanted, player(gold=1, resources=[PLANK], aboard=[SWIVEL]))


@pytest.mark.parametrize("type", ["resource", "upgrade", "catch", "crew"])
def test_any_card_may_cost_gold_and_resources(type):
    wanted = card("wanted", type, cost={"gold": 1, "wood": 1})
    game = take_turns(table(player(hand=[wanted, JUNK], gold=3, tokens=["wood"] * 2)))
    do(game, play(wanted))
    assert (seat(game).gold, seat(game).tokens) == (2, ("wood",))


def test_the_any_of_a_cost_is_paid_last_from_tokens_and_change():
    wanted = card("wanted", "upgrade", cost={"wood": 1, "any": 1})
    game = take_turns(table(player(hand=[wanted, JUNK], resources=[TIMBER], tokens=["iron"])))
    do(game, play(wanted, [TIMBER]))
    assert offered(game) == {choose_resource("wood"), choose_resource("iron")}


def test_a_wild_unit_pays_for_anything_and_one_left_over_is_named():
    game = take_turns(table(player(hand=[SWIVEL, JUNK], resources=[WILD])))
    do(game, play(SWIVEL, [WILD]), choose_resource("silk"))
    assert (seat(game).aboard, seat(game).tokens) == (("swivel",), ("silk",))


def test_wild_units_are_named_at_the_exchange():
    game = exchange(table(player(resources=[WILD])))
    do(game, choose_resource("wood"), choose_resource("iron"))
    assert seat(game).tokens == ("iron", "wood")


def test_a_discount_of_any_takes_off_the_any_and_then_what_you_lack():
    wanted = card("wanted", "upgrade", cost={"iron": 1, "wood": 1, "any": 1})
    game = take_turns(table(having("{discount: {any: 2}}", hand=[wanted, JUNK], tokens=["iron"])))
    do(game, play(wanted))
    assert seat(game).tokens == ()


def test_a_negative_discount_is_a_surcharge():
    assert not can_play(GUNNER, having("{discount: {gold: -1}}", gold=2))
    assert not can_play(SAIL, having("{discount: {wood: -1}}", tokens=["wood"]))


def test_a_card_may_be_had_only_by_a_trade_in():
    galley = card("galley", "upgrade", trade_in=TradeIn("sail", only=True))
    game = take_turns(table(player(hand=[galley], aboard=[SAIL])))
    assert offered(game, "play") == {play(galley, trade_in=True)}


def test_a_modifier_for_the_next_crew_outlives_other_cards_and_not_that_one():
    rum = saying("{when: played, discount: {gold: 2}, lasts: next_crew}", "rum", "upgrade")
    game = take_turns(table(player(gold=5, hand=[rum, PLANK, GUNNER, GUNNER, JUNK])))
    do(game, play(rum), play(PLANK), play(GUNNER))
    assert gold(game) == [5, 0]
    do(game, play(GUNNER))
    assert gold(game) == [3, 0]


def test_a_modifier_for_a_fight_is_gone_in_the_second():
    powder = saying("{when: combat_start, bonus: {attack: 2}, lasts: fight}")
    game = fight(table(player(attack=1, aboard=[powder]), player(gold=5), player(gold=5)))
    assert gold(game) == [4, 2, 4]


def test_a_modifier_for_a_turn_ends_with_it():
    lure = saying("{when: played, bonus: {fishing: 2}, lasts: turn}")
    game = take_turns(table(player(hand=[lure, JUNK]), player(hand=[JUNK])))
    do(game, play(lure))
    assert seat(game).fishing == 2
    do(game, discard(JUNK))
    assert seat(game).fishing == 0


def test_a_discount_can_be_made_to_leave_one_to_pay():
    joiner = saying("{discount: {gold: 5, any: 5}, cannot: play_free}")
    me = player(gold=2, tokens=["wood"] * 2, hand=[MAST, GUNNER, JUNK], aboard=[joiner])
    game = take_turns(table(me))
    do(game, play(MAST), play(GUNNER))
    assert (seat(game).gold, seat(game).tokens) == (1, ("wood",))


def test_one_attribute_stands_in_for_another_only_where_the_card_says():
    harpoon, ram = saying("{can: catch_with_attack}"), saying("{can: fight_with_fishing}", "ram")
    assert play(TUNA) in offered(take_turns(table(player(2, hand=[TUNA], aboard=[harpoon]))))
    assert play(TUNA) not in offered(take_turns(table(player(2, hand=[TUNA], aboard=[ram]))))
    assert gold(fight(table(player(fishing=2, aboard=[ram]), player(gold=5)))) == [2, 3]


def test_a_card_with_no_slot_is_played_with_all_full_and_fills_none():
    shoal = saying("{trait: no_slot}", "shoal", "catch", gives={"gold": 1})
    game = take_turns(table(player(hand=[shoal, SPRAT, shoal, SPRAT])))
    do(game, play(shoal), play(SPRAT), play(shoal))
    assert play(SPRAT) not in offered(game)


def test_a_card_that_stays_is_neither_made_tokens_nor_cashed():
    keg = saying("{trait: stays}", "keg", "resource", gives={"wood": 1})
    pet = saying("{trait: stays}", "pet", "catch", gives={"gold": 3})
    me = seat(exchange(table(player(resources=[keg, PLANK], catches=[pet, SPRAT]))))
    assert (me.resources, me.catches, me.tokens, me.gold) == (("keg",), ("pet",), ("wood",), 1)


def test_a_card_that_is_not_crew_meets_no_need_for_crew():
    me = player(gold=1, hand=[CAPTAIN], aboard=[GUNNER, saying("{trait: not_crew}")])
    assert play(CAPTAIN) not in offered(take_turns(table(me)))


@pytest.mark.parametrize(("lasts", "levels"), [("round", [0, 0]), ("next_round", [2, 0])])
def test_a_modifier_can_last_through_the_next_round(lasts, levels):
    omen = saying(f"{{when: combat_start, once: game, bonus: {{fishing: 2}}, lasts: {lasts}}}")
    game, found = fight(table(player(aboard=[omen]))), []
    for number in (2, 3):
        discard_until(game, lambda view, number=number: view.round == number)
        found.append(now(game).players[0].fishing)
    assert found == levels


def test_a_trait_that_is_written_twice_counts_once():
    parrot = saying("[{trait: not_crew}, {trait: not_crew}]")
    me = player(gold=1, hand=[CAPTAIN], aboard=[GUNNER, GUNNER, parrot])
    assert play(CAPTAIN) in offered(take_turns(table(me)))


@pytest.mark.parametrize(("navigation", "left"), [(3, 5), (2, 4)])
def test_evading_can_take_no_more_than_being_faster(navigation, left):
    pilot = player(navigation=navigation, gold=5, aboard=[saying("{can: evade_if_faster}")])
    assert gold(fight(table(player(attack=1, navigation=2), pilot)))[1] == left
