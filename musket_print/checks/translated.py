"""A deck's warnings in each language that a page is written in."""

from collections.abc import Callable, Iterable, Sequence

from musket_print.deck.loading import load_deck
from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, Problem, UsageError
from musket_print.i18n import language, speaking


def in_each_language(
    deck: Deck,
    problems: Sequence[Problem],
    languages: Iterable[str],
    again: Callable[[Deck], Sequence[Problem]],
) -> dict[str, Sequence[Problem]]:
    """A message is worded when it is made, so `again` repeats the checks in each other language."""

    def worded_in(wanted: str) -> Sequence[Problem]:
        spoken = language()
        with speaking(wanted):
            if not problems or language() == spoken:
                return problems
            return again(_read_again(deck))

    return {each: worded_in(each) for each in languages}


def _read_again(deck: Deck) -> Deck:
    """For the warnings that reading gave. A file that has changed since is another deck."""
    try:
        fresh = load_deck(deck.path, variant=deck.variant) if deck.warnings else deck
    except (DeckError, UsageError):
        return deck
    return fresh if fresh == deck else deck
