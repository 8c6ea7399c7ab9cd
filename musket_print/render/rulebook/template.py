"""Runs templates/rulebook/<language>.md.j2. docs/rulebook.md lists what a template is given."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from markupsafe import Markup

from musket_print.deck.locale import Locale
from musket_print.deck.model import CARD_TYPES, Card, Deck, Ship, Variant
from musket_print.deck.phrases import Icon, Phrase, Strong, plain
from musket_print.deck.rules import PLAYER_COUNTS, Rules
from musket_print.i18n import _
from musket_print.render.card.frame import KINDS
from musket_print.render.card.painter import CardPainter
from musket_print.render.extras.supply import plan_supply
from musket_print.render.phases import PHASES
from musket_print.render.rulebook import blocks as b
from musket_print.render.rulebook import catalogue, figures
from musket_print.render.rulebook.drawing import Drawing
from musket_print.render.rulebook.examples import EXAMPLES, ExampleNarrator, example_game
from musket_print.render.rulebook.markdown import MarkdownReader, escaped
from musket_print.render.rulebook.own_words import PLACES, line_with, own_words, section_files
from musket_print.render.templating import render_template
from musket_print.text.amounts import GAME_ICONS, running_term, words_in
from musket_print.text.passives import explanations, uses_die, words_used

_WORDS_OF_1_0 = {
    *(*CARD_TYPES, "trade_in", "passive", "standing", "if", "behind", "ties", "tokens", "fights"),
    *("round_end", "played", "sale", "catch_cashed", "auction_won", "attacking", "attacked"),
    *("gain", "take", "rivals_lose", "bonus", "slots", "discount", "plunder"),
}


def template_name(language: str) -> str:
    return f"rulebook/{language}.md.j2"


def source_files(painter: CardPainter) -> list[Path]:
    """The files that the book's words come from: the template first."""
    deck, language = painter.deck, painter.locale.language
    template = deck.project.template(template_name(language))
    own = [file.path for file in section_files(deck, language)]
    return [*filter(None, [template]), *own, *painter.locale.files]


def read_book(painter: CardPainter) -> b.Book:
    """Raises DeckError for a missing or broken template."""
    deck, language = painter.deck, painter.locale.language
    reader = MarkdownReader(painter)
    helpers = TemplateHelpers(painter, reader)
    context = _facts(painter) | helpers.context()
    source = render_template(deck.project, template_name(language), context, finalize=escaped)
    book = reader.book(normalize("NFC", source), partial(line_with, source_files(painter)))
    # The designer's own sections are printed even if a project's template never places them.
    left = helpers.unplaced
    before = left.get("description", ()) + left.get("intro", ())
    after = left.get("sections", ()) + left.get("credits", ())
    if has_newer_effects(deck) and not helpers.has_explained:
        title = reader.chapter(painter.locale.text("rulebook.effects"))
        after = (title, *helpers.explanations(), *after)
    return replace(book, body=before + book.body + after, problems=tuple(reader.problems))


def _facts(painter: CardPainter) -> dict[str, object]:
    deck, locale = painter.deck, painter.locale
    variant = deck.variants[deck.variant] if deck.variant else None
    sets = _sets_of(deck, locale, deck.cards)
    illustrators = dict.fromkeys(filter(None, (item.illustrator for item in deck.printed.values())))
    return {
        "game": deck.game,
        "rules": deck.rules,
        "variant": words_in(locale, variant.name, deck.variant or "") if variant else "",
        "variants": variant_summaries(deck, locale),
        "sets": sets,
        "set_names": locale.join(each.name for each in sets),
        "shelved": locale.join(
            (each.name for each in _sets_of(deck, locale, deck.shelved)), either=True
        ),
        "uses": features(deck),
        "kinds": [kind for kind in KINDS if _base_game(deck, kind)],
        "loot": {players: len(deck.loot(players)) for players in PLAYER_COUNTS},
        "ships": len(deck.ships),
        "needs_die": uses_die(deck),
        "fonts": locale.join(painter.fonts.credits),
        "illustrators": locale.join(illustrators),
        "bundled_art": painter.bundled_art,
    }


def _base_game(deck: Deck, kind: str) -> list[Card | Ship]:
    return [item for item in figures.of_kind(deck, kind) if getattr(item, "set", None) is None]


