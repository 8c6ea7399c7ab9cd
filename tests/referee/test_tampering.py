"""A true record passes. The same record with any one thing changed does not."""

import pickle
from copy import deepcopy
from dataclasses import fields, replace

import pytest

from musket_print.deck.rules import Rule
from musket_print.engine import events as e
from musket_print.engine.actions import Action
from musket_print.playtest.log import EVENT_NAMES, Asked
from musket_print.referee.verdict import Foul, referee
from tests.decks import card, deck
from tests.engine.games import FROZEN, frozen_deck, random_game
from tests.engine.tables import saying

# It runs out of cards within the round, so that there is a reshuffle too.
JOKER = saying(
    """[{when: played, per: die, gain: {wood: 1}, look: {deck: 1}, swap: {hold: all}, draw: 1},
        {when: played, take_lead: true, fight: {offence: 1}},
        {when: boarding, once: game, cancel: true}]""",
    copies=4,
)
STOWAWAY = saying(
    "{when: played, add_counters: 1, reveal: 1, then: {give: this, to: left}}", "stowaway", copies=4
)
SCHEMER = saying(
    """[{when: played, pick: crew, recover: deck, among: 2, rest: bottom},
        {when: defending, redirect: true}]""",
    "schemer",
    copies=4,
)
DECK = replace(
    frozen_deck(hand_size=6, winning_gold=12), cards=(*FROZEN.cards, JOKER, STOWAWAY, SCHEMER)
)


@pytest.fixture(scope="module")
def events():
    """A game in which everything happens."""
    kinds = {*EVENT_NAMES} - {Asked}
    games = (random_game(DECK, 4, seed).events for seed in range(200))
    return next(game for game in games if set(map(type, game)) == kinds - {e.CutOff})


def foul_in(events, its_deck=DECK):
    with pytest.raises(Foul) as caught:
        referee(its_deck, events)
    return caught.value


def some_of_each_kind(events):
    places = {}
    for index, event in enumerate(events):
        places.setdefault(type(event), []).append(index)
    return sorted(
        {index for found in places.values() for index in (found[0], found[len(found) // 2])}
    )


def first(events, kind, action=None):
    return next(
        index
        for index, event in enumerate(events)
        if type(event) is kind and (action is None or event.action.kind == action)
    )


def with_event(events, index, **changes):
    return [*events[:index], replace(events[index], **changes), *events[index + 1 :]]


def altered(value):
    if hasattr(value, "_fields"):
        return value._replace(**{value._fields[0]: value[0] + 1})
    if isinstance(value, tuple):
        return (*value, value[0] if value else "plank")
    return value + 1 if isinstance(value, int) else "kraken"


def test_a_true_record_passes_and_is_left_as_it_was(events):
    record = deepcopy(events)
    referee(DECK, record)
    assert record == events


def test_no_event_can_be_left_out(events):
    for index in some_of_each_kind(events):
        assert foul_in(events[:index] + events[index + 1 :]).event_index >= index


def test_no_event_can_happen_twice(events):
    for index in some_of_each_kind(events):
        assert foul_in(events[: index + 1] + events[index:]).event_index > index


def test_every_field_of_every_event_is_checked(events):
    for index in some_of_each_kind(events):
        for name in {field.name for field in fields(events[index])} - {
            "seed",
            "action",
            "face",
            "cause",
        }:
            change = {name: altered(getattr(events[index], name))}
            assert foul_in(with_event(events, index, **change)).event_index == index


def test_every_field_of_a_tally_is_checked(events):
    index = first(events, e.Tally)
    *others, last = events[index].players
    for name, value in last._asdict().items():
        players = (*others, last._replace(**{name: altered(value)}))
        assert f"seat 3 should have {name}=" in str(
            foul_in(with_event(events, index, players=players))
        )


@pytest.mark.parametrize(
    ("instead_of", "action", "rule"),
    [
        ("sell", Action("sell", ("kraken", "kraken")), Rule.TURN),
        ("sell", Action("sell"), Rule.SELL),
        ("sell", Action("pass"), Rule.TURN),
        ("bid", Action("bid", gold=99), Rule.BID),
        ("bid", Action("bid", gold=-1), Rule.BID),
        ("bid", Action("discard", ("plank",)), Rule.BID),
        ("sell_resources", Action("sell_resources", resources=("wood",)), Rule.SELL_RESOURCES),
        ("sell_resources", Action("sell_resources", resources=("silk",) * 3), Rule.SELL_RESOURCES),
    ],
)
def test_an_illegal_choice_is_a_foul_at_that_choice(events, instead_of, action, rule):
    index = first(events, e.Chose, instead_of)
    foul = foul_in(with_event(events, index, action=action))
    assert (foul.rule, foul.event_index) == (rule, index)


def test_a_game_must_be_finished(events):
    assert foul_in([]).rule is Rule.SETUP
    assert str(foul_in(events[:-1])) == "The events stop where Tally is due."


def test_a_game_is_cut_off_after_round_100_and_no_other():
    stalled = deck(card("junk", "upgrade", cost={"iron": 1}))
    events = random_game(stalled, 2, seed=1).events
    referee(stalled, events)
    early = first(events, e.CombatBegan) + 2
    assert foul_in([*events[:early], e.CutOff(1), events[-1]], stalled).rule is Rule.WIN


def test_a_game_is_judged_by_the_rules_of_the_deck_given():
    events = random_game(FROZEN, 2, seed=2).events
    assert foul_in(events, frozen_deck(hand_size=5)).rule is Rule.DEAL


def test_a_foul_says_what_was_due_and_survives_the_trip_from_a_worker(events):
    index = first(events, e.TurnBegan)
    foul = pickle.loads(pickle.dumps(foul_in(with_event(events, index, seat=2))))
    assert (foul.rule, foul.event_index) == (Rule.TURN, index)
    assert (
        str(foul)
        == f"Event {index} is TurnBegan(seat=2), but the rules call for TurnBegan(seat=0)."
    )
