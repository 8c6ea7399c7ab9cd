"""Every card and ship, in words."""

from collections.abc import Iterator, Sequence

from musket_print.deck.locale import Locale
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.phrases import Emphasis, Phrase, fill
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.render.rulebook.blocks import (
    Blocks,
    CatalogueEntry,
    OnlyIn,
    ParagraphBlock,
    Span,
    runs_of,
)
from musket_print.text.amounts import (
    amounts_phrase,
    cost_phrase,
    gives_phrase,
    needs_phrase,
    trade_in_sentence,
    words_in,
)
from musket_print.text.own_text import own_text
from musket_print.text.passives import passive_sentence

_LONG_NAME = 30  # letters; a shorter one is kept on one line


def entries(deck: Deck, locale: Locale, items: Sequence[Card | Ship]) -> Blocks:
    return tuple(_entry(deck, locale, item) for item in items)


def card_list(deck: Deck, locale: Locale, items: Sequence[Card | Ship]) -> Blocks:
    """On the web, an entry each. On paper, names and copies, and entries only for own text."""
    names = ", ".join(_name_and_copies(locale, item) for item in items)
    worded = [item for item in items if not item.simulated]
    on_paper = (ParagraphBlock((Span(f"{names}."),), hyphens=False), *entries(deck, locale, worded))
    return OnlyIn("pdf", on_paper), OnlyIn("html", entries(deck, locale, items))


def copies(item: Card | Ship) -> int:
    """How many are in the box."""
    return item.copies_for(max(PLAYER_COUNTS)) if isinstance(item, Card) else 1


def _name_and_copies(locale: Locale, item: Card | Ship) -> str:
    name = words_in(locale, item.name, item.id)
    said = f"{name} ×{copies(item)}" if isinstance(item, Card) else name
    return said.replace(" ", "\N{NO-BREAK SPACE}") if len(name) < _LONG_NAME else said


def _entry(deck: Deck, locale: Locale, item: Card | Ship) -> CatalogueEntry:
    played, own = passive_sentence(deck, locale, item), own_text(deck, locale, item)
    notes: list[Phrase] = []
    if isinstance(item, Card):
        played = _sentences(
            *_numbers(deck, locale, item), trade_in_sentence(deck, locale, item), played
        )
        notes.append((_copies_by_players(locale, item),))
    elif item.gives:
        gives = amounts_phrase(deck, locale, item.gives)
        played = _sentences(fill(locale, "rulebook.reference.gives", amounts=gives), played)
    elif not played and not own:
        played = fill(locale, "rulebook.reference.no_passive")
    if not item.simulated:
        notes.insert(0, (Emphasis(locale.text("rulebook.reference.not_simulated")),))
    lines = (played, own, _sentences(*notes))
    name = words_in(locale, item.name, item.id)
    return CatalogueEntry(item, name, tuple(runs_of(line) for line in lines if line))


def _sentences(*sentences: Phrase) -> Phrase:
    return tuple(piece for each in sentences if each for piece in (" ", *each))[1:]


def _numbers(deck: Deck, locale: Locale, card: Card) -> Iterator[Phrase]:
    parts = {
        "worth" if card.type == "catch" else "gives": gives_phrase(deck, locale, card),
        "needs": needs_phrase(deck, locale, card),
        "cost": cost_phrase(deck, locale, card),
    }
    for key, amounts in parts.items():
        if amounts:
            yield fill(locale, f"rulebook.reference.{key}", amounts=amounts)


def _copies_by_players(locale: Locale, card: Card) -> str:
    two, three, four = map(card.copies_for, PLAYER_COUNTS)
    if two == four:
        return locale.text("rulebook.reference.copies", count=four)
    return locale.text("rulebook.reference.copies_by_players", two=two, three=three, four=four)
