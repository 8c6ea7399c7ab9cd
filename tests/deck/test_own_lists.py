"""Lists of cards as a Spanish hobbyist types them."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from musket_print.deck.edits import Edit, apply_edits, cells_to_change, edited
from musket_print.deck.icons import icon_file
from musket_print.deck.loading import load_deck, read_deck
from musket_print.deck.model import TradeIn
from musket_print.deck.problems import DeckError, suggestion
from musket_print.deck.reading.names import new_ids
from musket_print.deck.spreadsheet.cell_writer import rows_of, write_sheet
from musket_print.deck.yaml_writer import deck_text

LISTS = Path(__file__).parent / "lists"
# Each card's gives, cost, needs and unmarked copies.
EXPECTED = {
    "columnas": {
        "madera": ({"madera": 1}, {}, {}, 6),
        "madera-2": ({"madera": 2}, {}, {}, 3),
        "barril-de-polvora": ({"polvora": 2}, {}, {}, 4),
        "botin-variado": ({"any": 1}, {}, {}, 2),
        "canon": ({"attack": 1}, {"madera": 1, "polvora": 1}, {}, 4),
        "canon-pesado": (
            {"attack": 3, "navigation": -1},
            {"madera": 2, "polvora": 2, "ron": 1},
            {},
            2,
        ),
        "bateria": ({"attack": 4}, {"any": 3}, {"canon": 2}, 1),
        "atun": ({"gold": 2}, {}, {"fishing": 2}, 5),
        "tiburon": ({"gold": 4}, {}, {"fishing": 2, "attack": 1}, 2),
        "capitan-omalley": ({"navigation": 2}, {"gold": 3}, {"crew": 2}, 1),
    },
    "secciones": {
        "tablon": ({"madera": 1}, {}, {}, 4),
        "vela-rota": ({"tela": 2}, {}, {}, 3),
        "vela-2": ({"navigation": 2}, {"tela": 1, "hierro": 1}, {}, 2),
        "vela": ({"navigation": 1}, {"tela": 1}, {}, 3),
        "vela-3": ({"navigation": 1}, {"madera": 1}, {}, 1),
        "aux-1": ({"fishing": 1}, {"gold": 2}, {"crew": 1}, 2),
    },
    "numeros": {
        "troncos": ({"madera": 2}, {}, {}, 5),
        "espolon": ({"attack": 2, "navigation": -1}, {"gold": 1, "madera": 1, "hierro": 2}, {}, 3),
        "mero": ({"gold": 3}, {}, {"fishing": 2}, 4),
        "herrero": ({"attack": 1}, {"gold": 2, "hierro": 1}, {"crew": 1}, 2),
    },
    "yaml": {
        "caja-de-clavos": ({"clavos": 1}, {}, {}, 4),
        "arpon": ({"fishing": 2}, {"madera": 2, "clavos": 1}, {}, 3),
        "arpon-doble": ({"fishing": 3}, {"madera": 3}, {}, 1),
        "vigia": ({}, {"gold": 2}, {}, 1),
    },
}


def own_copy(name, folder):
    return load_deck(shutil.copytree(LISTS / name, folder / name))


def problems_of(text, path):
    with pytest.raises(DeckError) as failure:
        read_deck(text, path)
    return failure.value.problems


@pytest.mark.parametrize("name", EXPECTED)
def test_a_list_reads_as_it_was_meant(name):
    cards = load_deck(LISTS / name).cards
    read = {card.id: (card.gives, card.cost, card.needs, card.copies[2]) for card in cards}
    assert read == EXPECTED[name]


def test_a_list_with_sentences_and_texts():
    deck = load_deck(LISTS / "propias")
    triggers = {item.id: item.passive.when for item in deck.all_printed if item.passive}
    assert triggers.items() >= {("galeon", "round_end"), ("cocinero", "catch_cashed")}
    assert [item.label for item in deck.all_printed if not item.simulated] == [
        *("Barco fantasma", "Catalejo", "Ostra", "Juglar")
    ]
    assert deck.card["ostra"].text == {"es": "Tira un dado.\nCon 5 o 6 vale 3 {oro}."}
    assert (deck.card["culebrina"].trade_in, deck.warnings) == (TradeIn("canon"), ())


BY_TYPE = {
    "Barcos": [["Galeón", "1 pesca"]],
    "Recursos": [["Troncos", "2 maderas", None, "Ninguna"]],
    "Mejoras": [["Cañón", "1 ataque", "1 madera", "No"], ["Total", None, None, None, 9]],
}


@pytest.mark.parametrize("has_tabs", [True, False])
def test_the_type_may_be_a_tab_or_a_heading(tmp_path, has_tabs):
    book = Workbook()
    for kind, rows in BY_TYPE.items():
        sheet = book.create_sheet(kind) if has_tabs else book.active
        title = [] if has_tabs else [[kind.upper()]]
        for row in [*title, ["Nombre", "Da", "Coste", "Entrega", "Copias"], *rows]:
            sheet.append(row)
    book.save(tmp_path / "mazo.xlsx")
    deck = read_deck("recursos: [Madera]\ncartas: mazo", tmp_path / "cards.yaml")
    assert [(card.id, card.type) for card in deck.cards] == [
        ("troncos", "resource"),
        ("canon", "upgrade"),
    ]
    assert (list(deck.ship), deck.game.languages) == (["galeon"], ("es",))
    assert [each.code for each in deck.warnings] == ["not-a-card"]
    (change,) = cells_to_change(deck, [Edit("canon", "cost.madera", 2)])
    assert change.place.cell == ("Mejoras!C2" if has_tabs else "Sheet!C9")


def test_ships_and_trade_ins_in_a_sheet():
    deck = load_deck(LISTS / "columnas")
    assert [(ship.id, ship.gives) for ship in deck.ships] == [
        ("la-perla", {"attack": 1}),
        ("el-errante", {}),
    ]
    assert deck.card["canon-pesado"].trade_in == TradeIn("canon", {"polvora": 1})
    assert [card.label for card in deck.cards[1:3]] == ["Madera (madera-2)", "Barril de pólvora"]
    assert deck.card["bateria"].trade_in == TradeIn("canon-pesado", only=True)


@pytest.mark.parametrize("name", [*EXPECTED, "propias"])
@pytest.mark.parametrize(("file", "language"), [("a.xlsx", "es"), ("a.csv", "en")])
def test_a_list_is_written_back_in_either_language(name, file, language, tmp_path):
    deck = load_deck(LISTS / name)
    write_sheet(deck, tmp_path / file, language)
    assert read_deck(deck_text(deck, file), tmp_path / "cards.yaml") == deck


def test_a_spanish_workbook_has_spanish_words_and_drop_downs(tmp_path):
    write_sheet(load_deck(LISTS / "columnas"), tmp_path / "a.xlsx")
    sheet = load_workbook(tmp_path / "a.xlsx")["Cartas"]
    card = dict(zip(*([cell.value for cell in sheet[row]] for row in (1, 7)), strict=True))
    assert (card["Tipo"], card["Entrega"]) == ("mejora", "Cañón")
    assert card["Coste"] == "2 de madera, 2 de pólvora, 1 de ron"
    offers = {str(each.sqref)[0]: each.formula1 for each in sheet.data_validations.dataValidation}
    assert offers["B"] == '"recurso,mejora,captura,tripulante"'
    assert offers["G"] == '"Cañón,Cañón pesado,Batería"'


def test_a_drop_down_with_a_comma_goes_on_a_hidden_sheet(tmp_path):
    text = (LISTS / "yaml/cards.yaml").read_text("utf-8").replace("Arpón doble", '"Arpón, doble"')
    deck = read_deck(text, tmp_path / "cards.yaml")
    write_sheet(deck, tmp_path / "a.xlsx")
    assert load_workbook(tmp_path / "a.xlsx")["List1"]["A2"].value == "Arpón, doble"
    assert read_deck(deck_text(deck, "a.xlsx"), deck.path) == deck


def test_numbers_written_in_words_can_be_edited(tmp_path):
    deck = own_copy("yaml", tmp_path)
    edits = [
        Edit("arpon", "cost.madera", 1),
        Edit("arpon", "gives.fishing", 4),
        Edit("arpon-doble", "cost.madera", 5),
        Edit("arpon-doble", "trade_in.cost.clavos", 2),
        Edit("caja-de-clavos", "copies.3", 1),
        Edit("vigia", "cost.gold", 0),
        Edit("galeon", "gives.fishing", 2),
    ]
    apply_edits(deck, edits)
    assert load_deck(deck.path) == edited(deck, edits)
    assert "    coste: {maderas: 5}\n" in deck.path.read_text("utf-8")


def test_a_sheets_headers_are_keys_in_yaml_too(tmp_path):
    deck = own_copy("yaml", tmp_path)
    card = "entrega: Arpón, coste de entrega: 2 clavos, copias: 2, copias 4: 1, da: 1 pesca"
    with deck.path.open("a", encoding="utf-8") as file:
        file.write(f"  - {{nombre: {{es: Red, en: Net}}, tipo: mejora, {card}}}\n")
    edits = [Edit("red", "trade_in.cost.madera", 1), Edit("red", "copies.4", 3)]
    apply_edits(load_deck(deck.path), edits)
    net = load_deck(deck.path).card["red"]
    assert net.trade_in == TradeIn("arpon", {"clavos": 2, "madera": 1})
    assert net.copies == {2: 2, 4: 3}


def test_a_card_with_no_name_and_no_id_is_told_so(sample):
    problem = sample.change("\ncards:\n", "\ncards:\n  - {type: crew}\n").error()
    assert (problem.code, problem.message) == ("missing-key", "This card has no name.")


def test_the_cells_to_change_are_given_in_the_sheets_words():
    edits = [Edit("canon-pesado", "trade_in.cost.polvora", 2), Edit("la-perla", "gives.attack", 2)]
    changes = cells_to_change(load_deck(LISTS / "columnas"), edits)
    assert [(each.place.cell, each.new) for each in changes] == [
        ("F11", "Cañón + 2 de pólvora"),
        ("C4", "2 de ataque"),
    ]


PIECES = ["", ";", '"', "\n", "-", "+", "x", " y ", "9999", "²", "barco", "solo ", "{", "Cañón"]


@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(0, 1000), st.integers(0, 12), st.sampled_from(PIECES))))
def test_a_mangled_list_loads_or_is_explained(tmp_path_factory, cuts):
    text = (LISTS / "columnas/mis_cartas.csv").read_text("utf-8")
    for start, length, piece in cuts[:3]:
        text = text[:start] + piece + text[start + length :]
    folder = tmp_path_factory.mktemp("list")
    (folder / "mis_cartas.csv").write_text(text, "utf-8")
    game = (LISTS / "columnas/cards.yaml").read_text("utf-8")
    try:
        problems = read_deck(game, folder / "cards.yaml").warnings
    except DeckError as failure:
        problems = failure.problems
    assert all(problem.line and problem.message and problem.fix for problem in problems)


def test_ids_come_from_names_and_never_clash():
    names = ["Peña", "Pena", "pena 2", "NUL", "¿?", "Корабль", "Mío", "ñ" * 99]
    ids = ["pena", "pena-3", "pena-2", "nul-1", "card", "корабль", "mio-2", "n" * 58]
    assert new_ids(names, ["MIO"]) == ids


def test_a_trade_in_may_not_name_two_cards(tmp_path):
    text = (LISTS / "yaml/cards.yaml").read_text("utf-8")
    text += "  - {nombre: {es: Arpón, en: Other}, tipo: mejora}\n"
    (problem,) = problems_of(text, tmp_path / "cards.yaml")
    assert (problem.code, problem.fix) == ("bad-trade-in", "Write the id of one: arpon or arpon-2.")


@pytest.mark.parametrize(
    ("old", "new", "fix"),
    [
        ("gives: {gold", "gvies: {gold", '"gives"?'),
        ("gives: {gold", "yields: {gold", "Use one of"),
        ("resources:", "resorces:", '"resources"?'),
        ("resources:", "materials:", "Use one of"),
        ("\ncards:", "\ncrads:", '"cards"?'),
        ("\ncards:", "\nloot:", "Use one of"),
        ("type: catch", "tpio: catch", '"tipo"?'),
        ("id: swivel-gun", "di: swivel-gun", "Use one of"),
        ("name: {es: Pedrero", "nmae: {es: Pedrero", '"name"?'),
        ("card: swivel-gun", "crad: swivel-gun", '"card"?'),
    ],
)
def test_a_misspelt_key_is_one_error(sample, old, new, fix):
    problem = sample.change(old, new).error()
    assert (problem.code, fix in problem.fix) == ("unknown-key", True)


def test_a_key_in_both_languages_is_refused(sample):
    problem = sample.change("type: catch", "type: catch\n    da: 1").error()
    assert problem.code == "duplicate-key"


@pytest.mark.parametrize(
    ("word", "choices", "is_slip"),
    [
        ("per", ["plunder", "gain"], False),
        ("cualquiera", ["cuerda", "madera"], False),
        ("mdaera", ["cuerda", "madera"], True),
        ("navegasion", ["navegación"], True),
    ],
)
def test_only_a_likely_slip_is_suggested(word, choices, is_slip):
    assert suggestion(word, choices).startswith("Did you mean") is is_slip


def test_a_missing_column_lists_the_columns_and_a_template(tmp_path, monkeypatch):
    deck = own_copy("numeros", tmp_path)
    deck.sheet.write_text("Nombre,Familia,Coste\nA,B,1\n", "utf-8")
    monkeypatch.setenv("MUSKET_PRINT_LANG", "es")
    problem = problems_of(deck.path.read_text("utf-8"), deck.path)[-1]
    assert '"Tipo". Están "Nombre", "Familia" y "Coste"' in problem.message
    assert '"Requiere"' in problem.fix and "init plantilla --lang es --sheet xlsx" in problem.fix


def test_columns_that_the_first_release_ignored_do_not_stop_its_sheets(sheet_sample, clean):
    header, *rows = rows_of(clean)
    columns = {"Poder": "7", "Set": "Beta", "Descripción": "Nota", "Cita": "Hola"}
    columns |= {"Cara": "A", "Marco": "Dorado", "Foco": "Pesca"}
    table = [[*header[:-2], *columns]]
    table += [[*row[:-2], *columns.values()] for row in rows]
    lines = ("\t".join(map(str, row)) for row in table)
    (sheet_sample.folder / "cards.csv").write_text("\n".join(lines), "utf-8")
    assert sheet_sample.load().bare == clean.bare


def test_resources_get_the_bundled_icons_by_their_spanish_names():
    deck = load_deck(LISTS / "secciones")
    icons = [icon_file(deck, name) for name in deck.resources]
    assert icons == ["icons/resources/wood.svg", "icons/resources/iron.svg", None]
