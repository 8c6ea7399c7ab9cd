"""Reads a spreadsheet of any kind into grids of cells, within the limits."""

import warnings
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from musket_print.deck.limits import MOST_BYTES
from musket_print.deck.problems import DeckError, Place
from musket_print.deck.project import shown
from musket_print.deck.spreadsheet.csv_file import HeaderFinder, read_csv
from musket_print.deck.spreadsheet.grid import Grid
from musket_print.deck.spreadsheet.ods_file import read_ods
from musket_print.deck.text_file import read_bytes
from musket_print.deck.tree import refuse
from musket_print.i18n import _


def read_grids(path: Path, headers: HeaderFinder) -> list[Grid]:
    """Each sheet of any kind of spreadsheet. Raises DeckError."""
    is_text = path.suffix.lower() in (".csv", ".tsv")
    return [read_csv(path, headers)] if is_text else read_workbook(path)


def read_workbook(path: Path) -> list[Grid]:
    data, place = read_bytes(path), Place(shown(path))
    if not data:
        return []
    try:
        # openpyxl warns of each feature that it drops, and none of them is a card's.
        with ZipFile(BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            _check_unpacked(archive, place)
            if "content.xml" in archive.namelist():
                return read_ods(archive, place.file)
            from musket_print.deck.spreadsheet.xlsx_file import read_xlsx  # slow to import

            return read_xlsx(data, archive, place.file)
    except DeckError:
        raise
    except Exception:  # a damaged archive fails in too many ways to list
        message = _("This is not a workbook that can be read: it is damaged, or has a password.")
        fix = _("Save it again as .xlsx or .ods, with no password.")
        refuse("bad-sheet", message, place, fix)


def _check_unpacked(archive: ZipFile, place: Place) -> None:
    parts = archive.infolist()
    too_large = sum(part.file_size for part in parts) > MOST_BYTES
    for part in () if too_large else parts:
        with archive.open(part) as file:
            # A part that is larger than it claims fails its checksum here.
            too_large |= b"<!ENTITY" in file.read(part.file_size + 1).replace(b"\0", b"")
    if too_large:
        fix = _("Take out pictures and other sheets, or save the cards as .csv.")
        refuse("too-large", _("Unpacked, the workbook is over the limit of 5 MB."), place, fix)
