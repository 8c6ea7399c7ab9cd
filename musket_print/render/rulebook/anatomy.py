"""Two real cards with a number on each of their parts."""

from musket_print.deck.model import Card
from musket_print.render.card.marks import Box
from musket_print.render.card.painter import CardPainter
from musket_print.render.rulebook.figures import names_of, width_for
from musket_print.render.rulebook.marks import FIGURE_WIDTH, Face, Figure, Outline, Shape, badge

PARTS = ("gives", "name", "text", "trade_in", "cost", "needs", "type", "mark")
_RADIUS = 7.5
_OUTSIDE = 10.0  # from a card's edge to the middle of a number
_WIDTH = 122.0


def anatomy(painter: CardPainter) -> tuple[Figure | None, list[str]]:
    """The figure, and the parts in the order of their numbers."""
    labelled: dict[Card, list[str]] = {}
    missing = set(PARTS)
    while missing and painter.deck.cards and len(labelled) < 2:
        card = max(painter.deck.cards, key=lambda card: len(_parts(card) & missing))
        found = missing & _parts(card) & painter.regions(card).keys()
        if not found:
            break
        labelled[card] = [part for part in PARTS if part in found]
        missing -= found
    parts = [part for shown in labelled.values() for part in shown]
    shapes: list[Shape] = []
    for at, (card, shown) in enumerate(labelled.items()):
        middle = FIGURE_WIDTH / 2 + (at - (len(labelled) - 1) / 2) * 142
        shapes += _annotated(painter, card, middle, {part: parts.index(part) + 1 for part in shown})
    height = _WIDTH * 1.4 + _OUTSIDE + _RADIUS + 1
    figure = Figure(height, tuple(shapes), names_of(painter, list(labelled)))
    return figure if shapes else None, parts


def _parts(card: Card) -> set[str]:
    has = {
        "gives": card.gives,
        "text": card.passive,
        "trade_in": card.trade_in,
        "cost": card.cost,
        "needs": card.needs,
        "mark": _mark(card) > 2,
    }
    return {part for part in PARTS if has.get(part, True)}


def _mark(card: Card) -> int:
    return max((mark for mark, copies in card.copies.items() if copies), default=2)


def _annotated(
    painter: CardPainter, card: Card, middle: float, numbers: dict[str, int]
) -> list[Shape]:
    width = width_for(painter, _WIDTH)
    scale = width / painter.size[0]
    left, height = middle - width / 2, painter.size[1] * scale
    mark = _mark(card) if "mark" in numbers else 2
    shapes: list[Shape] = [Face(card, middle, height / 2, width, mark=mark)]
    regions = painter.regions(card)
    taken: list[tuple[float, float]] = []
    # From left to right, so that a number which steps aside never crosses another's line.
    for part, number in sorted(numbers.items(), key=lambda pair: regions[pair[0]].centre[0]):
        region = regions[part]
        top = height - region.top * scale
        box = Box(left + region.x * scale, top, region.width * scale, region.height * scale)
        if part in ("cost", "needs", "type", "mark"):
            tip, spot, dodge = (box.centre[0], box.top), (box.centre[0], height + _OUTSIDE), (4, 0)
        elif middle > FIGURE_WIDTH / 2:
            y = box.centre[1]
            tip, spot, dodge = (box.right, y), (left + width + _OUTSIDE, y), (0, 4)
        else:
            tip, spot, dodge = (box.x, box.centre[1]), (left - _OUTSIDE, box.centre[1]), (0, 4)
        while any(abs(spot[0] - x) + abs(spot[1] - y) < 2.2 * _RADIUS for x, y in taken):
            spot = spot[0] + dodge[0], spot[1] + dodge[1]
        taken.append(spot)
        shapes += [Outline((tip, spot), None, "white", 3), Outline((tip, spot), None, "sea", 1.5)]
        shapes += badge(str(number), *spot, _RADIUS, "sea")
    return shapes
