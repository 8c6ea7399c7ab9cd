"""Plays series of games in batches, with the same result however the batches are shared out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from musket_print.bots.roster import is_users_own, measurements
from musket_print.bots.worth import Measurements
from musket_print.compiled import is_compiled
from musket_print.deck.model import Deck
from musket_print.deck.rules import MAX_ROUNDS
from musket_print.engine.codes import NOBODY
from musket_print.engine.observer import UNOBSERVED
from musket_print.i18n import _
from musket_print.playtest.counting import GameCounter, RatioSums
from musket_print.playtest.game import Fault, Host
from musket_print.playtest.totals import Totals
from musket_print.playtest.workers import Workers
from musket_print.storage.progress import Progress, silent

STANDARD, RANDOM = "standard", "random"
# Game `number` of a run has the seed `run seed × SEEDS_A_RUN + number`.
SEEDS_A_RUN = 100_000_000
# A sample is the first games of each series, and one in so many after them.
FIRST_REFEREED, FIRST_SIDE_GAMES_REFEREED, THEN_ONE_IN = 500, 100, 100
_GAMES_A_BATCH, _INTERPRETED_GAMES_A_BATCH, _SLOW_GAMES_A_BATCH = 500, 100, 10
_LONG_SERIES, _BATCHES_IN_ONE = 50_000, 5  # each batch takes some milliseconds to set up

Refereeing = Literal["all", "sample", "none"]


@dataclass(frozen=True, slots=True)
class Series:
    """Games of one kind: all standard bots, all random, or one `bot` among standard ones."""

    players: int
    bot: str
    seed: int
    games: int
    first: int = 0  # the number of its first game, for a series that continues another

    def bots(self, number: int) -> tuple[str, ...]:
        if self.bot in (STANDARD, RANDOM):
            return (self.bot,) * self.players
        seat = number % self.players
        return tuple(self.bot if each == seat else STANDARD for each in range(self.players))

    def is_sampled(self, number: int) -> bool:
        first = FIRST_REFEREED if self.bot == STANDARD else FIRST_SIDE_GAMES_REFEREED
        return number < first or number % THEN_ONE_IN == 0 or is_users_own(self.bot)

    def batches(self) -> Iterator[range]:
        size = _GAMES_A_BATCH if is_compiled() else _INTERPRETED_GAMES_A_BATCH
        if self.bot.startswith("search") or is_users_own(self.bot):
            size = _SLOW_GAMES_A_BATCH
        elif self.games >= _LONG_SERIES:
            size *= _BATCHES_IN_ONE
        end = self.first + self.games
        return (range(start, min(start + size, end)) for start in range(self.first, end, size))


@dataclass
class SeriesResult:
    totals: Totals = field(default_factory=Totals)
    fault: Fault | None = None  # the first; the series stops there


@dataclass(frozen=True, slots=True)
class Batch:
    deck: Deck
    measured: Measurements
    series: Series
    numbers: range
    refereeing: Refereeing


class BatchPlayer:
    """Plays and counts a batch, a game at a time."""

    def __init__(self, batch: Batch) -> None:
        self.batch, self.refereed = batch, 0
        self.fault: Fault | None = None
        self._host = Host(batch.deck, batch.series.players, batch.measured)
        self.counter = GameCounter(self._host.deck, batch.series.players)
        self._wins = self.counter.sums.setdefault(("wins",), RatioSums())

    def play(self, number: int) -> bool:
        """False if the game had a fault."""
        series, refereeing = self.batch.series, self.batch.refereeing
        seed, bots = series.seed * SEEDS_A_RUN + number, series.bots(number)
        refereed = refereeing == "all" or (refereeing == "sample" and series.is_sampled(number))
        is_watched = series.bot in (STANDARD, RANDOM)
        state = self._host.play(bots, seed, self.counter if is_watched else UNOBSERVED, refereed)
        if isinstance(state, Fault):
            self.fault = state
        elif series.bot == STANDARD and state.winner == NOBODY:
            message = _("Nobody has won after {rounds} rounds.").format(rounds=MAX_ROUNDS)
            self.fault = Fault("endless-game", message, seed, bots)
        else:
            self.refereed += refereed
            self.counter.count_game(state, series.bot == STANDARD)
            if not is_watched:
                self._wins.add_whether(state.winner == number % series.players)
        return self.fault is None


def learn(
    work: Sequence[tuple[Deck, Series]], workers: Workers, basis: Deck | None = None
) -> list[Measurements]:
    """What the bots know of its deck, for each series. Each deck and count is learnt once."""
    wanted = {
        (deck.play_fingerprint, series.players): (deck.bare, series.players, basis and basis.bare)
        for deck, series in work
        if series.games and series.bot != RANDOM
    }
    if basis:  # first, so that the workers find it in the cache
        counts = sorted({players for _deck, players in wanted})
        list(workers.map(_learn, [(basis.bare, players, None) for players in counts]))
    found = dict(zip(wanted, workers.map(_learn, wanted.values()), strict=True))
    return [found.get((deck.play_fingerprint, series.players), {}) for deck, series in work]


def _learn(task: tuple[Deck, int, Deck | None]) -> Measurements:
    return measurements(*task)


def run_series(
    work: Sequence[tuple[Deck, Series]],
    workers: Workers,
    progress: Progress = silent,
    *,
    refereeing: Refereeing = "sample",
    basis: Deck | None = None,
    give_up: bool = False,
) -> list[SeriesResult]:
    """An outcome for each series. Only a search, whose result is checked after, referees none.

    The decks may be edits of a `basis`, which the bots then learn first. With `give_up`, a fault
    also ends the later series of its player count, at no certain game.
    """
    outcomes, measured = [SeriesResult() for _each in work], learn(work, workers, basis)

    def batches() -> Iterator[tuple[int, Batch]]:
        for place, (deck, series) in enumerate(work):
            alike = [n for n in range(place) if give_up and work[n][1].players == series.players]
            for numbers in series.batches():
                if any(outcomes[each].fault for each in (place, *alike)):
                    break
                yield place, Batch(deck.bare, measured[place], series, numbers, refereeing)

    done, total = 0, sum(series.games for _deck, series in work)
    for place, part in workers.map(_play_batch, batches()):
        if outcomes[place].fault is None:
            outcomes[place].totals.merge(part.totals)
            outcomes[place].fault = part.fault
        done += part.totals.games
        progress(_("Playing games"), done, total)
    return outcomes


def _play_batch(task: tuple[int, Batch]) -> tuple[int, SeriesResult]:
    place, batch = task
    player = BatchPlayer(batch)
    for number in batch.numbers:
        if not player.play(number):
            break
    totals = player.counter.totals()
    totals.refereed = player.refereed
    return place, SeriesResult(totals, player.fault)
