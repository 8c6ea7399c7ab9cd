"""The foot of a ship: where its resources, its hold and its catch go, and how many of each."""

from musket_print.deck.rules import Rules
from musket_print.render.card import emblems, paths
from musket_print.render.card.marks import Box, Group, Mark, Misfit, Part, Shape, Symbol, Text
from musket_print.render.card.style import Style
from musket_print.render.fonts import text_width
from musket_print.text.locale import Locale


def berths(style: Style, locale: Locale, rules: Rules) -> Part:
    """Resources lie to the ship's left and the catch to its right. The hold lies on top of it."""
    unit, panel = style.unit, style.panel
    strip = Box(panel.x, panel.y, panel.width, 26 * unit + style.size(7.5))
    marks = emblems.footer_band(style, "ship", strip.height)
    regions = {"footer": strip}
    x = strip.x
    for name, icon, count, share, pointing in (
        ("resource_slots", "resource", rules.resource_slots, 0.42, -1),
        ("hold", "hold", rules.hold_size, 0.28, 0),
        ("catch_slots", "catch", rules.catch_slots, 0.30, 1),
    ):
        cell = regions[name] = Box(x, strip.y, strip.width * share, strip.height)
        x = cell.right
        slots = Box(cell.x, cell.y + 3 * unit, cell.width, 18 * unit).inset(3 * unit, 0)
        marks.append(_label(style, locale, f"cards.label.{name}", count, cell))
        marks += _slots(style, icon, count, slots, pointing)
        if pointing < 1:
            rule = paths.trace((x, cell.y + 3 * unit), (x, cell.top - 3 * unit), closed=False)
            marks.append(Shape(rule, None, style.palette["ship"], 0.5 * unit))
    return Part(Group(marks), regions)


def _label(style: Style, locale: Locale, key: str, count: int, cell: Box) -> Text:
    text = locale.text(key, count=count)
    for size in style.sizes(7.5):
        width = text_width(text, style.fonts.bold) * size
        if width <= cell.width - 1:
            x, y = cell.centre[0] - width / 2, cell.y + 23.7 * style.unit
            return Text(text, x, y, style.fonts.bold, size, style.ink)
    raise Misfit(key)


def _slots(style: Style, icon: str, count: int, room: Box, pointing: int) -> list[Mark]:
    """A small card for each slot, or one and a figure, beside a pointer to where cards go."""
    unit = style.unit
    arrow, step, size = 8 * unit, 16 * unit, style.size(11)
    drawn = count if count > 0 and count * step + arrow <= room.width else 1
    times = "" if drawn == count else f"×{count}"
    figure = text_width(times, style.fonts.title) * size
    x = room.centre[0] - (drawn * step + figure + arrow) / 2
    arrow_x = x if pointing < 1 else x + drawn * step + figure
    x += arrow if pointing < 1 else 0
    marks = _pointer(style, Box(arrow_x, room.y, arrow, room.height), pointing)
    for number in range(drawn):
        slot = Box(x + number * step, room.y, step, room.height).inset(unit, 0)
        outline = paths.rounded(slot, 1.8 * unit)
        marks.append(Shape(outline, style.paper, style.ink, 0.6 * unit, ground=True))
        marks.append(Symbol(icon, slot.x + unit, slot.centre[1] - 6 * unit, 12 * unit))
    if times:
        centre = (x + step + figure / 2, room.centre[1])
        marks.append(style.figure(times, centre, size, style.ink))
    return marks


def _pointer(style: Style, box: Box, pointing: int) -> list[Mark]:
    """An arrow to the left or right; or, for the hold, the ship's own card showing from under."""
    unit, colour = style.unit, style.palette["ship"]
    if pointing:
        corners = [(pointing / 4 + corner / 3, 3.8 * unit) for corner in range(3)]
        return [Shape(paths.around(box.centre, corners), colour, style.ink, 0.5 * unit)]
    under = Box(box.x - unit, box.y + unit, 14 * unit, box.height)
    return [
        Shape(paths.rounded(under, 1.8 * unit), colour, style.ink, 0.6 * unit),
        Symbol("ship", under.x + 0.5 * unit, under.centre[1] - 5.5 * unit, 11 * unit),
    ]
