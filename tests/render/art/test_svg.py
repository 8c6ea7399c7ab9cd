from base64 import b64encode
from hashlib import sha256
from io import BytesIO

import pytest
from PIL import Image

from musket_print.deck.project import BUNDLE, Project
from musket_print.render.art.svg import CHECKED_DRAWINGS, agreed_form
from musket_print.render.art.svg_source import SvgSource
from musket_print.render.fonts import load_fonts
from musket_print.render.theme import load_theme
from tests.cards_drawn import painter_for, pdf_of, pixels_of, write

RED, WHITE = (255, 0, 0), (255, 255, 255)
FADE = '<stop stop-color="red"/><stop offset="0.5" stop-color="red" stop-opacity="0"/>'
WHOLE = 'width="100" height="100"'


def svg(body, size='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'


@pytest.fixture
def drawn(tmp_path):
    def draw(content):
        write(tmp_path, "art/own.svg", content)
        painter = painter_for(folder=tmp_path)
        return pdf_of(painter, lambda c: painter.picture(c, "own.svg", 0, 0, 100, 100), (100, 100))

    return draw


def middle(pdf):
    return pytest.approx(pixels_of(pdf).getpixel((60, 50)), abs=6)


BEYOND_SVGLIB = {
    "blend": (
        f'<rect {WHOLE} fill="#f0f"/><rect {WHOLE} fill="#ff0" style="mix-blend-mode:multiply"/>',
        RED,
    ),
    "stop opacity": (
        f'<linearGradient id="g">{FADE}</linearGradient><rect {WHOLE} fill="url(#g)"/>',
        WHITE,
    ),
    "group opacity": (
        f'<g opacity="0.5"><rect {WHOLE}/><rect {WHOLE} fill="red"/></g>',
        (255, 128, 128),
    ),
    "gradient stroke": (
        '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="red"/>'
        '</linearGradient><circle cx="50" cy="50" r="10" fill="none" stroke="url(#g)"'
        ' stroke-width="9"/>',
        RED,
    ),
    "mask": (
        f'<mask id="m"><circle r="9" fill="#fff"/></mask><rect {WHOLE} mask="url(#m)"/>',
        WHITE,
    ),
    "filter": (
        f'<filter id="f"><feFlood flood-color="red"/></filter><rect {WHOLE} filter="url(#f)"/>',
        RED,
    ),
    "pattern": (
        '<pattern id="p" width="1" height="1"><rect x="50" width="50" height="99" fill="red"/>'
        f'</pattern><rect {WHOLE} fill="url(#p)"/>',
        RED,
    ),
    "outlined text": (
        '<text x="44" y="80" font-size="100" fill="none" stroke="red" stroke-width="20">I</text>',
        RED,
    ),
}


@pytest.mark.parametrize("name", BEYOND_SVGLIB)
def test_what_svglib_draws_wrong_prints_as_a_browser_shows_it(drawn, name):
    body, colour = BEYOND_SVGLIB[name]
    assert middle(drawn(svg(body))) == colour


@pytest.mark.parametrize(
    "body",
    [
        # Not seen on white paper, but seen on a card.
        '<mask id="m"/><circle cx="9" cy="9" r="1" fill="#fff" mask="url(#m)"/>',
        f'<g opacity="0.08"><rect {WHOLE}/><rect {WHOLE}/></g>',
    ],
)
def test_a_small_or_faint_fault_is_enough_to_print_pixels(drawn, body):
    assert b"/Width 1200 /Height 1200" in drawn(svg(body))


@pytest.mark.parametrize(
    "content",
    [
        svg('<circle cx="50" cy="50" r="30" fill="red"/>'),
        svg('<circle cx="50" cy="50" r="30" fill="red"/>', WHOLE),
        svg('<circle r="3" fill="red"/>', 'width="2cm" height="100%" viewBox="-5,-5,10,10"'),
        svg(f"<style>svg {{--a: red}} rect {{fill: var(--b, var(--a))}}</style><rect {WHOLE}/>"),
        f'<svg viewBox="0 0 100 100"><rect {WHOLE} fill="red"/></svg>',
    ],
    ids=["viewBox", "size", "units", "variables", "no namespace"],
)
def test_what_svglib_draws_right_stays_vector(drawn, content):
    pdf = drawn(content)
    assert b"/Subtype /Image" not in pdf
    assert middle(pdf) == RED


@pytest.mark.parametrize(
    "body",
    [
        f'<image {WHOLE} href="LINK"/>',
        f'<filter id="f"><feImage href="LINK"/></filter><rect {WHOLE} filter="url(#f)"/>',
    ],
)
@pytest.mark.parametrize("nested", [False, True])
def test_no_linked_file_is_read(drawn, tmp_path_factory, body, nested):
    outside = tmp_path_factory.mktemp("outside") / "red.png"
    Image.new("RGB", (9, 9), RED).save(outside)
    content = svg(body.replace("LINK", str(outside)))
    if nested:
        link = f"data:image/svg+xml;base64,{b64encode(content.encode()).decode()}"
        content = svg(f'<image {WHOLE} href="{link}"/>')
    assert middle(drawn(content)) == WHITE


@pytest.mark.parametrize(
    "body",
    [
        f'<rect {WHOLE} fill="hsl(0deg 100% 50%)"/>',
        f'<rect {WHOLE} style="FILL: rgb(255 0 0 / 100%)"/>',
        f'<rect {WHOLE} style="fill:red;fill:color(display-p3 0.92 0.2 0.14)"/>',
        f"<style>rect:nth-child(2):not(.a) {{fill: red}}</style><rect {WHOLE}/>",
        f'<style>rect {{fill: red !important}}</style><rect {WHOLE} style="fill:blue"/>',
        f'<style>#a {{fill: red}} rect {{fill: blue}}</style><rect id="a" {WHOLE} fill="#0f0"/>',
        f'<g style="--a:blue"><g style="--a:red"><rect {WHOLE} fill="var(--a)"/></g></g>',
        '<rect width="9" height="9" fill="red" style="transform: translate(55px, 45px)"/>',
        '<rect x="45" y="-65" width="9" height="9" fill="red" style="transform:rotate(.25turn)"/>',
        '<style>circle {r: 30px}</style><circle cx="50" cy="50" fill="red"/>',
        "<style>@media (prefers-color-scheme: dark) {rect {fill: blue}}</style>"
        f'<rect {WHOLE} fill="red"/>',
    ],
)
def test_css_that_resvg_lacks_is_applied_as_in_a_browser(drawn, body):
    assert middle(drawn(svg(body))) == RED
    assert SvgSource(svg(body).encode()).omissions == ()


def test_a_photo_within_a_drawing_is_turned_upright(drawn):
    photo, exif, file = Image.new("RGB", (40, 40), "white"), Image.Exif(), BytesIO()
    photo.paste(RED, (0, 0, 40, 20))
    exif[0x0112] = 6
    photo.save(file, "JPEG", exif=exif, quality=100, subsampling=0)
    link = f"data:image/jpeg;base64,{b64encode(file.getvalue()).decode()}"
    assert middle(drawn(svg(f'<image {WHOLE} href="{link}"/>'))) == RED


def test_the_drawings_that_skip_the_check_would_pass_it():
    fonts, listed = load_fonts(load_theme(Project()).fonts), CHECKED_DRAWINGS.read_text()
    contents = {path: path.read_bytes() for path in (BUNDLE / "art").rglob("*.svg")}
    skipping = [path for path, data in contents.items() if sha256(data).hexdigest() in listed]
    assert skipping
    assert [path for path in skipping if not agreed_form(SvgSource(contents[path]), fonts)] == []


def test_an_accent_typed_apart_from_its_letter_is_joined_to_it():
    assert (
        SvgSource(svg("<text>Can\u0303<tspan>o\u0301</tspan>n\u0303</text>").encode()).text
        == "Cañóñ"
    )
