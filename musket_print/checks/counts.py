"""Faults are found for each player count, and reported once."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from musket_print.deck.problems import Problem
from musket_print.deck.rules import PLAYER_COUNTS


def either(numbers: Sequence[int]) -> str:
    *first, last = map(str, numbers)
    return f"{', '.join(first)} or {last}" if first else last


def for_each_count(find: Callable[[int], Iterable[Problem]]) -> list[Problem]:
    """Opens each message with the counts that it applies to.

    The words are those of the highest count: it has the most cards, so its "at most" holds for all.
    """
    counts: dict[object, list[int]] = {}
    latest: dict[object, Problem] = {}
    for players in PLAYER_COUNTS:
        for problem in find(players):
            fault = problem.code, problem.card, problem.place
            counts.setdefault(fault, []).append(players)
            latest[fault] = problem
    return [
        replace(problem, message=f"With {either(counts[fault])} players, {problem.message}")
        for fault, problem in latest.items()
    ]
