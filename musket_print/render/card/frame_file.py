"""Reads templates/frames/<name>.yaml, and lays each file over the one that it extends."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import lru_cache, partial
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.problems import DeckError, Place, Problem, error, suggestion
from musket_print.deck.project import BUNDLE, Project, shown
from musket_print.deck.text_file import read_text
from musket_print.deck.tree import Node, quoted, refuse
from musket_print.deck.yaml_file import tree_of
from musket_print.i18n import _, listed
from musket_print.render.card.frame import (
    AMOUNT_FIELDS,
    BUILT_IN_BOXES,
    FIELDS,
    KINDS,
    LOOT,
    TEXT_FIELDS,
    Appearance,
    Colour,
    Edge,
    Extent,
    Frame,
    Length,
    Region,
    own_place,
)
from musket_print.render.card.shapes import DEEP_EDGES, REPEATING_EDGES, SHAPES
from musket_print.render.paper import MM
from musket_print.render.theme import (
    check_format,
    hex_colour,
    mapping_of,
    refuse_colour,
    text_of,
)

FRAMES = "templates/frames"
_ENDINGS = (".yaml", ".yml")
_MOST_REGIONS, _MOST_REPEATS, _LARGEST_NUMBER = 200, 100, 1000
_NUMBER = r"\d+(?:[.,]\d+)?|\.\d+"
_TERM = re.compile(
    rf'\s*([-+−]?)\s*(?:({_NUMBER})\s*(mm|cm|in|"|pt|%)?(?![\w.])|(\w[\w-]*)\.([a-z]+))\s*'
)
_MIXTURE = re.compile(rf"(\S+)(?:\s+({_NUMBER})\s*%(?:\s+(\S+))?)?")
_POINTS_IN = {"mm": MM, "cm": 10 * MM, "in": 72.0, '"': 72.0, "pt": 1.0}
_SPELLINGS = {"color": "colour", "center": "centre", "middle": "centre", "gray": "grey"}
_SPELLINGS |= {"flavor": "flavour", "circle": "ellipse"}
_NAMED_COLOURS = {"white": "#ffffff", "black": "#000000"}
_SIDES = ("top", "right", "bottom", "left")
# Each axis's keys. When a frame adds a third to two that it inherits, the first of those goes.
_AXES = (("right", "left", "width"), ("bottom", "top", "height"))
_LIMITS = ("min_width", "max_width", "min_height", "max_height")
_CONTENT_KEYS = ("show", "words", "picture", "icon")
_LOOK_KEYS = frozenset(each.name for each in fields(Appearance))
# The keys that a field inherits from its region. Not the shape: a field's shape is its chips'.
_INHERITED = frozenset(
    ("font", "size", "colour", "align", "line_height", "halo", "gap", "icon_size", "negative")
)

NodeReader = Callable[[Node], Any]


class _Setting(NamedTuple):
    value: Any
    place: Place


# By key. A field's own are under `fields.cost.fill`, and where the region was named under "".
_Settings = dict[str, _Setting]


@dataclass(frozen=True, slots=True)
class _Section:
    """Changes to regions, for the cards that it applies to."""

    regions: dict[str, _Settings]
    kind: str | None
    landscape: bool

    def applies(self, kind: str, landscape: bool) -> bool:
        of_kind = self.kind in (None, kind) or (self.kind == LOOT and kind != "ship")
        return of_kind and (landscape or not self.landscape)


@dataclass(slots=True)
class _File:
    settings: _Settings = field(default_factory=dict)
    sections: list[_Section] = field(default_factory=list)


def frame_files(folder: Path) -> dict[str, Path]:
    """The frames in a project's own folder, by name."""
    files = sorted((folder / FRAMES).glob("*"))
    return {each.stem: each for each in files if each.suffix in _ENDINGS and each.stem[0] != "."}


