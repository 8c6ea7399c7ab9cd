"""What is wrong with a project: where, why, and how to mend it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from musket_print.deck.spelling import fold, likely_slip
from musket_print.i18n import _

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
        severity = _("error") if self.severity == "error" else _("warning")
        lines = [f"{self.place}: {severity}[{self.code}] {self.message}"]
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
    """The fix for an unknown word: what it is a slip for or the start of, or else a list."""
    known, typed = list(choices), fold(word)
    longer = [each for each in known if len(typed) > 3 and fold(each).startswith(typed)]
    if near := likely_slip(word, known) or (longer[0] if len(longer) == 1 else None):
        return did_you_mean(near)
    if not known:
        return _("There are none to choose from.")
    first = ", ".join(known[:20]) + (", …" if len(known) > 20 else ".")
    return _("Use one of: {choices}").format(choices=first)


def did_you_mean(word: str) -> str:
    return _('Did you mean "{word}"?').format(word=word)
