"""Seats that wait to act, in order, kept as one whole number.

Each seat takes three bits, and the first has the lowest. An empty queue is 0, and so is false.
"""

from typing import Final

from mypy_extensions import i64

Seats = tuple[i64, ...]
Queue = i64

EMPTY: Final = 0
_BITS: Final = 3
_MASK: Final = 7


def first_in(queue: Queue) -> i64:
    """NOBODY, if it is empty."""
    return (queue & _MASK) - 1


def after_first(queue: Queue) -> Queue:
    return queue >> _BITS


def with_first(seat: i64, queue: Queue) -> Queue:
    return queue << _BITS | seat + 1


def with_last(queue: Queue, seat: i64) -> Queue:
    return queue | (seat + 1) << _BITS * length_of(queue)


def length_of(queue: Queue) -> i64:
    length: i64 = 0
    while queue:
        length, queue = length + 1, queue >> _BITS
    return length


def queue_of(seats: Seats) -> Queue:
    queue: Queue = EMPTY
    for seat in reversed(seats):
        queue = with_first(seat, queue)
    return queue


def seats_in(queue: Queue) -> Seats:
    return tuple([first_in(queue >> _BITS * place) for place in range(length_of(queue))])
