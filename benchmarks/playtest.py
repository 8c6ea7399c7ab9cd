"""The speed of playtests beside release 1.0, the wait for `playtest` and `compare`, and memory.

Speeds are of standard-bot games on 1.0's deck, through `playtest()`, in one process. Each release
referees what it does by default: 1.0 every game, and this one a sample, which is a larger share of
a short run. The bots' learning of the deck is counted in the first figure, and not in the second.
"""

import argparse
import re
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measuring import CHECKOUT, measure
from release_1_0 import release_1_0

from musket_print.compiled import FORCE_SOURCE, is_compiled

# Both releases run this one.
SPEED = """
import sys, time
from musket_print import load_deck
try:
    from musket_print.playtest import schedule as run
except ImportError:
    from musket_print.playtest import run
from musket_print.playtest.workers import Workers

class StandardOnly(run.Schedule):
    def series(self):
        return [each for each in super().series() if each.bot == "standard"]

def seconds(games, seed):
    start = time.process_time()
    faults = run.playtest(deck, StandardOnly(games=games, seed=seed), Workers()).faults
    assert not faults, faults
    return time.process_time() - start

deck, games = load_deck(sys.argv[1]), int(sys.argv[2])
print(seconds(1, 1), seconds(games, 0))
"""
MEMORY = """
import sys
from musket_print import load_deck
from musket_print.playtest.schedule import Schedule, playtest
from musket_print.playtest.workers import start_workers

in_a_hundred = sum(series.games for series in Schedule(games=100).series())
schedule = Schedule(games=max(1, round(100 * int(sys.argv[2]) / in_a_hundred)))
with start_workers(2) as workers:
    run = playtest(load_deck(sys.argv[1]), schedule, workers)
assert not run.faults, run.faults
print(sum(each.totals.games for each in run.outcomes.values()))
"""


def fresh(*arguments, code=CHECKOUT, **variables):
    """With nothing cached."""
    with TemporaryDirectory() as cache:
        return measure("-P", *arguments, cache=cache, PYTHONPATH=str(code), **variables)


def speed(deck, games, **how):
    """Games a CPU second: with the learning, and without."""
    learning, playing = map(float, fresh("-c", SPEED, deck, games, **how).output.split())
    return 3 * games / (learning + playing), 3 * games / playing


def show_speeds(options):
    with release_1_0() as old:
        ways = {
            "Release 1.0": (options.slow_games, {"code": old}),
            "Compiled": (options.games, {}),
            "Compiled, short": (options.games // 10, {}),
            "Interpreted": (options.slow_games, {FORCE_SOURCE: "1"}),
        }
        # They take turns, so that a busy machine slows all alike.
        turns = [
            {name: speed(old / "cards.yaml", games, **how) for name, (games, how) in ways.items()}
            for _ in range(options.turns)
        ]
    baseline = median(turn["Release 1.0"][1] for turn in turns)
    print("Standard-bot games a CPU second (targets: 30 times compiled, 1 interpreted)")
    for name, (games, _) in ways.items():
        rates = [median(turn[name][place] for turn in turns) for place in (0, 1)]
        whole, learnt = (f"{rate:6,.0f} ({rate / baseline:4.1f} times)" for rate in rates)
        print(f"  {name:16}{3 * games:7,} games: {whole}; once learnt, {learnt}", flush=True)


def show_waits():
    """Of the bundled game, with its pictures cached by a build that plays no games."""
    with TemporaryDirectory() as folder:
        old = Path(shutil.copy(CHECKOUT / "cards.yaml", folder))
        new, cache = old.with_name("new.yaml"), Path(folder, "cache")
        catch = r"(type: catch\n(?:    .*\n)*?    gives: \{gold: )(\d+)"
        text, edits = re.subn(
            catch, lambda found: f"{found[1]}{int(found[2]) + 1}", old.read_text("utf-8"), count=1
        )
        if not edits:
            sys.exit("Found no catch to make richer.")
        new.write_text(text, "utf-8")

        def run(*words):
            return measure("-m", "musket_print", *words, "--jobs", 2, cache=cache)

        run("build", old, "--games", 0)
        for words in (("playtest", old), ("compare", old, new)):
            cost = run(*words)
            took = f"{cost.seconds:5.1f} s, {cost.cpu_seconds:5.1f} CPU s, {cost.megabytes:.0f} MB"
            print(f"The default {words[0]:9}{took} (target 20 s)", flush=True)


def show_memory(sizes):
    for wanted in sizes:
        cost = fresh("-c", MEMORY, CHECKOUT, wanted)
        largest = f"{cost.megabytes:.0f} MB in the largest process, {cost.seconds:.0f} s"
        print(f"{int(cost.output):9,} games: {largest} (target: flat, under 300 MB)", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="compiled, at each player count")
    parser.add_argument("--slow-games", type=int, default=1_000, help="1.0 and interpreted, too")
    parser.add_argument("--turns", type=int, default=3, help="times each speed is taken; may be 0")
    parser.add_argument("--no-waits", action="store_true", help="skip the two whole commands")
    parser.add_argument(
        "--memory", type=int, nargs="*", default=[10_000, 1_000_000], help="games in all"
    )
    options = parser.parse_args()
    if not is_compiled():
        sys.exit("Compile the engine first: python3 run.py compile")
    if options.turns:
        show_speeds(options)
    if not options.no_waits:
        show_waits()
    show_memory(options.memory)


if __name__ == "__main__":
    main()
