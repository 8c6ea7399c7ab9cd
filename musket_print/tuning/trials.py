"""Proposals on trial: whether they are valid, and the games that they have played."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from musket_print.checks.playable import deck_faults
from musket_print.checks.printing import printing_problems
from musket_print.deck.edits import Edit, edited, edited_text
from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, has_errors
from musket_print.deck.rules import ATTRIBUTES, PLAYER_COUNTS
from musket_print.playtest.batches import RANDOM, Series, SeriesResult, run_series
from musket_print.playtest.report import Report
from musket_print.playtest.schedule import Run, Schedule
from musket_print.playtest.workers import Workers
from musket_print.storage.progress import Progress

_STRATEGIES = {
    "min_specialist": ATTRIBUTES,
    "specialist_gap": ATTRIBUTES,
    "max_seller": ("seller",),
}


class Trial:
    """One proposal's games on one seed. More can be added."""

    def __init__(
        self,
        deck: Deck,
        edits: Sequence[Edit],
        seed: int,
        targets: Iterable[str],
        players: tuple[int, ...] = PLAYER_COUNTS,
    ) -> None:
        self.edits, self.deck = tuple(edits), edited(deck, edits)
        strategies = dict.fromkeys(bot for each in targets for bot in _STRATEGIES.get(each, ()))
        schedule = Schedule(games=0, seed=seed, players=players, strategies=tuple(strategies))
        self.run = Run(schedule, {})

    def report(self) -> Report:
        return self.run.report(self.deck)

    def still_to_play(self, games: int, refereed: bool) -> list[Series]:
        schedule = replace(self.run.schedule, games=games)
        wanted = [each for each in schedule.series() if refereed or each.bot != RANDOM]
        played = [self.run.totals(each.players, each.bot).games for each in wanted]
        return [
            replace(each, first=done, games=each.games - done)
            for each, done in zip(wanted, played, strict=True)
        ]

    def add(self, series: Series, outcome: SeriesResult) -> None:
        known = self.run.outcomes.setdefault((series.players, series.bot), SeriesResult())
        known.totals.merge(outcome.totals)
        known.fault = known.fault or outcome.fault


def play_trials(
    trials: Sequence[Trial],
    games: int,
    workers: Workers,
    progress: Progress,
    *,
    basis: Deck | None = None,
    refereed: bool = False,
) -> None:
    """Brings each trial up to so many games for each player count. If stopped, it adds none.

    With a `basis`, the bots learn only what each trial changes in it. Without one, the games are
    those that `playtest` would play. Refereed games include random ones, which find odd faults.
    """
    work = [(trial, each) for trial in trials for each in trial.still_to_play(games, refereed)]
    decks = [(trial.deck, series) for trial, series in work]
    outcomes = run_series(
        decks, workers, progress, refereeing="all" if refereed else "none", basis=basis
    )
    for (trial, series), outcome in zip(work, outcomes, strict=True):
        trial.add(series, outcome)


class EditChecker:
    """A proposal may bring no error or warning that the deck did not have, in any variant."""

    def __init__(self, deck: Deck) -> None:
        self._deck, self._known = deck, _faults(deck)

    def allows(self, edits: Sequence[Edit]) -> bool:
        try:
            deck = edited(self._deck, edits)
        except ValueError:  # an effect that cannot be, such as a die that must show 7
            return False
        return _faults(deck) <= self._known

    def can_save_and_print(self, edits: Sequence[Edit]) -> bool:
        """Slower, so it is asked only of a winner."""
        try:
            edited_text(self._deck, edits)
        except DeckError as refusal:
            if any(problem.code == "file-changed" for problem in refusal.problems):
                raise
            return False
        deck = edited(self._deck, edits)
        return not has_errors(printing_problems(deck, deck.game.languages))


def _faults(deck: Deck) -> set[tuple[str, str | None]]:
    decks = [deck, *map(deck.with_variant, deck.variants)]
    return {(problem.code, problem.card) for each in decks for problem in deck_faults(each)}
