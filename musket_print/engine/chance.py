"""Shuffles and dice, hashed from the seed: the same in every process and version of Python."""

from hashlib import shake_128
from typing import Final

from mypy_extensions import i64

_WORD: Final = 4  # bytes
_PLACE_BITS: Final = 24


def _word(digest: bytes, place: i64) -> i64:
    start = _WORD * place
    low: i64 = digest[start] | digest[start + 1] << 8 | digest[start + 2] << 16
    return low | digest[start + 3] << 24


def shuffled_order(size: i64, seed: str) -> list[int]:
    """The places from 0 to `size`, sorted by a number hashed for each."""
    digest = shake_128(seed.encode()).digest(_WORD * size)
    keys: list[int] = [_word(digest, place) << _PLACE_BITS | place for place in range(size)]
    return [key & ((1 << _PLACE_BITS) - 1) for key in _sorted(keys)]


def _sorted(keys: list[int]) -> list[int]:
    """The keys are spread evenly, so their size says almost exactly where each belongs."""
    size = len(keys)
    starts = [0] * (size + 1)
    for key in keys:
        starts[((key >> _PLACE_BITS) * size >> 32) + 1] += 1
    for bucket in range(size):
        starts[bucket + 1] += starts[bucket]
    ordered = [0] * size
    for key in keys:
        bucket = (key >> _PLACE_BITS) * size >> 32
        ordered[starts[bucket]] = key
        starts[bucket] += 1
    for end in range(1, size):
        key, place = ordered[end], end
        while place and ordered[place - 1] > key:
            ordered[place] = ordered[place - 1]
            place -= 1
        if place != end:
            ordered[place] = key
    return ordered


def number_below(limit: i64, seed: str) -> i64:
    return _word(shake_128(seed.encode()).digest(_WORD), 0) * limit >> 32
