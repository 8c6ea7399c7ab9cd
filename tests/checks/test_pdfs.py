import shutil

import pytest
from pypdf import PdfWriter
from pypdf.generic import ContentStream
from reportlab.pdfgen.canvas import Canvas

from musket_print import load_deck
from musket_print.checks.pdfs import pdf_problems
from musket_print.render.paper import PAPERS
from musket_print.render.pdf import new_canvas
from musket_print.render.sheets.card_files import write_sheets
from tests.small_game import edit, small_game

SHEETS = "en/cards-a4.pdf"


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    deck = small_game(tmp_path_factory.mktemp("game"))
    write_sheets(deck, [], [], deck.project.folder / "built")
    return deck


@pytest.fixture
def out(deck, tmp_path):
    return shutil.copytree(deck.project.folder / "built", tmp_path / "out")


def found(deck, out):
    return [(each.file, each.code, each.message) for each in pdf_problems(deck, out)]


def blank_pdf(path, *sizes):
    canvas = new_canvas(path, sizes[0], title="", language="en")
    for size in sizes:
        canvas.setPageSize(size)
        canvas.showPage()
    canvas.save()


def test_good_sheets_pass_and_a_page_may_lie_either_way(deck, out):
    blank_pdf(out / "en/booklet-letter.pdf", (792, 612), (612, 792))
    assert found(deck, out) == []


def test_a_file_cut_short_is_found(deck, out):
    (out / SHEETS).write_bytes((out / SHEETS).read_bytes()[:5000])
    assert [each[:2] for each in found(deck, out)] == [(SHEETS, "pdf-unreadable")]


def test_a_sheet_that_is_listed_but_missing_is_found(deck, out):
    (out / SHEETS).unlink()
    assert [each[:2] for each in found(deck, out)] == [(SHEETS, "pdf-unreadable")]


def test_one_page_of_the_wrong_size_is_found(deck, out):
    blank_pdf(out / "en/extras-a4.pdf", PAPERS["a4"], PAPERS["letter"])
    message = "Page 2 is 215.9 × 279.4 mm, which is not a4."
    assert found(deck, out) == [("en/extras-a4.pdf", "pdf-page-size", message)]


def test_a_font_that_is_not_embedded_is_found(deck, out):
    canvas = Canvas(str(out / "en/rulebook-a4.pdf"), PAPERS["a4"])
    canvas.drawString(50, 50, "Rules")
    canvas.save()
    message = "The font Helvetica is not embedded."
    assert found(deck, out) == [("en/rulebook-a4.pdf", "pdf-font", message)]


def test_a_lost_page_is_found_though_the_manifest_lists_it(deck, out):
    pdf = PdfWriter(clone_from=out / SHEETS)
    pdf.remove_page(3)
    pdf.write(out / SHEETS)
    message = "The sheets draw the ships back 2 times, not 4."
    assert found(deck, out) == [(SHEETS, "pdf-copies", message)]


def test_one_copy_left_undrawn_is_found(deck, out):
    pdf = PdfWriter(clone_from=out / SHEETS)
    content = ContentStream(pdf.pages[0].get_contents(), pdf)
    shown = [step for step in content.operations if step[1] == b"Do"]
    content.operations.remove(shown[1])  # the first is the bleed
    pdf.pages[0].replace_contents(content)
    pdf.write(out / SHEETS)
    assert found(deck, out) == [(SHEETS, "pdf-copies", "The sheets draw timber 1 times, not 2.")]


def test_sheets_of_other_cards_are_found(out, tmp_path):
    small_game(tmp_path / "game")
    edit(tmp_path / "game", "en: Cod", "en: Hake")
    files = {file for file, *_ in found(load_deck(tmp_path / "game"), out)}
    assert files == {SHEETS, "en/cards-letter.pdf"}
