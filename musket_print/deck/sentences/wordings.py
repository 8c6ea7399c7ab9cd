"""The entries of *.effects.yaml, and the amounts and names that fill them."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from musket_print.deck.frozen import EMPTY
from musket_print.deck.icons import GAME_ICON_WORDS
from musket_print.deck.locale import Locale
from musket_print.deck.model import Deck, Words
from musket_print.deck.passives import ALL, ANY, MEASURES, TRIGGERS, Amounts
from musket_print.deck.phrases import Icon, Phrase, Strong, filled, join
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.deck.sentences.nouns import Noun, grammar_rule

_ROOT = "effects."
_FORMS = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")
GAME_ICONS = (*GAME_ICON_WORDS, *(() if ANY in GAME_ICON_WORDS else (ANY,)))
TERMS = (GOLD, *ATTRIBUTES)  # any wording may name these
# The type of the cards in each place on a ship.
TYPE_IN = {"crew": "crew", "upgrades": "upgrade", "catches": "catch", "resources": "resource"}
_ICON_OF = {word: word for word in ("crew", "upgrade", "catch", "resource", "hold", ANY)}
_ICON_OF |= TYPE_IN | {"empty_hold": "hold", "in_hold": "hold"}
_ICON_OF |= {"take_lead": "lead", "trade_in": "trade-in"}

# A locale from version 1.0 has these keys, under `cards`. They are written for "you".
FORMER_KEYS = {
    "amount.counted": "amount",
    "amount.mass": "amount",
    "things.bonus": "points",
    **{f"amount.{place}": f"measure.{place}" for place in TYPE_IN},
    **{f"trade_in.{way}": f"trade_in.{way}" for way in ("free", "paid")},
    "sentence.triggered": "passive.always",
    "sentence.conditional": "passive.conditional",
    **{f"when.{when}": f"trigger.{when}" for when in TRIGGERS[:7]},
    **{f"if.{name}": f"condition.{name}" for name in ("empty_hold", "behind", "at_least")},
    "does.gain": "effect.gain",
    "does.take.opponent": "effect.take.in_fight",
    "does.take.most": "effect.take.richest",
    "does.take.most.each": "effect.take.richest_in_each",
    "does.rivals_lose.yours": "effect.rivals_lose",
    "part.tokens_only": "effect.tokens_only",
    "does.bonus.round": "effect.bonus.usual",
    "does.bonus.round.late": "effect.bonus.at_round_end",
    "does.slots.alone": "effect.slots.sentence",
    **{f"things.slots.{kind}": f"effect.slots.{kind}" for kind in ("resource", "catch", "hold")},
    "does.discount.gold.alone": "effect.discount.crew",
    "does.discount.alone": "effect.discount.upgrades",
    **{f"does.plunder.{side}.alone": f"effect.plunder.{side}" for side in ("taken", "suffered")},
}


# The placeholders of each of those, for checking such a locale.
FORMER_ENTRIES = {
    f"cards.{old}": "{amounts}" if old.startswith("effect.") else "" for old in FORMER_KEYS.values()
} | {
    f"cards.{old}": placeholders
    for placeholders, keys in {
        "{count} {term}": ["amount", "points"],
        "{count} {icon}": [
            *(f"measure.{place}" for place in TYPE_IN),
            *(f"effect.slots.{kind}" for kind in ("resource", "catch", "hold")),
        ],
        "{icon} {card}": ["trade_in.free"],
        "{icon} {card} {cost}": ["trade_in.paid"],
        "{trigger} {outcomes}": ["passive.always"],
        "{trigger} {conditions} {outcomes}": ["passive.conditional"],
        "{icon}": ["condition.empty_hold"],
        "{amounts}": ["condition.at_least"],
        "{outcome}": ["effect.tokens_only"],
        "{amounts} {most}": ["effect.plunder.taken"],
    }.items()
    for old in keys
}


class Voice(NamedTuple):
    """Which of a wording's forms is wanted."""

    third_person: bool = False
    infinitive: bool = False


