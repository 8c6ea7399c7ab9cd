from dataclasses import replace

import pytest

from musket_print.deck.problems import DeckError
from musket_print.render.rulebook.rulebook_files import rulebook_problems, write_rulebooks
from tests.decks import card, words
from tests.render.rulebook.books import small, text, with_template


def errors(game, language="en"):
    return [each for each in rulebook_problems(game, language) if each.severity == "error"]


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_bundled_templates_have_no_problems(language):
    assert rulebook_problems(small(), language) == []


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("{% if %}", "broken-template", "Expected an expression"),
        ("{{ rules.wining_gold }}", "broken-template", "wining_gold"),
        ('{{ figure("map") }}', "broken-template", 'no "map"'),
        ('{{ n(2, "parrots") }}', "broken-template", "rulebook.count.parrots"),
        ("Set sail ⛵", "missing-glyph", "U+26F5"),
        ("See [selling](#sel).", "broken-link", '"#sel"'),
    ],
)
def test_a_mistake_in_a_template_is_placed(tmp_path, line, code, cause):
    [problem] = errors(with_template(small(), tmp_path, f"## Selling [](#sell)\n\n{line}\n"))
    assert (problem.code, problem.line) == (code, 3)
    assert problem.file.endswith("templates/rulebook/en.md.j2")
    assert cause in problem.message


def test_anchors_are_checked(tmp_path):
    game = with_template(small(), tmp_path, "## A [](#sell)\n\n## B [](#sell)\n")
    twice, untaught = rulebook_problems(game, "en")
    assert twice.code == "duplicate-anchor"
    assert (untaught.severity, untaught.code) == ("warning", "untaught-rule")
    assert "evasion" in untaught.message


def test_a_template_that_ignores_the_newer_setting_is_warned_of(tmp_path):
    def warnings(source, **rules):
        game = with_template(small(**rules), tmp_path, source)
        return [each for each in rulebook_problems(game, "en") if "exchange_wins" in each.message]

    assert warnings("## Rules\n", exchange_wins="in_turn")
    assert not warnings("## Rules\n")
    assert not warnings("## Rules\n\n{{ rules.exchange_wins }}", exchange_wins="in_turn")


def test_a_language_needs_a_template(tmp_path):
    assert [problem.code for problem in errors(small(), "fr")][-1] == "missing-template"


def test_the_page_template_and_the_cover_are_checked(tmp_path):
    game = with_template(small(), tmp_path / "page", "{{ bdy }}", "page.html.j2")
    assert [problem.code for problem in errors(game)] == ["broken-template"]
    game = with_template(small(), tmp_path, "## Rules\n")
    (tmp_path / "art").mkdir()
    (tmp_path / "art/cover.svg").write_text("not a drawing", encoding="utf-8")
    assert "cover.svg" in str(errors(game)[0])


def test_a_missing_glyph_in_the_credits_stops_the_writing(tmp_path):
    game = replace(small(), game=replace(small().game, author="海"))
    with pytest.raises(DeckError, match=r"cards\.yaml.*U\+6D77"):
        write_rulebooks(game, "en", ("a4",), tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_card_that_cannot_be_drawn_does_not_break_the_check():
    wordy = card("wordy", "crew", {4: 1}, name=words("Long " * 80), cost={"gold": 1})
    assert errors(replace(small(), cards=(wordy,))) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_template_reads_alike_however_it_is_saved(tmp_path, encoding):
    source = "# Título\r\n\r\n## Canje\r\n\r\n{% if true %}\r\n- Añade\r\n{% endif %}\r\n"
    game = with_template(small(), tmp_path, source.encode(encoding))
    assert text(game) == "Título\nCanje\nAñade"
