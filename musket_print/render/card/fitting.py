"""Fits what a region shows to the room that it has: text, amounts, and a ship's places."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from musket_print.deck.locale import Locale
from musket_print.deck.phrases import Icon, Phrase
from musket_print.deck.rules import Rules
from musket_print.render.card import shapes
from musket_print.render.card.fields import Entries
from musket_print.render.card.frame import Appearance
from musket_print.render.card.marks import Box, Mark, PlacedIcon, Shape, Text
from musket_print.render.card.places import CARD_PLACES, CardPlace
from musket_print.render.card.style import SMALLEST_TYPE, FrameStyle
from musket_print.render.fonts import missing_glyphs, text_width
from musket_print.render.typeset import ICON_DROP, Align, RichText, TextLine, phrase_spans

ACROSS = {"left": 0.0, "centre": 0.5, "right": 1.0}
UP = {"bottom": 0.0, "centre": 0.5, "top": 1.0}
# Of the type's size: how far capitals and figures rise, and so how to centre them.
_CAP_HEIGHT = 0.66
_LABEL_SIZE = 7.5
_SLACK = 0.01  # points that rounding may take from the room


class DoesNotFit(Exception):
    """Something cannot be drawn whole. `field` is a card's field, `words`, or a locale's key."""

    def __init__(self, field: str) -> None:
        super().__init__(field)
        self.field = field


class Room(NamedTuple):
    width: float
    height: float
    usual_height: float | None = None  # what it has anyway, if it may grow as far as `height`


class FieldMarks(NamedTuple):
    """The marks of one field, and where they lie."""

    field: str
    box: Box
    marks: list[Mark]


class Fitted(NamedTuple):
    width: float
    height: float
    draw: Callable[[Box], Iterator[FieldMarks]]  # in a box of that height, and at least that width


def _figure(text: str, font: str, centre: tuple[float, float], size: float, colour: str) -> Text:
    x = centre[0] - text_width(text, font) * size / 2
    return Text(text, x, centre[1] - _CAP_HEIGHT * size / 2, font, size, colour)


# Text


class _Paragraph(NamedTuple):
    field: str
    look: Appearance
    text: RichText
    gap: float  # above it
    divided: bool  # whether a divider lies in that gap


def fit_text(
    style: FrameStyle,
    region: Appearance,
    texts: Sequence[tuple[str, Appearance, Phrase]],
    room: Room,
) -> Fitted:
    """One field under another, at the largest size that fits. Raises DoesNotFit."""
    paragraphs = list(_paragraphs(style, texts))
    largest = max(look.size for _field, look, _phrase in texts)
    sizes = style.type_sizes(largest)
    gaps = sum(paragraph.gap for paragraph in paragraphs)
    for step, size in enumerate(sizes, 1):
        blocks, height = [], gaps
        for paragraph in paragraphs:
            look = paragraph.look
            own = max(round(size * look.size / largest, 1), min(SMALLEST_TYPE, look.size))
            lines = paragraph.text.lines(room.width / own + _SLACK)
            if lines is None:
                break
            blocks.append((paragraph, lines, own))
            height += len(lines) * own * look.line_height
        else:
            if height <= _allowed(room, step / len(sizes)) + _SLACK:
                return _fitted_text(style, region, blocks, room.width, height)
    if len(blocks) < len(paragraphs):
        raise DoesNotFit(paragraphs[len(blocks)].field)
    heights = dict.fromkeys((field for field, _look, _phrase in texts), 0.0)
    for paragraph, lines, own in blocks:
        heights[paragraph.field] += paragraph.gap + len(lines) * own * paragraph.look.line_height
    # The flavour is the first thing to shorten, if the rules would fit without it.
    if "flavour" in heights and height - heights["flavour"] <= room.height:
        raise DoesNotFit("flavour")
    raise DoesNotFit(max(heights, key=lambda field: (field != "flavour", heights[field])))


def _allowed(room: Room, shrunk: float) -> float:
    """The height allowed at this step of shrinking. Smaller type may take more of the picture."""
    if room.usual_height is None:
        return room.height
    return room.usual_height + (room.height - room.usual_height) * min(1, 0.25 + shrunk)


def _paragraphs(
    style: FrameStyle, texts: Sequence[tuple[str, Appearance, Phrase]]
) -> Iterator[_Paragraph]:
    for number, (field, look, phrase) in enumerate(texts):
        fonts, role = style.family(look.font)
        gap = style.length(look.gap)
        above, divided = gap if number else 0.0, bool(number and look.divider)
        for line in _forced_lines(phrase):
            if line:
                text = RichText(phrase_spans(line, fonts, role))
                yield _Paragraph(field, look, text, above, divided)
                # Each of a card's effects is a paragraph.
                above, divided = gap if field == "passive" else 0.0, False
            else:
                above = max(gap, style.type_size(look.size) / 2)


def _forced_lines(phrase: Phrase) -> Iterator[Phrase]:
    line: list[str | Icon] = []
    for piece in phrase:
        if isinstance(piece, Icon) or "\n" not in piece:
            line.append(piece)
            continue
        for number, part in enumerate(piece.split("\n")):
            if number:
                yield tuple(line)
                line = []
            if part:
                line.append(type(piece)(part))
    yield tuple(line)


def _fitted_text(
    style: FrameStyle,
    region: Appearance,
    blocks: list[tuple[_Paragraph, list[TextLine], float]],
    width: float,
    height: float,
) -> Fitted:
    blocks = [
        (
            each,
            each.text.balanced(lines, width / size) if each.look.align == "centre" else lines,
            size,
        )
        for each, lines, size in blocks
    ]

    def draw(box: Box) -> Iterator[FieldMarks]:
        top = box.top
        for (field, look, _text, gap, divided), lines, size in blocks:
            marks: list[Mark] = [_divider(style, look, box, top - gap / 2)] if divided else []
            colour, halo = style.lettering(look, region), style.colour(look.halo)
            leading, top = size * look.line_height, top - gap
            start, left, right = top, box.right, box.x
            for line in lines:
                x = box.x + line.indent(box.width / size, _alignment(look, line)) * size
                y = top - leading / 2 - 0.31 * size
                top, left, right = top - leading, min(left, x), max(right, x + line.width * size)
                marks += [
                    Text(run.text, x + run.x * size, y, run.font, size, colour, halo)
                    if run.font
                    else PlacedIcon(
                        run.text, x + run.x * size, y - ICON_DROP * size, run.width * size
                    )
                    for run in line.runs
                ]
            if lines:
                yield FieldMarks(field, Box(left, top, right - left, start - top), marks)

    widths = (line.width * size for _paragraph, lines, size in blocks for line in lines)
    return Fitted(max(widths, default=0.0), height, draw)


def _alignment(look: Appearance, line: TextLine) -> Align:
    return "right" if look.align == "left" and line.right_to_left else look.align


def _divider(style: FrameStyle, look: Appearance, box: Box, y: float) -> Shape:
    length, thickness = min(48 * style.scale, box.width), 0.9 * style.scale
    x = box.x + (box.width - length) * ACROSS[look.align]
    lens = Box(x, y - thickness / 2, length, thickness)
    return Shape(shapes.outline("diamond", lens, (), {}, 1), style.colour(look.divider))


# Amounts


class _Chip(NamedTuple):
    """A figure and its icon."""

    field: str
    look: Appearance
    icon: str
    amount: int
    label: str  # over the first chip of its field
    size: float = 0.0
    below: bool = False
    box: Box = Box(0, 0, 0, 0)  # from the top left corner of them all


def fit_amounts(
    style: FrameStyle,
    region: Appearance,
    amounts: Sequence[tuple[str, Appearance, Entries, str]],
    room: Room,
) -> Fitted:
    """Each is a field, its look, its entries and its label. Raises DoesNotFit."""
    chips = [
        _Chip(field, look, icon, count, "" if number else label)
        for field, look, entries, label in amounts
        for number, (icon, count) in enumerate(entries)
    ]
    largest = style.type_size(max(chip.look.size for chip in chips))
    for shrink, below, wrap in _arrangements(region, largest):
        sized = [_sized(style, chip, shrink, below) for chip in chips]
        if region.direction == "down":
            placed = _column(style, region, sized)
        else:
            placed = _rows(style, region, sized, room.width if wrap else float("inf"))
        width = max(chip.box.x + _reach(style, chip) for chip in placed)
        height = -min(chip.box.y for chip in placed)
        if width <= room.width + _SLACK and height <= room.height + _SLACK:
            break
    else:
        labels = (chip.field for chip in chips if _label_width(style, chip.label) > room.width)
        raise DoesNotFit("label" if any(labels) else max(amounts, key=lambda each: len(each[2]))[0])

    def draw(box: Box) -> Iterator[FieldMarks]:
        x = box.x + (box.width - width) * ACROSS[region.align]
        for number, chip in enumerate(placed):
            at = chip.box._replace(x=x + chip.box.x, y=box.top + chip.box.y)
            yield _chip_piece(style, region, chip._replace(box=at), first=number == 0)

    return Fitted(width, height, draw)


def _figure_runs(style: FrameStyle, chip: _Chip) -> list[tuple[str, str]]:
    """Its text and fonts. Signs are set in bold, as a title font's are often hairlines."""
    bold = style.fonts.bold
    minus = "-" if missing_glyphs("−", bold) else "−"
    runs = [(minus, bold)] if chip.amount < 0 else []
    runs.append((str(abs(chip.amount)), style.font(chip.look)))
    return [*runs, ("+", bold)] if chip.field == "needs" else runs


