"""Two workers against one, and peak memory in a short run and a long one.

The games are a playtest's own mix of bots and player counts, all refereed. No page is drawn.
"""

import argparse
from statistics import median
from tempfile import TemporaryDirectory

from measuring import CHECKOUT, measure

PLAY = """
import sys, time
from musket_print import load_deck
from musket_print.playtest.run import Schedule, playtest
from musket_print.playtest.workers import start_workers

deck, wanted, jobs = load_deck(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])
in_a_hundred = sum(series.games for series in Schedule(games=100).series())
schedule = Schedule(games=max(1, round(100 * wanted / in_a_hundred)))
start = time.perf_counter()
with start_workers(jobs) as workers:
    run = playtest(deck, schedule, workers)
if run.faults:
    sys.exit(f"A game went wrong: {run.faults}")
print(sum(each.totals.games for each in run.outcomes.values()), time.perf_counter() - start)
"""


def play(wanted, jobs):
    """The games played, games a second, and megabytes."""
    with TemporaryDirectory() as cache:
        cost = measure("-c", PLAY, CHECKOUT, wanted, jobs, cache=cache)
    games, seconds = map(float, cost.output.split())
    return games, games / seconds, cost.megabytes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5_000, help="games in all, for the speeds")
    parser.add_argument("--turns", type=int, default=3, help="times that each speed is taken")
    parser.add_argument(
        "--memory", type=int, nargs="*", default=[1_000, 100_000], help="games in all, for memory"
    )
    options = parser.parse_args()
    # One and two take turns, so that a busy machine slows both alike.
    turns = [[play(options.games, jobs)[1] for jobs in (1, 2)] for _ in range(options.turns)]
    print(f"One worker   {median(one for one, _ in turns):7,.0f} games a second")
    print(f"Two workers  {median(two for _, two in turns):7,.0f} games a second")
    print(f"Two / one    {median(two / one for one, two in turns):7.2f} (target 1.7)")
    for wanted in options.memory:
        games, _, megabytes = play(wanted, 2)
        print(f"{games:,.0f} games: {megabytes:.0f} MB in the largest process (target: flat)")


if __name__ == "__main__":
    main()
