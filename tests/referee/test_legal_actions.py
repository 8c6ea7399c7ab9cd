"""A record shows only the choices made. Here the referee judges those that were not."""

from itertools import combinations, combinations_with_replacement
from random import Random

import pytest
from hypothesis import given, settings

from musket_print import Game
from musket_print.engine.actions import PASS, Action
from musket_print.engine.events import Chose
from musket_print.referee.verdict import Foul, referee
from tests.engine.games import chooser, noted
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
    for lot in combinations_with_replacement(sorted(deck.resources), deck.rules.resources_per_gold):
        yield Action("sell_resources", resources=lot)
    for card in {*view.hand, view.lot} - {None}:
        yield from (Action(kind, (card,)) for kind in ("stow", "discard"))
        for cards in subsets(me.resources):
            yield from (Action("play", (card,), cards, trade_in) for trade_in in (False, True))


def referee_allows(deck, notes, choice):
    """If it does, its only complaint is that the record stops there."""
    with pytest.raises(Foul) as caught:
        referee(deck, [*notes, choice])
    return caught.value.event_index > len(notes)


@settings(max_examples=40)
@given(decks(), player_counts, seeds)
def test_the_engine_offers_exactly_the_choices_that_the_referee_allows(deck, players, seed):
    game, choose, random = Game(deck, players, seed), chooser(seed), Random(seed)
    for _ in range(FIRST_MOVES):
        if game.is_over:
            break
        if random.random() < 0.1:
            seat, notes = game.to_move, noted(game.events)
            tried = set(conceivable(game.view(seat)))
            allowed = {each for each in tried if referee_allows(deck, notes, (Chose, seat, each))}
            assert allowed == set(game.legal_actions())
        game.apply(choose(game.legal_actions()))
