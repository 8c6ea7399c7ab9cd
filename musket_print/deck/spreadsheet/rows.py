"""Turns each row of a spreadsheet into the tree that its card would have in YAML."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from musket_print.deck import keys, vocabulary
from musket_print.deck.amount_phrases import PhraseError
from musket_print.deck.limits import MOST_CARDS
from musket_print.deck.problems import Place
from musket_print.deck.reading.values import Reader, decimal
from musket_print.deck.spelling import fold, index
from musket_print.deck.spreadsheet.columns import AMOUNT_COLUMNS, BY_TYPE, CardTable, open_tables
from musket_print.deck.spreadsheet.grid import OVERFLOW, Cell, Row, Unreadable, letters, value_of
from musket_print.deck.tree import BAD_CELL, Node, quoted, refuse, shortened
from musket_print.i18n import _

Written = str | Mapping[str, "Written"]
_TYPES = index(vocabulary.TYPES)
_ZERO_COUNTS = ("copies.2", "trade_in.card")  # elsewhere, 0 is as good as blank
_NOTHING = ("-", "–", "—")
_NUMBER_COLUMNS = ("gives", "cost", "needs", "trade_in.cost", "copies", "locked")
_TOTAL = re.compile(r"(sub)?total(es|s)?|suma?$")


def read_rows(reader: Reader, path: Path) -> tuple[list[Node], list[Node]]:
    """The rows of ships, and those of cards."""
    ships: list[Node] = []
    cards: list[Node] = []
    tables = open_tables(reader, path, reader.deck)
    for table in tables:
        rows = _Rows(reader, table, ships, cards)
        for number in sorted(table.grid.rows):
            if number > table.header and max(len(ships), len(cards)) <= MOST_CARDS:
                rows.read(number)
    reader.card = None
    if not cards:
        place = tables[0].grid.place(tables[0].header, tables[0].key_column)
        message = _("There are no cards below the header.")
        refuse("missing-key", message, place, _("Add a row for each."))
    return ships, cards


def field_of(column: str, kind: str) -> str:
    """The field that a column fills. A type has a usual place for each amount, such as `*.wood`."""
    stem, _dot, name = column.partition(".")
    if stem != BY_TYPE:
        return column
    is_resource = name not in vocabulary.AMOUNTS
    for field, takes in keys.AMOUNTS.get(kind, {}).items():
        if name in takes.keys or (takes.resources and is_resource):
            return f"{field}.{name}"
    field = "cost" if is_resource or name == "gold" else "needs" if name == "crew" else "gives"
    return f"{field}.{name}"


class _Rows:
    def __init__(
        self, reader: Reader, table: CardTable, ships: list[Node], cards: list[Node]
    ) -> None:
        self.reader, self.table = reader, table
        self.seen_columns = set(table.grid.rows[table.header])
        self.ships, self.cards = ships, cards

    def read(self, number: int) -> None:
        grid, columns = self.table.grid, self.table.columns
        row, header = grid.rows[number], grid.rows[self.table.header]
        cells = {path: row[column] for path, column in columns.items() if column in row}
        self.reader.card = shortened(name, 70) if isinstance(name := cells.get("id"), str) else None
        self._check_headless(number, row)
        if not cells or all(cell == header[columns[path]] for path, cell in cells.items()):
            return
        if not _is_card(cells):
            node = Node("", grid.place(number, columns[next(iter(cells))]))
            message = _("Row {row} is left out: it looks like a heading or a total, not a card.")
            fix = _("If it is one, give it a type and a name.")
            self.reader.warn("not-a-card", message.format(row=number), node, fix)
            return
        written = cell if isinstance(cell := cells.get("type"), str) else ""
        kind = _TYPES.get(fold(written), written)
        card = Node({}, grid.place(number, self.table.key_column))
        for path, column in columns.items():
            is_given = path in cells or _shows_blank(path)
            if is_given and not (kind == "ship" and _ship_lacks(path, cells.get(path))):
                field = field_of(path, kind)
                self._add(card, field, cells.get(path, ""), kind, grid.place(number, column))
        (self.ships if kind == "ship" else self.cards).append(card)

    def _add(self, card: Node, path: str, cell: Cell, kind: str, place: Place) -> None:
        # An id that shows as 1.00 could not be one.
        is_odd_id = path in ("id", "trade_in.card") and not str(cell).isalnum()
        cell = value_of(cell) if path.startswith(_NUMBER_COLUMNS) or is_odd_id else cell
        if isinstance(cell, Unreadable):
            message, fix = _(cell.cause), _(cell.fix)
        else:
            try:
                if (written := self._meaning(path, str(cell), kind)) is not None:
                    _put(card, path, written, place)
                return
            except PhraseError as failure:
                message = _("{text} cannot be understood. {reason}")
                message = message.format(text=quoted(cell), reason=failure)
                example = _("2 fishing") if path == "needs" else _("2 wood, 1 iron")
                fix = _("Write it like this: {example}").format(example=example)
        self.reader.error(BAD_CELL, message, Node("", place), fix)
        # Left blank, so that whatever follows from its loss is put down to this cell.
        with suppress(PhraseError):
            _put(card, path, "", place)

    def _meaning(self, path: str, text: str, kind: str) -> Written | None:
        if path.startswith("text.") and text in _NOTHING:
            return ""
        if _shows_blank(path):
            return kind if path == "type" else text
        if text in _NOTHING or (path not in _ZERO_COUNTS and decimal(text) == 0):
            return None
        if path == "passive":
            return None if self.reader.amount_words.is_nothing(text) else text
        if path in AMOUNT_COLUMNS:
            return self.reader.amount_words.read(text, keys.takes(kind, path).default) or None
        return text

    def _check_headless(self, number: int, row: Row) -> None:
        for column in sorted(row.keys() - self.seen_columns):
            node = Node("", self.table.grid.place(number, column))
            if row[column] is OVERFLOW:
                self.reader.error(BAD_CELL, _(OVERFLOW.cause), node, _(OVERFLOW.fix))
            else:
                self.seen_columns.add(column)
                message = _("Column {column} has no header, so it is ignored.")
                message = message.format(column=letters(column))
                self.reader.warn(
                    "unknown-column", message, node, _('Give it one, such as "notes".')
                )


def _is_card(cells: Mapping[str, Cell]) -> bool:
    names = [str(cell) for path, cell in cells.items() if path.startswith("name.")]
    only_counts = all(path.startswith(("name.", "type", "copies.")) for path in cells)
    if names and only_counts and _TOTAL.fullmatch(fold(names[0])):
        return False
    if "type" not in cells:
        return bool(names) and len(cells) > 1 and not _TOTAL.match(fold(names[0]))
    return len(cells) > 1 and (bool(names) or not _TOTAL.match(fold(str(cells["type"]))))


def _ship_lacks(path: str, cell: Cell | None) -> bool:
    """A ship has no type and no count, but its row may say that there is one of it."""
    return path == "type" or (path == "copies.2" and value_of(cell or "") == "1")


def _shows_blank(path: str) -> bool:
    """Whether a blank here may be an error, which should then name this very cell."""
    return path in ("id", "type") or path.startswith(("name.", "text.", "flavour."))


def _put(holder: Node, path: str, written: Written, place: Place) -> None:
    key, _dot, rest = path.partition(".")
    assert isinstance(holder.value, dict)
    if not rest and isinstance(written, str):
        if key in holder.value:
            message = _("{name} is also given in {cell}.")
            raise PhraseError(message.format(name=quoted(key), cell=holder.value[key].place.cell))
        holder.value[key] = Node(written, place)
        return
    inner = holder.value.setdefault(key, Node({}, place))
    if inner.is_blank:
        return
    if rest or isinstance(written, str):
        _put(inner, rest, written, place)
        return
    for name, part in written.items():
        _put(inner, name.replace(".", " "), part, place)
