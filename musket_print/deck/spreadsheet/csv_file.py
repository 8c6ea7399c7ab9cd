"""Reads and writes CSV as spreadsheet programs do."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Protocol

from musket_print.deck.problems import Place
from musket_print.deck.project import shown
from musket_print.deck.spreadsheet.grid import FAILED, OVERFLOW, Cell, Grid
from musket_print.deck.text_file import read_saved
from musket_print.deck.tree import refuse
from musket_print.i18n import _

_FAILED_FORMULA = re.compile(
    r"#[¡¿]?(REF|DIV/0|VALUE|VALOR|NAME|NOMBRE|NUM|NULL)[!?]|#N/[AD]$|Err:\d{3}$"
)
# A spreadsheet would run these as formulas. An apostrophe in front marks them as text.
_NEEDS_GUARD = re.compile(rf"'*([=+@-]|{_FAILED_FORMULA.pattern})")
_LINES_TO_TRY = 100


class HeaderFinder(Protocol):
    def count(self, cells: Iterable[Cell]) -> int:
        """How many different fields these cells would name, as headers."""

    def find(self, grid: Grid) -> int | None:
        """The header row."""


def read_csv(path: Path, headers: HeaderFinder) -> Grid:
    saved = read_saved(path)
    text, grid = saved.plain, Grid(shown(path), warnings=saved.warnings)
    lines = text.split("\n", _LINES_TO_TRY)[:_LINES_TO_TRY]
    # The separator is whichever makes a header row of some line.
    separator = max(
        ",;\t|", key=lambda mark: max(headers.count(line.split(mark, 300)) for line in lines)
    )
    records = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number, widths = 0, {}
    try:
        for number, record in enumerate(records, 1):
            for column, cell in enumerate(record, 1):
                grid.put(number, column, _unguarded(cell))
            if number in grid.rows:
                widths[number] = len(record)
    except csv.Error:
        message = _("A quote in this row is not closed, or a text goes on after its closing quote.")
        fix = _('Put quotes round the whole cell, and double those within it: "a ""b"" c".')
        refuse("bad-sheet", message, Place(grid.file, number + 1), fix)
    if header := headers.find(grid):
        for number, row in grid.rows.items():
            if number > header and max(row) > widths[header]:
                row[max(row)] = OVERFLOW
    return grid


def write_csv(rows: Iterable[Sequence[str | int]], path: Path) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerows([_guarded(str(cell)) for cell in row] for row in rows)


def _guarded(text: str) -> str:
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def _unguarded(text: str) -> Cell:
    text = text.strip()
    if text.startswith("'") and _NEEDS_GUARD.match(text):
        return text[1:]
    return FAILED if _FAILED_FORMULA.match(text) else text
