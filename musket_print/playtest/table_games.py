"""Reads playtests.csv: the games that people played at a table.

A mistake in it is only a warning, since notes from an evening must not stop the cards printing.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar
from unicodedata import normalize

from musket_print.deck.loading import SHEET_KINDS
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import DeckError, Place, Problem, suggestion, warning
from musket_print.deck.project import inside, shown
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.deck.spelling import fold, index
from musket_print.deck.spreadsheet.grid import Cell, Grid
from musket_print.deck.spreadsheet.workbook import read_grids
from musket_print.deck.tree import quoted
from musket_print.i18n import N_, _

FILE_STEM = "playtests"
WARNING_CODE = "table-games"
_COLUMNS = index(
    {
        "date": ("day", "fecha", "día"),
        "version": ("game version", "versión del juego"),
        "variant": ("variante",),
        "players": ("player count", "number of players", "jugadores", "número de jugadores"),
        "winner": ("winning ship", "won by", "ganador", "ganadora", "barco ganador", "ganó"),
        "minutes": ("min", "mins", "time", "duration", "length", "minutos", "duración", "tiempo"),
        "ships": ("ship", "barcos", "barco"),
        "gold": ("final gold", "score", "oro", "oro final", "puntos"),
        "best": ("best card", "best cards", "mejor carta", "mejores cartas", "mejor"),
        "worst": ("worst card", "worst cards", "peor carta", "peores cartas", "peor"),
        "notes": ("note", "comments", "comment", "notas", "nota", "comentarios", "observaciones"),
    }
)
_COUNT_WORDS = {"two": 2, "three": 3, "four": 4, "dos": 2, "tres": 3, "cuatro": 4}
_SUMMARY_ROW = re.compile(r"(grand|sub)?total(es|general)?|sum|suma|average|mean|media|promedio")
_BLANK = {"", "na", "nd", "null", "none", "nan", "ninguna", "ninguno"}  # folded, so "-" too
_LIST_SEPARATOR = re.compile(r"[,;/+&|\n]| (?:y|e|and) ", re.IGNORECASE)
_NUMBER = r"(\d{1,6}(?:[.,]\d{1,20})?)"
_MINUTES_UNIT = r"(?:m|mins?|minutes?|minutos?|['’′])?\.?"
_ROUGHLY = re.compile(r"^(~|≈|c\.|about|approx\.?|aprox\.?|unos|casi)|(approx|aprox)\.?$")
_MOST_MINUTES = 360
_MOST_ROWS_ABOVE = 100  # the header

Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class TableGame:
    """A ship or card is given by its id or, if the deck has none of that name, as written."""

    date: str  # as written: it is only shown, so 01/02 needs no guess
    version: str
    variant: str | None
    players: int | None
    winner: str  # as written: a ship, a seat or a person
    winning_seat: int | None  # from 0
    winning_ship: str | None
    ships: tuple[str, ...]
    winner_gold: int | None
    minutes: float | None
    best: tuple[str, ...]
    worst: tuple[str, ...]
    notes: str
    own_columns: tuple[tuple[str, str], ...]  # a header and its cell


@dataclass(frozen=True, slots=True)
class TableLog:
    games: tuple[TableGame, ...] = ()
    problems: tuple[Problem, ...] = ()


def read_table_games(deck: Deck) -> TableLog:
    games: list[TableGame] = []
    problems: list[Problem] = []
    files = _files(deck)
    for other in files[1:]:
        message = _("This file is not read, since {file} is.").format(file=files[0].name)
        fix = _("Keep all the games in one file.")
        problems.append(warning(WARNING_CODE, message, Place(shown(other)), fix))
    try:
        for grid, header in _sheets(files[0]) if files else ():
            problems += grid.warnings
            games += _SheetReader(deck, grid, header, problems).games()
    except DeckError as failure:
        for each in failure.problems:
            message = _("No games were read from this file. {cause}").format(cause=each.message)
            problems.append(warning(WARNING_CODE, message, each.place, each.fix))
    return TableLog(tuple(games), tuple(problems))


def version_key(version: str) -> str:
    """The same for "v2.0", "2,0" and the "2" that a spreadsheet makes of them."""
    plain = normalize("NFKC", version).casefold().replace(",", ".")
    return re.sub(r"^v(ersi[oó]n|\.)?\s*(?=\d)|(\.0+)+$", "", plain)


def _files(deck: Deck) -> list[Path]:
    folder = deck.project.folder
    try:
        names = sorted(path.name for path in folder.iterdir())
    except OSError:
        return []
    return [
        folder / name
        for kind in SHEET_KINDS
        for name in names
        if name.lower() == FILE_STEM + kind and inside(folder, name) and folder / name != deck.sheet
    ]


class _GameHeaders:
    def field(self, cell: Cell) -> str | None:
        """A remark in brackets, as in "Time (min)", is no part of the name."""
        return _COLUMNS.get(fold(cell.partition("(")[0])) if isinstance(cell, str) else None

    def count(self, cells: Iterable[Cell]) -> int:
        return len(set(map(self.field, cells)) - {None})

    def find(self, grid: Grid) -> int | None:
        rows = sorted(grid.rows)[:_MOST_ROWS_ABOVE]
        counts = {row: self.count(grid.rows[row].values()) for row in rows}
        best = max(counts, key=counts.__getitem__, default=None)
        return best if best and counts[best] >= 2 else None


_HEADERS = _GameHeaders()


def _sheets(path: Path) -> list[tuple[Grid, int]]:
    """Each sheet that holds games, with its header's row."""
    grids = read_grids(path, _HEADERS)
    found = [(grid, header) for grid in grids if (header := _HEADERS.find(grid))]
    if not found and any(grid.rows for grid in grids):
        message = _("It has no header row.")
        fix = _("Put these above the games: date, version, players, winner, minutes, notes.")
        raise DeckError([warning(WARNING_CODE, message, Place(shown(path), 1), fix)])
    return found


