"""Finds the cards in a spreadsheet: which sheet, which header row, which columns."""

from dataclasses import dataclass
from pathlib import Path

from musket_print.deck.model import Deck
from musket_print.deck.problems import Place
from musket_print.deck.project import shown
from musket_print.deck.reading.values import Reader
from musket_print.deck.sheets.columns import Headers, header_for
from musket_print.deck.sheets.csv_file import read_csv
from musket_print.deck.sheets.grid import Grid
from musket_print.deck.sheets.vocabulary import fold
from musket_print.deck.sheets.workbook import read_workbook
from musket_print.deck.tree import refuse

_SHEET_NAMES = ("cards", "cartas")


@dataclass(frozen=True, slots=True)
class Table:
    grid: Grid
    header: int  # its row
    columns: dict[str, int]  # by field


def open_table(reader: Reader, path: Path, deck: Deck) -> Table:
    headers = Headers(deck)
    is_text = path.suffix.lower() in (".csv", ".tsv")
    grids = [read_csv(path, headers)] if is_text else read_workbook(path)
    grid, header = _choose(grids, headers, Place(shown(path)))
    columns = headers.read(reader, grid, header)
    needed = ["id", "type", *(f"name.{language}" for language in deck.game.languages)]
    if missing := [f'"{header_for(field)}"' for field in needed if field not in columns]:
        place = grid.place(header, min(grid.rows[header]))
        message = f"The header row has no column {' and no '.join(missing)}."
        refuse("missing-column", message, place, "Add it, or correct its header.")
    return Table(grid, header, columns)


def _choose(grids: list[Grid], headers: Headers, place: Place) -> tuple[Grid, int]:
    if not any(grid.rows for grid in grids):
        fix = "`musket-print export xlsx` writes one to start from."
        refuse("empty-file", "The spreadsheet is empty.", place, fix)
    found = [(grid, header) for grid in grids if (header := headers.find(grid))]
    if not found:
        fix = "Put headers above the cards: id, type, name es, name en, gives, cost…"
        refuse("missing-column", "The spreadsheet has no header row.", place, fix)
    named = [each for each in found if fold(each[0].name or "") in _SHEET_NAMES]
    with_ids = [
        (grid, header)
        for grid, header in found
        if {"id", "type"}
        <= {headers.paths.get(fold(str(cell))) for cell in grid.rows[header].values()}
    ]
    best, *others = named or with_ids or found
    if others:
        (one, _), (other, header) = best, others[0]
        message = f'The sheets "{one.name}" and "{other.name}" both look like the cards.'
        place = other.place(header, min(other.rows[header]))
        refuse("ambiguous-sheet", message, place, 'Name the right one, and only that, "Cards".')
    return best
