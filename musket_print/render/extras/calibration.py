"""One sheet, printed on both sides, that checks the scale and reads off `--back-offset`.

The front has a cross through the page's centre. The back has a row of ticks for each axis, each
offset from the centre by the amount on its label. Against the light, the tick that lines up with
the cross gives the offset.
"""

from musket_print.render.card.marks import Box
from musket_print.render.extras.canvas import PageCanvas, Passage, centred, split_top

STEP = 0.25
_STEPS = 20  # each way from nought
_FIRST_TICK = 14.0  # from the centre
_PITCH = 3.9
_ARM = _FIRST_TICK + (_STEPS + 1) * _PITCH
_CLEAR = 17.0  # text keeps this far from the cross, on both sides of the sheet


def draw_calibration(sheet: PageCanvas) -> None:
    text = sheet.locale.text
    with sheet.page(text("box.calibration.title")) as area:
        sheet.heading(area, text("box.calibration.title"), text("box.calibration.note"))
        x, y = area.centre
        sheet.line([(x - _ARM, y), (x + _ARM, y)], weight=0.4)
        sheet.line([(x, y - _ARM), (x, y + _ARM)], weight=0.4)
        quarters = _quarters(area)
        _notes(sheet, quarters[0], "print")
        _notes(sheet, quarters[2], "scale")
        _notes(sheet, quarters[3], "light")
        _card_outline(sheet, quarters[1])
        _ruler(sheet, x - 76.2, area.y + 14)
    with sheet.page() as area:
        sheet.heading(area, text("box.calibration.back"), text("box.calibration.back_note"))
        _stairs(sheet, *area.centre)
        for quarter, key in zip(_quarters(area), ("x", "y", "type", "player"), strict=True):
            _notes(sheet, quarter, key)


def _quarters(area: Box) -> list[Box]:
    x, y = area.centre
    width, height = area.width / 2 - _CLEAR, 94.0
    return [
        Box(left, bottom, width, height)
        for bottom in (y + _CLEAR, y - _CLEAR - height)
        for left in (area.x, x + _CLEAR)
    ]


def _notes(sheet: PageCanvas, box: Box, key: str) -> None:
    title, body = (sheet.locale.text(f"box.calibration.{key}.{part}") for part in ("title", "text"))
    passages = [Passage(title, font="title", colour="red", scale=1.3), Passage(body)]
    if key == "type":
        passages += [
            Passage(f"musket-print cards --flip {flip} --back-offset=X,Y", font="bold", scale=0.85)
            for flip in ("long", "short")
        ]
    sheet.prose(passages, split_top(box.inset(2), 18)[1], 12)


def _card_outline(sheet: PageCanvas, box: Box) -> None:
    width, height = sorted(sheet.card_size)
    if width <= box.width and height <= box.height:
        card = centred(box, width, height)
        sheet.panel(card, None, "slate", weight=0.2)
        size = " × ".join(sheet.locale.number(length, 1) for length in sheet.card_size)
        note = Passage(sheet.locale.text("box.calibration.card", size=size), align="centre")
        sheet.prose([note], card.inset(4), 11, middle=True)


def _ruler(sheet: PageCanvas, x: float, y: float) -> None:
    """Centimetres above the line, and inches below."""
    sheet.line([(x, y), (x + 152.4, y)])
    for at in range(151):
        sheet.line(
            [(x + at, y), (x + at, y + (1.8 if at % 5 else 3 if at % 10 else 4.5))], weight=0.12
        )
        if at % 10 == 0:
            sheet.label(str(at // 10), Box(x + at - 4, y + 5, 8, 4), 9)
    for eighth in range(49):
        at_inch = x + eighth * 25.4 / 8
        sheet.line([(at_inch, y), (at_inch, y - (2 if eighth % 8 else 4.5))], weight=0.12)
        if eighth % 8 == 0:
            sheet.label(str(eighth // 8), Box(at_inch - 4, y - 9, 8, 4), 9)
    for unit, bottom in (("cm", y + 1), ("inches", y - 5)):
        name = sheet.locale.text(f"box.calibration.{unit}")
        sheet.label(name, Box(x + 155, bottom, 18, 4), 9, "italic", align="left")


def _stairs(sheet: PageCanvas, x: float, y: float) -> None:
    half = _PITCH / 2 - 0.25
    for step in range(-_STEPS, _STEPS + 1):
        value = step * STEP
        along = (_FIRST_TICK + abs(step) * _PITCH) * (1 if step >= 0 else -1)
        # As the command line takes it, in every language.
        number, font = f"{value:g}", "body" if step % 4 else "bold"
        sheet.line([(x + value, y + along - half), (x + value, y + along + half)], "red", 0.3)
        sheet.label(number, Box(x + value + 2.5, y + along - 2, 9, 4), 9, font, align="left")
        sheet.line([(x + along - half, y + value), (x + along + half, y + value)], "navy", 0.3)
        side = 3.5 if step % 2 == 0 else -3.5
        sheet.label(number, Box(x + along - 3.6, y + value + side - 2, 7.2, 4), 7.5, font)
    sheet.label("X", Box(x - 12, y + _ARM - 8, 10, 8), 20, "title", "red")
    sheet.label("Y", Box(x + _ARM - 10, y - 11, 10, 8), 20, "title", "navy")
