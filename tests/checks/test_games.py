"""Faults that only games can show."""

from dataclasses import replace

import pytest

from musket_print import validate
from musket_print.checks import validation
from musket_print.checks.games import chances_needed, game_problems
from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import CardSet, Variant
from musket_print.playtest.schedule import Schedule
from tests.decks import card, deck, passive, words
from tests.playtests import SHIPS, plain, run_of

IDLER = card("idler", "crew", 20, cost={"gold": 8})


def problems(game, games, **schedule):
    return game_problems(game, run_of(game, games, **schedule))


def test_a_sound_deck_has_none():
    assert problems(plain(), 40) == []


def test_a_card_that_is_never_played_is_named_once_for_all_counts():
    [found] = problems(plain(IDLER), 50)
    assert (found.severity, found.code, found.card) == ("warning", "never-played", "idler")
    assert found.message.startswith("With 2, 3 or 4 players, idler was dealt")


def test_never_is_not_said_after_a_few_games():
    assert problems(plain(IDLER), 5) == []


def test_a_card_played_one_time_in_twenty_is_all_but_never_called_unplayed():
    game = plain()
    assert 6 * len(game.printed) * 0.95 ** chances_needed(game) <= 0.001


def test_a_passive_that_never_fires_is_named():
    asleep = passive("played", at_least={"fishing": 1}, gain={"gold": 1})
    game = plain(card("sleeper", "catch", 30, gives={"gold": 3}, passive=asleep))
    [found] = [each for each in problems(game, 80, players=(4,)) if each.card == "sleeper"]
    assert (found.severity, found.code) == ("warning", "never-fired")
    assert found.message.startswith("With 4 players, sleeper was in play")


def test_short_deals_are_told_for_the_counts_that_have_them():
    cards = card("cod", "catch", 16, gives={"gold": 2}), card("net", "upgrade", 1)
    more = card("ling", "catch", {3: 60}, gives={"gold": 2})
    [found] = problems(deck(*cards, more, ships=SHIPS), 3)
    assert (found.severity, found.code) == ("warning", "short-deals")
    assert found.message.startswith("With 2 players, the loot ran out")


def test_a_card_with_a_text_is_not_called_dead():
    assert problems(plain(replace(IDLER, text=words("Worth every coin."))), 50) == []


@pytest.mark.parametrize(
    ("games", "referee_all", "of_variant"),
    [(500, False, 100), (6000, False, 500), (6000, True, 1200)],
)
def test_a_variant_gets_a_fifth_of_the_games_as_far_as_they_are_refereed(
    monkeypatch, games, referee_all, of_variant
):
    played = []

    def note(_deck, schedule, *_rest):
        played.append(schedule.games)
        return validation.Examination((), None)

    monkeypatch.setattr(validation, "examine_games", note)
    game = replace(plain(), variants=FrozenDict(long=Variant(words("Long"), plain().rules)))
    schedule = Schedule(games=games, referee_all=referee_all)
    validation.examine_with_variants(game, (), schedule, None, None)
    assert played == [games, of_variant]


def test_a_set_is_checked_in_the_variant_that_plays_it():
    base = plain()
    whale = card("whale", "catch", gives={"gold": 5}, needs={"fishing": 99}, set="storm")
    stormy = Variant(words("Stormy"), base.rules, sets=("storm",))
    game = replace(base, sets=FrozenDict(storm=CardSet()), variants=FrozenDict(stormy=stormy))

    def found(extra):
        result = validate(replace(game, shelved=(extra,)), games=50, jobs=1)
        return [(each.code, each.message[:24]) for each in result.problems if each.card == extra.id]

    assert found(whale) == [("out-of-reach", 'In the variant "stormy":')]
    assert ("never-played", 'In the variant "stormy":') in found(replace(IDLER, set="storm"))
    assert "text-overflow" in dict(found(replace(whale, name=words("Long " * 60))))
