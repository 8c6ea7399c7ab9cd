"""Faults are found for each player count, and reported once."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from musket_print.deck.problems import Problem
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.i18n import _, listed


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
    return [with_counts(counts[fault], problem) for fault, problem in latest.items()]


def with_counts(counts: Iterable[int], problem: Problem) -> Problem:
    message = _("With {counts} players, {finding}")
    return replace(
        problem, message=message.format(counts=listed(counts, "or"), finding=problem.message)
    )
