import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from musket_print.deck import keys
from musket_print.deck.frozen import FrozenDict
from musket_print.deck.loading import load_deck
from musket_print.deck.model import CARD_TYPES
from musket_print.deck.project import Project
from musket_print.deck.reading.values import tidy
from musket_print.export.project_copy import export_project
from musket_print.render.theme import load_theme
from tests.decks import card, deck, trade_in
from tests.random_effects import random_passive

SAMPLE = Path(__file__).parents[1] / "deck/format1/yaml"
# Some are words that a cell gives another meaning to.
RESOURCES = ("wood", "oro", "y", "x", "gana", "iron-ore", "Ore_2", "pólvora", "polvora", "name")
TRICKY = [
    "=1+1",
    "'=1",
    "'tis",
    "-",
    "+1",
    "@a",
    "No",
    "null",
    "1805",
    "2,0",
    "3:1",
    "#N/A",
    "a #1",
    '"a", b;',
]
LETTERS = st.characters(categories=["Lu", "Ll", "Nd", "Po", "Sm", "Ps", "Zs"], max_codepoint=0x17F)
TEXTS = st.sampled_from(TRICKY) | st.text(LETTERS, max_size=12).map(tidy).filter(bool)
WORDS = st.fixed_dictionaries({"es": TEXTS, "en": TEXTS})


def amounts(takes, least=0):
    names = st.sampled_from(takes.keys + (RESOURCES if takes.resources else ()))
    return st.dictionaries(names, st.integers(1, 999), min_size=least, max_size=3)


def passives(kind):
    return st.integers(0, 10_000).map(lambda seed: random_passive(Random(seed), kind, RESOURCES))


@st.composite
def cards(draw, name):
    kind = draw(st.sampled_from(CARD_TYPES))
    fields = {
        key: draw(amounts(takes, int(key == "gives" and kind in keys.PASSING_TYPES)))
        for key, takes in keys.AMOUNTS[kind].items()
    }
    if kind == "upgrade" and draw(st.booleans()):
        fields["trade_in"] = trade_in("0", **draw(amounts(keys.TRADE_IN_COST)))
    copies = draw(st.dictionaries(st.sampled_from([2, 3, 4]), st.integers(1, 1200)))
    return card(
        name,
        kind,
        dict(sorted(copies.items())),
        name=draw(WORDS),
        flavour=draw(WORDS | st.just({})),
        passive=draw(st.none() | passives(kind)),
        locked=draw(st.booleans()),
        **fields,
    )


def exported(original, kind, folder, language=None):
    export_project(original, kind, folder, language)
    return load_deck(folder)


@pytest.fixture
def sample(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path / "project")


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@settings(max_examples=25, phases=[Phase.generate])
@given(st.tuples(*map(cards, ["no", "1805", "cañón", "null"])))
def test_any_cards_go_to_a_sheet_and_back(tmp_path_factory, kind, some):
    original = deck(card("0", "upgrade"), *some, resources=RESOURCES)
    in_sheet = exported(original, kind, tmp_path_factory.mktemp(kind))
    back = exported(in_sheet, "yaml", tmp_path_factory.mktemp("yaml"))
    assert original == in_sheet == back
    assert original.play_fingerprint == in_sheet.play_fingerprint == back.play_fingerprint
    assert (in_sheet.sheet.name, back.sheet, in_sheet.warnings) == (f"cards.{kind}", None, ())


def test_the_bundled_game_goes_to_a_sheet(shipped, tmp_path):
    assert exported(shipped, "csv", tmp_path, "en") == shipped
    assert (tmp_path / "cards.csv").read_bytes().startswith(b"\xef\xbb\xbfid,type,")


def test_comments_art_and_templates_come_along(sample, tmp_path):
    (sample / "templates").mkdir()
    (sample / "templates/theme.yaml").write_bytes(b"# mine\n")
    out = tmp_path / "out"
    export_project(load_deck(sample, variant="long"), "xlsx", out)
    files = sorted(path.relative_to(out).as_posix() for path in out.rglob("*.*"))
    assert files == ["art/plank.svg", "cards.xlsx", "cards.yaml", "templates/theme.yaml"]
    above = (sample / "cards.yaml").read_text("utf-8").partition("\ncards:")[0]
    assert (out / "cards.yaml").read_text("utf-8") == f"{above}\ncards: cards.xlsx\n"


def test_a_file_whose_ships_lean_on_its_cards_is_written_anew(tmp_path):
    text = "cards: [{id: a, type: crew, name: &n {es: a, en: b}}]\nships: [{id: b, name: *n}]\n"
    (tmp_path / "cards.yaml").write_bytes(text.encode())
    assert exported(load_deck(tmp_path), "csv", tmp_path / "out") == load_deck(tmp_path)


def test_a_name_like_a_formula_stays_text(tmp_path):
    original = deck(replace(card("a", "crew"), name=FrozenDict(es="=1+1", en="@a")))
    for kind in ("csv", "xlsx"):
        assert exported(original, kind, tmp_path / kind) == original
    assert b",'=1+1,'@a," in (tmp_path / "csv/cards.csv").read_bytes()
    cell = load_workbook(tmp_path / "xlsx/cards.xlsx").active["C2"]
    assert (cell.value, cell.data_type, cell.number_format) == ("=1+1", "s", "@")


def test_a_workbook_holds_no_trace_of_the_clock(sample, tmp_path, monkeypatch):
    export_project(load_deck(sample), "xlsx", tmp_path / "a")
    monkeypatch.setattr("time.time", lambda: 2e9)
    export_project(load_deck(sample), "xlsx", tmp_path / "b")
    assert (tmp_path / "a/cards.xlsx").read_bytes() == (tmp_path / "b/cards.xlsx").read_bytes()
    assert load_workbook(tmp_path / "a/cards.xlsx").properties.modified.year == 2000


@pytest.mark.parametrize("name", ["fonts/Own.ttf", "type/Own.ttf"])
def test_the_projects_own_font_comes_along(tmp_path, name):
    home = Path(shutil.copytree(SAMPLE, tmp_path / "home"))
    for folder in ((home / name).parent, home / "templates"):
        folder.mkdir()
    shutil.copy(load_theme(Project()).fonts["italic"].path, home / name)
    (home / "templates/theme.yaml").write_text(f"fonts: {{title: {name}}}", encoding="utf-8")
    export_project(load_deck(home), "csv", tmp_path / "copy")
    assert load_theme(Project(tmp_path / "copy")).fonts["title"].path == tmp_path / "copy" / name