class FrameLibrary:
    """A project's frames, and the bundle's. `used` gathers the files that were asked for."""

    def __init__(self, project: Project, palette: Iterable[str], *, landscape: bool) -> None:
        self._project, self._palette, self._landscape = project, tuple(palette), landscape
        self._chains: dict[str, list[_File]] = {}
        self.used: set[Path] = set()

    def frame(self, name: str, kind: str, asked_at: Place) -> Frame:
        """Raises DeckError, with every mistake in the file."""
        if name not in self._chains:
            self._chains[name] = self._chain(name, asked_at)
        return _merged(name, self._chains[name], kind, self._landscape)

    def _chain(self, name: str, asked_at: Place) -> list[_File]:
        """The files, from the one that extends no other."""
        chain: dict[Path, _File] = {}
        while True:
            found = self._paths(name, asked_at)
            # A project's classic.yaml may extend the bundled one.
            path = next((each for each in found if each not in chain), None)
            if path is None:
                message = _("The frame {name} extends itself.").format(name=quoted(name))
                refuse("bad-frame", message, asked_at, _('Extend another, such as "classic".'))
            self.used.add(path)
            chain[path] = file = _read(read_text(path), path, shown(path), self._palette)
            if "extends" not in file.settings:
                return list(reversed(chain.values()))
            name, asked_at = file.settings["extends"]

    def _paths(self, name: str, asked_at: Place) -> list[Path]:
        stem = re.sub(r"\.ya?ml$", "", name.strip().removeprefix(f"{FRAMES}/"))
        # The project's own files are matched loosely anyway, and "Full art" should find ours.
        spellings = stem, re.sub(r"[\s_]+", "-", stem.lower())
        names = (f"{FRAMES}/{each}{ending}" for each in spellings for ending in _ENDINGS)
        found = list(dict.fromkeys(path for each in names for path in self._project.find_all(each)))
        if not found:
            known = frame_files(self._project.folder) | frame_files(BUNDLE)
            message = _("There is no frame {name} in templates/frames.").format(name=quoted(name))
            refuse("unknown-frame", message, asked_at, suggestion(stem, known))
        return sorted(found, key=lambda path: path.is_relative_to(BUNDLE / FRAMES))


# Merging


def _merged(name: str, chain: list[_File], kind: str, landscape: bool) -> Frame:
    top: _Settings = {key: each for file in chain for key, each in file.settings.items()}
    if "orientation" in top:
        landscape = top["orientation"].value == "landscape"
    regions: dict[str, _Settings] = {}
    sections = [section for file in chain for section in file.sections]
    of_other_kinds: set[str] = set()
    for file in chain:
        for section in filter(lambda each: each.applies(kind, landscape), file.sections):
            for region, changes in section.regions.items():
                # Changing a region that only some kinds of card have must not add it to the rest.
                if (
                    region not in of_other_kinds
                    or region in regions
                    or "box" in changes
                    or section.kind == kind
                ):
                    regions[region] = _overlaid(regions.get(region, {}), changes)
        of_other_kinds |= {region for each in file.sections for region in each.regions}
    if problems := list(_reference_problems(regions, sections)):
        raise DeckError(problems)
    order = list(regions)
    for region, settings in regions.items():
        if "under" in settings and settings["under"].value != region:
            order.remove(region)
            order.insert(order.index(settings["under"].value), region)
    made = {each: _region(each, regions[each]) for each in order}

    def stated(key: str, otherwise: Any) -> Any:
        return (top[key].value if key in top else None) or otherwise

    return Frame(
        name=name,
        regions=tuple(made.values()),
        placing_order=_placing_order(made),
        edge=stated("edge", Colour("#ffffff")),
        back=stated("back", "classic-back"),
        back_place=top.get("back", top[""]).place,
        omits=stated("omits", ()),
        landscape=landscape,
        grey_icons=stated("icons", "colour") == "grey",
    )


def _overlaid(inherited: _Settings, changes: _Settings) -> _Settings:
    replaced = {key for key in _CONTENT_KEYS if changes.keys() & _CONTENT_KEYS}
    replaced |= {"in", *_LIMITS} if "box" in changes else set()
    kept = {key: each for key, each in inherited.items() if key not in replaced}
    settings = {key: each for key, each in (kept | changes).items() if each.value is not _UNSET}
    for axis in _AXES:
        if all(key in settings for key in axis):
            del settings[next(key for key in axis if key not in changes)]
    return settings


def _named(setting: _Setting, key: str) -> list[str]:
    """The regions that a setting refers to."""
    if key in ("in", "under", "clear"):
        return [setting.value]
    return setting.value.regions if isinstance(setting.value, Length) else []


