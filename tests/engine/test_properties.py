"""What holds for any deck, under any settings.

To try more decks than CI does: GENERATED_DECKS=1000 pytest tests/engine/test_properties.py
"""

import os
import pickle
from contextlib import suppress
from dataclasses import fields
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

from musket_print import Game
from musket_print.deck.rules import Rules
from musket_print.engine import codes
from musket_print.engine.audit import audit
from musket_print.engine.cards import in_order
from musket_print.engine.errors import EndlessChainError
from musket_print.engine.events import Chose, Fired, Won
from musket_print.engine.moves import as_move
from musket_print.engine.that_card import is_followed, that_spot
from musket_print.engine.viewing import conceal, state_of, view_of
from musket_print.referee.verdict import Foul, referee
from tests.engine.games import chooser
from tests.random_effects import RULE_RANGES, random_deck
from tests.strategies import RANGES, RULE_CHOICES, decks, player_counts, seeds

DECKS = int(os.environ.get("GENERATED_DECKS", "12"))
MOST_MOVES = 400  # some generated decks' games run for 100 rounds


def each_position(deck, players, seed):
    """The same game, before the first action and after each one."""
    game, choose = Game(deck, players, seed), chooser(seed)
    yield game
    while not game.is_over:
        game.apply(choose(game.legal_actions()))
        yield game


def mixed_positions(seed):
    """The early positions on a deck that mixes every part of the language."""
    with suppress(EndlessChainError):
        yield from islice(each_position(random_deck(seed), 2 + seed % 3, seed), MOST_MOVES)


def check_by_audit(game):
    state, actions = game._state, game.legal_actions()
    assert len(set(actions)) == len(actions)
    assert bool(actions) != game.is_over
    audit(state, as_move(state.deck, actions[0]) if actions else None)


@pytest.mark.parametrize("ranges", [RANGES, RULE_RANGES])
def test_every_setting_is_generated(ranges):
    assert {*ranges, *RULE_CHOICES} == {setting.name for setting in fields(Rules)}


@settings(max_examples=DECKS)
@given(decks(), player_counts, seeds)
def test_random_play_on_a_deck_of_1_0_passes_the_audit_and_the_referee(deck, players, seed):
    for game in each_position(deck, players, seed):
        check_by_audit(game)
    referee(deck, game.events)
    assert (game.winner is not None) == (type(game.events[-2]) is Won)


@settings(max_examples=DECKS)
@given(decks(), player_counts, seeds)
def test_the_passives_of_1_0_cannot_chain(deck, players, seed):
    """One occasion fires each ship and each card in play once at most."""
    *_, game = islice(each_position(deck, players, seed), MOST_MOVES)
    in_play, fired = players, 0
    for event in game.events:
        kind = type(event).__name__
        if kind not in ("Fired", "Gained", "Lost", "Boosted"):
            in_play += kind == "Played"
            fired = 0
        fired += type(event) is Fired
        assert fired <= in_play


def test_random_play_on_a_mixed_deck_passes_the_audit_and_the_referee():
    finished = 0
    for seed in range(3 * DECKS):
        deck = random_deck(seed)
        try:
            for game in islice(each_position(deck, 2 + seed % 3, seed), MOST_MOVES):
                check_by_audit(game)
        except EndlessChainError as chain:
            assert chain.cards and all(deck.printed[card].passive for card in chain.cards), seed
            continue
        try:
            referee(deck, game.events)
            finished += 1
        except Foul as foul:
            assert not game.is_over and foul.event_index == len(game.events), f"{seed}: {foul}"
    assert finished > DECKS


def test_clones_and_pickles_play_on_alike_even_in_the_middle_of_an_effect():
    copied = 0
    for seed in range(DECKS):
        twins = []
        for game in mixed_positions(seed):
            for twin in twins:
                twin.apply(last_action(game))
                assert twin.legal_actions() == game.legal_actions(), seed
            if game._state.agenda:
                unpickled = twins[1] if twins else pickle.loads(pickle.dumps(game))
                twins = [(twins[0] if twins else game).clone(), unpickled]
        copied += len(twins)
        for twin in twins:
            assert twin.events == game.events[: len(twin.events)], seed
    assert copied > DECKS


def last_action(game):
    return next(event.action for event in reversed(game.events) if type(event) is Chose)


