"""Reads and writes an Excel workbook."""

import posixpath
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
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

from musket_print.deck.frozen import EMPTY
from musket_print.deck.spreadsheet.grid import (
    DATE,
    FAILED,
    NOT_COMPUTED,
    ODD_FORMAT,
    Cell,
    Formatted,
    Grid,
    letters,
)
from musket_print.deck.spreadsheet.number_formats import formatted, number_text
from musket_print.deck.tree import shortened

_ESCAPED_BREAK = re.compile(r"_x000[9AD]_")
_FIXED_DATE = datetime(2000, 1, 1)  # so that the same cards give the same bytes
_WIDEST_COLUMN = 48
_LONGEST_LIST = 250
_SPARE_ROWS = 200


def read_xlsx(data: bytes, archive: ZipFile, file: str) -> list[Grid]:
    book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    parts = _sheet_parts(archive)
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
                    grid.put(number, column, _cell(cell))
        _add_what_values_hide(grid, archive.read(parts[sheet.title]))
        grids.append(grid)
    book.close()
    return grids


def _sheet_parts(archive: ZipFile) -> dict[str, str]:
    """Where in the archive each sheet is, by its name."""
    book = next(part for kind, part in _links(archive, "").values() if kind == "officeDocument")
    links = _links(archive, book)
    return {
        sheet.attrib["name"]: links[link][1]
        for sheet in fromstring(archive.read(book)).iterfind("{*}sheets/{*}sheet")
        for key, link in sheet.attrib.items()
        if key.endswith("}id") and link in links
    }


def _links(archive: ZipFile, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the path of each part that this one refers to, by the reference's id."""
    folder, name = posixpath.split(part)
    return {
        link.attrib["Id"]: (
            link.attrib["Type"].rpartition("/")[2],
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
        )
        for link in fromstring(archive.read(posixpath.join(folder, "_rels", f"{name}.rels")))
    }


def _cell(cell: Any) -> Cell:
    value = cell.value
    if cell.data_type == "e":
        return FAILED
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, str):
        return _ESCAPED_BREAK.sub(" ", value.replace("_x000A_", "\n"))
    if not isinstance(value, int | float):
        return replace(DATE, shown=str(value).removesuffix(" 00:00:00"))
    try:
        text = formatted(value, cell.number_format)
    except IndexError:  # some programs name a style that they do not write
        text = number_text(value)
    if text is None:
        return replace(ODD_FORMAT, value=number_text(value))
    return Formatted.showing(text, number_text(value))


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


def write_xlsx(
    rows: Sequence[Sequence[str | int]],
    path: Path,
    *,
    title: str = "Cards",
    counts: Collection[int] = (),
    choices: Mapping[int, Sequence[str]] = EMPTY,
) -> None:
    """`counts` are the columns of numbers, from 1. `choices` gives columns their drop-downs."""
    book = Workbook()
    sheet: Any = book.active
    sheet.title = title
    for column, values in enumerate(zip(*rows, strict=True), 1):
        _write_column(sheet, column, values, is_text=column not in counts)
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = sheet.dimensions
    for column, words in choices.items():
        # An entry that is not in the list is allowed: the reader takes more, and explains better.
        offer = DataValidation(type="list", formula1=_list_formula(book, words), allow_blank=True)
        offer.add(f"{letters(column)}2:{letters(column)}{len(rows) + _SPARE_ROWS}")
        sheet.add_data_validation(offer)
    _save(book, path)


def _list_formula(book: Workbook, words: Sequence[str]) -> str:
    """Excel takes a list in the formula itself only if it is short, and has no comma or quote."""
    if len(inline := ",".join(words)) <= _LONGEST_LIST and not re.search('[,"]', "".join(words)):
        return f'"{inline}"'
    sheet: Any = book.create_sheet(f"List{len(book.worksheets)}")
    sheet.sheet_state = "hidden"
    for row, word in enumerate(words, 1):
        sheet.cell(row, 1, word).data_type = "s"
    return f"{sheet.title}!$A$1:$A${len(words)}"


def _write_column(sheet: Any, column: int, values: Sequence[str | int], *, is_text: bool) -> None:
    # In a column formatted as text, 3:1 stays 3:1 and =1+1 is not run, even when edited.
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
