"""Lays out a card's face: from the bottom, the footer, the text, the name and the picture."""

from dataclasses import dataclass
from functools import cache

from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.passives import Amounts
from musket_print.render.card import emblems, gives, paths
from musket_print.render.card.berths import berths
from musket_print.render.card.footer import Footer
from musket_print.render.card.marks import Box, Group, Mark, Misfit, Part, Scene, Shape
from musket_print.render.card.style import Style
from musket_print.render.card.wording import TextBox, title_marks
from musket_print.text.amounts import icon_name, trade_in_sentence, words_in
from musket_print.text.locale import Locale
from musket_print.text.passives import passive_sentence
from musket_print.text.phrases import Phrase


@dataclass(frozen=True, slots=True)
class Face:
    marks: tuple[Mark, ...]
    regions: dict[str, Box]
    misfits: tuple[str, ...]  # the fields that could not be drawn


def kind_of(item: Card | Ship) -> str:
    return item.type if isinstance(item, Card) else "ship"


def card_phrases(deck: Deck, locale: Locale, item: Card | Ship) -> dict[str, Phrase]:
    flavour = words_in(locale, item.flavour).strip()
    return {
        "passive": passive_sentence(deck, locale, item),
        "trade_in": trade_in_sentence(deck, locale, item) if isinstance(item, Card) else (),
        "flavour": (flavour,) if flavour else (),
    }


class FaceLayout:
    def __init__(self, deck: Deck, locale: Locale, style: Style) -> None:
        self._deck, self._locale, self._style = deck, locale, style
        self._plate_height = max(22 * style.unit, 16)
        self.footer = Footer(style, locale)
        # A deck has few different parts, however many cards it has.
        self._foot = cache(self._lay_out_foot)
        self._corner = cache(self._lay_out_corner)
        self._frame = cache(self._lay_out_frame)
        self._paper = Shape(paths.rectangle(style.panel.inset(-1)), style.paper, ground=True)

    def lay_out(self, item: Card | Ship) -> Face:
        """What does not fit is left out and named in `misfits`, so that one run finds it all."""
        style, panel, kind = self._style, self._style.panel, kind_of(item)
        misfits: list[str] = []
        given, cost, needs = (self._entries(item, name) for name in ("gives", "cost", "needs"))
        foot = self._foot(kind, cost, needs)
        floor = foot.regions["footer"].top if isinstance(foot, Part) else panel.y
        shared = panel.top - floor - self._plate_height  # by the text and the picture
        text = self._text(item, shared, gives.least_height(style, given), misfits)
        # Past this height a picture would lose too much of its sides. Whole points, so that
        # more cards share a frame.
        tallest = max(0.88 * panel.width, min(0.6 * panel.height, 1.04 * panel.width))
        shown = int(min(tallest, shared - text.height) if text.height else shared - 5 * style.unit)
        plate = Box(
            panel.x, panel.top - shown - self._plate_height, panel.width, self._plate_height
        )
        horizon = plate.top - 6 * style.unit
        picture = Box(panel.x, horizon, panel.width, panel.top - horizon)
        plate = plate.inset(4 * style.unit, 0)

        marks: list[Mark] = [self._paper, *([Scene(item.art, picture)] if item.art else [])]
        regions = {"picture": picture, "name": plate}
        frame = self._frame(kind, picture, plate, item.art is None)
        for part in (frame[0], foot, self._corner(kind, given, shown), frame[1]):
            if isinstance(part, Misfit):
                misfits.append(part.field)
            else:
                marks.append(part.group)
                regions |= part.regions
        name = words_in(self._locale, item.name, item.id)
        colour = style.palette[kind]
        title = title_marks(style, name, plate.inset(9 * style.unit, 1), 14.5, style.on(colour))
        misfits += ["name"] if title is None else []
        words, boxes = text.place(Box(panel.x, floor, panel.width, plate.y - floor), colour)
        return Face((*marks, *(title or ()), *words), regions | boxes, tuple(misfits))

    def _entries(self, item: Card | Ship, field: str) -> gives.Entries:
        amounts: Amounts | dict[str, int] = getattr(item, field, {})
        return tuple((icon_name(self._deck, key), count) for key, count in amounts.items())

    def _text(self, item: Card | Ship, shared: float, banner: float, misfits: list[str]) -> TextBox:
        panel = self._style.panel
        least = max(0.27 * panel.height, min(banner, 0.6 * shared))
        usual = shared - max(0.68 * panel.width, least)
        try:
            phrases = card_phrases(self._deck, self._locale, item)
            return TextBox(self._style, phrases, usual, shared - least)
        except Misfit as misfit:
            misfits.append(misfit.field)
            return TextBox(self._style, {}, shared, shared)

    def _lay_out_foot(self, kind: str, cost: gives.Entries, needs: gives.Entries) -> Part | Misfit:
        try:
            if kind == "ship":
                return berths(self._style, self._locale, self._deck.rules)
            return self.footer.lay_out(kind, cost, needs)
        except Misfit as misfit:
            return misfit

    def _lay_out_corner(self, kind: str, entries: gives.Entries, room: float) -> Part | Misfit:
        style, panel, unit = self._style, self._style.panel, self._style.unit
        if kind == "ship":
            box = Box(panel.x + 3 * unit, panel.top - 32 * unit, 28 * unit, 28 * unit)
            return Part(Group(emblems.badge(style, kind, box)), {"type": box})
        if not entries:
            return Part(Group([]), {})
        if kind == "catch" and len(entries) == 1:
            return gives.flag(style, entries)
        try:
            return gives.banner(style, kind, entries, room)
        except Misfit as misfit:
            return misfit

    def _lay_out_frame(self, kind: str, picture: Box, plate: Box, bare: bool) -> tuple[Part, Part]:
        """What lies under the other parts, and what lies over them."""
        style, unit = self._style, self._style.unit
        under = emblems.emblem(style, kind, picture) if bare else []
        horizon = paths.trace((picture.x, picture.y), (picture.right, picture.y), closed=False)
        window = paths.rounded(style.panel, 4 * unit)
        over: list[Mark] = [
            Shape(horizon, None, style.ink, 1.1 * unit),
            Shape(f"{paths.rectangle(style.card.inset(-1))} {window}", style.ink, ground=True),
            Shape(
                paths.rounded(style.panel.inset(0.4), 4 * unit), None, style.palette["sand"], 0.9
            ),
            *emblems.name_plate(style, kind, plate),
        ]
        return Part(Group(under), {}), Part(Group(over), {})
