"""Four player aids on a page."""

from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.render.card.marks import Box
from musket_print.render.extras.mats import PLAYER_COLOURS
from musket_print.render.extras.sheet import Sheet, columns, rows, split_left, split_top
from musket_print.render.extras.wording import summary


def draw_aids(sheet: Sheet) -> None:
    passages = summary(sheet.deck, sheet.locale)
    with sheet.page(sheet.locale.text("box.aid.bookmark")) as area:
        cells = [cell for row in rows(area.inset(0.2), 2) for cell in columns(row, 2)]
        for cell, colour in zip(cells, PLAYER_COLOURS, strict=True):
            sheet.panel(cell, None, "steel", weight=0.15)
            aid = cell.inset(2)
            sheet.panel(aid, "paper", colour, weight=0.6)
            band, body = split_top(aid, 9)
            _title(sheet, band, colour)
            sheet.prose(passages, body.inset(2.5, 1.5), 10)


def _title(sheet: Sheet, band: Box, colour: str) -> None:
    sheet.panel(band, colour)
    words, icons = split_left(band.inset(2.5, 1.2), band.width - 36, 1)
    sheet.label(sheet.locale.text("box.aid.title"), words, 14, "title", "paper", align="left")
    for name, cell in zip((*ATTRIBUTES, GOLD), columns(icons, 4, 1.2), strict=True):
        sheet.panel(cell, "paper", radius=1.5)
        sheet.icon(name, cell.centre, 5.4)
