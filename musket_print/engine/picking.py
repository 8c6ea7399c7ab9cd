"""The different ways to pick so many of some things, of which copies are alike."""

from typing import Final

from mypy_extensions import i64

from musket_print.deck.limits import MOST_WAYS_TO_SELL
from musket_print.engine.cards import Cards, count_of, different

# Past these, a move is chosen a piece at a time.
MOST_WAYS: Final = 2_000
MOST_SALES: Final[i64] = MOST_WAYS_TO_SELL  # a hand as it is dealt never passes this


def picks(counts: tuple[int, ...], size: i64) -> list[tuple[int, ...]]:
    """Each as the places of the things picked, in dictionary order."""
    found: list[tuple[int, ...]] = []
    _extend(found, (), counts, 0, size)
    return found


def _extend(
    found: list[tuple[int, ...]],
    start: tuple[int, ...],
    counts: tuple[int, ...],
    at: i64,
    size: i64,
) -> None:
    if size == 0:
        found.append(start)
    elif sum(counts[at:]) >= size:
        for taken in range(min(counts[at], size), -1, -1):
            _extend(found, start + (at,) * taken, counts, at + 1, size - taken)


def card_picks(cards: Cards, size: i64) -> list[Cards]:
    kinds = different(cards)
    return [tuple([kinds[place] for place in pick]) for pick in picks(copies(cards), size)]


def copies(cards: Cards) -> tuple[int, ...]:
    return tuple([count_of(cards, card) for card in different(cards)])


def ways_by_size(counts: tuple[int, ...], most: i64) -> list[int]:
    """How many picks there are of each size up to `most`, without listing them."""
    ways = [1] + [0] * most
    for count in counts:
        before, window = ways[:], 0
        for size in range(most + 1):
            window += before[size] - (before[size - count - 1] if size > count else 0)
            ways[size] = window
    return ways
