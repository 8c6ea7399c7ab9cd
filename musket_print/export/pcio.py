"""A table for playingcards.io and virtualtabletop.io: one .pcio file, with its pictures inside.

Lengths are the table's pixels, from its top left. Each player has a board with counters and
holders, the shared piles lie between the boards, and the private hand lies along the bottom.
"""

import json
from collections.abc import Mapping, Sequence
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from musket_print.deck.phrases import plain
from musket_print.deck.problems import UsageError
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.export.archive import write_zip
from musket_print.export.pictures import file_stem
from musket_print.export.tabletop import card_words, part_image
from musket_print.i18n import _
from musket_print.render.card.marks import Box
from musket_print.render.card.painter import CardPainter
from musket_print.render.card.places import CARD_PLACES
from musket_print.render.card.raster import card_image, card_images
from musket_print.render.download.documents import download_stem
from musket_print.render.extras.aids import AID_SIZE, draw_aid
from musket_print.render.extras.canvas import PageCanvas
from musket_print.render.extras.mats import PLAYER_COLOURS
from musket_print.render.extras.tokens import LEAD_MARKER_SIZE, draw_lead_marker
from musket_print.render.sheets.copies import Copy, deck_copies
from musket_print.storage.progress import Progress, silent
from musket_print.text.amounts import icon_name, term
from musket_print.text.passives import uses_die

SCHEMA_VERSION = "8"
TABLE = (1600, 1000)
MOST_RESOURCES = 12  # three rows of counters
_BOARD = (650, 400)
_CARD = (88, 116)  # at most, either way round. A card is enlarged under the pointer
_PADDING = 4  # between a holder's edge and its cards
_COUNTER, _COUNTER_ROW, _COUNTERS_ACROSS = (102, 34), 60, 6
_CAPTION = 20
_FACE_PIXELS = 640  # along a card's longer side
_BOARD_MM = 0.25  # a board is drawn as a page of so many millimetres to the pixel

Widget = dict[str, Any]


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Caption(NamedTuple):
    """A name on a board, above the counter or holders in `rect`."""

    rect: Rect
    icon: str
    text: str


def export_pcio(
    painter: CardPainter, folder: Path, players: int = 4, progress: Progress = silent
) -> None:
    if len(painter.deck.resources) > MOST_RESOURCES:
        message = _("A .pcio table has room for {most} resources. Use `export tts` instead.")
        raise UsageError(message.format(most=MOST_RESOURCES))
    table = _TableBuilder(painter, progress)
    for seat in range(players):
        table.add_player(seat, players)
    table.add_middle(deck_copies(painter.deck, players), players)
    members = {
        "widgets.json": json.dumps(table.widgets).encode(),
        "schemaVersion": SCHEMA_VERSION.encode(),
    }
    folder.mkdir(parents=True, exist_ok=True)
    name = download_stem(painter.deck, painter.locale.language)
    write_zip(folder / f"{name}.pcio", members | table.assets)


