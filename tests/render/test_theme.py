from io import BytesIO

import fontpkg
import pytest
from pypdf import PdfReader

from musket_print.deck.problems import DeckError
from musket_print.deck.project import Project
from musket_print.render.fonts import load_fonts, missing_glyphs
from musket_print.render.paper import MM
from musket_print.render.pdf import new_canvas
from musket_print.render.theme import load_theme
from tests.cards_drawn import write


@pytest.fixture
def theme(tmp_path):
    def load(text):
        write(tmp_path, "templates/theme.yaml", text)
        return load_theme(Project(tmp_path))

    return load


def test_a_project_changes_only_the_keys_that_it_states(theme):
    bundled, own = load_theme(Project()), theme('palette: {crew: "#A0F"}')
    assert own.palette == {**bundled.palette, "crew": "#aa00ff"}
    assert (own.fonts, own.card_size) == (bundled.fonts, (180, 252))


@pytest.mark.parametrize(
    "written", ["63.5 x 88", "63,5×88 mm", "[63.5, 88]", "{width: 63.5, height: 88}"]
)
def test_a_size_in_millimetres(theme, written):
    assert theme(f"card_size: {written}").card_size == pytest.approx((63.5 * MM, 88 * MM))


@pytest.mark.parametrize(
    ("written", "points"),
    [
        ("2.5 x 3.5 in", (180, 252)),
        ('2,5" x 3,5"', (180, 252)),
        ("6.35 x 8.89 cm", (180, 252)),
        ("88.9 x 63.5", (252, 180)),
        ("poker landscape", (252, 180)),
        ("Poker apaisada", (252, 180)),
    ],
)
def test_other_units_and_landscape(theme, written, points):
    assert theme(f"card_size: {written}").card_size == pytest.approx(points)


def test_a_fallback_font_has_the_letters_that_the_others_lack(theme):
    body = load_fonts(theme("fonts: {fallback: [Frank Ruhl Libre]}").fonts).body
    assert missing_glyphs("שלום魚", body) == "魚"


def test_every_mistake_is_reported_with_its_line(theme):
    with pytest.raises(DeckError) as failure:
        theme("card_size: pokr\npalette:\n  ink: #000000\n  crw: '#fff'\nfonts: {body: Nonesuch}")
    problems = failure.value.problems
    assert [(each.line, each.code) for each in problems] == [
        (1, "bad-card-size"),
        (3, "bad-colour"),
        (4, "unknown-key"),
        (5, "bad-font"),
    ]
    assert problems[2].fix == 'Did you mean "crew"?'


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("format: 2", "newer-format"),
        ("card_size: 10 x 10", "bad-card-size"),
        ("palette: red", "wrong-shape"),
        ("fonts: {title: templates/broken.ttf}", "bad-font"),
        ("fonts: {title: absent.ttf}", "bad-font"),
    ],
)
def test_refusals(theme, tmp_path, text, code):
    write(tmp_path, "templates/broken.ttf", "not a font")
    with pytest.raises(DeckError) as failure:
        theme(text)
    assert [each.code for each in failure.value.problems] == [code]


def test_a_font_file_of_the_projects_and_another_family(theme, tmp_path):
    write(tmp_path, "fonts/Own.ttf", fontpkg.path("Crimson Text", weight=600).read_bytes())
    fonts = load_fonts(theme("fonts: {title: fonts/Own.ttf, body: DM Serif Display}").fonts)
    assert fonts.files["title"].name == "Own.ttf"
    assert fonts.files["italic"].name == "DMSerifDisplay-Italic.ttf"
    assert fonts.credits[1] == "DM Serif Display (OFL-1.1)"


def test_missing_glyphs():
    body = load_fonts(load_theme(Project()).fonts).body
    assert missing_glyphs("¿Ñandú? «sí» 🐟 🐟 魚\n", body) == "🐟魚"


def test_a_new_canvas_gives_the_same_bytes_with_no_font_and_no_scaling():
    def empty():
        file = BytesIO()
        canvas = new_canvas(file, (100, 100), title="Títle", language="es")
        canvas.showPage()
        canvas.save()
        return file.getvalue()

    assert empty() == empty()
    assert b"Helvetica" not in empty() and b"ASCII85" not in empty()
    assert PdfReader(BytesIO(empty())).viewer_preferences["/PrintScaling"] == "/None"
