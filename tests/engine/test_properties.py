"""What holds for any deck, under any settings."""

from dataclasses import fields
from random import Random

from hypothesis import given, settings

from musket_print.deck.rules import Rules
from musket_print.engine import flow
from musket_print.engine.audit import Audit
from musket_print.engine.events import Fired, Won
from musket_print.referee.verdict import referee
from tests.engine.games import chooser, frozen_deck, noted
from tests.strategies import RANGES, RULE_CHOICES, decks, player_counts, rule_settings, seeds


def each_position(deck, players, seed):
    """The same table, before the first action and after each one."""
    table, choose = flow.new_table(deck, players, seed), chooser(seed)
    yield table
    while table.choices:
        flow.apply(table, choose(table.choices))
        yield table


def test_every_setting_is_generated():
    assert {*RANGES, *RULE_CHOICES} == {setting.name for setting in fields(Rules)}


@settings(max_examples=200)
@given(decks(), player_counts, seeds)
def test_random_play_passes_the_audit_and_the_referee(deck, players, seed):
    audit = None
    for table in each_position(deck, players, seed):
        audit = audit or Audit(table)
        audit.check()
    referee(deck, table.notes)
    assert noted(table.events) == table.notes
    assert (table.winner is not None) == (type(table.events[-2]) is Won)


@settings(max_examples=60)
@given(decks(), player_counts, seeds)
def test_passives_cannot_chain(deck, players, seed):
    """One occasion fires each ship and each card in play once at most."""
    *_, table = each_position(deck, players, seed)
    in_play, fired = players, 0
    for event in table.events:
        kind = type(event).__name__
        if kind not in ("Fired", "Gained", "Lost", "Boosted"):
            in_play += kind == "Played"
            fired = 0
        fired += type(event) is Fired
        assert fired <= in_play


def with_hidden_cards_shuffled(table, seat, random):
    """The same game, but for the cards that this seat cannot see and the shuffles to come."""
    twin = table.clone()
    rivals = [each for each in twin.players if each.seat != seat]
    places = [(twin, name) for name in ("pile", "discards", "sales")]
    places += [(rival, name) for rival in rivals for name in ("hand", "hold")]
    hidden = [card for owner, name in places for card in getattr(owner, name)]
    random.shuffle(hidden)
    for owner, name in places:
        cards = getattr(owner, name)
        setattr(owner, name, type(cards)(hidden.pop() for _ in cards))
    twin.seed += 1
    return twin


@settings(max_examples=15)
@given(rule_settings, player_counts, seeds)
def test_games_that_differ_only_in_hidden_cards_give_the_same_view(rules, players, seed):
    random, differed = Random(seed), False
    for table in each_position(frozen_deck(**rules), players, seed):
        seat = random.randrange(players)
        twin = with_hidden_cards_shuffled(table, seat, random)
        differed |= twin.pile != table.pile
        assert twin.view(seat) == table.view(seat)
    assert differed
