"""Finds the cards in a spreadsheet: which sheet, which header row, and the field in each column.

A field is a dotted path: `name.es`, `cost`, `copies.3`.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice, product
from pathlib import Path

from musket_print.deck import keys, vocabulary
from musket_print.deck.amount_phrases import AmountWords
from musket_print.deck.model import Deck
from musket_print.deck.problems import Place
from musket_print.deck.project import PICTURE_KINDS, shown
from musket_print.deck.reading.cards import focus_point
from musket_print.deck.reading.values import Reader
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.deck.spelling import fold, index, likely_slip
from musket_print.deck.spreadsheet.grid import Cell, Grid, letters
from musket_print.deck.spreadsheet.workbook import read_grids
from musket_print.deck.tree import Node, quoted, refuse
from musket_print.deck.vocabulary import KEYS, word_for
from musket_print.i18n import N_, _, language, listed

AMOUNT_COLUMNS = ("gives", "cost", "needs", "trade_in.cost")
WORD_COLUMNS = ("name", "text", "flavour")
BY_TYPE = "*"  # `*.wood`: what a resource gives, and what an upgrade costs

_COLUMNS = {
    "id": (*KEYS["id"], "identifier", "card id"),
    "type": (*KEYS["type"], "kind", "card type"),
    "name": (*KEYS["name"], "title", "card name"),
    "gives": (*KEYS["gives"], "give"),
    "cost": (*KEYS["cost"], "costs", "price"),
    "needs": (*KEYS["needs"], "need", "requires", "requirement"),
    "trade_in.card": (*KEYS["trade_in"], "trade in"),
    "trade_in.cost": vocabulary.INNER_KEYS["trade_in.cost"],
    "copies": (*KEYS["copies"], "count", "quantity", "qty"),
    "passive": (*KEYS["passive"], "ability", "effect"),
    "flavour": (*KEYS["flavour"], "flavor", "flavour text", "flavor text"),
    "art.file": (*KEYS["art"], "art", "image", "picture", "illustration"),
    "locked": (*KEYS["locked"], "lock"),
    "text": (KEYS["text"][0], "rules text", "card text", "texto de reglas", "texto de la carta"),
    "illustrator": (*KEYS["illustrator"], "artist"),
    "frame": KEYS["frame"],
    "face": KEYS["face"],
    "set": (*KEYS["set"], "expansion"),
    "art.focus": (*KEYS["focus"], "focus"),
    "art.fit": (*KEYS["fit"], "fit"),
}
# A list may use these for something else, so each gives way to a column with a plainer header.
_LOOSE_COLUMNS = {
    "name": ("carta", "card", "nombre de la carta", "nombre carta", "nombre de carta"),
    "type": ("categoría", "category", "tipo carta"),
    "gives": ("valor", "value", "bonus", "bonificación", "beneficio", "produce", "qué da"),
    "cost": ("costes", "costos", "qué cuesta"),
    "needs": ("requirements", "condición", "qué necesita"),
    "copies": ("unidades", "uds", "cant", "nº de copias", "nº copias", "número de copias"),
    "passive": ("efectos", "habilidades", "habilidad especial", "poder", "effects", "abilities"),
    "text": ("descripción", "description"),
    "flavour": ("cita", "lema", "quote", "lore", "texto de ambientación"),
    "art.file": ("foto", "photo"),
}
_NOTES = re.compile(r"^#|\b(not[ae]s?|coment|comment|observa|remark|apunte|total)", re.IGNORECASE)
_TYPES = index(vocabulary.TYPES)
_SHEET_NAMES = ("cards", "cartas")
_ROWS_TO_TRY = 100
_MOST_COLUMNS = 500
_IGNORE = N_('If it is a column of your own, start its header with "#".')


def header_for(path: str, code: str | None = None) -> str:
    """The header that we write for a field: in this language, or in that of the messages."""
    path = path.removeprefix(f"{BY_TYPE}.")
    path = "copies" if path == "copies.2" else path
    stem = next((each for each in _COLUMNS if f"{path}.".startswith(f"{each}.")), "")
    rest = path.removeprefix(stem).lstrip(".")
    if (code or language())[:2] == "es":
        words = [_COLUMNS[stem][0] if stem else "", word_for(rest, vocabulary.AMOUNTS, "es")]
        header = " ".join(filter(None, words))
        return header[0].upper() + header[1:]
    english = {"trade_in.card": "trade-in", "trade_in.cost": "trade-in cost", "art.file": "art"}
    return " ".join(filter(None, [english.get(stem, stem.removeprefix("art.")), rest]))


class Headers:
    """Every header that has a meaning for this deck."""

    def __init__(self, deck: Deck) -> None:
        self._deck, self._amounts = deck, AmountWords(deck.resources).exact
        plain = self._forms(index(_COLUMNS))
        loose = {fold(form): stem for stem, forms in _LOOSE_COLUMNS.items() for form in forms}
        by_type = {form: f"{BY_TYPE}.{key}" for form, key in self._amounts.items()}
        self.paths = self._forms(loose) | plain | by_type
        self.paths.pop("", None)
        self._loose = self.paths.keys() - plain.keys() - by_type.keys()
        # A resource may be called `frame`, but the columns that 1.0 had keep their meaning.
        first_ones = list(_COLUMNS)[: list(_COLUMNS).index("text")]
        self.paths |= {
            form: plain[form] for form, stem in index(_COLUMNS).items() if stem in first_ones
        }
        self._stems = loose | index(_COLUMNS)

    def _forms(self, stems: dict[str, str]) -> dict[str, str]:
        """Each stem alone, and with what may follow it: `name`, `name es`, `coste de madera`."""
        codes = self._deck.game.languages
        languages = index({code: vocabulary.LANGUAGES.get(code, ()) for code in codes})
        parts = {
            **dict.fromkeys(AMOUNT_COLUMNS, self._amounts),
            **dict.fromkeys(WORD_COLUMNS, languages),
            "copies": {
                f"{mark}{word}": str(mark)
                for mark, word in product(PLAYER_COUNTS, ("", "jugadores", "players"))
            },
        }
        paths = {
            form: f"{stem}.{key}"
            for first, stem in stems.items()
            for second, key in parts.get(stem, {}).items()
            for form in (second + first, f"{first}de{second}", f"{first}en{second}", first + second)
        }
        whole = {"copies": "copies.2"} | {
            each: f"{each}.{(*codes, '')[0]}" for each in WORD_COLUMNS
        }
        return paths | {form: whole.get(stem, stem) for form, stem in stems.items()}

    def fields(self, cells: Iterable[Cell]) -> set[str]:
        """The fields that these cells would name, as headers."""
        texts = (fold(cell) for cell in islice(cells, _MOST_COLUMNS) if isinstance(cell, str))
        return {self.paths[text] for text in texts if text in self.paths}

    def count(self, cells: Iterable[Cell]) -> int:
        return len(self.fields(cells))

    def find(self, grid: Grid) -> int | None:
        """The header row: of the first rows, the one that names most fields."""
        counts = {
            row: self.count(grid.rows[row].values()) for row in sorted(grid.rows)[:_ROWS_TO_TRY]
        }
        best = max(counts, key=counts.__getitem__, default=None)
        return best if best and counts[best] >= 2 else None

    def read(self, reader: Reader, grid: Grid, row: int) -> dict[str, int]:
        """The column of each field."""
        cells = islice(grid.rows[row].items(), _MOST_COLUMNS)
        headers = [(column, cell) for column, cell in cells if isinstance(cell, str)]
        columns: dict[str, int] = {}
        for column, header in sorted(headers, key=lambda each: fold(each[1]) in self._loose):
            node, is_loose = Node("", grid.place(row, column)), fold(header) in self._loose
            path = self._path(reader, header, node, columns)
            if path is None:
                continue
            # A sheet with ids may be from 1.0, which ignored such columns.
            is_older = "id" in columns and not path.startswith(("name.", "text.", "type"))
            if is_loose and (path in columns or is_older):
                meant = "flavour" if path.startswith("text.") else path
                message = _("The column {header} is ignored.").format(header=quoted(header))
                fix = _('If it is "{meant}", call it that.').format(meant=header_for(meant))
                fix = _(_IGNORE) if meant in columns else " ".join([fix, _(_IGNORE)])
                reader.warn("unknown-column", message, node, fix)
            elif columns.setdefault(path, column) != column:
                message = _('Columns {one} and {other} are both "{header}".').format(
                    one=letters(columns[path]), other=letters(column), header=header_for(path)
                )
                fix = " ".join([_("Keep one."), _(_IGNORE)])
                reader.error("duplicate-column", message, node, fix)
        return dict(sorted(columns.items(), key=lambda each: each[1]))

    def _path(self, reader: Reader, header: str, node: Node, columns: Iterable[str]) -> str | None:
        path = None if header.startswith("#") else self.paths.get(fold(header))
        if path == "set" and not self._deck.sets:
            message = _("The column {header} is ignored, since the game has no sets.")
            fix = " ".join([_('Add them under "sets:".'), _(_IGNORE)])
            reader.warn("unknown-column", message.format(header=quoted(header)), node, fix)
            return None
        if path or _NOTES.search(header):
            return path
        words = re.sub(r"[\s.:()\[\]]+", " ", header).strip().replace("_", " ", 1)
        first, _space, rest = words.partition(" ")
        stem, code = self._stems.get(fold(first)), rest[:3].lower() + rest[3:]
        if stem in WORD_COLUMNS and keys.LANGUAGE.fullmatch(code):
            return f"{stem}.{code}"  # a language that is not printed yet
        if stem in WORD_COLUMNS and (other := index(vocabulary.LANGUAGES).get(fold(rest))):
            return f"{stem}.{other}"
        plain = (form for form in self.paths if form not in self._loose)
        if (near := likely_slip(header, plain)) and self.paths[near] not in columns:
            path = self.paths[near]
            message = _('The header {header} looks like a misspelling of "{meant}".')
            message = message.format(header=quoted(header), meant=header_for(path))
            reader.error("misspelt-column", message, node, " ".join([_("Correct it."), _(_IGNORE)]))
            return path
        message = _("The column {header} is not one that cards have, so it is ignored.")
        reader.warn("unknown-column", message.format(header=quoted(header)), node, _(_IGNORE))
        return None


@dataclass(frozen=True, slots=True)
class CardTable:
    grid: Grid
    header: int  # its row
    columns: dict[str, int]  # by field

    @property
    def key_column(self) -> int:
        """The one that tells the cards apart: their ids, or else their names."""
        names = (column for path, column in self.columns.items() if path.startswith("name."))
        return self.columns.get("id") or next(names)

    @property
    def language(self) -> str:
        """That of its headers."""
        headers = fold(" ".join(_texts(self.grid.rows[self.header].values())))
        return "es" if re.search("nombre|titulo|carta|tipo|clase", headers) else "en"


def open_tables(reader: Reader, path: Path, deck: Deck) -> list[CardTable]:
    """One table; or one for each type of card, where the sheets are named so."""
    headers = Headers(deck)
    chosen = _choose(read_grids(path, headers), headers, Place(shown(path)))
    return [_table(reader, deck, headers, grid, header) for grid, header in chosen]


def _table(reader: Reader, deck: Deck, headers: Headers, grid: Grid, header: int) -> CardTable:
    needed = [*(f"name.{code}" for code in deck.game.languages), "type"]
    reader.problems += grid.warnings
    columns = headers.read(reader, grid, header)
    if "id" in columns:
        _drop_namesakes(reader, deck, CardTable(grid, header, columns))
    if "type" not in columns and (column := _add_types(grid, header)):
        columns["type"] = column
    if missing := [field for field in needed if field not in columns]:
        # With one language, a header needs no code.
        names = [each if len(needed) > 2 else each.partition(".")[0] for each in missing]
        message = _("The header row has no column {missing}. It has {found}.").format(
            missing=listed((quoted(header_for(name)) for name in names), "or"),
            found=listed(quoted(str(cell)) for cell in _texts(grid.rows[header].values())),
        )
        fix = _("Add it, or correct its header.")
        if "type" not in missing and len(missing) < len(needed) - 1:
            fix = _("Add it, or take the language out of game.languages.")
        place = grid.place(header, min(grid.rows[header]))
        refuse("missing-column", message, place, " ".join([fix, _columns_help()]))
    return CardTable(grid, header, columns)


def _add_types(grid: Grid, header: int) -> int | None:
    """Makes up a column of types from the sheet's name, or from rows such as `MEJORAS`."""
    headings = {
        number: kind
        for number, row in grid.rows.items()
        if len(row) == 1 and (kind := _TYPES.get(fold(str(*row.values()))))
    }
    current = _TYPES.get(fold(grid.name or ""))
    if not (current or headings):
        return None
    column, titles = max(map(max, grid.rows.values())) + 1, dict(grid.rows[header])
    for number in sorted(grid.rows):
        current = headings.get(number, current)
        if number in headings or (number > header and grid.rows[number] == titles):
            del grid.rows[number]
        elif number >= header and current:
            grid.put(number, column, current)
    grid.put(header, column, "type")
    return column