def _figure_width(style: FrameStyle, chip: _Chip) -> float:
    return sum(text_width(text, font) for text, font in _figure_runs(style, chip))


def _arrangements(region: Appearance, largest: float) -> Iterator[tuple[float, bool, bool]]:
    """Best first: how far to shrink, whether icons go below, and whether rows may wrap."""

    def steps(least: float) -> list[float]:
        least = min(1, max(least, SMALLEST_TYPE / largest))
        return [each / 20 for each in range(20, 0, -1) if each / 20 > least] + [least]

    below = region.icon_at == "below"
    if below:
        yield from ((shrink, True, False) for shrink in steps(0.45))
    yield from ((shrink, False, False) for shrink in steps(0.7) if not below or shrink < 0.72)
    yield from (
        (shrink, False, True) for shrink in steps(0) if shrink < 0.82 or shrink == steps(0)[-1]
    )


def _sized(style: FrameStyle, chip: _Chip, shrink: float, below: bool) -> _Chip:
    look = chip.look
    size = max(style.type_size(look.size) * shrink, min(SMALLEST_TYPE, look.size))
    figure, icon = _figure_width(style, chip) * size, size * look.icon_size
    if below:
        box = Box(0, 0, max(figure, icon), 0.93 * size + icon)
    else:
        width = figure + icon + size * (0.6 if look.fill or look.line else 0.22)
        box = Box(0, 0, width, max(0.85 * size, icon) + 0.21 * size)
    return chip._replace(size=size, below=below, box=box)


