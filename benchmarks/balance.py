"""The bundled deck against its targets, as the rows of docs/balance.md."""

import argparse
from dataclasses import replace

from musket_print import load_deck
from musket_print.checks.games import game_problems
from musket_print.checks.playable import deck_faults
from musket_print.deck.project import BUNDLE
from musket_print.deck.rules import ATTRIBUTES, PLAYER_COUNTS
from musket_print.playtest.run import Schedule, playtest
from musket_print.playtest.running import STANDARD, Series, run_series
from musket_print.playtest.targets import checks
from musket_print.playtest.workers import start_workers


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
    print("Warnings:", [*deck_faults(deck), *game_problems(deck, run)] or "none", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="of each kind, at each count")
    parser.add_argument("--short-deal-games", type=int, default=33_334, help="at each count")
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--referee-all", action="store_true", help="and not only a sample")
    options = parser.parse_args()
    deck, games = load_deck(BUNDLE), options.games
    strategies = (*ATTRIBUTES, "seller")
    schedule = Schedule(games=games, seed=options.seed, strategies=strategies, strategy_games=games)
    schedule = replace(schedule, referee_all=options.referee_all)
    with start_workers() as workers:
        run = playtest(deck, schedule, workers)
        show(deck, run)
        for variant in map(deck.with_variant, deck.variants):
            print(variant.variant)
            show(variant, playtest(variant, replace(schedule, strategies=()), workers))
        more = max(0, options.short_deal_games - games)
        work = [(deck, Series(n, STANDARD, options.seed, more, first=games)) for n in PLAYER_COUNTS]
        totals = [each.totals for each in run_series(work, workers, refereeing=schedule.refereeing)]
    totals += map(run.totals, PLAYER_COUNTS)
    short = sum(each.ratio("short_deals").amount for each in totals)
    print(f"Short deals: {short} in {sum(each.games for each in totals):,} games")


if __name__ == "__main__":
    main()
