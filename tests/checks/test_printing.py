import pytest
from PIL import Image

from musket_print.checks.printing import printing_problems
from musket_print.deck.loading import load_deck
from tests.cards_drawn import write


@pytest.fixture
def problems(project):
    """Those of the bundled game with some edits."""

    def find(*edits):
        text = (project / "cards.yaml").read_text("utf-8")
        for old, new in edits:
            text = text.replace(old, new, 1)
        write(project, "cards.yaml", text)
        return printing_problems(load_deck(project), ["es", "en"])

    return find


def test_a_name_that_does_not_fit_names_card_field_and_language(problems):
    [problem] = problems(("en: Timber", f"en: {'Timber ' * 30}"))
    assert problem.message == "The name of timber (en) does not fit on the card, even at 7 pt."
    assert (problem.severity, problem.card) == ("error", "timber")
    assert "Timber Timber" in problem.place.excerpt


def test_a_letter_with_no_glyph_names_card_field_and_language(problems):
    [problem] = problems(("es: Kraken", "es: Kraken 🐙"))
    assert problem.message.startswith('The name of kraken (es) has "🐙" (U+1F419)')
    assert (problem.severity, problem.code) == ("error", "missing-glyph")


def test_the_title_and_version_are_checked_once(problems):
    found = problems(("title: Musket", "title: 魚"), ('version: "', f'version: "{"1." * 30}'))
    assert [(each.code, each.message.split()[0]) for each in found] == [
        ("text-overflow", "game.version"),
        ("missing-glyph", "game.title"),
    ]


def test_broken_art_is_reported_once_at_its_line(project, problems):
    write(project, "art/catches/kraken.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    [problem] = problems()
    assert (problem.code, problem.card) == ("broken-art", "kraken")
    assert problem.place.excerpt.strip() == "art: catches/kraken.svg"


def test_a_small_picture_gets_one_warning_however_many_cards_show_it(project, problems):
    (project / "art").mkdir()
    Image.new("RGB", (40, 30)).save(project / "art/small.png")
    found = problems(("catches/kraken.svg", "small.png"), ("ships/sloop.svg", "small.png"))
    assert [each.code for each in found] == ["low-resolution"]


def test_a_broken_icon_or_back_is_reported(project, problems):
    write(project, "art/icons/gold.svg", "")
    write(project, "art/backs/ship.svg", "")
    assert [each.file for each in problems()] == ["art/icons/gold.svg", "art/backs/ship.svg"]


def test_a_mistake_in_the_theme_is_reported_once(project, problems):
    write(project, "templates/theme.yaml", "card_size: huge")
    assert [(each.file, each.line) for each in problems()] == [("templates/theme.yaml", 1)]
