import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from musket_print.render.card.painter import CardPainter
from musket_print.render.rulebook.blocks import Span
from musket_print.render.rulebook.columns import Strip, height_of, share_out
from musket_print.render.rulebook.lines import LineBreaker, Style
from musket_print.render.rulebook.marks import Glyph, Label
from musket_print.render.rulebook.pdf_pages import booklet_sides
from musket_print.text.phrases import Icon
from tests.render.rulebook.books import small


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


@settings(max_examples=60)
@given(words=st.text("aeinlsW1 .", max_size=150), width=st.integers(30, 250))
def test_no_line_overflows_and_no_letter_is_lost(breaker, words, width):
    lines = breaker.lines((Span(words),), Style(10), width)
    assert all(line.width <= width + 0.01 for line in lines)
    assert "".join(said(lines)).replace("-", "").replace(" ", "") == words.replace(" ", "")


def test_spare_room_is_shared_among_the_columns_of_whole_pages():
    columns = share_out([Strip(10)] * 24, height=100, per_page=2)
    assert [len(column) for column in columns] == [6, 6, 6, 6]


@settings(max_examples=60)
@given(st.lists(st.tuples(st.integers(5, 40), st.booleans()), min_size=1, max_size=40))
def test_columns_hold_everything_and_never_end_on_a_heading(sections):
    strips = []
    for height, headed in sections:
        strips += [Strip(15, gap=5, holds_next=True)] * headed + [Strip(height, gap=3)]
    columns = share_out(strips, height=100, per_page=2)
    assert [strip for column in columns for strip in column] == strips
    assert all(height_of(column) <= 100 for column in columns)
    assert not any(column[-1].holds_next for column in columns)


def test_a_booklet_folds_into_order():
    assert booklet_sides(8) == [(8, 1), (2, 7), (6, 3), (4, 5)]
