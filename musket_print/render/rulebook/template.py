"""Runs templates/rulebook/<language>.md.j2. docs/rulebook.md lists what a template is given."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from pathlib import Path
from unicodedata import normalize

from markupsafe import Markup

from musket_print.deck.locale import Locale
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.phrases import Icon, Phrase, Strong, plain
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.i18n import _
from musket_print.render.card.painter import CardPainter
from musket_print.render.extras.supply import plan_supply
from musket_print.render.phases import PHASES
from musket_print.render.rulebook import blocks as b
from musket_print.render.rulebook import catalogue, facts, figures
from musket_print.render.rulebook.examples.narration import ExampleNarrator
from musket_print.render.rulebook.examples.positions import EXAMPLES, example_scene
from musket_print.render.rulebook.markdown import MarkdownReader, escaped
from musket_print.render.rulebook.marks import Drawing
from musket_print.render.rulebook.own_words import PLACES, line_with, own_words, section_files
from musket_print.render.templating import render_template
from musket_print.text.amounts import GAME_ICONS, running_term, words_in
from musket_print.text.passives import explanations, uses_die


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
    # What a project's own template has no place for is still printed.
    left = helpers.unplaced
    before = left.get("description", ()) + left.get("intro", ())
    after = left.get("sections", ()) + left.get("credits", ())
    if facts.has_newer_effects(deck) and not helpers.has_explained:
        title = reader.chapter(painter.locale.text("rulebook.effects"))
        after = (title, *helpers.explanations(), *after)
    return replace(book, body=before + book.body + after, problems=tuple(reader.problems))


def _facts(painter: CardPainter) -> dict[str, object]:
    deck, locale = painter.deck, painter.locale
    variant = deck.variants[deck.variant] if deck.variant else None
    sets = facts.sets_of(deck, locale, deck.cards)
    illustrators = dict.fromkeys(filter(None, (item.illustrator for item in deck.printed.values())))
    return {
        "game": deck.game,
        "rules": deck.rules,
        "variant": words_in(locale, variant.name, deck.variant or "") if variant else "",
        "variants": facts.variants(deck, locale),
        "sets": sets,
        "set_names": locale.join(each.name for each in sets),
        "shelved": locale.join(
            (each.name for each in facts.sets_of(deck, locale, deck.shelved)), either=True
        ),
        "uses": facts.features(deck),
        "kinds": [kind for kind in figures.KINDS if _base_game(deck, kind)],
        "loot": {players: len(deck.loot(players)) for players in PLAYER_COUNTS},
        "ships": len(deck.ships),
        "needs_die": uses_die(deck),
        "fonts": locale.join(painter.fonts.credits),
        "illustrators": locale.join(illustrators),
        "bundled_art": facts.bundled_art(deck),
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
            **{kind: partial(figures.whole_card, kind=kind) for kind in figures.KINDS},
        }
        drawing = drawings[_one_of(name, drawings)](self._painter)
        return self._insert((drawing,) if drawing else ())

    def _example(self, name: str) -> Markup:
        scene = example_scene(self._deck, _one_of(name, EXAMPLES))
        if scene is None:
            return self._insert(())
        narrator = ExampleNarrator(self._deck, self._locale, scene)
        title = b.Span(self._locale.text(f"rulebook.example.{name}"))
        steps = tuple((b.ParagraphBlock(b.runs_of(step)),) for step in narrator.steps())
        blocks: b.Blocks = (
            b.HeadingBlock(4, (title,), f"example-{name}"),
            b.ParagraphBlock(b.runs_of(narrator.opening())),
            *figures.example_position(self._painter, scene),
            b.ListBlock(steps, 1),
            *([b.ParagraphBlock(b.runs_of(narrator.closing()))] if name != "hand" else []),
        )
        return self._insert((b.Aside(blocks, "cream"),))

    def _reference(self, kind: str) -> Markup:
        items = figures.of_kind(self._deck, _one_of(kind, figures.KINDS))
        return self._insert(catalogue.entries(self._deck, self._locale, items))

    def _card_list(self, kind: str) -> Markup:
        items = _base_game(self._deck, _one_of(kind, figures.KINDS))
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
