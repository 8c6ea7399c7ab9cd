"""Draws cards. Sheets, rulebook figures, pictures and the preview all come through here."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from typing import Literal

from reportlab.pdfgen.canvas import Canvas

from musket_print import i18n
from musket_print.deck.locale import Locale
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import DeckError, Problem
from musket_print.render.art.bundled import bundled_art
from musket_print.render.art.picture import ART_WARNINGS, ArtError, broken_art, placement
from musket_print.render.art.picture_store import PictureStore
from musket_print.render.card.colours import WHITE
from musket_print.render.card.fields import UNMARKED
from musket_print.render.card.mark_writer import MarkWriter
from musket_print.render.card.marks import BORDER, Box, PlacedIcon, PlacedPicture
from musket_print.render.card.outlines import draw_outlines
from musket_print.render.card.shapes import rectangle
from musket_print.render.card.sides import CardSide, CardSides
from musket_print.render.fonts import load_fonts
from musket_print.render.theme import load_theme
from musket_print.text.amounts import GAME_ICONS, resource_icon

__all__ = ["UNMARKED", "CardPainter", "Side", "distinct", "shared_painter", "sharing_painters"]

Side = Literal["front", "back"]
BleedWidth = (
    float | tuple[float, float, float, float]
)  # in points: all round, or left, bottom, right, top
_MARKED = UNMARKED + 1


class CardPainter:
    """Drawing a card that has an error raises DeckError. `problems` lists them without drawing."""

    def __init__(
        self, deck: Deck, language: str, *, low_ink: bool = False, frame: str | None = None
    ) -> None:
        """With `frame`, every card and back is drawn in that one, whatever the project chose."""
        self.deck, self.low_ink, self.frame = deck, low_ink, frame
        self.locale = Locale(deck.project, language)
        self.theme = load_theme(deck.project)
        self.fonts = load_fonts(self.theme.fonts)
        self.size = self.theme.card_size
        self._picture_store = picture_store = PictureStore(
            deck, self.fonts, low_ink=low_ink, card_size=self.size
        )
        self._writer = MarkWriter(picture_store, self.theme, low_ink=low_ink)
        self._sides = CardSides(
            deck, self.locale, self.theme, self.fonts, picture_store, self._writer, frame
        )
        self.edge_colour = WHITE if low_ink else self._sides.edge_colour

    @cached_property
    def bundled_art(self) -> str:
        """`all`, `some` or `none` of the deck's pictures."""
        return bundled_art(self.deck)

    def face(
        self, canvas: Canvas, item: Card | Ship, mark: int = UNMARKED, bleed: BleedWidth = 0
    ) -> None:
        """Draws it with its trim's corner at the origin. `mark` is the copy's player mark.

        A card reaches `BORDER` past its trim at most. Beyond that, paint `edge_of` under it.
        """
        self._show(canvas, self._sides.face(item, mark), bleed)

    def back(self, canvas: Canvas, item: Card | Ship, bleed: BleedWidth = 0) -> None:
        """All loot has one back, and ships have another."""
        self._show(canvas, self._side(item, "back"), bleed)

    def edge_of(self, item: Card | Ship, side: Side = "front") -> str:
        return WHITE if self.low_ink else self._side(item, side).edge_colour

    def outline_regions(self, canvas: Canvas, item: Card | Ship, side: Side = "front") -> None:
        regions = self._side(item, side, _MARKED).layout.regions
        draw_outlines(canvas, regions, Box(0, 0, *self.size), self.fonts.bold)

    def icon(self, canvas: Canvas, name: str, x: float, y: float, size: float) -> None:
        """One of `GAME_ICONS`, or a resource's by `resource_icon(id)`, in a square."""
        if problems := self._sides.icon_problems(name):
            raise DeckError(problems)
        self._writer.draw(canvas, PlacedIcon(name, x, y, size))

    def picture(
        self,
        canvas: Canvas,
        art_name: str,
        x: float,
        y: float,
        width: float,
        height: float,
        focus: tuple[float, float] | None = None,
    ) -> None:
        """The file art/<art_name>, covering the box and clipped to it."""
        box, card = Box(x, y, width, height), Box(0, 0, *self.size).inset(-BORDER)
        page_sized = width > card.width or height > card.height
        whole = Box(*placement(self.picture_aspect(art_name, page_sized=page_sized), box, focus))
        self._writer.draw(
            canvas, PlacedPicture(art_name, whole, rectangle(box)), page_sized=page_sized
        )

    def picture_aspect(self, art_name: str, *, page_sized: bool = True) -> float:
        """Its width over its height."""
        try:
            return self._picture_store.picture(art_name, page_sized=page_sized).picture.aspect
        except ArtError as failure:
            raise DeckError([broken_art(art_name, failure)]) from None

    def regions(self, item: Card | Ship) -> dict[str, Box]:
        """Where each field and each of the frame's regions lies, if this card shows it.

        `text` is the passive, or else its own text, or else the flavour; its own text is also
        `own_text`. A ship has `resource_slots`, `hold` and `catch_slots`.
        """
        layout = self._sides.face(item, _MARKED).layout
        fields = layout.fields
        names = {"picture": ("art",), "own_text": ("text",), "text": ("passive", "text", "flavour")}
        return {
            **layout.regions,
            **fields,
            **{
                name: fields[field]
                for name, choices in names.items()
                for field in reversed(choices)
                if field in fields
            },
        }

    def fingerprint(self, item: Card | Ship, mark: int = UNMARKED) -> str:
        """Changes exactly when the copy's face does, leaving aside the version and low ink."""
        return _without_errors(self._sides.face(item, mark)).digest

    def back_fingerprint(self, item: Card | Ship) -> str:
        return _without_errors(self._side(item, "back")).digest

    def problems(self, items: Iterable[Card | Ship] | None = None) -> list[Problem]:
        """Of these cards, or else of all; and of the backs and the icons."""
        found = list(self._sides.problems(items))
        for name in (*GAME_ICONS, *map(resource_icon, self.deck.resources)):
            found += self._sides.icon_problems(name)
        return distinct(self.deck, found)

    def _side(self, item: Card | Ship, side: Side, mark: int = UNMARKED) -> CardSide:
        if side == "front":
            return self._sides.face(item, mark)
        return self._sides.back("ship" if isinstance(item, Ship) else "loot")

    def _show(self, canvas: Canvas, side: CardSide, bleed: BleedWidth) -> None:
        sides = bleed if isinstance(bleed, tuple) else (bleed,) * 4
        left, bottom, right, top = (min(each, BORDER) for each in sides)
        clip = Box(-left, -bottom, self.size[0] + left + right, self.size[1] + bottom + top)
        self._writer.show(canvas, _without_errors(side).form, side.layout.marks, clip)


