"""A Deck as YAML, laid out as a person would write it."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

import yaml

from musket_print.deck.limits import FORMAT
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.passive_format import passive_fields

_NO_FOLDING = 1_000_000


def deck_text(deck: Deck, cards: str | None = None) -> str:
    """A whole cards.yaml, with `cards` as the name of its spreadsheet if it has one."""
    game = {key: value for key, value in asdict(deck.game).items() if value}
    rules = asdict(deck.rules)
    variants = {
        name: {
            "name": variant.name,
            "rules": {
                key: value for key, value in asdict(variant.rules).items() if value != rules[key]
            },
            "targets": variant.targets,
            "sets": variant.sets,
        }
        for name, variant in deck.variants.items()
    }
    sections = {
        "game": game,
        "rules": rules,
        "variants": variants,
        "sets": {name: _filled(asdict(each)) for name, each in deck.sets.items()},
        "targets": deck.targets,
        "resources": deck.resources,
    }
    parts = [f"format: {FORMAT}\n"]
    parts += [f"{key}:\n{_lines(each, '  ')}" for key, each in sections.items() if each]
    return "\n".join([*parts, entries_text("ships", deck.ships), cards_text(deck, cards)])


def cards_text(deck: Deck, sheet: str | None) -> str:
    return f"cards: {sheet}\n" if sheet else entries_text("cards", deck.all_cards)


def entries_text(key: str, items: Iterable[Card | Ship]) -> str:
    entries = ("  - " + _lines(fields_of(item), "    ").lstrip() for item in items)
    return f"{key}:\n" + "\n".join(entries)


def fields_of(item: Card | Ship) -> dict[str, Any]:
    """A card or a ship under the keys of cards.yaml, without what may be left out."""
    fields: dict[str, Any] = {"id": item.id, "type": None, "name": item.name, "art": item.art}
    if item.art_focus or item.art_fit != "cover":
        fit = None if item.art_fit == "cover" else item.art_fit
        fields["art"] = _filled({"file": item.art, "focus": item.art_focus, "fit": fit})
    fields |= {"illustrator": item.illustrator, "frame": item.frame, "face": item.face}
    fields["gives"] = item.gives
    if isinstance(item, Card):
        fields |= {"type": item.type, "cost": item.cost, "needs": item.needs}
        if trade := item.trade_in:
            only = trade.only or None
            fields["trade_in"] = _filled({"card": trade.written, "cost": trade.cost, "only": only})
    fields["passive"] = item.passive and passive_fields(item.passive)
    fields["text"] = item.text
    if isinstance(item, Card):
        fields["set"] = item.set
        fields["copies"] = item.copies if item.copies.keys() - {2} else item.copies.get(2, 0)
    return _filled(fields | {"flavour": item.flavour, "locked": item.locked or None})


def _filled(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value not in (None, {})}


def _lines(fields: Mapping[str, Any], indent: str) -> str:
    return "".join(
        f"{indent}{key}:\n{_lines(value, indent + '  ')}"
        if key in ("flavour", "text") and isinstance(value, Mapping)
        else f"{indent}{inline({key: value})[1:-1]}\n"
        for key, value in fields.items()
    )


class _OneLineDumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, '"' if "\n" in value else style)


def inline(value: Any) -> str:
    """A value on one line, quoted so that it may stand within braces too."""
    return yaml.dump(
        [_plain(value)],
        Dumper=_OneLineDumper,
        default_flow_style=True,
        allow_unicode=True,
        sort_keys=False,
        width=_NO_FOLDING,
    ).strip()[1:-1]


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    return list(map(_plain, value)) if isinstance(value, tuple | list) else value
