import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from musket_print.deck.project import Project
from musket_print.text.amounts import cost_phrase, needs_phrase, trade_in_sentence
from musket_print.text.locale import Locale
from musket_print.text.passives import passive_sentence
from musket_print.text.phrases import Icon, join, plain
from tests.decks import card, deck, passive, ship, trade_in
from tests.first_vocabulary import EFFECTS, MEASURES, TRIGGERS

DECK = deck(card("Oar", "upgrade"), resources=("wood", "lead"), max_plunder=4)
LOCALES = {language: Locale(Project(), language) for language in ("es", "en")}
OUTCOMES = [effect for effect in EFFECTS if not effect.standing]


def sentence(language, rule):
    return passive_sentence(DECK, LOCALES[language], card("a", "crew", passive=rule))


def keys(effect):
    return (*effect.keys, *(DECK.resources if effect.takes_resources else ()))


@pytest.mark.parametrize("language", LOCALES)
def test_every_word_of_the_vocabulary_has_a_sentence_of_its_own(language):
    gold = {"gold": 1}
    rules = [passive(when, gain=gold) for when in TRIGGERS]
    rules += [passive("sale", at_least={measure: 2}, gain=gold) for measure in MEASURES]
    rules += [passive("sale", behind=True, gain=gold)]
    rules += [
        passive(None if effect.standing else "sale", **{effect.name: {key: count}})
        for effect in EFFECTS
        for key in keys(effect)
        for count in (2, 3)
    ]
    said = [plain(sentence(language, rule)) for rule in rules]
    assert len(set(said)) == len(rules)
    assert all(re.fullmatch(r"[A-Z][^{}]+\.", each) for each in said)


@pytest.mark.parametrize(
    ("rule", "english", "spanish"),
    [
        (
            passive("attacking", take={"gold": 1}),
            "After you attack and are not evaded, take 1 Gold from that rival.",
            "Tras atacar sin que te evadan, robas 1 de Oro a ese rival.",
        ),
        (
            passive("played", at_least={"crew": 1, "upgrades": 2}, rivals_lose={"wood": 2}),
            "When you play this card, if you have at least 1 crew member and 2 upgrades, "
            "each rival loses 2 wood (tokens only).",
            "Al jugar esta carta, si tienes al menos 1 tripulante y 2 mejoras, "
            "cada rival pierde 2 de wood (solo fichas).",
        ),
        (
            passive(slots={"catch": 2}, plunder={"taken": 1}),
            "You have 2 more catch slots. When you attack, plunder 1 Gold more (still 4 at most).",
            "Tienes 2 huecos más de captura. "
            "Al atacar, robas 1 de Oro más (el máximo sigue siendo 4).",
        ),
    ],
)
def test_sentences(rule, english, spanish):
    assert (plain(sentence("en", rule)), plain(sentence("es", rule))) == (english, spanish)


def test_a_ship_says_that_it_needs_an_empty_hold():
    said = passive_sentence(DECK, LOCALES["en"], ship("raft", behind=True, bonus={"attack": 1}))
    assert plain(said) == (
        "At the end of each round, if your hold is empty and a rival has more Gold than you, "
        "get +1 Attack until combat ends."
    )
    assert [piece for piece in said if isinstance(piece, Icon)] == [Icon("hold"), Icon("attack")]


def amounts(names):
    return st.dictionaries(st.sampled_from(names), st.integers(1, 99))


@given(
    language=st.sampled_from(list(LOCALES)),
    when=st.sampled_from(TRIGGERS),
    at_least=amounts(MEASURES),
    outcomes=st.fixed_dictionaries({each.name: amounts(keys(each)) for each in OUTCOMES}),
)
def test_any_combination_states_each_number_in_order(language, when, at_least, outcomes):
    said = plain(sentence(language, passive(when, at_least=at_least, **outcomes)))
    stated = [*at_least.values(), *(n for each in OUTCOMES for n in outcomes[each.name].values())]
    assert list(map(int, re.findall(r"\d+", said))) == (stated if any(outcomes.values()) else [])


@pytest.mark.parametrize(
    ("last", "either", "expected"),
    [
        ("Ídolo", False, "a, b e Ídolo"),
        ("hilo", False, "a, b e hilo"),
        ("Hierro", False, "a, b y Hierro"),
        ("Oro", True, "a, b u Oro"),
        ("8 de Oro", True, "a, b u 8 de Oro"),
        ("110 de Oro", True, "a, b o 110 de Oro"),
    ],
)
def test_spanish_conjunctions_change_before_their_own_sound(last, either, expected):
    assert plain(join(LOCALES["es"], [("a",), ("b",), (last,)], either=either)) == expected


def test_cost_needs_and_trade_in():
    english = LOCALES["en"]
    sail = card("b", "upgrade", cost={"wood": 2, "lead": 1}, trade_in=trade_in("Oar", wood=1))
    assert plain(cost_phrase(DECK, english, sail)) == "2 wood and 1 lead"
    assert plain(trade_in_sentence(DECK, english, sail)) == "Or trade in Oar and pay only 1 wood."
    assert (
        plain(needs_phrase(DECK, english, card("c", "catch", needs={"fishing": 2}))) == "2 Fishing"
    )


def test_a_resource_called_lead_does_not_get_the_lead_players_icon():
    assert Icon("resources/lead") in sentence("en", passive("sale", gain={"lead": 1}))
