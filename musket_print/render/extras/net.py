"""The shape of the tuck box, flat, in millimetres. No drawing is done here."""

from collections import Counter
from dataclasses import dataclass
from math import ceil, cos, pi, sin

from musket_print.render.card.marks import Box
from musket_print.render.card.shapes import Point

Edge = tuple[Point, Point]

CARD_THICKNESS = 0.33
PLAY = 2.0  # added to each of the pile's three measures
WALLS = ("back", "left", "front", "right")  # in the order that they go round, seen from outside
_TAB = 10.0
_TUCK = 13.0
BOTTOM_OVERLAP = 7.0  # where the two bottom flaps are glued together
_SHALLOWEST = 10.0
_FEWEST_IN_A_BOX = 20


@dataclass(frozen=True, slots=True)
class NetPanel:
    name: str
    outline: tuple[Point, ...]

    @property
    def edges(self) -> list[Edge]:
        corners = [(round(x, 3), round(y, 3)) for x, y in self.outline]
        pairs = zip(corners, corners[1:] + corners[:1], strict=True)
        return [(min(pair), max(pair)) for pair in pairs]

    @property
    def bounds(self) -> Box:
        xs, ys = zip(*self.outline, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


@dataclass(frozen=True, slots=True)
class NetPiece:
    """Walls in a row, with their flaps. Its tab is glued under the wall before the first."""

    panels: tuple[NetPanel, ...]

    @property
    def bounds(self) -> Box:
        return NetPanel("", tuple(point for panel in self.panels for point in panel.outline)).bounds

    def edges(self, panels: int) -> list[Edge]:
        """An edge of one panel is cut; an edge that two share is folded."""
        counts = Counter(edge for panel in self.panels for edge in panel.edges)
        return [edge for edge, count in counts.items() if count == panels]


@dataclass(frozen=True, slots=True)
class BoxPlan:
    size: tuple[float, float, float]  # width, height, depth
    cards: int  # in each box
    boxes: int
    pieces: tuple[NetPiece, ...]
    landscape: bool


def plan_box(cards: int, card_size: Point, upright: Box, sideways: Box) -> BoxPlan | None:
    """The fewest boxes, then the fewest pieces, that fit the room on a page, if any do."""
    width, height = card_size[0] + PLAY, card_size[1] + PLAY
    for boxes in range(1, cards // _FEWEST_IN_A_BOX + 2):
        share = ceil(cards / boxes)
        size = width, height, max(_SHALLOWEST, ceil(share * CARD_THICKNESS + PLAY))
        for walls in (4, 2, 1):
            pieces = tuple(_piece(WALLS[at : at + walls], size) for at in range(0, 4, walls))
            for room in (upright, sideways):
                if all(_fits(piece.bounds, room) for piece in pieces):
                    return BoxPlan(size, share, boxes, pieces, room is sideways)
    return None


def _fits(piece: Box, room: Box) -> bool:
    return piece.width <= room.width and piece.height <= room.height


def _piece(walls: tuple[str, ...], size: tuple[float, float, float]) -> NetPiece:
    width, height, depth = size
    tab = min(_TAB, depth - 1)
    panels = [NetPanel("tab", ((0, 0), (0, height), (-tab, height - 4), (-tab, 4)))]
    left = 0.0
    for wall in walls:
        right = left + (width if wall in ("back", "front") else depth)
        panels += _wall(wall, left, right, size)
        left = right
    return NetPiece(tuple(panels))


def _wall(name: str, left: float, right: float, size: tuple[float, float, float]) -> list[NetPanel]:
    width, height, depth = size
    notch = _notch((left + right) / 2, height, min(9, width / 6)) if name == "front" else []
    wall = NetPanel(name, ((left, 0), (right, 0), (right, height), *notch, (left, height)))
    if name in ("left", "right"):
        reach = min(width / 2 - 1, depth * 0.65, 22)
        dust = _flap("dust", left, right, height, reach, 2.5)
        return [wall, dust, _flap("dust", left, right, 0, -reach, 2.5)]
    reach = -(depth + BOTTOM_OVERLAP) / 2
    if name == "front":
        return [wall, _flap("bottom", left, right, 0, reach, 0)]
    lid = _flap("lid", left, right, height, depth, 0)
    tuck = _tuck(left, right, height + depth)
    return [wall, lid, tuck, _flap("glued bottom", left, right, 0, reach, 1.5)]


def _flap(
    name: str, left: float, right: float, hinge: float, reach: float, taper: float
) -> NetPanel:
    tip = hinge + reach
    return NetPanel(
        name, ((left, hinge), (right, hinge), (right - taper, tip), (left + taper, tip))
    )


def _tuck(left: float, right: float, hinge: float) -> NetPanel:
    """Its straight shoulders grip the sides, and its round corners guide it in."""
    radius = _TUCK - 5
    middle = hinge + _TUCK - radius
    corners = [
        *_arc((right - 0.5 - radius, middle), radius, 0, pi / 2),
        *_arc((left + 0.5 + radius, middle), radius, pi / 2, pi),
    ]
    return NetPanel("tuck", ((left, hinge), (right, hinge), *corners))


def _notch(middle: float, top: float, radius: float) -> list[Point]:
    """For a thumb to reach the tuck."""
    return [(x, top - (top - y) * 0.6) for x, y in _arc((middle, top), radius, 0, -pi)]


def _arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    angles = (start + (end - start) * step / 16 for step in range(17))
    return [(centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles]
