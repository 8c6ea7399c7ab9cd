"""What is wrong with a book: missing glyphs, anchors that do not match, a broken cover."""

from collections import Counter
from collections.abc import Iterator
from io import BytesIO

from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, Place, Problem, error, suggestion, warning
from musket_print.deck.project import shown
from musket_print.deck.rules import Rule
from musket_print.deck.text_file import read_text
from musket_print.render.card.painter import CardPainter
from musket_print.render.fonts import missing_glyphs
from musket_print.render.pdf import new_canvas
from musket_print.render.rulebook.blocks import Book, Span
from musket_print.render.rulebook.facts import COVER
from musket_print.render.rulebook.marks import Figure, Label, Role
from musket_print.render.rulebook.source import template_name


def book_problems(book: Book, painter: CardPainter) -> list[Problem]:
    return list(
        dict.fromkeys([*_glyphs(book, painter), *_anchors(book, painter), *_cover(painter)])
    )


def _cover(painter: CardPainter) -> tuple[Problem, ...]:
    try:
        painter.picture(new_canvas(BytesIO(), (1, 1), title="", language=""), COVER, 0, 0, 1, 1)
    except DeckError as failure:
        return failure.problems
    return ()


def _texts(book: Book, painter: CardPainter) -> Iterator[tuple[str, Role]]:
    for runs, usual in book.texts():
        yield from ((run.text, run.role(usual)) for run in runs if isinstance(run, Span))
    for block in book.blocks():
        if isinstance(block, Figure):
            yield from ((each.text, each.role) for each in block.shapes if isinstance(each, Label))
    game = painter.deck.game
    yield game.title, "title"
    yield painter.locale.text("rulebook.version", version=game.version), "italic"


def _glyphs(book: Book, painter: CardPainter) -> Iterator[Problem]:
    lacking: dict[str, str] = {}
    for text, role in _texts(book, painter):
        for character in missing_glyphs(text, getattr(painter.fonts, role)):
            lacking.setdefault(character, painter.theme.fonts[role].family)
    by_place: dict[tuple[Place, str, str | None], list[str]] = {}
    for character, family in lacking.items():
        place, card = _written_at(painter, character)
        by_place.setdefault((place, family, card), []).append(character)
    for (place, family, card), characters in by_place.items():
        listed = ", ".join(f'"{each}" (U+{ord(each):04X})' for each in characters[:8])
        message = (
            f'The rulebook in "{painter.locale.language}" uses {listed}, which {family} lacks.'
        )
        fix = "Use other characters, or set a font that has them in templates/theme.yaml."
        yield error("missing-glyph", message, place, fix, card)


def _deck_texts(deck: Deck, language: str) -> Iterator[tuple[str, Place, str | None]]:
    for key in ("title", "version", "author", "licence", "url"):
        yield getattr(deck.game, key) or "", deck.source.at(f"game.{key}"), None
    for key, variant in deck.variants.items():
        yield variant.name.get(language, ""), deck.source.at(f"variants.{key}.name"), None
    for key, name in deck.resources.items():
        yield name.get(language, ""), deck.source.at(f"resources.{key}"), None
    for item in deck.printed.values():
        yield item.name.get(language, ""), item.source.at(f"name.{language}"), item.id


def _written_at(painter: CardPainter, character: str) -> tuple[Place, str | None]:
    for text, place, card in _deck_texts(painter.deck, painter.locale.language):
        if character in text:
            return place, card
    return _line_with(painter, character), None


def _line_with(painter: CardPainter, text: str) -> Place:
    """In the template, or else in the locale."""
    name = template_name(painter.locale.language)
    template = painter.deck.project.template(name)
    for file in filter(None, [template, *painter.locale.files]):
        for number, line in enumerate(read_text(file).split("\n"), 1):
            if text and text in line:
                return Place(shown(file), number)
    return Place(shown(template) if template else f"templates/{name}")


def _anchors(book: Book, painter: CardPainter) -> Iterator[Problem]:
    anchors = Counter(heading.anchor for heading in book.headings())
    for anchor in (anchor for anchor, uses in anchors.items() if uses > 1):
        message = f'Two headings of the rulebook are named "#{anchor}".'
        place = _line_with(painter, f"[](#{anchor})")
        yield error("duplicate-anchor", message, place, "Rename one of them.")
    links = (run.link for runs, _ in book.texts() for run in runs if isinstance(run, Span))
    for link in links:
        if link.startswith("#") and link[1:] not in anchors:
            message = f'The rulebook links to "{link}", which no heading is named.'
            place = _line_with(painter, f"({link})")
            yield error("broken-link", message, place, suggestion(link[1:], anchors))
    if missing := [rule.value for rule in Rule if rule not in anchors]:
        message = f"The rulebook has no section for these rules: {', '.join(missing)}."
        fix = f"End the heading of the section that teaches each with its id: [](#{missing[0]})"
        yield warning("untaught-rule", message, _line_with(painter, ""), fix)
