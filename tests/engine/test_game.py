"""The public API."""

import os
import pickle
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

import pytest

from musket_print import Game
from musket_print.engine.actions import PASS, Action
from musket_print.engine.errors import IllegalActionError
from musket_print.engine.events import Chose, Won
from tests.decks import card
from tests.engine.games import FROZEN, OTHER_READINGS, chooser, finish, frozen_deck, random_game


def state(game):
    views = [game.view(seat) for seat in range(len(game.view(0).players))]
    return views, game.events, game.legal_actions(), game.to_move, game.winner


def each_position(seed):
    game, choose = Game(FROZEN, 3, seed), chooser(seed)
    while not game.is_over:
        yield game
        game.apply(choose(game.legal_actions()))


def test_a_finished_game_has_a_winner_and_nobody_to_move():
    game = random_game(FROZEN, 3, seed=7)
    assert Won(game.winner) in game.events
    assert (game.to_move, game.legal_actions(), game.view(0).phase) == (None, [], "over")
    with pytest.raises(IllegalActionError, match="the game is over"):
        game.apply(PASS)


def test_an_illegal_action_raises_and_changes_nothing():
    wrong = [Action("bid", gold=99), Action("play", ("kraken",)), Action("sell"), "pass", None]
    for game in each_position(seed=1):
        before = state(game)
        for action in wrong:
            with pytest.raises(IllegalActionError, match="is not legal"):
                game.apply(action)
        assert state(game) == before


def test_an_action_made_afresh_is_as_good_as_the_one_offered():
    game = Game(FROZEN, 3, seed=2)
    for event in (whole := random_game(FROZEN, 3, seed=2).events):
        if type(event) is Chose:
            game.apply(Action(*event.action))
    assert game.events == whole


def test_no_action_is_listed_twice():
    for game in each_position(seed=2):
        assert len(set(game.legal_actions())) == len(game.legal_actions())


def test_the_lists_that_a_game_gives_out_are_copies():
    game = Game(FROZEN, 2, seed=1)
    game.legal_actions().clear()
    game.events.clear()
    assert state(game) == state(Game(FROZEN, 2, seed=1))


def test_a_view_does_not_follow_the_game():
    game = Game(FROZEN, 2, seed=1)
    view = game.view(0)
    finish(game)
    assert view == Game(FROZEN, 2, seed=1).view(0)


@pytest.mark.parametrize("seat", [-1, 2, None])
def test_there_is_no_view_from_an_empty_seat(seat):
    with pytest.raises(ValueError, match="no seat"):
        Game(FROZEN, 2).view(seat)


def test_playing_a_clone_leaves_the_game_as_it_would_have_been():
    for number, game in enumerate(each_position(seed=3)):
        if number % 7 == 0:
            assert state(game.clone()) == state(game)
            finish(game.clone(), seed=number)
    assert game.events == random_game(FROZEN, 3, seed=3).events


def test_a_clone_plays_on_as_the_game_would():
    whole = random_game(FROZEN, 3, seed=4).events
    actions = [event.action for event in whole if type(event) is Chose]
    game = Game(FROZEN, 3, seed=4)
    for action in actions:
        game = game.clone()
        game.apply(action)
    assert game.events == whole


def unpickled(game):
    return pickle.loads(pickle.dumps(game))


@pytest.mark.parametrize("copied", [Game.clone, deepcopy, unpickled])
@pytest.mark.parametrize("settings", [{}, OTHER_READINGS])
def test_a_copy_made_in_any_phase_plays_on_as_the_game_would(copied, settings):
    deck, phases = frozen_deck(**settings), Counter()
    game, twin, choose = Game(deck, 3, seed=4), Game(deck, 3, seed=4), chooser(4)
    while not game.is_over:
        phase = twin.view(0).phase
        if phases[phase] < 10:
            twin = copied(twin)
            phases[phase] += 1
        action = choose(game.legal_actions())
        game.apply(action)
        twin.apply(action)
        assert twin.legal_actions() == game.legal_actions()
    assert state(twin) == state(game)
    assert twin._state.deck is game._state.deck, "each copy would stay in the caches"
    assert set(phases) == {"hand", "exchange", "auction", "purchase"}


def test_events_read_along_the_way_are_those_read_at_the_end():
    read = [game.events for game in each_position(seed=5)]
    whole = random_game(FROZEN, 3, seed=5).events
    assert all(events == whole[: len(events)] for events in read)
    assert all(len(earlier) < len(later) for earlier, later in pairwise(read))


def test_cards_that_are_left_out_of_the_game_change_no_action():
    unused = [card(f"spare-{number}", "catch", {4: 1}, gives={"gold": 1}) for number in range(200)]
    large = replace(FROZEN, cards=(*FROZEN.cards, *unused))
    game = Game(large, 3, seed=6)
    choose = chooser(6)
    for small in each_position(seed=6):
        assert game.legal_actions() == small.legal_actions()
        game.apply(choose(game.legal_actions()))


def test_a_game_without_a_seed_can_be_played_again():
    game = Game(FROZEN, 4)
    assert game.events == Game(FROZEN, 4, game.seed).events


def digest():
    """Of games that depend on the order in which actions are listed, too."""
    events = []
    for players in 2, 3, 4:
        game = Game(FROZEN, players, seed=5)
        while actions := game.legal_actions():
            game.apply(actions[len(game.events) % len(actions)])
        events += game.events
    return sha256(repr(events).encode()).hexdigest()


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_same_game_is_played_in_another_process(hash_seed):
    other = subprocess.run(
        [sys.executable, "-c", "from tests.engine.test_game import digest; print(digest())"],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert other.stdout.strip() == digest()
