from dataclasses import replace
from io import BytesIO
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import CARD_TYPES, About
from musket_print.i18n import speaking
from musket_print.render.art.icon_svg import icon_svg
from musket_print.render.card.painter import CardPainter, shared_painter, sharing_painters
from musket_print.render.card.raster import card_image, card_images
from musket_print.text.amounts import GAME_ICONS
from tests.cards_drawn import painter_for, pdf_of, pixels_of, write
from tests.decks import card, deck, passive, words

GUN = card("gun", "upgrade", gives={"attack": 1}, cost={"iron": 1}, art="upgrades/long-gun.svg")


@pytest.fixture(scope="module")
def painter():
    return painter_for(GUN)


def test_pictures_have_the_exact_sizes_that_print_services_ask_for(painter):
    sizes = [card_image(painter, GUN, bleed=bleed).size for bleed in (0, 9, 8.64)]
    assert sizes == [(750, 1050), (825, 1125), (822, 1122)]


@pytest.mark.parametrize(("low_ink", "edge"), [(False, "#1d2b3a"), (True, "#ffffff")])
def test_every_side_has_the_same_plain_border(low_ink, edge):
    painter = painter_for(GUN, low_ink=low_ink)
    sides = [
        (item, 4, side) for item in painter.deck.printed.values() for side in ("front", "back")
    ]
    assert painter.edge_colour == edge
    for image in card_images(painter, sides, dpi=72, bleed=3):
        image.paste(edge, (11, 11, image.width - 11, image.height - 11))
        assert [bytes(colour).hex() for _, colour in image.getcolors()] == [edge[1:]]


def test_loot_shares_a_back_and_ships_have_their_own(painter):
    items = [GUN, card("cod", "catch"), painter.deck.ships[0]]
    gun, cod, raft = card_images(painter, [(item, 2, "back") for item in items], dpi=30)
    assert gun.tobytes() == cod.tobytes() != raft.tobytes()
    pdf = pdf_of(painter, lambda canvas: painter.back(canvas, GUN))
    assert PdfReader(BytesIO(pdf)).pages[0].extract_text().strip() == "Musket"


def test_low_ink_takes_at_most_a_third_of_the_ink(shipped):
    sides = [(item, 2, "front") for item in list(shipped.printed.values())[::8]]
    sides += [(shipped.cards[0], 2, "back"), (shipped.ships[0], 2, "back")]

    def ink(low_ink):
        images = card_images(CardPainter(shipped, "es", low_ink=low_ink), sides, dpi=100)
        return [sum(ImageStat.Stat(ImageChops.invert(image)).mean) for image in images]

    assert all(0.1 < low / full <= 1 / 3 for low, full in zip(ink(True), ink(False), strict=True))


def test_types_differ_in_shape_when_they_all_have_one_colour(tmp_path):
    colours = ", ".join(f"{kind}: '#444444'" for kind in CARD_TYPES)
    write(tmp_path, "templates/theme.yaml", f"palette: {{{colours}}}")
    painter = painter_for(folder=tmp_path)
    cards = [replace(GUN, type=kind, cost=FrozenDict()) for kind in CARD_TYPES]
    plate = painter.regions(cards[0])["name"].inset(-2)
    crop = (plate.x, 252 - plate.top, plate.right, 252 - plate.y)
    plates = [card_image(painter, item, dpi=72).convert("L").crop(crop) for item in cards]
    for one, other in combinations(plates, 2):
        assert sum(ImageChops.difference(one, other).histogram()[60:]) > 40


@pytest.mark.parametrize(
    "change",
    [
        {"id": "another"},
        {"locked": True},
        {"copies": FrozenDict({2: 5})},
        {"name": FrozenDict(es="otro", en="gun")},
        {"name": words("Gun")},
        {"cost": FrozenDict(iron=2)},
        {"cost": FrozenDict(wood=1)},
        {"flavour": words("Boom.")},
        {"passive": passive("sale", gain={"gold": 1})},
        {"art": None},
    ],
)
def test_the_fingerprint_changes_exactly_when_the_pixels_do(painter, change):
    changed = replace(GUN, **change)
    before, after = card_images(painter, [(GUN, 2, "front"), (changed, 2, "front")], dpi=60)
    same_fingerprint = painter.fingerprint(GUN) == painter.fingerprint(changed)
    assert same_fingerprint == (before.tobytes() == after.tobytes())


def test_the_fingerprint_follows_the_mark_but_not_the_version_or_low_ink(painter):
    later = CardPainter(replace(painter.deck, game=About(version="2.10")), "en", low_ink=True)
    assert later.fingerprint(GUN, 3) == painter.fingerprint(GUN, 3) != painter.fingerprint(GUN, 4)


def test_the_fingerprint_follows_what_a_picture_shows_and_the_theme(painter, tmp_path):
    svg = painter.deck.project.art(GUN.art).read_text("utf-8")

    def after(name, content):
        write(tmp_path, name, content)
        return painter_for(folder=tmp_path).fingerprint(GUN)

    assert after(f"art/{GUN.art}", svg + "<!-- saved again -->") == painter.fingerprint(GUN)
    recoloured = after(f"art/{GUN.art}", svg.replace("#1d2b3a", "#000000"))
    assert recoloured != painter.fingerprint(GUN)
    assert after("templates/theme.yaml", "palette: {crew: '#000'}") == recoloured
    assert after("templates/theme.yaml", "palette: {upgrade: '#000'}") != recoloured


def test_a_picture_is_stored_once_and_the_bytes_never_vary():
    def sheet(count):
        cards = [replace(GUN, id=f"c{n}", name=words(f"Gun {n}")) for n in range(count)]
        painter = painter_for(*cards)
        return pdf_of(painter, lambda canvas: [painter.face(canvas, each) for each in cards * 2])

    assert sheet(21) == sheet(21)
    assert (len(sheet(21)) - len(sheet(1))) / 20 < 1000


def test_every_icon_is_different_and_a_new_resource_gets_its_own():
    new = [f"spice{number}" for number in range(15)]
    painter = painter_for(resources=("wood", "lead", *new))
    names = [*GAME_ICONS, "wood", "resources/lead", *new]
    drawn = {
        pixels_of(pdf_of(painter, lambda c, name=name: painter.icon(c, name, 0, 0, 30), (30, 30)))
        .convert("L")
        .tobytes()
        for name in names
    }
    assert len(drawn) == len(names)
    markup = {icon_svg(painter.deck, name, "<label>") for name in names}
    assert [ElementTree.fromstring(each).get("aria-label") for each in markup] == ["<label>"] * len(
        names
    )


def test_painters_are_shared_only_for_the_same_deck_and_languages_within_one_command():
    game, edited = deck(card("cook", "crew")), deck(card("gun", "upgrade"))
    with sharing_painters():
        first = shared_painter(game, "en")
        assert shared_painter(game, "en") is first
        assert shared_painter(game, "es").locale.language == "es"
        assert shared_painter(edited, "en").deck == edited
        with speaking("es"):
            assert shared_painter(game, "en") is not first
    assert shared_painter(game, "en") is not first
