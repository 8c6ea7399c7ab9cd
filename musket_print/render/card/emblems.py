"""Each kind of card's own shapes, so that no one needs colour to tell them apart.

A resource is square-cut timber, an upgrade cogged iron, a catch waves and crew round-cut cloth.
"""

from musket_print.render.card import paths
from musket_print.render.card.colours import WHITE, mix
from musket_print.render.card.marks import Box, Mark, Shape, Symbol
from musket_print.render.card.style import Style

_COG = ((-0.3, 0.82), (-0.19, 1.0), (0.19, 1.0), (0.3, 0.82))


def badge(style: Style, kind: str, box: Box) -> list[Mark]:
    """The kind's icon, on its own shape."""
    (x, y), radius = box.centre, box.width / 2
    match kind:
        case "resource":
            outline = paths.rectangle(box.inset(radius * 0.12))
        case "upgrade":
            teeth = [((n + turn) / 10, radius * far) for n in range(10) for turn, far in _COG]
            outline = paths.around(box.centre, teeth)
        case "catch":
            outline = paths.around(box.centre, [(n / 4, radius * 1.06) for n in range(4)])
        case "crew":
            outline = paths.circle(box.centre, radius * 0.96)
        case _:
            outline = paths.around(box.centre, [(n / 6, radius * 1.04) for n in range(6)])
    size = radius * (1.15 if kind == "catch" else 1.25)
    fill = mix(style.palette[kind], style.paper, 0.12)
    return [
        Shape(outline, fill, style.palette[kind], min(radius * 0.14, 3 * style.unit)),
        Symbol(kind, x - size / 2, y - size / 2, size),
    ]


def emblem(style: Style, kind: str, box: Box) -> list[Mark]:
    """What stands in for a card's picture: its badge in a sunburst."""
    colour, (x, y) = style.palette[kind], box.centre
    marks: list[Mark] = [Shape(paths.rectangle(box), mix(colour, style.paper, 0.5))]
    corners = [(box.x, box.y), (box.right, box.y), (box.right, box.top), (box.x, box.top)]
    rays = []
    for (ax, ay), (bx, by) in zip(corners, [*corners[1:], corners[0]], strict=True):
        edge = [(ax + (bx - ax) * n / 10, ay + (by - ay) * n / 10) for n in range(11)]
        rays += [paths.trace((x, y), edge[n], edge[n + 1]) for n in range(0, 10, 2)]
    marks.append(Shape(" ".join(rays), mix(colour, style.paper, 0.36)))
    side = min(box.width * 0.52, box.height * 0.68)
    return [*marks, *badge(style, kind, Box(x, y, 0, 0).inset(-side / 2))]


def name_plate(style: Style, kind: str, box: Box) -> list[Mark]:
    unit, colour, gold = style.unit, style.palette[kind], style.palette["gold"]
    line, middle = 1.1 * unit, box.centre[1]

    def plate(outline: str, fill: str = colour) -> Shape:
        return Shape(outline, fill, style.ink, line)

    def studs(inward: float, *rises: float) -> Shape:
        ends = (box.x + inward * unit, box.right - inward * unit)
        dots = [paths.circle((x, middle + up * unit), 1.25 * unit) for x in ends for up in rises]
        return Shape(" ".join(dots), gold, style.ink, 0.5 * unit)

    match kind:
        case "resource":
            return [plate(paths.rectangle(box)), studs(4.5, -5.5, 5.5)]
        case "upgrade":
            return [plate(paths.chamfered(box, 6 * unit)), studs(5.5, 0)]
        case "catch":
            upper = paths.wave((box.x, box.top), box.right, 6, 1.2 * unit)
            lower = paths.wave((box.right, box.y), box.x, 6, -1.2 * unit)
            return [plate(paths.trace((box.x, box.top), *upper, (box.right, box.y), *lower))]
        case "crew":
            inner = Shape(
                paths.rounded(box.inset(2 * unit), box.height / 2 - 2 * unit),
                None,
                gold,
                0.5 * unit,
            )
            return [plate(paths.rounded(box, box.height / 2)), inner]
        case _:
            point = box.inset(8 * unit, 0)
            corners = [(box.x, middle), (point.x, box.top), (point.right, box.top)]
            corners += [(box.right, middle), (point.right, box.y), (point.x, box.y)]
            return [plate(paths.trace(*corners)), studs(6, 0)]


def footer_band(style: Style, kind: str, height: float) -> list[Mark]:
    """The strip along the bottom, with the kind's own top edge."""
    panel, unit = style.panel, style.unit
    top, count = panel.y + height, 12
    step = panel.width / count
    starts = [panel.x + number * step for number in range(count)]
    edge: list[tuple[float, ...]]
    match kind:
        case "upgrade":
            tooth = ((0.2, -1), (0.28, 1), (0.72, 1), (0.8, -1), (1, -1))
            edge = [(x + far * step, top + up * unit) for x in starts for far, up in tooth]
        case "catch":
            edge = paths.wave((panel.x, top), panel.right, 9, 1.1 * unit)
        case "crew":
            high = top + 2.6 * unit
            edge = [
                (x + step * 0.2, high, x + step * 0.8, high, x + step, top - unit) for x in starts
            ]
        case _:
            edge = [(panel.right, top)]
    start = (panel.x, edge[-1][-1])
    colour = style.palette[kind]
    band = paths.trace(start, *edge, (panel.right, panel.y), (panel.x, panel.y))
    return [
        Shape(band, mix(colour, mix(style.paper, WHITE, 0.45), 0.22), ground=True),
        Shape(paths.trace(start, *edge, closed=False), None, colour, 0.9 * unit),
    ]
