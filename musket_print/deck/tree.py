"""What a file says, before any of it has a meaning: text, lists and mappings, with places."""

from dataclasses import dataclass
from typing import Any, NoReturn

from musket_print.deck.limits import MOST_PROBLEMS
from musket_print.deck.problems import DeckError, Place, Problem, error
from musket_print.i18n import _, number

BAD_CELL = "bad-cell"
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian words and of emoji
_NULLS = ("~", "null", "Null", "NULL")


@dataclass(slots=True, eq=False)
class Node:
    """Every scalar is text: whoever reads it knows whether `No` or `1.10` is anything else."""

    value: "str | list[Node] | dict[str, Node]"
    place: Place  # within a mapping, where its key is
    start: int = 0  # offsets in a YAML text; for a mapping, of its first key and last value
    end: int = 0
    bare: bool = False  # written without quotes or brackets
    comment: str = ""  # the start of any comment after a bare text, from its "#"

    @property
    def is_blank(self) -> bool:
        return self.value == "" or (self.bare and self.value in _NULLS)

    def plain(self) -> Any:
        """The same thing as dicts, lists and strings."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def places(self) -> dict[str, Place]:
        """The place of each key within, by dotted path. Lists are not entered."""
        found = {}
        mappings = [("", self.value)] if isinstance(self.value, dict) else []
        for prefix, mapping in mappings:
            for key, node in mapping.items():
                found[prefix + key] = node.place
                if isinstance(node.value, dict):
                    mappings.append((f"{prefix}{key}.", node.value))
        return found


def shortened(text: str, most: int = 160) -> str:
    """Users' text as a message may repeat it: one short line, with nothing a terminal obeys."""
    if len(text) > most:
        text = text[: most - 1] + "…"
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() or letter in _JOINERS else " " for letter in text)


def quoted(text: str) -> str:
    return f'"{shortened(text, 70)}"'


def refuse(code: str, message: str, place: Place, fix: str) -> NoReturn:
    """Stops at a problem that leaves nothing else to read."""
    raise DeckError([error(code, message, place, fix)]) from None


def add_problem(problems: list[Problem], problem: Problem) -> None:
    problems.append(problem)
    if len(problems) >= MOST_PROBLEMS:
        message = _("Reading stopped here, after {count} problems.")
        message = message.format(count=number(MOST_PROBLEMS))
        last = error("too-many-problems", message, problem.place, _("Mend those first."))
        raise DeckError([*problems, last])
