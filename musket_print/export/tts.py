"""A saved object for Tabletop Simulator: the loot deck and the ships, with their pictures."""

import json
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count, product
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from PIL import Image

from musket_print.deck.problems import UsageError
from musket_print.export.pictures import DPI, png_bytes
from musket_print.render.card.painter import UNMARKED, CardPainter
from musket_print.render.card.raster import card_image, card_images
from musket_print.render.sheets.copies import Copy, deck_copies
from musket_print.storage.progress import Progress, silent

MOST_COLUMNS, MOST_ROWS, MOST_PIXELS = 10, 7, 4096
_FEWEST = 2  # columns or rows that the game accepts
_PILE_SPACING = 3
_THUMBNAIL = 256

Json = dict[str, Any]


class Grid(NamedTuple):
    columns: int
    rows: int
    dpi: float


def pictures_url(final_folder: Path, base_url: str | None) -> str:
    """Where the game will find a language's pictures. `base_url` stands for the tts folder."""
    if base_url is None:
        return final_folder.resolve().as_uri()
    try:
        parts = urlsplit(base_url)
        usable = parts.scheme in ("http", "https") and parts.hostname
    except ValueError:
        usable = False
    if not usable or "?" in base_url or "#" in base_url:
        raise UsageError(
            "--base-url takes the web address of a folder, such as https://example.org/musket, "
            f'not "{base_url}".'
        )
    return f"{quote(base_url.strip().rstrip('/'), safe=':/%@[]+,;=')}/{final_folder.name}"


def export_tts(painter: CardPainter, folder: Path, url: str, progress: Progress = silent) -> None:
    """`url` is where the pictures in `folder` will be in the end."""
    folder.mkdir(parents=True, exist_ok=True)
    game, language = painter.deck.game, painter.locale.language
    copies, table = deck_copies(painter.deck), _Table(painter, folder, url, progress)
    piles = [[copy for copy in copies if copy.pile == name] for name in ("loot", "ships")]
    states = [table.pile(pile, place) for place, pile in enumerate(piles) if pile]
    saved = {"SaveName": f"{game.title} {game.version}", "ObjectStates": states}
    (folder / f"musket-{language}.json").write_bytes(f"{json.dumps(saved, indent=1)}\n".encode())
    # The game's list of saved objects shows the picture of the same name.
    dpi = _THUMBNAIL * 72 / max(painter.size)
    thumbnail = card_image(painter, copies[0].item, side="back", dpi=dpi)
    (folder / f"musket-{language}.png").write_bytes(png_bytes(thumbnail, dpi))


def grid_for(cards: int, size: tuple[float, float]) -> Grid:
    """The grid that shows these cards largest, up to 300 dpi, with the fewest empty slots."""
    shapes = product(range(_FEWEST, MOST_COLUMNS + 1), range(_FEWEST, MOST_ROWS + 1))
    grids = [
        Grid(across, down, min(DPI, _dpi(across, size[0]), _dpi(down, size[1])))
        for across, down in shapes
        if across * down >= cards
    ]
    return max(grids, key=lambda grid: (grid.dpi, -grid.columns * grid.rows))


def _dpi(cards: int, length: float) -> float:
    return MOST_PIXELS // cards * 72 / length


class _Table:
    def __init__(self, painter: CardPainter, folder: Path, url: str, progress: Progress) -> None:
        self._painter, self._folder, self._url, self._progress = painter, folder, url, progress
        self._sheet_numbers = count(1)

    def pile(self, copies: Sequence[Copy], place: int) -> Json:
        """A deck, face down. The game has no deck of one card: that is a card."""
        pile, text = copies[0].pile, self._painter.locale.text
        back = self._save(f"{pile}-back", card_image(self._painter, copies[0].item, side="back"))
        sheets: dict[str, Json] = {}
        ids: dict[Copy, int] = {}
        for faces, sheet in self._sheets(list(dict.fromkeys(copies)), back):
            number = next(self._sheet_numbers)
            sheets[str(number)] = sheet
            ids |= {face: 100 * number + slot for slot, face in enumerate(faces)}
        transform = _face_down(place * _PILE_SPACING)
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

    def _card(self, copy: Copy, card_id: int, sheets: dict[str, Json], transform: Json) -> Json:
        locale, sheet = self._painter.locale, str(card_id // 100)
        marked = locale.text("tabletop.marked", players=copy.mark)
        return {
            "Name": "Card",
            "Nickname": copy.item.name[locale.language],
            "Description": "" if copy.mark == UNMARKED else marked,
            "Transform": transform,
            "Hands": True,
            "CardID": card_id,
            "CustomDeck": {sheet: sheets[sheet]},
        }

    def _sheets(self, faces: list[Copy], back: str) -> Iterator[tuple[list[Copy], Json]]:
        most = MOST_COLUMNS * MOST_ROWS
        label = f"{faces[0].pile.title()} ({self._painter.locale.language})"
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

    def _picture(self, faces: list[Copy], grid: Grid) -> Image.Image:
        width, height = (round(edge * grid.dpi / 72) for edge in self._painter.size)
        size = (grid.columns * width, grid.rows * height)
        sheet = Image.new("RGB", size, self._painter.edge_colour)
        images = card_images(self._painter, [(*face, "front") for face in faces], dpi=grid.dpi)
        for slot, image in enumerate(images):
            row, column = divmod(slot, grid.columns)
            sheet.paste(image, (column * width, row * height))
        return sheet

    def _save(self, name: str, image: Image.Image, dpi: float = DPI) -> str:
        """The game keeps pictures by address, so a changed picture needs a new name."""
        content = png_bytes(image, dpi)
        file = f"{name}-{sha256(content).hexdigest()[:8]}.png"
        (self._folder / file).write_bytes(content)
        return f"{self._url}/{file}"


def _face_down(x: float) -> Json:
    position = {"posX": x, "posY": 1, "posZ": 0}
    return position | {"rotX": 0, "rotY": 180, "rotZ": 180, "scaleX": 1, "scaleY": 1, "scaleZ": 1}
