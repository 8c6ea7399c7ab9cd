"""The different ways to pick so many of some things, of which copies are alike."""

from typing import Final

from mypy_extensions import i64

from musket_print.deck.limits import MOST_WAYS_TO_SELL
from musket_print.engine.cards import Cards, Counts, count_of, different, in_order
from musket_print.engine.moves import NO_CARDS

# Past these, a move is chosen a piece at a time.
MOST_WAYS: Final = 2_000
FEW_THINGS: Final = 10  # these cannot be picked in more than MOST_WAYS ways
MOST_SALES: Final[i64] = MOST_WAYS_TO_SELL  # a hand as it is dealt never passes this


def picks(counts: Counts, size: i64) -> list[tuple[int, ...]]:
    """Each as the places of the things picked, in dictionary order."""
    found: list[tuple[int, ...]] = []
    _extend(found, (), counts, 0, size)
    return found


def _extend(
    found: list[tuple[int, ...]],
    start: tuple[int, ...],
    counts: Counts,
    at: i64,
    size: i64,
) -> None:
    if size == 0:
        found.append(start)
    elif sum(counts[at:]) >= size:
        for taken in range(min(counts[at], size), -1, -1):
            _extend(found, start + (at,) * taken, counts, at + 1, size - taken)


def card_picks(cards: Cards, size: i64) -> list[Cards]:
    """In the same order, with the cards sorted by id."""
    cards = in_order(cards)
    found, ends = [NO_CARDS], [0]  # each pick so far, and the place after its last card
    for left in range(size, 0, -1):
        shorter, starts, found, ends = found, ends, [], []
        for number in range(len(shorter)):
            start: i64 = starts[number]
            for place in range(start, len(cards) - left + 1):
                if place == start or cards[place] is not cards[place - 1]:
                    found.append(shorter[number] + cards[place].alone)
                    ends.append(place + 1)
    return found


def copies(cards: Cards) -> Counts:
    return [count_of(cards, card) for card in different(cards)]


def ways_by_size(counts: Counts, most: i64) -> list[int]:
    """How many picks there are of each size up to `most`, without listing them."""
    ways = [1] + [0] * most
    for count in counts:
        before, window = ways[:], 0
        for size in range(most + 1):
            window += before[size] - (before[size - count - 1] if size > count else 0)
            ways[size] = window
    return ways
