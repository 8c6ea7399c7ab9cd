"""Decisions a second in random 4-player games, beside RLCard's bare UNO engine.

Usage: python benchmarks/engine.py   (after: pip install rlcard)
The contenders take short turns, so that a busy machine slows them all alike.
"""

import random
import time
from itertools import count
from statistics import median

import rlcard

from musket_print import Game, load_deck
from musket_print.deck.project import BUNDLE
from musket_print.referee.verdict import referee

TURNS = 25
SECONDS_A_TURN = 0.2


def main():
    deck, uno, seeds = load_deck(BUNDLE), rlcard.make("uno").game, count()

    def play_uno():
        uno.init_game()
        decisions = 0
        while not uno.is_over():
            uno.step(random.choice(uno.get_legal_actions()))
            decisions += 1
        return decisions

    def play_musket(afterwards=None):
        game, decisions = Game(deck, players=4, seed=next(seeds)), 0
        while not game.is_over:
            game.apply(random.choice(game.legal_actions()))
            decisions += 1
        if afterwards:
            afterwards(game)
        return decisions

    contenders = {
        "RLCard UNO": play_uno,
        "Musket": play_musket,
        "Musket, refereed": lambda: play_musket(lambda game: referee(deck, game._table.notes[:])),
        "Musket, events read": lambda: play_musket(lambda game: game.events),
    }
    turns = [[speed(play) for play in contenders.values()] for _ in range(TURNS)]
    for name, speeds in zip(contenders, zip(*turns, strict=True), strict=True):
        print(f"{name:22} {median(speeds):9,.0f} decisions a second")
    print(f"Musket / UNO           {ratio(turns, 1, 0):.2f} (target 1.5)")
    print(f"refereed / Musket      {ratio(turns, 2, 1):.2f} (target 0.5)")
    print(f"events read / Musket   {ratio(turns, 3, 1):.2f}")


def ratio(turns, contender, other):
    return median(speeds[contender] / speeds[other] for speeds in turns)


def speed(play):
    start, decisions = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS_A_TURN:
        decisions += play()
    return decisions / spent


if __name__ == "__main__":
    main()
