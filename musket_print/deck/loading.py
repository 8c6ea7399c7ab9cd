"""Reads a project's files into one frozen Deck."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import About, Card, Deck, Ship, TradeIn, Variant
from musket_print.deck.passives import Passive
from musket_print.deck.project import DECK_FILE, Project
from musket_print.deck.rules import Rules
from musket_print.deck.yaml_file import read_plain


def load_deck(path: str | os.PathLike[str] = DECK_FILE, *, variant: str | None = None) -> Deck:
    """The deck in a cards.yaml, or in its folder. Raises DeckError with every problem."""
    file = Path(path) / DECK_FILE if Path(path).is_dir() else Path(path)
    data = read_plain(file)
    game = data.get("game", {})
    rules = _rules(Rules(), data)
    deck = Deck(
        game=About(**game | {"languages": tuple(game.get("languages", ("es", "en")))}),
        rules=rules,
        variants=FrozenDict(
            {
                key: Variant(FrozenDict(each["name"]), _rules(rules, each), _targets(each))
                for key, each in data.get("variants", {}).items()
            }
        ),
        resources=FrozenDict({key: FrozenDict(name) for key, name in data["resources"].items()}),
        ships=tuple(Ship(**_fields(each, "round_end")) for each in data["ships"]),
        cards=tuple(Card(**_fields(each, None)) for each in data["cards"]),
        targets=_targets(data),
        path=file.absolute(),
        project=Project(file.absolute().parent),
    )
    return deck.with_variant(variant)


def _rules(base: Rules, data: Any) -> Rules:
    given = data.get("rules", {})
    return replace(base, **{k: int(v) if v.isdigit() else v for k, v in given.items()})


def _targets(data: Any) -> FrozenDict[str, float]:
    return FrozenDict({key: float(value) for key, value in data.get("targets", {}).items()})


def _amounts(data: Any) -> FrozenDict[str, int]:
    return FrozenDict({key: int(value) for key, value in data.items() if int(value)})


def _fields(data: Any, when: Any) -> Any:
    found = dict(data)
    for key, value in data.items():
        if key in ("name", "flavour"):
            found[key] = FrozenDict(value)
        elif key in ("gives", "cost", "needs"):
            found[key] = _amounts(value)
        elif key == "locked":
            found[key] = value == "true"
        elif key == "trade_in":
            found[key] = TradeIn(value["card"], _amounts(value.get("cost", {})))
        elif key == "copies":
            marks = _amounts(value if isinstance(value, dict) else {"2": value})
            found[key] = FrozenDict({int(mark): count for mark, count in marks.items()})
        elif key == "passive":
            rest = dict(value)
            trigger, test = rest.pop("when", when), rest.pop("if", {})
            at_least = _amounts({} if test == "behind" else test)
            effects = {name: _amounts(amounts) for name, amounts in rest.items()}
            found[key] = Passive(trigger, at_least, test == "behind", **effects)
    return found
