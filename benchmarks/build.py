"""Time and peak memory of `build`, on a copy of the bundled game; and the time of `--help`."""

import argparse
import re
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measuring import CHECKOUT, measure


def reword(deck):
    """Gives the first loot card another English name."""
    text = deck.read_text(encoding="utf-8")
    text, edits = re.subn(r"(\ncards:\n.*?name:.*?\ben: )[^,}\n]+", r"\1Flotsam", text, flags=re.S)
    if edits != 1:
        sys.exit("Found no card to rename.")
    deck.write_text(text, encoding="utf-8")


def show(label, cost, target):
    print(f"{label:46}{cost.seconds:6.1f} s {cost.megabytes:5.0f} MB  (target {target})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="for each player count. Default: as build")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        deck, cache = Path(shutil.copy(CHECKOUT / "cards.yaml", folder)), Path(folder, "cache")

        def build(*more):
            games = () if options.games is None else ("--games", options.games)
            sizes = (*games, "--jobs", options.jobs)
            return measure("-m", "musket_print", "build", deck, *sizes, *more, cache=cache)

        show("Whole build, nothing cached", build(), "30 s, 300 MB")
        for kind in ("games", "worth"):
            shutil.rmtree(cache / kind, ignore_errors=True)
        show("Whole build, art cached", build(), "20 s, 300 MB")
        reword(deck)
        show("One language and paper, after a new name", build("--lang=en", "--paper=a4"), "5 s")
        helps = [measure("-m", "musket_print", "--help", cache=cache).seconds for _ in range(9)]
    print(f"{'--help':46}{median(helps):6.2f} s           (target 0.3 s)")


if __name__ == "__main__":
    main()
