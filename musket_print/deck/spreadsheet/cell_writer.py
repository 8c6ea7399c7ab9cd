"""A deck's cards as a spreadsheet, in English or in Spanish."""

from pathlib import Path

from musket_print.deck import keys, vocabulary
from musket_print.deck.amount_phrases import AmountWords
from musket_print.deck.model import CARD_TYPES, Card, Deck, Ship, TradeIn
from musket_print.deck.project import BUNDLE
from musket_print.deck.reading.names import CardNames
from musket_print.deck.spreadsheet.columns import WORD_COLUMNS, header_for
from musket_print.deck.spreadsheet.csv_file import write_csv
from musket_print.deck.spreadsheet.passive_cells import PassiveCells
from musket_print.deck.vocabulary import word_for

_IF_USED = ("art.focus", "art.fit", "illustrator", "frame", "face", "set")


def write_sheet(deck: Deck, path: Path, language: str | None = None) -> None:
    """A .csv or an .xlsx. Its words are in `language`, or else in the game's first."""
    writer = CellWriter(deck, language or deck.game.languages[0])
    paths, rows = writer.table()
    if path.suffix == ".csv":
        write_csv(rows, path)
        return
    from musket_print.deck.spreadsheet.xlsx_file import write_xlsx  # slow to import

    choices = writer.choices()
    write_xlsx(
        rows,
        path,
        title=word_for("cards", vocabulary.KEYS, writer.language).capitalize(),
        counts=[at for at, field in enumerate(paths, 1) if field.startswith("copies.")],
        choices={at: choices[field] for at, field in enumerate(paths, 1) if choices.get(field)},
    )


def rows_of(deck: Deck, language: str = "en") -> list[list[str | int]]:
    """The header row, then a row for each card."""
    return CellWriter(deck, language).table()[1]


class CellWriter:
    """Any language but Spanish gets English."""

    def __init__(self, deck: Deck, language: str) -> None:
        self.deck, self.language = deck, language
        self._amounts = AmountWords(deck.resources)
        self._passives = PassiveCells(deck, language)
        self._cards = {card.id: card for card in deck.all_cards}
        self._names = CardNames((card.id, card.name.values()) for card in deck.all_cards)

    def table(self) -> tuple[list[str], list[list[str | int]]]:
        """The field in each column; and the header row, then a row for each card."""
        cards = [self.cells(card) for card in self.deck.all_cards]
        written = (path.partition(".") for cells in cards for path in cells)
        others = (code for stem, _dot, code in written if stem in WORD_COLUMNS)
        languages = dict.fromkeys((*self.deck.game.languages, *others))
        used = {path for cells in cards for path in _IF_USED if cells[path]}
        paths = [
            *("id", "type"),
            *(f"name.{language}" for language in languages),
            *("gives", "cost", "needs", "trade_in.card", "trade_in.cost", "passive"),
            *("copies.2", "copies.3", "copies.4"),
            *(f"flavour.{language}" for language in languages),
            *("art.file", "locked"),
            *(f"text.{language}" for language in languages),
            *(path for path in _IF_USED if path in used or (path == "set" and self.deck.sets)),
        ]
        headers: list[str | int] = [self._header(path, len(languages)) for path in paths]
        return paths, [headers, *([cells.get(path, "") for path in paths] for cells in cards)]

    def _header(self, path: str, languages: int) -> str:
        stem = path.partition(".")[0]
        needs_no_code = stem in WORD_COLUMNS and languages == 1 and self.language[:2] == "es"
        return header_for(stem if needs_no_code else path, self.language)

    def cells(self, item: Card | Ship) -> dict[str, str | int]:
        """What each of a card's cells holds, by field."""
        cells: dict[str, str | int] = {
            "id": item.id,
            **{
                f"{stem}.{language}": text
                for stem in WORD_COLUMNS
                for language, text in getattr(item, stem).items()
            },
            "gives": self.amounts(item.gives),
            "passive": self._passives.text(item),
            "art.file": item.art or "",
            "art.focus": "; ".join(map(str, item.art_focus or ())),
            "art.fit": "" if item.art_fit == "cover" else self._value(item.art_fit),
            "illustrator": item.illustrator or "",
            "frame": item.frame or "",
            "face": item.face or "",
            "locked": self._value("yes") if item.locked else "",
        }
        if isinstance(item, Ship):
            return cells
        only = f"{word_for('only', vocabulary.KEYS, self.language)} "
        return cells | {
            "type": self._value(item.type),
            "cost": self.amounts(item.cost),
            "needs": self.amounts(item.needs),
            "trade_in.card": (only if item.trade_in.only else "") + self._traded(item.trade_in)
            if item.trade_in
            else "",
            "trade_in.cost": self.amounts(item.trade_in.cost) if item.trade_in else "",
            **{f"copies.{mark}": count for mark, count in ({2: 0} | item.copies).items()},
            "set": item.set or "",
        }

    def amounts(self, amounts: dict[str, int]) -> str:
        return self._amounts.write(amounts, self.language)

    def choices(self) -> dict[str, list[str]]:
        """What a field's drop-down list offers."""
        homes = (self.deck.project.folder, BUNDLE)
        frames = {file.stem for home in homes for file in home.glob("templates/frames/*.yaml")}
        upgrades = [card.id for card in self.deck.all_cards if card.type == "upgrade"]
        return {
            "type": [self._value(kind) for kind in CARD_TYPES],
            "trade_in.card": [self._card(name) for name in upgrades],
            "locked": [self._value("yes"), "no"],
            "art.fit": [self._value(fit) for fit in keys.FITS],
            "frame": sorted(frames),
            "set": list(self.deck.sets),
        }

    def _value(self, word: str) -> str:
        return word_for(word, vocabulary.VALUES, self.language)

    def _traded(self, trade: TradeIn) -> str:
        words = {**vocabulary.AMOUNTS, **vocabulary.TYPES}
        kind = vocabulary.word_for(trade.written, words, self.language)
        return kind if trade.is_by_kind else self._card(trade.card)

    def _card(self, card: str) -> str:
        """In Spanish, its name, if that is its alone: ids are often in English."""
        name = self._cards[card].name.get(self.language, "") if self.language[:2] == "es" else ""
        return name if name[:1].isalpha() and self._names.ids(name) == [card] else card
