"""Plays series of games in batches, with the same result however the batches are shared out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from musket_print.deck.model import Deck
from musket_print.deck.rules import MAX_ROUNDS
from musket_print.engine.events import Event, Won
from musket_print.playtest.counting import count_coverage, count_game
from musket_print.playtest.game import Fault, play_game
from musket_print.playtest.summary import Summary
from musket_print.playtest.totals import Totals
from musket_print.playtest.workers import Workers
from musket_print.storage.progress import Progress, silent

STANDARD, RANDOM = "standard", "random"
# Game `number` of a run has the seed `run seed × SEEDS_A_RUN + number`.
SEEDS_A_RUN = 100_000_000
_GAMES_A_BATCH = 50
_SLOW_GAMES_A_BATCH = 2


@dataclass(frozen=True, slots=True)
class Series:
    """Games of one kind: all standard bots, all random, or one `bot` among standard ones."""

    players: int
    bot: str
    seed: int
    games: int
    first: int = 0  # the number of its first game, for a series that continues another

    def bots(self, number: int) -> tuple[str, ...]:
        if self.bot == RANDOM:
            return (RANDOM,) * self.players
        seat = number % self.players
        return tuple(self.bot if each == seat else STANDARD for each in range(self.players))


@dataclass
class Outcome:
    totals: Totals = field(default_factory=Totals)
    fault: Fault | None = None  # the first; the series stops there


@dataclass(frozen=True, slots=True)
class _Batch:
    place: int
    deck: Deck
    series: Series
    numbers: range
    checked: bool


def run_series(
    work: Sequence[tuple[Deck, Series]],
    workers: Workers,
    progress: Progress = silent,
    *,
    checked: bool = True,
    give_up: bool = False,
) -> list[Outcome]:
    """An outcome for each series. Only a search, whose result is checked after, skips checks.

    With `give_up`, a fault also ends the later series of its player count, at no certain game.
    """
    outcomes = [Outcome() for _ in work]
    done, total = 0, sum(series.games for _, series in work)
    for place, part in workers.map(_play_batch, _batches(work, outcomes, checked, give_up)):
        if outcomes[place].fault is None:
            outcomes[place].totals.merge(part.totals)
            outcomes[place].fault = part.fault
        done += part.totals.games
        progress("Playing games", done, total)
    return outcomes


def _batches(
    work: Sequence[tuple[Deck, Series]], outcomes: list[Outcome], checked: bool, give_up: bool
) -> Iterator[_Batch]:
    for place, (deck, series) in enumerate(work):
        size = _SLOW_GAMES_A_BATCH if series.bot.startswith("search") else _GAMES_A_BATCH
        end = series.first + series.games
        alike = [n for n in range(place) if give_up and work[n][1].players == series.players]
        for start in range(series.first, end, size):
            if any(outcomes[each].fault for each in (place, *alike)):
                break
            yield _Batch(place, deck.bare, series, range(start, min(start + size, end)), checked)


def _play_batch(batch: _Batch) -> tuple[int, Outcome]:
    series, outcome = batch.series, Outcome()
    totals = outcome.totals
    for number in batch.numbers:
        seed, bots = series.seed * SEEDS_A_RUN + number, series.bots(number)
        events, outcome.fault = play_game(batch.deck, bots, seed, checked=batch.checked)
        if series.bot == STANDARD and not outcome.fault and _winner(events) is None:
            message = f"Nobody has won after {MAX_ROUNDS} rounds."
            outcome.fault = Fault("endless-game", message, seed, bots)
        if outcome.fault:
            break
        if series.bot == STANDARD:
            count_game(totals, Summary(batch.deck, events))
            continue
        totals.games += 1
        if series.bot == RANDOM:
            count_coverage(totals, Summary(batch.deck, events))
        else:
            totals.ratios["wins",].add(_winner(events) == number % series.players)
    return batch.place, outcome


def _winner(events: list[Event]) -> int | None:
    """A finished game ends with its result, then a tally."""
    result = events[-2]
    return result.seat if isinstance(result, Won) else None
