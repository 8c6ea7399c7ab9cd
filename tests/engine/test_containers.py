"""The small containers that the state is made of, against plain lists."""

from hashlib import shake_128
from itertools import permutations, product
from struct import unpack

import pytest

from musket_print.engine import codes, queues
from musket_print.engine.cards import compile_deck, without_each
from musket_print.engine.chance import shuffled
from musket_print.engine.flow import empty_table
from musket_print.engine.state import Task
from tests.engine.games import FROZEN

DECK = compile_deck(FROZEN)


def test_a_queue_holds_any_seats_in_order():
    for seats in (each for size in range(5) for each in product(range(4), repeat=size)):
        queue = queues.queue_of(seats)
        assert (queues.seats_in(queue), bool(queue)) == (seats, bool(seats))
        assert queues.first_in(queue) == (*seats, codes.NOBODY)[0]
        assert queues.seats_in(queues.after_first(queue)) == seats[1:]
        assert queues.seats_in(queues.with_last(queue, 0)) == (*seats, 0)


def test_cards_are_taken_out_by_their_first_copies():
    a, b, c = DECK.cards[:3]
    for row, taken in product(permutations((a, a, b, c)), permutations((a, a, b), 2)):
        left = list(row)
        for card in taken:
            left.remove(card)
        assert without_each(row, taken) == tuple(left)


@pytest.mark.parametrize("size", [0, 1, 2, 7, 90, 700])
def test_a_shuffle_sorts_by_the_hashed_numbers(size):
    numbers = unpack(f"<{size}I", shake_128(b"seed").digest(4 * size))
    assert list(shuffled(tuple(range(size)), "seed")) == sorted(
        range(size), key=numbers.__getitem__
    )


def test_a_copy_schedules_without_changing_the_agenda_that_it_shares():
    state = empty_table(DECK, DECK.ships[:2], 0)
    for kind in (1, 2):
        state.schedule(Task(kind, DECK.pay_any, 0, 0, 0))
    copy = state.copy()
    for kind in (3, 4):
        copy.schedule(Task(kind, DECK.pay_any, 0, 0, 0))
    assert [task.kind for task in state.tasks()] == [1, 2]
    assert [task.kind for task in copy.tasks()] == [3, 4, 1, 2]


def test_dropping_a_long_agenda_harms_no_other():
    dropped, kept = (empty_table(DECK, DECK.ships[:2], 0) for _ in range(2))
    for number in range(5_000):
        for state in (dropped, kept):  # so that their tasks lie side by side in memory
            state.just_scheduled = 0
            state.schedule(Task(number, DECK.pay_any, 0, 0, 0))
    dropped.set_tasks([])
    assert [task.kind for task in kept.tasks()] == list(range(5_000))[::-1]
