"""The JSON Schema of cards.yaml, for editors, made from the same tables as the reader uses."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any
from unicodedata import normalize

from musket_print.deck import keys, passives, vocabulary
from musket_print.deck.limits import FORMAT, LARGEST_NUMBER, LONGEST_ID, MOST_CARDS, MOST_COPIES
from musket_print.deck.locale import Locale
from musket_print.deck.model import CARD_TYPES, TARGETS, CardType
from musket_print.deck.project import Project
from musket_print.deck.rules import ATTRIBUTES, PLAYER_COUNTS, Rules
from musket_print.deck.vocabulary import Synonyms, word_for
from musket_print.i18n import N_, _, language

SCHEMA_FILE = "cards.schema.json"
Schema = dict[str, Any]

# An editor takes `No` for a boolean and `1805` for a number. The reader takes both as text.
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_ID: Schema = _TEXT | {
    "pattern": r"^[^\s./\\:*?\"<>|_-][^\s./\\:*?\"<>|]*$",
    "maxLength": LONGEST_ID,
}
_FLAG: Schema = {"type": ["boolean", "string"]}
_SAME_AS = "same as"
_PICTURE: Schema = {"type": "string"}
_AMOUNT_HELP = {
    "gold": N_("Gold."),
    "attack": N_("Attack: the stronger ship plunders the weaker."),
    "navigation": N_("Navigation: priority at the auction, and evasion in combat."),
    "fishing": N_("Fishing: what most catches need."),
    "crew": N_("Crew aboard."),
    "upgrades": N_("Upgrades in play."),
    "catches": N_("Catches in play."),
    "resources": N_("Units of resources, on cards and as tokens."),
    "resource": N_("Extra resource slots."),
    "catch": N_("Extra catch slots."),
    "hold": N_("Extra room in the hold."),
    "taken": N_("Added to your advantage in a fight."),
    "suffered": N_("Taken off what you lose in each fight."),
}


def schema_text() -> str:
    return json.dumps(deck_schema(), indent=2) + "\n"


def deck_schema() -> Schema:
    variant = {"name": _ref("words"), "rules": _ref("rules"), "targets": _ref("targets")}
    variant["sets"] = {"anyOf": [{"type": "array", "items": _ID}, _ID]}
    expansion = {"name": _ref("words"), "symbol": _PICTURE}
    sheet = {"type": "string"}
    top: dict[str, Schema] = {
        "format": {"const": FORMAT},
        "game": _game(),
        "rules": _ref("rules"),
        "variants": _by_id(_object(keys.VARIANT, variant, ["name"]), _("A variant.")),
        "sets": _by_id(_object(keys.SET, expansion, ["name"]), _("An expansion.")),
        "targets": _ref("targets"),
        "resources": {
            "anyOf": [_by_id(_ref("words"), _("A resource's name in each language.")), _list(_TEXT)]
        },
        "ships": _list(_ship()),
        "cards": {"anyOf": [_list(_card()), sheet]},
    }
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": _("A musket-print project"),
        **_object(keys.TOP, top, ["cards"]),
        "definitions": {
            "words": _words(),
            "rules": _rules(),
            "targets": _targets(),
            "cost": _amounts(keys.takes("crew", "cost")),
            "needs": _amounts(keys.takes("crew", "needs")),
            "passive": _passive(),
            **_effects(),
        },
    }
    _link_aliases(schema, "#")
    return schema


def _object(
    helps: Mapping[str, str],
    shapes: Mapping[str, Schema],
    required: Sequence[str] = (),
    words: Synonyms = vocabulary.KEYS,
) -> Schema:
    """A key in the reader's table that has no shape here fails at once."""
    english = {key: {"description": _(text)} | shapes[key] for key, text in helps.items()}
    spanish = {_spellings(words[key]): {_SAME_AS: key} for key in english if key in words}
    offered = {word_for(key, words): {_SAME_AS: key} for key in english}
    needs = [
        {"anyOf": [{"required": [form]} for form in (key, *_written(words.get(key, ())))]}
        for key in required
    ]
    return {
        "type": "object",
        "properties": offered | english,
        "patternProperties": spanish,
        "additionalProperties": False,
    } | ({"allOf": needs} if needs else {})


def _link_aliases(shape: Any, pointer: str) -> None:
    """Makes each Spanish key refer to its English one, now that the place of that is known."""
    if isinstance(shape, dict | list):
        for key, inner in shape.items() if isinstance(shape, dict) else enumerate(shape):
            if isinstance(inner, dict) and _SAME_AS in inner:
                holder = pointer.rpartition("/")[0]
                shape[key] = {"$ref": f"{holder}/properties/{inner[_SAME_AS]}"}
            else:
                _link_aliases(inner, f"{pointer}/{key}")


