"""The shapes that a frame can name, as PDF path operators."""

import math
from collections.abc import Iterator, Mapping, Sequence

from musket_print.render.card.frame import Edge
from musket_print.render.card.marks import Box, Point
from musket_print.render.paper import MM

SHAPES = ("rectangle", "chamfered", "ellipse", "diamond", "hexagon", "cog", "star", "rays")
REPEATING_EDGES = ("waves", "teeth", "scallops")
DEEP_EDGES = ("point", "notch", "slant")

PathSegment = tuple[float, ...]  # a line to two numbers, or a curve through six

# How far along the tangents a Bézier quarter circle has its handles.
_ROUND = 0.5523
_COG_TOOTH = ((-0.3, 0.82), (-0.19, 1.0), (0.19, 1.0), (0.3, 0.82))
# Clockwise from straight up: (turn, radius) for each corner.
_SPOKES = {
    "diamond": [(n / 4, 1.0) for n in range(4)],
    "hexagon": [(n / 6, 1.0) for n in range(6)],
    "star": [(n / 10, 0.5 if n % 2 else 1.0) for n in range(10)],
    "cog": [((n + turn) / 10, radius) for n in range(10) for turn, radius in _COG_TOOTH],
}
# One repeat of an edge: how far along it each point is, and how far out, in points.
_REPEATS: dict[str, list[tuple[Point, ...]]] = {
    "waves": [((0.4, 4.1), (0.6, -4.1), (1, 0))],
    "teeth": [((along, out),) for along, out in ((0.2, 0), (0.28, 2), (0.72, 2), (0.8, 0), (1, 0))],
    "scallops": [((0.2, 3.6), (0.8, 3.6), (1, 0))],
}
# Clockwise from the top, each with the way into the box.
_INWARD = {"top": (0, -1), "right": (-1, 0), "bottom": (0, 1), "left": (1, 0)}


def trace(*steps: PathSegment, closed: bool = True) -> str:
    words = [
        f"{' '.join(f'{number:.2f}' for number in step)} {'c' if len(step) == 6 else 'l'}"
        for step in steps
    ]
    return " ".join([words[0][:-1] + "m", *words[1:], *(["h"] if closed else [])])


def rectangle(box: Box) -> str:
    return "{:.2f} {:.2f} {:.2f} {:.2f} re".format(*box)


def rounded(box: Box, radius: float) -> str:
    return outline("rectangle", box, (radius,) * 4, {}, 1)


def outline(
    shape: str | Sequence[Point],
    box: Box,
    corners: Sequence[float],
    edges: Mapping[str, Edge],
    scale: float,
) -> str:
    """One of `SHAPES`, or a polygon whose corners are parts of the box, across and down."""
    (x, y), across, up = box.centre, box.width / 2, box.height / 2
    if not isinstance(shape, str):
        return trace(*((box.x + a * box.width, box.top - d * box.height) for a, d in shape))
    if shape in _SPOKES:
        return trace(
            *(
                (
                    x + across * far * math.sin(turn * math.tau),
                    y + up * far * math.cos(turn * math.tau),
                )
                for turn, far in _SPOKES[shape]
            )
        )
    if shape == "rays":
        rim = _corners(box)
        sides = zip(rim, [*rim[1:], rim[0]], strict=True)
        ends = [[_between(start, end, n / 10) for n in range(10)] for start, end in sides]
        return " ".join(trace((x, y), *side[n : n + 2]) for side in ends for n in range(0, 10, 2))
    if shape == "ellipse":
        rim, middles = _corners(box), [(box.x, y), (x, box.top), (box.right, y), (x, box.y)]
        arcs = (_arc(middles[n], rim[n], middles[(n + 1) % 4]) for n in range(4))
        return trace(middles[0], *arcs)
    if not edges and not any(corners):
        return rectangle(box)
    return trace(*_sides(box, corners, edges, scale, cut=shape == "chamfered"))


def _corners(box: Box) -> list[Point]:
    """Clockwise from the top left."""
    return [(box.x, box.top), (box.right, box.top), (box.right, box.y), (box.x, box.y)]


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _moved(point: Point, way: Point, distance: float) -> Point:
    return point[0] + way[0] * distance, point[1] + way[1] * distance


def _arc(start: Point, corner: Point, end: Point) -> PathSegment:
    return *_between(start, corner, _ROUND), *_between(end, corner, _ROUND), *end


def _sides(
    box: Box, radii: Sequence[float], edges: Mapping[str, Edge], scale: float, *, cut: bool
) -> Iterator[PathSegment]:
    corners = _corners(box)
    for first, (side, inward) in enumerate(_INWARD.items()):
        pattern, depth = edges.get(side, ("", 0))
        ends = [first, (first + 1) % 4]
        # A point draws both its corners in. A slant draws in the lower, or the right-hand one.
        for at in ends if pattern == "point" else [ends[first < 2]] * (pattern == "slant"):
            corners[at] = _moved(corners[at], inward, depth * MM * scale)

    def short_of(corner: int, towards: int) -> Point:
        radius = max(0, min(radii[corner], box.width / 2, box.height / 2))
        length = math.dist(corners[corner], corners[towards])
        return _between(corners[corner], corners[towards], radius / length if length else 0)

    yield short_of(0, 1)
    for first, (side, inward) in enumerate(_INWARD.items()):
        second = (first + 1) % 4
        start, end = short_of(first, second), short_of(second, first)
        pattern, amount = edges.get(side, ("", 0))
        if pattern in _REPEATS:
            for repeat in range(int(amount)):
                for points in _REPEATS[pattern]:
                    yield tuple(
                        number
                        for along, out in points
                        for number in _moved(
                            _between(start, end, (repeat + along) / amount), inward, -out * scale
                        )
                    )
        elif pattern in ("point", "notch"):
            depth = amount * MM * scale * (1 if pattern == "notch" else -1)
            yield _moved(_between(start, end, 0.5), inward, depth)
        yield end
        if radii[second] > 0:
            after = short_of(second, (second + 1) % 4)
            yield after if cut else _arc(end, corners[second], after)