def _label_width(style: FrameStyle, label: str) -> float:
    return text_width(label, style.fonts.bold) * style.type_size(_LABEL_SIZE)


def _label_height(style: FrameStyle, chips: Sequence[_Chip]) -> float:
    labelled = any(chip.label for chip in chips)
    return 0.75 * style.type_size(_LABEL_SIZE) + 3.2 * style.scale if labelled else 0.0


def _reach(style: FrameStyle, chip: _Chip) -> float:
    return max(chip.box.width, _label_width(style, chip.label))


def _column(style: FrameStyle, region: Appearance, chips: list[_Chip]) -> list[_Chip]:
    width, gap, y = max(chip.box.width for chip in chips), style.length(region.gap), 0.0
    placed = []
    for chip in chips:
        y -= _label_height(style, [chip]) + chip.box.height
        placed.append(chip._replace(box=Box(0, y, width, chip.box.height)))
        y -= gap
    return placed


def _rows(style: FrameStyle, region: Appearance, chips: list[_Chip], width: float) -> list[_Chip]:
    gap, x = style.length(region.gap), 0.0
    rows: list[list[_Chip]] = [[]]
    for _field, of_field in groupby(chips, lambda chip: chip.field):
        end = x
        for chip in of_field:
            if rows[-1] and x + _reach(style, chip) > width:
                rows.append([])
                x = end = 0.0
            rows[-1].append(chip._replace(box=chip.box._replace(x=x)))
            end = max(end, x + _reach(style, chip))
            x += chip.box.width + gap
        x = end + 2 * gap
    placed, y = [], 0.0
    for row in rows:
        y -= _label_height(style, row) + max(chip.box.height for chip in row)
        placed += [chip._replace(box=chip.box._replace(y=y)) for chip in row]
        y -= gap
    return placed


def _chip_piece(style: FrameStyle, region: Appearance, chip: _Chip, *, first: bool) -> FieldMarks:
    look, box, size = chip.look, chip.box, chip.size
    icon, (middle, level) = size * look.icon_size, box.centre
    marks: list[Mark] = list(style.shapes(look, box))
    if region.divider and not first and region.direction == "down":
        y = box.top + style.length(region.gap) / 2
        rule = shapes.trace((box.x, y), (box.right, y), closed=False)
        marks.append(Shape(rule, None, style.colour(region.divider), 0.7 * style.scale))
    if chip.below:
        centre, corner = (middle, box.top - 0.44 * size), (middle - icon / 2, box.y + 0.06 * size)
    else:
        # A round end needs more room beside the icon than a square one does.
        after, between = (0.105, 0.1) if look.icon_fill else (0.22, -0.1)
        after, between = (after, between) if look.fill or look.line else (0, 0.22)
        corner = box.right - icon - after * size, level - icon / 2
        centre = (box.x + corner[0] - between * size) / 2, level
    if look.icon_fill:
        ground = Box(*corner, icon, icon).inset(-0.065 * size)
        marks.append(Shape(style.outline(look, ground), style.colour(look.icon_fill), ground=True))
    colour = style.lettering(look, region)
    if chip.amount < 0:
        colour = style.colour(look.negative) or colour
    x, y = centre[0] - _figure_width(style, chip) * size / 2, centre[1] - _CAP_HEIGHT * size / 2
    for text, font in _figure_runs(style, chip):
        # The signs of a text font are made for its small letters, and so lie low beside figures.
        rise = 0 if text.isdigit() else 0.07 * size
        marks.append(Text(text, x, y + rise, font, size, colour, style.colour(look.halo)))
        x += text_width(text, font) * size
    marks.append(PlacedIcon(chip.icon, *corner, icon))
    if chip.label:
        y, small = box.top + 3.2 * style.scale, style.type_size(_LABEL_SIZE)
        colour, halo = style.lettering(region, region), style.colour(region.halo)
        marks.append(Text(chip.label, box.x + 0.3, y, style.fonts.bold, small, colour, halo))
        box = box.union(Box(box.x, y, _label_width(style, chip.label), 0.75 * small))
    return FieldMarks(chip.field, box, marks)