def _reference_problems(
    regions: dict[str, _Settings], sections: list[_Section]
) -> Iterator[Problem]:
    for settings in regions.values():
        for key, setting in settings.items():
            known = [*regions, *(() if key == "under" else BUILT_IN_BOXES)]
            for name in _named(setting, key):
                if name not in known:
                    message = _("The frame has no region {name}.").format(name=quoted(name))
                    yield error("unknown-region", message, setting.place, suggestion(name, known))
    # A misspelt name makes a new region, which nothing uses and which changes nothing.
    drawing = {*_CONTENT_KEYS, "fill", "line", "inner_fill", "inner_line", "outside"}
    useful = set()
    for section in sections:
        for name, settings in section.regions.items():
            useful |= {name} if settings.keys() & drawing else set()
            useful |= {each for key in settings for each in _named(settings[key], key)}
    for name in regions.keys() - useful:
        message = _("The region {name} shows nothing, and is not in the frame that this extends.")
        fix = _("For a new region, add show, words, picture, icon, fill or line.")
        fix = f"{suggestion(name, sorted(useful))} {fix}"
        yield error(
            "unknown-region", message.format(name=quoted(name)), regions[name][""].place, fix
        )


def _region(name: str, settings: _Settings) -> Region:
    values = {key: setting.value for key, setting in settings.items()}
    own = {key: value for key, value in values.items() if key in _LOOK_KEYS}
    handed_down = {key: value for key, value in own.items() if key in _INHERITED}
    field_looks: dict[str, Appearance] = {}
    for shown_field in values.get("show", ()):
        prefix = f"fields.{shown_field}."
        its = {key[len(prefix) :]: each for key, each in values.items() if key.startswith(prefix)}
        labelled = {"label": own["label"]} if "label" in own and not field_looks else {}
        field_looks[shown_field] = Appearance(**handed_down | labelled | its)
    plain = ("padding", "rotate", "mirror", "clear", "unless", "hide", "keep", *_CONTENT_KEYS)
    return Region(
        name=name,
        places=FrozenDict({key: setting.place for key, setting in settings.items()}),
        look=Appearance(**own),
        field_looks=FrozenDict(field_looks),
        across=Extent(*map(values.get, ("left", "right", "width", "min_width", "max_width"))),
        up=Extent(*map(values.get, ("bottom", "top", "height", "min_height", "max_height"))),
        parent=values.get("in", "card"),
        when=values.get("if", ()),
        **{key: values[key] for key in plain if key in values},
    )


def _placing_order(regions: dict[str, Region]) -> tuple[Region, ...]:
    sorter = TopologicalSorter({name: region.depends_on for name, region in regions.items()})
    try:
        return tuple(regions[name] for name in sorter.static_order() if name in regions)
    except CycleError as failure:
        raise DeckError([_circular(regions, failure.args[1])]) from None


def _circular(regions: dict[str, Region], circle: list[str]) -> Problem:
    message = _("These regions are placed by one another, in a circle: {regions}.")
    place = own_place([regions[name].at() for name in circle])
    fix = _("Give one of them a number in place of the other's name.")
    return error("bad-frame", message.format(regions=" → ".join(circle)), place, fix)


# Reading one file

_UNSET = object()  # takes away what a region inherited


@lru_cache(maxsize=64)
def _read(text: str, path: Path, _shown_as: str, palette: tuple[str, ...]) -> _File:
    """Cached by the file's text, so that the preview sees an edit."""
    return _FileReader(palette).read(tree_of(text, path))