class TemplateHelpers:
    """What a template calls, and the values that hold icons. Each gives Markdown."""

    def __init__(self, painter: CardPainter, reader: MarkdownReader) -> None:
        self._painter, self._insert = painter, reader.insert
        self._deck: Deck = painter.deck
        self._locale: Locale = painter.locale
        self._anatomy, self._parts = figures.anatomy(painter)
        self._own = own_words(self._deck, self._locale.language, reader)
        self.unplaced = dict(self._own)
        self.has_explained = False

    def context(self) -> dict[str, object]:
        return {
            "n": self._count,
            "icon": lambda name: self._insert(Icon(_one_of(name, GAME_ICONS))),
            "phase": self._phase,
            "figure": self._figure,
            "example": self._example,
            "reference": self._reference,
            "card_list": self._card_list,
            "set_list": self._set_list,
            "explanations": lambda: self._insert(self.explanations()),
            "own": self._own_words,
            "contents": lambda: self._insert((b.Contents(),)),
            "end_of_first_page": lambda: self._insert((b.EndOfFirstPage(),)),
            "written": frozenset(self._own),
            "parts": self._parts,
            "resources": Markup(", ").join(map(self._good, self._deck.resources)),
            "tokens": self._tokens(),
        }

    def _count(self, number: int, noun: str) -> str:
        if not self._locale.has(key := f"rulebook.count.{noun}"):
            raise ValueError(_("the locale has no entry {key}").format(key=key))
        return self._locale.text(key, count=number)

    def _phase(self, name: str) -> Markup:
        icons = {phase.key: phase.icon for phase in PHASES}
        return self._insert(Icon(icons[_one_of(name, icons)]))

    def _good(self, key: str) -> Markup:
        pieces = running_term(self._deck, self._locale, key)
        return Markup().join(self._insert(x) if isinstance(x, Icon) else escaped(x) for x in pieces)

    def explanations(self) -> b.Blocks:
        self.has_explained = True
        items = tuple(
            (b.ParagraphBlock(b.runs_of(_with_lead_in(heading, text))),)
            for heading, text in explanations(self._deck, self._locale)
        )
        return (b.ListBlock(items),) if items else ()

    def _tokens(self) -> Markup:
        """`gold (24 of 1 and 8 of 5), wood (12)`: what the token sheet prints."""
        said = []
        for key, counts in plan_supply(self._deck).tokens.items():
            each = (
                self._locale.text("rulebook.count.worth", count=count, value=value)
                for value, count in counts.items()
            )
            how_many = str(counts[1]) if list(counts) == [1] else self._locale.join(each)
            said.append(self._good(key) + escaped(f"\N{NO-BREAK SPACE}({how_many})"))
        return Markup(", ").join(said)

    def _figure(self, name: str) -> Markup:
        drawings: dict[str, Callable[[CardPainter], Drawing | None]] = {
            "cards": figures.cards_in_the_box,
            "extras": figures.extras_in_the_box,
            "round": figures.round_chart,
            "table": figures.table_layout,
            "seating": figures.seating,
            "anatomy": lambda painter: self._anatomy,
            **{kind: partial(figures.whole_card, kind=kind) for kind in KINDS},
        }
        drawing = drawings[_one_of(name, drawings)](self._painter)
        return self._insert((drawing,) if drawing else ())

    def _example(self, name: str) -> Markup:
        example = example_game(self._deck, _one_of(name, EXAMPLES))
        if example is None:
            return self._insert(())
        narrator = ExampleNarrator(self._deck, self._locale, example)
        title = b.Span(self._locale.text(f"rulebook.example.{name}"))
        steps = tuple((b.ParagraphBlock(b.runs_of(step)),) for step in narrator.steps())
        blocks: b.Blocks = (
            b.HeadingBlock(4, (title,), f"example-{name}"),
            b.ParagraphBlock(b.runs_of(narrator.opening())),
            *figures.example_position(self._painter, example),
            b.ListBlock(steps, 1),
            *([b.ParagraphBlock(b.runs_of(narrator.closing()))] if name != "hand" else []),
        )
        return self._insert((b.Aside(blocks, "cream"),))

    def _reference(self, kind: str) -> Markup:
        items = figures.of_kind(self._deck, _one_of(kind, KINDS))
        return self._insert(catalogue.entries(self._deck, self._locale, items))

    def _card_list(self, kind: str) -> Markup:
        items = _base_game(self._deck, _one_of(kind, KINDS))
        return self._insert(catalogue.card_list(self._deck, self._locale, items) if items else ())

    def _set_list(self, name: str) -> Markup:
        cards = [
            card for card in self._deck.all_cards if card.set == _one_of(name, self._deck.sets)
        ]
        return self._insert(catalogue.entries(self._deck.with_sets([name]), self._locale, cards))

    def _own_words(self, place: str) -> Markup:
        return self._insert(self.unplaced.pop(_one_of(place, PLACES), ()))


def _with_lead_in(heading: Phrase, text: Phrase) -> Phrase:
    """`**Heading:** the text.`"""
    if not heading:
        return text
    start = (each[:1].lower() + each[1:] if isinstance(each, str) else each for each in text[:1])
    return Strong(f"{plain(heading)}:"), " ", *start, *text[1:]


def _one_of(name: str, names: Collection[str]) -> str:
    if name not in names:
        message = _('there is no "{name}" here (use one of: {names})')
        raise ValueError(message.format(name=name, names=", ".join(names)))
    return name


# What a template is told of a deck's sets, variants and effects


class VariantSummary(NamedTuple):
    name: str
    changes: list[str]  # a sentence for each set or setting that differs


class NamedSet(NamedTuple):
    id: str
    name: str


def _sets_of(deck: Deck, locale: Locale, cards: Iterable[Card]) -> list[NamedSet]:
    """The expansions that these cards belong to."""
    used = {card.set for card in cards}
    return [
        NamedSet(key, words_in(locale, each.name, key))
        for key, each in deck.sets.items()
        if key in used
    ]


def variant_summaries(deck: Deck, locale: Locale) -> list[VariantSummary]:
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
    for key, name in _sets_of(deck, locale, added):
        cards = locale.join(words_in(locale, c.name, c.id) for c in added if c.set == key)
        yield locale.text("rulebook.set.added", name=name, cards=cards)
    for key, name in _sets_of(deck, locale, deck.cards):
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
