"""Redraws the pictures of what a build writes: result-*.png, download*.png and layouts.png.

Give it the folder of a build of the bundled game: python docs/images/draw_print.py output
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright
from pypdfium2 import PdfDocument

from musket_print import load_deck
from musket_print.deck.model import Card, Deck
from musket_print.deck.project import BUNDLE
from musket_print.render.card.painter import CardPainter
from musket_print.render.card.raster import card_image
from musket_print.render.sheets.copies import copies_of
from musket_print.render.sheets.imposition import SheetOptions
from musket_print.render.sheets.pages import SheetFile

HERE = Path(__file__).parent
WIDTH, GAP = 1396, 16
# Of the A4 files: the cover, a page of rules, a sheet of faces and a mat, counted from 0.
PAGES = (("rulebook", 0), ("rulebook", 2), ("cards", 20), ("extras", 2))


def save(name: str, image: Image.Image) -> None:
    image.convert("RGB").quantize(255, dither=Image.Dither.NONE).save(HERE / name, optimize=True)


def page_image(path: Path, number: int) -> Image.Image:
    with PdfDocument(path) as pdf:
        return pdf[number].render(scale=1.5).to_pil()


def save_rows(name: str, rows: list[list[Image.Image]], ground: str) -> None:
    """Each row is scaled to the same width."""
    placed, top = [], GAP
    for row in rows:
        scale = (WIDTH - GAP * (len(row) + 1)) / sum(image.width for image in row)
        left, height = GAP, round(max(image.height for image in row) * scale)
        for image in row:
            size = round(image.width * scale), round(image.height * scale)
            corner = left, top + (height - size[1]) // 2
            placed.append((image.resize(size, Image.Resampling.LANCZOS), corner))
            left += size[0] + GAP
        top += height + GAP
    whole = Image.new("RGB", (WIDTH, top), ground)
    for image, corner in placed:
        whole.paste(image, corner)
    save(name, whole)


def samples(deck: Deck) -> list[Card]:
    """Of three types, the card with most to show."""
    return [
        max(
            (card for card in deck.cards if card.type == kind),
            key=lambda card: (bool(card.passive or card.trade_in), sum(card.gives.values())),
        )
        for kind in ("upgrade", "catch", "crew")
    ]


def draw_result(deck: Deck, language: str, output: Path) -> None:
    painter, cards = CardPainter(deck, language), samples(deck)
    faces = [card_image(painter, item, dpi=200) for item in (deck.ships[0], *cards)]
    back = card_image(painter, cards[0], side="back", dpi=200)
    pages = [page_image(output / language / f"{kind}-a4.pdf", number) for kind, number in PAGES]
    pages[-1] = pages[-1].rotate(-90, expand=True)  # the mat lies sideways on its page
    save_rows(f"result-{language}.png", [[*faces, back], pages], "#e6dfc9")


def draw_layouts(deck: Deck, scratch: Path) -> None:
    copies = [copies_of(deck, [card.id], 4)[0] for card in samples(deck) for _copy in range(3)]
    options = [SheetOptions(layout) for layout in ("duplex", "gutterfold", "bleed", "single")]
    pages = []
    for number, each in enumerate([*options, SheetOptions(low_ink=True)]):
        path = scratch / f"{number}.pdf"
        SheetFile(path, CardPainter(deck, "en", low_ink=each.low_ink), "a4", each).write(copies)
        pages.append(page_image(path, 0))
    save_rows("layouts.png", [pages], "#dfe3e6")


def draw_downloads(output: Path, scratch: Path) -> None:
    with sync_playwright() as playwright:
        found = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=found)
        for language, name in (("en", "download.png"), ("es", "download-es.png")):
            page = browser.new_page(viewport={"width": 1280, "height": 800}, locale=language)
            page.set_default_timeout(300_000)
            page.goto((output / "index.html").as_uri())
            page.screenshot(path=scratch / name)
            save(name, Image.open(scratch / name))


def main(output: Path, scratch: Path) -> None:
    deck = load_deck(BUNDLE)
    for language in deck.game.languages:
        draw_result(deck, language, output)
    draw_layouts(deck, scratch)
    draw_downloads(output, scratch)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]).resolve(), Path(folder))
