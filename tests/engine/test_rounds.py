from collections import Counter

import pytest

from musket_print.engine.events import (
    AuctionBegan,
    CombatBegan,
    CutOff,
    ExchangeBegan,
    HandBegan,
    RoundBegan,
)
from tests.engine.tables import (
    CANNON,
    GUNNER,
    INGOT,
    JUNK,
    PLANK,
    SAIL,
    SPRAT,
    TUNA,
    deal,
    discard_until,
    ever,
    exchange,
    now,
    pass_all,
    player,
    table,
    winner,
)


@pytest.mark.parametrize(("rules", "hands"), [({}, 3), ({"hands_per_round": 1}, 1)])
def test_a_round_is_its_hands_then_exchange_auction_and_combat(rules, hands):
    game = deal(table(**rules))
    discard_until(game, lambda view: view.round == 2)
    ending = [ExchangeBegan, AuctionBegan, CombatBegan, RoundBegan, HandBegan]
    assert [type(event) for event in ever(game, *ending)] == [HandBegan] * hands + ending


@pytest.mark.parametrize(
    ("passes", "leads"),
    [("each_round", [0, 0, 0, 1, 1, 1, 2]), ("each_hand", [0, 1, 2, 3, 0, 1, 2])],
)
def test_the_lead_passes_to_the_left(passes, leads):
    game = deal(table(*[player()] * 4, lead_passes=passes))
    discard_until(game, lambda view: view.round == 3)
    assert [event.lead for event in ever(game, HandBegan)] == leads


def test_the_last_hands_lead_is_still_the_lead_at_the_auction():
    rich = player(gold=1)
    game = deal(table(rich, rich, rich, sales=[PLANK], lead_passes="each_hand"))
    discard_until(game, lambda view: view.phase == "auction")
    assert pass_all(game) == [2, 0, 1]


def test_all_loot_that_is_not_in_play_or_in_a_hold_makes_the_new_deck():
    me = player(aboard=[GUNNER, SAIL], hold=[CANNON], resources=[PLANK], catches=[SPRAT])
    game = exchange(table(me, pile=[JUNK] * 8, discards=[INGOT], sales=[TUNA]))
    (began,) = ever(game, RoundBegan)
    assert Counter(began.pile) == {"junk": 8, "ingot": 1, "tuna": 1, "plank": 1, "sprat": 1}
    assert (now(game).discards_size, now(game).sales_size) == (0, 0)
    assert (now(game).players[0].aboard, now(game).hold) == (("gunner", "sail"), ("cannon",))


def test_a_game_that_nobody_wins_is_cut_off_after_100_rounds():
    game = deal(table(pile=[]))
    assert (ever(game, CutOff), winner(game), now(game).phase) == ([CutOff(100)], None, "over")
