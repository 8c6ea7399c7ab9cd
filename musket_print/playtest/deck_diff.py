"""What differs between two decks, as written."""

from dataclasses import dataclass, fields

from musket_print.deck.model import Card, Deck, Ship

_IN_PLAY = ("type", "gives", "cost", "needs", "trade_in", "passives", "copies", "set")
_LOOKS = ("name", "text", "flavour", "art", "art_focus", "art_fit", "illustrator", "frame", "face")


@dataclass(frozen=True, slots=True)
class ItemChange:
    """A card or ship. One that was added has no `old`; one that was removed, no `new`."""

    old: Card | Ship | None
    new: Card | Ship | None
    fields: tuple[str, ...]  # those that differ


@dataclass(frozen=True, slots=True)
class DeckDiff:
    rules: dict[str, tuple[object, object]]  # old and new, by setting
    items: list[ItemChange]
    reordered: bool  # the same seed then deals other cards


def deck_diff(old: Deck, new: Deck) -> DeckDiff:
    settings = {
        field.name: (getattr(old.rules, field.name), getattr(new.rules, field.name))
        for field in fields(old.rules)
    }
    rules = {name: values for name, values in settings.items() if values[0] != values[1]}
    items = [
        _item_change(before.get(key), after.get(key))
        for before, after in ((dict(old.ship), dict(new.ship)), (_cards(old), _cards(new)))
        for key in {**after, **before}
    ]
    reordered = _shared(old, new) != _shared(new, old)
    return DeckDiff(rules, [item for item in items if item.fields], reordered)


def _cards(deck: Deck) -> dict[str, Card]:
    return {card.id: card for card in deck.all_cards}


def _item_change(old: Card | Ship | None, new: Card | Ship | None) -> ItemChange:
    # Of a card that comes or goes, only what it does is worth listing.
    names = (*_IN_PLAY, *_LOOKS) if old and new else (*_IN_PLAY, "name", "text")
    differing = [name for name in names if _value(old, name) != _value(new, name)]
    return ItemChange(old, new, tuple(differing))


def _value(item: Card | Ship | None, name: str) -> object:
    return getattr(item, name, None) or None


def _shared(deck: Deck, other: Deck) -> list[str]:
    return [key for key in deck.printed if key in other.printed]
