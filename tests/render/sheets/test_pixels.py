"""The sheets as a printer would put them on paper, at ten pixels to the millimetre."""

from dataclasses import replace
from functools import cache

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from musket_print.render.card.painter import CardPainter
from musket_print.render.card.raster import card_image
from musket_print.render.sheets.card_files import write_sheets
from musket_print.render.sheets.imposition import SheetOptions
from tests.small_game import small_game

DPI = 254
SCALE = DPI / 72
INSET = 18  # pixels: clear of the corner crosses, and within the plain border


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    return small_game(tmp_path_factory.mktemp("game"))


@pytest.fixture(scope="module")
def model(deck):
    """A side of a card, drawn alone."""
    painter = CardPainter(deck, "en")
    return cache(
        lambda id, mark, side: card_image(painter, deck.printed[id], mark=mark, side=side, dpi=DPI)
    )


def printed(deck, folder, paper="a4", scale=SCALE, **options):
    [entry] = write_sheets(deck, ["en"], [paper], folder, SheetOptions(**options))["files"]
    document = pypdfium2.PdfDocument(folder / entry["path"])
    pages = [page.render(scale=scale - 1e-6, grayscale=True).to_pil() for page in document]
    document.close()
    return pages, [card for card in entry["cards"] if card["side"] == "front"]


def corner_of(card, page):
    return card["trim"][0] * SCALE, page.height - card["trim"][3] * SCALE


def centre_of_ink(image):
    """Of all that differs from the border. It moves with the card, by fractions of a pixel too."""
    ink = ImageChops.difference(image, Image.new("L", image.size, image.getpixel((0, 0))))
    sums = (ink.resize(size, Image.Resampling.BOX) for size in ((ink.width, 1), (1, ink.height)))
    lines = [line.tobytes() for line in sums]
    return [sum(at * weight for at, weight in enumerate(line)) / sum(line) for line in lines]


def astray(page, corner, expected):
    """How far right and down, in mm, the picture lies from that corner. It must look the same."""
    left, top = round(corner[0]), round(corner[1])
    found = ImageOps.crop(
        page.crop((left, top, left + expected.width, top + expected.height)), INSET
    )
    wanted = ImageOps.crop(expected.convert("L"), INSET)
    assert ImageStat.Stat(ImageChops.difference(found.reduce(30), wanted.reduce(30))).mean[0] < 8
    (x, y), (wanted_x, wanted_y) = centre_of_ink(found), centre_of_ink(wanted)
    return (left + x - wanted_x - corner[0]) / 10, (top + y - wanted_y - corner[1]) / 10


def against_the_light(pages, number, layout, flip):
    """What lies behind a page, seen through the paper from its front."""
    if layout == "gutterfold":
        return ImageOps.flip(pages[number - 1])
    back = pages[number]
    hinge_is_upright = (back.height > back.width) == (flip == "long")
    return ImageOps.mirror(back) if hinge_is_upright else ImageOps.flip(back)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("layout", ["duplex", "gutterfold", "bleed", "single"])
def test_each_back_lies_upright_behind_its_face(deck, model, tmp_path, layout, flip, paper):
    pages, fronts = printed(deck, tmp_path, paper, layout=layout, flip=flip)
    behind = cache(lambda number: against_the_light(pages, number, layout, flip))
    assert len(fronts) == 11
    for card in fronts:
        page = pages[card["page"] - 1]
        corner = corner_of(card, page)
        face = astray(page, corner, model(card["id"], card["mark"], "front"))
        back = astray(behind(card["page"]), corner, ImageOps.mirror(model(card["id"], 2, "back")))
        assert face == pytest.approx((0, 0), abs=0.1)
        assert back == pytest.approx(face, abs=0.1)


def test_an_offset_shows_in_the_pixels(deck, model, tmp_path):
    pages, fronts = printed(deck, tmp_path, back_offset=(0.3, 0.5))
    middle = fronts[4]
    found = astray(pages[1], corner_of(middle, pages[1]), model(middle["id"], 2, "back"))
    assert found == pytest.approx((0.3, -0.5), abs=0.1)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("layout", ["duplex", "fronts", "gutterfold", "bleed"])
def test_the_printers_margin_is_blank(deck, tmp_path, layout, paper):
    pages, _ = printed(deck, tmp_path, paper, scale=SCALE / 5, layout=layout)
    for page in pages:
        left, top, right, bottom = ImageOps.invert(page).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= 2 * 5 - 1


@pytest.mark.parametrize("low_ink", [False, True])
def test_every_corner_keeps_a_mark_once_the_margins_are_cut_off(deck, tmp_path, low_ink):
    pages, fronts = printed(deck, tmp_path, "letter", layout="fronts", low_ink=low_ink)
    assert len(pages) == 2
    for card in fronts:
        page = pages[card["page"] - 1]
        left, top = (round(edge) for edge in corner_of(card, page))
        border = page.getpixel((left + 10, top + 10))
        for x in (left + 10, left + 625):
            for y in (top, top + 889):
                across_the_cut = [page.getpixel((x, y + step)) for step in (-1, 0)]
                assert max(abs(shade - border) for shade in across_the_cut) > 80


def test_bleed_runs_round_a_part_filled_sheet_and_empty_places_stay_white(deck, tmp_path):
    pages, fronts = printed(deck, tmp_path)
    page = pages[2]
    left, top = (round(edge) for edge in corner_of(fronts[-1], page))
    border = page.getpixel((left + 10, top + 400))
    outside = [(left + 300, top - 15), (left + 300, top + 904), (left + 650, top + 400)]
    assert [page.getpixel(point) for point in outside] == [border] * 3
    assert page.crop((100, top + 950, 2000, top + 2600)).getextrema() == (255, 255)


def test_low_ink_takes_at_most_a_third_of_the_ink(shipped, tmp_path):
    cards = tuple(card for card in shipped.cards if not card.trade_in)[::10]
    sample = replace(shipped, cards=cards, ships=shipped.ships[:1])

    def ink(low_ink):
        pages, _ = printed(sample, tmp_path, scale=2, low_ink=low_ink)
        return sum(255 - ImageStat.Stat(page).mean[0] for page in pages)

    assert ink(True) < ink(False) / 3