def _drop_namesakes(reader: Reader, deck: Deck, table: CardTable) -> None:
    """A sheet made for 1.0 may have a column such as `Cara` that means something of its own."""
    fits = index({fit: vocabulary.VALUES[fit] for fit in keys.FITS})
    tests: dict[str, Callable[[str], object]] = {
        "face": lambda text: text.lower().endswith(PICTURE_KINDS) or deck.project.art(text),
        "frame": lambda text: deck.project.template(f"frames/{text.removesuffix('.yaml')}.yaml"),
        "art.fit": lambda text: fold(text) in fits,
        "art.focus": focus_point,
    }
    grid = table.grid
    for path in filter(table.columns.__contains__, tests):
        column = table.columns[path]
        cells = [
            row[column] for at, row in grid.rows.items() if at > table.header and column in row
        ]
        if cells and not any(map(tests[path], _texts(cells))):
            node = Node("", grid.place(table.header, table.columns.pop(path)))
            message = _("The column {header} is ignored, since nothing in it is understood.")
            message = message.format(header=quoted(node.place.excerpt))
            reader.warn(
                "unknown-column", message, node, " ".join([_("Check its cells."), _(_IGNORE)])
            )


def _texts(cells: Iterable[Cell]) -> list[str]:
    return [cell for cell in cells if isinstance(cell, str)][:30]


