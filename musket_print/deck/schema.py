"""The JSON Schema of cards.yaml, for editors, made from the same tables as the reader uses."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from musket_print.deck import keys
from musket_print.deck.limits import FORMAT, LARGEST_NUMBER, LONGEST_ID, MOST_CARDS, MOST_COPIES
from musket_print.deck.model import CARD_TYPES, TARGETS, CardType
from musket_print.deck.passives import TRIGGERS
from musket_print.deck.rules import PLAYER_COUNTS, Rules

SCHEMA_FILE = "cards.schema.json"
Schema = dict[str, Any]

# An editor takes `No` for a boolean and `1805` for a number. The reader takes both as text.
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_ID: Schema = _TEXT | {
    "pattern": r"^[^\s./\\:*?\"<>|_-][^\s./\\:*?\"<>|]*$",
    "maxLength": LONGEST_ID,
}
_PICTURE: Schema = {"type": "string"}
_AMOUNT_HELP = {
    "gold": "Gold.",
    "attack": "Attack: the stronger ship plunders the weaker.",
    "navigation": "Navigation: priority at the auction, and evasion in combat.",
    "fishing": "Fishing: what most catches need.",
    "crew": "Crew aboard.",
    "upgrades": "Upgrades in play.",
    "catches": "Catches in play.",
    "resources": "Units of resources, on cards and as tokens.",
    "resource": "Extra resource slots.",
    "catch": "Extra catch slots.",
    "hold": "Extra room in the hold.",
    "taken": "Added to your advantage in a fight.",
    "suffered": "Taken off what you lose in each fight.",
}


def schema_text() -> str:
    return json.dumps(deck_schema(), indent=2) + "\n"


def deck_schema() -> Schema:
    variant = {"name": _ref("words"), "rules": _ref("rules"), "targets": _ref("targets")}
    variant["sets"] = {"anyOf": [{"type": "array", "items": _ID}, _ID]}
    expansion = {"name": _ref("words"), "symbol": _PICTURE}
    sheet = {"type": "string", "pattern": r"\.([cCtT][sS][vV]|[xX][lL][sS][xX]|[oO][dD][sS])$"}
    top: dict[str, Schema] = {
        "format": {"const": FORMAT},
        "game": _game(),
        "rules": _ref("rules"),
        "variants": _by_id(_object(keys.VARIANT, variant, ["name"]), "A variant."),
        "sets": _by_id(_object(keys.SET, expansion, ["name"]), "An expansion."),
        "targets": _ref("targets"),
        "resources": _by_id(_ref("words"), "A resource's name in each language."),
        "ships": _list(_ship()),
        "cards": {"anyOf": [_list(_card()), sheet]},
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A musket-print project",
        **_object(keys.TOP, top, ["ships", "cards"]),
        "definitions": {
            "words": _words(),
            "rules": _rules(),
            "targets": _targets(),
            "passive": _passive(),
        },
    }


def _object(
    helps: Mapping[str, str], shapes: Mapping[str, Schema], required: list[str] | None = None
) -> Schema:
    """A key in the reader's table that has no shape here fails at once."""
    return {
        "type": "object",
        "properties": {key: {"description": text} | shapes[key] for key, text in helps.items()},
        "additionalProperties": False,
    } | ({"required": required} if required else {})


def _ref(name: str) -> Schema:
    # Wrapped, since draft 7 ignores a description that stands beside a $ref.
    return {"allOf": [{"$ref": f"#/definitions/{name}"}]}


def _by_id(shape: Schema, text: str) -> Schema:
    described = {"description": text} | shape
    return {"type": "object", "propertyNames": _ID, "additionalProperties": described}


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item, "minItems": 1, "maxItems": MOST_CARDS}


def _whole(least: int = 0, most: int = LARGEST_NUMBER) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most}


def _words() -> Schema:
    languages = {"es": "In Spanish.", "en": "In English."}
    other = {f"^{keys.LANGUAGE.pattern}$": {"description": "In this language."} | _TEXT}
    by_language = _object(languages, dict.fromkeys(languages, _TEXT)) | {"patternProperties": other}
    return {"anyOf": [by_language, _TEXT]}


