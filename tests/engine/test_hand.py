import pytest

from musket_print.engine.events import Dealt, HandBegan, Reshuffled, TurnBegan
from tests.engine.tables import (
    GUNNER,
    JUNK,
    PLANK,
    SAIL,
    SPRAT,
    TUNA,
    deal,
    discard,
    discard_until,
    do,
    gold,
    happened,
    now,
    offered,
    play,
    player,
    seat,
    seats,
    sell,
    stow,
    table,
    take_turns,
    to_move,
)


def hand_sizes(game):
    return [each.cards_in_hand for each in seats(game)]


def test_everyone_is_dealt_four_cards_from_the_top():
    game = deal(table(pile=[PLANK] * 4 + [SPRAT] * 4 + [JUNK], lead=1))
    assert happened(game, Dealt) == [Dealt(1, ("plank",) * 4), Dealt(0, ("sprat",) * 4)]


def test_the_size_of_a_hand_is_a_setting():
    assert hand_sizes(deal(table(hand_size=6))) == [6, 6]


def test_players_take_whole_turns_from_the_lead_to_the_left():
    game = deal(table(player(), player(), player(), lead=1, hand_size=2))
    movers = []
    for _ in range(6):
        movers.append(to_move(game))
        do(game, discard(JUNK))
    assert movers == [1, 1, 2, 2, 0, 0]


def test_a_turn_is_any_mix_of_selling_playing_stowing_and_discarding():
    game = take_turns(table(player(hand=[JUNK, JUNK, PLANK, TUNA, SAIL])))
    do(game, stow(TUNA), play(PLANK), sell(JUNK, JUNK), discard(SAIL))
    me = seat(game)
    assert (me.gold, me.resources, me.cards_in_hold, me.cards_in_hand) == (1, ("plank",), 1, 0)


def test_a_turn_cannot_end_with_a_card_in_hand():
    game = take_turns(table(player(hand=[JUNK])))
    assert offered(game) == {stow(JUNK), discard(JUNK)}


def test_two_cards_sell_for_one_gold_onto_the_sales_pile():
    game = take_turns(table(player(hand=[JUNK, PLANK, TUNA])))
    do(game, sell(JUNK, TUNA))
    assert gold(game) == [1, 0]
    assert (now(game).sales_size, now(game).discards_size) == (2, 0)


def test_the_player_chooses_which_cards_to_sell():
    game = take_turns(table(player(hand=[JUNK, JUNK, PLANK, TUNA])))
    pairs = [(JUNK, JUNK), (JUNK, PLANK), (JUNK, TUNA), (PLANK, TUNA)]
    assert offered(game, "sell") == {sell(*pair) for pair in pairs}


def test_the_odd_card_of_a_hand_and_a_hold_earns_nothing():
    game = take_turns(table(player(hand=[JUNK] * 4, hold=[JUNK])))
    do(game, sell(JUNK, JUNK), sell(JUNK, JUNK))
    assert (to_move(game), offered(game, "sell"), gold(game)) == (0, set(), [2, 0])


def test_cards_in_play_cannot_be_sold():
    game = take_turns(table(player(hand=[JUNK], aboard=[SAIL], resources=[PLANK], catches=[SPRAT])))
    assert not offered(game, "sell")


def test_gold_from_a_sale_can_be_spent_at_once():
    game = take_turns(table(player(hand=[JUNK, JUNK, GUNNER], gold=1)))
    assert not offered(game, "play")
    do(game, sell(JUNK, JUNK), play(GUNNER))
    assert seat(game).aboard == ("gunner",)


def test_the_cards_in_a_sale_are_a_setting():
    game = take_turns(table(player(hand=[JUNK] * 4), cards_per_gold=3))
    assert offered(game, "sell") == {sell(JUNK, JUNK, JUNK)}


def test_a_discard_earns_nothing_and_is_not_auctioned():
    game = take_turns(table(player(hand=[PLANK, JUNK])))
    do(game, discard(PLANK))
    assert (gold(game), now(game).discards_size, now(game).sales_size) == ([0, 0], 1, 0)


@pytest.mark.parametrize("size", [0, 1, 2])
def test_the_hold_takes_as_many_cards_as_the_setting_says(size):
    game = take_turns(table(player(hand=[JUNK] * 4), hold_size=size))
    do(game, *[stow(JUNK)] * size)
    assert not offered(game, "stow")


def test_the_card_in_the_hold_counts_as_part_of_the_hand():
    game = take_turns(table(player(hand=[JUNK], hold=[PLANK])))
    assert {play(PLANK), sell(JUNK, PLANK), discard(PLANK), stow(JUNK)} <= offered(game)


def test_the_hold_keeps_its_card_across_hands_and_rounds():
    game = take_turns(table(player(hand=[TUNA])))
    for _ in range(3):
        do(game, stow(TUNA))
        discard_until(game, lambda view: view.to_move == 1 or view.hand_number == 2)
        discard_until(game, lambda view: "tuna" in view.hand)
    assert (now(game).round, now(game).hand_number) == (2, 1)


def test_an_empty_deck_is_refilled_from_the_discards_and_never_the_sales():
    game = deal(table(pile=[PLANK] * 2, discards=[SPRAT] * 7, sales=[TUNA] * 8))
    assert happened(game, Reshuffled) == [Reshuffled(("sprat",) * 7)]
    assert now(game).hand == ("plank", "plank", "sprat", "sprat")
    assert (now(game).pile_size, now(game).discards_size, now(game).sales_size) == (1, 0, 8)


def test_a_deck_with_just_enough_is_not_refilled():
    game = deal(table(pile=[PLANK] * 8, discards=[SPRAT]))
    assert (happened(game, Reshuffled), hand_sizes(game)) == ([], [4, 4])


def test_too_few_cards_make_equal_smaller_hands():
    game = deal(table(player(), player(), player(), pile=[JUNK] * 5, discards=[JUNK] * 3))
    assert (hand_sizes(game), now(game).pile_size) == ([2, 2, 2], 2)


def test_with_no_cards_to_deal_a_player_still_has_their_hold():
    game = deal(table(player(), player(hold=[PLANK]), pile=[]))
    assert happened(game, HandBegan, TurnBegan) == [HandBegan(1, 0, 0), TurnBegan(0), TurnBegan(1)]
    assert play(PLANK) in offered(game)
