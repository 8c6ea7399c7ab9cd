"""Checks that `compare` claims nothing of decks that play alike, and finds a planted change."""

import argparse
import random
import sys
import time
from dataclasses import replace

from musket_print import load_deck
from musket_print.deck.frozen import FrozenDict
from musket_print.deck.project import BUNDLE
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.playtest.differences import differences
from musket_print.playtest.estimates import Z_95
from musket_print.playtest.paired_games import Figure, play_pairs
from musket_print.playtest.schedule import STRATEGIES, Schedule
from musket_print.playtest.workers import start_workers

RUNS, MOST_CLAIMS = 200, 16
PLANTED_GOLD, PLANTED_GAMES = 3, 500


def claims(old, new, schedule, workers):
    """The clear changes, and those that ordinary 95% intervals would have called clear."""
    played = play_pairs(old, new, schedule, workers)
    if any(played.faults):
        sys.exit(f"A game went wrong: {played.faults}")
    return [
        [each for each in differences(old, new, schedule, played, z) if each.clear]
        for z in (None, Z_95)
    ]


def schedule_of(run, games, whole):
    if whole:
        return Schedule(games=games, seed=run)
    # One player count and one strategy a run, in turn, buy each figure more games.
    turn, count = divmod(run, len(PLAYER_COUNTS))
    return Schedule(
        games=games,
        seed=run,
        players=(PLAYER_COUNTS[count],),
        strategies=(STRATEGIES[turn % len(STRATEGIES)],),
        strategy_games=games // 2,
    )


def false_claims(deck, games, whole, workers):
    claiming = uncorrected = 0
    for run in range(RUNS):
        cards = tuple(random.Random(run).sample(deck.cards, len(deck.cards)))
        schedule = schedule_of(run, games, whole)
        clear, plain = claims(deck, replace(deck, cards=cards), schedule, workers)
        claiming += bool(clear)
        uncorrected += bool(plain)
    print(f"The same cards in another order: {claiming} of {RUNS} runs claim a change.")
    print(f"Without the allowance for many figures, {uncorrected} would.")
    return claiming


def finds_planted_change(deck, workers):
    catches = (card for card in deck.cards if card.type == "catch")
    card = min(catches, key=lambda each: (sum(each.needs.values()), -each.copies_for(2)))
    richer = replace(card, gives=FrozenDict(gold=card.gives["gold"] + PLANTED_GOLD))
    new = replace(deck, cards=tuple(richer if each is card else each for each in deck.cards))
    schedule = Schedule(games=PLANTED_GAMES, seed=RUNS, strategies=())
    clear, _ = claims(deck, new, schedule, workers)
    print(f"{card.id} pays {PLANTED_GOLD} more gold. Clear changes:")
    for each in clear:
        print(f"  {each.figure}: {each.change}")
    wanted = Figure("strength", card.id, None)
    return any(each.figure == wanted and each.change.low > 0 for each in clear)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=90, help="pairs of standard games a run")
    parser.add_argument("--whole", action="store_true", help="all player counts and strategies")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    deck, start = load_deck(BUNDLE), time.perf_counter()
    with start_workers(options.jobs) as workers:
        found = finds_planted_change(deck, workers)
        claiming = false_claims(deck, options.games, options.whole, workers)
    print(f"{time.perf_counter() - start:.0f} s")
    if claiming > MOST_CLAIMS or not found:
        sys.exit(f"Failed: at most {MOST_CLAIMS} runs may claim, and the planted change must show.")


if __name__ == "__main__":
    main()
