import random
import struct
import zlib
from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from musket_print.i18n import speaking
from musket_print.render.art import bitmap
from musket_print.render.art.icon_svg import icon_svg
from musket_print.render.art.picture import art_warnings, placement
from musket_print.render.art.picture_store import PictureStore
from tests.cards_drawn import painter_for, pdf_of, pixels_of, write
from tests.decks import card

RED, BLUE, WHITE, GREY = (255, 0, 0), (0, 0, 255), (255, 255, 255), (128, 128, 128)
PICTURED = card("pictured", "crew", art="own")


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def halves(mode, left, right, size=(40, 40)):
    image = Image.new(mode, size, right)
    image.paste(Image.new(mode, (size[0] // 2, size[1]), left))
    return image


def on_its_side():
    exif = Image.Exif()
    exif[0x0112] = 6
    return halves("RGB", RED, BLUE).transpose(Image.Transpose.ROTATE_90), exif


def linear():
    chunks = PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 100_000))
    return chunks


@pytest.fixture
def drawn(tmp_path):
    def draw(content, **options):
        write(tmp_path, "art/own", content)
        painter = painter_for(folder=tmp_path, **options)
        return pdf_of(painter, lambda c: painter.picture(c, "own", 0, 0, 100, 100), (100, 100))

    return draw


@pytest.fixture
def picture_store(tmp_path):
    def holding(name, content):
        write(tmp_path, name, content)
        painter = painter_for(folder=tmp_path)
        return PictureStore(painter.deck, painter.fonts, low_ink=False)

    return holding


@pytest.fixture
def problems(tmp_path):
    def find(content):
        write(tmp_path, "art/own", content)
        return painter_for(PICTURED, folder=tmp_path).problems()

    return find


def sides(pdf):
    image = pixels_of(pdf)
    return pytest.approx((*image.getpixel((3, 20)), *image.getpixel((96, 20))), abs=14)


GRADIENT = svg(
    '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
    '</linearGradient><rect width="100" height="100" fill="url(#g)"/>'
)
EMBEDDED = b64encode(saved(halves("RGB", RED, BLUE))).decode()
DISPLAY_P3 = bitmap._matrix_profile(12, bitmap._SRGB_CURVE)
# `on_its_side` in Display P3, as a phone stores it. Our HEIC library only reads.
TURNED_HEIC = """
AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAaFtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAA
AAAAADRpbG9jAAAAAERAAAIAAQAAAAABxQABAAAAAAAAAJUAAgAAAAACWgABAAAAAAAAACQAAAA4aWluZgAAAAAAAgAAABVp
bmZlAgAAAAABAABodmMxAAAAABVpbmZlAgAAAQACAABFeGlmAAAAAA5waXRtAAAAAAABAAAA4GlwcnAAAADAaXBjbwAAAHho
dmNDAQNwAAAAkAAAAAAAHvAA/P34+AAADwNgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQGEAAQArQgEBA3AAAAMAkAAA
AwAAAwAeoCCBBZbqSSmubhgaDAgAAAMAyAAAAwAIQGIAAQAHRAHBcrAiQAAAABNjb2xybmNseAAMAA0ABoAAAAAUaXNwZQAA
AAAAAABAAAAAQAAAABBwaXhpAAAAAAMICAgAAAAJaXJvdAMAAAAYaXBtYQAAAAAAAAABAAEFgQIDBIUAAAAaaXJlZgAAAAAA
AAAOY2RzYwACAAEAAQAAAMFtZGF0AAAAkSgBrwY4Wvz9N/y3h/5H+vdd//6B+qvg3Or+8OU//+SoYzf9hCgl7kvR5KI4le/R
QBXayZ0oMKHx8W2KMYsSfDtxGCSpb8cy9y4GDn403Zcn9aNutu/5/C3pz7FhMHSHUje1XaqB+uRnAAYkXtmL/3Xf111TLdp3
35m1x+UAH65GPqCyotNwxG6XeIug85mY7/4AAAAGRXhpZgAATU0AKgAAAAgAAQESAAMAAAABAAYAAAAAAAA=
"""
PICTURES = {
    "png": (saved(halves("RGB", RED, BLUE)), RED, BLUE),
    "palette": (saved(halves("RGB", RED, BLUE).convert("P")), RED, BLUE),
    "transparent": (saved(halves("RGBA", (*RED, 255), (0, 0, 0, 0))), RED, WHITE),
    "colour key": (saved(halves("RGB", RED, BLUE), transparency=BLUE), RED, WHITE),
    "16 bits": (saved(halves("I;16", 0x8000, 0xFFFF)), GREY, WHITE),
    "1 bit": (saved(halves("1", 0, 1)), (0, 0, 0), WHITE),
    "cmyk": (saved(halves("RGB", RED, BLUE).convert("CMYK"), "JPEG"), RED, BLUE),
    "turned jpeg": (saved(on_its_side()[0], "JPEG", exif=on_its_side()[1]), RED, BLUE),
    "turned png": (saved(on_its_side()[0], exif=on_its_side()[1]), RED, BLUE),
    "webp": (saved(halves("RGB", RED, BLUE), "WEBP", lossless=True), RED, BLUE),
    "turned webp": (saved(on_its_side()[0], "WEBP", exif=on_its_side()[1], quality=99), RED, BLUE),
    "tiff": (saved(halves("RGB", RED, BLUE), "TIFF", compression="tiff_lzw"), RED, BLUE),
    "turned tiff": (saved(on_its_side()[0], "TIFF", exif=on_its_side()[1]), RED, BLUE),
    "cmyk tiff": (saved(halves("RGB", RED, BLUE).convert("CMYK"), "TIFF"), RED, BLUE),
    "16-bit tiff": (saved(halves("I;16", 0x8000, 0xFFFF), "TIFF"), GREY, WHITE),
    "turned heic": (b64decode(TURNED_HEIC), RED, BLUE),
    "gif": (saved(halves("RGB", RED, BLUE), "GIF"), RED, BLUE),
    "linear png": (saved(halves("L", 55, 255), pnginfo=linear()), GREY, WHITE),
    # Display P3 holds sRGB's red and blue as these.
    "display p3": (
        saved(halves("RGB", (234, 51, 35), (0, 0, 245)), icc_profile=DISPLAY_P3),
        RED,
        BLUE,
    ),
    "gradient": (GRADIENT, RED, BLUE),
    "opacity": (svg('<rect width="50" height="100" opacity="0.5"/>'), GREY, WHITE),
    "utf-16": (svg('<rect width="50" height="100" fill="red"/>').encode("utf-16"), RED, WHITE),
    "embedded": (
        svg(f'<image width="100" height="100" href="data:image/png;base64,{EMBEDDED}"/>'),
        RED,
        BLUE,
    ),
}


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_comes_out_as_it_looks(drawn, name):
    content, left, right = PICTURES[name]
    assert sides(drawn(content)) == (*left, *right)


@pytest.mark.parametrize("name", ["png", "cmyk", "gradient", "embedded"])
def test_low_ink_fades_any_picture(drawn, name):
    assert sides(drawn(PICTURES[name][0], low_ink=True)) == (255, 214, 214, 214, 214, 255)


def test_text_in_a_picture_is_set_in_an_embedded_font(drawn):
    pdf = drawn(svg('<text y="80" font-size="90" font-family="Arial" font-weight="bold">Ñ</text>'))
    assert pixels_of(pdf).convert("L").getextrema() == (0, 255)
    assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") == 1


def test_a_warm_cache_gives_the_same_bytes(drawn, tmp_path, monkeypatch):
    monkeypatch.setenv("MUSKET_PRINT_CACHE", str(tmp_path / "cache"))
    cold = drawn(GRADIENT)
    [entry] = (tmp_path / "cache/art").iterdir()
    written = entry.stat().st_ino
    assert (drawn(GRADIENT), entry.stat().st_ino) == (cold, written)


def test_a_huge_picture_is_scaled_down(drawn):
    pdf = drawn(saved(halves("RGB", RED, BLUE, (3000, 2500)), compress_level=1))
    assert b"/Width 1440 /Height 1200" in pdf
    assert sides(pdf) == (*RED, *BLUE)


def png(width, height, depth, colour_type, rows):
    def chunk(name, data):
        return (
            struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        )

    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


@pytest.mark.parametrize(
    ("depth", "colour_type", "size"),
    [(8, 2, 3), (8, 6, 4), (8, 4, 2), (16, 2, 6), (16, 6, 8), (8, 0, 1)],
)
def test_a_png_read_in_bands_equals_one_read_whole(monkeypatch, depth, colour_type, size):
    rng = random.Random(1)
    rows = b"".join(bytes([row % 5]) + rng.randbytes(30 * size) for row in range(41))
    content = png(30, 41, depth, colour_type, rows)
    monkeypatch.setattr(bitmap, "_BAND_PIXELS", 200)
    whole = bitmap.eight_bit(Image.open(BytesIO(content))).reduce(3)
    assert bitmap.reduced_png(Image.open(BytesIO(content)), content, 3).tobytes() == whole.tobytes()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is not a picture"),
        ("<html></html>", "is not a picture"),
        (GRADIENT[:-20], "is damaged"),
        ('<svg xmlns="http://www.w3.org/2000/svg"/>', "has no size"),
        (PICTURES["png"][0][:60], "is damaged or cut short"),
        (PICTURES["cmyk"][0][:-60], "is damaged or cut short"),
        (png(3000, 3000, 8, 2, bytes(100)), "is damaged or cut short"),
        (png(10_001, 10_000, 8, 2, b""), "more than 100 megapixels"),
    ],
    ids=range(8),
)
def test_broken_art_is_an_error(problems, content, cause):
    [problem] = problems(content)
    assert (problem.severity, problem.code, problem.card) == ("error", "broken-art", "pictured")
    assert cause in problem.message


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("<foreignObject/>", "its HTML"),
        ('<rect width="9" height="9" fill="oklch(0.7 0.1 20)"/>', "the style fill: oklch"),
        ('<use style="--a:red"/><g fill="var(--a, blue)"/>', "the style fill: var"),
        ('<g style="transform: translate(50%)"/>', "the style transform"),
        ("<style>@import 'a.css';</style>", "the style @import"),
        ('<g><set attributeName="opacity" to="0"/></g>', "its animation"),
        ('<image href="data:image/png;base64,AAAA"/>', "a picture within it"),
        ("<text style=\"font-family: 'Comic Sans MS', serif\">a</text>", "not in Comic Sans MS"),
        ("<text>魚</text>", "letters that the font lacks"),
    ],
)
def test_what_cannot_be_drawn_gets_a_warning(picture_store, body, named):
    [problem] = art_warnings("own", picture_store("art/own", svg(body)).picture("own").picture, 100)
    assert problem.severity == "warning" and named in problem.message


