"""Shuffles and dice, hashed from the seed: the same in every process and version of Python."""

from hashlib import shake_128
from struct import unpack
from typing import Final, TypeVar

from mypy_extensions import i64

Thing = TypeVar("Thing")

_EMPTY: Final = 0


def _hashed(seed: str, count: int) -> tuple[i64, ...]:
    """So many numbers of 32 bits."""
    return unpack(f"<{count}I", shake_128(seed.encode()).digest(4 * count))


def shuffled(things: tuple[Thing, ...], seed: str) -> tuple[Thing, ...]:
    """Sorted by a number hashed for each place.

    The numbers are spread evenly, so each place is put straight into a long row of slots, about
    where it belongs. Of two that meet, the higher moves on. Slots count places from 1.
    """
    size: i64 = len(things)
    numbers = _hashed(seed, size)
    slots: list[i64] = [_EMPTY] * (3 * size)
    for place in range(size):
        moving, number = place + 1, numbers[place]
        at = 2 * size * number >> 32
        while (held := slots[at]) != _EMPTY:
            theirs = numbers[held - 1]
            if theirs > number or (theirs == number and held > moving):
                slots[at] = moving
                moving, number = held, theirs
            at += 1
        slots[at] = moving
    return tuple([things[held - 1] for held in slots if held != _EMPTY])


def number_below(limit: i64, seed: str) -> i64:
    return _hashed(seed, 1)[0] * limit >> 32
