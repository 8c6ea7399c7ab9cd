"""Draws a track: a name plate, then numbered spaces."""

from collections.abc import Collection
from math import ceil

from musket_print.render.card.marks import Box
from musket_print.render.extras.sheet import Sheet, columns, rows, split_left, split_top
from musket_print.render.extras.supply import Track

ROW_HEIGHT = 12.0
_PLATE_WIDTH = 25.0


def draw_track(
    sheet: Sheet, box: Box, track: Track, icon: str, name: str, goals: Collection[int] = ()
) -> None:
    """`goals` are the spaces that win."""
    plate, room = split_left(box, _PLATE_WIDTH, 1)
    picture, words = split_top(plate, plate.height - 4)
    sheet.icon(icon, picture.centre, min(picture.height - 0.5, 14))
    sheet.label(name, words, 10, "title")
    spaces = [(value, run is not track.runs[0]) for run in track.runs for value in run]
    across = ceil(len(spaces) / track.rows)
    cells = [cell for row in rows(room, track.rows) for cell in columns(row, across)]
    for (value, added), cell in zip(spaces, cells, strict=False):
        space = cell.inset(0.35)
        number = f"+{value}" if added else str(value)
        if value in goals:
            sheet.panel(space, "gold", "ink", radius=1.6, weight=0.7)
            _pennant(sheet, space)
        else:
            fill = "aqua" if added else "sand" if value % 5 == 0 else "white"
            sheet.panel(space, fill, "ink", radius=1.6)
        sheet.label(number, space.inset(1), 16, "title")


def _pennant(sheet: Sheet, space: Box) -> None:
    """Marks a winning space by shape, for those who cannot go by its colour."""
    x, top = space.x + 1.3, space.top - 1
    sheet.shape([(x, top), (x + 3.2, top - 1.1), (x, top - 2.2)], "red")
    sheet.line([(x, top), (x, top - 4.2)], weight=0.3)
