"""A mat for each player: tracks above, and below them the ship with its places for cards."""

from collections.abc import Collection
from math import ceil, pi, sin

from musket_print.deck.locale import Locale
from musket_print.deck.model import Deck
from musket_print.deck.rules import GOLD
from musket_print.render.card.marks import Box
from musket_print.render.card.places import CARD_PLACES, CardPlace
from musket_print.render.extras.canvas import (
    PageCanvas,
    Passage,
    centred,
    columns,
    rows,
    split_left,
    split_top,
)
from musket_print.render.extras.supply import Supply, Track, winning_golds
from musket_print.text.amounts import words_in

PLAYER_COLOURS = ("red", "navy", "green", "umber")
MAT_SIZE = (282.0, 195.0)  # at most: a smaller paper makes it smaller
_ROW_HEIGHT = 12.0
_PLATE_WIDTH = 31.0
_BANNER_HEIGHT = 27.0
_BANNER_BANDS = (0.37, 0.5, 0.1, 0.29)  # each mat shows another part of the cover
_GAP = 3.0
_WIDEST_PLACE = 82.0  # three fit across any mat; a wider card overlaps its place
_LEAST_OVERLAP_STEP = 14.0  # shows the corner where a card says what it gives
_WAVE_STEPS = 10


def draw_mats(sheet: PageCanvas, supply: Supply) -> None:
    for seat in range(len(PLAYER_COLOURS)):
        with sheet.page("" if seat else sheet.locale.text("box.mat.title"), landscape=True) as area:
            size = min(area.width - 1.2, MAT_SIZE[0]), min(area.height - 1.2, MAT_SIZE[1])
            draw_mat(sheet, centred(area, *size), supply, seat)


def draw_mat(sheet: PageCanvas, mat: Box, supply: Supply, seat: int) -> dict[str, list[Box]]:
    """Draws one mat. Returns each track's spaces, in order."""
    colour = PLAYER_COLOURS[seat]
    sheet.panel(mat, "white")
    banner, rest = split_top(mat, _BANNER_HEIGHT)
    _banner(sheet, banner, seat)
    height = sum(track.rows * _ROW_HEIGHT + 1 for track in supply.tracks.values()) + 10
    board, places = split_top(rest, height)
    spaces = _tracks(sheet, board, supply)
    sheet.line([(mat.x, places.top), (mat.right, places.top)], colour, 0.6)
    _places(sheet, places.inset(_GAP))
    sheet.panel(mat, None, colour, weight=0.5 if sheet.low_ink else 1.2)
    return spaces


def goal_sentences(deck: Deck, locale: Locale) -> list[str]:
    """One for the winning gold, and one for each variant that changes it."""
    sentences = [locale.text("box.goal", gold=deck.rules.winning_gold)]
    for key, variant in deck.variants.items():
        if variant.rules.winning_gold != deck.rules.winning_gold:
            name, gold = words_in(locale, variant.name, key), variant.rules.winning_gold
            sentences.append(locale.text("box.variant_goal", name=name, gold=gold))
    return sentences


def _banner(sheet: PageCanvas, box: Box, seat: int) -> None:
    plate, picture = split_left(box, 76)
    sheet.cover(picture, focus=_BANNER_BANDS[seat])
    sheet.panel(plate, PLAYER_COLOURS[seat])
    sheet.panel(plate.inset(2.2), None, "gold", weight=0.35)
    title, player = split_top(plate.inset(5, 3.5), 13.5)
    sheet.label(sheet.deck.game.title, title, 34, "title", "paper")
    sheet.label(sheet.locale.text("box.mat.player", number=seat + 1), player, 12, "italic", "paper")


def _tracks(sheet: PageCanvas, board: Box, supply: Supply) -> dict[str, list[Box]]:
    sheet.panel(board, "paper")
    sheet.line([(board.x, board.top), (board.right, board.top)], weight=0.6)
    room, spaces = board.inset(2.5, 2), {}
    for name, track in supply.tracks.items():
        band, room = split_top(room, track.rows * _ROW_HEIGHT, 1)
        wins = winning_golds(sheet.deck) if name == GOLD else []
        goals = {space for goal in wins for space in track.spaces_for(goal)}
        plate, band = split_left(band, _PLATE_WIDTH, 1)
        picture, words = split_left(plate, 10, 0.5)
        sheet.icon(name, picture.centre, 9.5)
        sheet.label(sheet.locale.text(f"terms.{name}"), words, 11, "title", align="left")
        spaces[name] = draw_track(sheet, band, track, goals)
    notes = goal_sentences(sheet.deck, sheet.locale)
    if any(len(track.runs) > 1 for track in supply.tracks.values()):
        notes.append(sheet.locale.text("box.mat.added"))
    sheet.label(" ".join(notes), room, 10.5, "italic")
    return spaces


