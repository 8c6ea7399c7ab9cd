"""What a rulebook needs to know of a deck: its variants and sets, its cards' words and its art."""

from collections.abc import Iterable, Iterator
from dataclasses import fields
from typing import NamedTuple

from musket_print.deck.locale import Locale
from musket_print.deck.model import CARD_TYPES, Card, Deck, Variant
from musket_print.deck.project import Project
from musket_print.deck.rules import Rules
from musket_print.text.amounts import words_in
from musket_print.text.passives import words_used

COVER = "cover.svg"  # found in any picture format
_WORDS_OF_1_0 = {
    *(*CARD_TYPES, "trade_in", "passive", "standing", "if", "behind", "ties", "tokens", "fights"),
    *("round_end", "played", "sale", "catch_cashed", "auction_won", "attacking", "attacked"),
    *("gain", "take", "rivals_lose", "bonus", "slots", "discount", "plunder"),
}


class VariantSummary(NamedTuple):
    name: str
    changes: list[str]  # a sentence for each set or setting that differs


class NamedSet(NamedTuple):
    id: str
    name: str


def sets_of(deck: Deck, locale: Locale, cards: Iterable[Card]) -> list[NamedSet]:
    """The expansions that these cards belong to."""
    used = {card.set for card in cards}
    return [
        NamedSet(key, words_in(locale, each.name, key))
        for key, each in deck.sets.items()
        if key in used
    ]


def variants(deck: Deck, locale: Locale) -> list[VariantSummary]:
    """Those that differ from the game in force."""
    return [
        VariantSummary(words_in(locale, variant.name, key), changes)
        for key, variant in deck.variants.items()
        if (
            changes := [
                *_set_changes(deck, locale, variant),
                *_changes(locale, deck.rules, variant.rules),
            ]
        )
    ]


def _set_changes(deck: Deck, locale: Locale, variant: Variant) -> Iterator[str]:
    added = [card for card in deck.shelved if card.set in variant.sets]
    for key, name in sets_of(deck, locale, added):
        cards = locale.join(words_in(locale, c.name, c.id) for c in added if c.set == key)
        yield locale.text("rulebook.set.added", name=name, cards=cards)
    for key, name in sets_of(deck, locale, deck.cards):
        if key not in variant.sets:
            yield locale.text("rulebook.set.removed", name=name)


def _changes(locale: Locale, usual: Rules, changed: Rules) -> list[str]:
    sentences = []
    for setting in fields(Rules):
        was, value = getattr(usual, setting.name), getattr(changed, setting.name)
        if value != was:
            key = setting.name + (f".{value}" if isinstance(value, str) else "")
            sentences.append(locale.text(f"rulebook.setting.{key}", count=value, was=was))
    return sentences


def features(deck: Deck) -> frozenset[str]:
    """What a template may ask about: the words of the deck's effects, and a few more."""
    more = {
        "text": not all(item.simulated for item in deck.printed.values()),
        "ship.gives": any(ship.gives for ship in deck.ships),
        "trade_in.only": any(card.trade_in and card.trade_in.only for card in deck.cards),
    }
    return words_used(deck) | {word for word, is_used in more.items() if is_used}


def has_newer_effects(deck: Deck) -> bool:
    """Whether it has effects that a template copied from version 1.0 does not explain."""
    # A newer measure or duration brings a word of its own, too.
    words = {word.partition(".")[0] for word in words_used(deck) - {"lasts.round"}}
    return bool(words - _WORDS_OF_1_0 - {"measure"})


def bundled_art(deck: Deck) -> str:
    """`all`, `some` or `none` of the illustrations. A copy in the project is still the bundle's."""
    names = {COVER, *filter(None, (item.face or item.art for item in deck.printed.values()))}
    bundled = [_is_bundled(deck.project, name) for name in names]
    return "all" if all(bundled) else "some" if any(bundled) else "none"


def has_own_cover(deck: Deck) -> bool:
    return not _is_bundled(deck.project, COVER)


def _is_bundled(project: Project, name: str) -> bool:
    used, original = project.art(name), Project().art(name)
    if used is None or original is None:
        return False
    return used == original or used.read_bytes().split() == original.read_bytes().split()
