"""Tells which cells of a spreadsheet must change for its cards to take new numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import Place
from musket_print.deck.reading.values import Reader
from musket_print.deck.spreadsheet.cell_writer import CellWriter
from musket_print.deck.spreadsheet.columns import BY_TYPE, CardTable, header_for, open_tables
from musket_print.deck.spreadsheet.rows import field_of
from musket_print.deck.tree import refuse
from musket_print.i18n import _


@dataclass(frozen=True, slots=True)
class CellChange:
    card: str
    column: str  # its header
    place: Place  # a cell; just the row, if the column has yet to be added
    old: str
    new: str

    def __str__(self) -> str:
        if self.place.cell is None:
            message = _('{place}: add a column "{column}", with "{new}" for {card}')
        else:
            message = _('{place}: change {card}\'s {column} from "{old}" to "{new}"')
        return message.format(
            place=self.place, card=self.card, column=self.column, old=self.old, new=self.new
        )


def changed_cells(old: Deck, new: Deck, fields: Sequence[tuple[str, str, int]]) -> list[CellChange]:
    """`fields` has the card, the dotted path and the number of each difference."""
    if old.sheet is None or not fields:
        return []
    tables = open_tables(Reader([]), old.sheet, old)
    writer = CellWriter(new, tables[0].language)
    olds, news = ({each.id: each for each in deck.all_printed} for deck in (old, new))
    wanted: dict[tuple[str, str], str] = {}
    for name, field, number in fields:
        before, after = olds[name], news[name]
        if before == after:
            continue
        path, text = _cell_for(_table_of(tables, before), writer, before, after, field, number)
        wanted[name, path] = text
        cells, written = writer.cells(after), before.source.fields
        if field.startswith("copies.") and "copies.2" not in written:
            # A row with no count has one copy, but only while it has no other count.
            wanted[name, "copies.2"] = str(cells["copies.2"])
        had_cost = isinstance(before, Card) and before.trade_in and before.trade_in.cost
        if field.startswith("trade_in.") and had_cost and "trade_in.cost" not in written:
            # The cost was in the same cell as the card.
            cost = f" + {cells['trade_in.cost']}" if cells["trade_in.cost"] else ""
            wanted[name, "trade_in.card"] = f"{cells['trade_in.card']}{cost}"
            del wanted[name, path]
    changes = [
        _change(_table_of(tables, olds[name]), olds[name], path, text)
        for (name, path), text in wanted.items()
    ]
    return [change for change in changes if change.old != change.new]


def _table_of(tables: Sequence[CardTable], item: Card | Ship) -> CardTable:
    sheet = (item.source.place.cell or "").rpartition("!")[0]
    return next((table for table in tables if table.grid.name == sheet), tables[0])


def _cell_for(
    table: CardTable,
    writer: CellWriter,
    before: Card | Ship,
    after: Card | Ship,
    field: str,
    number: int,
) -> tuple[str, str]:
    holder, _dot, key = field.rpartition(".")
    if holder == "copies":
        return field, str(number)
    if field.startswith("passive"):
        return "passive", str(writer.cells(after)["passive"])

    def in_phrase(name: str) -> bool:
        """Whether an amount belongs in the cell that lists several, or has a column of its own."""
        place = before.source.fields.get(f"{holder}.{name}")
        if place and holder in table.columns:
            return place == table.grid.place(place.line or 0, table.columns[holder])
        return _own_column(table, before, holder, name) is None

    if not in_phrase(key) and (own := _own_column(table, before, holder, key)):
        return own, str(number)
    amounts = attrgetter(holder)(after)
    return holder, writer.amounts({name: each for name, each in amounts.items() if in_phrase(name)})


def _own_column(table: CardTable, item: Card | Ship, holder: str, name: str) -> str | None:
    field, kind = f"{holder}.{name}", item.type if isinstance(item, Card) else "ship"
    paths = (path for path in (field, f"{BY_TYPE}.{name}") if path in table.columns)
    there = [path for path in paths if field_of(path, kind) == field]
    row = table.grid.rows.get(item.source.place.line or 0, {})
    return max(there, key=lambda path: table.columns[path] in row, default=None)


def _change(table: CardTable, item: Card | Ship, path: str, text: str) -> CellChange:
    grid, row = table.grid, item.source.place.line or 0
    if grid.place(row, table.key_column).excerpt != item.source.place.excerpt:
        message = _("The rows have moved since the spreadsheet was read.")
        refuse("file-changed", message, Place(grid.file), _("Run the command again."))
    if path not in table.columns:
        header = header_for(path, table.language)
        return CellChange(item.id, header, Place(grid.file, row), "", text)
    column = table.columns[path]
    header, old = str(grid.rows[table.header][column]), grid.rows[row].get(column, "")
    return CellChange(item.id, header, grid.place(row, column), str(old), text)