_kept: ContextVar[dict[tuple[Deck, str, str], CardPainter]] = ContextVar("painters")


@contextmanager
def sharing_painters() -> Iterator[None]:
    """Within it, `shared_painter` keeps its painters, so each card is laid out only once.

    It is for one command on one project: a painter does not notice a file that changes. Worker
    processes that are forked within it inherit the painters.
    """
    token = _kept.set({})
    try:
        yield
    finally:
        _kept.reset(token)


def shared_painter(deck: Deck, language: str) -> CardPainter:
    """A painter in full ink: a new one, unless `sharing_painters` has kept one."""
    # A painter's problems are worded in the language of messages at the time.
    kept, key = _kept.get({}), (deck, language, i18n.language())
    if key not in kept:
        kept[key] = CardPainter(deck, language)
    return kept[key]


def distinct(deck: Deck, problems: Iterable[Problem]) -> list[Problem]:
    """Each problem once, and a warning about a picture once, however many cards show it."""
    kept: dict[object, Problem] = {}
    for problem in problems:
        item = deck.printed.get(problem.card or "") if problem.code in ART_WARNINGS else None
        kept.setdefault((problem.code, item.face or item.art) if item else problem, problem)
    return list(kept.values())


def _without_errors(side: CardSide) -> CardSide:
    if not side.digest:
        raise DeckError(dict.fromkeys(side.problems))
    return side