class _TableBuilder:
    def __init__(self, painter: CardPainter, progress: Progress) -> None:
        self.widgets: list[Widget] = []
        self.assets: dict[str, bytes] = {}
        self._painter, self._progress, self._text = painter, progress, painter.locale.text
        width, height = painter.size
        scale = min(_CARD[0] / min(width, height), _CARD[1] / max(width, height))
        self._card = round(width * scale), round(height * scale)
        self._holder = self._card[0] + 2 * _PADDING, self._card[1] + 2 * _PADDING

    def add_player(self, seat: int, players: int) -> None:
        right, low = seat in (1, 2), seat in (2, 3)
        x, y = TABLE[0] - _BOARD[0] - 5 if right else 5, 5 + low * (_BOARD[1] + 5)
        board, name = Rect(x, y, *_BOARD), f"player{seat + 1}"
        captions = self._counters(name, board)
        top = captions[-1].rect.y + _COUNTER[1] + _CAPTION + 6
        captions += self._places(name, Rect(x + 8, top, board.width - 16, self._holder[1]))
        top += self._holder[1] + _CAPTION + 2
        captions.append(Caption(Rect(x + 8, top, 300, 0), "crew", self._text("tabletop.aboard")))
        draw = partial(_draw_board, board=board, seat=seat, captions=captions)
        size = board.width * _BOARD_MM, board.height * _BOARD_MM
        picture = self._asset(name, part_image(self._painter, size, 2 / _BOARD_MM, draw)[0])
        # Far below the holders, so that the importer lets the board show through them.
        self._add(f"{name}-board", "board", board, boardImage=picture, z=1)
        seat_x = TABLE[0] - 190 * (players - seat)
        self._add(f"seat{seat + 1}", "seat", Rect(seat_x, 890, 180, 44), seatIndex=seat)

    def _counters(self, player: str, board: Rect) -> list[Caption]:
        """Gold and the attributes beside the player's name, then the resources."""
        deck, captions = self._painter.deck, []
        for place, key in enumerate((GOLD, *ATTRIBUTES, *deck.resources)):
            row, column = divmod(place + 1 if place < 4 else place + 2, _COUNTERS_ACROSS)
            x = board.x + 9 + column * (_COUNTER[0] + 4)
            rect = Rect(x, board.y + 6 + _CAPTION + row * _COUNTER_ROW, *_COUNTER)
            value = deck.rules.starting_gold if key == GOLD else 0
            self._add(f"{player}-counter-{key}", "counter", rect, counterValue=value, counterStep=1)
            name = plain(term(deck, self._painter.locale, key))
            captions.append(Caption(rect, icon_name(deck, key), name[:1].upper() + name[1:]))
        return captions

    def _places(self, player: str, row: Rect) -> list[Caption]:
        """In the ship card's order. The hold is beside the ship, since holders cannot overlap."""
        rules, step = self._painter.deck.rules, self._holder[0] + 4
        counts: dict[str, int] = {}
        for place in CARD_PLACES:
            if place.side != "left":
                counts["ship"] = 1
            counts[place.name] = place.slots(rules)
        # Where they do not all fit, cards share a holder.
        while sum(counts.values()) * step > row.width + 4:
            counts[max(counts, key=counts.__getitem__)] -= 1
        x, captions = row.x, []
        for name, count in counts.items():
            for slot in range(count):
                self._add_holder(f"{player}-{name}{slot + 1}", x + slot * step, row.y)
            if count:
                rect = Rect(x, row.y, count * step, row.height)
                captions.append(Caption(rect, name, self._text(f"terms.{name}")))
            x += count * step
        return captions

    def add_middle(self, copies: Sequence[Copy], players: int) -> None:
        text, rules = self._text, self._painter.deck.rules
        left, right = (TABLE[0] // 2 + side * 72 - self._holder[0] // 2 for side in (-1, 1))
        holders = {
            "loot": (left, 44, text("terms.loot")),
            "discards": (right, 44, text("tabletop.discards")),
            "sales": (left, 284, text("tabletop.sales")),
            "lot": (right, 284, text("tabletop.lot")),
            "ships": (left, 524, text("tabletop.ships")),
        }
        for name, (x, y, label) in holders.items():
            self._add_holder(name, x, y, label)
        for pile in ("loot", "ships"):
            if cards := [copy for copy in copies if copy.pile == pile]:
                self._add_cards(pile, cards, *holders[pile][:2])
        seats = [f"seat{seat + 1}" for seat in range(players)]
        gather = _move(["discards", "sales", "lot"], ["loot"], len(copies), "faceDown", "all")
        buttons = {
            "deal": (-1, 184, [_move(["loot"], seats, rules.hand_size, "none", "one")]),
            "shuffle": (1, 184, [_shuffle("loot")]),
            "reveal": (-1, 424, [_shuffle("sales"), _move(["sales"], ["lot"], 1, "faceUp", "one")]),
            "new_round": (1, 424, [gather, _shuffle("loot")]),
        }
        for name, (side, y, steps) in buttons.items():
            routine = [{"id": f"{name}{at}", "branches": [step]} for at, step in enumerate(steps)]
            rect, label = (
                Rect(TABLE[0] // 2 + side * 72 - 60, y, 120, 50),
                text(f"tabletop.buttons.{name}"),
            )
            self._add(name, "automationButton", rect, label=label, clickRoutine={"steps": routine})
        aid = part_image(self._painter, AID_SIZE, 8, partial(draw_aid, colour="navy"))[0]
        self._add_piece("aid", text("box.aid.title"), aid, Rect(808, 500, 128, 187))
        lead = part_image(self._painter, LEAD_MARKER_SIZE, 8, draw_lead_marker)[0]
        self._add_piece("lead", text("box.tokens.lead"), lead, Rect(686, 680, 84, 60))
        if uses_die(self._painter.deck):
            self._add("die", "spinner", Rect(693, 746, 70, 70), options=[1, 2, 3, 4, 5, 6])
        label = text("box.tokens.hand")
        self._add(
            "hands", "counter", Rect(817, 740, 110, 36), label=label, counterValue=1, counterStep=1
        )
        self._add("hand", "hand", Rect(5, 825, TABLE[0] - 190 * players - 20, 170), enabled=True)

    def _add_cards(self, pile: str, copies: Sequence[Copy], x: int, y: int) -> None:
        painter, faces = self._painter, list(dict.fromkeys(copies))
        dpi = _FACE_PIXELS * 72 / max(painter.size)
        images = card_images(painter, [(*face, "front") for face in faces], dpi=dpi)
        label, types = _("Pictures ({language})").format(language=painter.locale.language), {}
        for done, (face, image) in enumerate(zip(faces, images, strict=True), 1):
            types[file_stem(face)] = {
                "label": face.item.name[painter.locale.language],
                "text": card_words(painter, face),
                "image": self._asset(f"{pile}-{done}", image),
            }
            self._progress(label, done, len(faces))
        back = self._asset(
            f"{pile}-back", card_image(painter, copies[0].item, side="back", dpi=dpi)
        )
        rect = Rect(x + _PADDING, y + _PADDING, *self._card)
        self._add_deck(pile, types, back, rect, parent=pile)
        for number, copy in enumerate(copies, 1):
            card = {"deck": f"{pile}-deck", "cardType": file_stem(copy), "parent": pile}
            self._add(f"{pile}-{number}", "card", rect, **card, faceup=pile == "ships")

    def _add_piece(self, name: str, label: str, image: Image.Image, rect: Rect) -> None:
        """A deck of one card, the same on both sides."""
        picture = self._asset(name, image)
        self._add_deck(name, {name: {"label": label, "image": picture}}, picture, rect, parent=None)
        self._add(name, "card", rect, deck=f"{name}-deck", cardType=name, parent=None, faceup=True)

    def _add_deck(
        self, name: str, types: Mapping[str, Widget], back: str, rect: Rect, parent: str | None
    ) -> None:
        def template(kind: str, value: str) -> Widget:
            picture = {"type": "image", "x": 0, "y": 0, "w": rect.width, "h": rect.height}
            picture |= {"color": "white", "valueType": kind, "value": value}
            return {"includeBorder": False, "includeRadius": True, "objects": [picture]}

        self._add(
            f"{name}-deck",
            "cardDeck",
            rect,
            parent=parent,
            cardWidth=rect.width,
            cardHeight=rect.height,
            enlarge=True,
            cardTypes=types,
            faceTemplate=template("dynamic", "image"),
            backTemplate=template("static", back),
        )

    def _add_holder(self, name: str, x: int, y: int, label: str = "") -> None:
        self._add(name, "holder", Rect(x, y, *self._holder), label=label, hasShuffleButton=False)

    def _add(self, name: str, kind: str, rect: Rect, **properties: object) -> None:
        widget = {"id": name, "type": kind, "x": rect.x, "y": rect.y, "z": 100 + len(self.widgets)}
        if kind not in ("card", "cardDeck", "seat"):
            widget |= {"width": rect.width, "height": rect.height}
        self.widgets.append(widget | properties)

    def _asset(self, name: str, image: Image.Image) -> str:
        file, path = BytesIO(), f"userassets/{name}.jpg"
        image.save(file, "JPEG", quality=85, subsampling=0)
        self.assets[path] = file.getvalue()
        return f"package://{path}"


def _literal(value: object) -> Widget:
    return {"type": "literal", "value": value}


def _move(sources: list[str], targets: list[str], count: int, flip: str, method: str) -> Widget:
    """`count` cards to each target: `one` at a time, or `all` together."""
    arguments = {"to": targets, "quantity": count, "moveFlip": flip, "moveMethod": method}
    cards = {"type": "query", "holders": sources, "queryWidgetTypes": ["card"]}
    return {
        "func": "MOVE_CARDS_BETWEEN_HOLDERS",
        "args": {"objects": cards} | {key: _literal(value) for key, value in arguments.items()},
    }


def _shuffle(holder: str) -> Widget:
    return {"func": "SHUFFLE_CARDS", "args": {"holders": _literal([holder])}}


def _draw_board(
    sheet: PageCanvas, page: Box, board: Rect, seat: int, captions: Sequence[Caption]
) -> None:
    def on_page(x: float, y: float, width: float, height: float) -> Box:
        lengths = x - board.x, board.y + board.height - y - height, width, height
        return Box(*(length * _BOARD_MM for length in lengths))

    colour = PLAYER_COLOURS[seat]
    sheet.panel(page, "paper")
    aboard = captions[-1].rect.y - _CAPTION - 1
    sheet.panel(on_page(board.x, aboard, board.width, board.y + board.height - aboard), "foam")
    sheet.panel(page, None, colour, weight=1.6)
    plate = on_page(board.x, board.y, _COUNTER[0] + 6, _COUNTER_ROW)
    sheet.panel(plate, colour)
    name = sheet.locale.text("box.mat.player", number=seat + 1)
    sheet.label(name, plate.inset(2), 16, "title", "paper")
    for rect, icon, text in captions:
        top = rect.y - _CAPTION
        sheet.icon(
            icon, on_page(rect.x, top, _CAPTION, _CAPTION).centre, (_CAPTION - 2) * _BOARD_MM
        )
        words = on_page(rect.x + _CAPTION + 2, top, rect.width - _CAPTION - 2, _CAPTION)
        sheet.label(text, words, 11, "title", align="left")
        if rect.height > _COUNTER[1]:
            sheet.panel(
                on_page(rect.x, rect.y, rect.width - 4, rect.height), "foam", "sea", radius=2
            )
        elif rect.height:
            sheet.panel(on_page(*rect), "white", "steel", radius=2)
