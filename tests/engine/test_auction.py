from musket_print.engine.actions import PASS
from musket_print.engine.events import AuctionBegan, Bought, Revealed, Unsold
from tests.decks import card
from tests.engine.tables import (
    CANNON,
    CAPTAIN,
    GUNNER,
    INGOT,
    JUNK,
    PLANK,
    SAIL,
    SPRAT,
    SWIVEL,
    auction,
    bid,
    bids,
    discard_until,
    do,
    gold,
    happened,
    ids,
    now,
    offered,
    pass_all,
    play,
    player,
    seat,
    sell,
    stow,
    table,
    take_turns,
    to_move,
)

RICH = player(gold=5)
PILOT = card("pilot", "crew", gives={"navigation": 1}, cost={"gold": 1})


def test_the_sold_cards_are_shuffled_and_revealed_one_at_a_time():
    sold = [card(f"lot-{number}", "crew") for number in range(9)]
    game = auction(table(RICH, sales=sold))
    (began,) = happened(game, AuctionBegan)
    assert began.lots != ids(sold) == tuple(sorted(began.lots))
    assert happened(game, Revealed) == [Revealed(now(game).lot)] == [Revealed(began.lots[0])]


def test_a_catch_is_discarded_without_bids():
    game = auction(table(RICH, RICH, sales=[SPRAT]))
    assert happened(game, Unsold) == [Unsold("sprat")]


def test_a_card_without_bids_is_discarded():
    game = auction(table(RICH, RICH, sales=[PLANK, PLANK]))
    do(game, PASS, PASS)
    assert (now(game).discards_size, gold(game)) == (1, [5, 5])


def test_priority_is_by_navigation_with_ties_in_turn_order():
    swift = player(gold=5, navigation=1)
    assert pass_all(auction(table(RICH, swift, RICH, RICH, sales=[PLANK], lead=2))) == [1, 2, 3, 0]


def test_priority_is_set_anew_for_each_card():
    game = auction(table(RICH, RICH, sales=[PILOT, PILOT]))
    do(game, PASS, bid(1), play(PILOT))
    assert pass_all(game) == [1, 0]


def test_bids_run_from_one_to_all_the_players_gold():
    assert bids(auction(table(player(gold=3), sales=[PLANK]))) == [1, 2, 3]


def test_a_player_who_cannot_bid_is_not_asked():
    assert pass_all(auction(table(player(gold=0), RICH, sales=[PLANK]))) == [1]


def test_the_minimum_bid_is_a_setting():
    assert bids(auction(table(player(), sales=[PLANK], minimum_bid=0))) == [0]
    assert bids(auction(table(RICH, sales=[PLANK], minimum_bid=4))) == [4, 5]


def test_bids_for_crew_start_at_its_cost():
    assert bids(auction(table(RICH, sales=[GUNNER]))) == [2, 3, 4, 5]
    assert bids(auction(table(RICH, sales=[GUNNER], minimum_bid=4))) == [2, 3, 4, 5]


def test_lower_priority_must_beat_the_bid_and_higher_priority_may_equal_it():
    game = auction(table(RICH, RICH, sales=[PLANK]))
    do(game, bid(2))
    assert bids(game) == [3, 4, 5]
    do(game, bid(4))
    assert (to_move(game), bids(game)) == (0, [4, 5])


def test_bidding_goes_round_until_all_the_others_have_passed_for_good():
    game = auction(table(RICH, RICH, RICH, sales=[PLANK]))
    asked = []
    for action in PASS, bid(1), bid(2), bid(2), bid(3), PASS:
        asked.append(to_move(game))
        do(game, action)
    assert asked == [0, 1, 2, 1, 2, 1]
    assert happened(game, Bought) == [Bought(2, "plank", 3)]


def test_once_around_each_player_is_asked_once():
    game = auction(table(RICH, RICH, RICH, sales=[PLANK], bidding="once_around"))
    do(game, bid(1), bid(2), PASS)
    assert happened(game, Bought) == [Bought(1, "plank", 2)]


def test_only_the_winner_pays_and_must_play_or_stow_the_card():
    game = auction(table(RICH, RICH, sales=[PLANK]))
    do(game, bid(1), bid(3), PASS)
    assert (gold(game), to_move(game), offered(game)) == ([5, 2], 1, {play(PLANK), stow(PLANK)})


def test_the_seller_may_bid_and_gets_nothing_from_the_price():
    game = take_turns(table(player(hand=[PLANK, PLANK]), player(gold=1), hand_number=3))
    do(game, sell(PLANK, PLANK))
    assert (to_move(game), bids(game)) == (0, [1])
    do(game, PASS, bid(1))
    assert [each.gold for each in now(game).players] == [1, 0]


def test_a_card_that_cannot_be_played_must_be_stowed():
    game = auction(table(RICH, sales=[JUNK]))
    do(game, bid(1))
    assert offered(game) == {stow(JUNK)}


def test_with_a_full_hold_a_card_must_be_played():
    game = auction(table(player(gold=5, hold=[JUNK]), sales=[PLANK]))
    do(game, bid(1))
    assert offered(game) == {play(PLANK)}


def test_with_a_full_hold_there_is_no_bidding_for_what_cannot_be_played():
    full = player(gold=5, hold=[JUNK], resources=[INGOT] * 3)
    assert pass_all(auction(table(full, RICH, sales=[PLANK, SAIL, CAPTAIN]))) == [1, 1, 1]


def test_with_a_full_hold_a_trade_in_is_enough_to_bid():
    full = player(gold=1, hold=[JUNK], aboard=[SWIVEL], tokens=["iron"])
    game = auction(table(full, sales=[CANNON]))
    do(game, bid(1))
    assert offered(game) == {play(CANNON, trade_in=True)}


def test_an_upgrade_still_costs_its_resources():
    game = auction(table(player(gold=5, tokens=["wood"]), sales=[SAIL]))
    do(game, bid(2), play(SAIL))
    assert (gold(game), seat(game).tokens, seat(game).navigation) == ([3, 0], (), 1)


def test_for_crew_played_at_once_the_bid_is_the_price():
    game = auction(table(player(gold=3), sales=[GUNNER]))
    do(game, bid(3), play(GUNNER))
    assert (gold(game), seat(game).aboard) == ([0, 0], ("gunner",))


def test_a_stowed_card_pays_its_full_cost_later():
    game = auction(table(RICH, sales=[GUNNER]))
    do(game, bid(2), stow(GUNNER))
    discard_until(game, lambda view: view.to_move == 0)
    do(game, play(GUNNER))
    assert now(game).players[0].gold == 1


def test_under_bid_plus_cost_the_winner_pays_the_cost_again():
    game = auction(table(RICH, sales=[GUNNER], crew_auction_price="bid_plus_cost"))
    assert bids(game) == [2, 3, 4, 5]
    do(game, bid(2), play(GUNNER))
    assert gold(game) == [1, 0]


def test_under_bid_plus_cost_a_winner_left_short_must_stow():
    game = auction(table(RICH, sales=[GUNNER], crew_auction_price="bid_plus_cost"))
    do(game, bid(4))
    assert offered(game) == {stow(GUNNER)}


def test_under_bid_plus_cost_a_full_hold_keeps_the_cost_back():
    full = player(gold=5, hold=[JUNK])
    assert bids(auction(table(full, sales=[GUNNER], crew_auction_price="bid_plus_cost"))) == [2, 3]
