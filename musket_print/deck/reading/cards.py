"""Reads one card, or one ship."""

import re
from typing import Any, cast

from musket_print.deck import keys
from musket_print.deck.frozen import EMPTY, FrozenDict
from musket_print.deck.limits import MOST_COPIES
from musket_print.deck.model import CARD_TYPES, Card, CardType, Ship, Source, TradeIn
from musket_print.deck.passives import Amounts
from musket_print.deck.reading.passive import read_passive
from musket_print.deck.reading.values import Fields, Reader, given, share
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.deck.spelling import fold
from musket_print.deck.tree import Node, quoted, shortened
from musket_print.i18n import _

_MARKS = {str(mark): mark for mark in PLAYER_COUNTS}
_SIDES = {
    word: point
    for point, words in {
        (0.5, 0.0): ("top", "arriba"),
        (0.5, 1.0): ("bottom", "abajo"),
        (0.0, 0.5): ("left", "izquierda"),
        (1.0, 0.5): ("right", "derecha"),
        (0.5, 0.5): ("centre", "center", "centro"),
    }.items()
    for word in words
}
_ONE_COPY = FrozenDict({2: 1})


def read_ship(reader: Reader, node: Node) -> Ship | None:
    fields = _open(reader, node, "ship", keys.SHIP)
    return Ship(**_printed(reader, node, fields, "ship")) if fields else None


def read_card(reader: Reader, node: Node) -> Card | None:
    fields = _open(reader, node, "card", keys.CARD)
    if not fields:
        return None
    kind = None
    if written := given(fields, "type"):
        kind = cast(CardType | None, reader.choice(written, "type", CARD_TYPES))
    else:
        message, fix = f"{reader.card or 'This card'} has no type.", ", ".join(CARD_TYPES)
        reader.error("missing-key", message, fields.get("type", node), f"Add one of: {fix}.")
    printed = _printed(reader, node, fields, kind)
    copies = _copies(reader, given(fields, "copies"))
    return Card(
        **printed,
        # An upgrade stands in for an unknown type, so that no trade-in is blamed for it.
        type=kind or "upgrade",
        gives=_gives(reader, node, fields, kind),
        cost=_amounts(reader, fields, "cost", kind),
        needs=_amounts(reader, fields, "needs", kind),
        trade_in=_trade_in(reader, given(fields, "trade_in"), kind),
        copies=copies,
        set=reader.set_id(written, "set") if (written := given(fields, "set")) else None,
    )


def _open(reader: Reader, node: Node, what: str, allowed: dict[str, str]) -> Fields:
    """An entry's fields. From here on, problems carry its id."""
    reader.card = None
    if not isinstance(node.value, dict) or not node.value:
        fix = f'Start each {what} with "- id: …", and line its other keys up under "id".'
        reader.error("wrong-shape", f"This is not a {what}.", node, fix)
        return EMPTY
    written = node.value.get("id", Node("", node.place))
    if name := reader.text(written, "id"):
        reader.card = shortened(name, 70)
        if isinstance(written.value, str):
            reader.safe_name(name, written, "an id")
    else:
        reader.error("missing-key", f"This {what} has no id.", written, 'Add one, like "long-gun".')
    return reader.known(node.value, reader.card or f"This {what}", allowed)


def _printed(reader: Reader, node: Node, fields: Fields, owner: str | None) -> dict[str, Any]:
    flavour, text, locked, illustrator, frame = (
        given(fields, key) for key in ("flavour", "text", "locked", "illustrator", "frame")
    )
    return {
        "id": reader.card or "",
        "name": reader.words(fields.get("name") or Node("", node.place), "name"),
        "flavour": reader.words(flavour, "flavour") if flavour else EMPTY,
        "text": reader.words(text, "text", lines=True) if text else EMPTY,
        **_art(reader, given(fields, "art")),
        "illustrator": (reader.prose(illustrator, "illustrator") or None) if illustrator else None,
        "frame": (reader.text(frame, "frame") or None) if frame else None,
        "face": reader.file_name(given(fields, "face"), "face"),
        "passive": read_passive(reader, given(fields, "passive"), owner),
        "locked": reader.flag(locked, "locked") if locked else False,
        "source": Source(node.place, FrozenDict(node.places())),
    }


