"""Reads and writes an Excel workbook."""

import re
from collections.abc import Sequence
from datetime import datetime
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import fromstring
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.writer.excel import ExcelWriter

from musket_print.deck.model import CARD_TYPES
from musket_print.deck.sheets.grid import (
    DATE,
    FAILED,
    NOT_COMPUTED,
    Cell,
    Grid,
    letters,
    number_text,
)
from musket_print.deck.tree import shortened

_ESCAPED_BREAK = re.compile(r"_x000[9AD]_")
_FIXED_DATE = datetime(2000, 1, 1)  # so that the same cards give the same bytes
_WIDEST_COLUMN = 48


def read_xlsx(data: bytes, archive: ZipFile, file: str) -> list[Grid]:
    book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    grids: list[Grid] = []
    sheet: Any
    for sheet in book.worksheets:
        grid = Grid(file, shortened(sheet.title), cells=grids[-1].cells if grids else 0)
        sheet.reset_dimensions()  # the size that a sheet states is often wrong
        for number, row in enumerate(sheet.iter_rows(), 1):
            # Formatting can reach to the sheet's far edges: blanks count for little.
            grid.count(len(row) // 16 + number % 2)
            for column, cell in enumerate(row, 1):
                if cell.value is not None:
                    grid.put(number, column, _cell(cell.value, cell.data_type))
        _add_what_values_hide(grid, archive.read(sheet._worksheet_path))
        grids.append(grid)
    book.close()
    return grids


def _cell(value: object, kind: str) -> Cell:
    if kind == "e":
        return FAILED
    if isinstance(value, str | bool):
        return _ESCAPED_BREAK.sub(" ", str(value).replace("_x000A_", "\n"))
    return number_text(value) if isinstance(value, int | float) else DATE


def _add_what_values_hide(grid: Grid, xml: bytes) -> None:
    """Uncomputed formulas and merged cells would both pass for blank."""
    if not re.search(rb"[<:](f|mergeCell)[ />]", xml):
        return
    root = fromstring(xml)
    for cell in root.iterfind("{*}sheetData/{*}row/{*}c[@r]"):
        computed = cell.findtext("{*}v") or (
            cell.get("t") == "str" and cell.find("{*}v") is not None
        )
        if cell.find("{*}f") is not None and not computed:
            grid.put(*coordinate_to_tuple(cell.attrib["r"]), NOT_COMPUTED)
    for merged in root.iterfind("{*}mergeCells/{*}mergeCell"):
        corners = [coordinate_to_tuple(corner) for corner in merged.attrib["ref"].split(":")]
        grid.spread([(corners[0][0], corners[-1][0], corners[0][1])])


def write_xlsx(rows: Sequence[Sequence[str | int]], path: Path) -> None:
    book = Workbook()
    sheet: Any = book.active
    sheet.title = "Cards"
    for column, values in enumerate(zip(*rows, strict=True), 1):
        _write_column(sheet, column, values)
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = sheet.dimensions
    types = DataValidation(type="list", formula1=f'"{",".join(CARD_TYPES)}"')
    type_column = letters(rows[0].index("type") + 1)
    types.add(f"{type_column}2:{type_column}{len(rows) + 200}")
    sheet.add_data_validation(types)
    _save(book, path)


def _write_column(sheet: Any, column: int, values: Sequence[str | int]) -> None:
    # In a column formatted as text, 3:1 stays 3:1 and =1+1 is not run, even when edited.
    is_text = not str(values[0]).startswith("copies")
    dimension = sheet.column_dimensions[letters(column)]
    dimension.width = min(max(len(str(value)) for value in values) + 4, _WIDEST_COLUMN)
    dimension.number_format = "@" if is_text else "General"
    wrapped = Alignment(wrap_text=True, vertical="top")
    for row, value in enumerate(values, 1):
        if value != "":
            cell = sheet.cell(row, column, value)
            cell.alignment, cell.number_format = wrapped, dimension.number_format
            if isinstance(value, str):
                cell.data_type = "s"
    header = sheet.cell(1, column)
    header.font, header.fill = (
        Font(bold=True, color="FFFFFF"),
        PatternFill("solid", fgColor="1F3A52"),
    )


def _save(book: Workbook, path: Path) -> None:
    book.properties.creator = "musket-print"
    book.properties.created = book.properties.modified = _FIXED_DATE
    draft = BytesIO()
    ExcelWriter(book, ZipFile(draft, "w")).save()
    with ZipFile(draft) as parts, ZipFile(path, "w") as archive:
        for name in parts.namelist():
            entry = ZipInfo(name)
            entry.create_system = 0
            archive.writestr(entry, parts.read(name), ZIP_DEFLATED)
