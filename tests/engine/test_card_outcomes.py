"""Effects about one card or one rival, and those that wait for later."""

import pytest

from musket_print.deck.model import TradeIn
from musket_print.engine import events as e
from musket_print.engine.actions import PASS
from tests.decks import card
from tests.engine.tables import (
    GUNNER,
    JUNK,
    MAST,
    PLANK,
    SAIL,
    SPRAT,
    SWIVEL,
    TUNA,
    auction,
    bid,
    choose,
    choose_rival,
    discard_until,
    do,
    ever,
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
    sell,
    table,
    take_turns,
    use,
)


def plunders(game):
    return [(each.attacker, each.defender, each.gold) for each in happened(game, e.Plundered)]


def test_a_step_happens_even_if_the_one_before_does_not():
    crew = saying("{when: round_end, then: [{if: {gold: 5}, gain: 3}, {gain: 1}]}")
    assert gold(exchange(table(player(aboard=[crew])))) == [1, 0]


def test_a_rivals_sale_can_be_played_by_who_meets_its_needs():
    net = saying("{when: card_sold, by: rival, of: catch, play: that}")
    game = take_turns(table(player(hand=[SPRAT, TUNA, JUNK]), player(aboard=[net], hand=[JUNK])))
    do(game, sell(SPRAT, TUNA))
    assert now(game).question.that == "sprat"
    do(game, play(SPRAT))
    assert (now(game).players[1].catches, now(game).sales_size, now(game).question) == (
        ("sprat",),
        1,
        None,
    )


def test_another_copy_in_the_pile_does_not_stand_in_for_that_card():
    net = saying("{when: card_sold, by: rival, of: catch, take: that}")
    rivals = [player(aboard=[net], hand=[JUNK]) for _rival in range(2)]
    game = take_turns(table(player(hand=[SPRAT, JUNK, JUNK]), *rivals, sales=[SPRAT]))
    do(game, sell(SPRAT, JUNK))
    assert [each.cards_in_hand for each in now(game).players] == [1, 2, 1]


def test_each_of_two_copies_sold_together_is_found():
    net = saying("{when: card_sold, by: rival, of: catch, take: that}")
    game = take_turns(table(player(hand=[SPRAT, SPRAT, JUNK]), player(aboard=[net], hand=[JUNK])))
    do(game, sell(SPRAT, SPRAT))
    assert (now(game).players[1].cards_in_hand, now(game).sales_size) == (3, 0)


def test_not_tells_a_tie_from_a_lead():
    crew = saying("{when: round_end, if: {not: [richest, behind]}, gain: 1}")
    games = [table(player(aboard=[crew], gold=mine), player(gold=2)) for mine in (1, 2, 3)]
    assert [gold(exchange(game))[0] for game in games] == [1, 3, 3]


def test_a_discount_beside_play_is_for_that_play_alone():
    rum = saying("{when: your_turn, discount: {gold: 2}, play: hand, only: crew}", "rum")
    game = take_turns(table(player(aboard=[rum], hand=[GUNNER, GUNNER, PLANK])))
    do(game, use(rum))
    assert offered(game) == {play(GUNNER)}
    do(game, play(GUNNER))
    assert offered(game, "play") == {play(PLANK)}


def test_a_discount_can_be_for_some_cards():
    smith = saying("{only: {gives: attack}, discount: {any: 1}}")
    game = take_turns(table(player(aboard=[smith], hand=[SWIVEL, SAIL])))
    assert offered(game, "play") == {play(SWIVEL)}


def test_a_borrowed_card_goes_back_later():
    press = saying(
        """{when: combat_start, target: left, steal: crew, only: {max_cost: 2},
            later: {when: combat_end, give: that}}"""
    )
    dear = card("dear", "crew", cost={"gold": 3})
    game = fight(table(player(aboard=[press]), player(aboard=[GUNNER, dear], gold=2)))
    assert plunders(game) == [(0, 1, 1)]
    assert seat(game, 1).aboard == ("dear", "gunner")


def test_a_card_set_aside_is_not_shuffled_and_comes_back():
    magpie = saying(
        """{when: auction_start, once: game, pick: sales, set_aside: that,
            later: {when: turn_start, take: that}}"""
    )
    game = auction(table(player(aboard=[magpie]), sales=[TUNA], lead=1))
    do(game, choose(TUNA))
    assert "tuna" in now(game).hand and "tuna" not in ever(game, e.RoundBegan)[0].pile


def test_a_truce_spares_one_rival_and_a_feud_reaches_across_the_table():
    truce = saying("{when: combat_start, against: left, cannot: attack}", "truce")
    feud = saying(
        "{if: {rival_has: {gold: 7}}, against: rivals, bonus: {attack: 2}, can: attack_anyone}"
    )
    rivals = player(gold=3), player(gold=7), player(gold=3)
    game = fight(table(player(attack=1, aboard=[truce, feud]), *rivals))
    assert plunders(game) == [(0, 2, 3), (0, 3, 1)]


@pytest.mark.parametrize("more", ["", "per: players, gain: {wood: 1}"])
def test_an_attack_is_turned_once_on_a_ship_of_the_defenders_choice(more):
    flag = saying(f"{{when: defending, redirect: true, {more}}}")
    game = fight(table(player(attack=2), player(aboard=[flag], gold=3), player(gold=3), player()))
    assert offered(game) == {choose_rival(2), choose_rival(3)}
    do(game, choose_rival(2))
    assert plunders(game) == [(0, 2, 2), (0, 3, 0)]


