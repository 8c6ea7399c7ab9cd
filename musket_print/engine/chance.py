"""Shuffles and dice, hashed from the seed: the same in every process and version of Python."""

from hashlib import shake_128
from typing import Final

from mypy_extensions import i64

_WORD: Final = 4  # bytes
_EMPTY: Final = -1


def _word(digest: bytes, place: i64) -> i64:
    start = _WORD * place
    first: i64 = digest[start]
    second: i64 = digest[start + 1]
    third: i64 = digest[start + 2]
    fourth: i64 = digest[start + 3]
    return first | second << 8 | third << 16 | fourth << 24


def shuffled_order(size: i64, seed: str) -> list[int]:
    """The places from 0 to `size`, sorted by a number hashed for each.

    The numbers are spread evenly, so each place is put straight into a long row of slots, about
    where it belongs. Of two that meet, the higher moves on.
    """
    digest = shake_128(seed.encode()).digest(_WORD * size)
    slots = [_EMPTY] * (3 * size)
    for place in range(size):
        moving, number = place, _word(digest, place)
        at = 2 * size * number >> 32
        held: i64 = slots[at]
        while held != _EMPTY:
            theirs = _word(digest, held)
            if theirs > number or (theirs == number and held > moving):
                slots[at] = moving
                moving, number = held, theirs
            at += 1
            held = slots[at]
        slots[at] = moving
    return [each for each in slots if each != _EMPTY]


def number_below(limit: i64, seed: str) -> i64:
    return _word(shake_128(seed.encode()).digest(_WORD), 0) * limit >> 32
