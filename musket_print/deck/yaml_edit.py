"""Sets one number in a YAML text, and leaves every other character as it is."""

import re
from collections.abc import Sequence

from musket_print.deck.tree import Node

Splice = tuple[int, int, str]  # the span to replace, and with what
_REST_OF_LINE = re.compile(r"[^\r\n]*")


def set_number(text: str, holder: Node, path: Sequence[str], number: int) -> str:
    """`path` leads from the mapping `holder`. Keys that are missing are added."""
    start, end, written = _splice(text, holder, path, number)
    return text[:start] + written + text[end:]


def _splice(text: str, holder: Node, path: Sequence[str], number: int) -> Splice:
    key, *rest = path
    assert isinstance(holder.value, dict)
    node = holder.value.get(key)
    if node and isinstance(node.value, dict) and rest:
        return _splice(text, node, rest, number)
    written = _nested(rest, number)
    if key == "copies":  # a number alone is the unmarked copies, and none at all is one
        unmarked = 1 if node is None or node.is_blank else node.value
        written = str(number) if rest == ["2"] else f"{{2: {unmarked}, {rest[0]}: {number}}}"
    if node is None:
        return _appended(text, holder, f"{key}: {written}")
    gap = " " if text[node.start - 1] == ":" else ""
    return node.start, node.end, gap + written


def _nested(path: Sequence[str], number: int) -> str:
    return f"{{{path[0]}: {_nested(path[1:], number)}}}" if path else str(number)


def _appended(text: str, mapping: Node, entry: str) -> Splice:
    if not mapping.bare:
        return mapping.end, mapping.end, f", {entry}" if mapping.value else entry
    # A block of text ends after its line break; the new line goes before that.
    end = line_end(text, len(text[: mapping.end].rstrip()))
    indent = " " * (mapping.start - line_start(text, mapping.start))
    return end, end, f"{newline(text)}{indent}{entry}"


def line_start(text: str, offset: int) -> int:
    return max(text.rfind("\n", 0, offset), text.rfind("\r", 0, offset)) + 1


def line_end(text: str, offset: int) -> int:
    rest = _REST_OF_LINE.match(text, offset)
    return rest.end() if rest else offset


def newline(text: str) -> str:
    found = re.search(r"\r\n?|\n", text)
    return found[0] if found else "\n"
