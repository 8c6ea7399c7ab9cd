import pypdfium2
from PIL import ImageStat

from musket_print.render.download.low_ink import write_low_ink_edition
from musket_print.render.sheets.card_files import write_sheets
from tests.small_game import small_game


def ink_and_words(path):
    with pypdfium2.PdfDocument(path) as document:
        ink = sum(
            255 - ImageStat.Stat(page.render(0.5).to_pil().convert("L")).mean[0]
            for page in document
        )
        return len(document), ink, document[0].get_textpage().get_text_range()


def test_the_edition_is_named_in_its_language_and_its_cards_take_a_fifth_of_the_ink(tmp_path):
    deck = small_game(tmp_path / "game")
    write_low_ink_edition(deck, "es", ["a4"], tmp_path)
    assert {path.name for path in (tmp_path / "es").iterdir()} == {
        f"poca-tinta-{kind}-a4.pdf" for kind in ("cards", "rulebook", "extras")
    }
    write_sheets(deck, ["es"], ["a4"], tmp_path)
    pages, ink, words = ink_and_words(tmp_path / "es/poca-tinta-cards-a4.pdf")
    full = ink_and_words(tmp_path / "es/cards-a4.pdf")
    assert (pages, words.count("Tablones")) == (full[0], 4)
    assert ink < full[1] / 5
