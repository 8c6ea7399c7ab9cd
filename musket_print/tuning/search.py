"""The search: measure the deck, race some edits against each other, and measure again."""

import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice
from math import ceil, inf, sqrt
from typing import Literal

from musket_print.checks.games import fault_problem
from musket_print.deck.edits import Edit, edited
from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.i18n import _, ngettext
from musket_print.playtest.alarms import alarms
from musket_print.playtest.report import Report
from musket_print.playtest.targets import Check, checks
from musket_print.playtest.workers import Workers
from musket_print.storage.progress import Progress, silent
from musket_print.tuning.candidates import Edits, candidates, further
from musket_print.tuning.scoring import Goal, by_goal, distance_from_targets, edit_penalty, goal_of
from musket_print.tuning.trials import EditChecker, Trial, play_trials

StopReason = Literal["met", "stuck", "out_of_time", "interrupted"]

_FEW_ENTRANTS, _MANY_ENTRANTS = 12, 27  # many, once a race has found nothing better
_HEATS = (1 / 32, 1 / 8, 1 / 3)  # each entrant's games, as a part of a measurement's
_SHOWN = 2  # standard errors
_CLEAR_LEAD = 0.2  # in score, over the games of a whole measurement
_SURVIVORS = 3  # one in so many goes on to the next heat
# A measurement stops at the first look that shows a sure miss. It goes on past the whole only for
# a miss that may be chance, since mending that would cost more, and bring a needless edit.
_LOOKS = (1 / 8, 1 / 2, 1, 2)
_REFEREED = 1 / 32  # of a measurement
_LEAST_GAMES = 20
_FEW_EDITS = 4  # more than this for one miss are a change to a family, which is kept whole
_TIME_TO_CONFIRM = 0.15  # of the budget; no race may use it
_SEEDS_A_SEARCH = 1000


@dataclass(frozen=True)
class Proposal:
    reasons: dict[Edit, Check]  # each edit, and the miss that it was made for
    report: Report | None = None  # of games on a seed that nothing else has used
    misses: tuple[Check, ...] = ()  # the worst of each goal, worst first

    @property
    def edits(self) -> Edits:
        return tuple(self.reasons)

    @property
    def family_edits(self) -> Edits:
        sizes = Counter(self.reasons.values())
        return tuple(edit for edit, miss in self.reasons.items() if sizes[miss] > _FEW_EDITS)


class _OutOfTime(Exception):
    pass


