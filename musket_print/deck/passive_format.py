"""A passive under the keys of cards.yaml: whole, and as the numbers that an edit can set."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.passive_scope import scoped_parts
from musket_print.deck.passives import (
    ALL,
    EFFECT,
    EFFECT_KEYS,
    NOT,
    PLAIN,
    THAT,
    THAT_FACTS,
    THIS,
    Amounts,
    CardFilter,
    Passive,
)
from musket_print.deck.rules import GOLD

_DEFAULT = Passive()
_COUNTS = ("times", "beyond", "every", "most", "among")
_LIMITS = ("at_most", "rival_has", "rival_at_most")
_CONDITIONS: dict[tuple[str, ...], str] = {("if",): "at_least"}
_CONDITIONS |= {("if", name): name for name in _LIMITS}
_GIVING = {"give", "give_this", "hand_over"}  # their rival is written `to`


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
    fields |= changed(
        "may", "pay", "target", "against", "per", "whose", "beyond", "every", "most", "who"
    )
    fields |= {name: _written(name, amounts) for name, amounts in part.effects().items()}
    fields["to" if set(part.uses("aimed")) <= _GIVING else "from"] = part.whom
    fields |= changed("among", "rest", "only", "into", "lasts")
    if part.among == ALL:
        fields["among"] = "all"
    if part.which:
        tests = {"type": part.only, **asdict(part.which), "min_cost": part.which.min_cost or None}
        fields["only"] = {key: value for key, value in tests.items() if value is not None}
    if part.play and part.modifiers:  # where the default is another
        fields["lasts"] = part.lasts
    fields["either"] = [_fields(option) for option in part.either]
    fields["then"] = _fields(part.then) if part.then else [_fields(step) for step in part.steps]
    fields["later"] = part.later and _fields(part.later)
    fields["else"] = part.otherwise and _fields(part.otherwise)
    return {
        key: dict(value) if isinstance(value, dict) else value
        for key, value in fields.items()
        if value
    }


def _written(name: str, amounts: Amounts) -> Any:
    numbers = {key: "all" if count == ALL else count for key, count in amounts.items()}
    if EFFECT[name].selects and list(amounts) in ([THIS], [THAT]):
        return next(iter(amounts))
    forms = {"flag": True, "number": numbers.get(PLAIN), "words": list(amounts)}
    return forms.get(EFFECT[name].form, numbers)


def _conditions(part: Passive) -> Any:
    words = ["behind"] if part.behind else []
    fields: dict[str, Any] = {
        **part.at_least,
        **{name: dict(getattr(part, name)) for name in _LIMITS},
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
    negated = [_conditions(each) for each in part.negated]
    fields[NOT] = negated[0] if len(negated) == 1 else negated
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
        if EFFECT[name].form in ("amounts", "number") and not EFFECT[name].only_one:
            holders[(name,)] = amounts
    for path, amounts in holders.items():
        for key, each in amounts.items():
            if each != ALL and key not in THAT_FACTS:
                yield (*path, key) if key else path, each
    for name in _COUNTS:
        if getattr(part, name) not in (getattr(_DEFAULT, name), ALL):
            yield (name,), getattr(part, name)
    if part.which and part.which.min_cost:
        yield ("only", "min_cost"), part.which.min_cost
    if part.which and part.which.max_cost is not None:
        yield ("only", "max_cost"), part.which.max_cost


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
        case ["then", place, *rest] if part.steps:
            following = list(part.steps)
            following[int(place)] = _with_number(following[int(place)], rest, number)
            changes = {"steps": tuple(following)}
        case ["later", *rest] if part.later:
            changes = {"later": _with_number(part.later, rest, number)}
        case ["only", "min_cost" | "max_cost" as name] if part.which:
            limit: dict[str, Any] = {name: number}
            which = replace(part.which, **limit)
            changes = {"which": None if which == CardFilter() else which}
        case ["then", *rest] if part.then:
            changes = {"then": _with_number(part.then, rest, number)}
        case ["else", *rest] if part.otherwise:
            changes = {"otherwise": _with_number(part.otherwise, rest, number)}
        case [name] if name in _COUNTS or (name in EFFECT and EFFECT[name].form == "number"):
            changes = {name: max(number, 1) if name in ("every", "times") else number}
        case [*holder, key] if name := _holder(tuple(holder)):
            amounts = getattr(part, name) | {key: number}
            kept = {key: each for key, each in amounts.items() if each or name.endswith("at_most")}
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
