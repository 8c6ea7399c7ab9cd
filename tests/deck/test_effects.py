"""Effects as keys and values: read, refused, written back, edited and documented."""

import re
from dataclasses import replace
from random import Random

import pytest
import yaml
from jsonschema import Draft7Validator

from docs.outcome_table import with_table
from musket_print.deck.edits import Edit, apply_edits, edited
from musket_print.deck.loading import load_deck, read_deck
from musket_print.deck.locale import Locale
from musket_print.deck.passive_format import numbers, passive_fields, with_number
from musket_print.deck.passives import (
    CHOICES,
    CLAUSES,
    CONDITION_KEYS,
    CONDITION_WORDS,
    EFFECTS,
    MEASURES,
    SPELLINGS,
)
from musket_print.deck.phrases import plain
from musket_print.deck.project import BUNDLE
from musket_print.deck.schema import deck_schema
from musket_print.deck.spreadsheet.passive_cells import PassiveCells
from musket_print.deck.yaml_writer import inline
from musket_print.i18n import speaking
from musket_print.text.amounts import trade_in_sentence
from musket_print.text.passives import passive_sentence
from tests.decks import card, passive
from tests.effects import DECK, outcome, read, said
from tests.random_effects import random_passive

SCHEMA = Draft7Validator(
    {"$ref": "#/definitions/passive", "definitions": deck_schema()["definitions"]}
)
each_language = pytest.mark.parametrize("language", ["en", "es"])


def page(name, language):
    return (BUNDLE / f"docs/{name}{'.es' if language == 'es' else ''}.md").read_text("utf-8")


def test_any_effect_is_written_back_whole_and_its_numbers_can_be_set():
    random = Random(5)
    for number in range(200):
        owner = random.choice(["ship", "crew", "catch"])
        effect = random_passive(random, owner, DECK.resources, DECK.card)
        assert read(inline(passive_fields(effect)), owner, yaml=True) == effect
        assert number > 40 or SCHEMA.is_valid(passive_fields(effect))
        for path, count in numbers(effect).items():
            assert numbers(with_number(effect, path, 9)) == numbers(effect) | {path: 9}
            assert with_number(effect, path, count) == effect


@pytest.mark.parametrize(
    ("short", "full"),
    [
        ("gain: 2", "gain: {gold: 2}"),
        ("gana: 2 cabos y 1 cualquiera", "gain: {rope: 2, any: 1}"),
        ("roba: 2", "draw: 2"),
        ("roba: {Maderas: todo}", "take: {wood: all}"),
        ("roba: {tripulante: 1}", "steal: {crew: 1}"),
        ("take: {hold: 1}", "steal: {hold: 1}"),
        ("look: [hand, hold]", "look: {hand: all, hold: all}"),
        ("pick: hold, then: {give: that}", "pick: {hold: 1}, then: {hand_over: {that: all}}"),
        (
            "destapa: 1, luego: {si: {esa: captura}, roba: esa}",
            "reveal: 1, then: {if: {that_catch: 1}, claim: that}",
        ),
        ("give: {crew: 1}", "hand_over: {crew: 1}"),
        ("swap: [fishing, attack]", "swap_levels: attack_fishing"),
        ("discount: {gold: 1}, play: hand", "discount: {gold: 1}, play: {hand: 1}, lasts: play"),
        ("do: [{draw: 1}, {discard: 1}]", "then: [{draw: 1}, {discard: {hand: 1}}]"),
        ("roba: {mejora: 1}, solo: {da: pesca}", "steal: {upgrades: 1}, only: {gives: fishing}"),
        ("discard: all", "discard: {hand: all}"),
        ("either: {draw: 1, gain: 1}", "either: [{draw: 1}, {gain: {gold: 1}}]"),
        ("if: 2 crew, then: {draw: 1}", "if: {crew: 2}, draw: 1"),
        ("si: [más rico, {Cañones: 2}], roba: 1", "if: {leading: gold, cannon: 2}, draw: 1"),
    ],
)
def test_other_spellings(short, full):
    one, other = (read(f"{{when: played, {keys}}}", yaml=True) for keys in (short, full))
    assert one == other and any(part.effects() for part in one.parts())


