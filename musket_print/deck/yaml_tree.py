"""Turns YAML text into Nodes, within the limits on nesting and on aliases."""

import re
from collections.abc import Callable
from typing import Any
from unicodedata import normalize

import yaml

from musket_print.deck.limits import MOST_DEPTH, MOST_NODES
from musket_print.deck.problems import Place, Problem, error, warning
from musket_print.deck.tree import Node, add_problem, quoted, refuse, shortened
from musket_print.deck.yaml_syntax import explain

_LINE_END = re.compile(r"\r\n?|\n")
# Pasted text brings these: line separators that editors do not show, and no-break spaces.
_FALSE_SPACE = re.compile(r"[\x85\u2028\u2029]|^[ \xa0-]*(?:[\w-]+:[ \xa0]+)?", re.MULTILINE)
_TO_SPACES = str.maketrans("\x85\xa0\u2028\u2029", "    ")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_COMMENT = re.compile(r"[ \t]+#[^\r\n]*")
_QUOTE = "If it is part of a text, put the whole text in quotes."
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "map", "seq")}


def parse(text: str, file: str) -> tuple[Node, list[Problem]]:
    """The tree, and the problems that did not stop the reading. Raises DeckError for others."""
    if any(letter in text for letter in "\x85\xa0\u2028\u2029"):
        text = _FALSE_SPACE.sub(lambda found: found[0].translate(_TO_SPACES), text)
    builder = _Builder(text.rstrip("\x1a"), file)
    return builder.document(), builder.problems


class _Builder:
    """Works from the parser's events: its own composer would recurse without limit."""

    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file
        self.lines = _LINE_END.split(text) if "\r" in text else text.split("\n")
        self.problems: list[Problem] = []
        self.places: dict[int, Place] = {}
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and its height
        self.count = self.deepest = self.end = 0
        if found := _CONTROL.search(text):
            place = self.place(len(_LINE_END.findall(text, 0, found.start())))
            message = f"This line has an invisible control character, U+{ord(found[0]):04X}."
            refuse("bad-character", message, place, "Delete it, or type the line again.")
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
            refuse("bad-yaml", cause, self.place(line), fix)
        if len(roots) > 1:
            fix = 'Delete the "---" above it.'
            refuse("bad-yaml", "A second YAML document starts here.", roots[1].place, fix)
        return roots[0] if roots else Node("", self.place(0))

    def node(self, event: Any, depth: int, place: Place | None = None) -> Node:
        place = place or self.place(event.start_mark.line)
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, depth, place)
        before, outer_deepest = self.count, self.deepest
        self.count += 1
        if kind is yaml.ScalarEvent:
            node, self.deepest = self.scalar(event, place), depth - 1
        else:
            self.deepest = depth
            self.check_limits(place)
            node = self.collection(event, depth, place)
        if event.tag and event.tag not in _PLAIN_TAGS:
            add_problem(
                self.problems, error("bad-yaml", 'A "!" starts a YAML tag here.', place, _QUOTE)
            )
        if event.anchor:
            self.anchors[event.anchor] = node, self.count - before, self.deepest - depth
        if outer_deepest > self.deepest:
            self.deepest = outer_deepest
        if self.count > MOST_NODES:
            self.check_limits(place)
        return node

    def scalar(self, event: Any, place: Place) -> Node:
        self.end = end = event.end_mark.index
        text = event.value if event.value.isascii() else normalize("NFC", event.value)
        node = Node(text, place, event.start_mark.index, end, not event.style)
        if node.bare and (comment := _COMMENT.match(self.text, end)):
            node.comment = comment[0].lstrip()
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
        while type(event := self.next()) is not yaml.MappingEndEvent:
            key = self.node(event, depth + 1)
            if not isinstance(key.value, str):
                refuse(
                    "bad-yaml", "A list or a mapping stands where a key should.", key.place, _QUOTE
                )
            value = self.node(self.next(), depth + 1, key.place)
            if last is None:
                mapping.start = key.start
            if value.value == "" and not mapping.bare and self.mend(last, key, value):
                continue
            if first := entries.get(key.value):
                message = f"The key {quoted(key.value)} is already on line {first.place.line}."
                fix = 'Keep one of the two. If this starts another card, it needs a "- " before it.'
                add_problem(self.problems, error("duplicate-key", message, key.place, fix))
            last = value
            entries.setdefault(key.value, value)
        mapping.value = self.merged(entries) if "<<" in entries else entries
        return event

    def mend(self, last: Node | None, key: Node, value: Node) -> bool:
        """Deals with a key that has no colon: `{es: Hola, amigo}` or `{wood:2}`."""
        if self.text[key.end : value.end].strip().startswith(":") or not key.bare:
            return False
        stray, before = str(key.value), last.value if last and last.bare else None
        after_words = isinstance(before, str) and not before.isdigit()
        if re.match(r"[^\W\d]+:\S" if after_words else r"\w+:\S", stray):
            message = f'There is no space after the ":" in {quoted(stray)}.'
            add_problem(self.problems, error("bad-yaml", message, key.place, "Add one."))
            return True
        if not (last and (after_words or (before and stray[:1].isdigit()))):
            return False
        if not (gap := re.fullmatch(r"\s*,\s*", self.text[last.end : key.start])):
            return False
        last.value, last.end = f"{before}{gap[0]}{stray}", key.end
        message = f"A bare comma cuts this text short in YAML. It is read as {quoted(last.value)}."
        add_problem(
            self.problems,
            warning("bare-comma", message, key.place, "Put the whole text in quotes."),
        )
        return True

    def merged(self, entries: dict[str, Node]) -> dict[str, Node]:
        merge = entries.pop("<<")
        inherited: dict[str, Node] = {}
        for source in merge.value if isinstance(merge.value, list) else [merge]:
            if not isinstance(source.value, dict):
                message = '"<<" can only merge a mapping.'
                refuse("bad-yaml", message, merge.place, "Write it as <<: *anchor.")
            inherited |= {key: node for key, node in source.value.items() if key not in inherited}
        return inherited | entries

    def alias(self, event: Any, depth: int, place: Place) -> Node:
        if event.anchor not in self.anchors:
            message = f"The alias *{shortened(event.anchor)} has no finished anchor above it."
            refuse("bad-alias", message, place, f"An alias cannot hold itself. {_QUOTE}")
        node, size, height = self.anchors[event.anchor]
        self.count += size
        self.deepest = max(self.deepest, depth + height)
        self.end = event.end_mark.index
        self.check_limits(place)
        return node

    def check_limits(self, place: Place) -> None:
        if self.deepest > MOST_DEPTH:
            message = f"The nesting here is deeper than the limit of {MOST_DEPTH} levels."
            refuse("too-deep", message, place, "Look for brackets or indents that pile up.")
        if self.count > MOST_NODES:
            message = (
                f"With its aliases expanded, the file is over the limit of {MOST_NODES:,} nodes."
            )
            refuse("too-large", message, place, "Use fewer values, or fewer aliases of aliases.")
