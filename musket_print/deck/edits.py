"""Changes to cards' numbers: in memory, in cards.yaml, or as a list of cells to change."""

import os
import shutil
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import mkstemp
from typing import Any, TypeVar

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.loading import FileSource, digest, entry_node, read_deck
from musket_print.deck.model import Card, Deck, Printed, Ship
from musket_print.deck.passive_faults import faults
from musket_print.deck.passive_format import numbers, with_number
from musket_print.deck.passive_scope import SHIP
from musket_print.deck.problems import Place
from musket_print.deck.project import shown
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.deck.spreadsheet.changes import CellChange, changed_cells
from musket_print.deck.text_file import SavedText, read_saved
from musket_print.deck.tree import refuse
from musket_print.deck.yaml_edit import set_number, set_value, written_in_words
from musket_print.deck.yaml_writer import fields_of, inline
from musket_print.i18n import _

Item = TypeVar("Item", bound=Printed)
_PASSIVE = "passive."
# The other mappings of numbers that a card has, and where the model keeps them.
_HOLDERS = {
    **{name: (name,) for name in ("gives", "cost", "needs", "copies")},
    "trade_in.cost": ("trade_in", "cost"),
}


@dataclass(frozen=True, slots=True)
class Edit:
    """Sets one number of a card or a ship. `field` is a dotted path: `cost.gold`, `copies.2`."""

    card: str
    field: str
    value: int

    def present(self, deck: Deck) -> int:
        """The number that the field has in this deck."""
        holder, _dot, key = self.field.rpartition(".")
        amounts: Any = _items(deck)[self.card]
        if self.field.startswith(_PASSIVE):
            written = numbers(amounts.passive) if amounts.passive else {}
            return written.get(self.field.removeprefix(_PASSIVE), 0)
        for name in _HOLDERS[holder]:
            amounts = getattr(amounts, name, None)
        return (amounts or {}).get(int(key) if holder == "copies" else key) or 0


def edited(deck: Deck, edits: Iterable[Edit]) -> Deck:
    """The deck with these edits. Raises ValueError for a card or a field that it lacks."""
    by_card: dict[str, list[Edit]] = {}
    known = _items(deck)
    for edit in edits:
        if edit.card not in known:
            raise ValueError(f"there is no card {edit.card}")
        by_card.setdefault(edit.card, []).append(edit)

    def each(items: tuple[Item, ...]) -> tuple[Item, ...]:
        return tuple(
            _edited(item, by_card[item.id]) if item.id in by_card else item for item in items
        )

    return replace(deck, cards=each(deck.cards), shelved=each(deck.shelved), ships=each(deck.ships))


def edited_text(deck: Deck, edits: Iterable[Edit]) -> tuple[str, str]:
    """The old and new text of cards.yaml. Edits to cards in a spreadsheet are left out.

    Raises DeckError if the file has changed since it was loaded, or cannot take the edits.
    """
    saved, text = _rewritten(deck, edits)
    return saved.text, text


