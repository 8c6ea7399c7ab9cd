import csv
import io
from datetime import time
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from musket_print.deck.spreadsheet.cell_writer import rows_of
from tests.decks import passive

BASE = ["id", "type", "name es", "name en"]
SPANISH = "ID;Tipo; Nombre (ES) ;NOMBRE EN INGLÉS;Da;Coste;Requiere;Entrega;Coste de entrega;Pasiva;Copias;Copias 3+;copias_4;Ambientación es;Frase inglés;Imagen;Bloqueada;Texto;Descripción (inglés)"  # noqa: E501


@pytest.fixture
def rows(clean):
    return rows_of(clean)


def as_csv(sample, rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    (sample.folder / "cards.csv").write_bytes(text.getvalue().encode(encoding))
    return sample


def as_xlsx(sample, rows, touch=lambda book: None):
    book = Workbook()
    book.active.title = "Mazo"
    for row in rows:
        book.active.append(row)
    touch(book)
    book.save(sample.folder / "cards.xlsx")
    return sample.change("cards.csv", "cards.xlsx")


def ods_cell(value):
    if isinstance(value, str) and value.startswith("<"):
        return value
    if not isinstance(value, str):
        return f'<t:table-cell o:value-type="float" o:value="{value}"><x:p>?</x:p></t:table-cell>'
    note = "<o:annotation><x:p>A comment</x:p></o:annotation>"
    text = escape(value).replace(" ", "<x:s/>").replace("\n", "</x:p><x:p>")
    return f"<t:table-cell>{note}<x:p>{text}</x:p></t:table-cell>"


def as_ods(sample, rows, filler='<t:table-cell t:number-columns-repeated="16384"/>'):
    spaces = " ".join(
        f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for prefix, name in [("o", "office"), ("t", "table"), ("x", "text")]
    )
    body = "".join(f"<t:table-row>{''.join(map(ods_cell, row))}</t:table-row>" for row in rows)
    body += f'<t:table-row t:number-rows-repeated="1048000">{filler}</t:table-row>'
    table = f'<o:spreadsheet><t:table t:name="Mazo">{body}</t:table></o:spreadsheet>'
    with ZipFile(sample.folder / "cards.ods", "w") as archive:
        archive.writestr(
            "content.xml",
            f"<o:document-content {spaces}><o:body>{table}</o:body></o:document-content>",
        )
    return sample.change("cards.csv", "cards.ods")


def rewrite_sheet_xml(sample, old, new):
    path = sample.folder / "cards.xlsx"
    with (
        ZipFile(io.BytesIO(path.read_bytes())) as parts,
        ZipFile(path, "w", ZIP_DEFLATED) as archive,
    ):
        assert old in parts.read("xl/worksheets/sheet1.xml")
        for name in parts.namelist():
            archive.writestr(name, parts.read(name).replace(old, new))


def untidy(rows):
    """A title, empty rows, Spanish headers in another order, notes, decimals and line breaks."""
    table = [[*SPANISH.split(";"), "Notas de la partida"]]
    for row in rows[1:]:
        cells = [f"{cell},0" if isinstance(cell, int) else cell.replace(" ", "\n") for cell in row]
        table += [[*cells, 'cara; "mucho", creo'], [""] * 18]
    return [["Mosquete, versión 3"], [], *(row[::-1] for row in table)]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_csv_as_people_save_it(sheet_sample, clean, rows, separator, encoding):
    deck = as_csv(sheet_sample, untidy(rows), separator, encoding).load()
    assert (deck, deck.warnings) == (clean, ())


@pytest.mark.parametrize("save", [as_xlsx, as_ods])
@pytest.mark.parametrize("arrange", [list, untidy])
def test_a_workbook_as_people_save_it(sheet_sample, clean, rows, save, arrange):
    deck = save(sheet_sample, arrange(rows)).load()
    assert (deck, deck.warnings) == (clean, ())


def test_an_amount_may_have_a_column_of_its_own(sheet_sample):
    table = [
        [*BASE, "Ataque", "madera", "Gold", "cost iron"],
        ["gun", "Mejora", "a", "b", "2.0", 1, 0, 3],
        ["shark", "captura", "a", "b", 1, "-", 4, ""],
    ]
    gun, shark = as_csv(sheet_sample, table).load().cards
    assert (gun.gives, gun.cost) == ({"attack": 2}, {"wood": 1, "iron": 3})
    assert (shark.gives, shark.needs) == ({"gold": 4}, {"attack": 1})


@pytest.mark.parametrize(
    "text",
    [
        "2 wood, 1 iron",
        "wood 2; iron 1",
        "2 de Madera y 1 de hierro",
        "2x wood + iron",
        "{wood: 2, iron: 1}",
        "2,0 wood\n+1 iron",
    ],
)
def test_ways_to_write_amounts(sheet_sample, text):
    (card,) = (
        as_csv(sheet_sample, [[*BASE, "gives"], ["a", "resource", "a", "b", text]]).load().cards
    )
    assert card.gives == {"wood": 2, "iron": 1}


@pytest.mark.parametrize(
    "text",
    [
        "when round end, if behind: gain 1 gold, 2 wood; rivals lose 1 iron",
        "Fin de ronda, si vas por detrás: gana 1 oro y 2 de madera. Los rivales pierden 1 hierro.",
        "{when: round_end, if: behind, gain: {gold: 1, wood: 2}, rivals_lose: {iron: 1}}",
    ],
)
def test_ways_to_write_a_passive(sheet_sample, text):
    table = [[*BASE, "cost", "passive"], ["a", "crew", "a", "b", 2, text]]
    (card,) = as_csv(sheet_sample, table).load().cards
    assert card.cost == {"gold": 2}
    assert card.passive == passive(
        "round_end", behind=True, gain={"gold": 1, "wood": 2}, rivals_lose={"iron": 1}
    )


@pytest.mark.parametrize(
    ("cell", "value", "code", "words"),
    [
        ("F1", "csot", "misspelt-column", '"cost"'),
        ("D1", "nmae en", "misspelt-column", '"name en"'),
        ("G1", "Coste", "duplicate-column", "F and G"),
        ("F4", "2 irn", "unknown-resource", '"iron"?'),
        ("F4", 2, "bad-cell", "of what"),
        ("F4", "2 iron 1", "bad-cell", "pair up"),
        ("F4", "2 iron, 1 hierro", "bad-cell", "twice"),
        ("F4", "-2 iron", "bad-number", "negative"),
        ("E2", "#REF!", "bad-cell", "failed"),
        ("K4", "=1+1", "bad-cell", "never been computed"),
        ("K4", 1.5, "bad-number", "not a whole"),
        ("K4", "1,000", "bad-number", "thousands"),
        ("C3", time(3, 1), "bad-cell", "as text"),
        ("D3", None, "missing-translation", '"en"'),
        ("J4", "when slae: gain 1 gold", "unknown-value", '"sale"?'),
    ],
)
def test_a_mistake_names_the_sheet_the_cell_and_the_cause(
    sheet_sample, rows, cell, value, code, words
):
    problem = as_xlsx(sheet_sample, rows, lambda book: book.active.__setitem__(cell, value)).error()
    assert (problem.code, str(problem.place)) == (code, f"cards.xlsx:Mazo!{cell}")
    assert words in f"{problem.message} {problem.fix}"


def test_a_computed_cell_gives_its_result(sheet_sample, rows):
    rows[3][10] = 77
    as_xlsx(sheet_sample, rows)
    rewrite_sheet_xml(sheet_sample, b"<v>77</v>", b"<f>0.1*30</f><v>3.0000000000000004</v>")
    assert sheet_sample.load().card["long-gun"].copies == {2: 3}


def test_a_merged_cell_counts_for_each_of_its_rows(sheet_sample, rows):
    deck = as_xlsx(sheet_sample, rows, lambda book: book.active.merge_cells("F3:F4")).load()
    assert deck.card["long-gun"].cost == {"iron": 1}


def test_what_is_left_out_is_warned_of(sheet_sample, clean, rows):
    rows[0].append("Weather")
    deck = as_csv(sheet_sample, [*rows[:2], ["Upgrades"], rows[0], *rows[2:]]).load()
    assert deck == clean
    assert [(each.code, each.place.cell) for each in deck.warnings] == [
        ("unknown-column", "T1"),
        ("not-a-card", "A3"),
    ]


def test_two_sheets_of_cards_need_a_name_to_choose_by(sheet_sample, clean, rows):
    def add_copy(book):
        book.copy_worksheet(book.active).delete_rows(2)

    assert as_xlsx(sheet_sample, rows, add_copy).error().code == "ambiguous-sheet"

    def name_it(book):
        add_copy(book)
        book.active.title = "Cartas"

    assert as_xlsx(sheet_sample.change("cards.xlsx", "cards.csv"), rows, name_it).load() == clean


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("", "empty-file", None),
        ("a,b\n1,2\n", "missing-column", None),
        ("id,type,name es\na,crew,b\n", "missing-column", 1),
        ("id,type,name es,name en\n", "missing-key", 1),
        ("id,type,name es,name en\na,crew,Hola, amigo,Hello\n", "bad-cell", 2),
        ('id,type,name es,name en\na,crew,"b,c\nd,crew,e,f\n', "bad-sheet", 2),
    ],
)
def test_a_csv_that_cannot_be_trusted(sheet_sample, text, code, line):
    (sheet_sample.folder / "cards.csv").write_bytes(text.encode())
    problem = sheet_sample.error()
    assert (problem.code, problem.file, problem.line) == (code, "cards.csv", line)


