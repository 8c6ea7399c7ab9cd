"""One sheet's filled cells, whichever kind of file they came from."""

from dataclasses import dataclass, field
from string import ascii_uppercase
from unicodedata import normalize

from musket_print.deck.limits import MOST_NODES
from musket_print.deck.problems import Place
from musket_print.deck.tree import refuse, shortened


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A cell with nothing to trust in it. That matters only if its column is read."""

    cause: str
    fix: str


DATE = Unreadable(
    "holds a date or a time, which the spreadsheet probably made of what was typed",
    "Format the cell as text, and type it again.",
)
FAILED = Unreadable("holds a formula that failed", "Mend the formula.")
NOT_COMPUTED = Unreadable(
    "holds a formula that has never been computed",
    "Open the file in a spreadsheet program and save it. For a text, format the cell as text.",
)
OVERFLOW = Unreadable(
    "lies past the last header, so a separator within a text has probably shifted the row",
    "Put quotes round that text.",
)

Cell = str | Unreadable
Row = dict[int, Cell]  # by column, from 1


@dataclass(slots=True)
class Grid:
    file: str
    name: str | None = None  # a CSV's one sheet has none
    rows: dict[int, Row] = field(default_factory=dict)  # by number, from 1
    cells: int = 0

    def put(self, row: int, column: int, cell: Cell) -> None:
        if isinstance(cell, str):
            cell = normalize("NFC", cell).strip()
        if cell:
            self.count(1)
            self.rows.setdefault(row, {})[column] = cell

    def count(self, cells: int) -> None:
        self.cells += cells
        if self.cells > MOST_NODES:
            message = f"The spreadsheet is over the limit of {MOST_NODES:,} cells."
            fix = "Delete the rows and columns that hold no cards."
            refuse("too-large", message, Place(self.file), fix)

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


def letters(column: int) -> str:
    ahead, last = divmod(column - 1, 26)
    return (letters(ahead) if ahead else "") + ascii_uppercase[last]


def number_text(number: float) -> str:
    """As a spreadsheet shows it: 0.1 * 30 is 3."""
    return f"{number:.15g}"
