"""Sets one value in a YAML text, and leaves every other character as it is."""

import re
from collections.abc import Sequence

from musket_print.deck.spelling import fold
from musket_print.deck.tree import Node
from musket_print.deck.vocabulary import KEYS
from musket_print.deck.yaml_file import parse

Splice = tuple[int, int, str]  # the span to replace, and with what
_CLOSING = re.compile(r"(\s|,|#[^\r\n]*)*[\]}]")
_REST_OF_LINE = re.compile(r"[^\r\n]*")


def set_number(text: str, holder: Node, path: Sequence[str], number: int) -> str:
    """`path` leads from the mapping `holder`. Keys that are missing are added."""
    start, end, written = _splice(text, holder, path, number)
    return text[:start] + written + text[end:]


def written_in_words(holder: Node, path: Sequence[str]) -> tuple[Node, int] | None:
    """Where the way to a number meets a phrase or a list, as in `cost: 2 wood`.

    Gives the mapping that holds it, and how many keys lead to it.
    """
    for depth, key in enumerate(path[:-1], 1):
        assert isinstance(holder.value, dict)
        node = holder.value.get(key)
        if node is None or node.is_blank or (key == "copies" and str(node.value).isdigit()):
            break
        if not isinstance(node.value, dict):
            return holder, depth
        holder = node
    return None


def set_value(text: str, holder: Node, key: str, written: str) -> str:
    """Puts `written`, which is one line, in place of all that the key has."""
    assert isinstance(holder.value, dict)
    node = holder.value[key]
    start, end = node.start, len(text[: node.end].rstrip())
    if not isinstance(node.value, str):
        start = text.rindex(":", 0, start) + 1
        closing = None if node.bare else _CLOSING.match(text, end)
        end, written = closing.end() if closing else end, f" {written}"
    return text[:start] + written + text[end:]


def with_cards(text: str, written: str) -> str | None:
    """With `written` in place of the key `cards` and all under it. None if that cannot be told."""
    root, _problems = parse(text, "")
    entries = root.value.items() if isinstance(root.value, dict) and root.bare else ()
    cards = next((node for key, node in entries if fold(key) in ("cards", *KEYS["cards"])), None)
    if cards is None:
        return None
    above = text.split("\n")[: (cards.place.line or 1) - 1]
    end = line_end(text, len(text[: cards.end].rstrip()))
    return "\n".join([*above, written.rstrip()]) + (text[end:] or "\n")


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
