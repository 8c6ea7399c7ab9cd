"""A whole playtest: every kind of game at every player count."""

from dataclasses import dataclass

from musket_print.bots.roster import is_users_own, make_bot
from musket_print.deck.model import Deck
from musket_print.deck.problems import UsageError
from musket_print.deck.rules import ATTRIBUTES, PLAYER_COUNTS
from musket_print.i18n import _, number
from musket_print.playtest.batches import (
    RANDOM,
    SEEDS_A_RUN,
    STANDARD,
    Refereeing,
    Series,
    SeriesResult,
    run_series,
)
from musket_print.playtest.game import Fault
from musket_print.playtest.report import Report, card_figures, figures
from musket_print.playtest.totals import Totals
from musket_print.playtest.workers import Workers, playing_code
from musket_print.storage.cache import cached
from musket_print.storage.progress import Progress, silent

STRATEGIES = (*ATTRIBUTES, "seller", "cash-in", "hold")
_SIDE_GAMES = 5  # one random game, and one of each strategy, for so many standard games


@dataclass(frozen=True, slots=True, kw_only=True)
class Schedule:
    games: int  # between standard bots, for each player count
    seed: int = 0
    players: tuple[int, ...] = PLAYER_COUNTS
    strategies: tuple[str, ...] = STRATEGIES
    strategy_games: int | None = None
    referee_all: bool = False

    @property
    def refereeing(self) -> Refereeing:
        return "all" if self.referee_all else "sample"

    @property
    def side_games(self) -> int:
        return -(-self.games // _SIDE_GAMES)

    def series(self) -> list[Series]:
        if not 0 <= self.games <= SEEDS_A_RUN:
            message = _("The number of games must be from 0 to {most}.")
            raise UsageError(message.format(most=number(SEEDS_A_RUN)))
        side = self.side_games
        each = side if self.strategy_games is None else self.strategy_games
        kinds = {name: each for name in self.strategies if each}
        kinds = {STANDARD: self.games, RANDOM: side} | kinds
        return [Series(n, bot, self.seed, kinds[bot]) for bot in kinds for n in self.players]


@dataclass(frozen=True)
class Run:
    schedule: Schedule
    outcomes: dict[tuple[int, str], SeriesResult]  # by player count and bot

    @property
    def faults(self) -> list[Fault]:
        """The first for each player count."""
        first: dict[int, Fault] = {}
        for (players, _bot), outcome in self.outcomes.items():
            if outcome.fault:
                first.setdefault(players, outcome.fault)
        return list(first.values())

    def totals(self, players: int, bot: str = STANDARD) -> Totals:
        return self.outcomes.get((players, bot), SeriesResult()).totals

    def report(self, deck: Deck) -> Report:
        pooled, by_count = Totals(), {}
        for players in self.schedule.players:
            strategies = {
                bot: outcome.totals
                for (count, bot), outcome in self.outcomes.items()
                if count == players and bot not in (STANDARD, RANDOM)
            }
            standard, random = self.totals(players), self.totals(players, RANDOM)
            by_count[players] = figures(deck, players, standard, random, strategies)
            pooled.merge(standard)
        cards = {card.id: card_figures(pooled, card.id) for card in deck.cards}
        peaks = dict(sorted(pooled.peaks.items()))
        return Report(self.schedule.seed, deck.variant, by_count, cards, peaks)


class _NotToBeKept(Exception):
    def __init__(self, run: Run) -> None:
        self.run = run


def playtest(
    deck: Deck,
    schedule: Schedule,
    workers: Workers,
    progress: Progress = silent,
    basis: Deck | None = None,
) -> Run:
    """Plays the games, unless this code has played the very same ones before.

    If the deck is an edit of `basis`, the bots learn only what the edit changed.
    """
    series = schedule.series()
    for name in schedule.strategies:
        if name in (STANDARD, RANDOM):
            message = _('The "{name}" bot plays in every run. Name another one.')
            raise UsageError(message.format(name=name))
        make_bot(name)

    def play() -> Run:
        work, refereeing = [(deck, each) for each in series], schedule.refereeing
        outcomes = run_series(
            work, workers, progress, refereeing=refereeing, basis=basis, give_up=True
        )
        kinds = [(each.players, each.bot) for each in series]
        run = Run(schedule, dict(zip(kinds, outcomes, strict=True)))
        # A fault's message is in one language, and a user's own bot may change at any time.
        if run.faults or any(map(is_users_own, schedule.strategies)):
            raise _NotToBeKept(run)
        return run

    key = (playing_code(), deck.play_fingerprint, schedule, basis and basis.play_fingerprint)
    try:
        return cached("games", repr(key).encode(), play)
    except _NotToBeKept as uncached:
        return uncached.run