YOU = Voice()


def in_voice(wording: str, voice: Voice) -> str:
    """`[you|they|infinitive]` and `[yours|theirs]`, resolved."""

    def form(found: re.Match[str]) -> str:
        forms = found[1].split("|")
        return forms[2] if voice.infinitive and len(forms) > 2 else forms[voice.third_person]

    return _FORMS.sub(form, wording)


def resource_icon(resource: str) -> str:
    """The name of a resource's icon: its id, unless one of the game's icons has that name."""
    return f"resources/{resource}" if resource in GAME_ICONS else resource


class Wordings:
    """Keys are those under `effects`. `cards` names the deck's cards while it is being read."""

    def __init__(self, deck: Deck, locale: Locale, cards: dict[str, Words] | None = None) -> None:
        self.deck, self.locale, self._cards = deck, locale, cards
        self.is_2_0 = False

    def as_in_2_0(self) -> "Wordings":
        """Without the turns of phrase that 2.0 lacked, to recognise a sentence that it printed."""
        words = Wordings(self.deck, self.locale, self._cards)
        words.is_2_0 = True
        return words

    @cached_property
    def cards(self) -> dict[str, Words]:
        return self._cards or {card.id: card.name for card in self.deck.all_cards}

    @cached_property
    def former(self) -> dict[str, str]:
        """The wordings that the project's locale gives under the keys of 1.0."""
        return {
            key: f"cards.{old}"
            for key, old in FORMER_KEYS.items()
            if f"cards.{old}" in self.locale.own and _ROOT + key not in self.locale.overridden
        }

    @cached_property
    def keys(self) -> list[str]:
        entries = (key for key in self.locale.fallback if key.startswith(_ROOT))
        return list(dict.fromkeys([*(key.removeprefix(_ROOT) for key in entries), *self.former]))

    def has(self, key: str, voice: Voice = YOU) -> bool:
        return _ROOT + key in self.locale.fallback or (voice == YOU and key in self.former)

    def first(self, *keys: str, voice: Voice = YOU) -> str:
        """The first of these keys that has a wording, or else the last."""
        return next((key for key in keys if self.has(key, voice)), keys[-1])

    def entry(self, key: str) -> str:
        return self.locale.wording(_ROOT + key)

    def say(
        self, key: str, count: int | None = None, /, voice: Voice = YOU, **values: Phrase
    ) -> Phrase:
        if voice == YOU and key in self.former:
            wording = self._former(key, self.locale.wording(self.former[key], count))
        else:
            wording = self.locale.wording(_ROOT + key, count).partition(" //")[0]
        icon = next((_ICON_OF[word] for word in key.split(".") if word in _ICON_OF), None)
        given = {"icon": (Icon(icon),) if icon else ()}
        terms = {name: self.term(name) for name in TERMS if f"{{{name}}}" in wording}
        return filled(in_voice(wording, voice), count, given | terms | values)

    def spellings(self, key: str) -> list[str]:
        """Every wording that is understood for a key, in each plural form, with all its voices."""
        names = [name for name in (self.former.get(key), _ROOT + key) if name]
        found = []
        for name in filter(self.locale.has, names):
            entry = self.locale.own.get(name, self.locale.fallback.get(name, ""))
            for wording in [entry] if isinstance(entry, str) else entry.values():
                found += [self._former(key, each.strip()) for each in wording.split("//")]
        return list(dict.fromkeys(found))

    def _former(self, key: str, wording: str) -> str:
        """In 1.0 these began a sentence, or were a whole one."""
        if key.startswith("when.") or key.endswith(".alone"):
            return wording[:1].lower() + wording[1:].removesuffix(".")
        return wording

    def join(self, phrases: Iterable[Phrase], *, either: bool = False) -> Phrase:
        return join(self.locale, phrases, either=either)

    def sentence(self, phrase: Phrase) -> Phrase:
        """With a capital, and with `a el` made `al`."""
        pieces: list[str | Icon] = []
        for piece in phrase:
            if type(piece) is str and pieces and type(last := pieces[-1]) is str:
                pieces[-1] = last + piece
            else:
                pieces.append(piece)
        for change in grammar_rule(self.locale, "contractions").split(","):
            old, _arrow, new = change.strip().partition(">")
            pattern = re.compile(rf"\b{re.escape(old)}\b")
            pieces = [
                new.join(pattern.split(piece)) if old and type(piece) is str else piece
                for piece in pieces
            ]
        for at, piece in enumerate(pieces):
            if isinstance(piece, str):
                pieces[at] = type(piece)(piece[:1].upper() + piece[1:])
                break
        return tuple(pieces)

    def noun(self, key: str) -> Noun:
        """Gold, an attribute, a resource or a card."""
        if key in self.deck.resources:
            name = self.deck.resources[key].get(self.locale.language, key)
        elif key in (GOLD, *ATTRIBUTES):
            name = self.locale.text(f"terms.{key}")
        else:
            name = self.cards.get(key, EMPTY).get(self.locale.language, key)
        return Noun(self.locale, key, name)

    def is_listed(self, key: str, *, goods: bool = False) -> bool:
        """Whether it is a word of ours, under `noun`. Among goods, a resource of that id wins."""
        if key in self.deck.resources and (goods or key not in MEASURES):
            return False
        return key != "card" and self.has(f"noun.{key}")

    def is_mass(self, key: str, *, goods: bool = False) -> bool:
        if self.is_listed(key, goods=goods):
            return False
        is_good = key == GOLD or key in self.deck.resources
        return key in ATTRIBUTES or (is_good and self.noun(key).is_mass)

    def term(self, key: str, count: int = 2, *, goods: bool = False) -> Phrase:
        """What is counted, with its icon, in the number for `count`, for mid-sentence."""
        if self.is_listed(key, goods=goods):
            return self.say(f"noun.{key}", count)
        noun = self.noun(key)
        if key not in (GOLD, *ATTRIBUTES, *self.deck.resources):
            return self.say(
                "noun.card", name=(Strong(noun.singular if count == 1 else noun.plural),)
            )
        icon = Icon(resource_icon(key) if key in self.deck.resources else key)
        if "amount.mass" in self.former:  # written for names that do not change
            return icon, noun.name
        form = (
            noun.name
            if self.is_mass(key, goods=goods)
            else noun.singular
            if count == 1
            else noun.plural
        )
        return icon, noun.in_lower_case(form)

    def none_of(self, key: str) -> Phrase:
        """For "you have no…". A resource that is counted may take an article: `ningún cabo`."""
        is_counted = key in self.deck.resources and not (self.is_listed(key) or self.is_mass(key))
        article = is_counted and self.noun(key).article("none", plural=False)
        if article and not self.is_2_0:
            return f"{article} ", *self.term(key, 1)
        return self.term(key)

    def amount(self, key: str, count: int, *, goods: bool = False) -> Phrase:
        """`2 ropes`, `1 gold`, `all gold`."""
        ours = key not in self.deck.resources or (key in MEASURES and not goods)
        mass = self.is_mass(key, goods=goods)
        if count == ALL and ours and key == ANY:
            return self.say("amount.any.all")
        if count == ALL:
            every = (
                self.noun(key).article("all", plural=not mass)
                or self.locale.wording(f"{_ROOT}grammar.all").split(",")[0]
            )
            return self.say("amount.all", all=(every,), term=self.term(key, goods=goods))
        if ours and key in MEASURES and self.has(f"amount.{key}"):
            return self.say(f"amount.{key}", count)
        term = self.term(key, count, goods=goods)
        return self.say("amount.mass" if mass else "amount.counted", count, term=term)

    def amounts(self, amounts: Amounts, *, goods: bool = False) -> Phrase:
        return self.join(self.amount(key, count, goods=goods) for key, count in amounts.items())

    def points(self, attribute: str, count: int) -> Phrase:
        key = "things.bonus.less" if count < 0 else "things.bonus"
        return self.say(key, abs(count), term=self.term(attribute))