class _SheetReader:
    def __init__(self, deck: Deck, grid: Grid, header: int, problems: list[Problem]) -> None:
        self._deck, self._grid, self._header, self._problems = deck, grid, header, problems
        self._ships, self._cards = _Names(deck.ships), _Names((*deck.cards, *deck.shelved))
        self._variants = index({k: tuple(v.name.values()) for k, v in deck.variants.items()})
        self._columns: dict[str, int] = {}
        self._row = header
        for column, cell in grid.rows[header].items():
            self._read_header(column, cell)

    def games(self) -> Iterator[TableGame]:
        for row in sorted(row for row in self._grid.rows if row > self._header):
            self._row, cells = row, self._grid.rows[row]
            if self._holds_no_game([cell for cell in cells.values() if isinstance(cell, str)]):
                continue
            if cells.keys() - {self._columns.get(name) for name in ("date", "version", "variant")}:
                yield self._game()
            else:
                message = _("This row says nothing about a game, so it is left out.")
                self._warn(min(cells), message, _("Fill it in, or delete it."))

    def _holds_no_game(self, texts: list[str]) -> bool:
        """A row of totals, the header again, or units such as "(min)" under it."""
        return bool(texts) and (
            bool(_SUMMARY_ROW.fullmatch(fold(texts[0])))
            or _HEADERS.count(texts) >= max(2, len(self._columns))
            or all(text[:1] + text[-1:] in ("()", "[]") or not fold(text) for text in texts)
        )

    def _read_header(self, column: int, cell: Cell) -> None:
        field = _HEADERS.field(cell)
        if field and self._columns.setdefault(field, column) != column:
            message = _("An earlier column means the same as {header}, so this one is only shown.")
            self._warn(column, message.format(header=quoted(str(cell))), _("Keep one of them."))
        if field or not isinstance(cell, str):
            return
        if nearest := get_close_matches(fold(cell), _COLUMNS, n=1, cutoff=0.85):
            message = _('The header {header} looks like "{meant}", and is only shown, not counted.')
            message = message.format(header=quoted(cell), meant=nearest[0])
            self._warn(column, message, _("Correct it, if it is a slip."))

    def _game(self) -> TableGame:
        version, variant, winner = map(self._text, ("version", "variant", "winner"))
        # A name in a game of another version may well have left the deck since.
        is_current = version_key(version) == version_key(self._deck.game.version)
        ships = self._items("ships", self._ships, is_current)
        players = self._value("players", _player_count, N_("Write 2, 3 or 4."))
        if players is None and not self._text("players") and len(ships) in PLAYER_COUNTS:
            players = len(ships)
        seat = _seat(winner, players)
        named = self._ships.within(winner) or [each for each in ships if fold(each) == fold(winner)]
        if seat is not None and len(ships) == players:
            named = [ships[seat]]
        return TableGame(
            date=self._text("date"),
            version=version,
            variant=self._variants.get(fold(variant), variant) or None,
            players=players,
            winner=winner,
            winning_seat=seat,
            winning_ship=named[0] if len(named) == 1 else None,
            ships=ships,
            winner_gold=self._value("gold", _most_gold, N_("Write each player's gold: 10, 7, 4.")),
            minutes=self._value("minutes", _minutes, N_("Write the minutes, such as 25.")),
            best=self._items("best", self._cards, is_current),
            worst=self._items("worst", self._cards, is_current),
            notes=self._text("notes"),
            own_columns=tuple(self._own_columns()),
        )

    def _own_columns(self) -> Iterator[tuple[str, str]]:
        headers = self._grid.rows[self._header]
        for column in sorted(self._grid.rows[self._row].keys() - set(self._columns.values())):
            header = headers.get(column)
            if text := self._cell(column):
                yield header if isinstance(header, str) else "", text

    def _text(self, field: str) -> str:
        text = self._cell(self._columns.get(field, 0))
        return "" if field != "notes" and fold(text) in _BLANK else text

    def _cell(self, column: int) -> str:
        cell = self._grid.rows[self._row].get(column, "")
        if isinstance(cell, str):
            return str(cell)
        # A spreadsheet also makes dates of "1.2" or "10-7-4", and those cannot be trusted.
        if cell.shown and column not in (self._columns.get(name) for name in ("version", "gold")):
            return cell.shown
        if cell.value:
            return cell.value
        self._warn(column, _(cell.cause), _(cell.fix))
        self._grid.rows[self._row][column] = ""  # one warning is enough
        return ""

    def _value(self, field: str, parse: Callable[[str], Value | None], fix: str) -> Value | None:
        if not (text := self._text(field)):
            return None
        if (value := parse(text.casefold())) is None:
            message = _("{text} is not understood here, so it is not counted.")
            self._warn(self._columns[field], message.format(text=quoted(text)), _(fix))
        return value

    def _items(self, field: str, names: "_Names", must_exist: bool) -> tuple[str, ...]:
        text, items = self._text(field), list[str]()
        if whole := names.ids.get(fold(text)):
            return (whole,)
        for piece in filter(fold, map(str.strip, _LIST_SEPARATOR.split(text))):
            found = names.within(piece) or names.shortened_to(piece)
            items += found or [piece]
            if must_exist and not found:
                message = _("The deck has nothing called {name}, so it is shown as written.")
                fix = suggestion(piece, names.written)
                self._warn(self._columns[field], message.format(name=quoted(piece)), fix)
        return tuple(dict.fromkeys(items))

    def _warn(self, column: int, message: str, fix: str) -> None:
        place = self._grid.place(self._row, column)
        self._problems.append(warning(WARNING_CODE, message, place, fix))


