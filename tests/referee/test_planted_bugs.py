"""The referee catches each bug planted in the engine, and passes the same game without it."""

from dataclasses import replace

import pytest

from musket_print.deck import passives
from musket_print.deck.keys import RULE_CHOICES
from musket_print.deck.rules import Rule
from tests.engine.games import frozen_deck
from tests.referee.bugs import BUGS
from tests.referee.misreadings import MISREADINGS
from tests.referee.planting import first_foul, misreads


@pytest.mark.interpreted
@pytest.mark.parametrize("bug", BUGS, ids=lambda bug: bug.name)
def test_a_bug_in_a_rule_is_caught_under_that_rule(bug):
    deck = frozen_deck(**bug.settings)
    foul = first_foul(replace(deck, cards=deck.cards + bug.cards), bug.plant, games=100)
    assert foul, "the referee saw nothing wrong"
    assert foul.rule is bug.rule, str(foul)


@pytest.mark.parametrize("misreading", MISREADINGS, ids=lambda each: each.word)
def test_a_misread_word_is_caught(misreading):
    """It fails too if the engine has no rule for the word, or the referee no check."""
    wrong = misreading.deck("wrong")
    foul = first_foul(misreading.deck("right"), misreads(lambda _deck: wrong), games=60)
    assert foul, "the referee saw nothing wrong"


def test_there_is_a_bug_for_every_rule_and_every_reading():
    assert {bug.rule for bug in BUGS} == set(Rule)
    other_readings = {(name, value) for name, each in RULE_CHOICES.items() for value in each[1:]}
    assert other_readings <= {setting for bug in BUGS for setting in bug.settings.items()}


def test_there_is_a_bug_for_every_word_of_the_vocabulary():
    words = {f"{key}: {value}" for key, values in passives.CHOICES.items() for value in values}
    words |= {f"if: {word}" for word in (*passives.CONDITION_WORDS, *passives.CONDITION_KEYS)}
    words |= {f"{use}: {each}" for use in ("per", "at_least") for each in passives.MEASURES}
    words -= {f"per: {each}" for each in passives.THAT_FACTS}
    words |= {f"{effect.name}: {key}" for effect in passives.EFFECTS for key in effect.keys}
    words |= {f"pay: {place}" for place in passives.PAID_CARDS} | passives.CLAUSES.keys()
    planted = {each.word for each in MISREADINGS}
    assert not words - planted - {word.partition(":")[0] for word in planted}