def apply_edits(deck: Deck, edits: Iterable[Edit]) -> None:
    """Saves what `edited_text` gives, all at once and in the file's own encoding."""
    saved, text = _rewritten(deck, edits)
    if text == saved.text:
        return
    target = deck.path.resolve()
    target.open("ab").close()  # a read-only file is refused, not replaced
    handle, draft = mkstemp(prefix=f".{target.name}-", dir=target.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(saved.encode(text))
            file.flush()
            os.fsync(file.fileno())
        shutil.copymode(target, draft)
        _unchanged(deck)
        Path(draft).replace(target)
    finally:
        Path(draft).unlink(missing_ok=True)


def cells_to_change(deck: Deck, edits: Iterable[Edit]) -> list[CellChange]:
    """What to type where, for the edits to cards in a spreadsheet. That is never written to."""
    in_sheet = [edit for edit in edits if _in_sheet(deck, edit)]
    fields = [(edit.card, edit.field, edit.value) for edit in in_sheet]
    return changed_cells(deck, edited(deck, in_sheet), fields)


def _items(deck: Deck) -> Mapping[str, Card | Ship]:
    return {item.id: item for item in deck.all_printed} if deck.shelved else deck.printed


def _in_sheet(deck: Deck, edit: Edit) -> bool:
    item = _items(deck).get(edit.card)
    return item is not None and item.source.place.cell is not None


def _edited(item: Item, edits: Sequence[Edit]) -> Item:
    for edit in edits:
        if edit.field.startswith(_PASSIVE):
            item = _with_passive_number(item, edit)
            continue
        holder, _dot, key = edit.field.rpartition(".")
        path = _HOLDERS.get(holder)
        bad_mark = holder == "copies" and key not in map(str, PLAYER_COUNTS)
        if (
            not path
            or getattr(item, path[0], None) is None
            or bad_mark
            or (edit.value < 0 and holder != "gives")
        ):
            raise ValueError(f"{item.id}'s {edit.field} cannot be set to {edit.value}")
        item = _with_number(item, path, int(key) if holder == "copies" else key, edit.value)
    if isinstance(item, Card):
        item = replace(item, copies=FrozenDict(sorted(item.copies.items())))
    return item


def _with_passive_number(item: Item, edit: Edit) -> Item:
    if item.passive:
        passive = with_number(item.passive, edit.field.removeprefix(_PASSIVE), edit.value)
        item, owner = replace(item, passive=passive), item.type if isinstance(item, Card) else SHIP
        # A resource may have a place's name, and no number changes that.
        found = (fault for each in item.passives for fault in faults(each, owner, each.pay))
        if not any(fault.certain for fault in found):
            return item
    raise ValueError(f"{item.id}'s {edit.field} cannot be set to {edit.value}")


def _with_number(holder: Any, path: Sequence[str], key: str | int, number: int) -> Any:
    if not path:
        return FrozenDict({name: each for name, each in (holder | {key: number}).items() if each})
    inner = _with_number(getattr(holder, path[0]), path[1:], key, number)
    return replace(holder, **{path[0]: inner})


def _rewritten(deck: Deck, edits: Iterable[Edit]) -> tuple[SavedText, str]:
    own = [edit for edit in edits if not _in_sheet(deck, edit)]
    expected, saved = edited(deck, own), _unchanged(deck)
    if not own:
        return saved, saved.text
    text = saved.text
    for edit in own:
        text = _with_edit(text, deck, edit, _items(expected)[edit.card])
    if read_deck(text, deck.path).with_variant(deck.variant) != expected:
        place = _items(deck)[own[0].card].source.at(own[0].field)
        message = _(
            "The edits cannot be made here without changing other cards: a value is shared."
        )
        fix = _("Write it out in full on each card, in place of the &anchor and its *aliases.")
        refuse("shared-value", message, place, fix)
    return saved, text


def _unchanged(deck: Deck) -> SavedText:
    saved = read_saved(deck.path)
    if not isinstance(deck.source, FileSource) or deck.source.digest != digest(saved.text):
        message = _("The file has changed since it was read, so it is left as it is.")
        refuse("file-changed", message, Place(shown(deck.path)), _("Run the command again."))
    return saved


def _with_edit(text: str, deck: Deck, edit: Edit, result: Card | Ship) -> str:
    """Changes just the number, or else the whole field, if that was written in words."""
    entry, steps = entry_node(text, deck.path, edit.card), edit.field.split(".")
    phrase = written_in_words(entry, steps)
    if steps[0] == "passive" and edit.present(deck) and edit.field not in entry.places():
        phrase = entry, 1  # it has other spellings for this number, such as `if: {at_least: …}`
    if phrase:
        holder, depth = phrase
        value = fields_of(result)
        for key in steps[:depth]:
            value = value.get(key, {})
        return set_value(text, holder, steps[depth - 1], inline(value))
    return set_number(text, entry, steps, edit.value)
