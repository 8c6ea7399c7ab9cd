"""Tokens and markers: squares that touch, so that a few straight cuts free them all."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from math import ceil
from typing import NamedTuple

from musket_print.deck.locale import Locale
from musket_print.deck.model import Deck
from musket_print.deck.phrases import plain
from musket_print.render.card.marks import Box
from musket_print.render.extras.canvas import (
    PageCanvas,
    centred,
    columns,
    rows,
    split_left,
    split_top,
)
from musket_print.render.extras.mats import PLAYER_COLOURS, draw_track
from musket_print.render.extras.supply import Supply, Track, track
from musket_print.render.phases import PHASES
from musket_print.text.amounts import icon_name, term

TOKEN = 19.0
MARKER = 10.5
LEAD_MARKER_SIZE = (45.0, 32.0)  # of each of its two faces
ROUND_BOARD_SIZE = (122.0, 45.0)
_ACROSS = 10
_MARKERS_ACROSS = 17
_RESOURCE_COLOURS = ("foam", "sand", "aqua", "cream")
ROUND_MARKER_ICON = "ship"


class PaperToken(NamedTuple):
    icon: str
    colour: str
    name: str = ""
    value: int = 1


def draw_tokens(sheet: PageCanvas, supply: Supply) -> None:
    """The first page has the markers, then as many rows of tokens as it can hold."""
    title, note = sheet.locale.text("box.tokens.title"), sheet.locale.text("box.tokens.note")
    counts = token_counts(sheet.deck, sheet.locale, supply)
    waiting = [token for token, count in counts.items() for _copy in range(count)]
    first = True
    while waiting:
        with sheet.page(title if first else "") as area:
            room = sheet.heading(area, title, note)
            room = centred(room, _ACROSS * TOKEN, room.height - 4)
            if first:
                room = _markers(sheet, room, supply)
            fitting = int(room.height // TOKEN) * _ACROSS
            _grid(sheet, room, waiting[:fitting], TOKEN, _ACROSS)
            waiting, first = waiting[fitting:], False


def token_counts(deck: Deck, locale: Locale, supply: Supply) -> dict[PaperToken, int]:
    """Gold of each value, then the resources."""
    colours = dict(zip(deck.resources, cycle(_RESOURCE_COLOURS)))
    counts: Counter[PaperToken] = Counter()
    for key, coins in supply.tokens.items():
        name = plain(term(deck, locale, key))
        name = name[:1].upper() + name[1:]
        for value, count in coins.items():
            colour = colours.get(key, "paper" if value == 1 else "orange")
            counts[PaperToken(icon_name(deck, key), colour, name, value)] += count
    return counts


def hands_track(deck: Deck) -> Track:
    count = deck.rules.hands_per_round
    return Track((range(1, count + 1),)) if count < 10 else track(count, 0)


def _markers(sheet: PageCanvas, room: Box, supply: Supply) -> Box:
    """The round board, the lead marker and the tracks' markers. Gives the room below them."""
    hands = hands_track(sheet.deck)
    board, room = split_top(room, ROUND_BOARD_SIZE[1], 6)
    tent, board = split_left(board, 2 * LEAD_MARKER_SIZE[1], 4)
    _lead_tent(sheet, tent)
    draw_round_board(sheet, board)
    markers = [
        PaperToken(name, colour)
        for colour in PLAYER_COLOURS
        for name, each in supply.tracks.items()
        for _run in each.runs
    ]
    markers += [PaperToken(ROUND_MARKER_ICON, "orange")] * len(hands.runs)
    across = ceil(len(markers) / ceil(len(markers) / _MARKERS_ACROSS))
    return split_top(room, _grid(sheet, room, markers, MARKER, across), 6)[1]


def _lead_tent(sheet: PageCanvas, box: Box) -> None:
    """The lead marker twice, head to head, so that it stands when folded."""
    for half, quarters in zip(columns(box, 2), (3, 1), strict=True):
        with sheet.turned(half, quarters) as face:
            draw_lead_marker(sheet, face)
    sheet.panel(box, None, "ink", weight=0.15)
    sheet.line([(box.centre[0], box.y), (box.centre[0], box.top)], "steel", dash=1.5)


def draw_lead_marker(sheet: PageCanvas, face: Box) -> None:
    sheet.panel(face, sheet.ground("navy"))
    sheet.panel(face.inset(2), "paper", "gold", radius=2, weight=0.6)
    picture, words = split_top(face.inset(4, 3.2), 19)
    sheet.icon("lead", picture.centre, 18)
    sheet.label(sheet.locale.text("box.tokens.lead"), words, 14, "title")


def draw_round_board(sheet: PageCanvas, box: Box) -> Box:
    """The hands, then the other phases. Gives the first hand's space."""
    text, (hands, *later) = sheet.locale.text, PHASES
    sheet.panel(box, "paper", "ink", weight=0.15)
    title, room = split_top(box.inset(3, 2.5), 7, 1)
    sheet.label(text("box.tokens.round"), title, 14, "title", "navy")
    band, room = split_top(room, 13, 1.5)
    plate, band = split_left(band, 28, 1)
    picture, words = split_left(plate, 11, 1)
    sheet.icon(hands.icon, picture.centre, 10)
    sheet.label(text("box.tokens.hand"), words, 11, "title", align="left")
    spaces = draw_track(sheet, band, hands_track(sheet.deck))
    for cell, phase in zip(columns(room, len(later), 1), later, strict=True):
        sheet.panel(cell, "foam", "ink", radius=1.6)
        picture, words = rows(cell.inset(1.2), 2)
        sheet.icon(phase.icon, (picture.centre[0], picture.centre[1] - 0.8), 9)
        sheet.label(text(f"box.tokens.{phase.key}"), words._replace(height=6), 11, "title")
    return spaces[0]


def _grid(
    sheet: PageCanvas, room: Box, tokens: Sequence[PaperToken], size: float, across: int
) -> float:
    """Draws them from the top left, with cutting lines that run past them. Gives their height."""
    for place, token in enumerate(tokens):
        row, column = divmod(place, across)
        draw_token(
            sheet, Box(room.x + column * size, room.top - (row + 1) * size, size, size), token
        )
    down = ceil(len(tokens) / across)
    bottom, right = room.top - down * size, room.x + across * size
    for x in (room.x + step * size for step in range(across + 1)):
        sheet.line([(x, bottom - 1.8), (x, room.top + 1.8)], weight=0.12)
    for y in (bottom + step * size for step in range(down + 1)):
        sheet.line([(room.x - 1.8, y), (right + 1.8, y)], weight=0.12)
    return down * size


def draw_token(sheet: PageCanvas, box: Box, token: PaperToken) -> None:
    sheet.panel(box, sheet.ground(token.colour) if token.name else token.colour)
    if not token.name:
        sheet.panel(box.inset(1.3), "paper", token.colour, radius=2, weight=0.8)
        sheet.icon(token.icon, box.centre, box.width - 3.8)
        return
    picture, words = split_top(box.inset(1.4), 12.4)
    sheet.icon(token.icon, picture.centre, 12)
    sheet.label(token.name, words, 8.5, "bold")
    if token.value > 1:
        badge = Box(picture.right - 9, picture.y, 9, 5.5)
        sheet.panel(badge, "ink", radius=2)
        sheet.label(f"×{token.value}", badge.inset(0.6), 11, "bold", "paper")
