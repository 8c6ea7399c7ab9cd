"""Plays the same random games with this code and with release 1.0, on generated decks and settings.

Each side prints a digest of every game: all its legal actions in order, views and events.
"""

import argparse
import json
import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

ATTRIBUTES = ["attack", "navigation", "fishing"]
TRIGGERS = ["round_end", "played", "sale", "catch_cashed", "auction_won", "attacking", "attacked"]
MEASURES = [*ATTRIBUTES, "crew", "upgrades", "catches", "resources"]
# A deck of 1.0 may give a resource a name that is now a word of the vocabulary.
RESOURCES = ["wood", "iron", "rope", "any", "hand", "crew"]
SETTINGS = {
    "winning_gold": [3, 6, 10, 15],
    "hands_per_round": [1, 2, 3],
    "hand_size": [1, 3, 4, 6],
    "cards_per_gold": [1, 2, 2, 3],
    "resources_per_gold": [1, 2, 3],
    "evasion_factor": [0, 1, 2],
    "resource_slots": [0, 2, 3, 5],
    "catch_slots": [0, 1, 2],
    "hold_size": [0, 1, 2],
    "tribute": [0, 1, 2],
    "max_plunder": [0, 1, 3],
    "win_check": ["at_once", "end_of_hand", "end_of_round"],
    "lead_passes": ["each_round", "each_hand"],
    "resource_slots_hold": ["cards", "units"],
    "bidding": ["open", "once_around"],
    "crew_auction_price": ["bid", "bid_plus_cost"],
    "minimum_bid": [0, 1, 2],
    "starting_gold": [0, 0, 2, 3],
}
LONGEST_GAME = 600  # choices; a game that nobody can win would run for 100 rounds


def generated_deck(random):
    resources = random.sample(RESOURCES, random.randint(1, 4))

    def amounts(keys, most=2):
        chosen = random.sample(keys, min(len(keys), random.randint(1, 2)))
        return {key: random.randint(1, most) for key in chosen}

    def triggered(when):
        goods = ["gold", *resources]
        takes = {"gain": goods, "take": goods, "rivals_lose": goods, "bonus": ATTRIBUTES}
        passive = {key: amounts(takes[key]) for key in amounts(list(takes))} | {"when": when}
        condition = random.choice([None, None, "behind", amounts(MEASURES)])
        return passive | ({"if": condition} if condition else {})

    def standing():
        takes = {
            "slots": ["resource", "catch", "hold"],
            "discount": ["gold", *resources],
            "plunder": ["taken", "suffered"],
        }
        return {key: amounts(takes[key]) for key in amounts(list(takes))}

    cards = []
    for number in range(random.randint(4, 24)):
        kind = random.choice(["resource", "resource", "upgrade", "upgrade", "catch", "crew"])
        card = {"id": f"{random.choice('abcxyz')}{number}", "type": kind, "name": f"Card {number}"}
        card["copies"] = {2: random.randint(1, 5), random.choice([3, 4]): random.randint(1, 3)}
        if kind == "resource":
            card["gives"] = amounts(resources)
        elif kind == "catch":
            card |= {"gives": {"gold": random.randint(1, 4)}, "needs": amounts(ATTRIBUTES)}
        elif kind == "crew":
            card |= {"gives": amounts(ATTRIBUTES), "cost": {"gold": random.randint(0, 2)}}
            card["needs"] = {"crew": random.choice([0, 0, 1, 2])}
        else:
            card |= {"gives": amounts(ATTRIBUTES), "cost": amounts(resources)}
            lesser = [c for c in cards if c["type"] == kind and "slots" not in c.get("passive", {})]
            if lesser and random.random() < 0.5:
                card["trade_in"] = {"card": random.choice(lesser)["id"]}
                card["trade_in"]["cost"] = random.choice([{}, amounts(resources, 1)])
        if random.random() < 0.5:
            lasts = kind in ("upgrade", "crew")
            when = random.choice(TRIGGERS) if lasts else "played"
            card["passive"] = standing() if lasts and random.random() < 0.4 else triggered(when)
        cards.append(card)
    return {
        "format": 1,
        "game": {"languages": ["en"]},
        "rules": {k: random.choice(v) for k, v in SETTINGS.items() if random.random() < 0.5},
        "resources": {name: name.title() for name in resources},
        "ships": [
            {"id": f"s{n}", "name": f"S{n}", "passive": triggered("round_end")} for n in range(5)
        ],
        "cards": cards,
    }


def play(folder, games, verbose):
    from musket_print import DeckError, Game, load_deck

    for path in sorted(Path(folder).glob("*.yaml")):
        try:
            deck = load_deck(path)
        except DeckError:
            print(path.stem, "refused")
            continue
        for seed in range(games):
            random, game, told = Random(seed), Game(deck, 2 + seed % 3, seed), []
            while not game.is_over and len(told) < LONGEST_GAME:
                actions = game.legal_actions()
                views = [game.view(seat) for seat in range(2 + seed % 3)]
                told.append(repr((game.to_move, [tuple(each) for each in actions], views)))
                # Plays and bids are rarer than discards, and have more rules.
                weights = [4 if each.kind in ("play", "bid") else 1 for each in actions]
                game.apply(random.choices(actions, weights)[0])
            choices = len(told)
            told += [repr((game.winner, game.view(0))), *map(repr, game.events)]
            digest = sha256("\n".join(told).encode()).hexdigest()
            print(path.stem, seed, choices, "\n".join(told) if verbose else digest)


def main():
    from measuring import CHECKOUT
    from release_1_0 import release_1_0

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=600)
    parser.add_argument("--games", type=int, default=6, help="for each deck")
    parser.add_argument("--verbose", action="store_true", help="compare, and show, whole lines")
    parser.add_argument("--play", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.play:
        play(options.play, options.games, options.verbose)
        return
    with TemporaryDirectory() as folder, release_1_0() as old:
        for number in range(options.decks):
            Path(folder, f"{number:05}.yaml").write_text(json.dumps(generated_deck(Random(number))))
        Path(folder, "bundled.yaml").write_bytes((old / "cards.yaml").read_bytes())
        command = [sys.executable, __file__, *sys.argv[1:], "--play", folder]
        before, after = (
            subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(code)}, text=True)
            for code in (old, CHECKOUT)
        )
    refused = {line.split()[0] for line in before.splitlines() if line.endswith("refused")}
    theirs, ours = (
        [line for line in text.splitlines() if line.split()[0] not in refused]
        for text in (before, after)
    )
    for old_line, new_line in zip(theirs, ours, strict=False):
        if old_line != new_line:
            sys.exit(f"The games differ.\n1.0: {old_line}\nNow: {new_line}")
    if len(theirs) != len(ours):
        sys.exit("One side played more games than the other.")
    if not options.verbose:
        choices = sum(int(line.split()[2]) for line in ours)
        decks = options.decks + 1 - len(refused)
        print(f"The same: {len(ours):,} games, {choices:,} choices, on {decks:,} decks.")


if __name__ == "__main__":
    main()
