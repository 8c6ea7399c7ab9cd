"""Where each face and back lies on a sheet. Lengths are points from the page's bottom left."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from musket_print.deck.problems import UsageError, suggestion
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.i18n import _
from musket_print.render.card.marks import Box
from musket_print.render.paper import MM, PAPERS, PRINTER_MARGIN

PRESS = "press"  # a layout, and what stands for the paper in the name of its file
LAYOUTS = ("duplex", "fronts", "gutterfold", "bleed", "single", PRESS)
FLIPS = ("long", "short")
LARGEST_OFFSET_MM = 10

Size = tuple[float, float]
Bleed = tuple[float, float, float, float]  # left, bottom, right and top, as the card stands

FULL_BLEED = 3.175 * MM
BLOCK_BLEED = 2 * MM
DRIFT_BLEED = 4 * MM  # round the backs, which a printer may put this far astray
GUTTER = 2 * MM  # from a card to the fold
# Kept between the cards and the printer's margin. Three poker cards leave 1.35 mm on Letter.
_LEAST_ROOM = 1.3 * MM


@dataclass(frozen=True, slots=True)
class SheetOptions:
    layout: str = "duplex"
    flip: str = "long"  # the edge that the printer turns the paper over
    back_offset: tuple[float, float] = (0.0, 0.0)  # mm right and up, on the back page held upright
    players: int = 4
    low_ink: bool = False
    back_first: bool = False  # each back's page comes before its face's
    profile: Path | None = None  # a shop's ICC profile, for the press

    def __post_init__(self) -> None:
        if self.layout not in LAYOUTS:
            cause = _('There is no layout "{name}".').format(name=self.layout)
            raise UsageError(f"{cause} {suggestion(self.layout, LAYOUTS)}")
        if self.flip not in FLIPS:
            cause = _('There is no flip "{name}".').format(name=self.flip)
            raise UsageError(f"{cause} {suggestion(self.flip, FLIPS)}")
        if not all(abs(shift) <= LARGEST_OFFSET_MM for shift in self.back_offset):
            message = _("The back offset must lie between -{limit} and {limit} mm each way.")
            raise UsageError(message.format(limit=LARGEST_OFFSET_MM))
        if self.players not in PLAYER_COUNTS:
            message = _("A game has 2, 3 or 4 players, not {count}.")
            raise UsageError(message.format(count=self.players))
        if self.layout != PRESS and self.profile:
            raise UsageError(_("--profile is only for `--layout press`."))
        if self.layout == PRESS and (self.flip != "long" or any(self.back_offset)):
            raise UsageError(_("A press lines up its own backs: drop --flip and --back-offset."))

    @property
    def card_per_page(self) -> bool:
        return self.layout in ("single", PRESS)

    @property
    def one_sided(self) -> bool:
        return self.layout in ("fronts", "gutterfold")


class CardPosition(NamedTuple):
    trim: Box
    turned: bool = False  # upside down


@dataclass(frozen=True, slots=True)
class SheetLayout:
    """`backs[n]` ends up behind `fronts[n]`: on the next page, or across the fold."""

    page: Size
    printable: Box
    fronts: tuple[CardPosition, ...]
    backs: tuple[CardPosition, ...] = ()
    bleed: float = BLOCK_BLEED
    fold: float | None = None  # its height on the page
    back_shift: Size = (0.0, 0.0)  # already part of `backs`

    @property
    def two_sided(self) -> bool:
        return bool(self.backs) and self.fold is None


def plan_sheet(card: Size, paper: str, options: SheetOptions) -> SheetLayout:
    """The paper lies whichever way holds more cards; upright, if that makes no difference."""
    if options.card_per_page:
        return _single(card, options)
    width, height = PAPERS[paper]
    plan = _gutterfold if options.layout == "gutterfold" else _grid
    sheets = [plan(card, page, options) for page in ((width, height), (height, width))]
    best = max(sheets, key=lambda sheet: len(sheet.fronts))
    if not best.fronts:
        message = _(
            "A card of {size} mm does not fit {paper} paper in the {layout} layout. "
            "Use `cards --layout single`, or a smaller card_size."
        )
        size = f"{card[0] / MM:g} × {card[1] / MM:g}"
        raise UsageError(message.format(size=size, paper=paper, layout=options.layout))
    return best


def single_page(card: Size) -> Size:
    return card[0] + 2 * FULL_BLEED, card[1] + 2 * FULL_BLEED


def _single(card: Size, options: SheetOptions) -> SheetLayout:
    page = single_page(card)
    front = CardPosition(Box(FULL_BLEED, FULL_BLEED, *card))
    if options.layout == PRESS:
        # The shop imposes the pages, and takes every back the right way up.
        return SheetLayout(page, Box(0, 0, *page), (front,), (front,), FULL_BLEED)
    return _two_sided(page, Box(0, 0, *page), (front,), FULL_BLEED, options)


def _grid(card: Size, page: Size, options: SheetOptions) -> SheetLayout:
    printable = Box(0, 0, *page).inset(PRINTER_MARGIN)
    if options.layout == "bleed":
        fronts = _centred(card, printable, FULL_BLEED)
        return _two_sided(page, printable, fronts, FULL_BLEED, options)
    fronts = _centred(card, printable.inset(_LEAST_ROOM), 0)
    if options.layout == "fronts":
        return SheetLayout(page, printable, fronts)
    return _two_sided(page, printable, fronts, BLOCK_BLEED, options)


def _gutterfold(card: Size, page: Size, _options: SheetOptions) -> SheetLayout:
    """Faces stand above the fold, and their backs hang below it."""
    printable = Box(0, 0, *page).inset(PRINTER_MARGIN)
    room, fold = printable.inset(_LEAST_ROOM), page[1] / 2
    rows = _how_many(card[1], room.top - fold - GUTTER)
    fronts = _centred(card, Box(room.x, fold + GUTTER, room.width, rows * card[1]), 0)
    backs = tuple(_behind(slot, page, sideways=False) for slot in fronts)
    return SheetLayout(page, printable, fronts, backs, GUTTER, fold)


def _centred(card: Size, room: Box, bleed: float) -> tuple[CardPosition, ...]:
    """As many cards as fit, in reading order, each with `bleed` of its own all round."""
    across, down = card[0] + 2 * bleed, card[1] + 2 * bleed
    columns, rows = _how_many(across, room.width), _how_many(down, room.height)
    left = room.centre[0] - columns * across / 2 + bleed
    top = room.centre[1] + rows * down / 2 - bleed
    return tuple(
        CardPosition(Box(left + column * across, top - row * down - card[1], *card))
        for row in range(rows)
        for column in range(columns)
    )


def _how_many(length: float, room: float) -> int:
    return int(room / length + 1e-9)


def _two_sided(
    page: Size,
    printable: Box,
    fronts: tuple[CardPosition, ...],
    bleed: float,
    options: SheetOptions,
) -> SheetLayout:
    upright = page[0] <= page[1]
    sideways = upright == (options.flip == "long")
    shift = (options.back_offset[0] * MM, options.back_offset[1] * MM)
    backs = tuple(
        CardPosition(moved(back.trim, shift), back.turned)
        for back in (_behind(slot, page, sideways=sideways) for slot in fronts)
    )
    return SheetLayout(page, printable, fronts, backs, bleed, back_shift=shift)


def _behind(slot: CardPosition, page: Size, *, sideways: bool) -> CardPosition:
    """Where its back lies. A sideways flip, as in a book, mirrors x; the other mirrors y."""
    trim = slot.trim
    if sideways:
        return CardPosition(trim._replace(x=page[0] - trim.right))
    return CardPosition(trim._replace(y=page[1] - trim.top), turned=True)


@cache
def bleeds(slots: tuple[CardPosition, ...], most: float, printable: Box) -> tuple[Bleed, ...]:
    """Each card's bleed on its four sides. It is 0 where the card touches another."""

    def touches(x: float, y: float) -> bool:
        return any(abs(x - slot.trim.x) + abs(y - slot.trim.y) < 1 for slot in slots)

    found = []
    for trim, turned in slots:
        left, bottom, right, top = (
            0 if touches(x, y) else max(0, min(most, room))
            for x, y, room in (
                (trim.x - trim.width, trim.y, trim.x - printable.x),
                (trim.x, trim.y - trim.height, trim.y - printable.y),
                (trim.right, trim.y, printable.right - trim.right),
                (trim.x, trim.top, printable.top - trim.top),
            )
        )
        found.append((right, top, left, bottom) if turned else (left, bottom, right, top))
    return tuple(found)


def moved(box: Box, shift: Size) -> Box:
    return box._replace(x=box.x + shift[0], y=box.y + shift[1])