def test_a_link_to_another_file_is_reported_and_not_followed(problems, drawn, tmp_path):
    write(tmp_path, "red.png", saved(Image.new("RGB", (9, 9), RED)))
    linking = svg('<image width="100" height="100" href="../red.png"/>')
    assert "a link to the file ../red.png" in problems(linking)[0].message
    assert sides(drawn(linking)) == (*WHITE, *WHITE)


def test_a_warning_under_300_dpi(problems):
    [problem] = problems(saved(Image.new("RGB", (450, 900))))
    assert (problem.severity, problem.code) == ("warning", "low-resolution")
    assert "207 dpi" in problem.message
    assert problems(saved(Image.new("RGB", (675, 1350)))) == []


def test_a_cached_warning_is_in_the_language_of_the_moment(picture_store):
    picture = picture_store("art/own", svg("<foreignObject/>")).picture("own").picture
    with speaking("es"):
        assert "sin su HTML" in next(art_warnings("own", picture, 100)).message


@pytest.mark.parametrize(
    ("file", "asked"),
    [
        ("art/Cover.JFIF", "cover.svg"),
        ("art/backs/loot.webp", "backs/loot.svg"),
        ("rulebook/map.tif", "../rulebook/map.tif"),
    ],
)
def test_a_cover_a_back_or_a_rulebook_picture_may_be_in_any_format(picture_store, file, asked):
    content = saved(Image.new("RGB", (70, 10)), "WEBP")
    assert picture_store(file, content).picture(asked).picture.aspect == 7


