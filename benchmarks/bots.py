"""The bots against each other and against release 1.0's, on 1.0's deck."""

import argparse
from importlib import import_module

from release_1_0 import importable_1_0

from musket_print import Game, load_deck, make_bot
from musket_print.engine.actions import PASS
from musket_print.playtest.batches import Series, run_series
from musket_print.playtest.estimates import proportion
from musket_print.playtest.workers import start_workers


class RefundSeeker:
    """Hires a card in round 1 if it can, and then bids on every lot that the card refunds."""

    def __init__(self, card):
        self.card, self.usual = card, make_bot("standard")

    def choose(self, view, actions):
        me = view.players[view.seat]
        if view.round == 1 and view.phase == "hand" and self.card in view.hand:
            hire = [each for each in actions if each.kind == "play" and each.cards == (self.card,)]
            sales = [
                each for each in actions if each.kind == "sell" and self.card not in each.cards
            ]
            if hire or (sales and not me.gold):
                return (hire or sales)[0]
        usual = self.usual.choose(view, actions)
        if view.phase == "auction" and usual == PASS and self.card in me.aboard:
            bid = actions[1].gold
            refunded = any(rival.gold > me.gold - bid for rival in view.players if rival is not me)
            if refunded and bid <= me.aboard.count(self.card):
                return actions[1]
        return usual


def win_rate(deck, players, games, hero, rival):
    """Each deal is played once with the hero in each seat."""
    wins = 0
    for number in range(games):
        game, seat = Game(deck, players, seed=number // players), number % players
        bots = [hero() if each == seat else rival() for each in range(players)]
        while (mover := game.to_move) is not None:
            game.apply(bots[mover].choose(game.view(mover), game.legal_actions()))
        wins += game.winner == seat
    return proportion(wins, games)


def show(label, rate):
    print(f"{label:52} {rate.value:6.1%} ({rate.low:.1%} to {rate.high:.1%})", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4_000)
    parser.add_argument("--search-games", type=int, default=400)
    parser.add_argument("--only", choices=["old", "refund", "others"])
    options = parser.parse_args()
    with importable_1_0() as folder:
        deck = load_deck(folder)
        old = import_module("musket_print_1_0.bots.standard").StandardBot

        def standard():
            return make_bot("standard")

        if options.only in (None, "old"):
            rate = win_rate(deck, 2, options.games, standard, old)
            show("standard against 1.0's, 2 players", rate)
        if options.only in (None, "refund"):
            [card] = [c.id for c in deck.cards if c.passive and c.passive.when == "auction_won"]
            rate = win_rate(deck, 4, options.games, lambda: RefundSeeker(card), standard)
            show(f"seeking the {card}'s refunds, 4 players", rate)
        if options.only in (None, "others"):
            games = {"random": options.games, "search@100": options.search_games}
            games["search"] = options.search_games
            with start_workers() as workers:
                for name, count in games.items():
                    # Any name but `random` itself seats one such bot among standard ones.
                    if name == "random":
                        rate = win_rate(deck, 2, count, lambda: make_bot("random"), standard)
                    else:
                        [outcome] = run_series([(deck, Series(2, name, 0, count))], workers)
                        rate = outcome.totals.ratio("wins").rate()
                    show(f"{name} against standard, 2 players", rate)


if __name__ == "__main__":
    main()
