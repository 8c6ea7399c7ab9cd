"""Reads an OpenDocument spreadsheet.

Libraries expand the million repeated blank rows that LibreOffice writes, and hide failed formulas.
"""

from dataclasses import replace
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from musket_print.deck.spreadsheet.grid import DATE, FAILED, NOT_COMPUTED, Cell, Formatted, Grid
from musket_print.deck.spreadsheet.number_formats import number_text
from musket_print.deck.tree import shortened

_OFFICE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_GAPS = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}


def read_ods(archive: ZipFile, file: str) -> list[Grid]:
    grids: list[Grid] = []
    for table in fromstring(archive.read("content.xml")).iterfind(f"*/*/{_TABLE}table"):
        name = shortened(table.get(f"{_TABLE}name", ""))
        grids.append(Grid(file, name, cells=grids[-1].cells if grids else 0))
        _fill(grids[-1], table)
    return grids


def _fill(grid: Grid, table: Element) -> None:
    top, merged = 1, []
    for row in table.iter(f"{_TABLE}table-row"):
        height, left = _number_of(row, "rows-repeated"), 1
        for element in row:
            width = _number_of(element, "columns-repeated")
            if element.tag == f"{_TABLE}table-cell" and (cell := _cell(element)):
                grid.count(height * width - 1)
                for number in range(top, top + height):
                    for column in range(left, left + width):
                        grid.put(number, column, cell)
                merged.append((top, top + _number_of(element, "rows-spanned") - 1, left))
            left += width
        top += height
    grid.spread(merged)


def _number_of(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", "1")[:9]))


def _cell(element: Element) -> Cell:
    kind = element.get(f"{_OFFICE}value-type")
    if element.get(f"{_CALC}value-type") == "error":
        return FAILED
    paragraphs = element.findall(f"{_TEXT}p")
    text = "\n".join(map(_text, paragraphs)).strip()
    if kind in ("date", "time"):
        return replace(DATE, shown=element.get(f"{_OFFICE}date-value", text))
    if kind == "boolean":
        return Formatted.showing(text, element.get(f"{_OFFICE}boolean-value", ""))
    if kind in ("float", "percentage", "currency"):
        return Formatted.showing(text, number_text(float(element.get(f"{_OFFICE}value", ""))))
    if element.get(f"{_TABLE}formula") and not (kind or paragraphs):
        return NOT_COMPUTED
    return text or element.get(f"{_OFFICE}string-value", "")


def _text(element: Element) -> str:
    own = _GAPS.get(element.tag) or element.text or ""
    return own + "".join(_text(child) + (child.tail or "") for child in element)
