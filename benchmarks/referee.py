"""Referees many games, between random and standard bots, on generated decks and settings.

    python benchmarks/referee.py [--games 1000000] [--jobs N] [--first-deck 0]

Each deck mixes every part of the effects language, and has its own settings and player count.
For each fault it says how to play that game again, and it then exits with 1.
"""

import os
import sys
import time
from argparse import ArgumentParser
from collections import Counter, deque
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from musket_print.bots.learning import measure_worth
from musket_print.compiled import status
from musket_print.deck.keys import RULE_CHOICES
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.engine.observer import UNOBSERVED
from musket_print.playtest.game import Fault, Host
from tests.random_effects import random_deck

# Each deck gets about as many events, so one whose games run for 100 rounds gets few games.
EVENTS_A_DECK, MOST_GAMES_A_DECK = 600_000, 5_000
# A deck whose first games are long is left after them, or such decks would take all the time.
TRIAL_GAMES, TRIAL_EVENTS = 20, 4_000
STANDARD_ONE_IN = 10  # decks, since standard bots take seconds to learn one
PROGRESS_SECONDS = 10


def referee_deck(number, most_games):
    """Random bots try the deck. If its games are short, many more are played."""
    start = time.process_time()
    deck, players = random_deck(number), PLAYER_COUNTS[number % len(PLAYER_COUNTS)]
    host, counts = Host(deck, players), Counter(decks=1)
    tables = [("random",) * players]
    with_standard = number % STANDARD_ONE_IN == 0
    for seed in range(min(most_games, MOST_GAMES_A_DECK)):
        is_long = seed <= TRIAL_GAMES and counts["events"] > TRIAL_EVENTS
        if is_long or counts["events"] > EVENTS_A_DECK:
            break
        if seed == TRIAL_GAMES and with_standard:
            host = Host(deck, players, measure_worth(deck, players, {}))
            tables += [("standard",) * players, (("standard", "random") * 2)[:players]]
        bots = tables[seed % len(tables)]
        result = host.play(bots, seed, UNOBSERVED, refereed=True)
        counts["events"] += len(host.events)
        if not isinstance(result, Fault):
            counts.update(["games", f"{players} players", " and ".join(sorted(set(bots)))])
        elif result.code == "endless-chain":
            counts["endless chains"] += 1
        else:
            again = f"play_game(random_deck({number}), {bots}, {seed})"
            return counts, f"{result.message}\nTo see it: {again}"
    for setting in RULE_CHOICES:
        counts[f"{setting}: {getattr(deck.rules, setting)}"] = counts["games"]
    counts["CPU seconds"] = time.process_time() - start
    return counts, None


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1_000_000, help="at least so many")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--first-deck", type=int, default=0)
    options = parser.parse_args()
    if status() != "compiled":
        sys.exit(f"The compiled engine is {status()}: run python -m musket_print.compiler")

    totals, numbers = Counter(), count(options.first_deck)
    start = shown = time.perf_counter()
    with ProcessPoolExecutor(options.jobs) as pool:
        pending = deque()
        while totals["games"] < options.games:
            while len(pending) < 32 * options.jobs:
                pending.append(pool.submit(referee_deck, next(numbers), options.games))
            counts, fault = pending.popleft().result()
            totals.update(counts)
            if fault:
                totals["faults"] += 1
                print(fault, flush=True)
            if time.perf_counter() - shown > PROGRESS_SECONDS:
                shown = time.perf_counter()
                print(f"{totals['games']:,} games in {shown - start:.0f} s", flush=True)
        pool.shutdown(cancel_futures=True)

    for name in sorted(totals):
        print(f"{name:40}{totals[name]:>14,.0f}")
    if totals["faults"]:
        sys.exit("Failed: see the faults above.")
    rate = totals["games"] / totals["CPU seconds"]
    print(f"No foul in {totals['games']:,} games: {rate:,.0f} a CPU second.")


if __name__ == "__main__":
    main()
