"""Chooses each card's frame, lays out each side once, and reports whatever is wrong with it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from musket_print.deck.icons import GAME_ICON_WORDS, icon_file, icon_named
from musket_print.deck.locale import Locale
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import (
    DeckError,
    Place,
    Problem,
    error,
    has_errors,
    suggestion,
    warning,
)
from musket_print.deck.project import BUNDLE, shown
from musket_print.deck.tree import quoted
from musket_print.i18n import N_, _, ngettext
from musket_print.render.art.picture import ArtError, art_warnings, broken_art
from musket_print.render.art.picture_store import PictureStore
from musket_print.render.card.fields import (
    PLACEHOLDERS,
    UNMARKED,
    FieldReader,
    FieldValues,
    kind_of,
    placeholders,
    player_marks,
)
from musket_print.render.card.frame import KINDS, LOOT, Frame, Region
from musket_print.render.card.frame_file import FrameLibrary, frame_files
from musket_print.render.card.layout import Layout, LayoutFault, RegionPlacer
from musket_print.render.card.mark_writer import MarkWriter
from musket_print.render.card.style import SMALLEST_TYPE, FrameStyle
from musket_print.render.fonts import FontError, Fonts
from musket_print.render.theme import FrameChoice, Theme

PILES = (LOOT, "ship")
_FINISHED = "finished"  # the frame of a card that has a `face`
_LOW_INK_FRAMES = ("plain", "plain-back")  # the download uses them, whatever the theme says
_LARGEST_ICON = 20  # points, as on the banner of what a card gives

# The fields that a card's own entry holds, and how to make each take less room.
_CARD_FIELDS = {
    "name": N_("Shorten the name."),
    "flavour": N_("Shorten the flavour, or any very long word in it."),
    "text": N_("Shorten the text, or any very long word in it."),
    "passive": N_("Give it fewer effects or conditions."),
    "trade_in": N_("Give it a simpler trade-in."),
    "gives": N_("Make it give fewer different things."),
    "cost": N_("Make it cost fewer different things."),
    "needs": N_("Make it need fewer different things."),
    "illustrator": N_("Shorten the name."),
}
# What a player would miss, if a card had it and no region showed it.
_EXPECTED = (*_CARD_FIELDS, "art", "set", "mark")
_GAME_FIELDS = ("title", "version", "author")
_MOST_NAMED = 5


class CardSide(NamedTuple):
    layout: Layout
    edge_colour: str
    problems: tuple[Problem, ...]
    digest: str  # of its marks but the version; empty if it has an error
    form: str  # of all its marks: the name of its PDF form


class CardSides:
    def __init__(
        self,
        deck: Deck,
        locale: Locale,
        theme: Theme,
        fonts: Fonts,
        picture_store: PictureStore,
        writer: MarkWriter,
        frame: str | None,
    ) -> None:
        """`frame` is used for all cards. Raises DeckError if one of the theme's has a mistake."""
        self._deck, self._locale, self._theme, self._fonts = deck, locale, theme, fonts
        self._picture_store, self._writer = picture_store, writer
        self._forced = FrameChoice(frame, Place("templates/theme.yaml")) if frame else None
        self._landscape = theme.card_size[0] > theme.card_size[1]
        self._library = FrameLibrary(deck.project, theme.palette, landscape=self._landscape)
        self._reader = FieldReader(deck, locale)
        self._placers: dict[tuple[str, str], RegionPlacer | tuple[Problem, ...]] = {}
        self._faces: dict[str, tuple[Card | Ship, FieldValues, dict[int, CardSide]]] = {}
        self.back = cache(self._back)
        self.icon_problems = cache(self._icon_problems)
        self._version_digest = cache(writer.digest)
        self.edge_colour = self._front(LOOT).edge_colour

    def face(self, item: Card | Ship, mark: int = UNMARKED) -> CardSide:
        """Raises DeckError if its frame has a mistake."""
        known = self._faces.get(item.id)
        if known is None or (known[0] is not item and known[0] != item):
            known = self._faces[item.id] = item, self._reader.of_face(item), {}
        _item, fields, by_mark = known
        mark = mark if isinstance(item, Card) else UNMARKED
        if mark not in by_mark:
            marked = fields if mark == UNMARKED else fields | {"mark": mark}
            by_mark[mark] = self._laid_out(self._placer_of(item), marked, item)
        return by_mark[mark]

    def problems(self, items: Iterable[Card | Ship] | None) -> Iterator[Problem]:
        unseen: defaultdict[tuple[str, str], list[Card | Ship]] = defaultdict(list)
        read_all = items is None
        for item in (*self._deck.printed.values(), *self._deck.shelved) if items is None else items:
            mark = player_marks(item)[-1]
            try:
                side = self.face(item, mark)
            except DeckError as failure:
                yield from failure.problems
                read_all = False
                continue
            yield from side.problems
            frame, shown = self._placer_of(item).frame, side.layout.fields
            fields = self._faces[item.id][1] | {"mark": mark > UNMARKED}
            for field in _EXPECTED if side.digest and "face" not in shown else ():
                if fields.get(field) and field not in shown and field not in frame.omits:
                    unseen[frame.name, field].append(item)
        yield from (_not_shown(*key, items) for key, items in unseen.items())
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
                self._placer(self._choice(kind), kind)
        except DeckError as failure:
            yield from failure.problems
            return
        folder = self._deck.project.folder
        own = {} if self._forced or folder.resolve() == BUNDLE else frame_files(folder)
        for name, path in own.items():
            if path.resolve() not in self._library.used and name not in _LOW_INK_FRAMES:
                yield _unused_frame(path)

    def _choice(self, kind: str) -> FrameChoice:
        chosen = self._theme.frames
        pile = chosen.get("ship" if kind == "ship" else LOOT, chosen["default"])
        return self._forced or chosen.get(kind, pile)

    def _placer_of(self, item: Card | Ship) -> RegionPlacer:
        kind = kind_of(item)
        if self._forced is None and (item.face or item.frame):
            key, name = ("frame", item.frame) if not item.face else ("face", _FINISHED)
            return self._placer(FrameChoice(name or "", item.source.at(key)), kind)
        return self._placer(self._choice(kind), kind)

    def _placer(self, choice: FrameChoice, kind: str) -> RegionPlacer:
        key = choice.name, kind
        if key not in self._placers:
            try:
                self._placers[key] = self._new_placer(choice, kind)
            except DeckError as failure:
                self._placers[key] = failure.problems
        if isinstance(found := self._placers[key], RegionPlacer):
            return found
        raise DeckError(found)

    def _new_placer(self, choice: FrameChoice, kind: str) -> RegionPlacer:
        deck, frame = self._deck, self._library.frame(choice.name, kind, choice.place)
        style = FrameStyle(deck.project, self._theme, self._fonts, kind, landscape=frame.landscape)
        if problems := list(self._naming_problems(frame, style)):
            raise DeckError(problems)
        turned = frame.landscape != self._landscape
        return RegionPlacer(
            frame, kind, style, deck, self._locale, self._reader, self._picture_store, turned=turned
        )

    def _front(self, pile: str) -> RegionPlacer:
        """The frame that the theme gives a whole pile, as it is for the first of its kinds."""
        return self._placer(self._choice(pile), KINDS[0] if pile == LOOT else pile)

    def _naming_problems(self, frame: Frame, style: FrameStyle) -> Iterator[Problem]:
        """The fonts, pictures, icons and placeholders that a frame names and nothing has."""
        deck = self._deck
        icons = [*GAME_ICON_WORDS, *deck.resources]
        for region in frame.regions:
            if region.picture and not deck.project.art(region.picture):
                yield _missing_picture(region)
            if region.icon not in ("", "type") and not icon_named(deck, region.icon):
                yield _unknown_icon(region, ["type", *icons])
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
                        yield _unknown_placeholder(name, region.at(key), known)

    def _back(self, pile: str) -> CardSide:
        """A pile has one back, whichever frames its cards have."""
        front = self._front(pile).frame
        chosen = {} if self._forced else self._theme.backs
        choice = chosen.get(pile) or chosen.get("default")
        placer = self._placer(choice or FrameChoice(front.back, front.back_place), pile)
        return self._laid_out(placer, self._reader.of_back(pile), None)

    def _laid_out(
        self, placer: RegionPlacer, fields: FieldValues, item: Card | Ship | None
    ) -> CardSide:
        layout = placer.lay_out(fields)
        problems = tuple(self._problems(_letters_together(layout.faults), placer.frame, item))
        if has_errors(problems):
            return CardSide(layout, placer.edge_colour, problems, "", "")
        version = layout.version
        digest = self._writer.digest(mark for mark in layout.marks if mark not in version)
        form = digest + self._version_digest(version)[:8]
        return CardSide(layout, placer.edge_colour, problems, digest, form)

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
                    yield _overflow(deck, locale, item, frame, fault)
                case "glyphs":
                    yield _missing_letters(deck, locale, item, fault)
                case "cropped":
                    yield _cropped(item, fault)
                case "no-room":
                    yield _no_room(frame, fault.region)
                case "unsafe":
                    yield _unsafe(frame, fault.region)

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


