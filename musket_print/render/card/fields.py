"""What each field that a frame can show holds, for one card in one language."""

import re
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from musket_print.deck.locale import Locale
from musket_print.deck.markup import parse_markup
from musket_print.deck.model import Card, Deck, Ship, Words
from musket_print.deck.passives import Amounts
from musket_print.deck.phrases import Icon, Phrase
from musket_print.render.card.frame import LOOT
from musket_print.text.amounts import (
    corner_needs,
    icon_name,
    needs_sentence,
    trade_in_sentence,
    words_in,
)
from musket_print.text.own_text import markup_phrase, own_text
from musket_print.text.passives import passive_sentence

UNMARKED = 2
# The fields that a frame's fixed words can hold, as `{name}`.
PLACEHOLDERS = (
    *("name", "flavour", "type", "mark", "illustrator"),
    *("id", "set", "title", "author", "version"),
)
_PLACEHOLDER = re.compile(r"\{([\w.]+)\}")
# Private-use characters replace the placeholders while the markup is parsed.
_STAND_INS = 0xF0000

Entries = tuple[tuple[str, int], ...]  # an icon and a count
# By field, with nothing under those that are empty. The card's kind is there too, for `if`.
FieldValues = dict[str, Hashable]


@dataclass(frozen=True, slots=True, eq=False)
class Styled:
    """A phrase compared by identity, since bold and plain words are equal as strings."""

    phrase: Phrase


class PictureField(NamedTuple):
    name: str
    focus: tuple[float, float] | None = None
    contain: bool = False


class SetSymbol(NamedTuple):
    name: str
    symbol: str | None
    initials: str


def kind_of(item: Card | Ship) -> str:
    return item.type if isinstance(item, Card) else "ship"


def player_marks(item: Card | Ship) -> list[int]:
    """The marks that its copies carry, in order. A ship's one copy is unmarked."""
    copies = item.copies.items() if isinstance(item, Card) else ()
    return sorted(mark for mark, count in copies if count) or [UNMARKED]


def placeholders(words: Words) -> list[str]:
    return [name for text in words.values() for name in _PLACEHOLDER.findall(text)]


class FieldReader:
    def __init__(self, deck: Deck, locale: Locale) -> None:
        self._deck, self._locale = deck, locale
        game = deck.game
        self._game: FieldValues = {
            "title": game.title,
            "author": game.author,
            "version": game.version,
        }
        names = {key: words_in(locale, each.name, key) for key, each in deck.sets.items()}
        self._sets = {
            key: SetSymbol(names[key], deck.sets[key].symbol, initials)
            for key, initials in zip(names, _initials(list(names.values())), strict=True)
        }
        self._label = cache(locale.text)
        self._effects: dict[tuple[str, str], Phrase] = {}

    def of_back(self, pile: str) -> FieldValues:
        """The fields of a pile's back. None comes from a card, so all its backs are identical."""
        name = self._deck.project.art_name(f"backs/{pile}") or f"backs/{pile}"
        kind = self._label("terms.ship") if pile == "ship" else ""
        return {**self._game, pile: True, "back": PictureField(name), "type": kind}

    def of_face(self, item: Card | Ship) -> FieldValues:
        deck, locale, kind = self._deck, self._locale, kind_of(item)
        fields: FieldValues = {
            **self._game,
            kind: True,
            "id": item.id,
            "name": words_in(locale, item.name, item.id),
            "type": self._label(f"terms.{kind}"),
            "passive": self._sentences(item),
            "text": _styled(own_text(deck, locale, item)),
            "flavour": words_in(locale, item.flavour).strip(),
            "illustrator": item.illustrator,
            "gives": self._entries(item.gives),
            "art": item.art and PictureField(item.art, item.art_focus, item.art_fit == "contain"),
            "face": item.face and PictureField(item.face),
        }
        if isinstance(item, Ship):
            return fields | {"places": True}
        needs = corner_needs(deck, item)
        free = "trade_in_only" if item.trade_in and item.trade_in.only else "free"
        return fields | {
            LOOT: True,
            "cost": self._entries(item.cost),
            "needs": self._entries(needs),
            "free": "" if item.cost or needs else self._label(f"cards.label.{free}"),
            "trade_in": _styled(trade_in_sentence(deck, locale, item)),
            "set": self._sets.get(item.set or ""),
        }

    def phrase(self, field: str, value: Hashable) -> Phrase:
        """A text field as `show` prints it."""
        if isinstance(value, Styled):
            return value.phrase
        if field == "version":
            return (self._locale.text("cards.label.version", version=value),)
        if field == "illustrator":
            return (self._locale.text("cards.label.illustrator", name=value),)
        return (str(value),)

    def fixed_words(self, words: Words, fields: FieldValues) -> Phrase:
        """A frame's own words, filled in. Empty if they name a field that the card lacks."""
        locale, values = self._locale, list[str]()

        def stand_in(found: re.Match[str]) -> str:
            name = found[1]
            if name in PLACEHOLDERS:
                value = fields.get(name) or ""
                values.append(value.name if isinstance(value, SetSymbol) else str(value))
            elif locale.has(name):
                values.append(locale.text(name))
            else:
                return found[0]
            return chr(_STAND_INS + len(values) - 1)

        written = words.get(locale.language) or next(iter(words.values()), "")
        lines = parse_markup(_PLACEHOLDER.sub(stand_in, written), self._deck, locale.language)
        if not all(values):
            return ()
        table = dict(enumerate(values, _STAND_INS))
        return tuple(
            piece if isinstance(piece, Icon) else type(piece)(piece.translate(table))
            for piece in markup_phrase(self._deck, lines)
        )

    def _sentences(self, item: Card | Ship) -> Styled | None:
        """The needs that no icon can say, and then its effects: a paragraph each."""
        needs = needs_sentence(self._deck, self._locale, item) if isinstance(item, Card) else ()
        # By its repr, since amounts in another order are equal, and are worded otherwise.
        key = kind_of(item), repr(item.passive)
        if key not in self._effects:
            self._effects[key] = passive_sentence(self._deck, self._locale, item)
        effects = self._effects[key]
        return _styled((*needs, "\n", *effects) if needs and effects else needs or effects)

    def _entries(self, amounts: Amounts) -> Entries:
        return tuple((icon_name(self._deck, key), count) for key, count in amounts.items())


def _styled(phrase: Phrase) -> Styled | None:
    return Styled(phrase) if phrase else None


def _initials(names: list[str]) -> list[str]:
    """A capital for each name, with one more letter or a number where two would be alike."""
    chosen: list[str] = []
    for number, name in enumerate(names, 1):
        words = re.findall(r"\w+", name) or ["?"]
        # "La tormenta" is T: short words are mostly articles.
        first, *others = [word for word in words if len(word) > 3] or words
        capital = first[0].upper()
        tries = [capital, *(capital + word[0].upper() for word in others)]
        tries += [capital + letter for letter in first[1:]] + [f"{capital}{number}"]
        chosen.append(next(each for each in tries if each not in chosen))
    return chosen
