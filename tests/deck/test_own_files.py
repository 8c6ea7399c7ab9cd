"""Files as the designer's computer saves, names and locks them."""

import errno
from pathlib import Path
from unicodedata import normalize

import pytest

from musket_print.deck.icons import icon_file
from musket_print.deck.project import BUNDLE, Project
from musket_print.deck.spreadsheet.cell_writer import rows_of
from musket_print.deck.spreadsheet.number_formats import formatted
from musket_print.deck.text_file import read_saved
from tests.deck.test_art import picture
from tests.deck.test_spreadsheet import as_ods, as_xlsx


def put(folder, name, kind="PNG"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(picture(kind))
    return (folder / name).resolve()


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850", "cp437"])
@pytest.mark.parametrize(
    "text", ["Cañón", "Capitán Núñez", "¿Qué? ¡Pólvora!", "Vigía;Cigüeña", "Bergantín;Galeón"]
)
def test_an_old_code_page_is_read_right(tmp_path, encoding, text):
    (tmp_path / "a.csv").write_bytes(f"nombre;tipo\n{text};mejora\n".encode(encoding))
    saved = read_saved(tmp_path / "a.csv")
    assert (text in saved.text, saved.warnings) == (True, ())


@pytest.mark.parametrize(("text", "encoding"), [("Корабль", "cp1251"), ("Żółć łódź", "cp1250")])
def test_a_code_page_that_is_a_guess_is_warned_of(sheet_sample, text, encoding):
    rows = f"tipo,nombre es,nombre en\ncrew,a,a\ncrew,b,{text}\n"
    (sheet_sample.folder / "cards.csv").write_bytes(rows.encode(encoding))
    assert [(each.code, each.line) for each in sheet_sample.load().warnings] == [
        ("guessed-encoding", 3)
    ]


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (0.5, "0%", "50%"),
        (0.125, "0.0 %", "12.5 %"),
        (7, "000", "007"),
        (1.1, "0.00", "1.10"),
        (2.5, "0", "3"),
        (1805, "#,##0", "1,805"),
        (1805, "General", "1805"),
        (1805, "@", "1805"),
        (0.5, "#.##", ".5"),
        (3, '0" cañones"', "3 cañones"),
        (3, "#,##0.00\\ [$€-C0A]", "3.00 €"),
        (2, "+0;-0;0", "+2"),
        (-2, "0;[Red](0)", "(2)"),
        (-2, "0.0", "-2.0"),
        (1.5, "# ?/?", "1 1/2"),
        (0.75, "?/8", "6/8"),
        (1200, "0.00E+00", None),
        pytest.param(10**400, "0", None, id="huge"),
        (5, '[>9]"many";0', None),
    ],
)
def test_a_number_is_formatted_as_a_sheet_shows_it(number, code, text):
    assert formatted(number, code) == text


def test_a_text_is_what_its_cell_shows_and_a_count_is_what_it_holds(sheet_sample, clean):
    def touch(book):
        for cell, value, code in [("C2", 0.5, "0%"), ("D2", 7, "000"), ("K2", 3, '0" uds"')]:
            book.active[cell] = value
            book.active[cell].number_format = code
        book.active["C3"] = True

    first, second, *_ = as_xlsx(sheet_sample, rows_of(clean), touch).load().cards
    assert (first.name, first.copies[2]) == ({"es": "50%", "en": "007"}, 3)
    assert second.name["es"] == "TRUE"


def test_an_open_document_cell_reads_as_it_shows(sheet_sample, clean):
    rows = rows_of(clean)
    cell = '<t:table-cell o:value-type="float" o:value="1.1"><x:p>1,10</x:p></t:table-cell>'
    rows[1][2] = cell
    assert as_ods(sheet_sample, rows).load().cards[0].name["es"] == "1,10"


def test_a_sheet_that_excel_holds_says_to_close_it(sheet_sample, monkeypatch):
    real = Path.open

    def as_windows(path, *arguments, **options):
        if path.name == "cards.csv":
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", as_windows)
    assert "If cards.csv is open in Excel, close it" in sheet_sample.error().fix


@pytest.mark.parametrize(
    "saved",
    [normalize("NFD", "mías/cañón largo.png"), "Mías/CAÑÓN_LARGO.PNG", "mias/canon-largo .webp"],
)
def test_a_picture_is_found_however_it_is_spelt(tmp_path, saved):
    path = put(tmp_path, f"art/{saved}")
    assert Project(tmp_path).art("mías/cañón largo.png").samefile(path)


def test_the_very_accents_come_first(tmp_path):
    put(tmp_path, "art/Pena.png")
    wanted = put(tmp_path, normalize("NFD", "art/Peña.png"))
    assert Project(tmp_path).art("peña.png").samefile(wanted)


def test_a_lost_photo_is_not_replaced_by_a_bundled_drawing(tmp_path):
    assert Project(tmp_path).art("cover.png") is None
    assert Project(tmp_path).art("cover") == BUNDLE / "art/cover.svg"


def test_a_cover_a_back_and_icons_are_used_in_any_format(sample):
    for name in ("Cover.PNG", "backs/loot.JPG", "icons/oro.webp", "icons/Madera.tiff"):
        put(sample.folder, f"art/{name}")
    deck = sample.load()
    assert [deck.project.art_name(name) for name in ("cover.svg", "backs/loot")] == [
        "Cover.PNG",
        "backs/loot.JPG",
    ]
    assert [icon_file(deck, name) for name in ("gold", "wood")] == [
        "icons/oro.webp",
        "icons/Madera.tiff",
    ]
    assert deck.warnings == ()


@pytest.mark.parametrize(
    ("files", "fix"),
    [
        (["art/Portada final.jpg"], "art/cover.jpg"),
        (["cover.png"], "art/cover.png"),
        (["art/cover.psd"], "Save it as"),
        (["art/cover.png", "art/cover.svg"], "art/cover.png is used"),
        (["art/backs/botín.png"], "art/backs/loot.png"),
        (["art/dorso.png"], "art/backs/loot.png"),
        (["art/icons/glod.png"], "wood, iron, gold"),
        (["art/iconos/oro.png"], "art/icons/NAME.png"),
    ],
)
def test_a_picture_that_was_meant_for_a_place_and_missed_is_warned_of(sample, files, fix):
    for name in files:
        put(sample.folder, name)
    (problem,) = sample.load().warnings
    assert (problem.code, problem.file, fix in problem.fix) == ("unused-art", files[-1], True)


def test_pictures_with_another_use_are_not(sample):
    for name in ("cover.png", "cover.psd", "portada.png", "backs/crew.png", "icons/calavera.png"):
        put(sample.folder, f"art/{name}")
    put(sample.folder, "art/icons/._calavera.png")
    (sample.folder / "templates").mkdir(exist_ok=True)
    (sample.folder / "templates/theme.yaml").write_text("file: backs/crew.png", "utf-8")
    sample.change("art: plank.svg", "art: portada.png\n    text: {es: '{calavera}', en: a}")
    assert sample.load().warnings == ()
