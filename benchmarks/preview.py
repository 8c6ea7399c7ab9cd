"""Times `preview` from a save to the new pictures in Chromium, on the bundled game.

The clock stops when every picture on the screen is up to date. Bots play behind, as in real use.
The last row runs on until the page says which targets a save of cards.yaml broke or mended.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from musket_print import load_deck
from musket_print.deck.frozen import FrozenDict
from musket_print.deck.project import BUNDLE
from musket_print.deck.spreadsheet.cell_writer import rows_of
from musket_print.deck.spreadsheet.xlsx_file import write_xlsx
from musket_print.deck.yaml_writer import deck_text

MOST_SECONDS, MOST_SECONDS_FOR_TARGETS, MILLISECONDS_BETWEEN_SAVES = 1, 3, 1500
FIRST = "document.querySelector('.tile img')?.getAttribute('src')"
UP_TO_DATE = f"""old => {FIRST} && {FIRST} !== old
    && [...document.querySelectorAll('.tile img')]
        .filter(image => image.getBoundingClientRect().top < innerHeight)
        .every(image => image.complete && image.getAttribute('src') === image.dataset.wanted)"""
TARGETS_TOLD = "() => !document.querySelector('#effect').hidden"
DECK = load_deck(BUNDLE)


def edited(number):
    """The deck, with a first card that gives more: a new picture, and new games."""
    first, *rest = DECK.cards
    gives = FrozenDict({key: amount + number for key, amount in first.gives.items()})
    return replace(DECK, cards=(replace(first, gives=gives), *rest))


def write_yaml(draft, number):
    draft.write_text(deck_text(edited(number), None), "utf-8")


def write_sheet(draft, number):
    write_xlsx(rows_of(edited(number)), draft)


def write_picture(draft, number):
    drawing = DECK.project.art(DECK.cards[0].art).read_text("utf-8")
    dot = f'<circle cx="50" cy="50" r="{10 + number}" fill="#c00"/></svg>'
    draft.write_text(drawing.replace("</svg>", dot), "utf-8")


def write_theme(draft, number):
    draft.write_text(f'palette: {{ink: "#1020{0x30 + number:02x}"}}', "utf-8")


def write_frame(draft, number):
    draft.write_text(f"extends: {('plain', 'full-art')[number % 2]}", "utf-8")


SAVES = {
    "cards.yaml": ("cards.yaml", write_yaml),
    "spreadsheet": ("cards.xlsx", write_sheet),
    "picture": (f"art/{DECK.cards[0].art}", write_picture),
    "template": ("templates/theme.yaml", write_theme),
    "frame": ("templates/frames/own.yaml", write_frame),
    "targets": ("cards.yaml", write_yaml),
}


@contextmanager
def preview(folder):
    """With a cache of its own, or an earlier run's games would be found there."""
    environment = os.environ | {"MUSKET_PRINT_CACHE": str(folder / ".cache")}
    command = [sys.executable, "-m", "musket_print", "preview", folder, "--no-open", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield next(word for word in process.stdout.readline().split() if "://" in word)
        finally:
            process.terminate()


def time_saves(browser, folder, name, write, runs, until_targets):
    file, draft = folder / name, folder / ".draft"
    file.parent.mkdir(parents=True, exist_ok=True)
    sheet = name if write is write_sheet else None
    (folder / "cards.yaml").write_text(deck_text(DECK, sheet), "utf-8")
    if write is write_frame:
        (folder / "templates/theme.yaml").write_text("frame: own", "utf-8")
    write(file, 0)
    with preview(folder) as url, browser.new_page(viewport={"width": 1440, "height": 900}) as page:
        page.goto(url)
        page.wait_for_function(UP_TO_DATE, arg="")
        for number in range(1, runs + 1):
            page.wait_for_timeout(MILLISECONDS_BETWEEN_SAVES)
            if until_targets:
                page.wait_for_selector("#targets")
            old = page.evaluate(FIRST)
            write(draft, number)
            start = time.perf_counter()
            draft.replace(file)
            page.wait_for_function(UP_TO_DATE, arg=old, polling=10)
            if until_targets:
                page.wait_for_function(TARGETS_TOLD, polling=10)
            yield time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="saves of each; the median counts")
    runs, misses = parser.parse_args().runs, []
    print("saved        median s  worst s")
    with sync_playwright() as playwright:
        found = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=found)
        for label, (name, write) in SAVES.items():
            targets = label == "targets"
            with TemporaryDirectory() as folder:
                seconds = list(time_saves(browser, Path(folder), name, write, runs, targets))
            print(f"{label:11}  {median(seconds):8.2f}  {max(seconds):7.2f}", flush=True)
            if median(seconds) > (MOST_SECONDS_FOR_TARGETS if targets else MOST_SECONDS):
                misses.append(label)
    sys.exit(f"Too slow: {', '.join(misses)}." if misses else 0)


if __name__ == "__main__":
    main()
