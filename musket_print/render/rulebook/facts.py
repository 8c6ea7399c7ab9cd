"""What a rulebook needs to know of a deck: its variants, its passives' words and its art."""

from dataclasses import fields
from typing import NamedTuple

from musket_print.deck.model import Card, Deck
from musket_print.deck.project import Project
from musket_print.deck.rules import Rules
from musket_print.text.amounts import words_in
from musket_print.text.locale import Locale

COVER = "cover.svg"


class OtherWay(NamedTuple):
    name: str
    changes: list[str]  # a sentence for each setting that differs


def variants(deck: Deck, locale: Locale) -> list[OtherWay]:
    """Those that differ from the rules in force."""
    return [
        OtherWay(words_in(locale, variant.name, key), changes)
        for key, variant in deck.variants.items()
        if (changes := _changes(locale, deck.rules, variant.rules))
    ]


def _changes(locale: Locale, usual: Rules, changed: Rules) -> list[str]:
    sentences = []
    for setting in fields(Rules):
        was, value = getattr(usual, setting.name), getattr(changed, setting.name)
        if value != was:
            key = setting.name + (f".{value}" if isinstance(value, str) else "")
            sentences.append(locale.text(f"rulebook.setting.{key}", count=value, was=was))
    return sentences


def words_used(deck: Deck) -> frozenset[str]:
    """The types, triggers, conditions and effects on the deck's cards and ships.

    An effect is there by its name, and with each of its keys: `slots`, `slots.catch`.
    """
    used: set[str] = set()
    for item in deck.printed.values():
        if isinstance(item, Card):
            used.add(item.type)
            used.update(["trade_in"] if item.trade_in else [])
        if (passive := item.passive) and passive.effects():
            used.add("passive")
            if isinstance(item, Card):
                used.add(passive.when or "standing")
            used.update(["behind", "if"] if passive.behind else [])
            for measure in passive.at_least:
                used.update(("if", f"if.{measure}"))
            for effect, amounts in passive.effects().items():
                keys = ("resources" if key in deck.resources else key for key in amounts)
                used.update((effect, *(f"{effect}.{key}" for key in keys)))
    return frozenset(used)


def bundled_art(deck: Deck) -> str:
    """`all`, `some` or `none` of the illustrations. A copy in the project is still the bundle's."""
    names = {COVER, *(item.art for item in deck.printed.values() if item.art)}
    bundled = [_is_bundled(deck.project, name) for name in names]
    return "all" if all(bundled) else "some" if any(bundled) else "none"


def _is_bundled(project: Project, name: str) -> bool:
    used, original = project.art(name), Project().art(name)
    if used is None or original is None:
        return False
    return used == original or used.read_bytes().split() == original.read_bytes().split()