def test_an_icon_may_be_in_a_format_that_browsers_do_not_show(picture_store, tmp_path):
    icons = picture_store("art/icons/gold.tiff", saved(Image.new("RGB", (70, 10), RED), "TIFF"))
    assert icons.icon("gold").picture.aspect == 7
    page = icon_svg(painter_for(folder=tmp_path).deck, "gold")
    shown = Image.open(BytesIO(b64decode(page.split("base64,")[1].split('"')[0])))
    assert (shown.format, shown.getpixel((0, 0))) == ("PNG", RED)


@pytest.mark.parametrize("name", ["png", "gradient", "embedded"])
def test_a_grey_icon_has_no_colour(picture_store, name):
    icon = picture_store("art/icons/gold.png", PICTURES[name][0]).icon("gold", grey=True)

    def draw(canvas):
        canvas.scale(100, 100)
        canvas.doForm(icon.stored_in(canvas))

    red, green, blue = pixels_of(pdf_of(None, draw, (100, 100))).split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()
    assert red.getpixel((96, 20)) < 20 < red.getpixel((3, 20)) < 200


@pytest.mark.parametrize(
    ("focus", "fit", "expected"),
    [
        (None, "cover", (10, -30, 100, 200)),
        ((0.5, 0.1), "cover", (10, -80, 100, 200)),
        ((0.0, 0.4), "cover", (10, -50, 100, 200)),
        ((1.0, 1.0), "cover", (10, 20, 100, 200)),
        ((0.0, 0.0), "contain", (35, 20, 50, 100)),
    ],
)
def test_cropping_keeps_the_focus_in_view_and_leaves_no_gap(focus, fit, expected):
    assert placement(0.5, (10, 20, 100, 100), focus, fit) == pytest.approx(expected)


def test_a_resource_named_in_spanish_gets_the_bundled_icon():
    spanish, english = (painter_for(resources=(name,)) for name in ("madera", "wood"))
    assert icon_svg(spanish.deck, "madera") == icon_svg(english.deck, "wood")