def draw_track(sheet: PageCanvas, box: Box, track: Track, goals: Collection[int] = ()) -> list[Box]:
    """Draws numbered spaces, and returns them in order. `goals` are the values that win."""
    values = [(value, run is not track.runs[0]) for run in track.runs for value in run]
    across = ceil(len(values) / track.rows)
    cells = [cell for row in rows(box, track.rows) for cell in columns(row, across)]
    for (value, added), cell in zip(values, cells, strict=False):
        space = cell.inset(0.35)
        if value in goals:
            sheet.panel(space, "gold", "ink", radius=1.6, weight=0.7)
            _pennant(sheet, space)
        else:
            fill = "aqua" if added else "sand" if value % 5 == 0 else "white"
            sheet.panel(space, fill, "ink", radius=1.6)
        sheet.label(f"+{value}" if added else str(value), space.inset(1), 15, "title")
    return cells[: len(values)]


def _pennant(sheet: PageCanvas, space: Box) -> None:
    """Marks a winning space by shape, for those who cannot go by its colour."""
    x, top = space.x + 1.3, space.top - 1
    sheet.shape([(x, top), (x + 3.2, top - 1.1), (x, top - 2.2)], "red")
    sheet.line([(x, top), (x, top - 4.2)], weight=0.3)


def _places(sheet: PageCanvas, box: Box) -> None:
    """Draws the places for cards, in the ship card's order. Slots overlap if room is short."""
    rules = sheet.deck.rules
    places = [place for place in CARD_PLACES if place.slots(rules)]
    left, on_ship, right = (
        [place for place in places if place.side == side] for side in ("left", "on", "right")
    )
    width, height = min(sheet.card_size[0], _WIDEST_PLACE), min(sheet.card_size[1], box.height)
    row = [*left, None, *right]
    further = [place.slots(rules) - 1 if place else 0 for place in row]
    spare = box.width - len(row) * (width + _GAP) + _GAP
    step = min(width + _GAP, spare / max(1, sum(further)))
    x = box.x + (spare - step * sum(further)) / 2
    for place, count in zip(row, further, strict=True):
        area = Box(x, box.centre[1] - height / 2, width + count * step, height)
        x = area.right + _GAP
        if place is None:
            _ship_place(sheet, area, on_ship)
            continue
        if count and step >= _LEAST_OVERLAP_STEP:
            for slot in range(count):
                under = area._replace(x=area.x + slot * step, width=width)
                _slot(sheet, under)
                shown = under._replace(width=min(step, width))
                sheet.icon(place.name, shown.centre, min(shown.width - 6, 20))
            area = area._replace(x=area.right - width, width=width)
        _slot(sheet, area)
        _caption(sheet, _above_waves(area), place.name, _note(sheet, place))


def _note(sheet: PageCanvas, place: CardPlace) -> str:
    rules = sheet.deck.rules
    key = f"resource_{rules.resource_slots_hold}" if place.name == "resource" else place.name
    return sheet.locale.text(f"box.mat.{key}", count=place.slots(rules))


def _ship_place(sheet: PageCanvas, area: Box, on_ship: list[CardPlace]) -> None:
    _slot(sheet, area)
    room = _above_waves(area)
    count = 1 + len(on_ship)
    cells = columns(room, count, 1) if area.width > area.height else rows(room, count, 1)
    for place, cell in zip(on_ship, cells, strict=False):
        sheet.panel(cell, "paper", "sea", radius=2, dash=1.2)
        _caption(sheet, cell.inset(1.5), place.name, _note(sheet, place))
    _caption(sheet, cells[-1].inset(0, 0.5), "ship", sheet.locale.text("box.mat.ship"))


def _slot(sheet: PageCanvas, place: Box) -> None:
    sheet.panel(place, "foam", "sea", radius=3, weight=0.4)
    inner = place.inset(2)
    _waves(sheet, inner._replace(height=inner.height * 0.12))
    sheet.panel(inner, None, "sea", weight=0.25)


def _above_waves(place: Box) -> Box:
    inner = place.inset(3.5)
    return split_top(inner, inner.height * 0.88)[0]


def _caption(sheet: PageCanvas, room: Box, name: str, note: str) -> None:
    content = centred(room, room.width, min(room.height, 44))
    picture, words = split_top(content, content.height * 0.42, 0.3)
    sheet.icon(name, picture.centre, min(picture.height, picture.width))
    title = Passage(sheet.locale.text(f"terms.{name}"), font="title", scale=1.5, align="centre")
    sheet.prose([title, Passage(note, font="italic", align="centre", before=0.1)], words, 10.5)


def _waves(sheet: PageCanvas, box: Box) -> None:
    steps = max(1, round(box.width / 10)) * _WAVE_STEPS
    for row, colour in enumerate(("aqua", "sea", "navy")):
        level = box.top - box.height * row * 0.3
        crests = [
            (
                box.x + box.width * step / steps,
                level - box.height * 0.26 * abs(sin(pi * (step / _WAVE_STEPS + row / 2))),
            )
            for step in range(steps + 1)
        ]
        sheet.shape([(box.x, box.y), *crests, (box.right, box.y)], sheet.ground(colour))
        sheet.line(crests, "sea" if sheet.low_ink else "ink", 0.3)
