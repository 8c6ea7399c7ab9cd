"""Win rates at 2 players: `standard` against `random`, and the search bot against `standard`."""

import argparse
import time

from musket_print import load_deck
from musket_print.bots.search import DEFAULT_BUDGET
from musket_print.deck.project import BUNDLE
from musket_print.playtest.estimates import proportion
from musket_print.playtest.game import play_game
from musket_print.playtest.workers import start_workers

FIRST_SEED = 900_000_000


def first_bot_wins(game):
    """Each deal is played twice, with the seats swapped."""
    deck, bots, number = game
    deal, seat = divmod(number, 2)
    events, fault = play_game(deck, bots[::-1] if seat else bots, FIRST_SEED + deal)
    if fault:
        raise RuntimeError(fault)
    return getattr(events[-2], "seat", None) == seat


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600, help="for each search budget")
    parser.add_argument("--budgets", type=int, nargs="*", default=[DEFAULT_BUDGET])
    options = parser.parse_args()
    deck = load_deck(BUNDLE).bare
    matches = [(("standard", "random"), 2000, 0.9)]
    matches += [((f"search@{each}", "standard"), options.games, 0.55) for each in options.budgets]
    with start_workers() as workers:
        for bots, games, target in matches:
            start = time.perf_counter()
            won = sum(workers.map(first_bot_wins, ((deck, bots, each) for each in range(games))))
            rate = proportion(won, games)
            print(
                f"{bots[0]} beats {bots[1]} in {rate.value:.1%} of {games:,} games "
                f"({rate.low:.1%} to {rate.high:.1%}; target {target:.0%}), "
                f"{time.perf_counter() - start:.0f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
