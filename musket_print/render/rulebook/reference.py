"""Every card and ship, in words."""

from collections.abc import Iterator

from musket_print.deck.model import Card, Deck, Ship
from musket_print.render.rulebook.blocks import Entry, runs_of
from musket_print.text.amounts import (
    cost_phrase,
    gives_phrase,
    needs_phrase,
    trade_in_sentence,
    words_in,
)
from musket_print.text.locale import Locale
from musket_print.text.passives import passive_sentence
from musket_print.text.phrases import Phrase, fill


def entry(deck: Deck, locale: Locale, item: Card | Ship) -> Entry:
    passive = passive_sentence(deck, locale, item)
    if isinstance(item, Ship):
        lines = [passive or fill(locale, "rulebook.reference.no_passive")]
    else:
        said = [*_numbers(deck, locale, item), trade_in_sentence(deck, locale, item), passive]
        lines = [tuple(piece for each in said if each for piece in (*each, " "))]
        lines.append((_copies(locale, item),))
    name = words_in(locale, item.name, item.id)
    return Entry(item, name, tuple(runs_of(line) for line in lines if line))


def _numbers(deck: Deck, locale: Locale, card: Card) -> Iterator[Phrase]:
    parts = {
        "worth" if card.type == "catch" else "gives": gives_phrase(deck, locale, card),
        "needs": needs_phrase(deck, locale, card),
        "cost": cost_phrase(deck, locale, card),
    }
    for key, amounts in parts.items():
        if amounts:
            yield fill(locale, f"rulebook.reference.{key}", amounts=amounts)


def _copies(locale: Locale, card: Card) -> str:
    two, three, four = (card.copies_for(players) for players in (2, 3, 4))
    if two == four:
        return locale.text("rulebook.reference.copies", count=four)
    return locale.text("rulebook.reference.copies_by_players", two=two, three=three, four=four)
