"""A mat for each player: tracks above, and places for cards below."""

from math import pi, sin

from musket_print.deck.rules import GOLD
from musket_print.render.card.marks import Box
from musket_print.render.extras.prose import Passage
from musket_print.render.extras.sheet import Sheet, centred, columns, split_left, split_top
from musket_print.render.extras.supply import Supply, winning_golds
from musket_print.render.extras.tracks import ROW_HEIGHT, draw_track
from musket_print.render.extras.wording import goals

PLAYER_COLOURS = ("red", "navy", "green", "umber")
_BANNER_HEIGHT = 30.0
_BANNER_BANDS = (0.37, 0.5, 0.1, 0.29)  # each mat shows another part of the cover
_SHORTEST_PLACE = 32.0
_WAVE_STEPS = 10


def draw_mats(sheet: Sheet, supply: Supply) -> None:
    for number, colour in enumerate(PLAYER_COLOURS, 1):
        with sheet.page(sheet.locale.text("box.mat.title") if number == 1 else "") as area:
            mat = area.inset(0.6)
            sheet.panel(mat, "white")
            banner, rest = split_top(mat, _BANNER_HEIGHT)
            _banner(sheet, banner, number, colour)
            rest = _tracks(sheet, rest, supply)
            sheet.line([(mat.x, rest.top), (mat.right, rest.top)], colour, 0.6)
            _places(sheet, rest.inset(1, 0))
            sheet.panel(mat, None, colour, weight=1.2)


def _banner(sheet: Sheet, box: Box, number: int, colour: str) -> None:
    plate, picture = split_left(box, 66)
    sheet.cover(picture, focus=_BANNER_BANDS[number - 1])
    sheet.panel(plate, colour)
    sheet.panel(plate.inset(2.2), None, "gold", weight=0.35)
    title, player = split_top(plate.inset(5, 4), 15)
    sheet.label(sheet.deck.game.title, title, 36, "title", "paper")
    sheet.label(sheet.locale.text("box.mat.player", number=number), player, 12, "italic", "paper")


def _tracks(sheet: Sheet, box: Box, supply: Supply) -> Box:
    """Gives the room below them."""
    height = sum(track.rows * ROW_HEIGHT + 1 for track in supply.tracks.values()) + 9
    board, below = split_top(box, height)
    sheet.panel(board, "paper")
    sheet.line([(board.x, board.top), (board.right, board.top)], weight=0.6)
    room = board.inset(3, 2)
    for name, track in supply.tracks.items():
        band, room = split_top(room, track.rows * ROW_HEIGHT, 1)
        wins = winning_golds(sheet.deck) if name == GOLD else []
        spaces = {space for goal in wins for space in track.spaces_for(goal)}
        draw_track(sheet, band, track, name, sheet.locale.text(f"terms.{name}"), spaces)
    notes = goals(sheet.deck, sheet.locale)
    if any(len(track.runs) > 1 for track in supply.tracks.values()):
        notes.append(sheet.locale.text("box.mat.added"))
    sheet.label(" ".join(notes), room, 10.5, "italic")
    return below


def _places(sheet: Sheet, box: Box) -> None:
    """Resource cards lie along the bottom edge, and hang over it where the paper is short."""
    rules = sheet.deck.rules
    width, height = sheet.card_size
    upper, lower = split_top(box, min(height + 3, box.height - _SHORTEST_PLACE))
    counts = {"hold": rules.hold_size, "ship": 1, "catch": rules.catch_slots}
    shown = {name: count for name, count in counts.items() if count}
    for cell, (name, count) in zip(columns(upper, len(shown)), shown.items(), strict=True):
        place = centred(cell, min(width, cell.width - 2), upper.height - 4)
        _place(sheet, place, name, sheet.locale.text(f"box.mat.{name}", count=count))
    if not rules.resource_slots:
        return
    apart = rules.resource_slots * width <= lower.width
    key = f"box.mat.resource_{rules.resource_slots_hold}"
    note = sheet.locale.text(key, count=1 if apart else rules.resource_slots)
    for cell in columns(lower, rules.resource_slots if apart else 1):
        across = min(width, cell.width - 2) if apart else cell.width - 2
        _place(sheet, centred(cell, across, min(height, cell.height - 2.5)), "resource", note)


def _place(sheet: Sheet, place: Box, name: str, note: str) -> None:
    sheet.panel(place, "foam", "sea", radius=3, weight=0.4)
    inner = place.inset(2)
    sky, sea = split_top(inner, inner.height * 0.82)
    _waves(sheet, sea)
    sheet.panel(inner, None, "sea", weight=0.25)
    content = centred(sky, sky.width - 4, min(sky.height - 2, 48))
    picture, words = split_top(content, content.height * 0.52, 0.5)
    sheet.icon(name, picture.centre, min(picture.height - 1, picture.width))
    title = Passage(sheet.locale.text(f"terms.{name}"), font="title", scale=1.7, align="centre")
    sheet.prose([title, Passage(note, font="italic", align="centre")], words, 10.5)


def _waves(sheet: Sheet, box: Box) -> None:
    steps = max(1, round(box.width / 10)) * _WAVE_STEPS
    for row, colour in enumerate(("aqua", "sea", "navy")):
        level = box.top - box.height * row * 0.3
        crests = [
            (
                box.x + box.width * step / steps,
                level - box.height * 0.22 * abs(sin(pi * (step / _WAVE_STEPS + row / 2))),
            )
            for step in range(steps + 1)
        ]
        sheet.shape([(box.x, box.y), *crests, (box.right, box.y)], colour)
        sheet.line(crests, weight=0.3)
