"""Words for what stops a card from being printed whole."""

from collections.abc import Iterator

from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import Place, Problem, error, warning
from musket_print.deck.project import shown
from musket_print.deck.tree import quoted
from musket_print.render.art.picture import ArtError, Picture
from musket_print.render.card.marks import Box
from musket_print.render.card.style import SMALLEST_TYPE
from musket_print.text.locale import Locale

LEAST_DPI = 300
_BIGGER_CARD = "or choose a larger card_size in templates/theme.yaml."
_FIXES = {
    "name": "Shorten the name,",
    "flavour": "Shorten the flavour or any very long word in it,",
    "passive": "Give it fewer effects or conditions,",
    "trade_in": "Give it a simpler trade-in,",
    "gives": "Make it give fewer different things,",
    "cost": "Make it cost fewer different things,",
    "needs": "Make it need fewer different things,",
}


def _place(deck: Deck, locale: Locale, item: Card | Ship | None, field: str) -> Place:
    if item and field in _FIXES:
        return item.source.at(f"{field}.{locale.language}")
    if field.startswith("game.") or not locale.files:
        return deck.source.at(field)
    return Place(shown(locale.files[0]))


def _subject(locale: Locale, item: Card | Ship | None, field: str) -> tuple[str, str | None]:
    """How a message names the field, and the card that is at fault, if one is."""
    if item and field in _FIXES:
        return f"The {field} of {item.id} ({locale.language})", item.id
    return field if field.startswith("game.") else f"{field} ({locale.language})", None


def misfit(deck: Deck, locale: Locale, item: Card | Ship | None, field: str) -> Problem:
    subject, card = _subject(locale, item, field)
    message = f"{subject} does not fit on the card, even at {SMALLEST_TYPE:g} pt."
    fix = f"{_FIXES.get(field, 'Shorten it,')} {_BIGGER_CARD}"
    return error("text-overflow", message, _place(deck, locale, item, field), fix, card)


def no_glyph(
    deck: Deck, locale: Locale, item: Card | Ship | None, field: str, letters: str
) -> Problem:
    subject, card = _subject(locale, item, field)
    codes = ", ".join(f"U+{ord(letter):04X}" for letter in letters[:5])
    message = f"{subject} has {quoted(letters)} ({codes}), which the font cannot draw."
    fix = "Write it another way, or name a font that has it in templates/theme.yaml."
    return error("missing-glyph", message, _place(deck, locale, item, field), fix, card)


def _art_owner(name: str, item: Card | Ship | None) -> tuple[str, Place, str | None]:
    if item:
        return f"The art of {item.id}, {quoted(name)},", item.source.at("art"), item.id
    return f"The picture {quoted(name)}", Place(f"art/{name}"), None


def broken_art(name: str, failure: ArtError, item: Card | Ship | None = None) -> Problem:
    subject, place, card = _art_owner(name, item)
    return error("broken-art", f"{subject} {failure.message}.", place, failure.fix, card)


def art_warnings(
    name: str, picture: Picture, box: Box, item: Card | Ship | None = None
) -> Iterator[Problem]:
    subject, place, card = _art_owner(name, item)
    if picture.left_out:
        message = f"{subject} is drawn without {', '.join(picture.left_out[:5])}."
        fix = "Flatten or embed that part in your drawing program, or save the picture as PNG."
        yield warning("art-left-out", message, place, fix, card)
    if picture.pixels_across:
        inches = box.covering(picture.aspect).width / 72
        if (dpi := round(picture.pixels_across / inches)) < LEAST_DPI:
            message = f"{subject} prints at {dpi} dpi, under {LEAST_DPI}, and may look blurred."
            fix = f"Use a picture at least {int(inches * LEAST_DPI) + 1:,} pixels wide."
            yield warning("low-resolution", message, place, fix, card)
