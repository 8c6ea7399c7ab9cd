"""Reads YAML as people save it, into Nodes, within the limits on nesting and on aliases."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unicodedata import normalize

import yaml
from yaml import AliasEvent, MappingEndEvent, ScalarEvent

from musket_print.deck.limits import MOST_DEPTH, MOST_NODES
from musket_print.deck.problems import DeckError, Place, Problem, error, has_errors
from musket_print.deck.project import shown
from musket_print.deck.text_file import read_text
from musket_print.deck.tree import Node, add_problem, quoted, refuse, shortened
from musket_print.deck.yaml_syntax import explain, mend_stray_key
from musket_print.i18n import N_, _, number

_LINE_END = re.compile(r"\r\n?|\n")
# Pasted text brings these: line separators that editors do not show, and no-break spaces.
_FALSE_SPACE = re.compile(r"[\x85\u2028\u2029]|^[ \xa0-]*(?:[\w-]+:[ \xa0]+)?", re.MULTILINE)
_TO_SPACES = str.maketrans("\x85\xa0\u2028\u2029", "    ")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_COMMENT = re.compile(r"#[^\r\n#]{0,9}")
_QUOTE = N_("If it is part of a text, put the whole text in quotes.")
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "map", "seq")}


def read_tree(path: Path) -> Node:
    """A file's top mapping, with the place of every value. Raises DeckError."""
    return tree_of(read_text(path), path)


def tree_of(text: str, path: Path) -> Node:
    root, problems = parse(text, shown(path))
    if has_errors(problems):
        raise DeckError(problems)
    if root.is_blank:
        return Node({}, root.place)
    if not isinstance(root.value, dict):
        fix = _('Write it as lines of "key: value".')
        refuse("wrong-shape", _("The file is not a mapping of keys to values."), root.place, fix)
    return root


def parse(text: str, file: str) -> tuple[Node, list[Problem]]:
    """The tree, and the problems that did not stop the reading. Raises DeckError for others."""
    if any(letter in text for letter in "\x85\xa0\u2028\u2029"):
        text = _FALSE_SPACE.sub(lambda found: found[0].translate(_TO_SPACES), text)
    builder = _Builder(text.rstrip("\x1a"), file)
    return builder.document(), builder.problems


def _comments(text: str) -> dict[int, str]:
    """How each comment begins, by the offset at which a value before it would end."""
    found = {}
    for comment in _COMMENT.finditer(text):
        before = text[max(comment.start() - 80, 0) : comment.start()]
        found[comment.start() - len(before) + len(before.rstrip(" \t"))] = comment[0]
    return found


