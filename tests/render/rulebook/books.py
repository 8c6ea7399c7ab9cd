"""A small deck that can show every example, and ways to read its rulebook."""

from dataclasses import replace

from musket_print.deck.project import Project
from musket_print.render.card.painter import CardPainter
from musket_print.render.rulebook.blocks import words_of
from musket_print.render.rulebook.template import read_book
from tests.decks import card, deck, ship, trade_in

LANGUAGES = ("es", "en")
CARDS = (
    card("planks", "resource", 4, gives={"wood": 3}),
    card("chart", "upgrade", 4, gives={"navigation": 2}, cost={"wood": 1}),
    card("gun", "upgrade", {2: 2, 4: 1}, gives={"attack": 1}, cost={"iron": 1}),
    card("cannon", "upgrade", 2, gives={"attack": 3}, cost={"iron": 2}, trade_in=trade_in("gun")),
    card("bell", "catch", 4, gives={"gold": 3}, needs={"navigation": 2}),
    card("mate", "crew", {2: 3, 3: 2}, gives={"navigation": 1}, cost={"gold": 1}),
)
SHIPS = (ship("ark", gain={"iron": 1}), ship("brig", gain={"gold": 1}), ship("cog"), ship("dhow"))


def small(*more_cards, **rules):
    return deck(*CARDS, *more_cards, ships=SHIPS, **rules)


def with_template(game, folder, source, name="en.md.j2"):
    path = folder / "templates/rulebook" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(source if isinstance(source, bytes) else source.encode())
    return replace(game, project=Project(folder))


def book(game, language="en"):
    return read_book(CardPainter(game, language))


def text(game, language="en"):
    return "\n".join(words_of(runs) for runs, _ in book(game, language).texts())
