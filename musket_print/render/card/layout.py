"""Places a frame's regions for one card, and gives the marks to make."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import groupby
from math import ceil
from operator import itemgetter
from typing import Literal, NamedTuple

from musket_print.deck.icons import icon_named
from musket_print.deck.locale import Locale
from musket_print.deck.model import Deck
from musket_print.deck.phrases import Phrase, plain
from musket_print.render.art.picture import ArtError, placement
from musket_print.render.art.picture_store import PictureStore
from musket_print.render.card import shapes
from musket_print.render.card.fields import (
    PLACEHOLDERS,
    FieldReader,
    FieldValues,
    PictureField,
    SetSymbol,
    placeholders,
)
from musket_print.render.card.fitting import (
    UP,
    DoesNotFit,
    FieldMarks,
    Fitted,
    Room,
    fit_amounts,
    fit_places,
    fit_text,
)
from musket_print.render.card.frame import (
    AMOUNT_FIELDS,
    FIELDS,
    LOOT,
    TEXT_FIELDS,
    Extent,
    Frame,
    Length,
    Region,
)
from musket_print.render.card.marks import (
    BORDER,
    Box,
    Group,
    Mark,
    PlacedIcon,
    PlacedPicture,
    Shape,
    Text,
    Transform,
)
from musket_print.render.card.style import FrameStyle
from musket_print.render.fonts import missing_glyphs
from musket_print.text.amounts import icon_name

# Few cards share these, so their marks are not worth a form of their own.
_PER_CARD_FIELDS = frozenset(("name", "passive", "text", "flavour", "id", "art", "face"))
_SHARED_FIELDS = frozenset(("type", "title", "author", "places", "back"))
_SAME_SHAPE = 0.008  # how far a finished picture's aspect may be from the card's with its bleed
_CROPPED = 0.03  # and how far from the card's own, before the loss is worth a warning
_SEAM = 0.3  # points by which a reflection runs under its picture
_MOST_ZOOM = 1.15
_PORTRAIT_FOCUS = (0.5, 0.3)  # where the head is, in most upright pictures


class LayoutFault(NamedTuple):
    """Something that a region could not draw, or that needs checking. `sides` words the message."""

    kind: Literal["overflow", "glyphs", "picture", "cropped", "icon", "no-room", "unsafe"]
    region: Region
    field: str = ""
    detail: str = ""  # the missing letters, or a picture's or an icon's name
    width: float = 0.0  # at which a picture prints


class Layout(NamedTuple):
    marks: tuple[Mark, ...]
    version: tuple[Mark, ...]  # those of the marks that print the game's version
    regions: dict[str, Box]  # those that are drawn
    fields: dict[str, Box]  # where each field is shown
    faults: tuple[LayoutFault, ...]


class _RegionBox(NamedTuple):
    box: Box
    drawn: bool


class _PlacedRegion(NamedTuple):
    spot: _RegionBox
    marks: tuple[Mark, ...] = ()
    fields: Mapping[str, Box] = {}
    faults: tuple[LayoutFault, ...] = ()


class _ResolvedExtent(NamedTuple):
    """An extent in points, as far as it is known before the content is fitted."""

    start: float
    end: float
    pull: float  # where it lies between those two: 0 at the start, 1 at the end
    least: float
    most: float
    fits: bool  # whether its size is its content's

    def span(self, content: float) -> tuple[float, float]:
        size = min(max(content, self.least), self.most) if self.fits else self.most
        return self.start + (self.end - self.start - size) * self.pull, size


class _RegionCache(NamedTuple):
    """A region's layouts so far, keyed by the values that it depends on."""

    region: Region
    at: str  # the key of its spot among those values
    inputs: Callable[[Mapping[str, Hashable]], Hashable]
    known: dict[Hashable, _PlacedRegion]


class _Backdrop(Group):
    """Marks that every card of a kind has. Neighbours are stored as one form."""

    __slots__ = ()


class _Version(Group):
    """Marks that a fingerprint leaves out."""

    __slots__ = ()


