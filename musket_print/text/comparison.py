"""A comparison in words: the edits between two decks, and what they did to the figures."""

from dataclasses import dataclass
from math import isinf

from musket_print.deck.locale import Locale
from musket_print.deck.markup import card_text, plain_text
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.phrases import plain
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.playtest.deck_diff import DeckDiff, ItemChange
from musket_print.playtest.differences import Difference
from musket_print.playtest.paired_games import OF_THE_GAME
from musket_print.text.amounts import (
    cost_phrase,
    gives_phrase,
    needs_phrase,
    trade_in_sentence,
)
from musket_print.text.figure_words import FigureWords, Unit
from musket_print.text.passives import passive_sentence

_PHRASES = {
    "gives": gives_phrase,
    "cost": cost_phrase,
    "needs": needs_phrase,
    "trade_in": trade_in_sentence,
}
# Of a figure, and of a change in it.
_UNITS: dict[str, tuple[Unit, Unit]] = {
    "rounds": ("amount", "change"),
    "seconds": ("amount", "change"),
    "strength": ("points", "points"),
}


@dataclass(frozen=True, slots=True)
class EditText:
    id: str  # empty for the rules
    title: str
    kind: str  # added, removed or changed
    rows: list[tuple[str, str, str]]  # a field, its old value and its new one


def describe_edits(old: Deck, new: Deck, changes: DeckDiff, locale: Locale) -> list[EditText]:
    old, new = (deck.with_sets(list(deck.sets)) for deck in (old, new))
    edits = [_item_edit(old, new, change, locale) for change in changes.items]
    if changes.rules:
        rows = [
            (_setting(locale, name), str(before), str(after))
            for name, (before, after) in changes.rules.items()
        ]
        edits.insert(0, EditText("", locale.text("compare.changes.rules"), "changed", rows))
    return edits


def edit_notes(changes: DeckDiff, locale: Locale) -> list[str]:
    notes = {"same": not (changes.rules or changes.items), "reordered": changes.reordered}
    return [locale.text(f"compare.changes.{note}") for note, holds in notes.items() if holds]


def _setting(locale: Locale, name: str) -> str:
    key = f"compare.settings.{name}"
    return f"{locale.text(key)} · {name}" if locale.has(key) else name


def _item_edit(old: Deck, new: Deck, change: ItemChange, locale: Locale) -> EditText:
    [item, *both] = [each for each in (change.new, change.old) if each]
    rows = []
    for field in change.fields:
        sides = ((old, change.old), (new, change.new))
        before, after = (_field(deck, each, field, locale) if each else "" for deck, each in sides)
        # Words that changed only in another language are that language's news.
        if before != after:
            nothing = locale.text("compare.changes.nothing")
            label = locale.text(f"compare.fields.{'passive' if field == 'passives' else field}")
            rows.append((label, before or nothing, after or nothing))
    kind = "changed" if both else "added" if change.new else "removed"
    return EditText(
        item.id, FigureWords(new, locale).in_any_language(item.name, item.id), kind, rows
    )


def _field(deck: Deck, item: Card | Ship, field: str, locale: Locale) -> str:
    words = FigureWords(deck, locale)
    if field in ("name", "flavour"):
        return words.in_any_language(getattr(item, field))
    if field == "text":
        return " ".join(plain_text(card_text(deck, item, locale.language)).split())
    if field == "passives":
        return " ".join(plain(passive_sentence(deck, locale, item)).split())
    if field == "art_focus":
        return " · ".join(locale.percent(along) for along in item.art_focus or ())
    if field == "art_fit":
        return locale.text(f"compare.fits.{item.art_fit}")
    if field in ("art", "illustrator", "frame", "face"):
        return getattr(item, field) or ""
    if isinstance(item, Ship):
        return plain(gives_phrase(deck, locale, item))
    if field == "set":
        return words.in_any_language(deck.sets[item.set].name, item.set) if item.set else ""
    if field == "type":
        return locale.text(f"terms.{item.type}")
    if field == "copies":
        copies = " / ".join(str(item.copies_for(players)) for players in PLAYER_COUNTS)
        counts = " / ".join(map(str, PLAYER_COUNTS))
        players = locale.text("report.players", counts=counts)
        return locale.text("compare.changes.copies", copies=copies, players=players)
    return plain(_PHRASES[field](deck, locale, item))


@dataclass(frozen=True, slots=True)
class DifferenceText:
    difference: Difference
    group: str
    name: str  # within its group
    label: str  # on its own
    players: str
    old: str
    new: str
    change: str
    margin: str  # empty if the games are too few to give one
    interval: str
    verdict: str


def describe_difference(words: FigureWords, difference: Difference) -> DifferenceText:
    (kind, subject, players), change = difference.figure, difference.change
    text, (unit, change_unit) = words.locale.text, _UNITS.get(kind, ("rate", "points"))
    if kind in OF_THE_GAME:
        group, name = "game", text(f"report.figures.{kind}")
    else:
        group, name = kind, words.name(kind, subject)
    endless, reach = isinf(change.high), max(change.high - change.value, change.value - change.low)
    verdict = "same" if not difference.clear else "up" if change.value > 0 else "down"
    return DifferenceText(
        difference,
        group,
        name,
        label=text(f"compare.labels.{kind}", name=name) if subject else name,
        players=words.players(players) if players else text("compare.all_counts"),
        old=words.value(difference.old, unit),
        new=words.value(difference.new, unit),
        change=words.value(change.value, change_unit),
        margin="" if endless else words.value(reach, change_unit).lstrip("+"),
        interval=text("compare.endless") if endless else words.interval(change, change_unit),
        verdict=text(f"compare.verdicts.{verdict}"),
    )


def conclusion(words: FigureWords, differences: list[Difference]) -> str:
    text, clear = words.locale.text, sum(each.clear for each in differences)
    told = text(f"compare.{'some' if clear else 'none'}", count=clear, figures=len(differences))
    endless = sum(isinf(each.change.high) for each in differences)
    return f"{told} {text('compare.too_few', count=endless)}" if endless else told
