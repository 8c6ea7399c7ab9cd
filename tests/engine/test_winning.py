import pytest

from musket_print.engine.events import AuctionBegan, CombatBegan, Fired, Plundered
from tests.decks import ship
from tests.engine.tables import (
    JUNK,
    SPRAT,
    TUNA,
    auction,
    bid,
    deal,
    discard_until,
    do,
    ever,
    exchange,
    fight,
    gold,
    mate,
    offered,
    play,
    player,
    sell,
    table,
    take_turns,
    to_move,
    winner,
)

LATER = ["end_of_hand", "end_of_round"]


def test_the_first_to_hold_ten_gold_wins_in_the_middle_of_a_turn():
    game = take_turns(table(player(hand=[JUNK] * 5, gold=8)))
    do(game, sell(JUNK, JUNK))
    assert winner(game) is None
    do(game, sell(JUNK, JUNK))
    assert (winner(game), to_move(game), offered(game)) == (0, None, set())


def test_the_winning_gold_is_a_setting():
    game = take_turns(table(player(hand=[JUNK] * 4, gold=11), winning_gold=13))
    do(game, sell(JUNK, JUNK))
    assert winner(game) is None
    do(game, sell(JUNK, JUNK))
    assert winner(game) == 0


def test_a_win_in_mid_combat_stops_the_fighting():
    game = fight(table(player(attack=2, gold=8), player(gold=5), player(attack=5)))
    assert (winner(game), gold(game), len(ever(game, Plundered))) == (0, [10, 3, 0], 1)


@pytest.mark.parametrize("check", LATER)
def test_with_a_later_check_combat_can_take_the_win_away(check):
    players = player(attack=2, gold=8), player(gold=5), player(attack=5)
    game = fight(table(*players, win_check=check))
    assert (winner(game), gold(game)) == (None, [7, 0, 6])


@pytest.mark.parametrize("check", LATER)
def test_later_checks_come_after_combat(check):
    game = fight(table(player(attack=2, gold=8), player(gold=5), player(gold=5), win_check=check))
    assert (winner(game), gold(game)) == (0, [12, 3, 3])


def test_a_win_comes_before_the_passive_that_would_follow():
    spite = mate("attacked", take={"gold": 1})
    game = fight(table(player(attack=1, gold=9), player(gold=1, aboard=[spite])))
    assert (winner(game), ever(game, Fired)) == (0, [])


def test_a_passive_can_win_before_the_next_one_fires():
    aboard = [mate("sale", gain={"gold": 1})] * 2
    game = take_turns(table(player(hand=[JUNK] * 4, gold=8, aboard=aboard)))
    do(game, sell(JUNK, JUNK))
    assert (winner(game), gold(game)) == (0, [10, 0])


def test_the_whole_exchange_is_one_moment_and_the_most_gold_wins():
    trader = ship("trader", gain={"gold": 1})
    game = exchange(table(player(gold=9, ship=trader), player(gold=7, catches=[TUNA])))
    assert (winner(game), gold(game), ever(game, AuctionBegan)) == (1, [10, 11], [])


def test_gold_held_only_within_the_exchange_does_not_win():
    trader, thief = ship("trader", gain={"gold": 1}), ship("thief", take={"gold": 1})
    assert winner(exchange(table(player(gold=9, ship=trader), player(ship=thief)))) is None


def test_equal_gold_goes_to_the_most_navigation():
    game = exchange(table(player(gold=9, fishing=1), player(gold=9, navigation=1)))
    assert (gold(game), winner(game)) == ([10, 10], 1)


@pytest.mark.parametrize("lead", [0, 1])
def test_equal_gold_and_navigation_go_by_turn_order(lead):
    assert winner(exchange(table(*[player(gold=9, catches=[SPRAT])] * 2, lead=lead))) == lead


def test_at_the_end_of_the_hand_everyone_has_had_their_turn():
    players = player(hand=[JUNK] * 2, gold=9), player(hand=[JUNK] * 4, gold=9)
    game = take_turns(table(*players, win_check="end_of_hand"))
    do(game, *[sell(JUNK, JUNK)] * 3)
    assert (winner(game), gold(game)) == (1, [10, 11])


def test_end_of_hand_also_checks_after_the_exchange():
    game = exchange(table(player(gold=9, catches=[SPRAT]), win_check="end_of_hand"))
    assert (winner(game), ever(game, AuctionBegan)) == (0, [])


def test_end_of_round_waits_for_combat():
    game = deal(table(player(gold=10), win_check="end_of_round"))
    discard_until(game, lambda view: view.phase == "over")
    assert (winner(game), ever(game, CombatBegan)) == (0, [CombatBegan()])


@pytest.mark.parametrize(("check", "combats"), [("at_once", 0), ("end_of_hand", 1)])
def test_only_at_once_wins_within_the_auction(check, combats):
    heir = mate("played", gain={"gold": 1})
    game = auction(table(player(gold=9), sales=[heir], win_check=check))
    do(game, bid(0), play(heir))
    assert (winner(game), len(ever(game, CombatBegan))) == (0, combats)
