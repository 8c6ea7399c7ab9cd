from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from musket_print.render.card.painter import CardPainter
from musket_print.render.paper import PAPERS
from musket_print.render.rulebook.blocks import Span
from musket_print.render.rulebook.columns import Strip, column_marks, height_of, share_out
from musket_print.render.rulebook.lines import LineBreaker, Style
from musket_print.render.rulebook.marks import Glyph, Label
from musket_print.render.rulebook.pages import Compositor, half_sheet, whole_sheet
from musket_print.render.rulebook.pdf_pages import booklet_sides
from musket_print.render.rulebook.source import read_book
from musket_print.render.rulebook.vignettes import Vignettes
from musket_print.text.phrases import Icon
from tests.render.rulebook.books import LANGUAGES, small


@pytest.fixture(scope="module")
def breaker():
    return LineBreaker(CardPainter(small(), "es").fonts, "es")


def said(lines):
    return ["".join(each.text for each in line.marks if isinstance(each, Label)) for line in lines]


def test_words_are_hyphenated_by_their_language(breaker):
    runs = (Span("Toda la tripulación sube a bordo"),)
    assert said(breaker.lines(runs, Style(10), 68)) == ["Toda la tripula-", "ción sube a", "bordo"]


def test_an_icon_and_a_number_stay_with_their_word(breaker):
    runs = (Span("Take these 3 "), Icon("gold"), Span("gold"))
    lines = breaker.lines(runs, Style(10), 70)
    assert said(lines) == ["Take these", "3 gold"]
    assert any(isinstance(mark, Glyph) for mark in lines[1].marks)


def test_an_amount_with_a_joining_word_stays_whole(breaker):
    runs = (Span("Ana tiene +4 de "), Icon("attack"), Span("Ataque"))
    assert said(breaker.lines(runs, Style(10), 80)) == ["Ana tiene", "+4 de Ataque"]


@settings(max_examples=60)
@given(words=st.text("aeinlsW1 .", max_size=150), width=st.integers(30, 250))
def test_no_line_overflows_and_no_letter_is_lost(breaker, words, width):
    lines = breaker.lines((Span(words),), Style(10), width)
    assert all(line.width <= width + 0.01 for line in lines)
    assert "".join(said(lines)).replace("-", "").replace(" ", "") == words.replace(" ", "")


def test_spare_room_is_shared_among_the_columns_of_whole_pages():
    columns = share_out([Strip(10)] * 24, height=100, per_page=2).columns
    assert [len(column) for column in columns] == [6, 6, 6, 6]


@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(5, 40), st.booleans()), min_size=1, max_size=40))
def test_columns_hold_everything_and_never_end_on_a_heading(sections):
    strips = []
    for height, headed in sections:
        strips += [Strip(15, gap=5, holds_next=True)] * headed + [Strip(height, gap=3)]
    columns = share_out(strips, height=100, per_page=2).columns
    assert [strip for column in columns for strip in column] == strips
    assert all(laid_out(column) <= 100.001 for column in columns)
    assert not any(column[-1].holds_next for column in columns)


def laid_out(column):
    return column_marks(column, 50, 100)[-1].y + column[-1].height


def test_gaps_close_a_little_to_save_a_column_and_never_gape():
    [full] = share_out([Strip(20, gap=8)] * 4, height=100, per_page=1).columns
    assert laid_out(full) == pytest.approx(100)
    assert laid_out([Strip(10, gap=4)] * 2) == 26


def test_a_word_that_has_an_icon_is_not_hyphenated(breaker):
    runs = (Span("Toda la "), Icon("crew"), Span("tripulación sube"))
    assert said(breaker.lines(runs, Style(10), 79))[0] == "Toda la"


def test_a_short_column_ends_in_a_picture_if_the_deck_has_one(shipped):
    vignettes = Vignettes(shipped)
    first, second = (vignettes.below(500, 250, 700)[0] for _ in range(2))
    assert 500 < first.y < first.y + first.height <= 700
    assert 0 <= first.x < first.x + first.width <= 250
    assert first.name != second.name
    assert vignettes.below(650, 250, 700) == Vignettes(small()).below(100, 250, 700) == ()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("without", [0, 2, 5])
def test_boxes_and_keys_stay_whole_whatever_the_deck(shipped, language, without):
    cards = tuple(card for at, card in enumerate(shipped.cards) if at % 7 >= without)
    cards = tuple(replace(card, trade_in=None) for card in cards) if without else cards
    painter = CardPainter(replace(shipped, cards=cards), language)
    compositor = Compositor(read_book(painter), painter)
    for geometry in (sheet(paper) for sheet in (whole_sheet, half_sheet) for paper in PAPERS):
        columns = compositor.body(geometry).columns
        for before, after in pairwise(columns):
            assert not before[-1].holds_next
            assert before[-1].tint is None or before[-1].tint != after[0].tint
            assert after[0].reluctance < 1.5  # a figure's key, or a list's lone item
        assert min(map(height_of, columns)) > 0.5 * geometry.text_height


def test_a_booklet_folds_into_order():
    assert booklet_sides(8) == [(8, 1), (2, 7), (6, 3), (4, 5)]