def test_a_copy_has_the_effects_and_not_the_attributes():
    model = saying(
        "[{plunder: {safe: 9}}, {when: combat_end, gain: 1}]", "model", gives={"attack": 2}
    )
    parrot = saying("{when: combat_start, copy: crew}", "parrot")
    game = fight(table(player(aboard=[parrot], gold=2), player(aboard=[model])))
    assert (plunders(game), gold(game)) == ([(1, 0, 0)], [3, 1])


def test_a_disabled_card_wakes_in_the_next_round():
    rum = saying("{when: combat_start, once: game, disable: crew}")
    game = fight(table(player(aboard=[rum], gold=2), player(aboard=[GUNNER])))
    assert (plunders(game), seat(game, 1).attack, now(game).players[1].attack) == ([], 0, 1)


def test_levels_change_places():
    vane = saying("{when: combat_start, swap: [attack, fishing]}")
    game = fight(table(player(fishing=3, attack=1, aboard=[vane])))
    assert (seat(game).attack, seat(game).fishing) == (3, 1)


def test_a_kept_catch_is_not_cashed_and_the_other_is():
    well = saying("{when: round_end, keep: catches}")
    game = exchange(table(player(aboard=[well], catches=[TUNA, SPRAT])))
    do(game, choose(TUNA))
    assert (seat(game).catches, gold(game)) == (("tuna",), [1, 0])


def test_the_rest_of_what_was_seen_is_put_away():
    diver = saying("{when: turn_start, recover: deck, among: 3, rest: discards}")
    game = take_turns(table(player(aboard=[diver], hand=[JUNK]), pile=[SAIL, MAST, TUNA, PLANK]))
    do(game, choose(MAST))
    assert (now(game).hand, now(game).pile_size, now(game).discards_size) == (
        ("junk", "mast"),
        1,
        2,
    )


def test_arranged_sales_are_not_shuffled():
    parrot = saying("{when: auction_start, arrange: sales}")
    game = auction(table(player(aboard=[parrot]), sales=[SAIL, MAST, TUNA, PLANK]))
    do(game, choose(TUNA), choose(MAST), choose(SAIL))
    assert [each.card for each in ever(game, e.Revealed)] == ["tuna", "mast", "sail", "plank"]


def test_a_lot_can_be_taken_before_or_after_the_bidding():
    early = saying("{when: lot, of: resource, take: that}", "early")
    late = saying("{when: unsold, of: upgrade, take: that}", "late")
    game = auction(
        table(player(aboard=[early]), player(aboard=[late], gold=1), sales=[PLANK, SAIL])
    )
    assert pass_all(game) == [1]
    assert [(each.card, each.to_seat) for each in sorted(happened(game, e.Moved), key=str)] == [
        ("plank", 0),
        ("sail", 1),
    ]


def test_only_its_seller_knows_and_profits_from_a_sale():
    fence = saying("{when: auction_won, by: rival, if: that_sold_by_you, gain: {iron: 1}}")
    players = player(aboard=[fence], hand=[PLANK, SPRAT]), player(gold=3, hand=[JUNK])
    game = take_turns(table(*players, hand_number=3))
    do(game, sell(PLANK, SPRAT))
    assert game.table.view(0).progress.marks and not game.table.view(1).progress.marks
    discard_until(game, lambda view: view.phase == "auction")
    do(game, PASS, bid(1), play(PLANK))
    assert ever(game, e.Gained) == [e.Gained(0, "iron", 1)]


def test_a_trade_in_of_a_kind_lets_the_player_choose():
    clipper = card("clipper", "upgrade", trade_in=TradeIn("", only=True, gives="navigation"))
    game = take_turns(table(player(aboard=[SAIL, MAST, SWIVEL], hand=[clipper, JUNK])))
    do(game, play(clipper, trade_in=True))
    assert offered(game) == {choose(SAIL), choose(MAST)}


def test_a_spent_card_knows_what_it_paid_for():
    oak = saying(
        "{when: spent, per: that_navigation, gain: 1}", "oak", "resource", gives={"wood": 2}
    )
    game = take_turns(table(player(resources=[oak], hand=[MAST, JUNK])))
    do(game, play(MAST, pay_with=[oak]))
    assert gold(game) == [2, 0]


def test_the_best_catch_of_a_rival_is_counted():
    remora = saying("{when: round_end, per: best_catch, whose: left, beyond: 1, gain: 1}")
    assert gold(exchange(table(player(aboard=[remora]), player(catches=[SPRAT, TUNA]))))[0] == 3


def test_an_effect_can_fire_so_many_times():
    clerk = saying("{when: sale, once: round, times: 2, gain: {iron: 1}}")
    game = take_turns(table(player(aboard=[clerk], hand=[JUNK] * 7)))
    do(game, *[sell(JUNK, JUNK)] * 3)
    assert seat(game).tokens == ("iron", "iron")


def test_a_price_that_undoes_the_condition_still_leaves_a_rival_to_name():
    bully = saying(
        "{when: combat_start, if: richest, pay: {gold: 1}, target: rival, take: {gold: 2}}"
    )
    game = fight(table(player(aboard=[bully], gold=3), player(gold=2)))
    do(game, *offered(game, "use"))
    assert gold(game) == [4, 0]