class RegionPlacer:
    """Lays out one kind of card in one frame. Regions that repeat between cards are cached."""

    def __init__(
        self,
        frame: Frame,
        kind: str,
        style: FrameStyle,
        deck: Deck,
        locale: Locale,
        reader: FieldReader,
        picture_store: PictureStore,
        *,
        turned: bool,
    ) -> None:
        self.frame, self._style = frame, style
        self._kind_icon = "gold" if kind == LOOT else kind  # the back that all loot shares
        self._deck, self._locale, self._reader, self._picture_store = (
            deck,
            locale,
            reader,
            picture_store,
        )
        card = style.card
        boxes = {"card": card, "safe": card.inset(BORDER), "bleed": card.inset(-BORDER)}
        self._built_in = {name: _RegionBox(box, True) for name, box in boxes.items()}
        self.edge_colour = style.colour(frame.edge) or ""
        ground = Shape(shapes.rectangle(boxes["bleed"]), self.edge_colour, ground=True)
        self._ground = _Backdrop([ground])
        self._turn = Transform(0, 1, -1, 0, card.height, 0) if turned else None
        self._shown = {region.name: shown_by(region) for region in frame.regions}
        self._versioned: set[str] = set()  # the regions that print the version, and those in them
        self._region_caches: list[_RegionCache] = []
        for region in frame.placing_order:
            if "version" in self._shown[region.name] or region.parent in self._versioned:
                self._versioned.add(region.name)
            conditions = (f"if {name}" for name in (*region.when, *region.unless))
            places = (f"at {name}" for name in region.depends_on)
            inputs = itemgetter(*self._shown[region.name], *conditions, *places)
            self._region_caches.append(_RegionCache(region, f"at {region.name}", inputs, {}))
        self._conditions = {name for each in frame.regions for name in (*each.when, *each.unless)}
        self._start: dict[str, Hashable] = dict.fromkeys(FIELDS)
        self._start |= {f"at {name}": spot for name, spot in self._built_in.items()}
        self._axes: dict[Hashable, tuple[_ResolvedExtent, _ResolvedExtent, tuple[float, ...]]] = {}
        self._joined: dict[tuple[Mark, ...], Group] = {}
        self._outlines: dict[tuple[str, Box, Box], tuple[Group, ...]] = {}

    def lay_out(self, fields: FieldValues) -> Layout:
        """What does not fit is left out and named in `faults`, so that one run finds it all."""
        spots, placed = self._built_in.copy(), {}
        state = (
            self._start
            | fields
            | {f"if {name}": bool(fields.get(name)) for name in self._conditions}
        )
        for region, at, inputs, known in self._region_caches:
            if (found := known.get(key := inputs(state))) is None:
                found = known[key] = self._place(region, fields, spots)
            placed[region.name] = found
            state[at] = spots[region.name] = found.spot
        marks: list[Mark] = [self._ground]
        regions: dict[str, Box] = {}
        boxes: dict[str, Box] = {}
        faults: list[LayoutFault] = []
        for region in self.frame.regions:
            spot, own, its_fields, its_faults = placed[region.name]
            faults += its_faults
            if spot.drawn:
                regions[region.name] = spot.box
                marks += own
                for field, box in its_fields.items():
                    boxes[field] = boxes[field].union(box) if field in boxes else box
        if turn := self._turn:
            marks.insert(0, turn)
            regions = {name: turn.applied(box) for name, box in regions.items()}
            boxes = {name: turn.applied(box) for name, box in boxes.items()}
        joined = tuple(self._join(marks))
        version = tuple(mark for mark in joined if type(mark) is _Version)
        return Layout(joined, version, regions, boxes, tuple(faults))

    def _join(self, marks: list[Mark]) -> Iterator[Mark]:
        for kind, neighbours in groupby(marks, type):
            if kind is _Backdrop or kind is _Version:
                key = tuple(neighbours)
                if key not in self._joined:
                    groups = (group for group in key if isinstance(group, Group))
                    self._joined[key] = kind(each for group in groups for each in group.marks)
                yield self._joined[key]
            else:
                yield from neighbours

    def _place(
        self, region: Region, fields: FieldValues, spots: Mapping[str, _RegionBox]
    ) -> _PlacedRegion:
        parent, parent_drawn = spots[region.parent]
        boxes = {name: spots[name].box for name in region.depends_on}
        wanted = all(map(fields.get, region.when)) and not any(map(fields.get, region.unless))
        wanted = wanted and parent_drawn and not region.hide
        texts = self._texts(region, fields) if wanted else []
        filled = bool(texts or region.picture or region.icon or any(map(fields.get, region.show)))
        sized = self._has_own_size(region, fields)
        if (key := (region.name, sized, *boxes.values())) not in self._axes:
            self._axes[key] = (
                self._axis(region.across, parent.x, parent.width, boxes, sized, upright=False),
                self._axis(region.up, parent.y, parent.height, boxes, sized, upright=True),
                tuple(self._style.length(each, parent.width) for each in region.padding),
            )
        across, up, (top, right, bottom, left) = self._axes[key]
        if not (wanted and (filled or region.keep or not region.has_content)):
            box = _box(across._replace(least=0).span(0), up._replace(least=0).span(0))
            return _PlacedRegion(_RegionBox(box, False))

        fitted, faults = None, []
        width = height = 0.0
        if filled and sized:
            room = Room(across.most - left - right, up.most - top - bottom)
            if up.fits and up.least and region.up.most:
                room = room._replace(usual_height=up.least - top - bottom)
            sideways = region.rotate in (90, 270)
            try:
                room = Room(room.height, room.width) if sideways else room
                fitted = self._fit(region, fields, texts, room)
                width, height = (fitted.height, fitted.width) if sideways else fitted[:2]
            except DoesNotFit as failure:
                faults.append(LayoutFault("overflow", region, failure.field))
        # Whole points, so that more cards share the regions that follow from this one.
        box = _box(across.span(width + left + right), up.span(ceil(height + top + bottom - 0.01)))
        inner = Box(
            box.x + left, box.y + bottom, box.width - left - right, box.height - top - bottom
        )
        if min(box.width, box.height) < 0 or (filled and not sized and min(inner[2:]) <= 0):
            return _PlacedRegion(_RegionBox(box, False), faults=(LayoutFault("no-room", region),))

        turn = _rotation(region.rotate, inner) if region.rotate else None
        if region.rotate in (90, 270):
            inner = inner.inset((inner.width - inner.height) / 2, (inner.height - inner.width) / 2)
        pieces: list[FieldMarks] = []
        if fitted:
            y = inner.y + (inner.height - fitted.height) * UP[region.look.valign]
            try:
                pieces = list(fitted.draw(Box(inner.x, y, inner.width, fitted.height)))
            except DoesNotFit as failure:
                faults.append(LayoutFault("overflow", region, failure.field))
        elif filled and not sized:
            clear = _common(inner, boxes[region.clear]) if region.clear else inner
            pieces = list(self._picture(region, fields, inner, clear, faults))
            if pieces and region.look.fit == "contain" and inner == box:
                box = pieces[0].box  # so that what is placed in it follows the picture
        return self._finished(region, _RegionBox(box, True), parent, pieces, turn, faults)

    def _finished(
        self,
        region: Region,
        spot: _RegionBox,
        parent: Box,
        pieces: list[FieldMarks],
        turn: Transform | None,
        faults: list[LayoutFault],
    ) -> _PlacedRegion:
        content: list[Mark] = []
        boxes: dict[str, Box] = {}
        safe = self._built_in["safe"].box.inset(-1)
        for field, box, marks in pieces:
            box = turn.applied(box) if turn else box
            boxes[field] = boxes[field].union(box) if field in boxes else box
            faults += _checks(region, field, marks)
            if not isinstance(marks[0], PlacedPicture | Group) and not _within(box, safe):
                faults.append(LayoutFault("unsafe", region))
            content += marks
        if len(region.show) == 1 and region.show[0] in boxes and region.look.fill:
            boxes = {region.show[0]: spot.box}
        if self.frame.grey_icons:
            content = [m._replace(grey=True) if isinstance(m, PlacedIcon) else m for m in content]
        shown, outline = self._shown[region.name], self._outline(region, spot.box, parent)
        content = [Group([turn, *content])] if turn else content
        together = [*(outline[0].marks if outline else ()), *content]
        drawn: tuple[Mark, ...]
        if region.name in self._versioned:
            drawn = (_Version(together),)
        elif _SHARED_FIELDS.issuperset(shown):
            drawn = (*outline, _Backdrop(content)) if content else outline
        elif _PER_CARD_FIELDS.isdisjoint(shown):
            drawn = (Group(together),) if together else ()
        else:
            drawn = (*outline, *content)
        return _PlacedRegion(spot, drawn, boxes, tuple(dict.fromkeys(faults)))

    def _outline(self, region: Region, box: Box, parent: Box) -> tuple[Group, ...]:
        key = region.name, box, parent
        if key not in self._outlines:
            own = list(self._style.shapes(region.look, box))
            mirrored = [Group([flip, *own]) for flip in _mirrors(region.mirror, parent)]
            self._outlines[key] = (_Backdrop([*own, *mirrored]),) if own else ()
        return self._outlines[key]

    def _axis(
        self,
        extent: Extent,
        origin: float,
        whole: float,
        boxes: Mapping[str, Box],
        sized: bool,
        *,
        upright: bool,
    ) -> _ResolvedExtent:
        def length(written: Length) -> float:
            return self._style.length(written, whole, boxes)

        def edge(written: Length | None, otherwise: float, inward: int) -> float:
            if written is None:
                return otherwise
            if written.anchor:
                box, side = boxes[written.anchor[0]], written.anchor[1]
                sides = {"left": box.x, "right": box.right, "bottom": box.y, "top": box.top}
                otherwise = sides.get(side, box.centre[upright])
            return otherwise + inward * length(written)

        start, end = edge(extent.start, origin, 1), edge(extent.end, origin + whole, -1)
        pull = (
            0.5 if (extent.start is None) == (extent.end is None) else float(extent.start is None)
        )
        fits = sized and (extent.size == "fit" or (extent.size is None and pull != 0.5))
        size = length(extent.size) if isinstance(extent.size, Length) else end - start
        least = length(extent.least) if extent.least else float("-inf")
        most = max(min(size, length(extent.most)) if extent.most else size, least)
        return _ResolvedExtent(start, end, pull, max(least, 0), most, fits)

    @staticmethod
    def _has_own_size(region: Region, fields: FieldValues) -> bool:
        """True for text and amounts. Pictures, icons and shapes fill the box that they get."""
        if region.show == ("set",):
            sign = fields.get("set")
            return not (isinstance(sign, SetSymbol) and sign.symbol)
        return bool(region.words) or any(
            field in (*TEXT_FIELDS, *AMOUNT_FIELDS, "places") for field in region.show
        )

    def _texts(self, region: Region, fields: FieldValues) -> list[tuple[str, Phrase]]:
        if region.words:
            phrase = self._reader.fixed_words(region.words, fields)
            return [("words", phrase)] if phrase else []
        if region.show == ("set",) and isinstance(sign := fields.get("set"), SetSymbol):
            return [] if sign.symbol else [("set", (sign.initials,))]
        return [
            (field, self._reader.phrase(field, value))
            for field in region.show
            if (value := fields.get(field)) and field in TEXT_FIELDS
        ]

    def _fit(
        self, region: Region, fields: FieldValues, texts: list[tuple[str, Phrase]], room: Room
    ) -> Fitted:
        style, look, looks = self._style, region.look, region.field_looks
        if texts:
            styled = [(field, looks.get(field, look), phrase) for field, phrase in texts]
            return fit_text(style, look, styled, room)
        if region.show == ("places",):
            return fit_places(style, look, looks["places"], self._locale, self._deck.rules, room)
        amounts = [
            (field, looks[field], entries, plain(self._reader.fixed_words(looks[field].label, {})))
            for field in region.show
            if isinstance(entries := fields.get(field), tuple) and entries
        ]
        return fit_amounts(style, look, amounts, room)

    def _picture(
        self, region: Region, fields: FieldValues, box: Box, clear: Box, faults: list[LayoutFault]
    ) -> Iterator[FieldMarks]:
        """`clear` is the part of the box that no other region hides."""
        if region.icon:
            word = icon_named(self._deck, region.icon) or region.icon
            name = self._kind_icon if region.icon == "type" else icon_name(self._deck, word)
            square = box.fitting(1)
            # One that only some cards have is an ornament, and not where the type is read.
            field = "icon" if region.icon != "type" or region.when or region.unless else "type"
            yield FieldMarks(field, square, [PlacedIcon(name, square.x, square.y, square.width)])
            return
        field, look = (*region.show, "picture")[0], region.look
        art = fields.get(field) or PictureField(region.picture)
        art = PictureField(art.symbol or "", contain=True) if isinstance(art, SetSymbol) else art
        assert isinstance(art, PictureField)
        try:
            aspect = self._picture_store.picture(art.name).picture.aspect
        except ArtError:
            faults.append(LayoutFault("picture", region, field, art.name))
            return
        clip = self._style.outline(look, box) if field != "set" else shapes.rectangle(box)
        if look.fit == "finished":
            marks, width, lost = _finished_picture(art.name, aspect, box)
            if lost > _CROPPED:
                faults.append(LayoutFault("cropped", region, field, art.name))
        else:
            focus = art.focus or look.focus or (_PORTRAIT_FOCUS if aspect < 1 else None)
            if art.contain or look.fit == "contain":
                room = _common(clear, self._built_in["safe"].box) if region.clear else box
                whole = box = room.fitting(aspect)
            elif look.fit == "stretch":
                whole = box
            elif covering := _covering(aspect, box, clear, focus):
                whole = covering
            else:
                whole, clip = Box(*placement(aspect, clear, focus)), shapes.rectangle(clear)
            marks, width = [PlacedPicture(art.name, whole, clip)], whole.width
        faults.append(LayoutFault("picture", region, field, art.name, width))
        yield FieldMarks(field, box, marks)


