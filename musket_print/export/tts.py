"""A saved object for Tabletop Simulator: the whole game, laid out for play."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from itertools import count, product
from math import ceil, cos, radians, sin
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from PIL import Image

from musket_print.deck.problems import UsageError
from musket_print.deck.rules import GOLD
from musket_print.export.pictures import DPI, png_bytes
from musket_print.export.tabletop import card_words, part_image
from musket_print.i18n import _
from musket_print.render.card.marks import Box, Point
from musket_print.render.card.painter import CardPainter
from musket_print.render.card.raster import card_image, card_images
from musket_print.render.extras import tokens
from musket_print.render.extras.aids import AID_SIZE, draw_aid
from musket_print.render.extras.canvas import PageCanvas, split_top
from musket_print.render.extras.mats import MAT_SIZE, PLAYER_COLOURS, draw_mat
from musket_print.render.extras.supply import plan_supply
from musket_print.render.paper import DEFAULT_PAPERS, MM
from musket_print.render.rulebook.rulebook_files import write_rulebook_pdfs
from musket_print.render.sheets.copies import Copy, deck_copies
from musket_print.storage.progress import Progress, silent
from musket_print.text.passives import uses_die

MOST_COLUMNS, MOST_ROWS, MOST_PIXELS = 10, 7, 4096
# The table is planned in millimetres. At scale 1, a card is about 3.06 of the game's units
# tall, and the shorter side of a tile is 2.
CARD_UNITS, TILE_UNITS = 3.06, 2
UNIT = 88.9 / CARD_UNITS
_FEWEST = 2  # columns or rows that the game accepts
_THUMBNAIL = 256
_SEAT_TURNS = {2: (0, 180), 3: (0, 90, 180), 4: (0, 90, 180, 270)}  # clockwise, from the near side
_MAT_DISTANCES = (340.0, 450.0)  # from the centre: of the near and far mats, and of the side ones
_TABLE_LEVEL, _ABOVE_BOARDS = 0.97, 1.3
_BAG_SPACING = 75.0
_BAGS_ACROSS = 8
_BBCODE_TAG = re.compile(r"\[(/?(?:[bius]|su[bp]|url\b[^]]*|-|[0-9a-f]{6,8}))]", re.IGNORECASE)

TtsObject = dict[str, Any]


class TablePosition(NamedTuple):
    """A place on the table, in millimetres from its centre, and the way that it faces."""

    x: float
    y: float
    turn: float = 0  # degrees clockwise

    def moved(self, right: float, forward: float) -> "TablePosition":
        """Moved right and forward, from the point of view of the player whom it faces."""
        across, along = cos(radians(self.turn)), sin(radians(self.turn))
        x, y = self.x + right * across + forward * along, self.y - right * along + forward * across
        return TablePosition(x, y, self.turn)

    def within(self, size: Point, part: Box) -> "TablePosition":
        """The centre of `part`, on a board of this size that is centred here."""
        return self.moved(part.centre[0] - size[0] / 2, part.centre[1] - size[1] / 2)


class SheetGrid(NamedTuple):
    columns: int
    rows: int
    dpi: float


def pictures_url(final_folder: Path, base_url: str | None) -> str:
    """Where the game will find a language's pictures. `base_url` stands for the tts folder."""
    if base_url is None:
        # The game reads a local path as it stands: it would take %20 for a part of the name.
        return "file:///" + final_folder.resolve().as_posix().removeprefix("/")
    try:
        parts = urlsplit(base_url)
        usable = parts.scheme in ("http", "https") and parts.hostname
    except ValueError:
        usable = False
    if not usable or "?" in base_url or "#" in base_url:
        message = _(
            "--base-url takes the web address of a folder, such as https://example.org/musket, "
            'not "{url}".'
        )
        raise UsageError(message.format(url=base_url))
    return f"{quote(base_url.strip().rstrip('/'), safe=':/%@[]+,;=')}/{final_folder.name}"


