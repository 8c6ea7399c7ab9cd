import random

import pytest

from musket_print.deck.phrases import Icon
from musket_print.deck.project import Project
from musket_print.render.fonts import load_fonts, text_width
from musket_print.render.theme import load_theme
from musket_print.render.typeset import RichText, TextSpan


@pytest.fixture(scope="module")
def fonts():
    return load_fonts(load_theme(Project()).fonts)


def said(lines):
    return [line.text for line in lines]


def test_an_amount_is_never_cut_between_lines(fonts):
    text = RichText(
        [
            TextSpan("Obtienes ", fonts.body),
            TextSpan("+2", fonts.bold),
            TextSpan(" de ", fonts.body),
            Icon("fishing"),
            TextSpan("Pesca y luego 3 monedas", fonts.body),
        ]
    )
    assert said(text.lines(text.widest_word)) == ["Obtienes", "+2 de Pesca", "y luego", "3 monedas"]
    assert text.lines(text.widest_word - 0.01) is None


@pytest.mark.parametrize("newline", ["\n", "\r\n", " \n ", "\u2028"])
def test_a_newline_breaks_the_line_and_two_leave_one_blank(fonts, newline):
    text = RichText([TextSpan(newline.join(["", "Roll 2", "dice", "", "", "Go", ""]), fonts.body)])
    assert said(text.wrap(100)) == ["Roll 2", "dice", "", "Go"]
    assert text.width == pytest.approx(text_width("Roll 2", fonts.body))


def test_words_are_hyphenated_by_their_language_unless_their_span_forbids_it(fonts):
    span = TextSpan("Toda la tripulación sube a bordo", fonts.body)
    lines = RichText([span]).wrap(6.8, "es")
    assert said(lines) == ["Toda la tripula-", "ción sube a", "bordo"]
    assert [line.hyphenated for line in lines] == [True, False, False]
    assert said(RichText([span._replace(hyphenate=False)]).wrap(6.8, "es"))[0] == "Toda la"


def test_runs_keep_their_styles_and_follow_one_another(fonts):
    content = [TextSpan("a b ", fonts.body), Icon("gold"), TextSpan("c", fonts.bold, "red", "#x")]
    [line] = RichText(content, icon_size=1).wrap(20)
    first, icon, last = line.runs
    assert (first.text, icon.text, last[:4]) == ("a b ", "gold", ("c", fonts.bold, "red", "#x"))
    assert (icon.x, icon.width) == pytest.approx((first.width, 1))
    assert last.x + last.width == pytest.approx(line.width)
    assert line.indent(20, "right") == 2 * line.indent(20, "centre") == 20 - line.width


def test_any_text_wraps_within_its_column_and_loses_nothing(fonts):
    dice = random.Random(1)
    for _ in range(300):
        content = [
            Icon("gold")
            if dice.random() < 0.2
            else TextSpan(
                "".join(dice.choices("aaaWñ3/.  \n", k=dice.randrange(30))),
                dice.choice(fonts.names),
            )
            for _ in range(dice.randrange(6))
        ]
        width = dice.uniform(1.3, 15)
        lines = RichText(content).wrap(width, dice.choice(["", "es"]))
        runs = [run for line in lines for run in line.runs]
        given = "".join(each.text if isinstance(each, TextSpan) else "gold" for each in content)
        assert "".join(run.text for run in runs).replace("-", "").replace(" ", "") == "".join(
            given.split()
        )
        assert all(run.x + run.width <= width + 1e-9 for run in runs)


def test_a_line_ends_after_a_hyphen_but_not_within_a_range(fonts):
    text = RichText([TextSpan("trade-in 20–30", fonts.body)])
    assert said(text.lines(text.widest_word)) == ["trade-", "in", "20–30"]
