"""What holds for every bot."""

from contextlib import suppress
from random import Random

import pytest

from musket_print import Game, make_bot
from musket_print.bots.policy import seat_seed
from musket_print.bots.roster import BOTS
from musket_print.deck.problems import UsageError
from musket_print.deck.rules import ATTRIBUTES
from musket_print.engine import events
from musket_print.engine.errors import EndlessChainError
from musket_print.playtest.batches import Series, run_series
from musket_print.playtest.game import play_game
from musket_print.playtest.workers import Workers
from tests.engine.games import FROZEN, OTHER_READINGS, frozen_deck
from tests.engine.test_properties import each_position, with_hidden_cards_shuffled
from tests.random_effects import random_deck

NAMES = [name.replace("search", "search@24") for name in BOTS]
WEIGHTS_OF_1_0 = [
    *("tribute", "plunder", "catch", "passive", "ship", "empty_hold", "future", "haste", "token"),
    *("keep", "held_resource", "held_catch", "held_card", "race", "head_start", "harm", "threat"),
    "thrift",
]
WEIGHTS_OF_2_0 = [
    *("next_catch", "spare_token", "crew", "odd_card", "held_ready", "lacking", "soon", "reach"),
    *("horizon", "photo_finish", "hand_doubt", "exchange_doubt", "combat_doubt", "next_threat"),
    *("caution", "wealth", "growth", "chase", "arming", "level_doubt", "auction_doubt"),
]


@pytest.mark.parametrize("seed", range(6))
def test_bots_play_decks_that_mix_every_effect_by_the_rules(seed):
    deck, names = random_deck(seed), [name for name in BOTS if name != "search"]
    for game in range(4):
        bots = Random(game).sample(names, 2 + seed % 3)
        fault = play_game(deck, bots, game)[1]
        assert fault is None or fault.code == "endless-chain"


@pytest.mark.parametrize("settings", [{}, OTHER_READINGS])
def test_the_search_bot_plays_by_the_rules(settings):
    assert play_game(frozen_deck(**settings), ("search@24", "standard"), 1)[1] is None


@pytest.mark.parametrize("name", NAMES)
def test_hidden_cards_never_change_a_choice(name):
    random, compared = Random(0), 0
    for game in each_position(FROZEN, 2, seed=2):
        if not game.is_over and random.random() < 0.3:
            seat = game.to_move
            twin = with_hidden_cards_shuffled(game, seat, random)
            one, other = (
                make_bot(name).choose(each.view(seat), each.legal_actions())
                for each in (game, twin)
            )
            assert one == other
            compared += twin._state.pile != game._state.pile
    assert compared > 10


@pytest.mark.parametrize("deck", [FROZEN, random_deck(0), random_deck(3)], ids=range(3))
def test_a_playtests_bot_chooses_as_one_that_has_only_its_view(deck):
    for seed in range(3):
        game = Game(deck, 2, seed)
        bots = [make_bot("standard", seat_seed(seed, seat)) for seat in range(2)]
        with suppress(EndlessChainError):
            while (seat := game.to_move) is not None:
                game.apply(bots[seat].choose(game.view(seat), game.legal_actions()))
        assert game.events == play_game(deck, ("standard", "standard"), seed)[0]


def doings(name, kind, games=10):
    played = [play_game(FROZEN, (name, "standard"), seed)[0] for seed in range(games)]
    return [event for game in played for event in game if type(event) is kind and not event.seat]


def test_the_seller_neither_plays_nor_buys():
    assert doings("seller", events.Sold)
    assert not doings("seller", events.Played) + doings("seller", events.Bought)


def test_the_cash_in_bot_builds_in_round_1_only():
    rounds = set()
    for seed in range(10):
        for event in play_game(FROZEN, ("cash-in", "standard"), seed)[0]:
            if type(event) is events.RoundBegan:
                now = event.round
            elif type(event) is events.Played and event.seat == 0:
                rounds.add(now)
    assert rounds == {1}


def test_the_hold_bot_stows_on_nearly_every_turn():
    turns, stows = (len(doings("hold", kind)) for kind in (events.TurnBegan, events.Stowed))
    assert stows >= turns - 10


@pytest.mark.parametrize("attribute", ["attack", "navigation", "fishing"])
def test_a_specialist_favours_its_attribute(attribute):
    def share(name):
        played = [FROZEN.card[each.card].gives for each in doings(name, events.Played, games=150)]
        points = [sum(gives.get(each, 0) for gives in played) for each in ATTRIBUTES]
        return points[ATTRIBUTES.index(attribute)] / sum(points)

    assert share(attribute) > share("standard")


def test_standard_beats_random_nine_times_in_ten():
    won = [play_game(FROZEN, ("standard", "random"), seed)[0][-2].seat for seed in range(25)]
    won += [1 - play_game(FROZEN, ("random", "standard"), seed)[0][-2].seat for seed in range(25)]
    assert won.count(0) >= 45


def test_a_changed_weight_changes_play():
    names = "standard@race=2", "standard@wealth=-1"
    work = [(FROZEN, Series(2, bot, 0, 60)) for bot in names]
    usual, spoilt = (each.totals.ratio("wins").amount for each in run_series(work, Workers()))
    assert spoilt < usual - 10


@pytest.mark.parametrize("value", [0, -1, 50])
@pytest.mark.parametrize("weights", [WEIGHTS_OF_1_0, WEIGHTS_OF_1_0 + WEIGHTS_OF_2_0], ids=[1, 2])
def test_each_weight_that_a_release_took_still_plays(weights, value):
    name = "standard@" + "+".join(f"{weight}={value}" for weight in weights)
    assert play_game(FROZEN, (name, "standard"), 0)[1] is None


@pytest.mark.parametrize(
    "name", ["standrd", "search@many", "standard@luck=1", "standard@race=nan", "nowhere:Bot"]
)
def test_a_name_that_gives_no_bot_is_explained(name):
    with pytest.raises(UsageError, match=name):
        make_bot(name)