class _Names:
    """Cards or ships, by their ids and their names in every language."""

    _MOST_WORDS = 8

    def __init__(self, items: Iterable[Card | Ship]) -> None:
        names = {item.id: tuple(item.name.values()) for item in items}
        self.written = list(dict.fromkeys(name for each in names.values() for name in each))
        self.ids: Mapping[str, str] = {form: key for form, key in index(names).items() if form}
        self._by_word: dict[str, set[str]] = {}
        for key, each in names.items():
            for word in re.findall(r"\w{3,}", " ".join(each)):
                self._by_word.setdefault(fold(word), set()).add(key)

    def within(self, text: str) -> list[str]:
        """Those named anywhere in the text, as in "Ana (the Sloop)". The longest name wins."""
        words, found = re.findall(r"\w+", text[:500]), []
        while words:
            sizes = range(min(len(words), self._MOST_WORDS), 0, -1)
            size = next((n for n in sizes if fold("".join(words[:n])) in self.ids), 0)
            if size:
                found.append(self.ids[fold("".join(words[:size]))])
            del words[: size or 1]
        return list(dict.fromkeys(found))

    def shortened_to(self, word: str) -> list[str]:
        """The one whose name has this word, as "whale" is the White whale."""
        owners = self._by_word.get(fold(word), set())
        return list(owners) if len(owners) == 1 else []


def _player_count(text: str) -> int | None:
    """A number, or the players' names."""
    if number := re.fullmatch(r"(\d{1,3})([.,]0+)?\s*[^\W\d]*\.?", text):
        count = int(number[1])
    else:
        names = [piece for piece in _LIST_SEPARATOR.split(text) if any(map(str.isalpha, piece))]
        count = _COUNT_WORDS.get(text.split()[0], len(names))
    return count if count in PLAYER_COUNTS else None


def _seat(winner: str, players: int | None) -> int | None:
    """People count seats from 1."""
    pattern = r"(?:seat|player|puesto|jugador|asiento|[pj])?\s*([1-9])(?:[.,]0+)?"
    number = re.fullmatch(pattern, winner.casefold())
    return int(number[1]) - 1 if number and int(number[1]) <= (players or 0) else None


def _most_gold(text: str) -> int | None:
    return max(map(int, re.findall(r"\d{1,4}", text)), default=None)


def _minutes(text: str) -> float | None:
    """25, 25 min, 20-30, 1 h 10, 1:10 or 25:30."""
    text = _ROUGHLY.sub("", "".join(text.split()))

    def numbers(pattern: str) -> list[float]:
        found = re.fullmatch(pattern, text)
        return [float(each.replace(",", ".")) for each in found.groups("0")] if found else []

    minutes = 0.0
    if span := numbers(rf"{_NUMBER}{_MINUTES_UNIT}"):
        minutes = span[0]
    elif span := numbers(rf"{_NUMBER}(?:-|–|a|to){_NUMBER}{_MINUTES_UNIT}"):
        minutes = (span[0] + span[1]) / 2
    elif span := numbers(rf"{_NUMBER}(?:h|hrs?|hours?|horas?)(?:y|and)?{_NUMBER}?{_MINUTES_UNIT}"):
        minutes = 60 * span[0] + span[1]
    elif clock := numbers(r"(\d{1,3}):(\d\d)(?::(\d\d))?"):
        minutes = 60 * clock[0] + clock[1] + clock[2] / 60
        if minutes >= _MOST_MINUTES:  # no game lasts so many hours: these are minutes and seconds
            minutes /= 60
    return minutes if 1 <= minutes <= _MOST_MINUTES else None
