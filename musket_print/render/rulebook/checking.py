"""What is wrong with a book: missing glyphs, broken links, untaught rules, a broken cover."""

from collections import Counter
from collections.abc import Iterable, Iterator

from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, Place, Problem, error, suggestion, warning
from musket_print.deck.rules import Rule
from musket_print.i18n import _
from musket_print.render.art.bundled import COVER
from musket_print.render.art.picture import art_warnings
from musket_print.render.card.painter import CardPainter
from musket_print.render.fonts import missing_glyphs
from musket_print.render.paper import PAPERS
from musket_print.render.rulebook.blocks import Book, Span
from musket_print.render.rulebook.drawing import Drawing, Label, Role
from musket_print.render.rulebook.figures import page_picture
from musket_print.render.rulebook.own_words import line_with, unused_file_warnings
from musket_print.render.rulebook.pagination import COVER_MARGIN
from musket_print.render.rulebook.template import source_files
from musket_print.render.typeset import printable


def book_problems(book: Book, painter: CardPainter) -> list[Problem]:
    found = [
        *book.problems,
        *unused_file_warnings(painter.deck, painter.locale.language),
        *_glyphs(book, painter),
        *_anchors(book, painter),
        *_newer_settings(painter),
        *_cover(painter),
    ]
    return list(dict.fromkeys(found))


def _cover(painter: CardPainter) -> Iterable[Problem]:
    name = painter.deck.project.art_name(COVER) or COVER
    try:
        picture = page_picture(painter, name)
    except DeckError as failure:
        return failure.problems
    width, height = PAPERS["a4"]
    return art_warnings(
        name, picture, max(width - 2 * COVER_MARGIN, (height - 2 * COVER_MARGIN) * picture.aspect)
    )


def _texts(book: Book, painter: CardPainter) -> Iterator[tuple[str, Role]]:
    for runs, usual in book.texts():
        yield from ((run.text, run.role(usual)) for run in runs if isinstance(run, Span))
    for block in book.blocks():
        if isinstance(block, Drawing):
            yield from ((each.text, each.role) for each in block.marks if isinstance(each, Label))
    game = painter.deck.game
    yield game.title, "title"
    yield painter.locale.text("rulebook.version", version=game.version), "italic"


def _glyphs(book: Book, painter: CardPainter) -> Iterator[Problem]:
    lacking: dict[str, str] = {}
    for text, role in _texts(book, painter):
        shown = " ".join(printable(text).split())
        for character in missing_glyphs(shown, getattr(painter.fonts, role)):
            lacking.setdefault(character, painter.theme.fonts[role].family)
    by_place: dict[tuple[Place, str, str | None], list[str]] = {}
    for character, family in lacking.items():
        place, card = _written_at(painter, character)
        by_place.setdefault((place, family, card), []).append(character)
    for (place, family, card), characters in by_place.items():
        listed = ", ".join(f'"{each}" (U+{ord(each):04X})' for each in characters[:8])
        message = _('The rulebook in "{language}" uses {characters}, which {font} lacks.').format(
            language=painter.locale.language, characters=listed, font=family
        )
        fix = _(
            "Use other characters, or list a fallback font that has them in templates/theme.yaml."
        )
        yield error("missing-glyph", message, place, fix, card)


def _deck_texts(deck: Deck, language: str) -> Iterator[tuple[str, Place, str | None]]:
    for key in ("title", "version", "author", "licence", "url"):
        yield getattr(deck.game, key) or "", deck.source.at(f"game.{key}"), None
    names = {f"game.{key}": getattr(deck.game, key) for key in ("description", "credits")}
    names |= {f"variants.{key}.name": each.name for key, each in deck.variants.items()}
    names |= {f"sets.{key}.name": each.name for key, each in deck.sets.items()}
    names |= {f"resources.{key}": name for key, name in deck.resources.items()}
    for path, words in names.items():
        yield words.get(language, ""), deck.source.at(path), None
    for item in (*deck.all_cards, *deck.ships):
        yield item.name.get(language, ""), item.source.at(f"name.{language}"), item.id
        yield item.text.get(language, ""), item.source.at(f"text.{language}"), item.id
        yield item.illustrator or "", item.source.at("illustrator"), item.id


def _written_at(painter: CardPainter, words: str) -> tuple[Place, str | None]:
    """In the deck, or else in the template, the designer's sections or the locale."""
    for text, place, card in _deck_texts(painter.deck, painter.locale.language):
        if words in text:
            return place, card
    return line_with(source_files(painter), words), None


def _anchors(book: Book, painter: CardPainter) -> Iterator[Problem]:
    anchors, files = Counter(book.anchors()), source_files(painter)
    for anchor in (anchor for anchor, uses in anchors.items() if uses > 1):
        message = _('Two parts of the rulebook are named "#{anchor}".').format(anchor=anchor)
        # The designer's own files come after the template, and are likelier to be at fault.
        place = line_with(files[::-1], f"[](#{anchor})")
        yield error("duplicate-anchor", message, place, _("Rename one of them."))
    links = (run.link for text in book.texts() for run in text[0] if isinstance(run, Span))
    for link in links:
        if link.startswith("#") and link[1:] not in anchors:
            message = _('The rulebook links to "{link}", which no heading is named.')
            place = _written_at(painter, f"({link})")[0]
            yield error(
                "broken-link", message.format(link=link), place, suggestion(link[1:], anchors)
            )
    has_trade_ins = any(card.trade_in for card in painter.deck.cards)
    needed = [rule for rule in Rule if has_trade_ins or rule is not Rule.TRADE_IN]
    if missing := [rule.value for rule in needed if rule not in anchors]:
        message = _("The rulebook has no section for these rules: {rules}.")
        fix = _("Put each rule's id in the heading or paragraph that teaches it: [](#{rule})")
        yield warning(
            "untaught-rule",
            message.format(rules=", ".join(missing)),
            line_with(files, ""),
            fix.format(rule=missing[0]),
        )


def _newer_settings(painter: CardPainter) -> Iterator[Problem]:
    """A template from before `exchange_wins` teaches its default, whatever the deck says."""
    rules, template = painter.deck.rules, source_files(painter)[:1]
    matters = rules.exchange_wins == "in_turn" and rules.win_check == "at_once"
    if matters and (place := line_with(template, "exchange_wins")).line is None:
        message = _(
            "This template does not teach the setting exchange_wins, which the game changes."
        )
        fix = _("Copy the section on winning from the bundled template, or remove this file.")
        yield warning("untaught-rule", message, place, fix)
