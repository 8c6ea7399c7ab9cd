from io import BytesIO

import fontpkg
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont
from PIL import ImageOps, ImageStat

from musket_print.deck.phrases import Icon
from musket_print.deck.project import Project
from musket_print.render.fonts import (
    FontError,
    find_font,
    missing_glyphs,
    register,
    shaped,
    text_width,
)
from musket_print.render.typeset import RichText, TextSpan, draw_line
from tests.cards_drawn import pdf_of, pixels_of, write

HEBREW, ARABIC = "Frank Ruhl Libre", "Amiri"
SHALOM, OLAM, SALAAM = "שלום", "עולם", "سلام"


def font(name, role="body", *fallbacks, folder=None):
    project = Project(folder) if folder else Project()
    others = [find_font(project, each, role) for each in fallbacks]
    return register(find_font(project, name, role, others))


def page(text, name):
    [line] = RichText([TextSpan(text, name)]).wrap(100)
    return pdf_of(None, lambda canvas: draw_line(canvas, line, 10, 30, 50), (500, 100))


def ink(text, name):
    return ImageOps.invert(pixels_of(page(text, name)).convert("L"))


def amount_of_ink(text, name):
    return ImageStat.Stat(ink(text, name)).sum[0]


def left_to_right(line):
    return "".join(
        "".join(cluster.text for cluster in shaped(run.text, run.font)) if run.font else "@"
        for run in line.runs
    )


def postscript_font(flavor=None):
    """Its only letter, A, is a square of half an em with one side bowed inwards."""
    pen = T2CharStringPen(600, None)
    pen.moveTo((0, 0))
    pen.lineTo((500, 0))
    pen.lineTo((500, 500))
    pen.curveTo((400, 300), (100, 300), (0, 500))
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "A"])
    builder.setupCharacterMap({ord("A"): "A"})
    glyphs = {".notdef": T2CharStringPen(600, None).getCharString(), "A": pen.getCharString()}
    builder.setupCFF("Square", {}, glyphs, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Square", "styleName": "Regular", "psName": "Square"})
    builder.setupOS2()
    builder.setupPost()
    builder.font.flavor, file = flavor, BytesIO()
    builder.save(file)
    return file.getvalue()


def test_a_variable_font_prints_at_each_role_s_weight(tmp_path):
    write(tmp_path, "fonts/Own.ttf", fontpkg.path("Lora").read_bytes())
    for name in ("Lora", "fonts/Own.ttf"):
        files = [find_font(Project(tmp_path), name, role) for role in ("body", "bold")]
        weights = [
            TTFont(BytesIO(file.static.read_bytes()))["OS/2"].usWeightClass for file in files
        ]
        assert weights == [400, 700]
        regular, bold = (amount_of_ink("Galleon", register(file)) for file in files)
        assert bold > 1.3 * regular
        assert {file.family for file in files} == {"Lora"}


@pytest.mark.parametrize("flavor", [None, "woff", "woff2"])
def test_a_font_with_postscript_outlines_prints_them(tmp_path, flavor):
    name = f"fonts/Square.{flavor or 'otf'}"
    write(tmp_path, name, postscript_font(flavor))
    square = font(name, folder=tmp_path)
    assert text_width("AA", square) == pytest.approx(1.2)
    drawn = ink("A", square)
    assert drawn.getbbox() == pytest.approx((10, 45, 35, 70), abs=1)
    assert (drawn.getpixel((22, 50)), drawn.getpixel((22, 55))) == (0, 255)


@pytest.mark.parametrize("content", [b"", postscript_font()[:200]], ids=["empty", "cut short"])
def test_a_damaged_font_is_refused_by_name(tmp_path, content):
    write(tmp_path, "fonts/Own.otf", content)
    with pytest.raises(FontError) as refusal:
        font("fonts/Own.otf", folder=tmp_path)
    assert '"Own.otf" is damaged' in refusal.value.message


def test_a_font_is_converted_even_where_the_cache_cannot_be_written(tmp_path, monkeypatch):
    write(tmp_path, "fonts/Own.otf", postscript_font())
    monkeypatch.setenv("MUSKET_PRINT_CACHE", str(tmp_path / "fonts/Own.otf"))
    assert missing_glyphs("AB", font("fonts/Own.otf", folder=tmp_path)) == "B"


def test_a_fallback_gives_only_the_letters_that_the_font_lacks():
    alone, helped, lora = font("Crimson Text"), font("Crimson Text", "body", "Lora"), font("Lora")
    assert (missing_glyphs("aЖ魚", alone), missing_glyphs("aЖ魚", helped)) == ("Ж魚", "魚")
    assert ink("Жук", helped) == ink("Жук", lora)
    assert ink("AVA fi", helped) == ink("AVA fi", alone)
    assert text_width("AVA fiЖ", helped) == pytest.approx(
        text_width("AVA fi", alone) + text_width("Ж", lora)
    )


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        (f"{SHALOM} {OLAM}!", f"!{OLAM[::-1]} {SHALOM[::-1]}"),
        (f"{SHALOM} 12 {OLAM}", f"{OLAM[::-1]} 12 {SHALOM[::-1]}"),
        (f"{SHALOM} big ship.", f".big ship {SHALOM[::-1]}"),
        (f"Say {SHALOM} {OLAM} now.", f"Say {OLAM[::-1]} {SHALOM[::-1]} now."),
        (f"{SHALOM} a (b)", f"a (b) {SHALOM[::-1]}"),
    ],
)
def test_hebrew_runs_from_right_to_left_round_numbers_and_latin_words(text, seen):
    name = font("Crimson Text", "body", HEBREW)
    [line] = RichText([TextSpan(text, name)]).wrap(100)
    assert left_to_right(line) == seen
    assert "".join(cluster.text for cluster in shaped(text, name)) == seen


def test_a_right_to_left_paragraph_starts_at_the_top_right_whatever_its_styles():
    body, bold = font(HEBREW), font(HEBREW, "bold")
    content = [TextSpan(f"{SHALOM} ", body), Icon("gold"), TextSpan(OLAM, bold)]
    first, second = RichText([*content, TextSpan(f":\nship {OLAM}", body)]).wrap(20)
    assert left_to_right(first) == f":{OLAM[::-1]}@ {SHALOM[::-1]}"
    assert left_to_right(second) == f"{OLAM[::-1]} ship"
    assert first.indent(20, "start") == 20 - first.width


def test_arabic_letters_are_joined_and_can_still_be_searched_for():
    name = font("Crimson Text", "body", ARABIC)
    joined = ink("سبب", name)
    left, _top, right, _bottom = joined.getbbox()
    assert all(joined.crop((x, 0, x + 1, 100)).getbbox() for x in range(left, right))
    assert text_width("سبب", name) < 0.8 * sum(text_width(letter, name) for letter in "سبب")
    with pypdfium2.PdfDocument(page(SALAAM, name)) as document:
        assert sorted(document[0].get_textpage().get_text_range()) == sorted(SALAAM)


def test_an_accent_typed_apart_from_its_letter_prints_on_it():
    name = font("Crimson Text")
    assert ink("Can\u0303o\u0301n", name) == ink("Cañón", name)
