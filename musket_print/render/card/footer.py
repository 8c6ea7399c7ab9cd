"""The foot of a loot card: cost and needs on the left, type and player mark on the right."""

from typing import NamedTuple

from musket_print.render.card import emblems, paths
from musket_print.render.card.gives import Entries
from musket_print.render.card.marks import Box, Group, Mark, Misfit, Part, Shape, Symbol, Text
from musket_print.render.card.style import Style
from musket_print.render.fonts import text_width
from musket_print.text.locale import Locale

_MOST_ROWS = 4


class _Chip(NamedTuple):
    field: str  # cost or needs
    icon: str
    figure: str
    label: str  # over the first chip of its field
    x: float
    width: float


class Footer:
    def __init__(self, style: Style, locale: Locale) -> None:
        self._style, self._locale = style, locale
        unit = style.unit
        self._label_size, self._chip_height = style.size(7.5), 17 * unit
        self._label_height, self._gap = self._label_size + 1.5 * unit, 3.5 * unit
        self._badge = Box(
            style.panel.right - 24 * unit, style.panel.y + 2.4 * unit, 19 * unit, 19 * unit
        )
        side = max(14 * unit, 10)
        x, y = self._badge.x - 2 * unit - side, self._badge.centre[1] - side / 2
        self._mark = Box(x, y, side, side)

    def lay_out(self, kind: str, cost: Entries, needs: Entries) -> Part:
        """`regions["footer"]` is the whole strip, which grows a row if the chips need one."""
        style, panel = self._style, self._style.panel
        name = self._locale.text(f"terms.{kind}")
        name_x = self._badge.right - self._label_width(name)
        if name_x < panel.x + self._gap:
            raise Misfit(f"terms.{kind}")
        y = panel.y + self._gap
        name_y = y + self._chip_height + 3.2 * style.unit
        marks: list[Mark] = [
            self._label(name, name_x, name_y),
            *emblems.badge(style, kind, self._badge),
        ]
        name_box = Box(name_x, name_y, self._label_width(name), self._label_size * 0.75)
        regions = {"type": self._badge.union(name_box), "mark": self._mark}
        for row in reversed(self._rows(cost, needs, min(name_x, self._mark.x) - self._gap / 2)):
            for chip in row:
                box = Box(chip.x, y, chip.width, self._chip_height)
                marks += self._price(chip, box) if chip.field == "cost" else self._level(chip, box)
                if chip.label:
                    baseline = box.top + 3.2 * style.unit
                    marks.append(self._label(chip.label, box.x + 0.5, baseline))
                    box = box.union(
                        Box(box.x, baseline, self._label_width(chip.label), name_box.height)
                    )
                regions[chip.field] = regions.get(chip.field, box).union(box)
            labelled = any(chip.label for chip in row) or not row
            y += self._chip_height + self._gap + (self._label_height if labelled else -style.unit)
        if not cost and not needs:
            marks += self._free(min(name_x, self._mark.x))
        regions["footer"] = Box(panel.x, panel.y, panel.width, y - panel.y - style.unit)
        band = emblems.footer_band(style, kind, regions["footer"].height)
        return Part(Group([*band, *marks]), regions)

    def player_mark(self, players: int) -> Group:
        style, box = self._style, self._mark
        disc = Shape(paths.circle(box.centre, box.width / 2 - 0.3), style.ink, style.ink, 0.6)
        return Group([disc, style.figure(str(players), box.centre, box.height * 0.82, style.paper)])

    def _rows(self, cost: Entries, needs: Entries, limit: float) -> list[list[_Chip]]:
        left = self._style.panel.x + 1.3 * self._gap
        rows: list[list[_Chip]] = [[]]
        x = left
        for field, entries, sign in (("cost", cost, ""), ("needs", needs, "+")):
            label, label_end = self._locale.text(f"cards.label.{field}"), x
            for icon, number in entries:
                figure = f"{number}{sign}"
                width = self._figure_width(figure) + self._chip_height
                reach = max(width, self._label_width(label))
                if x + reach > limit:
                    rows.append([])
                    x = label_end = left
                if x + reach > limit or len(rows) > _MOST_ROWS:
                    raise Misfit(f"cards.label.{field}" if reach > width else field)
                rows[-1].append(_Chip(field, icon, figure, label, x, width))
                label, label_end = "", max(label_end, x + reach)
                x += width + self._gap * 0.7
            x = max(x, label_end) + (self._gap if entries else 0)
        return rows

    def _free(self, limit: float) -> list[Mark]:
        style, text = self._style, self._locale.text("cards.label.free")
        x, size = style.panel.x + 2 * self._gap, style.size(10)
        if x + text_width(text, style.fonts.bold_italic) * size > limit:
            raise Misfit("cards.label.free")
        return [
            Text(
                text, x, style.panel.y + 12.5 * style.unit, style.fonts.bold_italic, size, style.ink
            )
        ]

    def _price(self, chip: _Chip, box: Box) -> list[Mark]:
        """What is paid is solid and square: a light figure on dark."""
        style, unit = self._style, self._style.unit
        dark = box._replace(width=box.width - box.height)
        light = Box(dark.right, box.y, box.height, box.height)
        return [
            Shape(paths.rounded(box, 2.5 * unit), style.ink, style.ink, 0.9 * unit),
            Shape(paths.rounded(light.inset(0.6 * unit), 2 * unit), style.paper, ground=True),
            style.figure(chip.figure, dark.centre, self._figure_size, style.paper),
            Symbol(
                chip.icon, light.x + 1.6 * unit, light.y + 1.6 * unit, light.height - 3.2 * unit
            ),
        ]

    def _level(self, chip: _Chip, box: Box) -> list[Mark]:
        """What is only needed is open and round: a dashed line, and a plus for "or more"."""
        style, unit = self._style, self._style.unit
        centre = (box.x + 1.3 * unit + (box.width - box.height) / 2, box.centre[1])
        size = box.height - 4 * unit
        outline = paths.rounded(box, box.height / 2)
        return [
            Shape(outline, style.paper, style.ink, 0.8 * unit, dash=1.9 * unit, ground=True),
            style.figure(chip.figure, centre, self._figure_size, style.ink),
            Symbol(chip.icon, box.right - size - 3.6 * unit, box.y + 2 * unit, size),
        ]

    @property
    def _figure_size(self) -> float:
        return self._style.size(16)

    def _figure_width(self, figure: str) -> float:
        return (
            text_width(figure, self._style.fonts.title) * self._figure_size + 6 * self._style.unit
        )

    def _label(self, text: str, x: float, y: float) -> Text:
        return Text(text, x, y, self._style.fonts.bold, self._label_size, self._style.ink)

    def _label_width(self, text: str) -> float:
        return text_width(text, self._style.fonts.bold) * self._label_size
