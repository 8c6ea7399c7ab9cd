"""What the report and the comparison share: card pictures, and the page around the figures."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from markupsafe import Markup

from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import DeckError
from musket_print.render.card.painter import shared_painter
from musket_print.render.templating import render_template
from musket_print.render.web import THUMBNAIL_WIDTH, card_thumbnails, page_style
from musket_print.text.figure_words import FigureWords

_STYLE = "<!--style-->"
_MOST_LARGE_PICTURES = 200
_SMALL_WIDTH = 72  # pixels


def card_pictures(deck: Deck, language: str, items: Sequence[Card | Ship]) -> dict[str, str]:
    """A data URI by id. A card that cannot be drawn goes without: its figures still stand."""
    deck = deck.with_sets(list(deck.sets))
    # The older of two decks may not have the language, or may lack a font that it names.
    try:
        painter = shared_painter(
            deck, language if language in deck.game.languages else deck.languages()[0]
        )
    except DeckError:
        return {}
    drawn: dict[str, str] = {}
    width = THUMBNAIL_WIDTH if len(items) <= _MOST_LARGE_PICTURES else _SMALL_WIDTH
    for item in items:
        with suppress(DeckError):
            drawn |= card_thumbnails(painter, [item], width=width)
    return drawn


def write_page(words: FigureWords, name: str, context: dict[str, object], folder: Path) -> None:
    """templates/pages/<name>.html.j2, as folder/<language>/<name>.html."""
    project, locale = words.deck.project, words.locale
    shared = {
        "language": locale.language,
        "title": words.deck.game.title,
        "version": words.deck.game.version,
        "variant": words.variant(words.deck.variant),
        "t": locale.text,
        "number": locale.number,
        "value": words.value,
        "interval": words.interval,
        "players": words.players,
        "style": Markup(_STYLE),
    }
    page = render_template(project, f"pages/{name}.html.j2", shared | context)
    # The fonts hold only the characters in use, which only the finished page can tell.
    page = page.replace(_STYLE, page_style(project, "".join(set(page))), 1)
    path = folder / locale.language / f"{name}.html"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(page.encode("utf-8"))