class _FileReader:
    def __init__(self, palette: tuple[str, ...]) -> None:
        self._problems: list[Problem] = []
        self._file = _File()
        colour = partial(_colour, palette)
        self._top: dict[str, NodeReader] = {
            "format": check_format,
            "extends": _name,
            "back": _name,
            "edge": colour,
            "orientation": _one_of("portrait", "landscape"),
            "icons": _one_of("colour", "grey"),
            "omits": _some_of(*FIELDS),
        }
        colours = ("halo", "divider", "fill", "line", "inner_fill", "inner_line", "outside")
        self._look: dict[str, NodeReader] = {
            "font": _name,
            "size": _type_size,
            "colour": partial(_colour, (*palette, "auto")),
            "align": _one_of("left", "centre", "right"),
            "valign": _one_of("top", "centre", "bottom"),
            "line_height": partial(_number, least=0.7, most=3),
            "shape": _shape,
            "corners": _four_lengths,
            "edges": _edges,
            "low_ink": _one_of("faded", "bare"),
            "direction": _one_of("across", "down"),
            "icon_at": _one_of("right", "below"),
            "icon_size": partial(_share, least=0.1, most=3),
            "label": _words,
            "fit": _one_of("cover", "contain", "stretch", "finished"),
            "focus": _point,
            **dict.fromkeys(("gap", "line_width", "dash", "inset"), _length),
            **dict.fromkeys((*colours, "icon_fill", "negative"), colour),
        }
        conditions = _some_of(*FIELDS, *KINDS, LOOT)
        self._region: dict[str, NodeReader] = {
            "show": _shown_fields,
            "words": _words,
            "box": _box,
            **dict.fromkeys(("left", "right"), partial(_placing, ("left", "centre", "right"))),
            **dict.fromkeys(("top", "bottom"), partial(_placing, ("top", "centre", "bottom"))),
            **dict.fromkeys(("width", "height"), _size),
            **dict.fromkeys(_LIMITS, partial(_placing, ())),
            **dict.fromkeys(("picture", "icon", "in", "under", "clear"), _name),
            "padding": _four_lengths,
            "rotate": lambda node: int(_one_of("0", "90", "180", "270", "-90")(node)) % 360,
            "mirror": _one_of("none", "across", "down", "both"),
            **dict.fromkeys(("if", "unless"), conditions),
            **dict.fromkeys(("hide", "keep"), _yes_or_no),
            **self._look,
        }

    def read(self, root: Node) -> _File:
        """Raises DeckError."""
        self._file.settings = self._settings(root, self._top, ("regions", "types", "landscape"))
        entries = mapping_of(root)
        self._sections(entries, landscape=False)
        if "landscape" in entries:
            self._sections(
                self._entries(entries["landscape"], ("regions", "types")), landscape=True
            )
        if self._problems:
            raise DeckError(sorted(self._problems, key=lambda each: each.line or 0))
        return self._file

    def _sections(self, entries: Mapping[str, Node], *, landscape: bool) -> None:
        parts: dict[str | None, Node] = {None: entries["regions"]} if "regions" in entries else {}
        if "types" in entries:
            kinds = self._entries(entries["types"], (LOOT, *KINDS))
            parts |= {kind: kinds[kind] for kind in (LOOT, *KINDS) if kind in kinds}
        for kind, node in parts.items():
            regions = self._tried(_region_nodes, node) or {}
            changes = {name: self._changes(each) for name, each in regions.items()}
            self._file.sections.append(_Section(changes, kind, landscape))

    def _changes(self, node: Node) -> _Settings:
        if _word(node) == "none":
            return {"": _Setting(None, node.place), "hide": _Setting(True, node.place)}
        settings = self._settings(node, self._region, ("fields",))
        if isinstance(node.value, dict) and "fields" in node.value:
            for name, child in self._entries(node.value["fields"], FIELDS).items():
                own = self._settings(child, self._look)
                settings |= {f"fields.{name}.{key}": each for key, each in own.items() if key}
        if "box" in settings:
            lengths, place = settings["box"]
            sides = zip(("left", "top", "width", "height"), lengths, strict=True)
            settings = {key: _Setting(length, place) for key, length in sides} | settings
        given = [key for key in settings if settings[key].value is not _UNSET]
        clashes = [[key for key in given if key in _CONTENT_KEYS][:2]]
        clashes += [list(axis) for axis in _AXES if set(axis) <= set(given)]
        for keys in clashes:
            if len(keys) > 1:
                message = _("A region cannot have {keys} together.").format(keys=listed(keys))
                place = settings[keys[-1]].place
                self._problems.append(error("bad-frame", message, place, _("Remove one of them.")))
        return settings

    def _settings(
        self, node: Node, readers: Mapping[str, NodeReader], others: tuple[str, ...] = ()
    ) -> _Settings:
        settings = {"": _Setting(None, node.place)}
        for key, child in self._entries(node, (*readers, *others)).items():
            if key in readers:
                known = len(self._problems)
                value = self._tried(readers[key], child)
                if len(self._problems) == known:
                    settings[key] = _Setting(value, child.place)
        return settings

    def _entries(self, node: Node, known: Collection[str]) -> dict[str, Node]:
        entries = {}
        for written, child in (self._tried(mapping_of, node) or {}).items():
            if (key := _SPELLINGS.get(written, written)) in known:
                entries[key] = child
            else:
                message = _("A frame has no key {key} here.").format(key=quoted(written))
                self._problems.append(
                    error("unknown-key", message, child.place, suggestion(written, known))
                )
        return entries

    def _tried(self, reader: NodeReader, node: Node) -> Any:
        try:
            return reader(node)
        except DeckError as failure:
            self._problems += failure.problems
            return None


