"""Breaks a run of fragments into columns, choosing all the breaks of a book together."""

from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from musket_print.render.rulebook.drawing import MarkGroup, PageMark, RoundedBox

_MOST_STRETCH = 0.5  # the share by which a gap may grow before it looks uneven
_MOST_SQUEEZE = 0.3
_OVERHANG = 4.0  # of an aside's tint, where a column cuts it
_UNNOTICED = 0.12  # the share of a column that may be left empty at little cost
# In the units of a column's cost, which starts as the square of the part of it left empty.
_EXTRA_COLUMN = 0.04
_LAST_PAGE = 0.15  # for each column left empty there: a text may end short
_FORCED_BREAK = 1000.0


class Tint(NamedTuple):
    """The background of one aside."""

    colour: str
    aside: int


class Fragment(NamedTuple):
    """A slice of a column that is never cut: a line, a figure, a table's row."""

    height: float
    marks: tuple[PageMark, ...] = ()
    gap: float = 0.0  # above it, except at the top of a column
    keep_with_next: bool = False  # the column should not end here
    tint: Tint | None = None
    penalty: float = 0.0  # the cost of starting a column here


def height_of(fragments: Sequence[Fragment]) -> float:
    return sum(fragment.gap + fragment.height for fragment in fragments) - (
        fragments[0].gap if fragments else 0
    )


class ColumnFlow(NamedTuple):
    columns: list[Sequence[Fragment]]
    cost: float  # of its length, its empty room and its cuts


def _room_cost(empty: float) -> float:
    noticed = max(0.0, empty - _UNNOTICED)
    return _EXTRA_COLUMN + empty * empty + 12 * noticed * noticed


def _stretchable_gaps(fragments: Sequence[Fragment]) -> list[float]:
    """The gaps that may change. A heading stays close to its text, and boxes are spaced alike."""
    return [0.0] + [
        0
        if above.keep_with_next or (fragment.tint and fragment.tint == above.tint)
        else fragment.gap
        for above, fragment in pairwise(fragments)
    ]


def _possible_breaks(fragments: Sequence[Fragment], height: float) -> list[int]:
    """Where a column may start or end. What holds together is cut only if it is too tall."""
    free = [at for at, above in enumerate(fragments[:-1], 1) if not above.keep_with_next]
    breaks = [0]
    for start, end in pairwise([0, *free, len(fragments)]):
        breaks += range(start + 1, end + 1) if height_of(fragments[start:end]) > height else [end]
    return breaks


def fill_columns(
    fragments: Sequence[Fragment], height: float, per_page: int, *, even: bool = False
) -> ColumnFlow:
    """Columns as full and as well cut as they can be. The last may be short, unless `even`."""
    if not fragments:
        return ColumnFlow([], 0.0)
    tops = [0.0, *accumulate(each.gap + each.height for each in fragments)]
    slack = [0.0, *accumulate(gap * _MOST_SQUEEZE for gap in _stretchable_gaps(fragments))]
    breaks = _possible_breaks(fragments, height)
    # For each break, by columns so far modulo a page: the least cost, and the break before.
    best: dict[int, dict[int, tuple[float, int]]] = {0: {0: (0.0, 0)}}
    for at, end in enumerate(breaks[1:], 1):
        here = best[end] = {}
        is_last = end == len(fragments)
        cut = (
            0
            if is_last
            else fragments[end].penalty + _FORCED_BREAK * fragments[end - 1].keep_with_next
        )
        for start in reversed(breaks[:at]):
            used = tops[end] - tops[start] - fragments[start].gap
            if used - (slack[end] - slack[start + 1]) > height and here:
                break
            empty = 1 - used / height
            cost = cut + (
                _EXTRA_COLUMN + _LAST_PAGE * empty if is_last and not even else _room_cost(empty)
            )
            for columns, (before, _start) in best[start].items():
                state = (columns + 1) % per_page
                if state not in here or before + cost < here[state][0]:
                    here[state] = before + cost, start
    end = len(fragments)
    total, state = min(
        (cost + -state % per_page * (_room_cost(1) if even else 2 * _LAST_PAGE), state)
        for state, (cost, _start) in best[end].items()
    )
    filled: list[Sequence[Fragment]] = []
    while end:
        start = best[end][state][1]
        filled.append(fragments[start:end])
        end, state = start, (state - 1) % per_page
    return ColumnFlow(filled[::-1], total)


def column_marks(
    fragments: Sequence[Fragment], width: float, height: float
) -> tuple[PageMark, ...]:
    """The fragments from the top down, with their gaps eased towards the column's height."""
    give, spare = _stretchable_gaps(fragments), height - height_of(fragments)
    stretch = max(-_MOST_SQUEEZE, min(spare / sum(give), _MOST_STRETCH)) if any(give) else 0
    tops, y = [], -fragments[0].gap
    for fragment, extra in zip(fragments, give, strict=True):
        tops.append(y + fragment.gap + extra * stretch)
        y = tops[-1] + fragment.height
    placed = list(zip(fragments, tops, strict=True))
    marks: list[PageMark] = []
    for tint, grouped in groupby(placed, lambda each: each[0].tint):
        run = list(grouped)
        (first, top), (last, foot) = run[0], run[-1]
        if tint:
            top -= _OVERHANG * bool(first.marks)
            foot += last.height + _OVERHANG * bool(last.marks)
            marks.append(RoundedBox(0, top, width, foot - top, tint.colour, radius=4))
    return (*marks, *(MarkGroup(fragment.marks, 0, top) for fragment, top in placed))


def stacked(fragments: Sequence[Fragment]) -> tuple[float, tuple[PageMark, ...]]:
    """The height and marks of fragments set one under another, with no gaps."""
    y, marks = 0.0, []
    for fragment in fragments:
        marks.append(MarkGroup(fragment.marks, 0, y))
        y += fragment.height
    return y, tuple(marks)


def indented(fragments: Sequence[Fragment], indent: float) -> list[Fragment]:
    return [
        fragment._replace(marks=(MarkGroup(fragment.marks, indent, 0),)) for fragment in fragments
    ]
