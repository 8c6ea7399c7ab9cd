"""Outlines, as PDF path operators."""

import math
from collections.abc import Iterable

from musket_print.render.card.marks import Box

Point = tuple[float, float]
# How far along the tangents a Bézier quarter circle has its handles.
_ROUND = 0.5523


def trace(*steps: tuple[float, ...], closed: bool = True) -> str:
    """From the first point: a line to each pair of numbers, and a curve through each six."""
    words = [
        f"{' '.join(f'{number:.2f}' for number in step)} {'c' if len(step) == 6 else 'l'}"
        for step in steps
    ]
    return " ".join([words[0][:-1] + "m", *words[1:], *(["h"] if closed else [])])


def rectangle(box: Box) -> str:
    return "{:.2f} {:.2f} {:.2f} {:.2f} re".format(*box)


def rounded(box: Box, radius: float) -> str:
    x, y, right, top, handle = box.x, box.y, box.right, box.top, radius * (1 - _ROUND)
    return trace(
        (x + radius, y),
        (right - radius, y),
        (right - handle, y, right, y + handle, right, y + radius),
        (right, top - radius),
        (right, top - handle, right - handle, top, right - radius, top),
        (x + radius, top),
        (x + handle, top, x, top - handle, x, top - radius),
        (x, y + radius),
        (x, y + handle, x + handle, y, x + radius, y),
    )


def chamfered(box: Box, cut: float) -> str:
    across, up = box.inset(cut, 0), box.inset(0, cut)
    return trace(
        *((across.x, box.y), (across.right, box.y), (box.right, up.y), (box.right, up.top)),
        *((across.right, box.top), (across.x, box.top), (box.x, up.top), (box.x, up.y)),
    )


def circle(centre: Point, radius: float) -> str:
    return rounded(Box(*centre, 0, 0).inset(-radius), radius)


def around(centre: Point, spokes: Iterable[tuple[float, float]]) -> str:
    """A polygon of (turn, radius) corners, clockwise from straight up."""
    x, y = centre
    return trace(
        *(
            (x + radius * math.sin(turn * math.tau), y + radius * math.cos(turn * math.tau))
            for turn, radius in spokes
        )
    )


def wave(start: Point, end_x: float, count: int, rise: float) -> list[tuple[float, ...]]:
    """Steps that swing above and below a level line, `count` times."""
    x, y = start
    step = (end_x - x) / count
    return [
        (at + step * 0.4, y + rise * 3.4, at + step * 0.6, y - rise * 3.4, at + step, y)
        for at in (x + number * step for number in range(count))
    ]
