from dataclasses import replace

import pytest

from musket_print.checks.locales import locale_problems, placeholders
from musket_print.deck.locale import Locale
from musket_print.deck.project import Project
from tests.cards_drawn import write
from tests.decks import deck


@pytest.fixture
def problems(tmp_path):
    def find(language, text=None):
        if text is not None:
            write(tmp_path, f"templates/locales/{language}.yaml", text)
        return locale_problems(replace(deck(), project=Project(tmp_path)), [language])

    return find


def test_the_bundled_languages_have_the_same_keys_and_placeholders():
    def shape(language):
        entries = Locale(Project(), language).own
        return {key: placeholders(entry) - {"count"} for key, entry in entries.items()}

    assert shape("es") == shape("en")
    assert locale_problems(deck(), ["es", "en"]) == []


def test_a_language_with_no_file_is_an_error(problems):
    [problem] = problems("fr")
    assert (problem.severity, problem.code) == ("error", "missing-locale")
    assert "musket-print init . --lang fr" in problem.fix


def test_entries_left_in_english_get_one_warning(problems):
    [problem] = problems("fr", "language: Français")
    lacking = len(Locale(Project(), "en").own) - 1
    assert problem.severity == "warning" and f"for {lacking} entries" in problem.message


def test_mistakes_have_lines_and_fixes(problems):
    text = "cards:\n  amont: x\n  amount: '{count} {trem}'\n  effect:\n    gain: ganas\n"
    assert sorted((each.line, each.code, each.fix) for each in problems("es", text)) == [
        (2, "unknown-key", 'Did you mean "cards.amount"?'),
        (3, "unknown-placeholder", 'Did you mean "term"?'),
        (5, "missing-placeholder", "Write {amounts} where it belongs."),
    ]


def test_plural_forms_need_other(problems):
    [problem] = problems("es", "cards: {measure: {crew: {one: uno}}}")
    assert problem.code == "unknown-key" and '"other"' in problem.fix


def test_a_file_that_cannot_be_read_is_an_error(problems):
    assert [each.severity for each in problems("es", "terms: [")] == ["error"]