@pytest.mark.parametrize(
    ("name", "code"),
    [("../cards.csv", "missing-file"), ("a.csv", "missing-file"), ("a.xls", "bad-sheet")],
)
def test_the_sheet_must_be_in_the_project(sheet_sample, name, code):
    problem = sheet_sample.change("cards.csv", name).error()
    assert (problem.code, problem.file) == (code, "cards.yaml")


def test_the_limits_hold_for_the_unpacked_workbook(sheet_sample, rows):
    as_xlsx(sheet_sample, rows)
    rewrite_sheet_xml(sheet_sample, b"<sheetData>", b"<sheetData>" + b" " * 5_300_000)
    assert (sheet_sample.folder / "cards.xlsx").stat().st_size < 50_000
    assert sheet_sample.error().code == "too-large"


def test_repeated_cells_count_towards_the_limits(sheet_sample, rows):
    assert as_ods(sheet_sample, rows, filler=ods_cell(1)).error().code == "too-large"


def test_a_workbook_of_no_bytes_is_empty(sheet_sample):
    (sheet_sample.folder / "cards.xlsx").touch()
    assert sheet_sample.change("cards.csv", "cards.xlsx").error().code == "empty-file"


def test_a_damaged_workbook(sheet_sample, rows):
    as_xlsx(sheet_sample, rows)
    rewrite_sheet_xml(sheet_sample, b"</sheetData>", b"")
    assert sheet_sample.error().code == "bad-sheet"
