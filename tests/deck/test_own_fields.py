"""A card's own text and look, and sets: read, written back, and edited."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from musket_print.deck.edits import Edit, apply_edits
from musket_print.deck.loading import load_deck, read_deck
from musket_print.deck.markup import MarkupRun, card_text, parse_markup, plain_text
from musket_print.deck.yaml_writer import deck_text
from musket_print.export.project_copy import export_project

GAME = """\
game: {languages: [es], description: "Uno.\\n\\nDos.", credits: Gracias}
sets: {storm: {name: Tormenta, symbol: icons/ship.svg}}
variants: {stormy: {name: Con tormenta, sets: [storm]}}
resources: {madera: Madera, tar: Brea}
ships: [{id: sloop, name: Balandra, text: Canta.}]
cards:
  - {id: logs, type: resource, name: Troncos, gives: {madera: 1}, face: cover.svg}
  - id: minstrel
    type: crew
    name: Juglar
    set: Tormenta
    cost: {gold: 1}
    text: "**Una vez**, canta\\npor 1 {gold} o 2 {Maderas}."
    art: {file: crew/cook.svg, focus: [0.5, 20%], fit: contain}
    illustrator: Yo
    frame: full-art
  - {id: cod, type: catch, name: Bacalao, gives: {gold: 1}}
"""


@pytest.fixture
def deck(tmp_path):
    (tmp_path / "cards.yaml").write_text(GAME, "utf-8")
    return load_deck(tmp_path)


def test_a_sets_cards_are_played_only_in_its_variant(deck):
    assert (list(deck.card), deck.warnings) == (["logs", "cod"], ())
    stormy = deck.with_variant("stormy")
    assert (list(stormy.card), stormy.shelved) == (["logs", "minstrel", "cod"], ())
    assert stormy.with_sets([]).cards == deck.cards


def test_the_fields_are_read(deck):
    (card,) = deck.shelved
    assert (card.art_focus, card.art_fit, card.frame) == ((0.5, 0.2), "contain", "full-art")
    assert (card.simulated, deck.game.description) == (False, {"es": "Uno.\n\nDos."})


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_they_survive_a_spreadsheet(deck, kind, tmp_path):
    export_project(deck, kind, tmp_path / "copy")
    assert load_deck(tmp_path / "copy") == deck


def test_they_survive_being_written(deck):
    assert read_deck(deck_text(deck), deck.path) == deck


def test_a_shelved_card_can_be_edited(deck):
    apply_edits(deck, [Edit("minstrel", "cost.gold", 3)])
    assert load_deck(deck.path).shelved[0].cost == {"gold": 3}


def test_a_text_of_spaces_is_no_text(deck):
    (ship,) = read_deck(GAME.replace("Canta.", '" \\n"'), deck.path).ships
    assert ship.simulated


@settings(max_examples=150)
@given(st.lists(st.sampled_from(["*", "**", "_", "{", "}", "oro", "\\", "\n", " ", "@"])))
def test_any_markup_gives_runs_and_loses_no_words(clean, pieces):
    lines = parse_markup("".join(pieces), clean, "es")
    assert all(run.text and "\n" not in run.text for line in lines for run in line)
    assert plain_text(lines).count("@") == pieces.count("@")


def test_markup_becomes_runs(deck):
    first, second = lines = card_text(deck, deck.shelved[0], "es")
    assert first == (MarkupRun("Una vez", bold=True), MarkupRun(", canta"))
    assert [run.icon for run in second] == [None, "gold", None, "madera", None]
    assert plain_text(lines) == "Una vez, canta\npor 1 oro o 2 madera."


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("2 * 3 <b> &amp; a_b_c [x](y)", "2 * 3 <b> &amp; a_b_c [x](y)"),
        (r"\{oro\} \*no\*", "{oro} *no*"),
        (r"*uno\ndos* {wood} {brea} {nada}", "uno\ndos madera brea {nada}"),
    ],
)
def test_what_is_not_markup_stays(deck, typed, plain):
    assert plain_text(parse_markup(typed, deck, "es")) == plain


def test_an_unknown_icon_is_located(deck):
    (problem,) = read_deck(GAME.replace("{gold} o", "{orro} o"), deck.path).warnings
    assert (problem.code, problem.line) == ("unknown-icon", 13)
    assert "{oro}" in problem.fix
