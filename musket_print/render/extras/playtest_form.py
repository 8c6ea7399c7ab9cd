"""A form to fill in at the table. Its fields are the columns of playtests.csv."""

from musket_print.deck.rules import GOLD, PLAYER_COUNTS
from musket_print.render.card.marks import Box
from musket_print.render.extras.canvas import (
    PageCanvas,
    centred,
    columns,
    rows,
    split_left,
    split_top,
)

_FORMS = 2
_FIELD_HEIGHT = 14.0
_ROW_HEIGHT = 8.5


def draw_playtest_forms(sheet: PageCanvas) -> None:
    title = sheet.locale.text("box.playtest.title")
    with sheet.page(title) as area:
        room = sheet.heading(area, title, sheet.locale.text("box.playtest.note"))
        for form in rows(room.inset(0.3), _FORMS, 5):
            sheet.panel(form, None, "navy", radius=2.5, weight=0.5)
            _form(sheet, form.inset(4, 3))


def _form(sheet: PageCanvas, room: Box) -> None:
    facts, room = split_top(room, _FIELD_HEIGHT, 3)
    date, version, players, minutes = columns(facts, 4, 5)
    _field(sheet, date, "date")
    sheet.label(sheet.deck.game.version, _field(sheet, version, "version"), 13, align="left")
    counts = columns(_field(sheet, players, "players"), len(PLAYER_COUNTS))
    for count, cell in zip(PLAYER_COUNTS, counts, strict=True):
        tick, number = split_left(cell, 5, 1)
        _tick_box(sheet, tick)
        sheet.label(str(count), number, 13, align="left")
    _field(sheet, minutes, "minutes")
    table, room = split_top(room, _ROW_HEIGHT * (1 + max(PLAYER_COUNTS)), 3)
    _seats(sheet, table)
    cards, room = split_top(room, _FIELD_HEIGHT, 2)
    for cell, key in zip(columns(cards, 2, 5), ("best_card", "worst_card"), strict=True):
        _field(sheet, cell, key)
    first, room = split_top(room, _FIELD_HEIGHT)
    _field(sheet, first, "notes")
    while room.height >= _ROW_HEIGHT:
        line, room = split_top(room, _ROW_HEIGHT)
        _rule(sheet, line)


def _seats(sheet: PageCanvas, table: Box) -> None:
    """A row for each player, in turn order."""
    heading, *seats = rows(table, 1 + max(PLAYER_COUNTS))

    def cells(row: Box) -> list[Box]:
        seat, rest = split_left(row, 36)
        ship, rest = split_left(rest, rest.width - 64)
        return [seat, ship, *columns(rest, 2)]

    sheet.panel(heading, "paper")
    headings = {"seat": "lead", "ships": "ship", GOLD: GOLD, "winner": ""}
    for cell, (key, icon) in zip(cells(heading), headings.items(), strict=True):
        words = cell.inset(2, 1)
        if icon:
            picture, words = split_left(words, 6, 1)
            sheet.icon(icon, picture.centre, 5.5)
        text = sheet.locale.text(f"box.playtest.{key}")
        sheet.label(text, words, 11, "title", "navy", align="left" if icon else "centre")
    for number, row in enumerate(seats, 1):
        sheet.label(str(number), cells(row)[0], 13)
        _tick_box(sheet, cells(row)[-1])
    for row in (heading, *seats):
        for cell in cells(row):
            sheet.panel(cell, None, "steel", weight=0.2)


def _field(sheet: PageCanvas, box: Box, key: str) -> Box:
    """A name over a line. Gives the room to write in."""
    name, blank = split_top(box, 5.5)
    sheet.label(sheet.locale.text(f"box.playtest.{key}"), name, 11, "title", "navy", align="left")
    _rule(sheet, blank)
    return blank


def _rule(sheet: PageCanvas, box: Box) -> None:
    sheet.line([(box.x, box.y), (box.right, box.y)], "steel")


def _tick_box(sheet: PageCanvas, box: Box) -> None:
    sheet.panel(centred(box, 4, 4), None, "slate", radius=0.6)
