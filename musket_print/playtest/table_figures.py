"""What the games that people played add up to, and how their pace corrects the bots' minutes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt
from statistics import fmean, stdev

from musket_print.deck.model import Deck
from musket_print.playtest.estimates import Z_95, Estimate, student_t
from musket_print.playtest.report import Report
from musket_print.playtest.table_games import TableGame, version_key

ENOUGH_TABLE_GAMES = 30  # a win rate is then known to within some 17 points
# One or two games show nothing of their spread, so a quarter of the mean is assumed.
_ASSUMED_SPREAD = 0.25


@dataclass(frozen=True, slots=True)
class WinRecord:
    wins: int
    games: int | None  # unknown if a row gives the winning ship, but not the others


@dataclass(frozen=True, slots=True)
class VersionFigures:
    version: str
    variant: str | None
    current: bool  # the version and variant that the bots played
    games: list[TableGame]
    enough: bool
    minutes: Estimate | None
    winner_gold: Estimate | None
    seats: dict[int, WinRecord]
    ships: dict[str, WinRecord]
    best: dict[str, int]  # times named, the most first
    worst: dict[str, int]


@dataclass(frozen=True, slots=True)
class Pace:
    """The minutes that people took, over the minutes guessed for the same player counts."""

    factor: Estimate
    games: int
    current: bool  # false if only other versions were timed


def by_version(
    deck: Deck, games: Sequence[TableGame], players: int | None = None
) -> list[VersionFigures]:
    """The deck's own version first, then the latest in the file."""
    groups: dict[tuple[str, str | None], list[TableGame]] = {}
    for game in games:
        if players in (None, game.players):
            groups.setdefault((version_key(game.version), game.variant), []).append(game)
    versions = [_version_figures(deck, listed) for listed in reversed(groups.values())]
    return sorted(versions, key=lambda each: not each.current)


def measured_pace(deck: Deck, report: Report, games: Sequence[TableGame]) -> Pace | None:
    """From the timed games of this version or, failing those, of any."""
    guessed = {players: figures.minutes.value for players, figures in report.players.items()}
    usual = fmean(guessed.values()) if guessed else 0
    factors = [
        (_is_current(deck, game), game.minutes / guess)
        for game in games
        if game.minutes and game.variant == deck.variant
        if (guess := guessed.get(game.players or 0, usual))
    ]
    own = [factor for is_current, factor in factors if is_current]
    used = own or [factor for is_current, factor in factors]
    factor = _mean(used)
    return Pace(factor, len(used), bool(own)) if factor else None


def at_pace(report: Report, pace: Pace | None) -> Report:
    """The report, with its minutes corrected."""
    if pace is None:
        return report

    def corrected(guess: Estimate) -> Estimate:
        by = pace.factor
        return Estimate(guess.value * by.value, guess.low * by.low, guess.high * by.high)

    players = {n: replace(f, minutes=corrected(f.minutes)) for n, f in report.players.items()}
    return replace(report, players=players)


def _is_current(deck: Deck, game: TableGame) -> bool:
    same_version = version_key(game.version) == version_key(deck.game.version)
    return same_version and game.variant == deck.variant


def _version_figures(deck: Deck, games: list[TableGame]) -> VersionFigures:
    first = games[0]
    is_decks = version_key(first.version) == version_key(deck.game.version)
    return VersionFigures(
        version=deck.game.version if is_decks else first.version,
        variant=first.variant,
        current=_is_current(deck, first),
        games=games,
        enough=len(games) >= ENOUGH_TABLE_GAMES,
        minutes=_mean([game.minutes for game in games if game.minutes]),
        winner_gold=_mean([game.winner_gold for game in games if game.winner_gold]),
        seats=_seat_records(games),
        ships=_ship_records(games),
        best=dict(Counter(card for game in games for card in game.best).most_common()),
        worst=dict(Counter(card for game in games for card in game.worst).most_common()),
    )


def _seat_records(games: list[TableGame]) -> dict[int, WinRecord]:
    decided = [game for game in games if game.winning_seat is not None]
    wins = Counter(game.winning_seat for game in decided)
    taken = Counter(seat for game in decided for seat in range(game.players or 0))
    return {seat: WinRecord(wins[seat], taken[seat]) for seat in sorted(taken)}


def _ship_records(games: list[TableGame]) -> dict[str, WinRecord]:
    decided = [(game, game.winning_ship) for game in games if game.winning_ship]
    wins = Counter(ship for game, ship in decided)
    sailed = Counter(each for game, ship in decided for each in dict.fromkeys((ship, *game.ships)))
    all_listed = all(len({ship, *game.ships}) == game.players for game, ship in decided)
    ranked = sorted(sailed, key=lambda ship: (-wins[ship], sailed[ship]))
    return {ship: WinRecord(wins[ship], sailed[ship] if all_listed else None) for ship in ranked}


def _mean(values: Sequence[float]) -> Estimate | None:
    if not values:
        return None
    mean, count = fmean(values), len(values)
    if count > 2:
        reach = student_t(count - 1) * stdev(values) / sqrt(count)
    else:
        reach = max(Z_95 * _ASSUMED_SPREAD * mean / sqrt(count), max(values) - mean)
    return Estimate(mean, max(0.0, mean - reach), mean + reach)