class _Builder:
    """Works from the parser's events: its own composer would recurse without limit."""

    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file
        self.lines = _LINE_END.split(text) if "\r" in text else text.split("\n")
        self.comments = _comments(text)
        self.problems: list[Problem] = []
        self.places: dict[int, Place] = {}
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and its height
        self.count = self.deepest = self.end = 0
        if found := _CONTROL.search(text):
            place = self.place(len(_LINE_END.findall(text, 0, found.start())))
            message = _("This line has an invisible control character, {character}.")
            message = message.format(character=f"U+{ord(found[0]):04X}")
            refuse("bad-character", message, place, _("Delete it, or type the line again."))
        self.next: Callable[[], Any] = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text).get_event

    def place(self, line: int) -> Place:
        if line not in self.places:
            excerpt = shortened(self.lines[line].rstrip()) if line < len(self.lines) else ""
            self.places[line] = Place(self.file, line + 1, None, excerpt)
        return self.places[line]

    def document(self) -> Node:
        roots = []
        try:
            while not isinstance(event := self.next(), yaml.StreamEndEvent):
                if isinstance(event, yaml.NodeEvent) and not (root := self.node(event, 1)).is_blank:
                    roots.append(root)
        except yaml.MarkedYAMLError as failure:
            line, cause, fix = explain(failure, self.lines)
            if "depth" in str(failure.problem):  # the parser looks ahead, and met its own limit
                self.deepest = MOST_DEPTH + 1
                self.check_limits(self.place(line))
            refuse("bad-yaml", cause, self.place(line), fix)
        if len(roots) > 1:
            fix = _('Delete the "---" above it.')
            refuse("bad-yaml", _("A second YAML document starts here."), roots[1].place, fix)
        return roots[0] if roots else Node("", self.place(0))

    def node(self, event: Any, depth: int, place: Place | None = None) -> Node:
        place = place or self.place(event.start_mark.line)
        if type(event) is AliasEvent:
            return self.alias(event, depth, place)
        before = self.count
        self.count += 1
        if self.count > MOST_NODES:
            self.check_limits(place)
        if type(event) is ScalarEvent:
            node, height = self.scalar(event, place), -1
        else:
            outer, self.deepest = self.deepest, depth
            self.check_limits(place)
            node = self.collection(event, depth, place)
            height, self.deepest = self.deepest - depth, max(self.deepest, outer)
        if event.tag and event.tag not in _PLAIN_TAGS:
            message = _('A "!" starts a tag here.')
            add_problem(self.problems, error("bad-yaml", message, place, _(_QUOTE)))
        if event.anchor:
            self.anchors[event.anchor] = node, self.count - before, height
        return node

    def scalar(self, event: Any, place: Place) -> Node:
        self.end = end = event.end_mark.index
        text = event.value if event.value.isascii() else normalize("NFC", event.value)
        node = Node(text, place, event.start_mark.index, end, not event.style)
        if end in self.comments and node.bare:
            node.comment = self.comments[end]
        return node

    def collection(self, event: Any, depth: int, place: Place) -> Node:
        self.end = event.end_mark.index
        node = Node([], place, self.end, bare=not event.flow_style)
        if type(event) is yaml.MappingStartEvent:
            event = self.fill(node, depth)
        else:
            node.value = items = []
            while type(event := self.next()) is not yaml.SequenceEndEvent:
                items.append(self.node(event, depth + 1))
        node.end = self.end
        if not node.bare:
            self.end = event.end_mark.index
        return node

    def fill(self, mapping: Node, depth: int) -> Any:
        """Reads a mapping's entries, and returns the event that ends it."""
        entries: dict[str, Node] = {}
        last = None
        while type(event := self.next()) is not MappingEndEvent:
            place = self.place(event.start_mark.line)
            if type(event) is ScalarEvent and not event.anchor and event.value.isascii():
                key, self.count = event.value, self.count + 1  # most keys need no Node
            elif isinstance(written := self.node(event, depth + 1).value, str):
                key = written
            else:
                message = _("A list or a mapping stands where a key should.")
                refuse("bad-yaml", message, place, _(_QUOTE))
            value = self.node(self.next(), depth + 1, place)
            if last is None:
                mapping.start = event.start_mark.index
            if not (value.value or mapping.bare) and self.lacks_colon(event, value):
                stray = Node(key, place, event.start_mark.index, event.end_mark.index)
                if problem := mend_stray_key(self.text, last, stray):
                    add_problem(self.problems, problem)
                    continue
            if (first := entries.setdefault(key, value)) is not value:
                self.duplicate(key, first, place, entries)
            last = value
        mapping.value = _merged(entries) if "<<" in entries else entries
        return event

    def duplicate(self, key: str, first: Node, place: Place, entries: dict[str, Node]) -> None:
        message = _("The key {key} is already on line {line}.")
        message = message.format(key=quoted(key), line=first.place.line)
        fix = _('Keep one of the two. If this starts another card, it needs a "- " before it.')
        # Where two cards run together, every key would clash.
        if key in ("id", "name", "nombre") and key == next(iter(entries)) and len(entries) > 1:
            refuse("duplicate-key", message, place, fix)
        add_problem(self.problems, error("duplicate-key", message, place, fix))

    def lacks_colon(self, key: Any, value: Node) -> bool:
        is_bare = type(key) is ScalarEvent and not key.style and value.value == ""
        return is_bare and ":" not in self.text[key.end_mark.index : value.end]

    def alias(self, event: Any, depth: int, place: Place) -> Node:
        if event.anchor not in self.anchors:
            message = _("The alias *{name} has no finished anchor above it.")
            fix = " ".join([_("An alias cannot hold itself."), _(_QUOTE)])
            refuse("bad-alias", message.format(name=shortened(event.anchor)), place, fix)
        node, size, height = self.anchors[event.anchor]
        self.count += size
        self.deepest = max(self.deepest, depth + height)
        self.end = event.end_mark.index
        self.check_limits(place)
        return node

    def check_limits(self, place: Place) -> None:
        if self.deepest > MOST_DEPTH:
            message = _("The nesting here is deeper than the limit of {most} levels.")
            fix = _("Look for brackets or indents that pile up.")
            refuse("too-deep", message.format(most=MOST_DEPTH), place, fix)
        if self.count > MOST_NODES:
            message = _("With its aliases expanded, the file is over the limit of {most} nodes.")
            fix = _("Use fewer values, or fewer aliases of aliases.")
            refuse("too-large", message.format(most=number(MOST_NODES)), place, fix)


def _merged(entries: dict[str, Node]) -> dict[str, Node]:
    merge = entries.pop("<<")
    inherited: dict[str, Node] = {}
    for source in merge.value if isinstance(merge.value, list) else [merge]:
        if not isinstance(source.value, dict):
            message = _('"<<" can only merge a mapping.')
            refuse("bad-yaml", message, merge.place, _("Write it as <<: *anchor."))
        inherited |= {key: node for key, node in source.value.items() if key not in inherited}
    return inherited | entries
