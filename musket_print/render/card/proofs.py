"""Chooses each card's frame, lays out each side once, and finds whatever is wrong with it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from musket_print.deck.icons import GAME_ICON_WORDS, icon_file, icon_named
from musket_print.deck.locale import Locale
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import DeckError, Place, Problem, error, has_errors
from musket_print.deck.project import BUNDLE
from musket_print.render.art.picture import ArtError
from musket_print.render.art.picture_store import PictureStore
from musket_print.render.art.problems import art_warnings, broken_art
from musket_print.render.card import faults
from musket_print.render.card.fields import (
    PLACEHOLDERS,
    UNMARKED,
    FieldReader,
    Fields,
    kind_of,
    placeholders,
)
from musket_print.render.card.frame import KINDS, LOOT, Frame
from musket_print.render.card.frame_file import FrameLibrary, frame_files
from musket_print.render.card.layout import Interpreter, Layout, LayoutFault
from musket_print.render.card.pen import Pen
from musket_print.render.card.style import Style
from musket_print.render.fonts import FontError, Fonts
from musket_print.render.theme import FrameChoice, Theme

PILES = (LOOT, "ship")
_FINISHED = "finished"  # the frame of a card that has a `face`
_LOW_INK_FRAMES = ("plain", "plain-back")  # the download uses them, whatever the theme says
_LARGEST_ICON = 20  # points, as on the banner of what a card gives
# What a player would miss, if a card had it and no region showed it.
_EXPECTED = (*faults.CARD_FIELDS, "art", "set", "mark")


class Proof(NamedTuple):
    layout: Layout
    edge_colour: str
    problems: tuple[Problem, ...]
    digest: str  # of all but the version; empty if a problem is an error
    form: str  # of all of it


class Proofs:
    def __init__(
        self,
        deck: Deck,
        locale: Locale,
        theme: Theme,
        fonts: Fonts,
        picture_store: PictureStore,
        pen: Pen,
        frame: str | None,
    ) -> None:
        """`frame` is used for all cards. Raises DeckError if one of the theme's has a mistake."""
        self._deck, self._locale, self._theme, self._fonts = deck, locale, theme, fonts
        self._picture_store, self._pen = picture_store, pen
        self._forced = FrameChoice(frame, Place("templates/theme.yaml")) if frame else None
        self._landscape = theme.card_size[0] > theme.card_size[1]
        self._library = FrameLibrary(deck.project, theme.palette, landscape=self._landscape)
        self._reader = FieldReader(deck, locale)
        self._interpreters: dict[tuple[str, str], Interpreter | tuple[Problem, ...]] = {}
        self._faces: dict[str, tuple[Card | Ship, Fields, dict[int, Proof]]] = {}
        self.back = cache(self._back)
        self.icon_problems = cache(self._icon_problems)
        self._version_digest = cache(pen.digest)
        self.edge_colour = self._front(LOOT).edge_colour

    def face(self, item: Card | Ship, mark: int = UNMARKED) -> Proof:
        """Raises DeckError if its frame has a mistake."""
        known = self._faces.get(item.id)
        if known is None or (known[0] is not item and known[0] != item):
            known = self._faces[item.id] = item, self._reader.of_face(item), {}
        _item, fields, proofs = known
        mark = mark if isinstance(item, Card) else UNMARKED
        if mark not in proofs:
            marked = fields if mark == UNMARKED else fields | {"mark": mark}
            proofs[mark] = self._proof(self._interpreter_of(item), marked, item)
        return proofs[mark]

    def problems(self, items: Iterable[Card | Ship] | None) -> Iterator[Problem]:
        unseen: defaultdict[tuple[str, str], list[Card | Ship]] = defaultdict(list)
        read_all = items is None
        for item in (*self._deck.printed.values(), *self._deck.shelved) if items is None else items:
            marks = [mark for mark, count in getattr(item, "copies", {}).items() if count]
            try:
                proof = self.face(item, max(marks, default=UNMARKED))
            except DeckError as failure:
                yield from failure.problems
                read_all = False
                continue
            yield from proof.problems
            frame, shown = self._interpreter_of(item).frame, proof.layout.fields
            fields = self._faces[item.id][1] | {"mark": max(marks, default=0) > UNMARKED}
            for field in _EXPECTED if proof.digest and "face" not in shown else ():
                if fields.get(field) and field not in shown and field not in frame.omits:
                    unseen[frame.name, field].append(item)
        yield from (faults.not_shown(*key, items) for key, items in unseen.items())
        for pile in PILES:
            try:
                yield from self.back(pile).problems
            except DeckError as failure:
                yield from failure.problems
                read_all = False
        if read_all:
            yield from self._spare_frame_problems()

    def _spare_frame_problems(self) -> Iterator[Problem]:
        """Of the frames that the theme names and no card uses, and those that nothing names."""
        try:
            for kind in KINDS:
                self._interpreter(self._choice(kind), kind)
        except DeckError as failure:
            yield from failure.problems
            return
        folder = self._deck.project.folder
        own = {} if self._forced or folder.resolve() == BUNDLE else frame_files(folder)
        for name, path in own.items():
            if path.resolve() not in self._library.used and name not in _LOW_INK_FRAMES:
                yield faults.unused_frame(path)

    def _choice(self, kind: str) -> FrameChoice:
        chosen = self._theme.frames
        pile = chosen.get("ship" if kind == "ship" else LOOT, chosen["default"])
        return self._forced or chosen.get(kind, pile)

    def _interpreter_of(self, item: Card | Ship) -> Interpreter:
        kind = kind_of(item)
        if self._forced is None and (item.face or item.frame):
            key, name = ("frame", item.frame) if not item.face else ("face", _FINISHED)
            return self._interpreter(FrameChoice(name or "", item.source.at(key)), kind)
        return self._interpreter(self._choice(kind), kind)

    def _interpreter(self, choice: FrameChoice, kind: str) -> Interpreter:
        key = choice.name, kind
        if key not in self._interpreters:
            try:
                self._interpreters[key] = self._new_interpreter(choice, kind)
            except DeckError as failure:
                self._interpreters[key] = failure.problems
        if isinstance(found := self._interpreters[key], Interpreter):
            return found
        raise DeckError(found)

    def _new_interpreter(self, choice: FrameChoice, kind: str) -> Interpreter:
        deck, frame = self._deck, self._library.frame(choice.name, kind, choice.place)
        style = Style(deck.project, self._theme, self._fonts, kind, landscape=frame.landscape)
        if problems := list(self._naming_problems(frame, style)):
            raise DeckError(problems)
        turned = frame.landscape != self._landscape
        return Interpreter(
            frame, kind, style, deck, self._locale, self._reader, self._picture_store, turned=turned
        )

    def _front(self, pile: str) -> Interpreter:
        """The frame that the theme gives a whole pile, as it is for the first of its kinds."""
        return self._interpreter(self._choice(pile), KINDS[0] if pile == LOOT else pile)

    def _naming_problems(self, frame: Frame, style: Style) -> Iterator[Problem]:
        """The fonts, pictures, icons and placeholders that a frame names and nothing has."""
        deck = self._deck
        icons = [*GAME_ICON_WORDS, *deck.resources]
        for region in frame.regions:
            if region.picture and not deck.project.art(region.picture):
                yield faults.missing_picture(region)
            if region.icon not in ("", "type") and not icon_named(deck, region.icon):
                yield faults.unknown_icon(region, ["type", *icons])
            looks = {f"fields.{field}.": look for field, look in region.field_looks.items()}
            wordings = [("words", region.words)]
            for prefix, look in {"": region.look, **looks}.items():
                wordings.append((prefix + "label", look.label))
                try:
                    style.family(look.font)
                except FontError as failure:
                    place = region.places.get(prefix + "font", region.at("font"))
                    yield error("bad-font", failure.message, place, failure.fix)
            for key, words in wordings:
                for name in placeholders(words):
                    if not (
                        name in PLACEHOLDERS or self._locale.has(name) or icon_named(deck, name)
                    ):
                        known = [*PLACEHOLDERS, *icons]
                        yield faults.unknown_placeholder(name, region.at(key), known)

    def _back(self, pile: str) -> Proof:
        """A pile has one back, whichever frames its cards have."""
        front = self._front(pile).frame
        chosen = {} if self._forced else self._theme.backs
        choice = chosen.get(pile) or chosen.get("default")
        interpreter = self._interpreter(choice or FrameChoice(front.back, front.back_place), pile)
        return self._proof(interpreter, self._reader.of_back(pile), None)

    def _proof(self, interpreter: Interpreter, fields: Fields, item: Card | Ship | None) -> Proof:
        layout = interpreter.lay_out(fields)
        problems = tuple(self._problems(_letters_together(layout.faults), interpreter.frame, item))
        if has_errors(problems):
            return Proof(layout, interpreter.edge_colour, problems, "", "")
        version = layout.version
        digest = self._pen.digest(mark for mark in layout.marks if mark not in version)
        form = digest + self._version_digest(version)[:8]
        return Proof(layout, interpreter.edge_colour, problems, digest, form)

    def _problems(
        self, found: Iterable[LayoutFault], frame: Frame, item: Card | Ship | None
    ) -> Iterator[Problem]:
        deck, locale = self._deck, self._locale
        for fault in found:
            match fault.kind:
                case "icon":
                    yield from self.icon_problems(fault.detail)
                case "picture":
                    try:
                        picture = self._picture_store.picture(fault.detail).picture
                    except ArtError as failure:
                        yield broken_art(fault.detail, failure, item)
                    else:
                        yield from art_warnings(fault.detail, picture, fault.width, item)
                case "overflow":
                    yield faults.overflow(deck, locale, item, frame, fault)
                case "glyphs":
                    yield faults.missing_letters(deck, locale, item, fault)
                case "cropped":
                    yield faults.cropped(item, fault)
                case "no-room":
                    yield faults.no_room(frame, fault.region)
                case "unsafe":
                    yield faults.unsafe(frame, fault.region)

    def _icon_problems(self, name: str) -> list[Problem]:
        try:
            picture = self._picture_store.icon(name).picture
        except ArtError as failure:
            return [broken_art(icon_file(self._deck, name) or name, failure)]
        return list(art_warnings(icon_file(self._deck, name) or name, picture, _LARGEST_ICON))


def _letters_together(found: Iterable[LayoutFault]) -> Iterator[LayoutFault]:
    """With one fault for all the letters that a field lacks, on whichever lines they are."""
    letters: defaultdict[LayoutFault, str] = defaultdict(str)
    for fault in found:
        if fault.kind == "glyphs":
            letters[fault._replace(detail="")] += fault.detail
        else:
            yield fault
    for fault, lacking in letters.items():
        yield fault._replace(detail="".join(dict.fromkeys(lacking)))
