"""The tuck box: its net, in millimetres, and the pages that print it."""

from collections import Counter
from dataclasses import dataclass
from math import ceil, cos, pi, sin

from musket_print.deck.model import CARD_TYPES
from musket_print.render.art.bundled import has_own_cover
from musket_print.render.card.marks import Box, Point
from musket_print.render.download.documents import description
from musket_print.render.extras.canvas import (
    HEADING_HEIGHT,
    PageCanvas,
    Passage,
    centred,
    columns,
    split_top,
)
from musket_print.render.extras.supply import PLAYERS
from musket_print.render.paper import MM
from musket_print.text.passives import uses_die

NetEdge = tuple[Point, Point]

CARD_THICKNESS = 0.33
PLAY = 2.0  # added to each of the pile's three measures
WALLS = ("back", "left", "front", "right")  # in the order that they go round, seen from outside
_TAB = 10.0
_TUCK = 13.0
BOTTOM_OVERLAP = 7.0  # where the two bottom flaps are glued together
_SHALLOWEST = 10.0
_FEWEST_IN_A_BOX = 20

_GLUED = ("tab", "glued bottom")


# The net


@dataclass(frozen=True, slots=True)
class NetPanel:
    name: str
    outline: tuple[Point, ...]

    @property
    def edges(self) -> list[NetEdge]:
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

    def edges(self, panels: int) -> list[NetEdge]:
        """The edges that belong to so many panels: 1 for cuts, 2 for folds."""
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
    """The lid's tuck flap, with straight sides for grip and round corners."""
    radius = _TUCK - 5
    middle = hinge + _TUCK - radius
    corners = [
        *_arc((right - 0.5 - radius, middle), radius, 0, pi / 2),
        *_arc((left + 0.5 + radius, middle), radius, pi / 2, pi),
    ]
    return NetPanel("tuck", ((left, hinge), (right, hinge), *corners))


def _notch(middle: float, top: float, radius: float) -> list[Point]:
    """The thumb notch in the front wall."""
    return [(x, top - (top - y) * 0.6) for x, y in _arc((middle, top), radius, 0, -pi)]