# A ship's places

_PLACE_SHARES = {"resource": 0.42, "hold": 0.28, "catch": 0.30}


def fit_places(
    style: FrameStyle,
    region: Appearance,
    slot: Appearance,
    locale: Locale,
    rules: Rules,
    room: Room,
) -> Fitted:
    """A cell for each place round the ship: its name, over a small card for each of its slots."""
    small = style.type_size(_LABEL_SIZE)
    scale = min(style.scale, (room.height - small) / 20, room.width / 144)
    if scale < style.scale / 2:
        raise DoesNotFit("places")
    colour, accent = style.lettering(region, region), style.colour(region.divider)

    def draw(box: Box) -> Iterator[FieldMarks]:
        x = box.x
        for place in CARD_PLACES:
            cell = Box(x, box.y, box.width * _PLACE_SHARES[place.name], box.height)
            key, count, x = f"cards.label.{place.label}", place.slots(rules), cell.right
            label = locale.text(key, count=count)
            size = min(small, (cell.width - 1) / (text_width(label, style.fonts.bold) or 1))
            if size < SMALLEST_TYPE:
                raise DoesNotFit(key)
            centre = cell.centre[0], cell.top - 0.45 * size
            marks: list[Mark] = [_figure(label, style.fonts.bold, centre, size, colour)]
            row = Box(cell.x, cell.y, cell.width, 18 * scale).inset(2 * scale, 0)
            marks += _slots(style, slot, place, count, row, colour, accent)
            if accent and place is not CARD_PLACES[-1]:
                rule = shapes.trace((x, cell.y), (x, cell.top), closed=False)
                marks.append(Shape(rule, None, accent, 0.5 * scale))
            yield FieldMarks(place.label, cell, marks)

    return Fitted(room.width, 20 * scale + small, draw)


def _slots(
    style: FrameStyle,
    look: Appearance,
    place: CardPlace,
    count: int,
    row: Box,
    colour: str,
    accent: str | None,
) -> list[Mark]:
    """An arrow points to the side where the cards lie. The hold lies over a picture of the ship."""
    scale, level = row.height / 18, row.centre[1]
    arrow, step, size = (10 if place.side == "on" else 8) * scale, 16 * scale, style.type_size(11)
    drawn = count if count > 0 and count * step + arrow <= row.width else 1
    times = "" if drawn == count else f"×{count}"
    figure = text_width(times, style.fonts.bold) * size
    left = row.centre[0] - (drawn * step + figure + arrow) / 2
    marks: list[Mark] = []
    if place.side == "on":
        under = Box(left, row.y + scale, 14 * scale, row.height)
        marks += style.shapes(look, under)
        marks.append(PlacedIcon("ship", left + 0.6 * scale, level - 4.5 * scale, 11 * scale))
    else:
        tip = left + scale if place.side == "left" else left + drawn * step + figure + arrow - scale
        base = tip + (5.5 if place.side == "left" else -5.5) * scale
        corners = (tip, level), (base, level + 3.3 * scale), (base, level - 3.3 * scale)
        marks.append(Shape(shapes.trace(*corners), accent or colour, colour, 0.5 * scale))
    left += 0 if place.side == "right" else arrow
    for number in range(drawn):
        card = Box(left + number * step, row.y, step, row.height).inset(scale, 0)
        marks += style.shapes(look, card)
        marks.append(PlacedIcon(place.name, card.x + scale, level - 6 * scale, 12 * scale))
    if times:
        marks.append(
            _figure(times, style.fonts.bold, (left + step + figure / 2, level), size, colour)
        )
    return marks
