"""Draws report.png and preview.png again: the bundled game, with one catch made far too good."""

import shutil
import subprocess
import sys
from collections import deque
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from musket_print import load_deck
from musket_print.deck.frozen import EMPTY, FrozenDict
from musket_print.deck.model import Deck
from musket_print.deck.project import BUNDLE
from musket_print.deck.yaml_writer import deck_text
from musket_print.preview.server import live_preview

HERE = Path(__file__).parent
PICTURES_DRAWN = """() => [...document.querySelectorAll('.tile:not([hidden]) img')]
    .every(image => image.complete && image.getAttribute('src') === image.dataset.wanted)"""


def spoiled(deck: Deck) -> Deck:
    catches = (card for card in deck.cards if card.type == "catch")
    richest = max(catches, key=lambda card: card.gives.get("gold", 0) * card.copies_for(4))
    better = replace(richest, gives=FrozenDict({"gold": 9}), needs=EMPTY)
    return replace(deck, cards=tuple(better if card is richest else card for card in deck.cards))


def save(page: Page, name: str) -> None:
    page.screenshot(path=HERE / name)
    with Image.open(HERE / name) as image:
        smaller = image.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
    smaller.save(HERE / name, optimize=True)


def draw_preview(page: Page, folder: Path, deck: Deck) -> None:
    (folder / "cards.yaml").write_text(deck_text(deck, None), "utf-8")
    with live_preview(folder, None, 0, stages=(250,)) as live:
        Thread(target=deque, args=(live.follow_saves(), 0), daemon=True).start()
        page.goto(live.server.url)
        for name, choice in (("language", "en"), ("type", "catch"), ("order", "strongest")):
            page.select_option(f"[name={name}]", choice)
        page.wait_for_selector("#targets")
        (folder / "cards.yaml").write_text(deck_text(spoiled(deck), None), "utf-8")
        page.wait_for_selector("#effect")
        if page.is_visible("#problems"):
            page.click("#problems > button")
        page.wait_for_selector("#changed", state="hidden")
        page.wait_for_function(PICTURES_DRAWN)
        save(page, "preview.png")
        live.stop.set()


def draw_report(page: Page, folder: Path) -> None:
    command = [sys.executable, "-m", "musket_print", "playtest", str(folder), "--lang=en"]
    subprocess.run([*command, "--games=500"], check=True, capture_output=True)
    page.goto((folder / "output/en/report.html").as_uri())
    page.select_option("#scope", "3")
    save(page, "report.png")


def main() -> None:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        found = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=found)
        page = browser.new_page(viewport={"width": 1280, "height": 860}, locale="en-GB")
        page.set_default_timeout(300_000)
        draw_preview(page, Path(name), load_deck(BUNDLE))
        draw_report(page, Path(name))


if __name__ == "__main__":
    main()