# Messages


def _origin(
    deck: Deck, locale: Locale, item: Card | Ship | None, fault: LayoutFault
) -> tuple[str, Place, str | None]:
    """How a message names the words at fault, where they were written, and on which card."""
    field, region, language = fault.field, fault.region, locale.language
    if item and field in _CARD_FIELDS:
        return field, item.source.at(f"{field}.{language}"), item.id
    if field in _GAME_FIELDS:
        return f"game.{field}", deck.source.at(f"game.{field}"), None
    if field == "set" and isinstance(item, Card):
        return f"sets.{item.set}.name ({language})", deck.source.at(f"sets.{item.set}.name"), None
    if locale.files and (field in ("type", "free") or locale.has(field)):
        key = {"type": "terms", "free": "cards.label"}.get(field, field)
        return f"{key} ({language})", Place(shown(locale.files[0])), None
    return f"{region.name}.{field} ({language})", region.at(field), None


def _overflow(
    deck: Deck, locale: Locale, item: Card | Ship | None, frame: Frame, fault: LayoutFault
) -> Problem:
    field, place, card = _origin(deck, locale, item, fault)
    message = (
        _("The {field} of {card} ({language}) does not fit on the card, even at {size:g} pt.")
        if card
        else _("{field} does not fit on the card, even at {size:g} pt.")
    )
    room = _(
        "Or give more room to the region {region} of the frame {frame}, "
        "or choose a larger card_size in templates/theme.yaml."
    ).format(region=quoted(fault.region.name), frame=quoted(frame.name))
    size = min(SMALLEST_TYPE, fault.region.field_looks.get(fault.field, fault.region.look).size)
    fix = _(_CARD_FIELDS[field]) if card else _("Shorten it.")
    message = message.format(
        field=field, card=item and item.label, language=locale.language, size=size
    )
    return error("text-overflow", message, place, f"{fix} {room}", card)


