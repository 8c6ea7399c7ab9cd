"""A deck's cards as the rows of a spreadsheet."""

from musket_print.deck.model import Card, Deck
from musket_print.deck.sheets.columns import header_for
from musket_print.deck.sheets.phrases import amounts_text, passive_text


def rows_of(deck: Deck) -> list[list[str | int]]:
    """The header row, then a row for each card."""
    written = (language for card in deck.cards for language in (*card.name, *card.flavour))
    languages = dict.fromkeys((*deck.game.languages, *written))
    paths = [
        *("id", "type"),
        *(f"name.{language}" for language in languages),
        *("gives", "cost", "needs", "trade_in.card", "trade_in.cost", "passive"),
        *("copies.2", "copies.3", "copies.4"),
        *(f"flavour.{language}" for language in languages),
        *("art", "locked"),
    ]
    rows = [[cells.get(path, "") for path in paths] for cells in map(cells_of, deck.cards)]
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
        "art": card.art or "",
        "locked": "yes" if card.locked else "",
    }
