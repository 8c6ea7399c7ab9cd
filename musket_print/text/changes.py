"""The edits between two decks, in words."""

from dataclasses import dataclass

from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.playtest.changes import Changes, ItemChange
from musket_print.text.amounts import (
    cost_phrase,
    gives_phrase,
    needs_phrase,
    trade_in_sentence,
    words_in,
)
from musket_print.text.locale import Locale
from musket_print.text.passives import passive_sentence
from musket_print.text.phrases import plain

_PHRASES = {
    "gives": gives_phrase,
    "cost": cost_phrase,
    "needs": needs_phrase,
    "trade_in": trade_in_sentence,
}


@dataclass(frozen=True, slots=True)
class ToldEdit:
    id: str  # empty for the rules
    title: str
    kind: str  # added, removed or changed
    rows: list[tuple[str, str, str]]  # a field, its old value and its new one


def told_edits(old: Deck, new: Deck, changes: Changes, locale: Locale) -> list[ToldEdit]:
    edits = [_item_edit(old, new, change, locale) for change in changes.items]
    if changes.rules:
        rows = [(name, str(before), str(after)) for name, (before, after) in changes.rules.items()]
        edits.insert(0, ToldEdit("", locale.text("compare.changes.rules"), "changed", rows))
    return edits


def edit_notes(changes: Changes, locale: Locale) -> list[str]:
    notes = {"same": not (changes.rules or changes.items), "reordered": changes.reordered}
    return [locale.text(f"compare.changes.{note}") for note, holds in notes.items() if holds]


def _item_edit(old: Deck, new: Deck, change: ItemChange, locale: Locale) -> ToldEdit:
    [item, *both] = [each for each in (change.new, change.old) if each]
    rows = []
    for field in change.fields:
        sides = ((old, change.old), (new, change.new))
        before, after = (_field(deck, each, field, locale) if each else "" for deck, each in sides)
        # Words that changed only in another language are that language's news.
        if before != after:
            nothing = locale.text("compare.changes.nothing")
            rows.append(
                (locale.text(f"compare.fields.{field}"), before or nothing, after or nothing)
            )
    kind = "changed" if both else "added" if change.new else "removed"
    return ToldEdit(item.id, words_in(locale, item.name, item.id), kind, rows)


def _field(deck: Deck, item: Card | Ship, field: str, locale: Locale) -> str:
    if field in ("name", "flavour"):
        return words_in(locale, getattr(item, field))
    if field == "passive":
        return plain(passive_sentence(deck, locale, item))
    if field == "art" or isinstance(item, Ship):
        return item.art or ""
    if field == "type":
        return locale.text(f"terms.{item.type}")
    if field == "copies":
        copies = " / ".join(str(item.copies_for(players)) for players in PLAYER_COUNTS)
        counts = " / ".join(map(str, PLAYER_COUNTS))
        players = locale.text("report.players", counts=counts)
        return locale.text("compare.changes.copies", copies=copies, players=players)
    return plain(_PHRASES[field](deck, locale, item))
