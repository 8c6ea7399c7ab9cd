"""The bundled deck against its targets, as the rows of docs/balance.md."""

import argparse
import sys
from dataclasses import replace

from musket_print import load_deck
from musket_print.checks.games import game_problems
from musket_print.checks.playable import deck_faults
from musket_print.deck.project import BUNDLE
from musket_print.deck.rules import ATTRIBUTES, PLAYER_COUNTS
from musket_print.playtest.batches import STANDARD, Series, run_series
from musket_print.playtest.schedule import Schedule, playtest
from musket_print.playtest.targets import checks
from musket_print.playtest.workers import start_workers

SEARCH_BOT, SEARCH_GAMES_A_BATCH = "search@16", 20


class SearchSeries(Series):
    """It is counted as a series of standard games is."""

    def bots(self, number):
        return (SEARCH_BOT,) * self.players

    def batches(self):
        numbers, size = range(self.games), SEARCH_GAMES_A_BATCH
        return (numbers[start : start + size] for start in numbers[::size])


def show(deck, run):
    report = run.report(deck)
    found = checks(deck, report)
    for target in deck.targets:
        cells = []
        for players in PLAYER_COUNTS:
            own = [each for each in found if (each.target, each.players) == (target, players)]
            worst, values = max(own, key=lambda each: each.excess), [c.figure.value for c in own]
            span = f"{100 * min(values):.1f} to {100 * max(values):.1f}"
            cells.append(f"{span} ({worst.subject} {worst.status}{' OUT' * (worst.excess > 0)})")
        print(f"| {target} | {' | '.join(cells)} |")
    for players, each in report.players.items():
        rates = {name: round(100 * rate.value, 1) for name, rate in each.strategies.items()}
        print(
            f"{players} players: {each.rounds.value:.2f} rounds, {each.minutes.value:.0f} minutes"
        )
        print(f"  {each.combat['combats'].value:.2f} combats; {rates}")
        for figures in (each.gold_sources, each.endings):
            print(
                "  " + ", ".join(f"{name} {figure.value:.2f}" for name, figure in figures.items())
            )
    print("Warnings:", [*deck_faults(deck), *game_problems(deck, run)] or "none", flush=True)


def show_standard(deck, options, workers):
    schedule = Schedule(
        games=options.games,
        seed=options.seed,
        strategies=(*ATTRIBUTES, "seller"),
        strategy_games=options.strategy_games,
        referee_all=options.referee_all,
    )
    show(deck, playtest(deck, schedule, workers))
    for variant in map(deck.with_variant, deck.variants):
        print(variant.variant)
        fewer = replace(schedule, games=options.variant_games, strategies=())
        show(variant, playtest(variant, fewer, workers))


def show_search(deck, options, workers):
    """Seats and ships, with a search bot in every seat."""
    games = options.search_games
    work = [(deck, SearchSeries(n, STANDARD, options.seed, games)) for n in PLAYER_COUNTS]
    outcomes = run_series(work, workers, refereeing="none")
    for players, outcome in zip(PLAYER_COUNTS, outcomes, strict=True):
        if outcome.fault:
            sys.exit(outcome.fault.message)
        for kind, subjects in (("seat", range(players)), ("ship", deck.ship)):
            rates = {each: outcome.totals.ratio(kind, each).rate() for each in subjects}
            gaps = (f"{name} {100 * (r.value - 1 / players):+.1f}" for name, r in rates.items())
            margin = 50 * max(rate.high - rate.low for rate in rates.values())
            print(f"{SEARCH_BOT}, {players} players, {kind}s ±{margin:.1f}:", ", ".join(gaps))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000, help="all these are for each count")
    parser.add_argument("--strategy-games", type=int, default=2_000)
    parser.add_argument("--variant-games", type=int, default=5_000)
    parser.add_argument("--search-games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--referee-all", action="store_true", help="and not only a sample")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    deck = load_deck(BUNDLE)
    with start_workers(options.jobs) as workers:
        if options.games:
            show_standard(deck, options, workers)
        if options.search_games:
            show_search(deck, options, workers)


if __name__ == "__main__":
    main()