# Reading one value


def _bad(node: Node, fix: str) -> NoReturn:
    message = _("A frame cannot use {value} here.").format(value=quoted(text_of(node)))
    refuse("bad-frame", _("The value is missing.") if node.is_blank else message, node.place, fix)


def _word(node: Node) -> str:
    word = text_of(node).lower()
    return _SPELLINGS.get(word, word)


def _items(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else [node]


def _region_nodes(node: Node) -> dict[str, Node]:
    regions = mapping_of(node)
    if len(regions) > _MOST_REGIONS:
        message = _("A frame may have {most} regions at most.").format(most=_MOST_REGIONS)
        refuse("too-large", message, node.place, _("Draw the ornaments as one picture."))
    for name in regions.keys() & BUILT_IN_BOXES:
        message = _("Every frame already has a box called {name}.").format(name=quoted(name))
        refuse("bad-frame", message, regions[name].place, _("Give the region another name."))
    return regions


def _name(node: Node) -> str:
    if not isinstance(node.value, str) or not text_of(node):
        _bad(node, _("Write one name."))
    return text_of(node)


def _one_of(*choices: str) -> Callable[[Node], str]:
    def read(node: Node) -> str:
        if _word(node) not in choices:
            _bad(node, suggestion(_word(node), choices))
        return _word(node)

    return read


def _some_of(*choices: str) -> Callable[[Node], tuple[str, ...]]:
    def read(node: Node) -> tuple[str, ...]:
        items = [] if _word(node) == "none" else _items(node)
        return tuple(dict.fromkeys(map(_one_of(*choices), items)))

    return read


def _yes_or_no(node: Node) -> bool:
    return _one_of("true", "false", "yes", "no", "sí", "si")(node) not in ("false", "no")


def _shown_fields(node: Node) -> tuple[str, ...]:
    names = _some_of(*FIELDS)(node)
    if len(names) > 1 and not (set(names) <= set(TEXT_FIELDS) or set(names) <= set(AMOUNT_FIELDS)):
        _bad(node, _("Only texts can share a region, or else gives, cost and needs."))
    return names


def _words(node: Node) -> FrozenDict[str, str]:
    by_language = node.value if isinstance(node.value, dict) else {"": node}
    # Without quotes, {name} is a mapping with a blank value.
    if any(not isinstance(each.value, str) or each.is_blank for each in by_language.values()):
        if node.value == "" and not node.bare:
            return FrozenDict()
        _bad(node, _('Put the words in quotes, or give them by language: {es: "Hola", en: "Hi"}.'))
    return FrozenDict({language: text_of(each) for language, each in by_language.items()})


def _number(node: Node, least: float, most: float, unit: str = "") -> float:
    found = re.fullmatch(rf"({_NUMBER})\s*(?:{unit})?", _word(node))
    if found is None or not least <= (value := float(found[1].replace(",", "."))) <= most:
        fix = _("Write a number from {least} to {most}.")
        _bad(node, fix.format(least=f"{least:g}{unit}", most=f"{most:g}{unit}"))
    return value


def _type_size(node: Node) -> float:
    return _number(node, 3, 200, "pt")


def _share(node: Node, least: float = 0, most: float = 1) -> float:
    """`0.5` or `50%`."""
    if _word(node).endswith("%"):
        return _number(node, least * 100, most * 100, "%") / 100
    return _number(node, least, most)


def _point(node: Node) -> tuple[float, float]:
    if len(_items(node)) != 2:
        _bad(node, _("Write how far across and how far down: [50%, 20%]."))
    across, down = map(_share, _items(node))
    return across, down


def _length(node: Node, anchors: tuple[str, ...] | None = None) -> Length:
    """With `anchors` it may add other regions' sizes, and start at these edges of one."""
    text, at = text_of(node), 0
    scaled = fixed = share = 0.0
    sizes: list[tuple[int, str, str]] = []
    anchor = None
    fix = _("Write millimetres (4.5), a part of the whole (50%), or a size with its unit (0.2in).")
    if anchors:
        other = _("An edge can also follow another region's: name.{edge} + 2.")
        fix = f"{fix} {other.format(edge=anchors[0])}"
    while at < len(text) or not at:
        term = _TERM.match(text, at)
        if term is None or (at and not term[1]):
            _bad(node, fix)
        written_sign, digits, unit, region, side = term.groups()
        sign, side = -1 if written_sign in ("-", "−") else 1, _SPELLINGS.get(side, side)
        if digits:
            amount = sign * float(digits.replace(",", "."))
            if abs(amount) > _LARGEST_NUMBER:
                _bad(node, fix)
            share += amount / 100 if unit == "%" else 0
            fixed += amount * _POINTS_IN.get(unit, 0)
            scaled += 0 if unit else amount * MM
        elif anchors is not None and side in ("width", "height"):
            sizes.append((sign, region, side))
        elif anchors and side in anchors and not at and sign > 0:
            anchor = region, side
        else:
            _bad(node, fix)
        at = term.end()
    return Length(scaled, fixed, share, tuple(sizes), anchor)


def _placing(anchors: tuple[str, ...], node: Node) -> object:
    return _UNSET if _word(node) == "none" else _length(node, anchors)


def _size(node: Node) -> object:
    return "fit" if _word(node) == "fit" else _placing((), node)


def _box(node: Node) -> tuple[object, ...]:
    if len(_items(node)) != 4:
        _bad(
            node,
            _("Write left, top, width and height, with a point for decimals: [5, 5.5, 50, 9]."),
        )
    left, top, width, height = _items(node)
    edges = _length(left, ("left", "centre", "right")), _length(top, ("top", "centre", "bottom"))
    return *edges, _size(width), _size(height)


def _four_lengths(node: Node) -> tuple[Length, ...]:
    lengths = tuple(map(_length, _items(node)))
    if len(lengths) not in (1, 2, 4):
        _bad(node, _("Write one length, two, or four clockwise from the top."))
    return lengths * (4 // len(lengths))


def _colour(names: tuple[str, ...], node: Node) -> Colour | None:
    if _word(node) == "none":
        return None

    def single(word: str, known: tuple[str, ...]) -> str:
        found = word if word in known else _NAMED_COLOURS.get(word) or hex_colour(word)
        return found or refuse_colour(node, suggestion(word, (*known, *_NAMED_COLOURS)))

    found = _MIXTURE.fullmatch(_word(node))
    share = float(((found and found[2]) or "100").replace(",", ".")) / 100
    if found is None or share > 1:
        refuse_colour(node, _('A tint is written "navy 30%", and a mixture "navy 30% paper".'))
    mixable = ("type", *(name for name in names if name != "auto"))
    first = single(found[1], mixable if found[2] else ("type", *names))
    return Colour(first, share, single(found[3] or "white", mixable))


def _shape(node: Node) -> str | tuple[tuple[float, float], ...]:
    if not isinstance(node.value, list):
        return _one_of(*SHAPES)(node)
    if len(node.value) < 2:
        _bad(node, _("List its corners: [[0%, 100%], [50%, 0%], [100%, 100%]]."))
    return tuple(map(_point, node.value))


def _edges(node: Node) -> FrozenDict[str, Edge]:
    edges = {}
    for side, child in ({} if _word(node) == "none" else mapping_of(node)).items():
        _one_of(*_SIDES)(Node(side, child.place))
        pattern, _space, amount = _word(child).partition(" ")
        _one_of(*REPEATING_EDGES, *DEEP_EDGES)(Node(pattern, child.place))
        if pattern in REPEATING_EDGES:
            count = _number(Node(amount.strip() or "8", child.place), 1, _MOST_REPEATS)
            edges[side] = Edge(pattern, round(count))
        else:
            edges[side] = Edge(pattern, _number(Node(amount.strip() or "2", child.place), 0, 50))
    return FrozenDict(edges)
