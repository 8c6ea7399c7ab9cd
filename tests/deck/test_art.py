import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image


def picture(kind):
    file = BytesIO()
    Image.new("RGB", (8, 6), "teal").save(file, kind)
    return file.getvalue()


def png_claiming(width, height):
    data = picture("PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(("name", "kind"), [("a.png", "PNG"), ("a.JPG", "JPEG"), ("a.jpg", "PNG")])
def test_a_bitmap_is_accepted(sample, name, kind):
    (sample.folder / "art" / name).write_bytes(picture(kind))
    assert sample.change("plank.svg", name).load().card["timber"].art == name


def test_a_photo_may_be_over_5_mb(sample):
    (sample.folder / "art/photo.jpg").write_bytes(picture("JPEG") + bytes(6_000_000))
    assert sample.change("plank.svg", "photo.jpg").load().warnings == ()


def test_bundled_art_is_found_by_a_windows_path(sample):
    deck = sample.change("plank.svg", r"ships\sloop.svg").load()
    assert deck.card["timber"].art == "ships/sloop.svg"


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("cut.svg", b"<svg><g>", "broken-art"),
        ("page.svg", b"<html/>", "broken-art"),
        ("empty.png", b"", "broken-art"),
        ("cut.png", picture("PNG")[:-20], "broken-art"),
        ("pcx.png", picture("PCX"), "broken-art"),
        ("a.pcx", picture("PCX"), "bad-art-kind"),
        ("big.png", png_claiming(10_001, 10_000), "too-large"),
        ("huge.png", png_claiming(50_000, 50_000), "too-large"),
        ("../up.png", picture("PNG"), "art-outside"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_art_is_reported_at_its_card(sample, name, data, code):
    (sample.folder / "art" / name).write_bytes(data)
    problem = sample.change("plank.svg", name).error()
    assert (problem.code, problem.card, problem.line) == (code, "timber", sample.line_of(name))


def test_missing_art_suggests_the_nearest_file(sample):
    assert sample.change("plank.svg", "planks.svg").error().fix == 'Did you mean "plank.svg"?'


def test_a_link_out_of_the_project_is_not_followed(sample, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere") / "a.png"
    elsewhere.write_bytes(picture("PNG"))
    try:
        (sample.folder / "art/a.png").symlink_to(elsewhere)
    except OSError:
        pytest.skip("links cannot be made here")
    assert sample.change("plank.svg", "a.png").error().code == "art-outside"


@pytest.mark.parametrize("written", ["art/My Kraken.JPG", "catches/my kraken.jpg"])
def test_ones_own_picture_is_suggested_before_a_bundled_one(sample, written):
    (sample.folder / "art/My Kraken.JPG").write_bytes(picture("JPEG"))
    assert sample.change("plank.svg", written).error().fix == 'Did you mean "My Kraken.JPG"?'


def test_a_picture_left_beside_the_deck_is_noticed(sample):
    (sample.folder / "kraken.png").write_bytes(picture("PNG"))
    assert "move it into art/" in sample.change("plank.svg", "kraken.png").error().fix
