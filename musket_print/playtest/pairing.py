"""Plays each game twice on one seed: with the old deck, and with the new."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from musket_print.deck.model import Deck
from musket_print.playtest.game import Fault
from musket_print.playtest.pairs import Pairs
from musket_print.playtest.run import Schedule
from musket_print.playtest.running import RANDOM, STANDARD, Series, run_series
from musket_print.playtest.totals import Totals
from musket_print.playtest.workers import Workers
from musket_print.storage.progress import Progress, silent

OF_THE_GAME = ("rounds", "first_round_wins", "comebacks", "seconds")
OF_A_CARD = ("strength", "played")
_COMPARED = frozenset((*OF_THE_GAME, *OF_A_CARD, "seat", "ship", "mechanic"))
_PAIRS_A_BATCH = 25


class Figure(NamedTuple):
    kind: str
    subject: str  # a seat's number, or a ship, strategy, rule or card; else empty
    players: int | None  # a card's figures are over all player counts


@dataclass
class PairedGames:
    figures: defaultdict[Figure, Pairs] = field(default_factory=lambda: defaultdict(Pairs))
    faults: tuple[Fault | None, ...] = (None, None)  # the old deck's and the new one's


def play_pairs(
    old: Deck, new: Deck, schedule: Schedule, workers: Workers, progress: Progress = silent
) -> PairedGames:
    """Every game is refereed. Play stops at the first fault."""
    wanted = [series for series in schedule.series() if series.bot != RANDOM]
    batches = ((old.bare, new.bare, part) for series in wanted for part in _parts(series))
    played, done, total = PairedGames(), 0, sum(series.games for series in wanted)
    for games, part in workers.map(_play_batch, batches):
        if any(part.faults):
            return PairedGames(faults=part.faults)
        for figure, pairs in part.figures.items():
            played.figures[figure].merge(pairs)
        done += games
        progress("Playing both decks", done, total)
    return played


def _parts(series: Series) -> Iterator[Series]:
    for first in range(0, series.games, _PAIRS_A_BATCH):
        yield replace(series, first=first, games=min(_PAIRS_A_BATCH, series.games - first))


def _play_batch(batch: tuple[Deck, Deck, Series]) -> tuple[int, PairedGames]:
    old, new, series = batch
    played = PairedGames()
    for number in range(series.first, series.first + series.games):
        game = replace(series, first=number, games=1)
        outcomes = run_series([(old, game), (new, game)], Workers())
        played.faults = tuple(outcome.fault for outcome in outcomes)
        if any(played.faults):
            break
        before, after = (_terms(game, outcome.totals) for outcome in outcomes)
        for figure in before | after:
            played.figures[figure].add(before.get(figure, (0, 0)), after.get(figure, (0, 0)))
    return series.games, played


def _terms(series: Series, game: Totals) -> dict[Figure, tuple[int, int]]:
    """The amount and count that one game adds to each figure."""
    if series.bot != STANDARD:
        return {Figure("strategy", series.bot, series.players): (game.ratio("wins").amount, 1)}
    terms = {}
    for (kind, *subject), ratio in game.ratios.items():
        if kind in _COMPARED:
            players = None if kind in OF_A_CARD else series.players
            figure = Figure(str(kind), "".join(map(str, subject)), players)
            terms[figure] = (ratio.amount, ratio.count)
    return terms
