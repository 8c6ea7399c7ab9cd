"""Times `cards` beside bare reportlab, and checks that its cost grows no faster than the deck.

The baseline is `bare_cards.py`. Times are CPU seconds. Needs Linux or macOS.
"""

import argparse
import os
import random
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bare_cards import WORDS
from PIL import Image, ImageFilter

from musket_print.deck.project import BUNDLE

COUNTS, PICTURES = (1200, 2400, 4800), 20
MOST_TIMES_THE_BASELINE, MOST_MEGABYTES = 3, 200
NOISE = 1.15
BASELINE = Path(__file__).with_name("bare_cards.py")
HEAD = """\
format: 1
game: {title: Musket, version: "1.0", languages: [es]}
resources: {wood: {es: Madera}, iron: {es: Hierro}}
ships:
"""


class Cost(NamedTuple):
    seconds: float  # of CPU
    megabytes: float


def measure(*arguments, cache):
    environment = os.environ | {"MUSKET_PRINT_CACHE": str(cache)}
    command = [sys.executable, *map(str, arguments)]
    process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"Failed: {' '.join(command)}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6)


def pictures(kind, folder, pixels=(800, 700)):
    """The game's own illustrations, or as many PNG files."""
    if kind == "svg":
        files = [*(BUNDLE / "art/crew").glob("*.svg"), *(BUNDLE / "art/upgrades").glob("*.svg")]
        return sorted(file.relative_to(BUNDLE / "art").as_posix() for file in files)[:PICTURES]
    (folder / "art").mkdir()
    for number in range(PICTURES):
        blobs = Image.frombytes("RGB", (16, 14), random.Random(number).randbytes(16 * 14 * 3))
        image = blobs.resize(pixels, Image.Resampling.NEAREST)
        image.filter(ImageFilter.GaussianBlur(3)).save(folder / f"art/{number}.png")
    return [f"{number}.png" for number in range(PICTURES)]


def card_line(number, art, dice):
    first, second = dice.randint(1, 6), dice.randint(1, 6)
    numbers = (
        f"type: resource, gives: {{wood: {first}}}",
        f"type: upgrade, gives: {{attack: {first}}}, cost: {{iron: {second}}}",
        f"type: catch, gives: {{gold: {first}}}, needs: {{fishing: {second}}}",
        f"type: crew, gives: {{navigation: {first}}}, cost: {{gold: {second}}}, "
        f"passive: {{when: round_end, gain: {{wood: {dice.randint(1, 6)}}}}}",
    )[number % 4]
    flavour = " ".join(dice.choices(WORDS.split(), k=14 if "passive" in numbers else 25))
    words = f"name: {{es: Marinero {number}}}, flavour: {{es: {flavour}}}"
    return f"  - {{id: card-{number}, {numbers}, {words}, art: {art}}}\n"


def write_project(folder, count, kind):
    folder.mkdir()
    art, dice = pictures(kind, folder), random.Random(count)
    ships = [
        f"  - {{id: ship-{n}, name: {{es: Barco {n}}}, passive: {{gain: {{gold: {n}}}}}}}\n"
        for n in range(1, 5)
    ]
    cards = [card_line(number, art[number % PICTURES], dice) for number in range(count)]
    (folder / "cards.yaml").write_text("".join([HEAD, *ships, "cards:\n", *cards]), "utf-8")


def side_by_side(baseline, work, count, kind, runs):
    """The costs of the baseline, of `cards`, and of `cards` before its pictures were cached."""
    folder = work / f"{kind}-{count}"
    write_project(folder, count, kind)
    ours = ("-m", "musket_print", "cards", folder, "--lang", "es", "--paper", "a4", "--out")
    theirs = (baseline, count, work)
    commands = [(theirs, (*ours, folder / f"out-{run}")) for run in range(runs + 1)]
    first, *rest = [[measure(*each, cache=folder / "cache") for each in pair] for pair in commands]
    medians = [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rest, strict=True)]
    return *medians, first[1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "baseline", type=Path, nargs="?", default=BASELINE, help="a script that takes COUNT FOLDER"
    )
    parser.add_argument("--quick", action="store_true", help=f"only {COUNTS[0]:,} cards")
    parser.add_argument("--runs", type=int, default=3, help="timed runs of each; the median counts")
    given = parser.parse_args()
    counts, costs, misses = COUNTS[:1] if given.quick else COUNTS, {}, []
    print("cards  art  baseline s  cards s  times    MB  uncached s  uncached MB")
    with TemporaryDirectory() as work:
        pictures("png", Path(work), (600, 450))
        for count, kind in [(COUNTS[0], "png"), *((count, "svg") for count in counts)]:
            floor, ours, cold = side_by_side(given.baseline, Path(work), count, kind, given.runs)
            times, costs[count] = ours.seconds / floor.seconds, ours
            print(
                f"{count:5}  {kind}  {floor.seconds:10.2f}  {ours.seconds:7.2f}  {times:5.1f}  "
                f"{ours.megabytes:4.0f}  {cold.seconds:10.2f}  {cold.megabytes:11.0f}"
            )
            if count == COUNTS[0] and times > MOST_TIMES_THE_BASELINE:
                misses.append(f"{kind}: over {MOST_TIMES_THE_BASELINE} times the baseline")
            if count == COUNTS[0] and ours.megabytes >= MOST_MEGABYTES:
                misses.append(f"{kind}: not under {MOST_MEGABYTES} MB")
    for count in counts[1:]:
        pairs = zip(costs[count], costs[COUNTS[0]], strict=True)
        if any(large / small > NOISE * count / COUNTS[0] for large, small in pairs):
            misses.append(f"{count} cards: the cost grew faster than the deck")
    sys.exit(f"Missed: {'; '.join(misses)}." if misses else 0)


if __name__ == "__main__":
    main()