def shown_by(region: Region) -> tuple[str, ...]:
    """The fields whose values a region prints."""
    named = (name for name in placeholders(region.words) if name in PLACEHOLDERS)
    return (*region.show, *named)


def _box(across: tuple[float, float], up: tuple[float, float]) -> Box:
    return Box(round(across[0], 3), round(up[0], 3), round(across[1], 3), round(up[1], 3))


def _common(one: Box, other: Box) -> Box:
    """Where they overlap. `one`, if they do not."""
    x, y = max(one.x, other.x), max(one.y, other.y)
    box = Box(x, y, min(one.right, other.right) - x, min(one.top, other.top) - y)
    return box if min(box.width, box.height) > 0 else one


def _within(box: Box, outer: Box) -> bool:
    return min(box.x - outer.x, box.y - outer.y, outer.right - box.right, outer.top - box.top) >= 0


def _checks(region: Region, field: str, marks: Iterable[Mark]) -> Iterator[LayoutFault]:
    """The icons to check and the glyphs that are missing, among the marks that will be drawn."""
    for mark in marks:
        if isinstance(mark, PlacedIcon):
            yield LayoutFault("icon", region, field, mark.name)
        elif isinstance(mark, Text) and (letters := missing_glyphs(mark.text, mark.font)):
            yield LayoutFault("glyphs", region, field, letters)