def export_tts(
    painter: CardPainter, folder: Path, url: str, players: int = 4, progress: Progress = silent
) -> None:
    """`url` is where the pictures in `folder` will be in the end."""
    folder.mkdir(parents=True, exist_ok=True)
    game, language = painter.deck.game, painter.locale.language
    copies, maker = deck_copies(painter.deck, players), _ObjectMaker(painter, folder, url, progress)
    states = [*maker.middle(copies), *maker.bags()]
    for seat, turn in enumerate(_SEAT_TURNS[players]):
        distance = _MAT_DISTANCES[turn // 90 % 2]
        states += maker.seat(seat, TablePosition(0, 0, turn).moved(0, -distance))
    saved = {"SaveName": f"{game.title} {game.version}", "ObjectStates": states}
    (folder / f"musket-{language}.json").write_bytes(f"{json.dumps(saved, indent=1)}\n".encode())
    # The game's list of saved objects shows the picture of the same name.
    dpi = _THUMBNAIL * 72 / max(painter.size)
    thumbnail = card_image(painter, copies[0].item, side="back", dpi=dpi)
    (folder / f"musket-{language}.png").write_bytes(png_bytes(thumbnail, dpi))


def grid_for(cards: int, size: tuple[float, float]) -> SheetGrid:
    """The grid that shows these cards largest, up to 300 dpi, with the fewest empty slots."""
    shapes = product(range(_FEWEST, MOST_COLUMNS + 1), range(_FEWEST, MOST_ROWS + 1))
    grids = [
        SheetGrid(across, down, min(DPI, _dpi(across, size[0]), _dpi(down, size[1])))
        for across, down in shapes
        if across * down >= cards
    ]
    return max(grids, key=lambda grid: (grid.dpi, -grid.columns * grid.rows))


def _dpi(cards: int, length: float) -> float:
    return MOST_PIXELS // cards * 72 / length


class _ObjectMaker:
    def __init__(self, painter: CardPainter, folder: Path, url: str, progress: Progress) -> None:
        self._painter, self._folder, self._url, self._progress = painter, folder, url, progress
        self._text, self._supply = painter.locale.text, plan_supply(painter.deck)
        self._card_size = painter.size[0] / MM, painter.size[1] / MM
        self._sheet_numbers = count(1)

    def middle(self, copies: Sequence[Copy]) -> Iterator[TtsObject]:
        """The objects in the middle of the table, starting with the loot and the ships."""
        step = self._card_size[0] + 25
        for pile, x in (("loot", -step), ("ships", -2 * step)):
            if cards := [copy for copy in copies if copy.pile == pile]:
                yield self._pile(cards, TablePosition(x, 0))
        size = self._card_size[0] + 12, self._card_size[1] + 26
        for key, x in (("discards", 0), ("sales", step)):
            name = self._text(f"tabletop.{key}")
            image = part_image(self._painter, size, 4, partial(_draw_pile_place, name=name))[0]
            yield self._tile(key, name, image, size, TablePosition(x, 7), locked=True)
        yield self._rulebook(TablePosition(step + 170, 0))
        size, board = tokens.ROUND_BOARD_SIZE, TablePosition(0, 120)
        image, first_hand = part_image(self._painter, size, 8, tokens.draw_round_board)
        name = self._text("box.tokens.round")
        yield self._tile("round", name, image, size, board, locked=True)
        marker = tokens.PaperToken(tokens.ROUND_MARKER_ICON, "orange")
        yield self._token(marker, name, board.within(size, first_hand))
        size = tokens.LEAD_MARKER_SIZE
        image = part_image(self._painter, size, 10, tokens.draw_lead_marker)[0]
        yield self._tile("lead", self._text("box.tokens.lead"), image, size, board.moved(-110, 0))
        if uses_die(self._painter.deck):
            yield {"Name": "Die_6", "Transform": _transform(board.moved(110, 0), 1, _ABOVE_BOARDS)}

    def bags(self) -> Iterator[TtsObject]:
        """An endless bag of each token."""
        kinds = list(tokens.token_counts(self._painter.deck, self._painter.locale, self._supply))
        across = min(len(kinds), _BAGS_ACROSS)
        for place, token in enumerate(kinds):
            row, column = divmod(place, across)
            position = TablePosition(
                (column - (across - 1) / 2) * _BAG_SPACING, -130 - row * _BAG_SPACING
            )
            name = token.name if token.value == 1 else f"{token.name} ×{token.value}"
            colour = bytes.fromhex(self._painter.theme.palette[token.colour][1:])
            yield {
                "Name": "Infinite_Bag",
                "Nickname": _literal(name),
                "Transform": _transform(position, 0.7, _ABOVE_BOARDS),
                "ColorDiffuse": {key: round(colour[at] / 255, 3) for at, key in enumerate("rgb")},
                "ContainedObjects": [self._token(token, name, position)],
            }

    def seat(self, seat: int, position: TablePosition) -> Iterator[TtsObject]:
        """A mat with its markers in their starting places, and an aid beside it."""
        colour, name = PLAYER_COLOURS[seat], self._text("box.mat.player", number=seat + 1)
        draw = partial(draw_mat, supply=self._supply, seat=seat)
        image, spaces = part_image(self._painter, MAT_SIZE, 7, draw)
        yield self._tile(f"mat-{seat + 1}", name, image, MAT_SIZE, position, locked=True)
        for key, track in self._supply.tracks.items():
            values = [value for run in track.runs for value in run]
            start = min(self._painter.deck.rules.starting_gold, max(values)) if key == GOLD else 0
            taken = [spaces[key][values.index(value)] for value in track.spaces_for(start)]
            positions = [position.within(MAT_SIZE, space) for space in taken]
            # A marker for the tens or hundreds waits beside its track until it is needed.
            beside = position.moved(MAT_SIZE[0] / 2, spaces[key][0].centre[1] - MAT_SIZE[1] / 2)
            positions += [
                beside.moved(12 * each, 0) for each in range(len(positions), len(track.runs))
            ]
            for each in positions:
                yield self._token(tokens.PaperToken(key, colour), self._text(f"terms.{key}"), each)
        image = part_image(self._painter, AID_SIZE, 9, partial(draw_aid, colour=colour))[0]
        left = position.moved(-(MAT_SIZE[0] + AID_SIZE[0]) / 2 - 20, 0)
        yield self._tile(f"aid-{seat + 1}", self._text("box.aid.title"), image, AID_SIZE, left)

    def _token(self, token: tokens.PaperToken, name: str, position: TablePosition) -> TtsObject:
        size = (tokens.TOKEN if token.name else tokens.MARKER,) * 2
        draw = partial(tokens.draw_token, token=token)
        image = part_image(self._painter, size, ceil(200 / size[0]), draw)[0]
        tile = self._tile("token", name, image, size, position)
        tile["CustomImage"]["CustomTile"] |= {"Thickness": 0.3, "Stackable": bool(token.name)}
        return tile

    def _tile(
        self,
        file: str,
        name: str,
        image: Image.Image,
        size: Point,
        position: TablePosition,
        *,
        locked: bool = False,
    ) -> TtsObject:
        url = self._save(file, image)
        scale = min(size) / UNIT / TILE_UNITS
        transform = _transform(position, scale, _TABLE_LEVEL if locked else _ABOVE_BOARDS)
        return {
            "Name": "Custom_Tile",
            "Nickname": _literal(name),
            "Transform": transform | {"scaleY": min(1, transform["scaleY"])},
            "Locked": locked,
            "CustomImage": {
                "ImageURL": url,
                "ImageSecondaryURL": url,
                "CustomTile": {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True},
            },
        }

    def _rulebook(self, position: TablePosition) -> TtsObject:
        draft = self._folder / "rulebook.pdf"
        write_rulebook_pdfs(self._painter, {DEFAULT_PAPERS[0]: draft})
        url = self._store("rulebook", "pdf", draft.read_bytes())
        draft.unlink()
        return {
            "Name": "Custom_PDF",
            "Nickname": self._text("download.files.rulebook.name"),
            "Transform": _transform(position, 1.5, _ABOVE_BOARDS),
            "CustomPDF": {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0},
        }

    def _pile(self, copies: Sequence[Copy], position: TablePosition) -> TtsObject:
        """A deck, face down. The game has no deck of one card: that is a card."""
        pile, text = copies[0].pile, self._text
        back = self._save(f"{pile}-back", card_image(self._painter, copies[0].item, side="back"))
        sheets: dict[str, TtsObject] = {}
        ids: dict[Copy, int] = {}
        for faces, sheet in self._sheets(list(dict.fromkeys(copies)), back):
            number = next(self._sheet_numbers)
            sheets[str(number)] = sheet
            ids |= {face: 100 * number + slot for slot, face in enumerate(faces)}
        scale = self._card_size[1] / UNIT / CARD_UNITS
        transform = _transform(position, scale, _ABOVE_BOARDS) | {"rotZ": 180, "scaleY": 1}
        cards = [self._card(copy, ids[copy], sheets, transform) for copy in copies]
        if len(cards) == 1:
            return cards[0]
        return {
            "Name": "DeckCustom",
            "Nickname": text("terms.loot" if pile == "loot" else "tabletop.ships"),
            "Transform": transform,
            "DeckIDs": [ids[copy] for copy in copies],
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        }

    def _card(
        self, copy: Copy, card_id: int, sheets: dict[str, TtsObject], transform: TtsObject
    ) -> TtsObject:
        locale, sheet = self._painter.locale, str(card_id // 100)
        return {
            "Name": "Card",
            "Nickname": _literal(copy.item.name[locale.language]),
            "Description": _literal(card_words(self._painter, copy)),
            "Transform": transform,
            "Hands": True,
            "CardID": card_id,
            "CustomDeck": {sheet: sheets[sheet]},
        }

    def _sheets(self, faces: list[Copy], back: str) -> Iterator[tuple[list[Copy], TtsObject]]:
        most = MOST_COLUMNS * MOST_ROWS
        label = _("Pictures ({language})").format(language=self._painter.locale.language)
        for start in range(0, len(faces), most):
            batch = faces[start : start + most]
            grid = grid_for(len(batch), self._painter.size)
            name = f"{batch[0].pile}-{start // most + 1}"
            sheet = {
                "FaceURL": self._save(name, self._picture(batch, grid), grid.dpi),
                "BackURL": back,
                "NumWidth": grid.columns,
                "NumHeight": grid.rows,
                "BackIsHidden": True,  # else the last slot would be the hidden face
                "UniqueBack": False,
            }
            self._progress(label, start + len(batch), len(faces))
            yield batch, sheet

    def _picture(self, faces: list[Copy], grid: SheetGrid) -> Image.Image:
        width, height = (round(edge * grid.dpi / 72) for edge in self._painter.size)
        size = (grid.columns * width, grid.rows * height)
        sheet = Image.new("RGB", size, self._painter.edge_colour)
        images = card_images(self._painter, [(*face, "front") for face in faces], dpi=grid.dpi)
        for slot, image in enumerate(images):
            row, column = divmod(slot, grid.columns)
            sheet.paste(image, (column * width, row * height))
        return sheet

    def _save(self, name: str, image: Image.Image, dpi: float = DPI) -> str:
        return self._store(name, "png", png_bytes(image, dpi))

    def _store(self, name: str, ending: str, content: bytes) -> str:
        """Returns its URL. Tabletop Simulator caches by URL, so the name includes a digest."""
        file = f"{name}-{sha256(content).hexdigest()[:8]}.{ending}"
        (self._folder / file).write_bytes(content)
        return f"{self._url}/{file}"


def _draw_pile_place(sheet: PageCanvas, box: Box, name: str) -> None:
    sheet.panel(box, "navy")
    words, place = split_top(box.inset(4), 14)
    sheet.label(name, words.inset(0, 1), 24, "title", "paper")
    sheet.panel(place, "foam", "gold", radius=3, weight=0.8)


def _transform(position: TablePosition, scale: float, height: float) -> TtsObject:
    """Face up. At 180°, a picture reads the right way up from the near side."""
    x, z, scale = (round(each, 3) + 0.0 for each in (position.x / UNIT, position.y / UNIT, scale))
    location = {"posX": x, "posY": height, "posZ": z}
    rotation = {"rotX": 0, "rotY": (180 + position.turn) % 360, "rotZ": 0}
    return location | rotation | {"scaleX": scale, "scaleY": scale, "scaleZ": scale}


def _literal(text: str) -> str:
    """Turns `[b]` into `(b)`: Tabletop Simulator reads it as markup, and has no escape."""
    return _BBCODE_TAG.sub(r"(\1)", text)
