import json
from collections import Counter
from itertools import combinations
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from musket_print import load_deck
from musket_print.render.card.painter import CardPainter
from musket_print.render.card.raster import card_image
from musket_print.render.extras.extras_file import write_extras
from musket_print.text.passives import uses_die
from tests.small_game import edit, small_game

HERE = Path()


@pytest.fixture(autouse=True)
def deck(tmp_path, monkeypatch):
    deck = small_game(tmp_path / "mi año")
    monkeypatch.chdir(tmp_path / "mi año")
    return deck


@pytest.fixture
def export(cli):
    def run(kind, *arguments):
        result = cli("export", kind, *arguments, "--lang", "en")
        assert result.status == 0, result.err
        return Path("output", kind, "en")

    return run


def names(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.png"))


def picture(path):
    with Image.open(path) as image:
        image.load()
    return image


def specs(folder):
    images = map(picture, folder.rglob("*.png"))
    return {(image.size, image.mode, round(image.info["dpi"][0])) for image in images}


def shows(image, deck, id, mark=2, side="front"):
    wanted = card_image(CardPainter(deck, "en"), deck.printed[id], mark=mark, side=side)
    small = (each.resize((75, 105), Image.Resampling.BOX) for each in (image, wanted))
    return max(high for _, high in ImageStat.Stat(ImageChops.difference(*small)).extrema) < 60


def test_png_has_each_different_face_and_both_backs(export, deck):
    folder = export("png")
    assert names(folder / "loot") == [
        f"{name}.png" for name in ("cod", "gun", "timber.3p", "timber.4p", "timber")
    ]
    assert names(folder / "backs") == ["loot.png", "ships.png"]
    assert specs(folder) == {((750, 1050), "RGB", 300)}
    assert shows(picture(folder / "ships/junk.png"), deck, "junk")
    assert not shows(picture(folder / "loot/timber.3p.png"), deck, "timber")


def test_gamecrafter_names_count_the_copies_and_old_names_go(export, deck):
    export("gamecrafter")
    edit(HERE, "copies: 2", "copies: 5")
    folder = export("gamecrafter")
    assert [name for name in names(folder) if "gun" in name] == ["gun[back].png", "gun[face,5].png"]
    assert specs(folder) == {((825, 1125), "RGB", 300)}
    trim = (37, 37, 787, 1087)
    assert shows(picture(folder / "timber.3p[face,1].png").crop(trim), deck, "timber", 3)
    assert shows(picture(folder / "sloop[back].png").crop(trim), deck, "sloop", side="back")


def test_mpc_has_a_front_and_a_back_for_every_copy(export, deck):
    folder = export("mpc")
    assert len(names(folder / "fronts")) == 11
    assert names(folder / "fronts") == names(folder / "backs")
    assert specs(folder) == {((822, 1122), "RGB", 300)}
    gun = picture(folder / "fronts/006-gun.png")
    assert shows(gun.crop((36, 36, 786, 1086)), deck, "gun")
    assert gun.getpixel((0, 0)) == gun.getpixel((40, 500))


@pytest.mark.parametrize(
    ("size", "kind", "pixels"),
    [
        ("tarot", "gamecrafter", (900, 1500)),
        ("63 x 88", "mpc", (816, 1110)),
        ("63 x 88", "gamecrafter", (825, 1125)),
    ],
)
def test_another_card_size_gets_the_services_template_for_it(export, size, kind, pixels):
    small_game(HERE, size)
    assert specs(export(kind)) == {(pixels, "RGB", 300)}


def test_a_size_that_the_service_does_not_cut_is_refused(cli):
    small_game(HERE, "60 x 100")
    result = cli("export", "mpc")
    assert (result.status, "60 × 100 mm" in result.err) == (2, True)
    assert not Path("output").exists()


def test_exporting_one_language_keeps_the_other(cli, export):
    cli("export", "png", "--lang", "es")
    assert names(export("png")) == names(Path("output/png/es"))


@pytest.fixture
def cards_alone(monkeypatch):
    """The seats and the rulebook take most of the time, and one test has them."""
    monkeypatch.setattr("musket_print.export.tts._ObjectMaker.seat", lambda *_: [])
    monkeypatch.setattr("musket_print.export.tts._ObjectMaker._rulebook", lambda *_: {})


def tabletop(folder):
    return json.loads((folder / "musket-en.json").read_bytes())["ObjectStates"]


def path_of(url):
    """A raw path, with its space and its ñ."""
    path = url.removeprefix("file:///")
    return Path(path if path[1] == ":" else f"/{path}")


def local(url):
    return picture(path_of(url))


def face_of(pile, card):
    number, slot = divmod(card["CardID"], 100)
    sheet = pile["CustomDeck"][str(number)]
    image = local(sheet["FaceURL"])
    width, height = image.width / sheet["NumWidth"], image.height / sheet["NumHeight"]
    row, column = divmod(slot, sheet["NumWidth"])
    assert max(image.size) <= 4096
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def test_tts_has_the_loot_and_the_ships_with_their_own_pictures(export, deck, cards_alone):
    loot, ships, *_ = tabletop(export("tts"))
    cards = loot["ContainedObjects"]
    assert Counter(card["Nickname"] for card in cards) == {"Timber": 4, "Gun": 2, "Cod": 1}
    assert loot["DeckIDs"] == [card["CardID"] for card in cards]
    assert cards[3]["Description"] == "4+ players"
    assert shows(face_of(loot, cards[3]), deck, "timber", 4)
    assert shows(face_of(ships, ships["ContainedObjects"][3]), deck, "whaler")
    assert shows(local(ships["CustomDeck"]["2"]["BackURL"]), deck, "whaler", side="back")


def test_tts_spans_sheets_past_seventy_faces(export, cards_alone):
    fish = "  - {{id: f{0}, type: catch, name: {{es: P{0}, en: F{0}}}, gives: {{gold: {0}}}}}\n"
    edit(HERE, "cards:\n", "cards:\n" + "".join(fish.format(number) for number in range(1, 72)))
    loot, ships, *_ = tabletop(export("tts"))
    assert (list(loot["CustomDeck"]), list(ships["CustomDeck"])) == (["1", "2"], ["3"])
    assert loot["DeckIDs"][69:71] == [169, 200]
    for number in (70, 71):
        card = loot["ContainedObjects"][number - 1]
        assert shows(face_of(loot, card), load_deck(HERE), f"f{number}")


def test_the_base_url_stands_for_the_tts_folder(export, cards_alone):
    loot, *_ = tabletop(export("tts", "--base-url", "https://example.org/my game/"))
    url = loot["CustomDeck"]["1"]["FaceURL"]
    assert Path("output/tts", url.removeprefix("https://example.org/my%20game/")).is_file()


@pytest.mark.parametrize(
    "arguments",
    [
        "tts --base-url example.org",
        "tts --base-url https://example.org/?a",
        "png --base-url x",
        "mpc --rounded",
        "csv --players 2",
        "x",
    ],
)
def test_wrong_usage_writes_nothing(cli, arguments):
    assert cli("export", *arguments.split()).status == 2
    assert not Path("output").exists()


@pytest.mark.parametrize("kind", ["csv", "xlsx", "yaml"])
def test_a_project_is_exported_into_a_folder_of_its_kind(cli, deck, kind):
    assert cli("export", kind).out == f"Wrote output/{kind}\n"
    assert load_deck(Path("output", kind)) == deck


def test_a_spreadsheet_is_said_to_belong_to_a_copy(cli):
    assert "a copy of the project, with the cards in cards.csv" in cli("export", "csv").err


def test_png_can_round_the_corners(export):
    alpha = picture(export("png", "--rounded", "--players", 2) / "loot/cod.png").getchannel("A")
    corners = [(0, 0), (749, 0), (0, 1049), (749, 1049), (8, 8)]
    assert [alpha.getpixel(corner) for corner in corners] == [0] * 5
    assert alpha.crop((0, 38, 750, 1012)).getextrema() == (255, 255)
    assert not Path("output/png/en/loot/timber.3p.png").exists()


def test_mpc_says_which_product_to_order(cli):
    small_game(HERE, "63 x 88")
    said = cli("export", "mpc", "--lang", "en", "--players", 2).out
    assert "63 × 88 mm, not poker size, in a deck of 9 cards" in said


def test_a_landscape_card_is_turned_for_a_service_and_its_back_the_other_way(export):
    deck = small_game(HERE, "88.9 x 63.5")
    folder, trim = export("mpc", "--players", 2), (36, 36, 786, 1086)
    for side, turn in (("front", -90), ("back", 90)):
        image = picture(folder / f"{side}s/003-gun.png").crop(trim).rotate(turn, expand=True)
        assert shows(image, deck, "gun", side=side)


def footprint(state):
    """Of a tile, in the game's units: left, near, right and far."""
    image, at = local(state["CustomImage"]["ImageURL"]), state["Transform"]
    half = [edge / min(image.size) * at["scaleX"] for edge in image.size]
    across, deep = reversed(half) if at["rotY"] % 180 else half
    return at["posX"] - across, at["posZ"] - deep, at["posX"] + across, at["posZ"] + deep


def test_tts_is_a_whole_table_for_so_many_players(export):
    players = 3
    edit(HERE, "gives: {gold: 3}", 'gives: {gold: 3}\n    text: {es: a, en: "[b]Win** 1 {gold}."}')
    states = tabletop(export("tts", "--players", players))
    loot = states[0]["ContainedObjects"]
    assert len(loot) == 6
    assert loot[-1]["Description"] == "(b)Win** 1 gold."
    names = Counter(state["Nickname"] for state in states)
    assert [names[f"Player {seat}"] for seat in (1, 2, 3, 4)].count(1) == players
    assert (names["Attack"], names["A round at a glance"]) == (players, players)
    assert (names["The lead"], names["Sales"], names["Discards"]) == (1, 1, 1)
    bags = [state for state in states if state["Name"] == "Infinite_Bag"]
    assert [bag["ContainedObjects"][0]["Nickname"] for bag in bags] == ["Gold", "Gold ×5", "Wood"]
    [rules] = [state["CustomPDF"]["PDFUrl"] for state in states if "CustomPDF" in state]
    assert path_of(rules).read_bytes().startswith(b"%PDF")
    boards = [footprint(state) for state in states if state.get("Locked")]
    for a, b in combinations(boards, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    for marker in (footprint(state) for state in states if state["Nickname"] == "Attack"):
        assert any(a < marker[0] < c and b < marker[1] < d for a, b, c, d in boards)


@pytest.mark.parametrize(("arguments", "header"), [((), "nombre"), (("--lang", "en"), "name")])
def test_a_sheets_headers_are_in_the_games_language_or_the_one_asked_for(cli, arguments, header):
    Path("playtests.csv").write_text("date,notes\n", encoding="utf-8")
    cli("export", "csv", *arguments)
    assert header in Path("output/csv/cards.csv").read_text("utf-8").splitlines()[0].lower()
    assert Path("output/csv/playtests.csv").is_file()


def test_an_id_that_changes_only_in_case_still_exports(export):
    export("png", "--players", 2)
    edit(HERE, "id: cod", "id: Cod")
    assert names(export("png", "--players", 2) / "loot") == ["Cod.png", "gun.png", "timber.png"]


def test_a_deck_that_rolls_gets_a_die_and_its_box_asks_for_one(export, cards_alone, deck):
    assert not uses_die(deck)
    edit(HERE, "passive: {gain: {wood: 1}}", "passive: {per: die, gain: {wood: 1}}")
    assert "Die_6" in [state.get("Name") for state in tabletop(export("tts", "--players", 2))]
    with ZipFile(export("pcio", "--players", 2) / "skiff-en.pcio") as table:
        assert b'"spinner"' in table.read("widgets.json")
    write_extras(load_deck(HERE), "en", ["a4"], HERE)
    assert "six-sided die" in " ".join(
        PdfReader("en/extras-a4.pdf").pages[-2].extract_text().split()
    )
