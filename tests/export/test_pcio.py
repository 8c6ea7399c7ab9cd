"""Holds a table to what virtualtabletop's importer (server/pcioimport.mjs) reads and warns of."""

import json
from collections import Counter
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from zipfile import ZipFile

import pytest
from PIL import Image

from musket_print.deck.problems import UsageError
from musket_print.deck.project import Project
from musket_print.export.pcio import MOST_RESOURCES, export_pcio
from musket_print.render.card.painter import CardPainter
from tests.decks import card, deck
from tests.small_game import COPIES, small_game

IMPORTED = {
    "holder",
    "cardDeck",
    "card",
    "hand",
    "counter",
    "board",
    "seat",
    "automationButton",
    "spinner",
}


def table(game, folder, players=4):
    export_pcio(CardPainter(game, "en"), folder, players)
    [path] = folder.glob("*-en.pcio")
    with ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    widgets = json.loads(files["widgets.json"])
    assert len({widget["id"] for widget in widgets}) == len(widgets)
    return {widget["id"]: widget for widget in widgets}, files


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pcio")
    return table(small_game(folder), folder)


def of_type(widgets, *kinds):
    return [widget for widget in widgets.values() if widget["type"] in kinds]


def test_every_copy_lies_in_its_holder_with_the_loot_face_down(made):
    widgets, _ = made
    cards = [each for each in of_type(widgets, "card") if each["parent"]]
    assert Counter(each["cardType"].split(".")[0] for each in cards) == COPIES
    assert {(each["parent"], each["faceup"]) for each in cards} == {
        ("loot", False),
        ("ships", True),
    }
    for each in of_type(widgets, "card"):
        assert each["cardType"] in widgets[each["deck"]]["cardTypes"]
        assert each["parent"] == widgets[each["deck"]]["parent"]


def test_it_has_only_what_the_importer_takes_and_every_picture_is_inside(made):
    widgets, files = made
    assert files["schemaVersion"] == b"8"
    assert {widget["type"] for widget in widgets.values()} <= IMPORTED
    addresses = [board["boardImage"] for board in of_type(widgets, "board")]
    for each in of_type(widgets, "cardDeck"):
        addresses.append(each["backTemplate"]["objects"][0]["value"])
        assert all(
            isinstance(value, str) for kind in each["cardTypes"].values() for value in kind.values()
        )
        addresses += [kind["image"] for kind in each["cardTypes"].values()]
    used = {address.removeprefix("package://") for address in addresses}
    assert used == {name for name in files if name.startswith("userassets/")}
    for name in used:
        assert len(files[name]) < 2**21  # older importers drop a larger picture
        assert min(Image.open(BytesIO(files[name])).size) > 200


def test_the_buttons_move_cards_between_things_that_exist(made):
    widgets, _ = made
    moves = {}
    for button in of_type(widgets, "automationButton"):
        for step in button["clickRoutine"]["steps"]:
            [branch] = step["branches"]
            arguments = branch["args"]
            if branch["func"] == "SHUFFLE_CARDS":
                assert set(arguments["holders"]["value"]) <= widgets.keys()
                continue
            route = arguments["objects"]["holders"], arguments["to"]["value"]
            assert {*route[0], *route[1]} <= widgets.keys()
            moves[button["label"]] = (*route, arguments["quantity"]["value"])
    assert moves == {
        "Deal": (["loot"], ["seat1", "seat2", "seat3", "seat4"], 4),
        "Next lot": (["sales"], ["lot"], 1),
        "New round": (["discards", "sales", "lot"], ["loot"], 11),
    }


@pytest.mark.parametrize(("size", "resources"), [("poker", 3), ("88 x 63", MOST_RESOURCES)])
def test_nothing_overlaps_or_leaves_the_table(tmp_path, size, resources):
    small_game(tmp_path, size)
    names = [f"stuff{number}" for number in range(resources)]
    game = deck(card("cod", "catch"), resources=names, resource_slots=9, starting_gold=2)
    widgets, _ = table(replace(game, project=Project(tmp_path)), tmp_path, 3)
    assert len(of_type(widgets, "seat")) == 3
    assert widgets["player3-counter-gold"]["counterValue"] == 2
    boxes = [
        (each["x"], each["y"], each["x"] + each["width"], each["y"] + each["height"])
        for each in of_type(widgets, "holder", "counter", "hand", "automationButton")
    ]
    assert all(0 <= a < c <= 1600 and 0 <= b < d <= 1000 for a, b, c, d in boxes)
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_more_resources_than_a_board_holds_are_refused(tmp_path):
    names = [f"stuff{number}" for number in range(MOST_RESOURCES + 1)]
    with pytest.raises(UsageError, match="export tts"):
        table(deck(resources=names), tmp_path)