def _art(reader: Reader, node: Node | None) -> dict[str, Any]:
    if node is None or not isinstance(node.value, dict):
        return {"art": reader.file_name(node, "art")}
    fields = reader.known(node.value, reader.called("art"), keys.ART)
    file, focus, fit = (given(fields, key) for key in ("file", "focus", "fit"))
    if not file and (focus or fit):
        message = _("There is a focus or a fit here, and no picture.")
        reader.error("missing-key", message, node, _("Name the picture's file."))
    return {
        "art": reader.file_name(file, "art.file"),
        "art_focus": _focus(reader, focus) if focus else None,
        "art_fit": (reader.choice(fit, "art.fit", keys.FITS) if fit else None) or "cover",
    }


def _focus(reader: Reader, node: Node) -> tuple[float, float] | None:
    """`[0.5, 0.2]`; in a cell, `50% 20%` or `0,5; 0,2`; or a side, such as `top`."""
    if isinstance(node.value, list):
        parts = [reader.text(each, "art.focus") for each in node.value]
    else:
        text = reader.text(node, "art.focus").strip("[]() ").replace(" %", "%")
        if side := _SIDES.get(fold(text)):
            return side
        parts = re.split(r"[;,]? +|;", text) if re.search("[; ]", text) else text.split(",")
    match [share(part) for part in parts]:
        case [float(across), float(down)]:
            return across, down
    message = _("A focus is two numbers from 0 to 1: across, then down from the top left.")
    reader.error("bad-number", message, node, _("Write it like [0.5, 0.2], or as top or bottom."))
    return None


def _gives(reader: Reader, node: Node, fields: Fields, kind: CardType | None) -> Amounts:
    before = len(reader.problems)
    gives = _amounts(reader, fields, "gives", kind)
    if kind in keys.PASSING_TYPES and not gives and len(reader.problems) == before:
        message = f"{reader.card or 'This card'} is a {kind} that gives nothing."
        fix = f"Say how much {'gold' if kind == 'catch' else 'of which resource'} it gives."
        reader.error("gives-nothing", message, fields.get("gives", node), fix)
    return gives


def _amounts(reader: Reader, fields: Fields, key: str, kind: CardType | None) -> Amounts:
    node = given(fields, key)
    if node is None:
        return EMPTY
    if kind and key in keys.AMOUNTS[kind]:
        return reader.amounts(node, key, keys.AMOUNTS[kind][key])
    # With no type to say what it may name, its numbers can still be checked.
    written = reader.mapping(node, key, "{gold: 2}")
    numbers = [reader.whole(amount, f"{key}.{name}") for name, amount in written.items()]
    if kind and any(numbers):
        owners = " and ".join(each for each in CARD_TYPES if key in keys.AMOUNTS[each])
        message = f'{reader.card or "This card"} has "{key}", which no {kind} card has.'
        reader.error("misplaced-key", message, node, f"Take it out: it is for {owners} cards.")
    return EMPTY


def _trade_in(reader: Reader, node: Node | None, kind: CardType | None) -> TradeIn | None:
    if node is None:
        return None
    if kind not in ("upgrade", None):
        message = f"{reader.card or 'This card'} has a trade-in, which no {kind} card has."
        reader.error("misplaced-key", message, node, "Take it out: it is for upgrade cards.")
        return None
    example = "{card: swivel-gun, cost: {iron: 1}}"
    fields = reader.mapping(node, "trade_in", example)
    reader.known(fields, reader.called("trade_in"), keys.TRADE_IN)
    cost = reader.amounts(fields.get("cost"), "trade_in.cost", keys.TRADE_IN_COST)
    if "card" in fields and fields["card"].value != "":
        return TradeIn(reader.text(fields["card"], "trade_in.card"), cost)
    if fields:
        message = f"{reader.called('trade_in')} names no card."
        reader.error("missing-key", message, node, "Add the id of the upgrade that is given up.")
    return None


def _copies(reader: Reader, node: Node | None) -> FrozenDict[int, int]:
    if node is None:
        return _ONE_COPY
    if isinstance(node.value, str):
        count = reader.whole(node, "copies", most=MOST_COPIES)
        return FrozenDict({2: count} if count else {})
    found = {}
    for mark, written in reader.mapping(node, "copies", "{2: 3, 3: 1, 4: 1}").items():
        count = reader.whole(written, f"copies.{mark}", most=MOST_COPIES)
        if mark not in _MARKS:
            message = f"{reader.called('copies')} has the player mark {quoted(mark)}."
            reader.error("bad-player-mark", message, written, "Use 2 (no mark), 3 or 4.")
        elif count:
            found[_MARKS[mark]] = count
    return FrozenDict(sorted(found.items()))
