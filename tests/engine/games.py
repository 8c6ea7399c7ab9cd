"""A deck that never changes and uses every rule, and a way to play whole games at random."""

from dataclasses import replace
from random import Random

from musket_print import Game
from tests.decks import card, deck, passive, ship, trade_in


def crew(id, cost, when=None, **effects):
    return card(id, "crew", 2, cost={"gold": cost}, passive=passive(when, **effects))


FROZEN = deck(
    card("plank", "resource", {2: 4, 3: 2}, gives={"wood": 1}),
    card("timber", "resource", {2: 4, 4: 2}, gives={"wood": 2}),
    card("ingot", "resource", {2: 4, 3: 1, 4: 1}, gives={"iron": 1}),
    card("cargo", "resource", 3, gives={"wood": 1, "iron": 1}),
    card("sail", "upgrade", {2: 3, 3: 2}, gives={"navigation": 1}, cost={"wood": 1}),
    card("net", "upgrade", {2: 2, 4: 2}, gives={"fishing": 1}, cost={"wood": 2}),
    card("swivel", "upgrade", 4, gives={"attack": 1}, cost={"iron": 1}),
    card(
        "cannon",
        "upgrade",
        3,
        gives={"attack": 4},
        cost={"iron": 2, "wood": 1},
        trade_in=trade_in("swivel", wood=1),
    ),
    card("hull", "upgrade", 2, cost={"wood": 1}, passive=passive(plunder={"suffered": 1})),
    card("sprat", "catch", {2: 3, 3: 2}, gives={"gold": 1}),
    card("tuna", "catch", {2: 3, 4: 2}, gives={"gold": 3}, needs={"fishing": 1}),
    card("pilot", "crew", {2: 2, 3: 1}, gives={"navigation": 2}, cost={"gold": 1}),
    card("captain", "crew", 2, gives={"attack": 2}, cost={"gold": 2}, needs={"crew": 2}),
    crew("cook", 1, "round_end", behind=True, gain={"gold": 1}),
    crew("thief", 1, "played", take={"gold": 1, "wood": 1}),
    crew("clerk", 1, "sale", gain={"wood": 1}),
    crew("salter", 1, "catch_cashed", gain={"gold": 1}),
    crew("broker", 1, "auction_won", bonus={"attack": 1}),
    crew("boarder", 0, "attacking", take={"gold": 1}),
    crew("witch", 1, "attacked", at_least={"crew": 2}, rivals_lose={"gold": 1}),
    crew("cooper", 1, slots={"resource": 1, "catch": 1, "hold": 1}),
    crew("purser", 1, discount={"gold": 1, "wood": 1}),
    crew("pirate", 1, plunder={"taken": 1}),
    ships=[
        ship("sloop", gain={"wood": 1}, bonus={"navigation": 1}),
        ship("galleon", gain={"gold": 1}),
        ship("corsair", behind=True, take={"gold": 1}),
        ship("frigate", bonus={"attack": 1}),
    ],
)
OTHER_READINGS = {
    "win_check": "end_of_hand",
    "lead_passes": "each_hand",
    "resource_slots_hold": "units",
    "bidding": "once_around",
    "crew_auction_price": "bid_plus_cost",
    "minimum_bid": 0,
    "starting_gold": 2,
}


def frozen_deck(**settings):
    return replace(FROZEN, rules=replace(FROZEN.rules, **settings))


def chooser(seed):
    """Picks at random, but discards seldom, so that ships get built. Only `random()` gives the
    same numbers in every Python, and the order in which actions are listed is no rule."""
    draw = Random(seed).random

    def choose(actions):
        keen = [action for action in actions if action.kind != "discard"]
        among = sorted(keen if keen and draw() < 0.8 else actions)
        return among[int(draw() * len(among))]

    return choose


def finish(game, seed=0):
    choose = chooser(seed)
    while not game.is_over:
        game.apply(choose(game.legal_actions()))
    return game


def random_game(deck, players, seed):
    return finish(Game(deck, players, seed), seed)
