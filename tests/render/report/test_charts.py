from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

from musket_print.deck.locale import Locale
from musket_print.render.report.charts import Axis
from musket_print.text.figure_words import FigureWords
from tests.playtests import plain


def words(language="en"):
    return FigureWords(plain(), Locale(plain().project, language))


@given(st.lists(st.integers(-(10**6), 10**6).map(lambda number: number / 1000)))
def test_an_axis_holds_zero_and_every_value_with_a_few_ticks(values):
    axis = Axis.over(values)
    assert all(axis.low <= value <= axis.high + 1e-9 for value in (0, *values))
    labels = [label for _, label in axis.ticks(words(), "change")]
    assert 1 <= len(set(labels)) == len(labels) <= 6


def test_an_endless_interval_runs_to_the_ends_of_the_axis():
    axis = Axis.over([-inf, 0.4, inf])
    assert [axis.place(value) for value in (-inf, 0.2, inf)] == [0, 50, 100]


@pytest.mark.parametrize(
    ("value", "unit", "language", "shown"),
    [
        (0.1234, "rate", "en", "12.3%"),
        (0.1234, "rate", "es", "12,3\xa0%"),
        (0.0001, "rate", "en", "0.010%"),
        (0.051, "points", "en", "+5.1"),
        (-0.051, "points", "es", "−5,1"),
        (-0.00001, "points", "en", "0.0"),
    ],
)
def test_a_figure_is_written_as_its_language_writes_it(value, unit, language, shown):
    assert words(language).value(value, unit) == shown
