"""A passive under the keys of cards.yaml: whole, and as the numbers that an edit can set."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.passive_rules import scoped_parts
from musket_print.deck.passives import ALL, EFFECT, EFFECT_KEYS, PLAIN, Amounts, Passive
from musket_print.deck.rules import GOLD

_DEFAULT = Passive()
_COUNTS = ("every", "most", "among")
_CONDITIONS = {("if",): "at_least", ("if", "at_most"): "at_most", ("if", "rival_has"): "rival_has"}


def passive_fields(passive: Passive) -> dict[str, Any] | list[dict[str, Any]]:
    """One effect is a mapping, and several are a list."""
    effects = [_fields(effect) for effect in (passive, *passive.also)]
    return effects if passive.also else effects[0]


def _fields(part: Passive) -> dict[str, Any]:
    def changed(*names: str) -> dict[str, Any]:
        return {
            key: getattr(part, key) for key in names if getattr(part, key) != getattr(_DEFAULT, key)
        }

    fields = changed(*EFFECT_KEYS) | {"if": _conditions(part)}
    fields |= changed("may", "pay", "per", "every", "most", "who")
    fields |= {name: _written(name, amounts) for name, amounts in part.effects().items()}
    fields["to" if set(part.uses("aimed")) <= {"give", "give_this"} else "from"] = part.whom
    fields |= changed("among", "only", "into", "lasts")
    fields["either"] = [_fields(option) for option in part.either]
    fields["then"] = part.then and _fields(part.then)
    fields["else"] = part.otherwise and _fields(part.otherwise)
    return {
        key: dict(value) if isinstance(value, dict) else value
        for key, value in fields.items()
        if value
    }


def _written(name: str, amounts: Amounts) -> Any:
    numbers = {key: "all" if count == ALL else count for key, count in amounts.items()}
    forms = {"flag": True, "number": numbers.get(PLAIN), "words": list(amounts)}
    return forms.get(EFFECT[name].form, numbers)


def _conditions(part: Passive) -> Any:
    words = ["behind"] if part.behind else []
    fields: dict[str, Any] = {
        **part.at_least,
        "at_most": dict(part.at_most),
        "rival_has": dict(part.rival_has),
    }
    for side, word in (("leading", "richest"), ("trailing", "poorest")):
        measures = getattr(part, side)
        words += [word] if measures == (GOLD,) else []
        fields[side] = (
            None if measures == (GOLD,) else measures[0] if len(measures) == 1 else list(measures)
        )
    for side in ("more_than_rival", "less_than_rival"):
        measures = getattr(part, side)
        fields[side] = measures[0] if len(measures) == 1 else list(measures)
    fields = {key: value for key, value in fields.items() if value}
    items = [*words, fields] if fields else words
    return items[0] if len(items) == 1 else items


def numbers(passive: Passive) -> dict[str, int]:
    """Each number that it has, by its dotted path: `gain.gold`, `draw`, `1.either.0.pay.gold`.

    The path starts with the effect's place in the list, if the card has several.
    """
    found: dict[str, int] = {}
    for number, effect in enumerate((passive, *passive.also)):
        for part, _scope, path in scoped_parts(effect):
            stem = (number, *path) if passive.also else path
            found |= {".".join(map(str, (*stem, *keys))): each for keys, each in _numbers(part)}
    return found


def _numbers(part: Passive) -> Iterator[tuple[tuple[str, ...], int]]:
    holders: dict[tuple[str, ...], Amounts] = {
        path: getattr(part, name) for path, name in _CONDITIONS.items()
    }
    holders[("pay",)] = part.pay
    for name, amounts in part.effects().items():
        if EFFECT[name].form in ("amounts", "number"):
            holders[(name,)] = amounts
    for path, amounts in holders.items():
        yield from (
            ((*path, key) if key else path, each) for key, each in amounts.items() if each != ALL
        )
    for name in _COUNTS:
        if getattr(part, name) != getattr(_DEFAULT, name):
            yield (name,), getattr(part, name)


def with_number(passive: Passive, path: str, number: int) -> Passive | None:
    """An amount of 0 is taken out, and so is an effect that is left with nothing to do.

    Raises ValueError for a path that leads nowhere.
    """
    effects, steps = [replace(passive, also=()), *passive.also], path.split(".")
    try:
        place = int(steps.pop(0)) if passive.also else 0
        effects[place] = _with_number(effects[place], steps, number)
    except IndexError as failure:
        raise ValueError(f"there is no number at {path}") from failure
    effects = [each for each in effects if any(part.effects() for part in each.parts())]
    return replace(effects[0], also=tuple(effects[1:])) if effects else None


def _with_number(part: Passive, steps: Sequence[str], number: int) -> Passive:
    changes: dict[str, Any]
    match steps:
        case ["either", place, *rest]:
            options = list(part.either)
            options[int(place)] = _with_number(options[int(place)], rest, number)
            changes = {"either": tuple(options)}
        case ["then", *rest] if part.then:
            changes = {"then": _with_number(part.then, rest, number)}
        case ["else", *rest] if part.otherwise:
            changes = {"otherwise": _with_number(part.otherwise, rest, number)}
        case [name] if name in _COUNTS or (name in EFFECT and EFFECT[name].form == "number"):
            changes = {name: max(number, 1) if name == "every" else number}
        case [*holder, key] if name := _holder(tuple(holder)):
            amounts = getattr(part, name) | {key: number}
            kept = {key: each for key, each in amounts.items() if each or name == "at_most"}
            changes = {name: FrozenDict(kept)}
        case _:
            raise ValueError(f"there is no number at {'.'.join(steps)}")
    return replace(part, **changes)


def _holder(path: tuple[str, ...]) -> str:
    if len(path) == 1 and (
        path == ("pay",) or (path[0] in EFFECT and EFFECT[path[0]].form == "amounts")
    ):
        return path[0]
    return _CONDITIONS.get(path, "")
