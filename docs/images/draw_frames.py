"""Redraws the pictures of docs/frames.md and docs/theme.md, from the frames that the page shows."""

import re
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from musket_print import load_deck
from musket_print.deck.model import CARD_TYPES, Card, Ship
from musket_print.deck.project import BUNDLE, Project
from musket_print.render.card.painter import CardPainter, Side
from musket_print.render.card.raster import card_image

HERE = Path(__file__).parent
GAP = 14


def save_row(name: str, cards: list[Image.Image]) -> None:
    width, height = cards[0].width + GAP, cards[0].height + 2 * GAP
    row = Image.new("RGB", (len(cards) * width + GAP, height), "#dfe3e6")
    for number, card in enumerate(cards):
        row.paste(card, (GAP + number * width, GAP))
    row.quantize(255, dither=Image.Dither.NONE).save(HERE / name, optimize=True)


def main(folder: Path) -> None:
    page = (HERE.parent / "frames.md").read_text("utf-8")
    for name, text in re.findall(r"```yaml\n# (templates/frames/\S+)\n(.*?)```", page, re.DOTALL):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    deck = replace(load_deck(BUNDLE), project=Project(folder))

    def drawn(
        item: Card | Ship, frame: str, side: Side = "front", dpi: int = 100, outlines: bool = False
    ) -> Image.Image:
        painter = CardPainter(deck, "en", frame=frame)
        return card_image(painter, item, mark=3, side=side, dpi=dpi, outlines=outlines)

    def fullest(kind: str) -> Card:
        cards = [card for card in deck.cards if card.type == kind]
        return max(cards, key=lambda card: (bool(card.passive), bool(card.needs or card.trade_in)))

    crew = fullest("crew")
    types = [*map(fullest, CARD_TYPES), deck.ships[0]]
    save_row("card-types.png", [drawn(item, "classic") for item in types])
    fronts = [drawn(crew, frame) for frame in ("classic", "full-art", "plain")]
    save_row("frames.png", [*fronts, drawn(crew, "classic", "back"), drawn(crew, "plain", "back")])
    steps = [drawn(crew, frame, dpi=150) for frame in ("mine", "moved", "poster")]
    save_row("frames-steps.png", [drawn(crew, "classic", dpi=150, outlines=True), *steps])


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
