"""Plays a deck's games in a process of its own, at the lowest priority."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread

from musket_print.bots.worth import Measurements
from musket_print.compiled import is_compiled
from musket_print.deck.model import Deck
from musket_print.deck.rules import ATTRIBUTES
from musket_print.playtest.batches import Batch, BatchPlayer, SeriesResult, learn
from musket_print.playtest.schedule import Run, Schedule
from musket_print.playtest.workers import Workers

# Games for each player count: rough figures within seconds, then finer ones.
STAGES = (250, 750, 2_000, 6_000) if is_compiled() else (20, 60, 200, 600)
_STRATEGIES_OF_TARGETS = {
    "max_seller": ("seller",),
    "min_specialist": ATTRIBUTES,
    "specialist_gap": ATTRIBUTES,
}
_LOWEST_PRIORITY = 19
# -P keeps the working folder, which is the user's project, off the module path.
_START = f"import sys; sys.path.append(sys.argv[1]); from {__name__} import work; work()"


def strategies_needed(deck: Deck) -> tuple[str, ...]:
    """The strategies that the deck's targets measure. The preview plays no others."""
    wanted = (name for target in deck.targets for name in _STRATEGIES_OF_TARGETS.get(target, ()))
    return tuple(sorted(set(wanted)))


class BackgroundGames:
    """The process starts at once, so that it has loaded by the time that a save needs it."""

    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, str(Path(__file__).parents[2])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
        )
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.process.pid, _LOWEST_PRIORITY)
        self._listener: Thread | None = None

    def play(
        self,
        deck: Deck,
        basis: Deck,
        stages: Sequence[int],
        report: Callable[["BackgroundGames", Run | None], None],
    ) -> None:
        """Calls `report` from another thread with each stage's games, and with None at the end.

        The bots learn only the effects that differ from those of `basis`.
        """
        schedules = [Schedule(games=games, strategies=strategies_needed(deck)) for games in stages]

        def listen() -> None:
            # A cancelled process leaves either pipe broken off at any point.
            with suppress(OSError, EOFError, pickle.UnpicklingError), self.process as process:
                assert process.stdin and process.stdout
                with process.stdin:
                    pickle.dump((deck.bare, basis.bare, schedules), process.stdin)
                for _stage in schedules:
                    report(self, pickle.load(process.stdout))
            report(self, None)

        self._listener = Thread(target=listen, daemon=True)
        self._listener.start()

    def cancel(self) -> None:
        self.process.kill()

    def wait(self) -> None:
        if self._listener:
            self._listener.join()
        else:
            self.process.communicate()


def work() -> None:
    for run in growing_runs(*pickle.load(sys.stdin.buffer)):
        pickle.dump(run, sys.stdout.buffer)
        sys.stdout.buffer.flush()


def growing_runs(deck: Deck, basis: Deck, schedules: Sequence[Schedule]) -> Iterator[Run]:
    """Each run adds to the games of the last. None is refereed, for speed."""
    outcomes: dict[tuple[int, str], SeriesResult] = {}
    learnt: list[Measurements] = []
    for schedule in schedules:
        wanted = schedule.series()
        learnt = learnt or learn([(deck, series) for series in wanted], Workers(), basis)
        for series, measured in zip(wanted, learnt, strict=True):
            outcome = outcomes.setdefault((series.players, series.bot), SeriesResult())
            numbers = range(outcome.totals.games, series.games)
            player = BatchPlayer(Batch(deck, measured, series, numbers, "none"))
            is_sound = all(map(player.play, numbers))
            outcome.totals.merge(player.counter.totals())
            if not is_sound:
                outcome.fault = player.fault
                yield Run(schedule, outcomes)
                return
        yield Run(schedule, outcomes)
