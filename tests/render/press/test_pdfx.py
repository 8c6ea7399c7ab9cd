import json
import random
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageCms, ImageStat
from pypdf import PdfReader, PdfWriter
from reportlab.lib.utils import ImageReader

from musket_print.deck.problems import UsageError
from musket_print.render.pdf import default_font, new_canvas
from musket_print.render.press import separation
from musket_print.render.press.pdfx import convert_to_pdfx
from musket_print.render.press.preflight import preflight
from musket_print.render.press.separation import DEFAULT_PROFILE, Separator, peak_ink
from tests.small_game import small_game

PRESS = ("cards", "--layout", "press", "--lang", "en")


def drawn(path, draw):
    canvas = new_canvas(path, (100, 100), title="Test", language="en")
    canvas.setTrimBox((9, 9, 91, 91))
    canvas.setBleedBox((0, 0, 100, 100))
    canvas.setFillColor("#e8ab35")
    canvas.rect(0, 0, 100, 100, stroke=0, fill=1)
    draw(canvas)
    canvas.showPage()
    canvas.save()
    return path


def converted(path, draw):
    convert_to_pdfx(drawn(path, draw), None, lambda done, total: None)
    return path


def pixels(path):
    with pypdfium2.PdfDocument(path.read_bytes()) as document:
        return document[0].render(2).to_pil().convert("RGB")


def words(canvas):
    canvas.setFillColor("#74262b")
    canvas.setFont(default_font(), 9)
    canvas.drawString(10, 80, "Small print")


def translucent(canvas):
    canvas.setFillColor("#24476b", alpha=0.5)
    canvas.rect(10, 10, 60, 40, stroke=0, fill=1)
    canvas.setFillAlpha(1)
    words(canvas)


def gradient(canvas):
    from reportlab.lib.colors import HexColor

    canvas.linearGradient(0, 0, 0, 70, (HexColor("#1d2b3a"), HexColor("#f6ecd2")))
    words(canvas)


def photograph(canvas):
    noise = Image.frombytes("RGBA", (40, 40), random.Random(1).randbytes(6400))
    dark = Image.blend(noise, Image.new("RGBA", noise.size, "#24476b"), 0.7)
    canvas.drawImage(ImageReader(dark.resize((200, 200))), 0, 0, 70, 70, mask="auto")
    words(canvas)


@pytest.mark.parametrize(
    ("draw", "pictures"), [(words, 0), (translucent, 1), (gradient, 1), (photograph, 1)]
)
def test_any_page_passes_looks_the_same_and_keeps_its_text(tmp_path, draw, pictures):
    before = pixels(drawn(tmp_path / "rgb.pdf", draw))
    after = converted(tmp_path / "press.pdf", draw)
    assert preflight(after).faults == {}
    [page] = PdfReader(after).pages
    assert (page.extract_text().strip(), len(page.images)) == ("Small print", pictures)
    assert max(ImageStat.Stat(ImageChops.difference(before, pixels(after))).mean) < 20


def test_a_flattened_picture_has_no_text_under_the_black_one(tmp_path):
    [page] = PdfReader(converted(tmp_path / "press.pdf", translucent)).pages
    picture = page.images[0].image.convert("L")
    darkest, lightest = picture.crop((0, 0, picture.width, picture.height // 3)).getextrema()
    assert lightest - darkest < 5


def test_an_unconverted_file_fails_each_check_that_it_should(tmp_path):
    faults = preflight(drawn(tmp_path / "rgb.pdf", translucent)).faults
    assert set(faults) == {"press-standard", "press-colour", "press-transparency"}
    assert "press-transparency" in preflight(drawn(tmp_path / "rgb.pdf", photograph)).faults


def test_heavy_ink_coloured_small_text_and_a_loose_font_are_caught(tmp_path):
    def draw(canvas):
        canvas.setFillColorCMYK(0.8, 0.7, 0.5, 0.5)
        canvas.scale(0.2, 0.2)
        canvas.setFont("Helvetica", 40)
        canvas.drawString(10, 10, "Eight points")

    faults, peak = preflight(drawn(tmp_path / "a.pdf", draw))
    assert {"press-ink", "press-text", "press-font"} <= set(faults)
    assert peak == pytest.approx(2.5)


def test_a_page_without_its_trim_box_is_caught(tmp_path):
    writer = PdfWriter(clone_from=converted(tmp_path / "a.pdf", words))
    del writer.pages[0]["/TrimBox"]
    writer.write(tmp_path / "b.pdf")
    assert "press-boxes" in preflight(tmp_path / "b.pdf").faults


def test_a_profile_that_allows_more_ink_is_held_to_the_limit(monkeypatch):
    colours = Image.frombytes("RGB", (100, 100), random.Random(2).randbytes(30_000))
    dark = colours.point(lambda level: level // 3)
    assert peak_ink(Separator().picture(dark)) > 2
    monkeypatch.setattr(separation, "INK_LIMIT", 1.8)
    assert 1.7 < peak_ink(Separator().picture(dark)) <= 1.8
    assert Separator().colour((1, 1, 1)) == (0, 0, 0, 0)


GOOD = DEFAULT_PROFILE.read_bytes()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        (b"", "not an ICC profile"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "CMYK press"),
        (GOOD[:8] + b"\4" + GOOD[9:], "version 4"),
        (GOOD[:3000], "damaged"),
    ],
    ids=["missing", "empty", "rgb", "newer", "cut short"],
)
def test_a_bad_profile_is_refused_with_its_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "shop.icc").write_bytes(content)
    with pytest.raises(UsageError, match=f"shop.icc.*{cause}"):
        Separator(tmp_path / "shop.icc")


@pytest.fixture
def game(tmp_path, monkeypatch):
    small_game(tmp_path)
    monkeypatch.chdir(tmp_path)


def sides():
    [entry] = json.loads(Path("output/manifest.json").read_bytes())["files"]
    return [card["side"] for card in entry["cards"]][:2]


def test_the_command_writes_backs_first_and_says_what_it_checked(cli, game):
    said = cli(*PRESS).out
    assert "PDF/X-1a:2003" in said
    assert "No print shop has preflighted" in said
    pages = PdfReader("output/en/cards-press.pdf").pages
    assert (len(pages), sides()) == (22, ["back", "front"])
    assert ("Timber" in pages[0].extract_text(), "Timber" in pages[1].extract_text()) == (0, 1)
    assert [*pages[0].trimbox] == [9, 9, 189, 261]


def test_the_shops_profile_and_order_are_taken(cli, game):
    shop = GOOD.replace(b"SWOP coated 3", b"The shop's, 3")
    Path("shop.icc").write_bytes(shop)
    assert cli(*PRESS, "--profile", "shop.icc", "--first", "face").status == 0
    reader = PdfReader(BytesIO(Path("output/en/cards-press.pdf").read_bytes()))
    [intent] = reader.root_object["/OutputIntents"]
    assert intent["/DestOutputProfile"].get_data() == shop
    assert sides() == ["front", "back"]


def test_a_file_that_fails_its_check_is_not_kept(cli, game, monkeypatch):
    monkeypatch.setattr(separation, "_limited", lambda levels: (1, 1, 1, 1))
    result = cli(*PRESS)
    assert (result.status, "240% ink" in result.err) == (1, True)
    assert not Path("output").exists()