def _game() -> Schema:
    code = {"type": "string", "pattern": f"^{keys.LANGUAGE.pattern}$"}
    shapes: dict[str, Schema] = dict.fromkeys(keys.GAME, _TEXT) | {
        "languages": {"type": "array", "items": code, "minItems": 1, "uniqueItems": True},
        "url": {"type": "string", "pattern": f"^{keys.URL.pattern}$"},
        "description": _ref("words"),
        "credits": _ref("words"),
    }
    return _object(keys.GAME, shapes)


def _rules() -> Schema:
    shapes: dict[str, Schema] = {}
    for key, default in asdict(Rules()).items():
        choices = keys.RULE_CHOICES.get(key)
        shape = {"enum": list(choices)} if choices else _whole(int(key in keys.RULES_FROM_ONE))
        shapes[key] = shape | {"default": default}
    return _object(keys.RULES, shapes)


def _targets() -> Schema:
    percentage = r"^(100|[0-9]{1,2}([.,][0-9]+)?) ?%$"
    rate: Schema = {"type": ["number", "string"], "minimum": 0, "maximum": 1, "pattern": percentage}
    return _object(TARGETS, dict.fromkeys(TARGETS, rate))


def _amounts(takes: keys.Takes) -> Schema:
    helps = {key: _AMOUNT_HELP.get(key, "An amount.") for key in takes.keys}
    shape = _object(helps, dict.fromkeys(helps, _whole()))
    if takes.resources:
        shape["additionalProperties"] = {"description": "Units of this resource."} | _whole()
        shape["propertyNames"] = {"not": {"enum": sorted(keys.RESERVED_WORDS - {*takes.keys})}}
    return shape


def _passive() -> Schema:
    shapes = {name: _amounts(takes) for name, takes in keys.EFFECT_AMOUNTS.items()}
    shapes["when"] = {"enum": list(TRIGGERS)}
    shapes["if"] = {"anyOf": [{"const": "behind"}, _amounts(keys.CONDITION)]}
    return _object(keys.PASSIVE, shapes)


def _printed() -> dict[str, Schema]:
    share = {"type": ["number", "string"], "minimum": 0, "maximum": 1}
    point = {"type": ["array", "string"], "items": share, "minItems": 2, "maxItems": 2}
    art: dict[str, Schema] = {"file": _PICTURE, "focus": point, "fit": {"enum": list(keys.FITS)}}
    return {
        "id": _ID,
        "name": _ref("words"),
        "text": _ref("words"),
        "art": {"anyOf": [_PICTURE, _object(keys.ART, art, ["file"])]},
        "illustrator": _TEXT,
        "frame": _ID,
        "face": _PICTURE,
        "passive": _ref("passive"),
        "flavour": _ref("words"),
        "locked": {"type": "boolean"},
    }


def _ship() -> Schema:
    return _object(keys.SHIP, _printed(), ["id", "name"])


def _card() -> Schema:
    count = _whole(most=MOST_COPIES)
    marks = {str(mark): f"Copies used with {mark} players or more." for mark in PLAYER_COUNTS}
    trade_in: dict[str, Schema] = {"card": _ID, "cost": _amounts(keys.TRADE_IN_COST)}
    shapes: dict[str, Schema] = _printed() | {
        "type": {"enum": list(CARD_TYPES)},
        "set": _ID,
        **{key: {"type": "object"} for key in ("gives", "cost", "needs")},
        "trade_in": _object(keys.TRADE_IN, trade_in, ["card"]),
        "copies": {"anyOf": [count, _object(marks, dict.fromkeys(marks, count))]},
    }
    card = _object(keys.CARD, shapes, ["id", "type", "name"])
    return card | {"allOf": [_by_type(kind) for kind in CARD_TYPES]}


def _by_type(kind: CardType) -> Schema:
    shapes = {
        key: {"description": keys.CARD[key]} | _amounts(keys.AMOUNTS[kind].get(key, keys.Takes()))
        for key in ("gives", "cost", "needs")
    }
    then: Schema = {"properties": shapes}
    if kind in keys.PASSING_TYPES:
        then["required"] = ["gives"]
    if kind != "upgrade":
        then["not"] = {"required": ["trade_in"]}
    return {"if": {"properties": {"type": {"const": kind}}, "required": ["type"]}, "then": then}
