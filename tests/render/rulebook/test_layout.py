from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from musket_print.deck.phrases import Icon
from musket_print.render.card.painter import CardPainter
from musket_print.render.rulebook.blocks import Span
from musket_print.render.rulebook.column_breaks import (
    Fragment,
    column_marks,
    fill_columns,
    height_of,
)
from musket_print.render.rulebook.drawing import IconMark, Label
from musket_print.render.rulebook.pagination import Paginator, half_sheet, whole_sheet
from musket_print.render.rulebook.pdf_output import booklet_sides
from musket_print.render.rulebook.template import read_book
from musket_print.render.rulebook.typesetting import LineSetter, TypeStyle
from tests.render.rulebook.books import LANGUAGES, small


@pytest.fixture(scope="module")
def setter():
    return LineSetter(CardPainter(small(), "es").fonts, "es")


def said(lines):
    return ["".join(each.text for each in line.marks if isinstance(each, Label)) for line in lines]


def test_words_are_hyphenated_by_their_language(setter):
    runs = (Span("Toda la tripulación sube a bordo"),)
    assert said(setter.lines(runs, TypeStyle(10), 68)) == [
        "Toda la tripula-",
        "ción sube a",
        "bordo",
    ]


def test_an_icon_and_a_number_stay_with_their_word(setter):
    runs = (Span("Take these 3 "), Icon("gold"), Span("gold"))
    lines = setter.lines(runs, TypeStyle(10), 70)
    assert said(lines) == ["Take these", "3 gold"]
    assert any(isinstance(mark, IconMark) for mark in lines[1].marks)


def test_an_amount_with_a_joining_word_stays_whole(setter):
    runs = (Span("Ana tiene +4 de "), Icon("attack"), Span("Ataque"))
    assert said(setter.lines(runs, TypeStyle(10), 80)) == ["Ana tiene", "+4 de Ataque"]


@settings(max_examples=60)
@given(words=st.text("aeinlsW1 .", max_size=150), width=st.integers(30, 250))
def test_no_line_overflows_and_no_letter_is_lost(setter, words, width):
    lines = setter.lines((Span(words),), TypeStyle(10), width)
    assert all(line.width <= width + 0.01 for line in lines)
    assert "".join(said(lines)).replace("-", "").replace(" ", "") == words.replace(" ", "")


def test_columns_are_filled_evenly_and_only_the_last_ends_short():
    columns = fill_columns([Fragment(10)] * 34, height=100, per_page=2).columns
    assert len(columns) == 4
    assert len(columns[0]) == len(columns[1]) == len(columns[2]) >= 9


@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(5, 40), st.booleans()), min_size=1, max_size=40))
def test_columns_hold_everything_and_never_end_on_a_heading(sections):
    fragments = []
    for height, headed in sections:
        fragments += [Fragment(15, gap=5, keep_with_next=True)] * headed + [Fragment(height, gap=3)]
    columns = fill_columns(fragments, height=100, per_page=2).columns
    assert [fragment for column in columns for fragment in column] == fragments
    assert all(laid_out(column) <= 100.001 for column in columns)
    assert not any(column[-1].keep_with_next for column in columns)


def laid_out(column):
    return column_marks(column, 50, 100)[-1].y + column[-1].height


def test_gaps_close_a_little_to_save_a_column_and_never_gape():
    [full] = fill_columns([Fragment(20, gap=8)] * 4, height=100, per_page=1).columns
    assert laid_out(full) == pytest.approx(100)
    assert laid_out([Fragment(10, gap=4)] * 2) == 26


def test_a_word_that_has_an_icon_is_not_hyphenated(setter):
    runs = (Span("Toda la "), Icon("crew"), Span("tripulación sube"))
    assert said(setter.lines(runs, TypeStyle(10), 79))[0] == "Toda la"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_column_is_left_short_or_ends_on_a_heading(language):
    painter = CardPainter(small(), language)
    paginator = Paginator(read_book(painter), painter)
    for geometry in (whole_sheet("a4"), half_sheet("letter")):
        columns = paginator.body(geometry).columns
        for before, after in pairwise(columns):
            assert not before[-1].keep_with_next
            assert after[0].penalty < 100  # a card and its key
            assert height_of(before) > 0.5 * geometry.text_height


def test_a_booklet_folds_into_order():
    assert booklet_sides(8) == [(8, 1), (2, 7), (6, 3), (4, 5)]
