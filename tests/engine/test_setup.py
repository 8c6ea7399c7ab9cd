from collections import Counter

import pytest

from musket_print import Game
from musket_print.engine.events import Dealt, RoundBegan
from tests.decks import card, deck

MARKED = deck(
    card("plank", "resource", {2: 20, 3: 2, 4: 3}, gives={"wood": 1}),
    card("sprat", "catch", {3: 5}, gives={"gold": 1}),
    card("cook", "crew", {4: 7}),
)


def first_pile(game):
    return next(event.pile for event in game.events if type(event) is RoundBegan)


@pytest.mark.parametrize(
    ("players", "loot"),
    [
        (2, {"plank": 20}),
        (3, {"plank": 22, "sprat": 5}),
        (4, {"plank": 25, "sprat": 5, "cook": 7}),
    ],
)
def test_loot_marked_above_the_player_count_is_taken_out(players, loot):
    assert Counter(first_pile(Game(MARKED, players, seed=1))) == loot


def test_the_loot_is_shuffled():
    assert len({first_pile(Game(MARKED, 4, seed)) for seed in range(5)}) == 5


@pytest.mark.parametrize("players", [0, 1, 5])
def test_the_game_is_for_two_to_four_players(players):
    with pytest.raises(ValueError, match="2, 3 or 4 players"):
        Game(MARKED, players)


def test_seat_0_leads_and_the_deal_runs_to_the_left():
    game = Game(MARKED, 3, seed=1)
    assert game.to_move == game.view(0).lead == 0
    assert [event.seat for event in game.events if type(event) is Dealt] == [0, 1, 2]


def test_players_sail_the_ships_that_they_picked():
    game = Game(MARKED, 2, ships=["ship-3", "ship-1"])
    assert [each.ship for each in game.view(0).players] == ["ship-3", "ship-1"]


@pytest.mark.parametrize("ships", [["ship-1", "ship-1"], ["ship-1"], ["ship-1", "raft"]])
def test_each_player_needs_a_different_ship(ships):
    with pytest.raises(ValueError, match="a different ship each"):
        Game(MARKED, 2, ships=ships)


def test_unpicked_ships_are_dealt_at_random():
    assert len({Game(MARKED, 2, seed).view(0).players[0].ship for seed in range(30)}) == 4


def test_players_start_with_nothing():
    for each in Game(MARKED, 4, seed=1).view(0).players:
        assert (each.gold, each.attack, each.navigation, each.fishing) == (0, 0, 0, 0)
        assert each.aboard == each.resources == each.catches == each.tokens == ()


def test_starting_gold_is_a_setting():
    game = Game(deck(*MARKED.cards, starting_gold=3), 2)
    assert [each.gold for each in game.view(0).players] == [3, 3]
