from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import Variant
from musket_print.deck.rules import Rules
from musket_print.render.extras.supply import plan_supply, track
from tests.decks import card, deck, words

DECK = deck(card("timber", "resource", 30, gives={"wood": 2}))


def test_a_game_won_at_ten_has_ones_and_a_few_fives():
    assert plan_supply(DECK).tokens == {"gold": {1: 20, 5: 5}, "wood": {1: 20}, "iron": {1: 15}}


def test_a_longer_variant_gets_more_gold_and_a_longer_track():
    long = Variant(words("long"), Rules(winning_gold=20))
    supply = plan_supply(replace(DECK, variants=FrozenDict(long=long)))
    assert supply.tokens["gold"] == {1: 20, 5: 15}
    assert supply.tracks["gold"].runs == (range(25),)


def test_attribute_tracks_grow_with_what_the_cards_give():
    assert plan_supply(DECK).tracks["attack"].runs == (range(20),)
    strong = deck(card("gun", "upgrade", 10, gives={"attack": 9}))
    assert plan_supply(strong).tracks["attack"].runs == (range(10), range(10, 31, 10))


@given(st.data(), st.integers(1, 999))
def test_any_winning_gold_has_its_spaces_and_coins_for_any_table(data, goal):
    supply = plan_supply(deck(winning_gold=goal))
    gold, bank = supply.tracks["gold"], dict(supply.tokens["gold"])
    spaces = gold.spaces_for(goal)
    assert sum(spaces) == goal
    assert all(any(space in run for run in gold.runs) for space in spaces)
    assert gold.rows <= 2
    assert sum(bank.values()) <= 100
    for purse in [goal, *(data.draw(st.integers(0, goal - 1)) for _ in range(3))]:
        for value in sorted(bank, reverse=True):
            bank[value] -= purse // value
            purse %= value
    assert min(bank.values()) >= 0


def test_a_long_track_counts_in_units_and_tens():
    assert track(34, 1).runs == (range(10), range(10, 35, 10))
    assert track(34, 1).spaces_for(27) == [7, 20]
