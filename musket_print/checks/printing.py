"""Whether the cards can be printed: the theme, the art, the fit of the text and its glyphs."""

from collections.abc import Iterable

from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, Problem
from musket_print.render.card.painter import distinct, shared_painter


def printing_problems(deck: Deck, languages: Iterable[str]) -> list[Problem]:
    """Each problem once, though every language meets a fault in the theme or the art."""
    problems: list[Problem] = []
    for language in languages:
        try:
            problems += shared_painter(deck, language).problems()
        except DeckError as failure:
            problems += failure.problems
    return distinct(deck, problems)
