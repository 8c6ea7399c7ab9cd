"""Projects written in format 1 must open whole in every later version."""

import pickle
import shutil
from dataclasses import astuple
from pathlib import Path

import pytest

from musket_print.deck.loading import load_deck
from musket_print.deck.model import About, Ship
from tests.decks import card, passive, trade_in


def names(es, en):
    return {"es": es, "en": en}


CARDS = (
    card(
        "timber",
        "resource",
        {2: 3, 3: 1, 4: 1},
        name=names("Tablones", "Timber"),
        art="plank.svg",
        gives={"wood": 2, "iron": 1},
    ),
    card(
        "swivel-gun",
        "upgrade",
        name=names("Pedrero", "Swivel gun"),
        gives={"attack": 1},
        cost={"iron": 1},
        passive=passive(discount={"wood": 1}, plunder={"taken": 1, "suffered": 2}),
    ),
    card(
        "long-gun",
        "upgrade",
        2,
        name=names("Cañón largo", "Long gun"),
        gives={"attack": 2},
        cost={"iron": 2},
        trade_in=trade_in("swivel-gun", iron=1),
        passive=passive(slots={"hold": 1}),
    ),
    card(
        "swordfish",
        "catch",
        {4: 1},
        name=names("Pez espada", "Swordfish"),
        gives={"gold": 4},
        needs={"fishing": 2},
    ),
    card(
        "quartermaster",
        "crew",
        name=names("Contramaestre", "Quartermaster"),
        gives={"navigation": 1},
        cost={"gold": 2},
        needs={"crew": 1},
        passive=passive(
            "catch_cashed", at_least={"crew": 2}, rivals_lose={"gold": 1}, bonus={"attack": 1}
        ),
        flavour=names("Cuenta dos veces cada barril, y luego otra.", "Counts every barrel twice."),
        locked=True,
    ),
)
SHIPS = (
    Ship(
        id="sloop",
        name=names("Balandra", "Sloop"),
        passive=passive("round_end", gain={"wood": 1}),
        locked=True,
    ),
    Ship(
        id="galley",
        name=names("Galera", "Galley"),
        passive=passive("round_end", behind=True, take={"gold": 1}),
    ),
)


@pytest.mark.parametrize("kind", ["yaml", "csv"])
def test_a_format_1_project_opens_whole(kind):
    deck = load_deck(Path(__file__).parent / "format1" / kind)
    assert (deck.cards, deck.ships, deck.warnings) == (CARDS, SHIPS, ())
    assert deck.game == About(
        "Mosquete",
        "1.10",
        ("es", "en"),
        "The author",
        "All rights reserved",
        "https://example.org/musket",
    )
    assert astuple(deck.rules)[:11] == (12, 2, 5, 3, 4, 3, 4, 2, 2, 2, 4)
    assert astuple(deck.rules)[11:18] == (
        "end_of_hand",
        "each_hand",
        "units",
        "once_around",
        "bid_plus_cost",
        0,
        1,
    )
    assert deck.resources == {"wood": names("Madera", "Wood"), "iron": names("Hierro", "Iron")}
    assert deck.targets == {"seat_gap": 0.03}
    long = deck.with_variant("long")
    assert (long.rules.winning_gold, long.rules.hand_size, long.targets) == (
        15,
        5,
        {"seat_gap": 0.05},
    )


@pytest.mark.parametrize("name", ["cards.xlsx", "cards.ods"])
def test_a_format_1_workbook_opens_whole(sheet_sample, name):
    shutil.copy(Path(__file__).parent / "format1/workbooks" / name, sheet_sample.folder)
    deck = sheet_sample.change("cards.csv", name).load()
    assert (deck.cards, deck.warnings) == (CARDS, ())


def test_a_deck_can_be_sent_to_a_worker(clean):
    assert pickle.loads(pickle.dumps(clean)) == clean


def test_the_bundled_game_loads_without_a_warning(shipped):
    assert shipped.warnings == ()
