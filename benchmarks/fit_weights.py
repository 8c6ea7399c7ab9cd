"""Fits the standard bot's weights by self-play, and prints them for musket_print/bots/weights.py.

Each step nudges all the weights at random, up for one side and down for the other, plays the two
against each other, and moves towards the winner (SPSA).
"""

import argparse
from random import Random

from musket_print import load_deck
from musket_print.bots.policy import Seating
from musket_print.bots.roster import WEIGHT_NAMES, measurements
from musket_print.bots.standard import StandardPolicy
from musket_print.bots.weights import Weights
from musket_print.bots.worth import DeckWorth
from musket_print.deck.project import BUNDLE
from musket_print.deck.rules import MAX_ROUNDS
from musket_print.engine import flow
from musket_print.engine.cards import compile_deck
from musket_print.engine.observer import UNOBSERVED

DEALS_A_STEP = 12
# A weight's nudge is a part of its size, but for these, which may be near 0 or below it.
NUDGES = {"keep": 0.15, "haste": 0.2, "threat": 0.4, "next_threat": 0.4, "growth": 0.1}
NUDGES |= {"caution": 0.2, "chase": 0.15}
PLAYER_COUNTS = (2, 3, 2, 4, 2, 2)  # games of two are the quickest, and tell the most


def margin(worth, up, down, first_seed):
    """The wins of `up` less those of `down`. Each deal is played with the sides swapped too."""
    players, total = worth.players, 0
    sides = [[StandardPolicy(worth, weights) for _ in range(players)] for weights in (up, down)]
    for swap in (0, 1):
        seating = Seating([sides[(seat + swap) % 2][seat] for seat in range(players)])
        for seed in range(first_seed, first_seed + DEALS_A_STEP):
            state = flow.new_game(worth.deck, players, seed, None, UNOBSERVED)
            seating.begin_game(seed)
            seating.play(state, MAX_ROUNDS, None)
            total += -1 if (state.winner + swap) % 2 else 1
    return total


def nudged(weights, signs, size):
    return {
        name: value + signs[name] * size * NUDGES[name]
        if name in NUDGES
        else value * 1.35 ** (signs[name] * size)
        for name, value in weights.items()
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="*", default=[BUNDLE])
    parser.add_argument("--steps", type=int, default=10_000)
    parser.add_argument("--rate", type=float, default=0.01)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", default="", help="such as race=2+harm=0.5")
    options = parser.parse_args()
    decks = [load_deck(path).bare for path in options.decks]
    worths = [
        DeckWorth(compile_deck(deck), players, measurements(deck, players))
        for deck in decks
        for players in PLAYER_COUNTS
    ]
    random, weights = (
        Random(options.seed),
        {name: getattr(Weights(), name) for name in WEIGHT_NAMES},
    )
    for name, _, value in (each.partition("=") for each in options.start.split("+") if each):
        weights[name] = float(value)
    for step in range(options.steps):
        signs = {name: random.choice((-1, 1)) for name in weights}
        up, down = (Weights(**nudged(weights, signs, size)) for size in (1, -1))
        won = margin(worths[step % len(worths)], up, down, random.randrange(10**9))
        weights = nudged(weights, signs, won * options.rate * (1 - 0.7 * step / options.steps))
        if (step + 1) % (options.steps // 10) == 0:
            print("+".join(f"{name}={value:.3g}" for name, value in weights.items()), flush=True)


if __name__ == "__main__":
    main()