@pytest.mark.parametrize(
    ("owner", "others", "at_fault", "cause"),
    [
        ("crew", "bonus: {attack: 1}", "draw: 1", "when it fires"),
        ("crew", "bonus: {attack: 1}", "if: {die: 4}", "when it fires"),
        ("crew", "bonus: {attack: 1}", "who: rival", "when it fires"),
        ("ship", "draw: 1", "when: played", "only at round_end"),
        ("ship", "draw: 1", "can: attack_anyone", "standing"),
        ("ship", "draw: 1", "discard_this: true", "cannot be discarded"),
        ("crew", "draw: 1", "when: cashed", "never fire"),
        ("resource", "draw: 1", "when: tribute", "out of play"),
        ("crew", "when: played\ndraw: 1", "by: rival", "another player"),
        ("crew", "when: sale\ndraw: 1", "of: crew", "card_played"),
        ("crew", "when: sale\ndraw: 1", "in_hold: true", "outside your own turn"),
        ("crew", "when: attacked", "cancel: true", "defending"),
        ("crew", "when: sold", "discard_this: true", "already left"),
        ("crew", "when: played", "gain: {gold: all}", '"all"'),
        ("crew", "when: played", "look: {hand: 2}", "no number"),
        ("crew", "when: played", "gain: {gold: -1}", "negative"),
        ("crew", "when: played", "discount: {any: -1}", "negative"),
        ("crew", "when: played\ndraw: 1", "if: {die: 7}", "never hold"),
        ("crew", "when: played\ndraw: 1", "if: {gold: 3, at_most: {gold: 2}}", "never hold"),
        ("crew", "when: played\ndraw: 1", "if: [behind, richest]", "never hold"),
        ("crew", "when: played\ndraw: 1", "if: {leading: round}", "same for every player"),
        ("crew", "when: played\ndraw: 1", "if: {canoe: 1}", "canoe"),
        ("crew", "when: played\ndraw: 1", "else: {draw: 2}", "only goes with"),
        ("crew", "when: played\ndraw: 1", "every: 2", "per"),
        ("crew", "when: played\ntake_lead: true", "per: crew", "no number"),
        ("crew", "when: played\ndraw: 1", "among: 3", "recover"),
        ("crew", "when: played\ndraw: 1", "into: ship", "recover"),
        ("crew", "when: played\ndraw: 1", "lasts: game", "bonus"),
        ("crew", "when: played\ndraw: 1", "from: left", "steal"),
        ("crew", "when: played\ngive: 1", "to: opponent", "no opponent"),
        ("crew", "when: played", "either: [{draw: 1}]", "two options"),
        ("crew", "when: played\ndraw: 1", "then: {when: sale, draw: 1}", "whole effect"),
        ("crew", "when: played\ndraw: 1", "then: {may: true}", "does nothing"),
        ("crew", "when: round_end", "redraw: 1", "in hand"),
        ("crew", "when: combat_end", "bonus: {attack: 1}", "round ends"),
    ],
)
def test_what_cannot_work_is_one_error_on_its_line(owner, others, at_fault, cause):
    text = f"{others}\n{at_fault}\n"
    _effect, [problem] = outcome(text, owner, yaml=True)
    assert (problem.severity, problem.line) == ("error", text.count("\n"))
    assert cause in problem.message
    with speaking("es"):
        _effect, [spanish] = outcome(text, owner, yaml=True)
    assert spanish.code == problem.code and spanish.message != problem.message


def test_too_many_parts_are_refused():
    _effect, [problem] = outcome("[" + "{when: sale, draw: 1}, " * 25 + "]", yaml=True)
    assert problem.code == "too-large"


def test_a_cell_holds_keys_where_a_sentence_would_be_read_otherwise():
    twin = replace(DECK.card["cannon"], id="other-cannon")
    game = replace(DECK, cards=(*DECK.cards, twin))
    for counted in ("cannon", "other-cannon"):
        item = card("it", "crew", passive=passive(per=counted, bonus={"attack": 1}))
        assert read(PassiveCells(game, "es").text(item), deck=game) == item.passive


