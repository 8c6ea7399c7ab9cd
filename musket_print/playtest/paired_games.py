"""Plays each game twice on one seed: with the old deck, and with the new."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from musket_print.deck.model import Deck
from musket_print.i18n import _
from musket_print.playtest.batches import RANDOM, STANDARD, Batch, BatchPlayer, Series, learn
from musket_print.playtest.counting import PairSums, RatioSums, count_pair
from musket_print.playtest.game import Fault
from musket_print.playtest.paired_stats import Pairs
from musket_print.playtest.schedule import Schedule
from musket_print.playtest.totals import Key
from musket_print.playtest.workers import Workers
from musket_print.storage.progress import Progress, silent

OF_THE_GAME = (
    *("rounds", "first_round_wins", "comebacks", "seconds"),
    *("combat_income", "bloodless", "catch_decided", "lots_bought"),
)
OF_A_CARD = ("strength", "played")
_COMPARED = frozenset((*OF_THE_GAME, *OF_A_CARD, "seat", "ship", "mechanic"))


class Figure(NamedTuple):
    kind: str
    subject: str  # a seat's number, or a ship, strategy, rule or card; else empty
    players: int | None  # a card's figures are over all player counts


@dataclass
class PairedGames:
    figures: defaultdict[Figure, Pairs] = field(default_factory=lambda: defaultdict(Pairs))
    faults: tuple[Fault | None, ...] = (None, None)  # the old deck's and the new one's
    refereed: int = 0  # games, of both decks


def play_pairs(
    old: Deck, new: Deck, schedule: Schedule, workers: Workers, progress: Progress = silent
) -> PairedGames:
    """Play stops at the first fault."""
    wanted = [series for series in schedule.series() if series.bot != RANDOM]
    work = [(deck, series) for series in wanted for deck in (old, new)]
    measured = learn(work, workers, basis=old)
    batches = (
        [
            Batch(deck.bare, measured[2 * place + side], series, numbers, schedule.refereeing)
            for side, deck in enumerate((old, new))
        ]
        for place, series in enumerate(wanted)
        for numbers in series.batches()
    )
    played, done, total = PairedGames(), 0, sum(series.games for series in wanted)
    for games, part in workers.map(_play_batches, batches):
        if any(part.faults):
            return PairedGames(faults=part.faults)
        for figure, pairs in part.figures.items():
            played.figures[figure].merge(pairs)
        played.refereed += part.refereed
        done += games
        progress(_("Playing both decks"), done, total)
    return played


def _play_batches(batches: list[Batch]) -> tuple[int, PairedGames]:
    old, new = map(BatchPlayer, batches)
    series, numbers = old.batch.series, old.batch.numbers
    kinds = _COMPARED if series.bot == STANDARD else {"wins"}
    figures = {
        _figure(series, key): PairSums(
            *(side.counter.sums.get(key, RatioSums()) for side in (old, new))
        )
        for key in old.counter.sums | new.counter.sums
        if key[0] in kinds
    }
    sums = list(figures.values())
    for number in numbers:
        if not all([old.play(number), new.play(number)]):
            return 0, PairedGames(faults=(old.fault, new.fault))
        count_pair(sums)
    played = PairedGames(refereed=old.refereed + new.refereed)
    played.figures.update({figure: _pairs(each) for figure, each in figures.items() if each.games})
    return len(numbers), played


def _figure(series: Series, key: Key) -> Figure:
    kind, *subject = key
    if kind == "wins":
        return Figure("strategy", series.bot, series.players)
    return Figure(
        str(kind), "".join(map(str, subject)), None if kind in OF_A_CARD else series.players
    )


def _pairs(sums: PairSums) -> Pairs:
    old, new = sums.old, sums.new
    products = [
        *(old.amount_squared, old.product, sums.amounts, sums.old_amount_new_count),
        *(old.count_squared, sums.old_count_new_amount, sums.counts),
        *(new.amount_squared, new.product, new.count_squared),
    ]
    return Pairs(sums.games, [old.amount, old.count, new.amount, new.count], products)
