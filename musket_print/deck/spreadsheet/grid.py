"""One sheet's filled cells, whichever kind of file they came from."""

from dataclasses import dataclass, field
from string import ascii_uppercase
from unicodedata import normalize

from musket_print.deck.limits import MOST_NODES
from musket_print.deck.problems import Place, Problem
from musket_print.deck.tree import refuse, shortened
from musket_print.i18n import N_, _, number


class Formatted(str):
    """A number or a truth value, as its cell shows it: `50%`. `value` is what it holds: `0.5`."""

    value: str

    @classmethod
    def showing(cls, text: str, value: str) -> "str":
        if text.strip() in ("", value):
            return value
        cell = cls(text.strip())
        cell.value = value
        return cell


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A cell with nothing to trust in it. That matters only if its column is read."""

    cause: str  # both are translated where they are shown
    fix: str
    shown: str = ""  # a date or a time, in ISO form
    value: str = ""  # a number whose format is not understood


DATE = Unreadable(
    N_("This cell holds a date or a time, which the spreadsheet probably made of what was typed."),
    N_("Format the cell as text, and type it again."),
)
ODD_FORMAT = Unreadable(
    N_("This cell holds a number in a format that cannot be printed as the sheet shows it."),
    N_("Format the cell as text, and type it again."),
)
FAILED = Unreadable(N_("This cell holds a formula that failed."), N_("Mend the formula."))
NOT_COMPUTED = Unreadable(
    N_("This cell holds a formula that has never been computed."),
    N_("Open the file in a spreadsheet program and save it. For a text, format the cell as text."),
)
OVERFLOW = Unreadable(
    N_("This cell lies past the last header: a separator in a text has probably shifted the row."),
    N_("Put quotes round that text."),
)

Cell = str | Unreadable
Row = dict[int, Cell]  # by column, from 1


@dataclass(slots=True)
class Grid:
    file: str
    name: str | None = None  # a CSV's one sheet has none
    rows: dict[int, Row] = field(default_factory=dict)  # by number, from 1
    cells: int = 0
    warnings: tuple[Problem, ...] = ()  # of the file as a whole

    def put(self, row: int, column: int, cell: Cell) -> None:
        if type(cell) is str:
            cell = normalize("NFC", cell).strip()
        if cell:
            self.count(1)
            self.rows.setdefault(row, {})[column] = cell

    def count(self, cells: int) -> None:
        self.cells += cells
        if self.cells > MOST_NODES:
            message = _("The spreadsheet is over the limit of {most} cells.")
            fix = _("Delete the rows and columns that hold no cards.")
            refuse("too-large", message.format(most=number(MOST_NODES)), Place(self.file), fix)

    def spread(self, merged: list[tuple[int, int, int]]) -> None:
        """A cell merged downwards (first row, last row, column) counts for each of its rows."""
        for first, last, column in merged:
            if cell := self.rows.get(first, {}).get(column):
                self.count(max(last - first, 0))
                for row in filter(self.rows.__contains__, range(first + 1, last + 1)):
                    self.put(row, column, cell)

    def place(self, row: int, column: int) -> Place:
        address = f"{letters(column)}{row}"
        cell = self.rows.get(row, {}).get(column)
        excerpt = shortened(cell) if isinstance(cell, str) else ""
        return Place(self.file, row, f"{self.name}!{address}" if self.name else address, excerpt)


def value_of(cell: Cell) -> Cell:
    """A cell as a column of numbers reads it: 2.5 must not pass for 3, though it shows as 3."""
    return (cell.value or cell) if isinstance(cell, Formatted | Unreadable) else cell


def letters(column: int) -> str:
    ahead, last = divmod(column - 1, 26)
    return (letters(ahead) if ahead else "") + ascii_uppercase[last]
