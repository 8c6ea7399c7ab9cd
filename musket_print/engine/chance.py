"""Shuffles and dice, hashed from the seed: the same in every process and version of Python."""

from hashlib import shake_128
from typing import Final

from mypy_extensions import i64

_WORD: Final = 4  # bytes


def _word(digest: bytes, place: i64) -> i64:
    start = _WORD * place
    first: i64 = digest[start]
    second: i64 = digest[start + 1]
    third: i64 = digest[start + 2]
    fourth: i64 = digest[start + 3]
    return first | second << 8 | third << 16 | fourth << 24


def shuffled_order(size: i64, seed: str) -> list[int]:
    """The places from 0 to `size`, sorted by a number hashed for each.

    The numbers are spread evenly, so each is put straight into a bucket near its final place.
    """
    digest = shake_128(seed.encode()).digest(_WORD * size)
    starts = [0] * (size + 1)
    for place in range(size):
        starts[(_word(digest, place) * size >> 32) + 1] += 1
    for bucket in range(size):
        starts[bucket + 1] += starts[bucket]
    order, filled = [0] * size, [0] * size
    for place in range(size):
        number = _word(digest, place)
        bucket = number * size >> 32
        first: i64 = starts[bucket]
        at: i64 = first + filled[bucket]
        filled[bucket] += 1
        while at > first and _word(digest, order[at - 1]) > number:
            order[at] = order[at - 1]
            at -= 1
        order[at] = place
    return order


def number_below(limit: i64, seed: str) -> i64:
    return _word(shake_128(seed.encode()).digest(_WORD), 0) * limit >> 32
