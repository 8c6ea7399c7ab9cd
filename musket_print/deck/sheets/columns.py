"""Which field each column of a sheet holds, as a dotted path: `name.es`, `cost`, `copies.3`."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice, product

from musket_print.deck import keys
from musket_print.deck.model import Deck
from musket_print.deck.reading.values import Reader
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.deck.sheets import vocabulary
from musket_print.deck.sheets.grid import Cell, Grid, letters
from musket_print.deck.sheets.vocabulary import fold
from musket_print.deck.tree import Node, quoted

AMOUNT_COLUMNS = ("gives", "cost", "needs", "trade_in.cost")
WORD_COLUMNS = ("name", "text", "flavour")
BY_TYPE = "*"  # `*.wood`: what a resource gives, and what an upgrade costs
_ROWS_TO_TRY = 100
_MOST_COLUMNS = 500
_IGNORE = 'If it is a column of your own, start its header with "#".'


def header_for(path: str) -> str:
    """The header that we write for a field."""
    path = {"trade_in.card": "trade_in", "copies.2": "copies", "art.file": "art"}.get(path, path)
    return path.removeprefix(f"{BY_TYPE}.").replace("trade_in", "trade-in").replace(".", " ")


def amount_words(deck: Deck) -> dict[str, tuple[str, ...]]:
    named = {name: tuple(words.values()) for name, words in deck.resources.items()}
    return vocabulary.AMOUNTS | named


class Headers:
    """Every header that has a meaning for this deck."""

    def __init__(self, deck: Deck) -> None:
        self.languages = deck.game.languages
        amounts = amount_words(deck)
        languages = {code: vocabulary.LANGUAGES.get(code, ()) for code in self.languages}
        marks = {str(mark): () for mark in PLAYER_COUNTS}
        self.paths = {form: f"{BY_TYPE}.{key}" for form, key in vocabulary.index(amounts).items()}
        for stem in AMOUNT_COLUMNS:
            self._add(stem, vocabulary.index(amounts))
        self._add("copies", vocabulary.index(marks))
        for stem in WORD_COLUMNS:
            self._add(stem, vocabulary.index(languages))
        first = self.languages[0] if self.languages else ""
        whole = {"copies": "copies.2"} | {stem: f"{stem}.{first}" for stem in WORD_COLUMNS}
        self.stems = vocabulary.index(vocabulary.COLUMNS)
        self.paths |= {form: whole.get(path, path) for form, path in self.stems.items()}
        self.paths.pop("", None)

    def _add(self, stem: str, parts: dict[str, str]) -> None:
        stems = [fold(form) for form in (stem, *vocabulary.COLUMNS[stem])]
        for first, (second, key) in product(stems, parts.items()):
            for form in (
                second + first,
                f"{first}de{second}",
                f"{first}en{second}",
                first + second,
            ):
                self.paths[form] = f"{stem}.{key}"

    def count(self, cells: Iterable[Cell]) -> int:
        """How many different fields these cells would name, as headers."""
        texts = (cell for cell in islice(cells, _MOST_COLUMNS) if isinstance(cell, str))
        return len({self.paths.get(fold(text)) for text in texts} - {None})

    def find(self, grid: Grid) -> int | None:
        """The header row: of the first rows, the one that names most fields."""
        counts = {
            row: self.count(grid.rows[row].values()) for row in sorted(grid.rows)[:_ROWS_TO_TRY]
        }
        best = max(counts, key=counts.__getitem__, default=None)
        return best if best and counts[best] >= 2 else None

    def read(self, reader: Reader, grid: Grid, row: int) -> dict[str, int]:
        """The column of each field."""
        columns: dict[str, int] = {}
        for column, cell in islice(grid.rows[row].items(), _MOST_COLUMNS):
            node = Node("", grid.place(row, column))
            path = self._path(reader, cell, node) if isinstance(cell, str) else None
            if path and columns.setdefault(path, column) != column:
                pair = f"{letters(columns[path])} and {letters(column)}"
                message = f'Columns {pair} are both "{header_for(path)}".'
                reader.error("duplicate-column", message, node, f"Keep one. {_IGNORE}")
        return columns

    def _path(self, reader: Reader, header: str, node: Node) -> str | None:
        folded = fold(header)
        if not header.startswith("#") and folded in self.paths:
            return self.paths[folded]
        if vocabulary.NOTES.search(header):
            return None
        first, _, rest = (
            re.sub(r"[\s.:()\[\]]+", " ", header).strip().replace("_", " ", 1).partition(" ")
        )
        stem = self.stems.get(fold(first))
        if stem in WORD_COLUMNS and keys.LANGUAGE.fullmatch(rest[:3].lower() + rest[3:]):
            return f"{stem}.{rest[:3].lower()}{rest[3:]}"  # a language that is not printed yet
        cutoff = 0.5 if stem else 0.75
        if nearest := get_close_matches(folded, self.paths, n=1, cutoff=cutoff):
            path = self.paths[nearest[0]]
            message = (
                f'The header {quoted(header)} looks like a misspelling of "{header_for(path)}".'
            )
            reader.error("misspelt-column", message, node, f"Correct it. {_IGNORE}")
            return path
        message = f"The column {quoted(header)} is not one that cards have, so it is ignored."
        reader.warn("unknown-column", message, node, _IGNORE)
        return None
