"""The schema and the reader must agree."""

from dataclasses import fields
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from musket_print.deck import keys
from musket_print.deck.loading import read_deck
from musket_print.deck.model import About, Card, Ship
from musket_print.deck.problems import DeckError
from musket_print.deck.rules import Rules
from musket_print.deck.schema import deck_schema
from musket_print.i18n import speaking

VALIDATOR = Draft7Validator(deck_schema())
# What only the reader can know, since it lies in another part of the file or on disk.
BEYOND_A_SCHEMA = {
    "unknown-resource",
    "missing-translation",
    "unknown-trade-in",
    "bad-passive",
    "bad-rules",
}


def as_an_editor_sees(text):
    def with_text_keys(value):
        if isinstance(value, dict):
            return {str(key): with_text_keys(each) for key, each in value.items()}
        return list(map(with_text_keys, value)) if isinstance(value, list) else value

    return with_text_keys(yaml.load(text, yaml.CSafeLoader))


def mappings(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from mappings(each)


def test_the_schema_is_valid_and_explains_every_key():
    Draft7Validator.check_schema(deck_schema())
    objects = [each for each in mappings(deck_schema()) if each.get("type") == "object"]
    described = [shape for each in objects for shape in each.get("properties", {}).values()]
    assert len(described) > 100
    assert all(shape["description"].endswith(".") for shape in described)


@pytest.mark.parametrize(
    ("model", "table"),
    [(Rules, keys.RULES), (About, keys.GAME), (Card, keys.CARD), (Ship, keys.SHIP)],
)
def test_the_keys_are_the_models_fields(model, table):
    assert {field.name for field in fields(model)} - {
        "source",
        "art_focus",
        "art_fit",
    } == table.keys()


@pytest.mark.parametrize("name", ["yaml", "secciones", "numeros"])
@pytest.mark.parametrize("language", ["en", "es"])
def test_a_file_in_spanish_passes(name, language):
    text = (Path(__file__).parent / "lists" / name / "cards.yaml").read_text("utf-8")
    with speaking(language):
        Draft7Validator(deck_schema()).validate(as_an_editor_sees(text))


def test_good_projects_pass(shipped, sheet_sample):
    for text in (shipped.path.read_text("utf-8"), sheet_sample.text):
        VALIDATOR.validate(as_an_editor_sees(text))


def test_both_judge_each_small_change_alike(clean):
    data = as_an_editor_sees(clean.path.read_text("utf-8"))

    def check(change):
        try:
            read_deck(yaml.dump(data, Dumper=yaml.CSafeDumper), clean.path)
            codes = set()
        except DeckError as failure:
            codes = {problem.code for problem in failure.problems}
        assert codes <= BEYOND_A_SCHEMA if VALIDATOR.is_valid(data) else codes, change

    check("none")
    for mapping in list(mappings(data)):
        for key, value in [*mapping.items(), ("novel_key", None)]:
            for other in [1000] if type(value) is int else [["x y"]]:
                mapping[key] = other
                check((key, other))
            mapping[key] = value
        del mapping["novel_key"]
