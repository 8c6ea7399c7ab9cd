"""What is wrong with a project: where, why, and how to mend it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Place:
    """A line of a file. In a spreadsheet, `line` is the row and `cell` reads like `Cards!C7`."""

    file: str
    line: int | None = None
    cell: str | None = None
    excerpt: str = field(default="", compare=False)

    def __str__(self) -> str:
        within = self.cell or self.line
        return f"{self.file}:{within}" if within else self.file


@dataclass(frozen=True, slots=True)
class Problem:
    severity: Severity
    code: str
    message: str
    place: Place
    fix: str = ""
    card: str | None = None

    @property
    def file(self) -> str:
        return self.place.file

    @property
    def line(self) -> int | None:
        return self.place.line

    def __str__(self) -> str:
        lines = [f"{self.place}: {self.severity}[{self.code}] {self.message}"]
        if self.place.excerpt:
            lines.append(f"{self.line:>5} | {self.place.excerpt}")
        if self.fix:
            lines.append(f"  {self.fix}")
        return "\n".join(lines)

    def as_json(self) -> dict[str, str | int | None]:
        return {
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            "fix": self.fix,
            "file": self.file,
            "line": self.line,
            "cell": self.place.cell,
            "card": self.card,
        }


class DeckError(Exception):
    """The project has errors. `problems` holds them all, and any warnings found with them."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class UsageError(ValueError):
    """An option or argument that cannot be used with this project."""


def error(code: str, message: str, place: Place, fix: str, card: str | None = None) -> Problem:
    return Problem("error", code, message, place, fix, card)


def warning(code: str, message: str, place: Place, fix: str, card: str | None = None) -> Problem:
    return Problem("warning", code, message, place, fix, card)


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The fix for an unknown word: the nearest known one, or else the first few."""
    known = list(choices)
    if nearest := get_close_matches(word.casefold(), known, n=1):
        return f'Did you mean "{nearest[0]}"?'
    if not known:
        return "There are none to choose from."
    return f"Use one of: {', '.join(known[:20])}{', …' if len(known) > 20 else '.'}"
