import re
from dataclasses import replace
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops
from pypdf import PdfReader

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import About, CardSet
from musket_print.deck.problems import DeckError
from musket_print.deck.project import BUNDLE
from musket_print.render.card.painter import CardPainter
from musket_print.render.card.raster import card_image
from musket_print.render.paper import MM
from tests.cards_drawn import letters_of, painter_for, pdf_of, pixels_of, text_in, write
from tests.decks import card, passive, ship, words

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
COOK = card(
    "Cook",
    "crew",
    copies={2: 1, 3: 1},
    gives={"fishing": 1},
    cost={"gold": 2},
    needs={"crew": 1},
    passive=passive("sale", gain={"gold": 1}),
    flavour=words("Best not to ask."),
)
PLANK = card("Plank", "resource", gives={"wood": 1})


def png(size, colour, corner=None):
    """`corner` is the colour of its top left quarter."""
    image, file = Image.new("RGB", size, colour), BytesIO()
    image.paste(corner or colour, (0, 0, size[0] // 2, size[1] // 2))
    image.save(file, "PNG")
    return file.getvalue()


def said(painter, item, mark=2):
    return "".join(letter for letter, _, _ in letters_of(painter, item, mark))


def pixels(painter, item, **options):
    return card_image(painter, item, dpi=72, **options)


@pytest.fixture
def framed(tmp_path):
    """A painter for a project whose frame is this text."""

    def make(text, *cards, theme="", **options):
        write(tmp_path, "templates/frames/mine.yaml", text)
        write(tmp_path, "templates/theme.yaml", f"frame: mine\n{theme}")
        return painter_for(*cards or (COOK, PLANK), folder=tmp_path, **options)

    return make


@pytest.fixture
def problems(framed):
    def find(text, *cards, **options):
        try:
            return framed(text, *cards, **options).problems()
        except DeckError as failure:
            return list(failure.problems)

    return find


def test_a_box_is_in_millimetres_from_the_top_left_and_scales_with_the_card(framed):
    text = "regions: {name: {box: [5, 10, 40, 8], show: name, fill: white}}"
    assert framed(text).regions(COOK)["name"] == pytest.approx(
        (5 * MM, 252 - 18 * MM, 40 * MM, 8 * MM), abs=0.01
    )
    mini = framed(text, theme="card_size: mini").regions(COOK)["name"]
    assert mini.width == pytest.approx(0.7 * 40 * MM, abs=0.01)


@pytest.mark.parametrize(
    ("written", "points"),
    [("1in", 72), ("9pt", 9), ("2cm - 1,5mm", 18.5 * MM), ("50% + 2pt", 65), ("a.width", 10)],
)
def test_lengths(framed, written, points):
    text = f"regions:\n  a: {{width: 10pt, fill: red}}\n  b:\n    fill: red\n    width: {written}"
    painter = framed(text, theme="card_size: mini")
    assert painter.regions(COOK)["b"].width == pytest.approx(points, abs=0.01)


def test_an_edge_follows_another_regions_and_text_takes_the_room_it_needs(framed):
    painter = framed(
        "regions:\n"
        "  above: {top: 0, bottom: words.top + 2, fill: red}\n"
        "  words: {in: safe, bottom: 0, show: flavour}"
    )
    long = replace(COOK, flavour=words("Best not to ask. " * 9))
    for item in (COOK, long):
        regions = painter.regions(item)
        assert regions["above"].y == pytest.approx(regions["words"].top + 2 * MM, abs=0.01)
    assert painter.regions(long)["above"].height < painter.regions(COOK)["above"].height - 20
    assert "words" not in painter.regions(PLANK)


def test_a_frame_changes_only_what_it_states_and_only_for_its_type(framed):
    painter = framed("extends: classic\ntypes: {crew: {name: {fill: '#0000ff'}}}")
    classic = painter_for(COOK, PLANK)
    assert painter.fingerprint(PLANK) == classic.fingerprint(PLANK)
    changed = ImageChops.difference(pixels(painter, COOK), pixels(classic, COOK)).getbbox()
    plate = painter.regions(COOK)["name"]
    assert changed == pytest.approx((plate.x, 252 - plate.top, plate.right, 252 - plate.y), abs=2)


def test_a_new_edge_moves_a_region_and_keeps_its_size(framed):
    before = painter_for(COOK).regions(COOK)["name"]
    after = framed("extends: classic\nregions: {name: {top: 20}}").regions(COOK)["name"]
    assert after.y > before.y + 50
    assert after[2:] == pytest.approx(before[2:])


def test_changing_one_types_region_does_not_give_it_to_the_others(framed):
    cod = card("Cod", "catch", gives={"gold": 1})
    painter = framed("extends: classic\nregions: {pole: {fill: red}}", cod, COOK)
    assert "pole" in painter.regions(cod) and "pole" not in painter.regions(COOK)


def test_the_version_can_be_left_off(framed):
    painter = framed("extends: classic\nregions: {version: none}")
    assert painter.problems() == []
    assert "v1.0" not in said(painter, COOK) and "v1.0" in said(painter_for(COOK), COOK)


def test_a_projects_classic_may_extend_the_bundled_one(tmp_path):
    write(tmp_path, "templates/frames/classic.yaml", "extends: classic\nregions: {type: none}")
    assert "Crew" not in said(painter_for(COOK, folder=tmp_path), COOK)


def test_fixed_words_take_fields_markup_and_languages_and_a_name_stays_text(framed):
    text = 'regions: {a: {in: safe, words: {es: "**{name}** de {title}", en: "{illustrator}!"}}}'
    odd = replace(COOK, name=words("*{gold}*"))
    assert said(framed(text, odd, language="es"), odd) == "*{gold}*deMusket"
    assert said(framed(text), COOK) == ""
    assert said(framed(text), replace(COOK, illustrator="Ana")) == "Ana!"


def test_an_icon_may_be_named_as_in_a_cards_text(framed):
    icons = ("oro", "gold", "madera", "wood")
    looks = [
        framed(f"regions: {{a: {{in: safe, icon: {each}}}}}").fingerprint(COOK) for each in icons
    ]
    assert looks[0] == looks[1] != looks[2] == looks[3]


def test_a_frame_is_chosen_for_the_game_a_type_or_a_card(tmp_path):
    write(tmp_path, "templates/theme.yaml", "frame: {loot: plain, crew: Full art}")
    own = replace(PLANK, id="own", frame="classic")
    painter = painter_for(COOK, PLANK, own, folder=tmp_path)
    wanted = {"Cook": "full-art", "Plank": "plain", "own": "classic", "raft": "classic"}
    for name, frame in wanted.items():
        item, forced = painter.deck.printed[name], CardPainter(painter.deck, "en", frame=frame)
        assert painter.fingerprint(item) == forced.fingerprint(item)
    assert len({painter.back_fingerprint(item) for item in painter.deck.cards}) == 1


def test_a_back_of_ones_own_in_any_format_with_no_title(tmp_path):
    file = BytesIO()
    Image.new("RGB", (700, 1000), RED).save(file, "WEBP", lossless=True)
    write(tmp_path, "art/backs/loot.webp", file.getvalue())

    def colours(theme):
        write(tmp_path, "templates/theme.yaml", theme)
        back = pixels(painter_for(COOK, folder=tmp_path), COOK, side="back")
        return {colour for _, colour in back.crop((25, 25, 155, 227)).getcolors(10_000)}

    assert len(colours("")) > 1
    assert list(colours("back: picture-back")) == [pytest.approx(RED, abs=3)]


def test_full_art_runs_into_the_bleed_and_no_further_than_it_is_asked(tmp_path):
    write(tmp_path, "art/red.png", png((900, 1300), RED))
    item = replace(COOK, art="red.png", frame="full-art")
    painter = painter_for(item, folder=tmp_path)
    bled = pixels(painter, item, bleed=9)
    for corner in ((0, 0), (197, 0), (0, 269), (197, 269)):
        assert bled.getpixel(corner) == pytest.approx(RED, abs=3)

    def draw(canvas):
        canvas.translate(20, 20)
        painter.face(canvas, item, bleed=(5, 0, 0, 3))

    page = pixels_of(pdf_of(painter, draw, (220, 292)))
    assert ImageChops.invert(page).getbbox() == (15, 17, 200, 272)


def test_an_upright_photo_keeps_its_top_unless_it_has_a_focus_or_is_contained(tmp_path):
    image, file = Image.new("RGB", (900, 2000), BLUE), BytesIO()
    image.paste(RED, (0, 0, 900, 500))
    image.save(file, "PNG")
    write(tmp_path, "art/photo.png", file.getvalue())
    painter = painter_for(folder=tmp_path)

    def top_and_side(**changes):
        face = pixels(painter, replace(COOK, art="photo.png", **changes))
        return face.getpixel((90, 16))[0] > 200, face.getpixel((160, 100))[1] > 200

    assert top_and_side() == (True, False)
    assert top_and_side(art_focus=(0.5, 1)) == (False, False)
    assert top_and_side(art_fit="contain") == (True, True)


@pytest.mark.parametrize("size", [(750, 1050), (825, 1125)])
def test_a_finished_face_is_the_whole_card_with_its_bleed(tmp_path, size):
    write(tmp_path, "art/done.png", png(size, BLUE, RED))
    item = replace(COOK, face="done.png")
    painter = painter_for(item, folder=tmp_path)
    assert painter.problems() == []
    assert (said(painter, item), said(painter, item, mark=3)) == ("", "3")
    bled = pixels(painter, item, bleed=9)
    for point in ((0, 0), (9, 9), (95, 130), (0, 100)):
        assert bled.getpixel(point) == pytest.approx(RED, abs=6)
    for point in ((197, 269), (103, 130), (197, 0)):
        assert bled.getpixel(point) == pytest.approx(BLUE, abs=6)


def test_a_finished_face_of_another_shape_gets_a_warning(tmp_path):
    write(tmp_path, "art/done.png", png((1100, 1200), BLUE))
    [problem] = painter_for(replace(COOK, face="done.png"), folder=tmp_path).problems()
    assert (problem.severity, problem.code, problem.card) == ("warning", "cropped-face", "Cook")


def test_a_landscape_frame_lies_sideways_on_an_upright_card(framed):
    sideways = pixels(framed("extends: classic\norientation: landscape"), COOK)
    wide = pixels(framed("extends: classic", theme="card_size: poker landscape"), COOK)
    assert (sideways.size, wide.size) == ((180, 252), (252, 180))
    difference = ImageChops.difference(sideways, wide.rotate(90, expand=True)).convert("L")
    assert sum(difference.histogram()[100:]) < 0.02 * 180 * 252


def test_plain_has_no_colour_and_room_for_a_pencil():
    item = replace(COOK, art="crew/cook.svg")
    painter = CardPainter(painter_for(item).deck, "en", frame="plain")
    for side in ("front", "back"):
        face = pixels(painter, item, side=side, mark=3)
        assert face.convert("HSV").getextrema()[1][1] == 0
    assert pixels(painter, item).crop((50, 55, 165, 140)).getcolors() == [(115 * 85, WHITE)]


def test_classics_gold_line_is_clear_of_the_safe_line():
    face = card_image(painter_for(COOK), COOK, dpi=288)
    assert len(face.crop((0, 0, 4 * 11, face.height)).getcolors()) == 1


@pytest.mark.parametrize("frame", ["classic", "full-art", "plain"])
def test_bundled_frames_use_no_transparency_and_show_every_field(frame):
    item = replace(COOK, text=words("Sing."), illustrator="Ana", set="storm")
    deck = replace(painter_for(item).deck, sets=FrozenDict(storm=CardSet(words("Storm"))))
    painter = CardPainter(deck, "en", frame=frame)
    assert painter.problems() == []
    pdf = pdf_of(painter, lambda canvas: (painter.face(canvas, item), painter.back(canvas, item)))
    assert not re.search(rb"/SMask|/ca |/CA |/Transparency", pdf)


def test_a_sets_cards_carry_its_symbol_or_an_initial_that_no_other_has():
    names = {"a": "La tormenta", "b": "Tesoros", "c": "Corsarios"}
    sets = {key: CardSet(words(name)) for key, name in names.items()}
    sets["c"] = replace(sets["c"], symbol="icons/lead.svg")
    painter = CardPainter(replace(painter_for(COOK).deck, sets=FrozenDict(sets)), "es")
    items = [replace(COOK, set=key) for key in names]
    shown = [text_in(letters_of(painter, each), painter.regions(each)["set"]) for each in items]
    assert shown == ["T", "Te", ""]
    assert len({painter.fingerprint(each) for each in (COOK, *items)}) == 4


def test_outlines_name_the_regions():
    painter = painter_for(COOK)
    assert pixels(painter, COOK, outlines=True).tobytes() != pixels(painter, COOK).tobytes()
    pdf = pdf_of(painter, lambda canvas: painter.outline_regions(canvas, COOK))
    names = set(PdfReader(BytesIO(pdf)).pages[0].extract_text().split())
    assert {"name", "rules", "price", "gives", "mark"} <= names


def test_a_halo_is_drawn_and_changes_the_fingerprint(framed):
    plain, haloed = (
        framed(f"regions: {{a: {{show: name, {more}}}}}")
        for more in ("size: 20", "size: 20, halo: red")
    )
    assert pixels(plain, COOK).tobytes() != pixels(haloed, COOK).tobytes()
    assert plain.fingerprint(COOK) != haloed.fingerprint(COOK)


def test_a_back_that_prints_the_version_keeps_its_fingerprint(framed, tmp_path):
    write(tmp_path, "templates/frames/b.yaml", "regions: {a: {words: '{title} {version}'}}")
    painter = framed("extends: classic\nback: b")
    later = CardPainter(replace(painter.deck, game=About(version="2")), "en")
    assert later.back_fingerprint(COOK) == painter.back_fingerprint(COOK)
    assert pixels(later, COOK, side="back") != pixels(painter, COOK, side="back")


@pytest.mark.parametrize(
    ("region", "code", "fix"),
    [
        ("name: {colur: red}", "unknown-key", '"colour"'),
        ("nmae: {size: 20}", "unknown-region", '"name"'),
        ("name: {top: pictur.bottom}", "unknown-region", '"picture"'),
        ("name: {top: picture.left}", "bad-frame", "name.top"),
        ("name: {show: flavuor}", "bad-frame", '"flavour"'),
        ("name: {show: [name, art]}", "bad-frame", "Only texts"),
        ("name: {fill: nvy}", "bad-colour", '"navy"'),
        ("name: {fill: auto}", "bad-colour", "hex"),
        ("name: {size: 0}", "bad-frame", "from 3pt"),
        ("name: {box: [1, 2,5, 3, 4]}", "bad-frame", "decimals"),
        ("name: {left: 1, right: 1, width: 9}", "bad-frame", "Remove"),
        ("name: {words: {name}}", "bad-frame", "quotes"),
        ("name: {words: '{nmae}'}", "unknown-placeholder", '"name"'),
        ("name: {font: Nonesuch}", "bad-font", ".ttf"),
        ("name: {picture: absent.png}", "missing-art", "file"),
        ("name: {icon: glod}", "unknown-icon", '"gold"'),
        ("rules: {bottom: name.top}", "bad-frame", "number"),
        ("rules: {box: [5, 1, 50, 50]}", "bad-frame", "edges"),
        ("safe: {fill: red}", "bad-frame", "another name"),
        ("note: {box: [5, 5, 4, 4], words: Supercalifragilistic}", "text-overflow", '"note"'),
        ("note: {box: [0, 0, 20, 4], words: Hi}", "near-the-cut", "safe"),
    ],
)
def test_a_mistake_is_reported_at_its_line_with_a_fix(problems, region, code, fix):
    found = problems(f"extends: classic\nregions:\n  {region}\n")[0]
    assert (found.code, found.line) == (code, 3)
    assert found.file.endswith("templates/frames/mine.yaml") and fix in found.fix


def test_every_mistake_in_a_file_is_reported_at_once(problems):
    found = problems("edge: #fff\nregoins: {}\nregions:\n  a: {fill: red, size: big}\n  b: 3")
    assert [each.line for each in found] == [1, 2, 4, 5]


def test_frames_that_are_missing_endless_or_outside_the_project(problems, tmp_path):
    assert [each.code for each in problems("extends: clasic")] == ["unknown-frame"]
    assert [each.code for each in problems("extends: mine")] == ["bad-frame"]
    write(tmp_path.parent, "outside.yaml", "extends: classic")
    assert [each.code for each in problems("extends: ../../../outside")] == ["unknown-frame"]
    [problem] = problems("extends: classic", replace(COOK, frame="ful-art"))
    assert problem.fix == 'Did you mean "full-art"?'


def test_a_field_that_no_region_shows_gets_one_warning_unless_it_is_omitted(problems):
    text = "extends: classic\nregions: {rules: {show: [passive]}, mark: none}"
    found = problems(text, COOK, replace(COOK, id="Mate"))
    assert [(each.severity, each.code) for each in found] == [("warning", "field-not-shown")] * 2
    assert '"flavour", which 2 cards have: Cook, Mate' in found[0].message
    assert problems(f"{text}\nomits: [flavour, mark]") == []


def test_a_frame_that_nothing_chooses_gets_a_warning(tmp_path):
    write(tmp_path, "templates/frames/mine.yaml", "extends: classic")
    [problem] = painter_for(COOK, folder=tmp_path).problems()
    assert problem.code == "unused-frame" and '"frame: mine"' in problem.fix


def examples(page):
    text = (BUNDLE / "docs" / page).read_text("utf-8")
    return dict(re.findall(r"```yaml\n# (templates/frames/\S+)\n(.*?)```", text, re.DOTALL))


@pytest.mark.parametrize("name", examples("frames.md"))
def test_the_frames_in_the_docs_draw_with_no_problem(problems, tmp_path, name):
    text = examples("frames.md")[name]
    assert examples("frames.es.md")[name] == text
    if "back" in name:
        write(tmp_path, "templates/frames/my-back.yaml", text)
        text = "extends: classic\nback: my-back"
    assert problems(text) == []


VALUES = st.sampled_from(
    [
        *("0", "-5", "999", "100%", "0.01", "none", "fit", "true", "90", "''", "[]", "{}"),
        *("[1, 2]", "[0, 0, 0, 0]", "[[0, 0], [1, 1]]", "name", "picture", "panel", "art", "set"),
        *("places", "gives", "[cost, gives]", "name.top", "footer.height - 50", "type", "red 9%"),
        *("{top: waves 1}", "{left: point 50}", "down", "below", "contain", "finished", "both"),
        *("'{name} {gold}'", "icons/gold.svg", "gold", "ellipse", "bleed", "{cost: {size: 200}}"),
    ]
)
KEYS = st.sampled_from(
    [
        *("left", "right", "top", "bottom", "width", "height", "min_height", "max_width", "box"),
        *(
            "in",
            "under",
            "clear",
            "show",
            "words",
            "picture",
            "icon",
            "padding",
            "rotate",
            "mirror",
        ),
        *("size", "colour", "gap", "shape", "corners", "edges", "fill", "line", "dash", "inset"),
        *("direction", "icon_at", "icon_size", "label", "fit", "focus", "fields", "keep", "if"),
    ]
)
REGIONS = st.sampled_from(["name", "picture", "rules", "price", "gives", "panel", "badge", "new"])


@settings(max_examples=60)
@given(changes=st.dictionaries(REGIONS, st.dictionaries(KEYS, VALUES, max_size=2), max_size=2))
def test_any_frame_draws_or_gives_a_located_error(tmp_path_factory, changes):
    folder = tmp_path_factory.getbasetemp() / "any-frame"
    lines = [
        f"  {name}: {{{', '.join(f'{key}: {value}' for key, value in keys.items())}}}"
        for name, keys in changes.items()
    ]
    text = "\n".join(["extends: classic", "regions:", *lines])
    write(folder, "templates/frames/classic.yaml", text)
    item, raft = replace(COOK, art="icons/gold.svg"), ship("raft")
    try:
        painter = painter_for(item, folder=folder)
        pdf = pdf_of(
            painter, lambda canvas: [painter.face(canvas, each, 3) for each in (item, raft)]
        )
    except DeckError as failure:
        assert all(each.fix and each.file for each in failure.problems)
    else:
        assert pixels_of(pdf).size == (180, 252)
