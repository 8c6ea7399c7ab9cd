"""A record shows only the choices made. Here the referee judges those that were not."""

from contextlib import suppress
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest
from hypothesis import given, settings

from musket_print import Game
from musket_print.engine.actions import PASS, Action
from musket_print.engine.errors import EndlessChainError
from musket_print.engine.events import Chose
from musket_print.referee.verdict import Foul, referee
from tests.engine.games import chooser
from tests.engine.test_properties import DECKS
from tests.random_effects import random_deck
from tests.strategies import decks, player_counts, seeds

FIRST_MOVES = 80


def subsets(cards):
    return {each for size in range(len(cards) + 1) for each in combinations(sorted(cards), size)}


def conceivable(view):
    """All that the player might try with what is in front of them, legal or not."""
    me, deck = view.players[view.seat], view.deck
    yield PASS
    yield from (Action("bid", gold=gold) for gold in range(me.gold + 2))
    yield from (Action("sell", cards) for cards in subsets(view.hand))
    for size in range(min(len(me.tokens), 12) + 1):
        for lot in combinations_with_replacement(sorted(deck.resources), size):
            yield Action("sell_resources", resources=lot)
    yield from (Action("choose", resources=(name,)) for name in deck.resources)
    for item in deck.printed.values():
        yield Action("choose", (item.id,))
        for number in range(len(item.passives)):
            yield Action("use", (item.id,), gold=number)
    if view.question and view.question.card:
        yield from (Action("option", (view.question.card,), gold=number) for number in range(4))
    for card in {*view.hand, view.lot} - {None}:
        yield from (Action(kind, (card,)) for kind in ("stow", "discard"))
        for cards in subsets(me.resources):
            yield from (Action("play", (card,), cards, trade_in) for trade_in in (False, True))


def referee_allows(deck, events, choice):
    """If it does, its only complaint is that the record stops there."""
    with pytest.raises(Foul) as caught:
        referee(deck, [*events, choice])
    return caught.value.event_index > len(events)


def check_choices(deck, players, seed):
    game, choose, random = Game(deck, players, seed), chooser(seed), Random(seed)
    for _move in range(FIRST_MOVES):
        if game.is_over:
            break
        view, events = game.view(game.to_move), game.events
        if len(view.hand) < 9 and random.random() < (0.15 if view.question else 0.04):
            tried = set(conceivable(view))
            allowed = {
                each for each in tried if referee_allows(deck, events, Chose(view.seat, each))
            }
            assert allowed == set(game.legal_actions())
        game.apply(choose(game.legal_actions()))


@settings(max_examples=DECKS // 2)
@given(decks(), player_counts, seeds)
def test_the_engine_offers_exactly_the_choices_that_the_referee_allows(deck, players, seed):
    check_choices(deck, players, seed)


@pytest.mark.parametrize("seed", range(DECKS // 2))
def test_it_does_so_with_every_part_of_the_language(seed):
    with suppress(EndlessChainError):
        check_choices(random_deck(seed), 2 + seed % 3, seed)
