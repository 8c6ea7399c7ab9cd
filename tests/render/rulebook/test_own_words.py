from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.phrases import Icon
from musket_print.deck.project import Project
from musket_print.render.rulebook.blocks import ParagraphBlock, Span, words_of
from musket_print.render.rulebook.drawing import Drawing, PictureMark
from musket_print.render.rulebook.rulebook_files import rulebook_problems, write_rulebooks
from tests.decks import words
from tests.render.rulebook.books import book, small, text, with_template


def with_files(folder, files, **about):
    (folder / "rulebook").mkdir(exist_ok=True)
    for name, source in files.items():
        (folder / "rulebook" / name).write_text(source, encoding="utf-8")
    return replace(small(), project=Project(folder), game=replace(small().game, **about))


def chapters(game, language="en"):
    return [words_of(each.runs) for each in book(game, language).chapters()]


def test_each_file_goes_to_its_place_in_order(tmp_path):
    files = {
        "10-house rules.md": "No singing.",
        "2 tactics.md.txt": "#Tactics\n\n## Openings\n\nSell early.",
        "Historia.md": "### Long ago\n\nThere were pirates.",
        "créditos.md": "# Créditos\n\nTests: Bo\nSnacks: Cy",
    }
    game = with_files(tmp_path, files, credits=words("Thanks, **Di**."))
    titles = chapters(game)
    assert titles[:2] == ["Long ago", "Components"]
    assert titles[-3:] == ["Tactics", "House rules", "All the cards"]
    assert "\nThanks, Di.\nTests: Bo Snacks: Cy\n" in text(game)
    assert any(Span("\n") in getattr(block, "runs", ()) for block in book(game).body)
    assert rulebook_problems(game, "en") == []


def test_a_short_description_opens_the_first_page_and_a_long_one_is_a_chapter(tmp_path):
    short = book(with_files(tmp_path, {}, description=words("Fish for *{gold}*.")))
    assert short.first_page[1] == ParagraphBlock(
        (Span("Fish for "), Icon("gold", "gold"), Span("."))
    )
    game = with_files(tmp_path, {}, description=words("A long tale. " * 50))
    assert chapters(game)[0] == "Musket"
    assert text(game).count("A long tale.") == 50


def test_a_translation_replaces_the_shared_file(tmp_path):
    game = with_files(tmp_path, {"tips.md": "Shared.", "tips.es.md": "Propio.", "a.es.md": "Solo."})
    assert ["Shared." in text(game, each) for each in ("en", "es")] == [True, False]
    assert ["Propio." in text(game, each) for each in ("en", "es")] == [False, True]
    [missing] = rulebook_problems(game, "en")
    assert (missing.code, missing.file[-7:]) == ("untranslated", "a.es.md")


def test_his_text_is_not_a_template_or_html(tmp_path):
    source = "1 < 2 <script>x</script> {% if %} 50% & more"
    assert source in text(
        with_files(tmp_path, {"odd.md": source.replace("{% if %}", "`{% if %}`")})
    )


@pytest.mark.parametrize(
    ("name", "source", "code", "line"),
    [
        ("a.md", "Hi.\n\n![A map](map.png)", "missing-art", 3),
        ("a.md", "![](https://a.example/map.png)", "missing-art", 1),
        ("a.md", "![](../../outside.png)", "missing-art", 1),
        ("a.md", "\n![](bad.png)", "broken-art", 2),
        ("a.md", "Pay 1 {dubloon}.", "unknown-icon", 1),
        ("a.md", "\nSee [this](other.md).", "broken-link", 2),
        ("a.md", "\n\nSee [this](#nowhere).", "broken-link", 3),
        ("a.md", "\nSet sail ⛵", "missing-glyph", 2),
        ("a.docx", "", "unused-file", None),
        ("a.fr.md", "Salut.", "unused-file", None),
    ],
)
def test_what_cannot_be_printed_is_placed(tmp_path, name, source, code, line):
    home = tmp_path / "game"
    home.mkdir()
    Image.new("RGB", (9, 9)).save(tmp_path / "outside.png")
    [problem] = rulebook_problems(with_files(home, {name: source, "bad.png": "no"}), "en")
    assert (problem.code, problem.line) == (code, line)
    assert problem.file.endswith(f"rulebook/{name}")


def test_a_template_shows_pictures_too(tmp_path):
    game = with_template(small(), tmp_path, "## Rules\n\n![A coin](icons/gold.svg)\n")
    [drawing] = [block for block in book(game).body if isinstance(block, Drawing)]
    assert isinstance(drawing.marks[0], PictureMark)
    assert drawing.description == "A coin"


def test_his_picture_and_his_cover_are_printed_whole(tmp_path):
    source = "![The coast](mi Mapa.png)"
    game = with_files(tmp_path, {"lore.md": source}, languages=("en",), description=FrozenDict())
    Image.new("RGB", (1200, 300), "#ff00ff").save(tmp_path / "rulebook/mi mapa.PNG")
    (tmp_path / "art").mkdir()
    Image.new("RGB", (300, 400), "#00ff00").save(tmp_path / "art/Cover.webp", lossless=True)
    assert [problem.code for problem in rulebook_problems(game, "en")] == ["low-resolution"]
    write_rulebooks(game, "en", ("a4",), tmp_path / "out")
    with pypdfium2.PdfDocument(tmp_path / "out/en/rulebook-a4.pdf") as document:
        cover, lore = (document[at].render().to_pil().convert("RGB") for at in (0, 2))
        assert "The coast" in document[2].get_textpage().get_text_bounded()
    # No title lies over the top of it.
    assert all(
        green > 240 > red for _, (red, green, _) in cover.crop((30, 30, 560, 600)).getcolors()
    )
    magenta = sum(n for n, (r, g, b) in lore.getcolors(1 << 20) if min(r, b) > 240 and g < 15)
    assert magenta == pytest.approx(248 * 62, rel=0.1)
    page = (tmp_path / "out/en/rulebook.html").read_text(encoding="utf-8")
    assert 'aria-label="The coast"' in page
