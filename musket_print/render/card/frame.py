"""A frame: the layout of one side of a card, as named regions. docs/frames.md has its keys."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from musket_print.deck.frozen import EMPTY, FrozenDict
from musket_print.deck.model import CARD_TYPES, Words
from musket_print.deck.problems import Place
from musket_print.deck.project import BUNDLE

KINDS = (*CARD_TYPES, "ship")
LOOT = "loot"  # every kind but ships
# What a region can show. One region may list several texts, or several amounts.
TEXT_FIELDS = (
    *("name", "passive", "trade_in", "text", "flavour"),
    *("type", "free", "mark", "illustrator", "id", "title", "author", "version"),
)
AMOUNT_FIELDS = ("gives", "cost", "needs")
PICTURE_FIELDS = ("art", "face", "back")
FIELDS = (*TEXT_FIELDS, *AMOUNT_FIELDS, *PICTURE_FIELDS, "set", "places")
# The boxes that every frame starts with: the trim, and 3.175 mm inside and outside it.
BUILT_IN_BOXES = ("card", "safe", "bleed")


class Length(NamedTuple):
    """The sum of these terms. An edge is measured inward from `anchor`, or from the parent's."""

    scaled: float = 0.0  # points on a poker card
    fixed: float = 0.0  # points on any card
    share: float = 0.0  # of the parent
    sizes: tuple[tuple[int, str, str], ...] = ()  # a sign, a region, and width or height
    anchor: tuple[str, str] | None = None  # a region and its edge

    @property
    def regions(self) -> list[str]:
        return [name for _sign, name, _side in self.sizes] + list((self.anchor or ())[:1])


class Colour(NamedTuple):
    """`share` of one colour and the rest of another: names in the palette, `type`, or hex."""

    first: str
    share: float = 1.0
    second: str = "#ffffff"


class Edge(NamedTuple):
    """How one side of a rectangle runs. `amount` is a count of repeats, or a depth in mm."""

    pattern: str
    amount: float


class Extent(NamedTuple):
    """A region along one axis: `start` is its left or bottom, and `end` its right or top."""

    start: Length | None = None
    end: Length | None = None
    size: Length | Literal["fit"] | None = None
    least: Length | None = None
    most: Length | None = None


NO_LENGTH = Length()


@dataclass(frozen=True, slots=True, eq=False)
class Appearance:
    """How a region is drawn, or one of the fields in it."""

    # Lettering
    font: str = "body"
    size: float = 10.0
    colour: Colour | None = field(default=Colour("auto"))
    align: Literal["left", "centre", "right"] = "centre"
    valign: Literal["top", "centre", "bottom"] = "centre"
    line_height: float = 1.12
    halo: Colour | None = None
    gap: Length = field(default=Length(2.0))
    divider: Colour | None = None
    # Shape
    shape: str | tuple[tuple[float, float], ...] = "rectangle"
    corners: tuple[Length, ...] = (NO_LENGTH,) * 4  # clockwise from the top left
    edges: FrozenDict[str, Edge] = EMPTY
    fill: Colour | None = None
    line: Colour | None = None
    line_width: Length = field(default=Length(1.1))
    dash: Length = NO_LENGTH
    inset: Length = field(default=Length(2.4))
    inner_fill: Colour | None = None
    inner_line: Colour | None = None
    outside: Colour | None = None
    low_ink: Literal["faded", "bare"] = "faded"
    # Amounts
    direction: Literal["across", "down"] = "across"
    icon_at: Literal["right", "below"] = "right"
    icon_size: float = 0.85  # of the figure's size
    icon_fill: Colour | None = None
    negative: Colour | None = None
    label: Words = EMPTY
    # Pictures
    fit: Literal["cover", "contain", "stretch", "finished"] = "cover"
    focus: tuple[float, float] | None = None


@dataclass(frozen=True, eq=False)
class Region:
    name: str
    places: FrozenDict[str, Place]  # of each key, and of the region itself under ""
    look: Appearance
    field_looks: FrozenDict[str, Appearance]  # one for each field that it shows
    across: Extent
    up: Extent
    parent: str = "card"
    show: tuple[str, ...] = ()
    words: Words = EMPTY  # by language, or under "" for all
    picture: str = ""
    icon: str = ""
    padding: tuple[Length, ...] = (NO_LENGTH,) * 4  # clockwise from the top
    rotate: int = 0
    mirror: str = "none"
    clear: str = ""  # the region over which nothing hides its picture
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    hide: bool = False
    keep: bool = False

    @property
    def has_content(self) -> bool:
        return bool(self.show or self.words or self.picture or self.icon)

    @cached_property
    def depends_on(self) -> tuple[str, ...]:
        lengths = [each for each in (*self.across, *self.up) if isinstance(each, Length)]
        named = [self.parent, self.clear, *(name for each in lengths for name in each.regions)]
        return tuple(dict.fromkeys(filter(None, named)))

    def at(self, key: str = "") -> Place:
        return self.places.get(key, self.places[""])


@dataclass(frozen=True, eq=False)
class Frame:
    """A frame with its `extends` resolved, for one kind of card and one orientation."""

    name: str
    regions: tuple[Region, ...]  # from the bottom up
    placing_order: tuple[Region, ...]  # each after those that it depends on
    edge: Colour
    back: str
    back_place: Place
    omits: tuple[str, ...]
    landscape: bool
    grey_icons: bool

    def blame(self, region: Region) -> Place:
        """Where the designer wrote the region, or else the nearest one that it is placed by."""
        by_name, suspects = {each.name: each for each in self.regions}, [region]
        for suspect in suspects:
            following = (by_name[name] for name in suspect.depends_on if name in by_name)
            suspects += [each for each in following if each not in suspects]
        return own_place([suspect.at() for suspect in suspects])


def own_place(places: list[Place]) -> Place:
    """The first that is not in a bundled frame, if any is."""
    bundled = BUNDLE / "templates"
    own = (place for place in places if not Path(place.file).resolve().is_relative_to(bundled))
    return next(own, places[0])