def _columns_help() -> str:
    usual = ("gives", "cost", "needs", "trade_in.card", "passive", "text", "copies", "flavour")
    return _(
        "Cards need {needed}, and may have {optional}. For a template, run: "
        "musket-print init template --sheet xlsx"
    ).format(
        needed=listed(quoted(header_for(each)) for each in ("name", "type")),
        optional=listed(quoted(header_for(each)) for each in (*usual, "art.file", "id")),
    )


def _choose(grids: list[Grid], headers: Headers, place: Place) -> list[tuple[Grid, int]]:
    if not any(grid.rows for grid in grids):
        refuse("empty-file", _("The spreadsheet is empty."), place, _columns_help())
    found = [(grid, header) for grid in grids if (header := headers.find(grid))]
    if not found:
        refuse("missing-column", _("The spreadsheet has no header row."), place, _columns_help())
    named = [each for each in found if fold(each[0].name or "") in _SHEET_NAMES]
    by_type = [each for each in found if fold(each[0].name or "") in _TYPES]

    def having(*stems: str) -> list[tuple[Grid, int]]:
        return [
            (grid, header)
            for grid, header in found
            if {*stems}
            <= {path.partition(".")[0] for path in headers.fields(grid.rows[header].values())}
        ]

    if not named and len(having("id", "type")) != 1 and by_type:
        # A tab of resources may only name them, beside a single tab with all the cards.
        whole = [each for each in having("name", "type") if each not in by_type]
        if not whole:
            return by_type
    best, *others = named or having("id", "type") or having("name", "type") or found
    if others:
        other, header = others[0]
        message = _('The sheets "{one}" and "{other}" both look like the cards.')
        message = message.format(one=best[0].name, other=other.name)
        fix = _('Put all the cards on one sheet, and name that one "Cards".')
        refuse("ambiguous-sheet", message, other.place(header, min(other.rows[header])), fix)
    return [best]