def _written(forms: Sequence[str]) -> list[str]:
    """Each form with and without its accents and its first capital."""
    plain = [normalize("NFD", form).encode("ascii", "ignore").decode() for form in forms]
    every = [*forms, *plain, *(form.replace(" ", "_") for form in forms)]
    return list(dict.fromkeys([*every, *map(str.capitalize, every)]))


def _spellings(forms: Sequence[str]) -> str:
    return f"^({'|'.join(_written(forms))})$"


def _values(choices: Sequence[str]) -> Schema:
    forms = [form for each in choices for form in _written(vocabulary.VALUES[each][:2])]
    return {"enum": [*choices, *forms]}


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
    languages = {"es": N_("In Spanish."), "en": N_("In English.")}
    other = {f"^{keys.LANGUAGE.pattern}$": {"description": _("In this language.")} | _TEXT}
    by_language = _object(languages, dict.fromkeys(languages, _TEXT), words=vocabulary.LANGUAGES)
    by_language["patternProperties"] |= other
    return {"anyOf": [by_language, _TEXT]}


def _game() -> Schema:
    names = _spellings([name for each in vocabulary.LANGUAGES.values() for name in each])
    code = {"type": "string", "pattern": f"^{keys.LANGUAGE.pattern}$|{names}"}
    codes = {"type": "array", "items": code, "minItems": 1, "uniqueItems": True}
    shapes: dict[str, Schema] = dict.fromkeys(keys.GAME, _TEXT) | {
        "languages": {"anyOf": [codes, code]},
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
    """A mapping, or a phrase such as `2 wood`, or a number alone."""
    number = _whole(-LARGEST_NUMBER if takes.negative else 0)
    helps = {key: _AMOUNT_HELP.get(key, N_("An amount.")) for key in takes.keys}
    words = {**vocabulary.AMOUNTS, **vocabulary.COUNTS}
    shape = _object(helps, dict.fromkeys(helps, number), words=words)
    if takes.resources:
        shape["additionalProperties"] = {"description": _("Units of this resource.")} | number
        refused = keys.RESERVED_WORDS - {
            *takes.keys,
            *(["resources"] if takes.any_resource else []),
        }
        shape["propertyNames"] = {"not": {"enum": sorted(refused)}}
    return {"anyOf": [shape, {"type": "string"}, *([number] if takes.default else [])]}


def _passive() -> Schema:
    effect = {"anyOf": [_ref("effect"), {"type": "string"}]}
    return {"anyOf": [*effect["anyOf"], {"type": "array", "items": effect}]}


def _effects() -> dict[str, Schema]:
    """An effect, and an inner part of one: the same keys, but for those of the trigger."""
    words, part = passives.SPELLINGS, _ref("part")
    locale = Locale(Project(), language())
    rules = {name: locale.wording(f"effects.help.{name}") for name in passives.EFFECT}
    helps = passives.CLAUSES | rules
    tests = {"type": _word(passives.CHOICES["of"]), "gives": _TEXT}
    tests |= dict.fromkeys(("min_cost", "max_cost"), _whole())
    card_filter = _object(dict.fromkeys(tests, passives.CLAUSES["only"]), tests, words=words)
    shapes: dict[str, Schema] = {
        **{key: _word(choices) for key, choices in passives.CHOICES.items()},
        **{effect.name: _outcome(effect) for effect in (*passives.EFFECTS, passives.PAY)},
        **dict.fromkeys(("in_hold", "may"), _FLAG),
        **dict.fromkeys(("times", "beyond", "every", "most"), _whole(1)),
        **dict.fromkeys(("then", "else"), _one_or_more(part)),
        **{key: {"anyOf": [tests["type"], card_filter]} for key in ("of", "only")},
        "among": {"anyOf": [_whole(1), _word(["all"])]},
        "later": _ref("effect"),
        "per": {"type": "string", "examples": list(passives.MEASURES)},
        "if": _one_or_more(_condition()),
        "either": {"anyOf": [{"type": "array", "items": part, "minItems": 2}, part]},
    }
    inner = {key: text for key, text in helps.items() if key not in passives.EFFECT_KEYS}
    shared = {key: {"allOf": [{"$ref": f"#/definitions/effect/properties/{key}"}]} for key in inner}
    return {
        "effect": _object(helps, shapes, words=words),
        "part": _object(inner, shared, words=words),
    }


def _word(choices: Sequence[str]) -> Schema:
    spellings = (form for word in choices for form in passives.SPELLINGS.get(word, ()))
    offered = [word_for(word, passives.SPELLINGS) for word in choices]
    others = {"type": "string", "pattern": _spellings([*choices, *spellings])}
    return {"anyOf": [{"enum": offered}, others]}


def _one_or_more(shape: Schema) -> Schema:
    return {"anyOf": [shape, {"type": "array", "items": shape}]}


def _outcome(effect: passives.Effect) -> Schema:
    number = _whole(-LARGEST_NUMBER if effect.standing else 0)
    if any(map(effect.allows_all, effect.keys)):
        number = {"anyOf": [number, _word(["all"])]}
    if effect.name in ("swap", "swap_levels"):
        named = _one_or_more(_word((*effect.keys, *ATTRIBUTES, "attributes")))
        return {"anyOf": [named, {"type": "object", "propertyNames": _word(effect.keys)}]}
    if effect.form != "amounts":
        return {"flag": _FLAG, "number": number, "words": _one_or_more(_word(effect.keys))}[
            effect.form
        ]
    helps = {key: _AMOUNT_HELP.get(key, N_("An amount.")) for key in effect.keys}
    shape = _object(helps, dict.fromkeys(helps, number), words=passives.SPELLINGS)
    if effect.takes_resources:
        shape["additionalProperties"] = {"description": _("Units of this resource.")} | number
        refused = keys.RESERVED_WORDS - {*effect.keys, "resource", "resources"}
        shape["propertyNames"] = {"not": {"enum": sorted(refused)}}
    alone = [number] if effect.default else []
    listed: Schema = {"type": "string"} if effect.takes_resources else _word(effect.keys)
    return {"anyOf": [shape, {"type": "string"}, {"type": "array", "items": listed}, *alone]}


def _condition() -> Schema:
    """Its other keys are measures, which may be any resource or card."""
    levels = {"type": ["object", "string"], "additionalProperties": _whole()}
    measures = _one_or_more({"type": "string", "examples": list(passives.MEASURES)})
    shapes = dict.fromkeys(passives.CONDITION_KEYS, levels)
    shapes |= dict.fromkeys(passives.COMPARISONS, measures)
    shapes[passives.THAT] = _word(passives.CHOICES["of"])
    shapes[passives.NOT] = {"type": ["object", "array", "string", "integer"]}
    helps = dict.fromkeys(shapes, passives.CLAUSES["if"])
    shape = _object(helps, shapes, words=passives.SPELLINGS)
    shape["additionalProperties"] = {"description": _("An amount.")} | _whole()
    phrase = {"type": "string", "pattern": "[0-9]"}
    return {"anyOf": [_word(passives.CONDITION_WORDS), phrase, shape]}


def _printed() -> dict[str, Schema]:
    share = {"type": ["number", "string"], "minimum": 0, "maximum": 1}
    point = {"type": ["array", "string"], "items": share, "minItems": 2, "maxItems": 2}
    art: dict[str, Schema] = {"file": _PICTURE, "focus": point, "fit": _values(keys.FITS)}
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
        "locked": _FLAG,
    }


