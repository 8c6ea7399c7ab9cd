from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import Variant
from musket_print.deck.rules import Rules
from musket_print.render.extras.supply import plan_supply, track
from tests.decks import card, deck, words

DECK = deck(card("timber", "resource", 20, gives={"wood": 2}))


def test_tokens_are_a_quarter_more_than_the_games_needed():
    tokens = plan_supply(DECK, {"gold": 40, "wood": 12, "iron": 1}).tokens
    assert tokens == {"gold": {1: 50}, "wood": {1: 15}, "iron": {1: 3}}


def test_without_games_the_cards_give_an_estimate():
    tokens = plan_supply(DECK, None).tokens
    assert tokens["wood"][1] > tokens["iron"][1] >= 8
    assert tokens["gold"] == {1: 50}


def test_a_longer_variant_gets_more_gold_and_a_longer_track():
    long = Variant(words("long"), Rules(winning_gold=15))
    supply = plan_supply(replace(DECK, variants=FrozenDict(long=long)), {"gold": 40})
    assert supply.tokens["gold"] == {1: 75}
    assert supply.tracks["gold"].runs == (range(20),)


def test_attribute_tracks_pass_the_highest_level_seen():
    tracks = plan_supply(DECK, {"attack": 3, "navigation": 10, "fishing": 4}).tracks
    assert tracks["navigation"].runs == (range(14),)


@given(st.integers(1, 999))
def test_any_winning_gold_has_its_spaces_and_a_page_or_two_of_coins(goal):
    supply = plan_supply(deck(winning_gold=goal), None)
    gold, coins = supply.tracks["gold"], supply.tokens["gold"]
    spaces = gold.spaces_for(goal)
    assert sum(spaces) == goal
    assert all(any(space in run for run in gold.runs) for space in spaces)
    assert gold.rows <= 2
    assert sum(value * count for value, count in coins.items()) > 4 * goal
    assert sum(coins.values()) <= 100


def test_a_long_track_counts_in_units_and_tens():
    assert track(34, 1).runs == (range(10), range(10, 35, 10))
    assert track(34, 1).spaces_for(27) == [7, 20]
