"""A designer's own words as a phrase: a card's `text`, or the fixed words of a frame."""

from musket_print.deck.locale import Locale
from musket_print.deck.markup import TextLines, card_text
from musket_print.deck.model import Deck, Printed
from musket_print.deck.phrases import Emphasis, Icon, Phrase, Strong, StrongEmphasis
from musket_print.text.amounts import icon_name

# By whether the words are bold, and italic.
_STYLES: dict[tuple[bool, bool], type[str]] = {
    (False, False): str,
    (True, False): Strong,
    (False, True): Emphasis,
    (True, True): StrongEmphasis,
}


def own_text(deck: Deck, locale: Locale, item: Printed) -> Phrase:
    """Empty for a card with no `text`. It may hold line breaks."""
    return markup_phrase(deck, card_text(deck, item, locale.language)) if item.text else ()


def markup_phrase(deck: Deck, lines: TextLines) -> Phrase:
    pieces: list[str | Icon] = []
    for line in lines:
        pieces.append("\n")
        for run in line:
            style = _STYLES[run.bold, run.italic]
            pieces.append(
                Icon(icon_name(deck, run.icon), run.text) if run.icon else style(run.text)
            )
    return tuple(pieces[1:])