def _arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    angles = (start + (end - start) * step / 16 for step in range(17))
    return [(centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles]


# Drawing


def draw_tuck_box(sheet: PageCanvas) -> None:
    text = sheet.locale.text
    upright, sideways = (
        split_top(sheet.area(landscape=landscape), HEADING_HEIGHT)[1].inset(0.3)
        for landscape in (False, True)
    )
    plan = plan_box(
        _card_count(sheet), (min(sheet.card_size), max(sheet.card_size)), upright, sideways
    )
    if plan is None:
        with sheet.page(text("box.tuck.title")) as area:
            sheet.heading(area, text("box.tuck.title"), text("box.tuck.too_large"))
        return
    for number, piece in enumerate(plan.pieces, 1):
        title = text("box.tuck.title")
        if len(plan.pieces) > 1:
            title = text("box.tuck.piece", number=number, pieces=len(plan.pieces))
        with sheet.page(title, landscape=plan.landscape) as area:
            room = sheet.heading(area, title, _instructions(sheet, plan))
            (x, y), (from_x, from_y) = room.centre, piece.bounds.centre
            sheet.canvas.translate((x - from_x) * MM, (y - from_y) * MM)
            _draw_piece(sheet, piece)


def _card_count(sheet: PageCanvas) -> int:
    return len(sheet.deck.loot(PLAYERS)) + len(sheet.deck.ships)


def _instructions(sheet: PageCanvas, plan: BoxPlan) -> str:
    locale = sheet.locale
    size = " × ".join(locale.number(length, 1) for length in plan.size)
    thickness = locale.number(CARD_THICKNESS, 2)
    sentences = [
        locale.text("box.tuck.holds", count=plan.cards, thickness=thickness, size=size),
        locale.text("box.tuck.copies", count=plan.boxes) if plan.boxes > 1 else "",
        locale.text("box.tuck.fold"),
        locale.text("box.tuck.glue", count=len(plan.pieces)),
    ]
    return " ".join(filter(None, sentences))


def _draw_piece(sheet: PageCanvas, piece: NetPiece) -> None:
    for panel in piece.panels:
        sheet.shape(
            panel.outline, "white" if panel.name in (*_GLUED, "dust") else sheet.ground("navy")
        )
        _decorate(sheet, panel)
    for edge in piece.edges(2):
        sheet.line(edge, "steel", 0.25, dash=1.5)
    for edge in piece.edges(1):
        sheet.line(edge, "ink", 0.3)


def _decorate(sheet: PageCanvas, panel: NetPanel) -> None:
    box = panel.bounds
    if panel.name == "front":
        _front(sheet, panel)
    elif panel.name == "back":
        _back(sheet, box)
    elif panel.name in ("left", "right", "lid"):
        with sheet.turned(box, {"left": 1, "right": 3, "lid": 2}[panel.name]) as face:
            _spine(sheet, face)
    elif panel.name == "bottom":
        game = sheet.deck.game
        edition = sheet.locale.text("box.edition", title=game.title, version=game.version)
        sheet.label(edition, box.inset(4, 1), 9, "italic", "paper")
    elif panel.name in _GLUED:
        with sheet.turned(box, panel.name == "tab") as face:
            # The other flap covers only the outer part of the bottom one.
            if panel.name != "tab":
                seen, face = split_top(face, face.height - BOTTOM_OVERLAP + 1)
                sheet.shape(_tapered(seen), sheet.ground("navy"))
            sheet.label(sheet.locale.text("box.tuck.tab"), face.inset(5, 0.3), 9, "italic", "slate")


def _tapered(box: Box) -> list[tuple[float, float]]:
    return [(box.x, box.top), (box.right, box.top), (box.right - 1.5, box.y), (box.x + 1.5, box.y)]


def _front(sheet: PageCanvas, panel: NetPanel) -> None:
    box = panel.bounds
    sheet.cover(box)
    sheet.shape(panel.outline[3:-1], "white")  # the thumb notch
    title = Box(box.x + 4, box.y + box.height * 0.745, box.width - 8, box.height * 0.18)
    if sheet.low_ink:
        sheet.icon("ship", (box.centre[0], box.y + box.height * 0.45), box.width * 0.6)
    elif has_own_cover(sheet.deck):
        title = title._replace(y=title.y - 2)
        sheet.panel(title, "paper", "ink", radius=1.5, weight=0.4)
        title = title.inset(2, 1)
    sheet.label(sheet.deck.game.title, title, 42, "title")
    # A light plate, clear of the fold: a dark band would merge with the picture.
    plate = Box(box.x + 4, box.y + 3.5, box.width - 8, 7.5)
    sheet.panel(plate, "paper", "ink", radius=1.5, weight=0.4)
    sheet.label(sheet.locale.text("box.facts"), plate.inset(2, 0.8), 10.5, "bold")


def _back(sheet: PageCanvas, box: Box) -> None:
    text = sheet.locale.text
    sheet.panel(box.inset(3.5), "paper", "gold", radius=2, weight=0.6)
    inner = box.inset(6.5)
    words, icons = split_top(inner, inner.height * 0.86)
    small_print = [text("box.tuck.contents", count=_card_count(sheet))]
    if uses_die(sheet.deck):
        small_print.append(text("box.die"))
    if author := sheet.deck.game.author:
        small_print.append(text("download.credits.author", author=author))
    passages = [
        Passage(text("box.tagline"), font="title", colour="red", scale=1.5, align="centre"),
        Passage(description(sheet.deck, sheet.locale)[0], align="centre", before=0.7),
        Passage("\n".join(small_print), font="italic", align="centre", before=0.7),
    ]
    sheet.prose(passages, words, 10.5, middle=True)
    for name, cell in zip(CARD_TYPES, columns(icons, len(CARD_TYPES)), strict=True):
        sheet.icon(name, cell.centre, min(cell.width, cell.height) - 1.5)


def _spine(sheet: PageCanvas, face: Box) -> None:
    frame = face.inset(min(3.5, face.height / 8))
    sheet.panel(frame, None, "gold", radius=1.5, weight=0.4)
    title = centred(frame, frame.width - 8, min(frame.height - 1, 22))
    sheet.label(sheet.deck.game.title, title, 36, "title", "paper")
