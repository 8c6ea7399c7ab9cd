"""Turns each row of a spreadsheet into the tree that its card would have in YAML."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from musket_print.deck import keys
from musket_print.deck.limits import MOST_CARDS
from musket_print.deck.model import Deck
from musket_print.deck.problems import Place
from musket_print.deck.reading.values import Reader, decimal
from musket_print.deck.sheets import vocabulary
from musket_print.deck.sheets.columns import AMOUNT_COLUMNS, BY_TYPE
from musket_print.deck.sheets.grid import OVERFLOW, Cell, Row, Unreadable, letters
from musket_print.deck.sheets.phrases import PhraseError, Phrases
from musket_print.deck.sheets.table import Table, open_table
from musket_print.deck.tree import BAD_CELL, Node, quoted, refuse, shortened

Written = str | Mapping[str, "Written"]
_TAKES = {str(kind): fields for kind, fields in keys.AMOUNTS.items()}
_ZERO_COUNTS = ("copies.2", "trade_in.card")  # elsewhere, 0 is as good as blank
_NOTHING = ("-", "–", "—")
_EXAMPLES = {"passive": "when sale, if 2 crew: gain 1 gold", "needs": "2 fishing"}


def read_rows(reader: Reader, path: Path, deck: Deck) -> list[Node]:
    table = open_table(reader, path, deck)
    rows = _Rows(reader, table, deck)
    cards: list[Node] = []
    for number in sorted(table.grid.rows):
        if number > table.header and len(cards) <= MOST_CARDS and (card := rows.card(number)):
            cards.append(card)
    reader.card = None
    if not cards:
        place = table.grid.place(table.header, table.columns["id"])
        refuse("missing-key", "There are no cards below the header.", place, "Add a row for each.")
    return cards


def field_of(column: str, kind: str) -> str:
    """The field that a column fills. A type has one place for each amount, such as `*.wood`."""
    stem, _, name = column.partition(".")
    if stem != BY_TYPE:
        return column
    for field, takes in _TAKES.get(kind, {}).items():
        if name in takes.keys or (takes.resources and name not in vocabulary.AMOUNTS):
            return f"{field}.{name}"
    return f"gives.{name}"


class _Rows:
    def __init__(self, reader: Reader, table: Table, deck: Deck) -> None:
        self.reader, self.table, self.phrases = reader, table, Phrases(deck)
        self.types = vocabulary.index(vocabulary.TYPES)
        self.seen_columns = set(table.grid.rows[table.header])

    def card(self, number: int) -> Node | None:
        grid, columns = self.table.grid, self.table.columns
        row, header = grid.rows[number], grid.rows[self.table.header]
        cells = {path: row[column] for path, column in columns.items() if column in row}
        self.reader.card = shortened(name, 70) if isinstance(name := cells.get("id"), str) else None
        self._check_headless(number, row)
        if not cells or all(cell == header[columns[path]] for path, cell in cells.items()):
            return None
        named = any(path.startswith("name.") for path in cells)
        if len(cells) == 1 or not (named or "type" in cells):
            node = Node("", grid.place(number, columns[next(iter(cells))]))
            message = f"Row {number} is left out: it looks like a heading or a total, not a card."
            self.reader.warn(
                "not-a-card", message, node, "If it is one, give it a type and a name."
            )
            return None
        kind = str(cells.get("type", ""))
        kind = self.types.get(vocabulary.fold(kind), kind)
        card = Node({}, grid.place(number, columns["id"]))
        for path, column in columns.items():
            if path in cells or _shows_blank(path):
                field = field_of(path, kind)
                self._add(card, field, cells.get(path, ""), kind, grid.place(number, column))
        return card

    def _add(self, card: Node, path: str, cell: Cell, kind: str, place: Place) -> None:
        if isinstance(cell, Unreadable):
            message, fix = f"This cell {cell.cause}.", cell.fix
        else:
            try:
                if (written := self._meaning(path, cell, kind)) is not None:
                    _put(card, path, written, place)
                return
            except PhraseError as failure:
                message = f"{quoted(cell)} cannot be understood: {failure}."
                fix = f"Write it like this: {_EXAMPLES.get(path, '2 wood, 1 iron')}"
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
            return self.phrases.passive(text)
        if path in AMOUNT_COLUMNS:
            only = _TAKES.get(kind, {}).get(path, keys.Takes()).keys
            return self.phrases.amounts(text, only[0] if len(only) == 1 else None)
        return text

    def _check_headless(self, number: int, row: Row) -> None:
        for column in sorted(row.keys() - self.seen_columns):
            node = Node("", self.table.grid.place(number, column))
            if row[column] is OVERFLOW:
                self.reader.error(BAD_CELL, f"This cell {OVERFLOW.cause}.", node, OVERFLOW.fix)
            else:
                self.seen_columns.add(column)
                message = f"Column {letters(column)} has no header, so it is ignored."
                self.reader.warn("unknown-column", message, node, 'Give it one, such as "notes".')


def _shows_blank(path: str) -> bool:
    """Whether a blank here may be an error, which should then name this very cell."""
    return path in ("id", "type") or path.startswith(("name.", "text.", "flavour."))


def _put(holder: Node, path: str, written: Written, place: Place) -> None:
    key, _, rest = path.partition(".")
    assert isinstance(holder.value, dict)
    if not rest and isinstance(written, str):
        if key in holder.value:
            raise PhraseError(f"{quoted(key)} is also given in {holder.value[key].place.cell}")
        holder.value[key] = Node(written, place)
        return
    inner = holder.value.setdefault(key, Node({}, place))
    if inner.is_blank:
        return
    for name, part in ({rest: written} if rest or isinstance(written, str) else written).items():
        _put(inner, name, part, place)
