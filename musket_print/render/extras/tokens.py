"""Tokens and markers: squares that touch, so that a few straight cuts free them all."""

from collections.abc import Sequence
from itertools import cycle
from math import ceil
from typing import NamedTuple

from musket_print.deck.rules import GOLD
from musket_print.render.card.marks import Box
from musket_print.render.extras.mats import PLAYER_COLOURS
from musket_print.render.extras.sheet import Sheet, centred, columns, rows, split_left, split_top
from musket_print.render.extras.supply import Supply, Track, track
from musket_print.render.extras.tracks import ROW_HEIGHT, draw_track
from musket_print.text.amounts import icon_name, term
from musket_print.text.phrases import plain

TOKEN = 19.0
MARKER = 10.5
_ACROSS = 10
_MARKERS_ACROSS = 17
_RESOURCE_COLOURS = ("foam", "sand", "aqua", "cream")
_PHASES = {"exchange": "trade-in", "auction": GOLD, "combat": "attack"}


class Token(NamedTuple):
    icon: str
    colour: str
    name: str = ""
    value: int = 1


def draw_tokens(sheet: Sheet, supply: Supply) -> None:
    """The first page has the markers, then as many rows of tokens as it can hold."""
    title, note = sheet.locale.text("box.tokens.title"), sheet.locale.text("box.tokens.note")
    waiting = _tokens(sheet, supply)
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


def _tokens(sheet: Sheet, supply: Supply) -> list[Token]:
    """Each kind is rounded up to half a row, and the last to a whole one."""
    colours = dict(zip(sheet.deck.resources, cycle(_RESOURCE_COLOURS)))
    tokens: list[Token] = []
    for key, coins in supply.tokens.items():
        name = plain(term(sheet.deck, sheet.locale, key))
        for value, count in coins.items():
            token = Token(icon_name(sheet.deck, key), colours.get(key, "paper"), name, value)
            tokens += [token] * (count + -count % (_ACROSS // 2))
    return tokens + tokens[-1:] * (-len(tokens) % _ACROSS)


def _markers(sheet: Sheet, room: Box, supply: Supply) -> Box:
    """The round board, the lead marker and the tracks' markers. Gives the room below them."""
    count = sheet.deck.rules.hands_per_round
    hands = Track((range(1, count + 1),)) if count < 10 else track(count, 0)
    board, room = split_top(room, 33 + hands.rows * ROW_HEIGHT, 6)
    tent, board = split_left(board, 64, 4)
    _lead_marker(sheet, tent)
    _round_board(sheet, board, hands)
    markers = [
        Token(name, colour)
        for colour in PLAYER_COLOURS
        for name, each in supply.tracks.items()
        for _ in each.runs
    ]
    markers += [Token("ship", "orange")] * len(hands.runs)
    across = ceil(len(markers) / ceil(len(markers) / _MARKERS_ACROSS))
    markers += markers[-1:] * (-len(markers) % across)
    return split_top(room, _grid(sheet, room, markers, MARKER, across), 6)[1]


def _lead_marker(sheet: Sheet, box: Box) -> None:
    """Two faces, head to head: folded between them, it stands like a tent."""
    sheet.panel(box, "navy", "ink", weight=0.15)
    for half, quarters in zip(columns(box, 2), (3, 1), strict=True):
        with sheet.turned(half, quarters) as face:
            sheet.panel(face.inset(2), "paper", "gold", radius=2, weight=0.6)
            picture, words = split_top(face.inset(4, 3.2), 19)
            sheet.icon("lead", picture.centre, 18)
            sheet.label(sheet.locale.text("box.tokens.lead"), words, 14, "title")
    sheet.line([(box.centre[0], box.y), (box.centre[0], box.top)], "paper", dash=1.5)


def _round_board(sheet: Sheet, box: Box, hands: Track) -> None:
    text = sheet.locale.text
    sheet.panel(box, "paper", "ink", weight=0.15)
    title, room = split_top(box.inset(3, 2.5), 7, 1)
    sheet.label(text("box.tokens.round"), title, 14, "title", "navy")
    band, room = split_top(room, hands.rows * ROW_HEIGHT, 1.5)
    draw_track(sheet, band, hands, "ship", text("box.tokens.hand"))
    for cell, (phase, icon) in zip(columns(room, 3, 1), _PHASES.items(), strict=True):
        sheet.panel(cell, "foam", "ink", radius=1.6)
        picture, words = rows(cell.inset(1.2), 2)
        sheet.icon(icon, (picture.centre[0], picture.centre[1] - 0.8), 9)
        sheet.label(text(f"box.tokens.{phase}"), words._replace(height=6), 11, "title")


def _grid(sheet: Sheet, room: Box, tokens: Sequence[Token], size: float, across: int) -> float:
    """Draws them from the top left, with cutting lines that run past them. Gives their height."""
    for place, token in enumerate(tokens):
        row, column = divmod(place, across)
        _token(sheet, Box(room.x + column * size, room.top - (row + 1) * size, size, size), token)
    down = len(tokens) // across
    bottom, right = room.top - down * size, room.x + across * size
    for x in (room.x + step * size for step in range(across + 1)):
        sheet.line([(x, bottom - 1.8), (x, room.top + 1.8)], weight=0.12)
    for y in (bottom + step * size for step in range(down + 1)):
        sheet.line([(room.x - 1.8, y), (right + 1.8, y)], weight=0.12)
    return down * size


def _token(sheet: Sheet, box: Box, token: Token) -> None:
    sheet.panel(box, token.colour)
    if not token.name:
        sheet.panel(box.inset(1.3), "paper", radius=2)
        sheet.icon(token.icon, box.centre, box.width - 3.8)
        return
    picture, words = split_top(box.inset(1.4), 12.4)
    sheet.icon(token.icon, picture.centre, 12)
    sheet.label(token.name, words, 8.5, "bold")
    if token.value > 1:
        badge = Box(picture.right - 9, picture.y, 9, 5.5)
        sheet.panel(badge, "ink", radius=2)
        sheet.label(f"×{token.value}", badge.inset(0.6), 11, "bold", "paper")
