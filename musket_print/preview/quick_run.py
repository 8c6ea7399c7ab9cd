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
from musket_print.playtest.run import Run, Schedule, playtest
from musket_print.playtest.workers import Workers

# Games for each player count: rough figures within seconds, then finer ones.
STAGES = (60, 600)
_LOWEST_PRIORITY = 19
# -P keeps the working folder, which is the user's project, off the module path.
_START = f"import sys; sys.path.append(sys.argv[1]); from {__name__} import work; work()"


class QuickRun:
    """Calls `report` from another thread with each stage's games, and with None at the end."""

    def __init__(
        self, deck: Deck, stages: Sequence[int], report: Callable[["QuickRun", Run | None], None]
    ) -> None:
        self.fingerprint = deck.play_fingerprint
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
        self._listener = Thread(target=self._listen, args=(deck, stages, report), daemon=True)
        self._listener.start()

    def cancel(self) -> None:
        self.process.kill()

    def wait(self) -> None:
        self._listener.join()

    def _listen(
        self, deck: Deck, stages: Sequence[int], report: Callable[["QuickRun", Run | None], None]
    ) -> None:
        # A cancelled process leaves either pipe broken off at any point.
        with suppress(OSError, EOFError, pickle.UnpicklingError), self.process as process:
            assert process.stdin and process.stdout
            with process.stdin:
                pickle.dump((deck.bare, tuple(stages)), process.stdin)
            for _ in stages:
                report(self, pickle.load(process.stdout))
        report(self, None)


def work() -> None:
    deck, stages = pickle.load(sys.stdin.buffer)
    for games in stages:
        run = playtest(deck, Schedule(games=games, strategies=()), Workers())
        pickle.dump(run, sys.stdout.buffer)
        sys.stdout.buffer.flush()
        if run.faults:
            return