def _missing_letters(
    deck: Deck, locale: Locale, item: Card | Ship | None, fault: LayoutFault
) -> Problem:
    field, place, card = _origin(deck, locale, item, fault)
    codes = ", ".join(f"U+{ord(letter):04X}" for letter in fault.detail[:_MOST_NAMED])
    message = (
        _("The {field} of {card} ({language}) has {letters}, which the font cannot draw.")
        if card
        else _("{field} has {letters}, which the font cannot draw.")
    ).format(
        field=field,
        card=item and item.label,
        language=locale.language,
        letters=f"{quoted(fault.detail)} ({codes})",
    )
    fix = _("Write it another way, or list a font that has it in templates/theme.yaml: {example}")
    return error(
        "missing-glyph", message, place, fix.format(example="fonts: {fallback: [...]}"), card
    )


def _no_room(frame: Frame, region: Region) -> Problem:
    message = _("The region {region} has no room: its edges cross.")
    fix = _("Check its edges and its padding, and the regions that they follow.")
    return error("bad-frame", message.format(region=quoted(region.name)), frame.blame(region), fix)


def _unsafe(frame: Frame, region: Region) -> Problem:
    message = _("What the region {region} shows is within 3 mm of the card's edge, or past it.")
    fix = _('The cut may take it off. Move it inward: "in: safe" keeps a region clear of the cut.')
    return warning(
        "near-the-cut", message.format(region=quoted(region.name)), frame.blame(region), fix
    )


def _cropped(item: Card | Ship | None, fault: LayoutFault) -> Problem:
    message = _("The picture {name} has another shape than the card, so its edges are cut off.")
    fix = _("Give it the card's proportions, with or without 3.175 mm of bleed on each side.")
    place = item.source.at(fault.field) if item else fault.region.at("fit")
    return warning(
        "cropped-face",
        message.format(name=quoted(fault.detail)),
        place,
        fix,
        item.id if item else None,
    )


def _missing_picture(region: Region) -> Problem:
    message = _("There is no picture {name} under art/.").format(name=quoted(region.picture))
    fix = _("Put the file there, and give its path from that folder.")
    return error("missing-art", message, region.at("picture"), fix)


def _unknown_icon(region: Region, known: Sequence[str]) -> Problem:
    message = _("There is no icon {name}.").format(name=quoted(region.icon))
    return error("unknown-icon", message, region.at("icon"), suggestion(region.icon, known))


def _unknown_placeholder(name: str, place: Place, known: Sequence[str]) -> Problem:
    message = _("Nothing fills in {placeholder}: it is neither a field nor an icon.")
    message = message.format(placeholder=quoted(f"{{{name}}}"))
    return error("unknown-placeholder", message, place, suggestion(name, known))


def _not_shown(frame: str, field: str, items: Sequence[Card | Ship]) -> Problem:
    ids = [item.label for item in items[:_MOST_NAMED]] + ["…"] * (len(items) > _MOST_NAMED)
    message = ngettext(
        "No region of the frame {frame} shows {field}, which {count} card has: {cards}.",
        "No region of the frame {frame} shows {field}, which {count} cards have: {cards}.",
        len(items),
    ).format(frame=quoted(frame), field=quoted(field), count=len(items), cards=", ".join(ids))
    fix = _('Add a region with "show: {field}", or write "omits: [{field}]" in the frame.')
    place = items[0].source.at("copies" if field == "mark" else field)
    return warning("field-not-shown", message, place, fix.format(field=field), items[0].id)


def _unused_frame(path: Path) -> Problem:
    message = _("No card uses the frame {frame}.").format(frame=quoted(path.stem))
    fix = _('Write "frame: {frame}" or "back: {frame}" in templates/theme.yaml, or on a card.')
    return warning("unused-frame", message, Place(shown(path)), fix.format(frame=path.stem))
