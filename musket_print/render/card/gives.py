"""What a card gives: top left, and down the left edge, where a fanned hand shows it."""

from musket_print.render.card import paths
from musket_print.render.card.marks import Box, Group, Mark, Misfit, Part, Shape, Symbol
from musket_print.render.card.style import SMALLEST_TYPE, Style
from musket_print.render.fonts import text_width

Entries = tuple[tuple[str, int], ...]  # icon and count
_MOST_STACKED = 3
_TAIL = 7


def least_height(style: Style, entries: Entries) -> float:
    """The room that the banner needs with its figures still easy to read."""
    stacked = len(entries) <= _MOST_STACKED
    return len(entries) * (25 * style.unit if stacked else SMALLEST_TYPE + 1) + 14 * style.unit


def banner(style: Style, kind: str, entries: Entries, room: float) -> Part:
    """Hangs from the top edge, `room` long at most. Each figure stands over its icon."""
    unit, panel, count = style.unit, style.panel, len(entries)
    stacked = count <= _MOST_STACKED
    tail = _TAIL * unit
    step = min((51 if count == 1 else 41 if stacked else 17) * unit, (room - 2 * tail) / count)
    size = step * (0.6 if stacked else 0.9)
    if size < SMALLEST_TYPE:
        raise Misfit("gives")
    icon = step * (0.43 if stacked else 0.85)
    figures = max(text_width(str(number), style.fonts.title) for _, number in entries) * size
    width = max(figures, icon, 19 * unit) if stacked else figures + icon + unit
    height = count * step + tail + 1.5 * unit
    box = Box(panel.x + 4 * unit, panel.top - height, width + 9 * unit, height)
    marks = _cloth(style, kind, box)
    middle, left = box.centre[0], box.centre[0] - width / 2
    for place, (name, number) in enumerate(entries):
        top = box.top - 1.5 * unit - place * step
        if place:
            rule = paths.trace((left, top), (left + width, top), closed=False)
            marks.append(Shape(rule, None, style.palette[kind], 0.7 * unit))
        if stacked:
            marks.append(style.figure(str(number), (middle, top - step * 0.28), size, style.ink))
            marks.append(Symbol(name, middle - icon / 2, top - step * 0.95, icon))
        else:
            centre = (left + figures / 2, top - step / 2)
            marks.append(style.figure(str(number), centre, size, style.ink))
            marks.append(Symbol(name, left + width - icon, centre[1] - icon / 2, icon))
    return Part(Group(marks), {"gives": box})


def _cloth(style: Style, kind: str, box: Box) -> list[Mark]:
    unit = style.unit

    def outline(inward: float) -> str:
        x, y, right = box.x + inward, box.y + inward, box.right - inward
        cut, middle = _TAIL * unit - inward / 2, box.centre[0]
        foot: list[tuple[float, ...]]
        if kind == "upgrade":
            foot = [(x, y + cut), (x + cut, y), (right - cut, y), (right, y + cut)]
        elif kind == "crew":
            high, pull = y + (right - x) / 2, (right - x) * 0.225
            foot = [(x, high), (x, y + pull, x + pull, y, middle, y)]
            foot.append((right - pull, y, right, y + pull, right, high))
        else:
            foot = [(x, y + 2 * unit), (right, y + 2 * unit)]
        return paths.trace((x, box.top), *foot, (right, box.top))

    return [
        Shape(outline(0), style.palette[kind], style.ink, 1.1 * unit),
        Shape(outline(2.4 * unit), style.paper, ground=True),
    ]


def flag(style: Style, entries: Entries) -> Part:
    """A catch's gold flies on a flag, as the author's rules have it."""
    unit, panel, [(name, number)] = style.unit, style.panel, entries
    # A coin as tall as the figure would read as a nought from across the table.
    size, icon = 30 * unit, 13.5 * unit
    figure = text_width(str(number), style.fonts.title) * size
    pole, top = panel.x + 4.5 * unit, panel.top - 7.5 * unit
    cloth = Box(pole, top - 30 * unit, figure + icon + 24 * unit, 30 * unit)
    middle, foot = cloth.centre[1], cloth.y - 13 * unit

    def outline(inward: float) -> str:
        box = Box(cloth.x, cloth.y, cloth.width - inward, cloth.height).inset(inward)
        return paths.trace(
            (box.x, box.top),
            *paths.wave((box.x, box.top), box.right, 1, 1.7 * unit),
            (cloth.right - 8 * unit - inward * 1.2, middle),
            (box.right, box.y),
            *paths.wave((box.right, box.y), box.x, 1, -1.7 * unit),
        )

    staff = Box(pole - 1.3 * unit, foot, 2.6 * unit, top + 2 * unit - foot)
    marks: list[Mark] = [
        Shape(outline(0), style.palette["catch"], style.ink, 1.1 * unit),
        Shape(outline(2.4 * unit), style.paper, ground=True),
        Shape(paths.rounded(staff, 1.3 * unit), style.palette["wood"], style.ink, 0.8 * unit),
        Shape(
            paths.circle((pole, top + 3.2 * unit), 2.4 * unit),
            style.palette["gold"],
            style.ink,
            0.8 * unit,
        ),
        style.figure(str(number), (pole + 6 * unit + figure / 2, middle + unit), size, style.ink),
        Symbol(name, pole + 10.5 * unit + figure, middle - icon / 2 - 2.5 * unit, icon),
    ]
    return Part(Group(marks), {"gives": cloth.union(staff)})
