"""Shuffles and dice, hashed from the seed: the same in every process and version of Python."""

from hashlib import shake_128
from typing import Final, TypeVar

from mypy_extensions import i64

Thing = TypeVar("Thing")

_EMPTY: Final = 0
_BLANK: Final = shake_128()


def _hashed(seed: str, count: i64) -> bytes:
    """So many numbers of 32 bits."""
    hasher = _BLANK.copy()  # quicker than a new one
    hasher.update(seed.encode())
    return hasher.digest(4 * count)


def _number(hashed: bytes, place: i64) -> i64:
    at = 4 * place
    number: i64 = hashed[at + 3]
    number = number << 8 | hashed[at + 2]
    number = number << 8 | hashed[at + 1]
    return number << 8 | hashed[at]


def shuffled(things: tuple[Thing, ...], seed: str) -> tuple[Thing, ...]:
    """Sorted by a number hashed for each place.

    The numbers are spread evenly, so each place is put straight into a long row of slots, about
    where it belongs. Of two that meet, the higher moves on. Slots count places from 1.
    """
    size: i64 = len(things)
    hashed = _hashed(seed, size)
    slots: list[i64] = [_EMPTY] * (3 * size)
    for place in range(size):
        moving, number = place + 1, _number(hashed, place)
        at = 2 * size * number >> 32
        while (held := slots[at]) != _EMPTY:
            theirs = _number(hashed, held - 1)
            if theirs > number or (theirs == number and held > moving):
                slots[at] = moving
                moving, number = held, theirs
            at += 1
        slots[at] = moving
    ordered, at = list(things), 0
    for place in range(size):
        while (held := slots[at]) == _EMPTY:
            at += 1
        ordered[place], at = things[held - 1], at + 1
    return tuple(ordered)


def number_below(limit: i64, seed: str) -> i64:
    return _number(_hashed(seed, 1), 0) * limit >> 32