def _ship() -> Schema:
    return _object(
        keys.SHIP, _printed() | {"gives": _amounts(keys.takes("ship", "gives"))}, ["name"]
    )


def _card() -> Schema:
    count = {"anyOf": [_whole(most=MOST_COPIES), {"type": "string"}]}
    marks = {
        str(mark): _("Copies used with {count} players or more.").format(count=mark)
        for mark in PLAYER_COUNTS
    }
    trade_in = {"card": _TEXT, "cost": _amounts(keys.TRADE_IN_COST), "only": _FLAG}
    shapes: dict[str, Schema] = _printed() | {
        "type": _values(CARD_TYPES),
        "set": _TEXT,
        "gives": {"type": ["object", "string", "integer"]},
        "cost": _ref("cost"),
        "needs": _ref("needs"),
        "trade_in": {"anyOf": [_object(keys.TRADE_IN, trade_in, ["card"]), {"type": "string"}]},
        "copies": {"anyOf": [count, _object(marks, dict.fromkeys(marks, count))]},
    }
    card = _object(keys.CARD, shapes, ["type", "name"])
    inner = _spellings([form for forms in vocabulary.INNER_KEYS.values() for form in forms])
    card["patternProperties"][inner] = {"description": _("As the spreadsheet's column.")}
    return card | {"allOf": [*card["allOf"], *map(_by_type, CARD_TYPES)]}


def _by_type(kind: CardType) -> Schema:
    gives = {"description": _(keys.CARD["gives"])} | _amounts(keys.takes(kind, "gives"))
    then: Schema = {"properties": {"gives": gives}}
    if kind != "upgrade":
        then["not"] = {"required": ["trade_in"]}
    return {"if": {"properties": {"type": {"const": kind}}, "required": ["type"]}, "then": then}
