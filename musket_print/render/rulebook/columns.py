"""Shares strips out among columns, so that the spare room is spread over the whole book."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from musket_print.render.rulebook.marks import Mark, Moved, Panel

_MOST_STRETCH = 0.5  # a gap may grow by this much of itself; more would show beside its fellows
_MOST_SQUEEZE = 0.3
_OVERHANG = 4.0  # of an aside's tint, where a column cuts it
_UNNOTICED = 0.12  # of a column, left empty
# In the units of a column's cost, which starts as the square of the part of it left empty.
_EXTRA_COLUMN = 0.04
_FORCED_BREAK = 1000.0


class Tint(NamedTuple):
    """The background of one aside."""

    colour: str
    aside: int


class Strip(NamedTuple):
    """A slice of a column that is never cut: a line, a figure, a table's row."""

    height: float
    marks: tuple[Mark, ...] = ()
    gap: float = 0.0  # above it, except at the top of a column
    holds_next: bool = False  # the column should not end here
    tint: Tint | None = None
    reluctance: float = 0.0  # to start a column here


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.gap + strip.height for strip in strips) - (strips[0].gap if strips else 0)


class Sharing(NamedTuple):
    columns: list[Sequence[Strip]]
    cost: float  # of its length, its empty room and its cuts


def _room_cost(empty: float) -> float:
    noticed = max(0.0, empty - _UNNOTICED)
    return _EXTRA_COLUMN + empty * empty + 12 * noticed * noticed


def _give(strips: Sequence[Strip]) -> list[float]:
    """The gaps that may change. A heading stays close to its text, and boxes are spaced alike."""
    return [0.0] + [
        0 if above.holds_next or (strip.tint and strip.tint == above.tint) else strip.gap
        for above, strip in pairwise(strips)
    ]


def share_out(strips: Sequence[Strip], height: float, per_page: int) -> Sharing:
    """Whole pages, with columns as full and as well cut as they can be."""
    # For each place, by columns so far modulo a page: the least cost, and the break before.
    best: list[dict[int, tuple[float, int]]] = [{0: (0.0, 0)}]
    give = _give(strips)
    for end in range(1, len(strips) + 1):
        best.append({})
        cost = 0.0
        if end < len(strips):
            cost += strips[end].reluctance + _FORCED_BREAK * strips[end - 1].holds_next
        used = slack = 0.0
        for start in reversed(range(end)):
            used += strips[start].height
            if used - slack > height and start < end - 1:
                break
            here = cost + _room_cost(1 - used / height)
            for columns, (before, _) in best[start].items():
                state = (columns + 1) % per_page
                if state not in best[end] or before + here < best[end][state][0]:
                    best[end][state] = before + here, start
            used += strips[start].gap
            slack += give[start] * _MOST_SQUEEZE
    total, state = min(
        (cost + -state % per_page * _room_cost(1), state) for state, (cost, _) in best[-1].items()
    )
    end = len(strips)
    shared: list[Sequence[Strip]] = []
    while end:
        start = best[end][state][1]
        shared.append(strips[start:end])
        end, state = start, (state - 1) % per_page
    return Sharing(shared[::-1], total)


def column_marks(strips: Sequence[Strip], width: float, height: float) -> tuple[Mark, ...]:
    """The strips from the top down, with their gaps eased towards the column's height."""
    give, spare = _give(strips), height - height_of(strips)
    stretch = max(-_MOST_SQUEEZE, min(spare / sum(give), _MOST_STRETCH)) if any(give) else 0
    tops, y = [], -strips[0].gap
    for strip, extra in zip(strips, give, strict=True):
        tops.append(y + strip.gap + extra * stretch)
        y = tops[-1] + strip.height
    placed = list(zip(strips, tops, strict=True))
    marks: list[Mark] = []
    for tint, grouped in groupby(placed, lambda each: each[0].tint):
        run = list(grouped)
        (first, top), (last, foot) = run[0], run[-1]
        if tint:
            top -= _OVERHANG * bool(first.marks)
            foot += last.height + _OVERHANG * bool(last.marks)
            marks.append(Panel(0, top, width, foot - top, tint.colour, radius=4))
    return (*marks, *(Moved(strip.marks, 0, top) for strip, top in placed))


def stacked(strips: Sequence[Strip]) -> tuple[float, tuple[Mark, ...]]:
    """The height and marks of strips set one under another, with no gaps."""
    y, marks = 0.0, []
    for strip in strips:
        marks.append(Moved(strip.marks, 0, y))
        y += strip.height
    return y, tuple(marks)


def indented(strips: Sequence[Strip], indent: float) -> list[Strip]:
    return [strip._replace(marks=(Moved(strip.marks, indent, 0),)) for strip in strips]