def _rotation(degrees: int, box: Box) -> Transform:
    """Anticlockwise, about the box's centre."""
    cos, sin = {90: (0, 1), 180: (-1, 0), 270: (0, -1)}[degrees]
    x, y = box.centre
    return Transform(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)


def _mirrors(mirror: str, parent: Box) -> list[Transform]:
    x, y = parent.centre
    across, down = Transform(-1, 0, 0, 1, 2 * x, 0), Transform(1, 0, 0, -1, 0, 2 * y)
    flips = {"across": [across], "down": [down], "both": [across, down, _rotation(180, parent)]}
    return flips.get(mirror, [])


def _covering(aspect: float, box: Box, clear: Box, focus: tuple[float, float] | None) -> Box | None:
    """Covers the box, with its focus as near to the middle of `clear` as that allows.

    None if it would be much enlarged, or its focus hidden, only to reach under other regions.
    """
    if clear == box:
        return Box(*placement(aspect, box, focus))
    whole, (across, down) = box.covering(aspect), focus or (0.5, 0.5)
    shift = [near - far for near, far in zip(clear.centre, box.centre, strict=True)]
    moved = across - shift[0] / whole.width, down + shift[1] / whole.height
    whole = Box(*placement(aspect, box, moved))
    point = Box(whole.x + across * whole.width, whole.top - down * whole.height, 0, 0)
    middle = clear.inset(0.1 * clear.width, 0.1 * clear.height)
    # Nothing hides the corner of the box that `clear` lies towards.
    corner = Box(box.x if shift[0] <= 0 else box.right, box.top if shift[1] >= 0 else box.y, 0, 0)
    in_sight = _within(point, middle.union(corner))
    return whole if in_sight and whole.width <= clear.covering(aspect).width * _MOST_ZOOM else None


