"""Plants three imbalances in the bundled deck, and times `tune` as it repairs each.

It must also propose nothing for the deck as it is.
"""

import argparse
import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from musket_print import load_deck
from musket_print.deck.edits import Edit, edited_text
from musket_print.deck.project import BUNDLE
from musket_print.playtest.workers import start_workers
from musket_print.tuning.search import Tuner

GAMES, SECONDS = 3_000, 600  # the command's defaults, when compiled


def rich_ship(deck):
    ship = next(each for each in deck.ships if "gold" in each.passive.gain)
    return [Edit(ship.id, "passive.gain.gold", ship.passive.gain["gold"] + 3)]


def rich_card(deck):
    catches = (card for card in deck.cards if card.type == "catch" and card.needs)
    card = min(catches, key=lambda each: sum(each.needs.values()))
    return [Edit(card.id, "gives.gold", card.gives["gold"] + 6)]


def cheap_attack(deck):
    """Every card that gives attack costs 1 less."""
    armed = [card for card in deck.cards if "attack" in card.gives and card.cost]
    dearest = {card.id: max(card.cost.items(), key=lambda pair: pair[1]) for card in armed}
    return [Edit(card, f"cost.{good}", cost - 1) for card, (good, cost) in dearest.items()]


PLANTS = {"ship": rich_ship, "card": rich_card, "attribute": cheap_attack, "none": lambda _: []}


def cpu_seconds():
    """Of this process, and of its workers that have ended."""
    return sum(os.times()[:4])


def repairs(name, folder, options):
    shipped = load_deck(BUNDLE)
    planted = PLANTS[name](shipped)
    (folder / "cards.yaml").write_text(edited_text(shipped, planted)[1], encoding="utf-8")
    start, cpu_start = time.perf_counter(), cpu_seconds()
    with start_workers(options.jobs) as workers:
        tuner = Tuner(load_deck(folder), workers, games=GAMES, seconds=SECONDS, seed=options.seed)
        reason = tuner.run()
    seconds, cpu = time.perf_counter() - start, cpu_seconds() - cpu_start
    print(f"{name}: {reason} in {seconds:.0f} s, {cpu:.0f} CPU s")
    for label, edits in (("planted", planted), ("proposed", tuner.best.edits)):
        print(f"  {label}:", ", ".join(f"{e.card} {e.field} {e.value}" for e in edits) or "nothing")
    for miss in tuner.best.misses:
        print(f"  still missed: {miss.target} {miss.subject} {miss.figure.value:.3f}")
    sys.stdout.flush()
    return reason == "met" and bool(planted) == bool(tuner.best.edits)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plants", nargs="*", default=PLANTS, help=f"of: {', '.join(PLANTS)}")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        failed = [name for name in options.plants if not repairs(name, Path(folder), options)]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
