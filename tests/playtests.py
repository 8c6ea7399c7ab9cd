"""Decks to playtest, whose results do not hang on the standard bot's finer judgement."""

from dataclasses import replace

from musket_print.deck.frozen import FrozenDict
from musket_print.playtest.schedule import Schedule, playtest
from musket_print.playtest.workers import Workers
from tests.decks import card, deck, ship

CARDS = (
    card("timber", "resource", 24, gives={"wood": 2}),
    card("gun", "upgrade", 20, gives={"attack": 1}, cost={"wood": 1}),
    card("cod", "catch", 20, gives={"gold": 2}),
    card("pilot", "crew", 24, gives={"navigation": 1}, cost={"gold": 1}),
)
SHIPS = tuple(ship(name, gain={"wood": 1}) for name in ("ark", "brig", "cog", "dhow"))
# Nobody can sell, catch or be paid tribute, so nobody ever has gold.
ENDLESS = """\
format: 1
game: {title: Doldrums, version: "1.0", languages: [en]}
rules: {hands_per_round: 1, hand_size: 1, hold_size: 0, tribute: 0}
resources: {wood: {en: Wood}}
ships:
  - {id: ark, name: {en: Ark}, passive: {bonus: {fishing: 1}}}
  - {id: brig, name: {en: Brig}, passive: {bonus: {fishing: 2}}}
  - {id: cog, name: {en: Cog}, passive: {bonus: {fishing: 3}}}
  - {id: dhow, name: {en: Dhow}, passive: {bonus: {fishing: 4}}}
cards:
  - {id: net, type: upgrade, name: {en: Net}, gives: {fishing: 1}, copies: 8}
"""
QUICK = ("--games", 4, "--jobs", 1)


def plain(*more, ships=SHIPS, **rules):
    return deck(*CARDS, *more, ships=ships, **rules)


def aiming(game, **targets):
    return replace(game, targets=FrozenDict(targets))


def run_of(game, games, **schedule):
    return playtest(game, Schedule(games=games, **{"strategies": ()} | schedule), Workers())


def report_of(game, games, **schedule):
    run = run_of(game, games, **schedule)
    assert run.faults == []
    return run.report(game)


def files_in(folder):
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def append(folder, text):
    with (folder / "cards.yaml").open("a", encoding="utf-8") as file:
        file.write(text)