class Tuner:
    """`best` always holds the best proposal so far, so that the search can stop at any point."""

    def __init__(
        self,
        deck: Deck,
        workers: Workers,
        *,
        games: int,
        seconds: float,
        seed: int = 0,
        progress: Progress = silent,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.best = Proposal({})
        self._deck, self._workers, self._games = deck, workers, games
        self._progress, self._clock = progress, clock
        self._end = clock() + seconds
        self._last_race = self._end - _TIME_TO_CONFIRM * seconds
        self._seeds = count((seed + 1) * _SEEDS_A_SEARCH)
        self._checker = EditChecker(deck)
        self._tried: set[frozenset[Edit]] = {frozenset()}
        # Each goal that has been missed, and the player counts at which it has been out of range.
        self._goals: dict[Goal, set[int]] = {}
        self._entrants = _FEW_ENTRANTS

    def run(self) -> StopReason:
        """Raises DeckError if the deck's own games go wrong."""
        try:
            self.best = self._measured(self.best)
            while self.best.misses and self._improve():
                pass
            while not self.best.misses and self._simplify():
                pass
        except KeyboardInterrupt:
            return "interrupted"
        except _OutOfTime:
            return "met" if self.best.report and not self.best.misses else "out_of_time"
        return "stuck" if self.best.misses else "met"

    def _improve(self) -> bool:
        """False once there is nothing left to try."""
        best = self.best
        assert best.report
        # Goals that are mended stay out of the race, where their noise would drown a small miss.
        goals = [goal_of(miss) for miss in best.misses]
        for check in checks(self._deck, best.report):
            if goal_of(check) in goals and check.excess > 0:
                self._goals.setdefault(goal_of(check), set()).add(check.players)
        kept = {
            (e.card, e.field) for e in best.family_edits if goal_of(best.reasons[e]) not in goals
        }
        guesses = (
            guess
            for guess in candidates(edited(self._deck, best.edits), best.report, best.misses)
            if kept.isdisjoint((edit.card, edit.field) for edit in guess.edits)
        )
        entrants = self._new(self._amended(dict.fromkeys(m.edits, m.miss)) for m in guesses)
        if not entrants:
            return False
        winner = self._race([best, *entrants], goals, self._heats(best.misses[0], best.report))
        self._entrants = _MANY_ENTRANTS if winner is best else _FEW_ENTRANTS
        if winner is not best:
            self.best = winner  # in case time runs out
            self.best = winner = self._taken_further(winner, best, goals)
            try:
                winner = self._measured(winner)
            except DeckError:
                winner = best
            # The winner of a race is partly lucky, so fresh games must bear it out.
            self.best = winner if self._distance(winner) < self._distance(best) else best
            if self.best is winner:
                # An edit that lost beside the old proposal may suit the new one.
                self._tried = {frozenset(each.edits) for each in (best, winner, Proposal({}))}
        return True

    def _heats(self, miss: Check, report: Report) -> Sequence[float]:
        """The first is left out if it is too short to show the miss, as with something rare."""
        fewer = report.players[miss.players].games / self._part(_HEATS[0] * len(PLAYER_COUNTS))
        is_shown = miss.excess > _SHOWN * miss.figure.standard_error * sqrt(fewer)
        return _HEATS if is_shown else _HEATS[1:]

    def _distance(self, proposal: Proposal) -> float:
        """Of one that has been measured."""
        assert proposal.report
        found = checks(self._deck, proposal.report)
        return distance_from_targets(found, self._goals) if proposal.misses else 0.0

    def _taken_further(
        self, winner: Proposal, before: Proposal, goals: Collection[Goal]
    ) -> Proposal:
        """A change that helps may help more if it is larger."""
        changes = {e: miss for e, miss in winner.reasons.items() if e not in before.reasons}
        larger = further(edited(self._deck, before.edits), tuple(changes))
        entrants = self._new(
            self._amended(dict(zip(edits, changes.values(), strict=True))) for edits in larger
        )
        return self._race([winner, *entrants], goals) if changes and entrants else winner

    def _simplify(self) -> bool:
        """Tries to do with less. False once that breaks a target."""
        entrants = self._new(self._simpler())
        winner = self._race([self.best, *entrants], self._goals) if entrants else self.best
        if winner is self.best:
            return False
        try:
            winner = self._measured(winner, whole=True)
        except DeckError:
            return False
        assert winner.report
        # Too close to tell is not enough here, or each step would creep back towards the miss.
        figures = checks(self._deck, winner.report)
        if winner.misses or any(
            each.excess > 0 for each in figures if goal_of(each) in self._goals
        ):
            return False
        self.best = winner
        return True

    def _simpler(self) -> Iterator[Proposal]:
        family = self.best.family_edits
        reasons = {edit: miss for edit, miss in self.best.reasons.items() if edit not in family}
        for halfway in (False, True):
            for edit, miss in reasons.items():
                old = edit.present(self._deck)
                value = edit.value + (1 if old > edit.value else -1) if halfway else old
                yield self._amended({replace(edit, value=value): miss})

    def _amended(self, changes: dict[Edit, Check]) -> Proposal:
        both = (*self.best.reasons.items(), *changes.items())
        latest = {(edit.card, edit.field): (edit, miss) for edit, miss in both}.values()
        return Proposal({e: miss for e, miss in latest if e.value != e.present(self._deck)})

    def _new(self, proposals: Iterable[Proposal]) -> list[Proposal]:
        def is_new(proposal: Proposal) -> bool:
            self._check_time(self._last_race)
            key = frozenset(proposal.edits)
            seen = key in self._tried
            self._tried.add(key)
            return not seen and self._checker.allows(proposal.edits)

        return list(islice(filter(is_new, proposals), self._entrants))

    def _race(
        self,
        proposals: Sequence[Proposal],
        goals: Collection[Goal],
        heats: Sequence[float] = _HEATS,
    ) -> Proposal:
        """Successive halving, with all on the same seed. The first runs in every heat.

        All the games go to the player counts with misses. The winner is then measured at the rest.
        """
        counts = tuple(sorted({players for goal in goals for players in self._goals[goal]}))
        seed, targets = next(self._seeds), {target for target, _subject in goals}
        entries = {
            Trial(self._deck, each.edits, seed, sorted(targets), counts): each for each in proposals
        }
        holder, *field = entries
        for heat in heats:
            label = ngettext("Trying {count} proposal", "Trying {count} proposals", len(field))
            timed = self._timed(label.format(count=len(field)), self._last_race)
            games = self._part(heat * len(PLAYER_COUNTS) / len(counts))
            play_trials([holder, *field], games, self._workers, timed, basis=holder.deck)
            scores = {trial: self._score(trial, goals) for trial in (holder, *field)}
            ranked = sorted(scores, key=lambda trial: scores[trial])
            field = [each for each in ranked if each is not holder][: ceil(len(field) / _SURVIVORS)]
            # A gap that few games show needs no more of them.
            if scores[ranked[1]] - scores[ranked[0]] > _CLEAR_LEAD / sqrt(heat):
                break
        better = ranked[: ranked.index(holder)]
        usable = (trial for trial in better if self._checker.can_save_and_print(trial.edits))
        return entries[next(usable, holder)]

    def _score(self, trial: Trial, goals: Collection[Goal]) -> float:
        if trial.run.faults:
            return inf
        found = checks(trial.deck, trial.report())
        return distance_from_targets(found, goals) + edit_penalty(self._deck, trial.edits)

    def _measured(self, proposal: Proposal, whole: bool = False) -> Proposal:
        """If time runs out, the last look stands, unless the `whole` measurement is wanted."""
        trial = Trial(self._deck, proposal.edits, next(self._seeds), self._deck.targets)
        label = _("Confirming") if proposal.edits else _("Measuring the deck")
        timed = self._timed(label, self._end)
        play_trials([trial], self._part(_REFEREED), self._workers, timed, refereed=True)
        for look in _LOOKS:
            play_trials([trial], self._part(look), self._workers, timed)
            if faults := trial.run.faults:
                raise DeckError(fault_problem(trial.deck, fault) for fault in faults)
            report = trial.report()
            found = alarms(trial.deck, report)
            # Without a sure miss, what `playtest` would call missed is missed.
            measured = Proposal(
                proposal.reasons, report, _worst_first(found.missed or found.unsure)
            )
            if found.missed:
                break
            if not whole:
                self.best = measured
            if look == 1 and not found.unsure:
                break
        return measured

    def _part(self, share: float) -> int:
        return max(min(self._games, _LEAST_GAMES), round(share * self._games))

    def _timed(self, label: str, deadline: float) -> Progress:
        def progress(_label: str, done: int, total: int) -> None:
            self._progress(label, done, total)
            self._check_time(deadline)

        return progress

    def _check_time(self, deadline: float) -> None:
        if self._clock() > deadline:
            raise _OutOfTime


def _worst_first(missed: Sequence[Check]) -> tuple[Check, ...]:
    groups = by_goal(missed)
    ranked = sorted(groups, key=lambda each: -distance_from_targets(groups[each], [each]))
    return tuple(max(groups[each], key=lambda check: check.excess) for each in ranked)
