"""Tells which cells of a spreadsheet must change for its cards to take new numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

from musket_print.deck.model import Card, Deck
from musket_print.deck.problems import Place
from musket_print.deck.reading.values import Reader
from musket_print.deck.sheets.columns import BY_TYPE, header_for
from musket_print.deck.sheets.phrases import amounts_text
from musket_print.deck.sheets.rows import field_of
from musket_print.deck.sheets.table import Table, open_table
from musket_print.deck.sheets.writing import cells_of
from musket_print.deck.tree import refuse


@dataclass(frozen=True, slots=True)
class CellChange:
    card: str
    column: str  # its header
    place: Place  # a cell; just the row, if the column has yet to be added
    old: str
    new: str

    def __str__(self) -> str:
        if self.place.cell is None:
            return f'{self.place}: add a column "{self.column}", with "{self.new}" for {self.card}'
        return (
            f'{self.place}: change {self.card}\'s {self.column} from "{self.old}" to "{self.new}"'
        )


def changed_cells(old: Deck, new: Deck, fields: Sequence[tuple[str, str, int]]) -> list[CellChange]:
    """`fields` has the card, the dotted path and the number of each difference."""
    if old.sheet is None or not fields:
        return []
    table = open_table(Reader([]), old.sheet, old)
    olds, news = ({card.id: card for card in deck.all_cards} for deck in (old, new))
    wanted: dict[tuple[str, str], str] = {}
    for name, field, number in fields:
        before, after = olds[name], news[name]
        if before == after:
            continue
        path, text = _cell_for(table, before, after, field, number)
        wanted[name, path] = text
        if field.startswith("copies.") and "copies.2" not in before.source.fields:
            # A row with no count has one copy, but only while it has no other count.
            wanted[name, "copies.2"] = str(after.copies.get(2, 0))
    changes = [_change(table, olds[name], path, text) for (name, path), text in wanted.items()]
    return [change for change in changes if change.old != change.new]


def _cell_for(table: Table, before: Card, after: Card, field: str, number: int) -> tuple[str, str]:
    holder, _, key = field.rpartition(".")
    if holder == "copies":
        return field, str(number)
    if holder.startswith("passive"):
        return "passive", str(cells_of(after)["passive"])

    def in_phrase(name: str) -> bool:
        """Whether an amount belongs in the cell that lists several, or has a column of its own."""
        place = before.source.fields.get(f"{holder}.{name}")
        if place and holder in table.columns:
            return place == table.grid.place(place.line or 0, table.columns[holder])
        return _own_column(table, before, holder, name) is None

    if not in_phrase(key) and (own := _own_column(table, before, holder, key)):
        return own, str(number)
    amounts = after.trade_in.cost if after.trade_in and "." in holder else getattr(after, holder)
    return holder, amounts_text({name: each for name, each in amounts.items() if in_phrase(name)})


def _own_column(table: Table, card: Card, holder: str, name: str) -> str | None:
    field = f"{holder}.{name}"
    paths = (path for path in (field, f"{BY_TYPE}.{name}") if path in table.columns)
    there = [path for path in paths if field_of(path, card.type) == field]
    row = table.grid.rows.get(card.source.place.line or 0, {})
    return max(there, key=lambda path: table.columns[path] in row, default=None)


def _change(table: Table, card: Card, path: str, text: str) -> CellChange:
    grid, row = table.grid, card.source.place.line or 0
    if grid.place(row, table.columns["id"]).excerpt != card.source.place.excerpt:
        message = "The rows have moved since the spreadsheet was read."
        refuse("file-changed", message, Place(grid.file), "Run the command again.")
    if path not in table.columns:
        return CellChange(card.id, header_for(path), Place(grid.file, row), "", text)
    column = table.columns[path]
    header, old = grid.rows[table.header][column], grid.rows[row].get(column, "")
    return CellChange(card.id, str(header), grid.place(row, column), str(old), text)
