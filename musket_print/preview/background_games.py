"""Plays a deck's games in a process of its own, which gives way to everything else."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread

from musket_print.deck.model import Deck
from musket_print.deck.rules import ATTRIBUTES
from musket_print.playtest.run import Run, Schedule, playtest
from musket_print.playtest.workers import Workers

# Games for each player count: rough figures within seconds, then finer ones.
STAGES = (60, 600)
_STRATEGIES_OF_TARGETS = {
    "max_seller": ("seller",),
    "min_specialist": ATTRIBUTES,
    "specialist_gap": ATTRIBUTES,
}
_LOWEST_PRIORITY = 19
# -P keeps the working folder, which is the user's project, off the module path.
_START = f"import sys; sys.path.append(sys.argv[1]); from {__name__} import work; work()"


def strategies_needed(deck: Deck) -> tuple[str, ...]:
    """Only those that a target speaks of are worth the wait."""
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
        stages: Sequence[int],
        report: Callable[["BackgroundGames", Run | None], None],
    ) -> None:
        """Calls `report` from another thread with each stage's games, and with None at the end."""
        schedules = [Schedule(games=games, strategies=strategies_needed(deck)) for games in stages]

        def listen() -> None:
            # A cancelled process leaves either pipe broken off at any point.
            with suppress(OSError, EOFError, pickle.UnpicklingError), self.process as process:
                assert process.stdin and process.stdout
                with process.stdin:
                    pickle.dump((deck.bare, schedules), process.stdin)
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
    deck, schedules = pickle.load(sys.stdin.buffer)
    for schedule in schedules:
        run = playtest(deck, schedule, Workers())
        pickle.dump(run, sys.stdout.buffer)
        sys.stdout.buffer.flush()
        if run.faults:
            return
