"""Reads and writes CSV as spreadsheet programs do."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from musket_print.deck.problems import Place
from musket_print.deck.project import shown
from musket_print.deck.sheets.columns import Headers
from musket_print.deck.sheets.grid import FAILED, OVERFLOW, Cell, Grid
from musket_print.deck.text_file import read_text
from musket_print.deck.tree import refuse

_FAILED_FORMULA = re.compile(
    r"#[¡¿]?(REF|DIV/0|VALUE|VALOR|NAME|NOMBRE|NUM|NULL)[!?]|#N/[AD]$|Err:\d{3}$"
)
# A spreadsheet would run these as formulas. An apostrophe in front marks them as text.
_NEEDS_GUARD = re.compile(rf"'*([=+@-]|{_FAILED_FORMULA.pattern})")
_LINES_TO_TRY = 100


def read_csv(path: Path, headers: Headers) -> Grid:
    text, grid = read_text(path), Grid(shown(path))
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
        message = "A quote in this row is not closed, or a text goes on after its closing quote."
        fix = 'Put quotes round the whole cell, and double those within it: "a ""b"" c".'
        refuse("bad-sheet", message, Place(grid.file, number + 1), fix)
    if header := headers.find(grid):
        for number, row in grid.rows.items():
            if number > header and max(row) > widths[header]:
                row[max(row)] = OVERFLOW
    return grid


def write_csv(rows: Iterable[Sequence[str | int]], path: Path) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([_guarded(str(cell)) for cell in row] for row in rows)


def _guarded(text: str) -> str:
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def _unguarded(text: str) -> Cell:
    text = text.strip()
    if text.startswith("'") and _NEEDS_GUARD.match(text):
        return text[1:]
    return FAILED if _FAILED_FORMULA.match(text) else text