def _finished_picture(name: str, aspect: float, box: Box) -> tuple[list[Mark], float, float]:
    """Its marks, its printed width, and the part of it that is cropped.

    One that came with no bleed is mirrored at its edges to make one.
    """
    turn: list[Mark] = []
    if (aspect > 1) != (box.width > box.height):
        turn = [_rotation(90, box)]
        box = box.inset((box.width - box.height) / 2, (box.height - box.width) / 2)
    bleed = box.inset(-BORDER)
    off_bleed, off_trim = (abs(aspect * each.height / each.width - 1) for each in (bleed, box))
    has_bleed = off_bleed < min(off_trim, _SAME_SHAPE)
    whole = (bleed if has_bleed else box).covering(aspect)
    seam = whole.inset(_SEAM)
    columns = [(2 * edge - whole.x, -whole.width) for edge in (seam.x, seam.right)]
    rows = [(2 * edge - whole.y, -whole.height) for edge in (seam.y, seam.top)]
    pictures = [
        PlacedPicture(name, Box(x, y, width, height), shapes.rectangle(bleed))
        for x, width in (*(columns if whole.x > bleed.x + _SEAM else ()), (whole.x, whole.width))
        for y, height in (*(rows if whole.y > bleed.y + _SEAM else ()), (whole.y, whole.height))
    ]
    return [Group([*turn, *pictures])], whole.width, 0 if has_bleed else off_trim