@pytest.mark.parametrize(
    ("written", "field"),
    [
        ("{cuando: jugada, gana: {Oro: 1}}", "gain.gold"),
        ("{when: played, draw: 1}", "draw"),
        ("{when: played, if: {at_least: {crew: 1}}, then: {draw: 1}}", "if.crew"),
        ("{when: played, if: {crew: 1}, then: {gain: 1}}", "gain.gold"),
        ("[{slots: {hold: 1}}, {when: sale, either: [{draw: 1}, {gain: 1}]}]", "1.either.0.draw"),
        ("Al jugarla, robas 1 carta", "draw"),
    ],
)
def test_an_edit_finds_its_number_however_it_was_written(tmp_path, written, field):
    ships = "".join(f"  - name: Ship {letter}\n" for letter in "ABCD")
    cards = f"  - id: it\n    name: It\n    type: crew\n    passive: {written}\n"
    text = f"game: {{languages: [en]}}\nships:\n{ships}cards:\n{cards}"
    (tmp_path / "cards.yaml").write_text(text, "utf-8")
    before, edit = load_deck(tmp_path), Edit("it", f"passive.{field}", 3)
    apply_edits(before, [edit])
    assert (edit.present(before), edit.present(load_deck(tmp_path))) == (1, 3)


def test_an_edit_that_would_spoil_an_effect_is_refused():
    item = card("it", "crew", passive=read("{when: sale, if: {die: 6}, draw: 1}", yaml=True))
    with pytest.raises(ValueError, match="cannot be set"):
        edited(replace(DECK, cards=(item,)), [Edit("it", "passive.if.die", 7)])


@each_language
def test_the_manual_names_every_word_and_its_examples_are_true(language):
    text = page("passives", language)
    assert text == with_table(text, language), "run: python -m docs.outcome_table"
    shown = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))
    words = {*CLAUSES, *CONDITION_KEYS, *CONDITION_WORDS, *MEASURES}
    words |= {word for effect in EFFECTS for word in (effect.name, *effect.keys) if word}
    words |= {word for choices in CHOICES.values() for word in choices}
    names = {word: SPELLINGS[word] if language == "es" else [word] for word in words - {"rival"}}
    assert [word for word, forms in names.items() if shown.isdisjoint(forms)] == []
    examples = re.findall(r"(?m)^(?:passive|efecto): (.*)", text)
    assert examples and all(read(each, yaml=True) for each in examples)
    assert all(SCHEMA.is_valid(yaml.safe_load(each)) for each in examples)
    sentences = re.findall(r"(?m)^\| `([A-Z+][^`]+)` \| (.*) \|", text)
    assert sentences and [said(read(each), language) for each, _ in sentences] == [
        printed for _, printed in sentences
    ]


@each_language
def test_the_cookbook_is_true(tmp_path, language):
    text = page("cookbook", language)
    recipes = re.findall(r"```yaml\n(.*?)```\n(?:\n> (.*?)\n(?!>))?", text, re.DOTALL)
    cards, ships = ("".join(keys for keys, _ in part) for part in (recipes[:-6], recipes[-6:]))
    resources = re.search(r"`(re\w+: \[.*?\])`", text)[1]
    game = f"game: {{languages: [{language}]}}\n{resources}\ncards:\n{cards}ships:\n{ships}"
    deck = read_deck(game, tmp_path / "cards.yaml")
    locale = Locale(deck.project, language)
    printed = [
        plain(passive_sentence(deck, locale, item) or trade_in_sentence(deck, locale, item))
        for item in deck.printed.values()
    ]
    assert len(recipes) == 44
    assert printed == [sentence.replace("\n>\n> ", "\n") for _, sentence in recipes]
    if language == "es":
        example = load_deck(BUNDLE / "examples/ideas")
        ideas = {
            name: replace(item, copies=None) if name in deck.card else item
            for name, item in deck.bare.printed.items()
        }
        assert example.warnings == () and ideas == {
            name: replace(item, copies=None) if name in deck.card else item
            for name, item in example.bare.printed.items()
            if name in ideas
        }
