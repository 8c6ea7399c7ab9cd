"""A deck's cards as the rows of a spreadsheet."""

from musket_print.deck.model import Card, Deck
from musket_print.deck.sheets.columns import header_for
from musket_print.deck.sheets.phrases import amounts_text, passive_text

_IF_USED = ("art.focus", "art.fit", "illustrator", "frame", "face", "set")


def rows_of(deck: Deck) -> list[list[str | int]]:
    """The header row, then a row for each card."""
    written = (
        language for card in deck.all_cards for language in (*card.name, *card.text, *card.flavour)
    )
    languages = dict.fromkeys((*deck.game.languages, *written))
    paths = [
        *("id", "type"),
        *(f"name.{language}" for language in languages),
        *("gives", "cost", "needs", "trade_in.card", "trade_in.cost", "passive"),
        *("copies.2", "copies.3", "copies.4"),
        *(f"flavour.{language}" for language in languages),
        *("art.file", "locked"),
        *(f"text.{language}" for language in languages),
        *_IF_USED,
    ]
    cards = [cells_of(card) for card in deck.all_cards]
    paths = [path for path in paths if path not in _IF_USED or any(each[path] for each in cards)]
    rows = [[cells.get(path, "") for path in paths] for cells in cards]
    return [[header_for(path) for path in paths], *rows]


def cells_of(card: Card) -> dict[str, str | int]:
    """What each of the card's cells holds, by field."""
    return {
        "id": card.id,
        "type": card.type,
        **{f"name.{language}": text for language, text in card.name.items()},
        **{f"flavour.{language}": text for language, text in card.flavour.items()},
        "gives": amounts_text(card.gives),
        "cost": amounts_text(card.cost),
        "needs": amounts_text(card.needs),
        "trade_in.card": card.trade_in.card if card.trade_in else "",
        "trade_in.cost": amounts_text(card.trade_in.cost) if card.trade_in else "",
        "passive": passive_text(card.passive) if card.passive else "",
        **{f"copies.{mark}": count for mark, count in ({2: 0} | card.copies).items()},
        **{f"text.{language}": text for language, text in card.text.items()},
        "art.file": card.art or "",
        "art.focus": "; ".join(map(str, card.art_focus or ())),
        "art.fit": "" if card.art_fit == "cover" else card.art_fit,
        "illustrator": card.illustrator or "",
        "frame": card.frame or "",
        "face": card.face or "",
        "set": card.set or "",
        "locked": "yes" if card.locked else "",
    }
