"""Reads the cards and the ships."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from musket_print.deck import keys, vocabulary
from musket_print.deck.frozen import EMPTY, FrozenDict
from musket_print.deck.limits import LARGEST_NUMBER, MOST_COPIES
from musket_print.deck.model import CARD_TYPES, Card, CardType, Ship, Source, TradeIn, Words
from musket_print.deck.passives import Amounts
from musket_print.deck.reading.names import CardNames, new_ids
from musket_print.deck.reading.passive import read_passive
from musket_print.deck.reading.values import Fields, Reader, given, language_code, share, tidy
from musket_print.deck.rules import ATTRIBUTES, PLAYER_COUNTS
from musket_print.deck.spelling import fold, index
from musket_print.deck.tree import Node, quoted, shortened
from musket_print.i18n import _, listed

_MARKS = {str(mark): mark for mark in PLAYER_COUNTS}
_ONE_COPY = FrozenDict({2: 1})
_COUNTED = re.compile(r"^[x×] ?(?=\d)|(?<=\d) ?([x×]|copias?|cartas?|uds?\.?|copy|copies|cards?)$")
_TYPES = index(vocabulary.TYPES)
_ANYTHING = keys.Takes(default="gold")
_ONLY = re.compile(r"(only|s[oó]lo)(:| con| with)? +", re.IGNORECASE)
_INNER_KEYS = {fold(form): path for path, forms in vocabulary.INNER_KEYS.items() for form in forms}
_PLAIN_FORM = {"trade_in": "card", "copies": "2", "art": "file"}  # what a text alone gives
_FILLER = re.compile("an?|any|una?|de|cualquiera?", re.IGNORECASE)
_UPGRADE_WORDS = {
    fold(form): word
    for word in ("upgrade", *ATTRIBUTES)
    for form in (word, *{**vocabulary.AMOUNTS, **vocabulary.TYPES}[word])
}
_AND_PAY = re.compile(r" *[+,;] *| (?:y|e|más|and|plus) ")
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


@dataclass(slots=True)
class _WrittenCard:
    """A card or a ship whose keys and id are settled, and nothing else yet."""

    node: Node
    fields: Fields
    id: str
    label: str | None  # its name, if it has no id of its own
    has_stray_key: bool  # whatever it lacks may be under that key, which is reported already


def read_entries(
    reader: Reader, ship_nodes: Sequence[Node], card_nodes: Sequence[Node]
) -> tuple[tuple[Ship, ...], tuple[Card, ...]]:
    ships = [entry for node in ship_nodes if (entry := _open(reader, node, keys.SHIP))]
    cards = [entry for node in card_nodes if (entry := _open(reader, node, keys.CARD))]
    unnamed = [entry for entry in ships + cards if entry.label]
    made = new_ids([str(each.label) for each in unnamed], (each.id for each in ships + cards))
    namesakes = Counter(entry.label for entry in unnamed)
    for entry, name in zip(unnamed, made, strict=True):
        entry.id = name
        if namesakes[entry.label] > 1:
            entry.label = f"{entry.label} ({name})"
    reader.card_names = {each.id: _names(each.fields, reader.languages) for each in cards}
    reader.cards = CardNames((name, each.values()) for name, each in reader.card_names.items())
    upgrades = CardNames(
        (each.id, reader.card_names[each.id].values()) for each in cards if _is_upgrade(each)
    )
    return (
        tuple(_ship(reader, entry) for entry in ships),
        tuple(_card(reader, entry, (upgrades, reader.cards)) for entry in cards),
    )


def _open(reader: Reader, node: Node, allowed: dict[str, str]) -> _WrittenCard | None:
    reader.card = reader.label = None
    if not isinstance(node.value, dict) or not node.value:
        message = _("This is not a card.") if allowed is keys.CARD else _("This is not a ship.")
        fix = _('Start each one with "- name: …", and line its other keys up under "name".')
        reader.error("wrong-shape", message, node, fix)
        return None
    fields = reader.translated(node.value, allowed)
    _identify(reader, fields)
    if not fields.keys() <= allowed.keys():
        _nest_inner_keys(node.value)
    fields = reader.known(fields, reader.subject, allowed)
    _identify(reader, fields)  # again, since "id" or "name" may have been misspelt
    if (written := fields.get("id")) and reader.text(written, "id") and reader.card:
        reader.safe_name(tidy(str(written.value)), written)
    return _WrittenCard(
        node, fields, reader.card or "", reader.label, bool(fields.keys() - allowed)
    )


def _nest_inner_keys(fields: dict[str, Node]) -> None:
    """Moves `coste de entrega` under `trade_in`, and the like."""
    for written, node in list(fields.items()):
        outer, _dot, inner = _INNER_KEYS.get(fold(written), "").partition(".")
        if not outer:
            continue
        holder = given(fields, outer)
        if holder and isinstance(holder.value, dict):
            entries = holder.value
        else:
            entries = {_PLAIN_FORM[outer]: holder} if holder else {}
        if inner not in entries:
            fields[outer] = replace(holder or node, value=entries | {inner: fields.pop(written)})


def _identify(reader: Reader, fields: Fields) -> None:
    written = fields["id"].value if "id" in fields else ""
    reader.card = (shortened(tidy(written), 70) or None) if isinstance(written, str) else None
    names = EMPTY if reader.card else _names(fields, reader.languages)
    reader.label = next((shortened(name, 70) for name in names.values()), None)


def _names(fields: Fields, languages: Sequence[str]) -> Words:
    """Its names as they were written, unchecked, with those in these languages first."""
    node = fields.get("name")
    if node is None:
        return EMPTY
    nodes = node.value if isinstance(node.value, dict) else dict.fromkeys(languages[:1], node)
    texts = {
        language_code(key): tidy(each.value)
        for key, each in nodes.items()
        if isinstance(each.value, str)
    }
    return FrozenDict({key: texts[key] for key in (*languages, *texts) if texts.get(key)})


def _is_upgrade(entry: _WrittenCard) -> bool:
    written = entry.fields.get("type")
    return written is not None and _TYPES.get(fold(str(written.value))) == "upgrade"


def _ship(reader: Reader, entry: _WrittenCard) -> Ship:
    reader.card, reader.label = entry.id or None, entry.label
    gives = _amounts(reader, entry.fields, "gives", "ship")
    return Ship(**_printed(reader, entry, "ship"), gives=gives)


def _card(reader: Reader, entry: _WrittenCard, names: Sequence[CardNames]) -> Card:
    reader.card, reader.label = entry.id or None, entry.label
    fields, kind = entry.fields, _type(reader, entry)
    # These come first, since reading them puts the tree's keys into English for `Source`.
    played: dict[str, Any] = {
        "gives": _gives(reader, entry, kind),
        "cost": _amounts(reader, fields, "cost", kind),
        "needs": _amounts(reader, fields, "needs", kind),
        "trade_in": _trade_in(reader, given(fields, "trade_in"), kind, names),
        "copies": _copies(reader, given(fields, "copies")),
        "set": reader.set_id(written, "set") if (written := given(fields, "set")) else None,
    }
    # An upgrade stands in for an unknown type, so that no trade-in is blamed for it.
    return Card(**_printed(reader, entry, kind), type=kind or "upgrade", **played)


def _type(reader: Reader, entry: _WrittenCard) -> CardType | None:
    written = given(entry.fields, "type")
    if written and _TYPES.get(fold(str(written.value))) == "ship":
        message = _("{card} is a ship, and is listed among the loot cards.")
        fix = _('Move it under "ships:", and take out its type.')
        reader.error("unknown-value", message.format(card=reader.subject), written, fix)
    elif written:
        return cast(CardType | None, reader.choice(written, "type", CARD_TYPES))
    elif not entry.has_stray_key:
        message = _("{card} has no type.").format(card=reader.subject)
        fix = _("Add one of: {choices}.").format(choices=", ".join(map(_type_name, CARD_TYPES)))
        reader.error("missing-key", message, entry.fields.get("type", entry.node), fix)
    return None


def _type_name(kind: str) -> str:
    return vocabulary.word_for(kind, vocabulary.TYPES)


def _printed(reader: Reader, entry: _WrittenCard, owner: str | None) -> dict[str, Any]:
    node, fields = entry.node, entry.fields
    flavour, text, locked, illustrator, frame = (
        given(fields, key) for key in ("flavour", "text", "locked", "illustrator", "frame")
    )
    name = fields.get("name") or (None if entry.has_stray_key else Node("", node.place))
    if name and not (entry.id or entry.label or isinstance(name.value, list)):
        message = _("This ship has no name.") if owner == "ship" else _("This card has no name.")
        reader.error("missing-key", message, name, _("Give it one."))
        name = None
    return {
        "id": entry.id,
        "name": reader.words(name, "name") if name else EMPTY,
        "flavour": reader.words(flavour, "flavour") if flavour else EMPTY,
        "text": reader.words(text, "text", lines=True) if text else EMPTY,
        **_art(reader, given(fields, "art")),
        "illustrator": (reader.prose(illustrator, "illustrator") or None) if illustrator else None,
        "frame": (reader.text(frame, "frame") or None) if frame else None,
        "face": reader.file_name(given(fields, "face"), "face"),
        "passive": read_passive(reader, given(fields, "passive"), owner),
        "locked": reader.flag(locked, "locked") if locked else False,
        "source": Source(node.place, FrozenDict(node.places()), entry.label),
    }


def _art(reader: Reader, node: Node | None) -> dict[str, Any]:
    if node is None or not isinstance(node.value, dict):
        return {"art": reader.file_name(node, "art")}
    fields = reader.known(node.value, reader.called("art"), keys.ART)
    file, focus, fit = (given(fields, key) for key in ("file", "focus", "fit"))
    if not file and (focus or fit) and fields.keys() <= keys.ART.keys():
        message = _("There is a focus or a fit here, and no picture.")
        reader.error("missing-key", message, node, _("Name the picture's file."))
    return {
        "art": reader.file_name(file, "art.file"),
        "art_focus": _focus(reader, focus) if focus else None,
        "art_fit": (reader.choice(fit, "art.fit", keys.FITS) if fit else None) or "cover",
    }


def _focus(reader: Reader, node: Node) -> tuple[float, float] | None:
    parts = node.value if isinstance(node.value, list) else [node]
    point = focus_point("; ".join(reader.text(part, "art.focus") for part in parts))
    if point is None:
        message = _("A focus is two numbers from 0 to 1: across, then down from the top left.")
        fix = _("Write it like [0.5, 0.2], or as top or bottom.")
        reader.error("bad-number", message, node, fix)
    return point


def focus_point(text: str) -> tuple[float, float] | None:
    """`0.5, 0.2`, `50% 20%` or `0,5; 0,2`; or a side, such as `top`."""
    text = text.strip("[]() ").replace(" %", "%")
    parts = re.split(r"[;,]? +|;", text) if re.search("[; ]", text) else text.split(",")
    match [share(part) for part in parts]:
        case [float(across), float(down)]:
            return across, down
    return _SIDES.get(fold(text))


def _gives(reader: Reader, entry: _WrittenCard, kind: CardType | None) -> Amounts:
    before, node = len(reader.problems), given(entry.fields, "gives")
    if kind is None:  # with no type to say what it may name, its numbers can still be checked
        for name, amount in reader.amount_fields(node, "gives", _ANYTHING).items() if node else ():
            reader.whole(amount, f"gives.{name}", -LARGEST_NUMBER)
        return EMPTY
    gives = reader.amounts(node, "gives", keys.takes(kind, "gives"))
    is_explained = entry.has_stray_key or len(reader.problems) > before
    has_a_use = any(_is_written(entry, key) for key in ("passive", "text"))
    if kind in keys.PASSING_TYPES and not (gives or is_explained or has_a_use):
        if kind == "catch":
            message = _("{card} is a catch that gives nothing.")
            fix = _("Say how much gold it gives.")
        else:
            message = _("{card} is a resource that gives nothing.")
            fix = _("Say how much of which resource it gives.")
        where = entry.fields.get("gives", entry.node)
        reader.error("gives-nothing", message.format(card=reader.subject), where, fix)
    return gives


def _is_written(entry: _WrittenCard, key: str) -> bool:
    """A spreadsheet gives every card a text in each language, which may be blank."""
    node = given(entry.fields, key)
    if node and isinstance(node.value, dict):
        return not all(each.is_blank for each in node.value.values())
    return node is not None


def _amounts(reader: Reader, fields: Fields, key: str, kind: str | None) -> Amounts:
    # A number alone must not be a second error on a card whose type is unknown.
    return reader.amounts(given(fields, key), key, keys.takes(kind or "crew", key))


def _trade_in(
    reader: Reader, node: Node | None, kind: CardType | None, names: Sequence[CardNames]
) -> TradeIn | None:
    if node is None:
        return None
    named = node.value.get("card", node) if isinstance(node.value, dict) else node
    is_alone = named is node or len(node.value) == 1
    word = named.value if isinstance(named.value, str) else ""
    if is_alone and reader.amount_words.is_nothing(word) and not _ids(names, word):
        return None
    if kind not in ("upgrade", None):
        message = _("{card} has a trade-in, which no {type} card has.")
        message = message.format(card=reader.subject, type=_type_name(str(kind)))
        reader.error("misplaced-key", message, node, _("Take it out: it is for upgrade cards."))
        return None
    if isinstance(node.value, str):
        fields: Fields = {"card": node}
    else:
        fields = reader.mapping(node, "trade_in", "{card: swivel-gun, cost: {iron: 1}}")
        reader.known(fields, reader.called("trade_in"), keys.TRADE_IN)
    written, price = fields.get("card"), fields.get("cost")
    text = reader.text(written, "trade_in.card") if written else ""
    only = reader.flag(flag, "trade_in.only") if (flag := given(fields, "only")) else False
    if not _ids(names, text) and (prefix := _ONLY.match(text)):
        text, only = text[prefix.end() :], True
    if price is None and not _ids(names, text):  # "Cañón + 1 hierro"
        gaps = [
            gap for gap in _AND_PAY.finditer(text[:200]) if _is_traded(names, text[: gap.start()])
        ]
        if gaps:
            text, price = text[: gaps[-1].start()], Node(text[gaps[-1].end() :], node.place)
    cost = reader.amounts(price, "trade_in.cost", keys.TRADE_IN_COST)
    if not (written and text):
        if fields and fields.keys() <= keys.TRADE_IN.keys():
            message = _("{field} names no card.").format(field=reader.called("trade_in"))
            reader.error("missing-key", message, node, _("Name the upgrade that is given up."))
        return None
    found = _ids(names, text)
    if not found and (by_kind := _upgrade_kind(text)):
        return TradeIn("", cost, only, None if by_kind == "upgrade" else by_kind)
    found = [each for each in found if each != reader.card] or found or [text]
    if len(found) > 1:
        message = _("{card} trades in {name}, and several cards have that name.")
        fix = _("Write the id of one: {ids}.").format(ids=listed(found[:20], "or"))
        message = message.format(card=reader.subject, name=quoted(text))
        reader.error("bad-trade-in", message, written, fix)
    return TradeIn(found[0], cost, only)


def _upgrade_kind(text: str) -> str | None:
    """`upgrade`; or the attribute in `fishing`, `a fishing upgrade` or `una mejora de pesca`."""
    kinds = {
        _UPGRADE_WORDS.get(fold(word), "") for word in text.split() if not _FILLER.fullmatch(word)
    }
    named = kinds - {"upgrade"} or kinds
    return named.pop() or None if len(named) == 1 else None


def _is_traded(names: Sequence[CardNames], text: str) -> bool:
    return bool(_ids(names, text) or _upgrade_kind(text))


def _ids(names: Sequence[CardNames], word: str) -> list[str]:
    return next(filter(None, (each.ids(word) for each in names)), [])


def _copies(reader: Reader, node: Node | None) -> FrozenDict[int, int]:
    if node is None:
        return _ONE_COPY
    if isinstance(node.value, str):
        count = _count(reader, node, "copies")
        return FrozenDict({2: count} if count else {})
    found = {}
    for mark, written in reader.mapping(node, "copies", "{2: 3, 3: 1, 4: 1}").items():
        count = _count(reader, written, "copies" if mark == "2" else f"copies.{mark}")
        if mark not in _MARKS:
            message = _("{field} has the player mark {mark}.")
            message = message.format(field=reader.called("copies"), mark=quoted(mark))
            reader.error("bad-player-mark", message, written, _("Use 2 (no mark), 3 or 4."))
        elif count:
            found[_MARKS[mark]] = count
    return FrozenDict(sorted(found.items()))


def _count(reader: Reader, node: Node, path: str) -> int | None:
    """`3`, `x3` or `3 copias`."""
    if isinstance(node.value, str) and not node.value.isdigit():
        node = Node(_COUNTED.sub("", node.value.lower()), node.place)
    return reader.whole(node, path, most=MOST_COPIES)
