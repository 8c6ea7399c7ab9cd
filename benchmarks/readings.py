"""What each other reading of the rules does to the bundled game, as rows of docs/author.md."""

import argparse
from dataclasses import replace
from statistics import fmean

from musket_print import Game, load_deck
from musket_print.bots.roster import make_bot
from musket_print.deck.keys import RULE_CHOICES
from musket_print.deck.project import BUNDLE
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.playtest.schedule import Schedule, playtest
from musket_print.playtest.workers import start_workers

OTHER_NUMBERS = [("minimum_bid", 0), ("minimum_bid", 2), ("starting_gold", 2)]


def row(name, report):
    def cell(figure, form):
        return " / ".join(format(figure(each), form) for each in report.players.values())

    cells = [
        cell(lambda each: each.rounds.value, ".1f"),
        cell(lambda each: each.minutes.value, ".0f"),
        cell(lambda each: 100 * max(abs(s.value - 1 / len(each.seats)) for s in each.seats), ".0f"),
        cell(lambda each: 100 * each.first_round_wins.value, ".1f"),
        cell(lambda each: 100 * each.comebacks.value, ".0f"),
        cell(lambda each: each.auction["purchases"].value, ".1f"),
    ]
    return f"| {name} | {' | '.join(cells)} |"


def has_another_winner(deck, in_turn, players, seed):
    """One game, and its very moves under `exchange_wins: in_turn`, which can only end sooner."""
    game, other = Game(deck, players, seed), Game(in_turn, players, seed)
    bots = [make_bot("standard", seed) for _ in range(players)]
    while not game.is_over:
        action = bots[game.to_move].choose(game.view(game.to_move), game.legal_actions())
        game.apply(action)
        if not other.is_over:
            other.apply(action)
    return game.winner != other.winner


def show_changed_winners(deck, games):
    in_turn = replace(deck, rules=replace(deck.rules, exchange_wins="in_turn"))
    for players in PLAYER_COUNTS:
        changed = fmean(has_another_winner(deck, in_turn, players, seed) for seed in range(games))
        print(f"{players} players: `exchange_wins: in_turn` changes {changed:.1%} of the winners")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="for each player count")
    schedule = Schedule(games=parser.parse_args().games, seed=3, strategies=())
    deck = load_deck(BUNDLE)
    readings = [(name, value) for name, values in RULE_CHOICES.items() for value in values]
    decks = {"As shipped": deck} | {
        f"`{name}: {value}`": replace(deck, rules=replace(deck.rules, **{name: value}))
        for name, value in readings + OTHER_NUMBERS
        if getattr(deck.rules, name) != value
    }
    print("| Reading | Rounds | Minutes | Seat gap | Won in round 1 | Comebacks | Purchases |")
    with start_workers() as workers:
        for name, each in decks.items():
            run = playtest(each, schedule, workers)
            print(run.faults or row(name, run.report(each)), flush=True)
    show_changed_winners(deck, schedule.games)


if __name__ == "__main__":
    main()
