"""What holds for every bot."""

from random import Random

import pytest
from hypothesis import given, settings

from musket_print.bots.roster import BOTS, make_bot
from musket_print.deck.problems import UsageError
from musket_print.engine import events
from musket_print.playtest.game import play_game
from musket_print.playtest.running import Series, run_series
from musket_print.playtest.workers import Workers
from tests.engine.games import frozen_deck
from tests.engine.test_properties import each_position, with_hidden_cards_shuffled
from tests.strategies import decks, player_counts, seeds

NAMES = [name.replace("search", "search@80") for name in BOTS]


@settings(max_examples=60)
@given(decks(), player_counts, seeds)
def test_bots_play_any_deck_by_the_rules(deck, players, seed):
    bots = Random(seed).sample([name for name in BOTS if name != "search"], players)
    assert play_game(deck, tuple(bots), seed)[1] is None


@pytest.mark.parametrize("players", [2, 4])
def test_the_search_bot_plays_by_the_rules(players):
    bots = ("search@80", *["standard"] * (players - 1))
    assert play_game(frozen_deck(), bots, 1)[1] is None


@pytest.mark.parametrize("name", NAMES)
def test_hidden_cards_never_change_a_choice(name):
    random, compared = Random(0), 0
    for table in each_position(frozen_deck(winning_gold=6), 3, seed=2):
        if table.choices and random.random() < 0.3:
            seat = table.to_move
            twin = with_hidden_cards_shuffled(table, seat, random)
            one, other = (
                make_bot(name, 0, seat).choose(each.view(seat), each.choices)
                for each in (table, twin)
            )
            assert one == other
            compared += twin.pile != table.pile
    assert compared > 10


def doings(deck, name, kind, games=10):
    played = [play_game(deck, (name, "standard"), seed)[0] for seed in range(games)]
    return [event for game in played for event in game if type(event) is kind and not event.seat]


def test_the_seller_neither_plays_nor_buys(shipped):
    assert doings(shipped, "seller", events.Sold)
    assert not doings(shipped, "seller", events.Played) + doings(shipped, "seller", events.Bought)


def test_the_cash_in_bot_builds_in_round_1_only(shipped):
    rounds = set()
    for seed in range(10):
        for event in play_game(shipped, ("cash-in", "standard"), seed)[0]:
            if type(event) is events.RoundBegan:
                now = event.round
            elif type(event) is events.Played and event.seat == 0:
                rounds.add(now)
    assert rounds == {1}


def test_the_hold_bot_stows_on_every_turn_that_does_not_win(shipped):
    turns, stows = (
        len(doings(shipped, "hold", kind)) for kind in (events.TurnBegan, events.Stowed)
    )
    assert stows >= turns - 10


@pytest.mark.parametrize("attribute", ["attack", "navigation", "fishing"])
def test_a_specialist_gathers_more_of_its_attribute(shipped, attribute):
    def points(name):
        played = doings(shipped, name, events.Played, games=40)
        return sum(shipped.card[each.card].gives.get(attribute, 0) for each in played)

    assert points(attribute) > points("standard")


def test_standard_beats_random_nine_times_in_ten(shipped):
    won = [play_game(shipped, ("standard", "random"), seed)[0][-2].seat for seed in range(50)]
    won += [1 - play_game(shipped, ("random", "standard"), seed)[0][-2].seat for seed in range(50)]
    assert won.count(0) >= 90


def test_a_changed_weight_changes_play(shipped):
    work = [
        (shipped, Series(2, bot, 0, 100)) for bot in ("standard@race=4", "standard@keep=-9+race=-9")
    ]
    usual, spoilt = (each.totals.ratio("wins").amount for each in run_series(work, Workers()))
    assert spoilt < usual - 10


@pytest.mark.parametrize("name", ["standrd", "search@many", "standard@luck=1", "nowhere:Bot"])
def test_a_name_that_gives_no_bot_is_explained(name):
    with pytest.raises(UsageError, match=name):
        make_bot(name, 0, 0)