def all_of(known, deck):
    """Everything in a state, in a form that can be compared."""
    views = [view_of(known, seat, deck) for seat in range(known.count)]
    piles = [known.pile, known.discards, known.sales]
    modifiers = [player.stats for player in known.players]
    standing = sorted((each.seat, each.part.index) for each in known.conditional)
    return views, piles, modifiers, standing, known.seed, known.shuffles, known.rolls


def test_a_view_holds_all_that_its_player_knows():
    for seed in range(DECKS):
        random = Random(seed)
        for game in mixed_positions(seed):
            if random.random() < (0.3 if game._state.choice else 0.05):
                view, known = game.view(random.randrange(game._state.count)), game._state.copy()
                conceal(game._state, view.seat, known)
                assert all_of(state_of(view), view.deck) == all_of(known, view.deck), seed


def with_hidden_cards_shuffled(game, seat, random):
    """The same game, but for the cards that this seat cannot see and the luck to come."""
    twin = game.clone()
    state = twin._state
    places = [(codes.NOBODY, pile) for pile in (codes.PILE, codes.DISCARDS, codes.SALES)]
    rivals = [each for each in range(state.count) if each != seat]
    places += [(rival, place) for rival in rivals for place in (codes.HAND, codes.HOLD)]
    seen = {(each.owner, each.place) for each in state.sightings if each.seat == seat}
    # Everyone saw where "that card" went, so it stays there. The rest of its place is shuffled.
    tasks = [*state.tasks(), *state.notes.granted, *filter(None, [state.choice])]
    spots = [that_spot(state, that) for that in {task.that for task in tasks} if is_followed(that)]
    shown = {place: [] for place in places if place not in seen}
    for spot in spots:
        if (spot.seat, spot.place) not in shown:
            continue
        shown[spot.seat, spot.place].append(spot.card)
        copies = state.cards_in(spot.seat, spot.place).count(spot.card)
        if spot.seat == codes.NOBODY:
            assert copies >= shown[spot.seat, spot.place].count(spot.card)
        elif not copies:  # the effect will show that its holder has parted with it
            del shown[spot.seat, spot.place]
    hidden = [card for place in shown for card in state.cards_in(*place)]
    for card in (card for cards in shown.values() for card in cards):
        hidden.remove(card)
    random.shuffle(hidden)
    for (owner, place), kept in shown.items():
        cards = (*kept, *(hidden.pop() for _card in state.cards_in(owner, place)[len(kept) :]))
        state.set_hidden(owner, place, in_order(cards) if place == codes.HAND else cards)
    state.sightings = tuple(each for each in state.sightings if each.seat == seat)
    state.seed += 1
    return twin


def what_is_shown(game, seat):
    return game.view(seat), game.to_move == seat and game.legal_actions()


def test_games_that_differ_only_in_hidden_cards_show_a_player_the_same():
    differed = 0
    for seed in range(DECKS):
        random = Random(seed)
        for game in mixed_positions(seed):
            if random.random() < (0.3 if game._state.choice else 0.1):
                seat = random.randrange(game._state.count)
                twin = with_hidden_cards_shuffled(game, seat, random)
                differed += twin._state.pile != game._state.pile
                assert what_is_shown(twin, seat) == what_is_shown(game, seat), seed
    assert differed > DECKS


def test_a_players_move_tells_them_nothing_of_hidden_cards_that_it_does_not_reveal():
    """Who is asked next, and about what, must not give a hidden card away either."""
    compared = 0
    for seed in range(DECKS):
        random = Random(seed)
        for game in mixed_positions(seed):
            if game.is_over or random.random() > 0.2:
                continue
            seat, action = game.to_move, random.choice(game.legal_actions())
            pair, start = (
                (game.clone(), with_hidden_cards_shuffled(game, seat, random)),
                len(game.events),
            )
            with suppress(EndlessChainError):
                for each in pair:
                    each.apply(action)
                if not any(reveals(event) for each in pair for event in each.events[start:]):
                    compared += 1
                    assert what_is_shown(pair[0], seat) == what_is_shown(pair[1], seat), seed
    assert compared > DECKS


def reveals(event):
    kind = type(event).__name__
    if kind == "Moved":
        return event.place in ("hand", "hold", "deck", "discards", "sales")
    return kind in ("Dealt", "Revealed", "Rolled", "Looked", "Swapped", "TurnedOver")
