"""The report's part on games that people played: each version beside the bots' figures."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from musket_print.playtest.estimates import Estimate, proportion
from musket_print.playtest.report import Figures, Report
from musket_print.playtest.table_figures import (
    ENOUGH_TABLE_GAMES,
    VersionFigures,
    WinRecord,
    by_version,
)
from musket_print.playtest.table_games import TableGame
from musket_print.text.figure_words import FigureWords, Unit


@dataclass(frozen=True, slots=True)
class SideBySide:
    label: str
    people: str
    detail: str  # of the people's figure
    bots: str


@dataclass(frozen=True, slots=True)
class GameNote:
    facts: str
    notes: str
    own_columns: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class VersionPanel:
    title: str
    games: int
    current: bool
    caution: str
    rows: list[SideBySide]
    best: str
    worst: str
    log: list[GameNote]  # the latest first


def version_panels(
    words: FigureWords, report: Report, games: Sequence[TableGame], players: int | None
) -> list[VersionPanel]:
    """`report` has the bots' minutes as guessed, before people's pace corrects them."""
    return [_panel(words, report, each) for each in by_version(words.deck, games, players)]


def _panel(words: FigureWords, report: Report, figures: VersionFigures) -> VersionPanel:
    text, count = words.locale.text, len(figures.games)
    version = "version" if figures.version else "no_version"
    title = [text(f"report.people.{version}", version=figures.version)]
    caution = "enough" if figures.enough else "too_few"
    return VersionPanel(
        title=" · ".join(filter(None, [*title, words.variant(figures.variant)])),
        games=count,
        current=figures.current,
        caution=text(f"report.people.{caution}", count=count, enough=ENOUGH_TABLE_GAMES),
        rows=list(_rows(words, report, figures)),
        best=_votes(words, figures.best),
        worst=_votes(words, figures.worst),
        log=[_note(words, game) for game in reversed(figures.games)],
    )


def _rows(words: FigureWords, report: Report, figures: VersionFigures) -> Iterator[SideBySide]:
    text, games = words.locale.text, figures.games

    def bots(like: list[TableGame], of: Callable[[Figures], Estimate], unit: Unit) -> str:
        """At the same mix of player counts as these games."""
        counts = [game.players for game in like if game.players] or list(report.players)
        values = [of(report.players[n]).value for n in counts if n in report.players]
        return words.value(fmean(values), unit) if values else "—"

    def mean(label: str, people: Estimate, like: list[TableGame], bots: str) -> SideBySide:
        detail = text("report.people.games", count=len(like))
        if len(like) > 2:
            detail = f"{words.interval(people, 'minutes')} · {detail}"
        return SideBySide(label, words.value(people.value, "minutes"), detail, bots)

    def wins(name: str, record: WinRecord, bots: str) -> SideBySide:
        label = text("compare.labels.ship", name=name)
        if record.games is None:
            return SideBySide(label, text("report.people.wins", count=record.wins), "", bots)
        rate = proportion(record.wins, record.games)
        people = text("report.people.wins_of", wins=record.wins, games=record.games)
        return SideBySide(label, people, words.interval(rate, "rate"), bots)

    if figures.minutes:
        timed = [game for game in games if game.minutes]
        guess = bots(timed, lambda each: each.minutes, "minutes")
        yield mean(text("report.figures.seconds"), figures.minutes, timed, guess)
    if figures.winner_gold:
        scored = [game for game in games if game.winner_gold]
        gold = bots(scored, lambda each: each.winner_gold, "minutes")
        yield mean(text("report.people.winner_gold"), figures.winner_gold, scored, gold)
    for ship, record in figures.ships.items():
        like = [game for game in games if ship in (game.winning_ship, *game.ships)]
        known = ship in words.deck.ship
        rate = bots(like, lambda each: each.ships[ship], "rate") if known else "—"  # noqa: B023
        yield wins(words.name("ship", ship), record, rate)
    for seat, record in figures.seats.items():
        like = [g for g in games if g.winning_seat is not None and (g.players or 0) > seat]
        rate = bots(like, lambda each: each.seats[seat], "rate")  # noqa: B023
        yield wins(words.name("seat", str(seat)), record, rate)


def _votes(words: FigureWords, votes: dict[str, int]) -> str:
    names = ((words.name("card", card), count) for card, count in votes.items())
    return ", ".join(f"{name} ×{count}" if count > 1 else name for name, count in names)


def _note(words: FigureWords, game: TableGame) -> GameNote:
    text = words.locale.text
    is_an_id = game.winner in words.deck.ship
    winner = words.name("ship", game.winner) if is_an_id else game.winner
    if game.winning_seat is not None:
        winner = words.name("seat", str(game.winning_seat))
    facts = [
        game.date,
        words.players(game.players) if game.players else "",
        text("report.people.winner", name=winner) if winner else "",
        text("report.people.minutes", count=round(game.minutes)) if game.minutes else "",
    ]
    return GameNote(" · ".join(filter(None, facts)), game.notes, game.own_columns)
