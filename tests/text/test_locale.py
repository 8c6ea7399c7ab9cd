import pytest

from musket_print.deck.locale import Locale
from musket_print.deck.problems import DeckError
from musket_print.deck.project import Project
from musket_print.deck.translation import locale_files


@pytest.fixture
def french(tmp_path):
    folder = tmp_path / "game/templates/locales"
    folder.mkdir(parents=True)

    def read(text, name="fr.yaml"):
        (folder / name).write_text(text, encoding="utf-8")
        return Locale(Project(tmp_path / "game"), "fr")

    read.folder = folder
    return read


def test_an_entry_that_is_left_out_or_blank_is_in_english(french):
    locale = french('terms:\n  gold: Or\n  attack:\n  hold: ""\n  ship: null\nplay:\n')
    assert locale.own == {"terms.gold": "Or", "terms.hold": "", "terms.ship": "null"}
    assert (locale.text("terms.attack"), locale.text("terms.crew")) == ("Attack", "Crew")


def test_plurals_follow_the_language(french):
    locale = french("preview: {cards: {one: carte, other: cartes}, errors: {one: a, other: }}")
    assert [locale.text("preview.cards", count=n) for n in (0, 1, 2)] == ["carte"] * 2 + ["cartes"]
    assert locale.text("preview.errors", count=2) == "2 mistakes"


def test_a_locale_may_be_split_as_the_bundled_ones_are(french):
    for file in locale_files(Project(), "es"):
        locale = french(file.read_text("utf-8"), file.name.replace("es", "fr", 1))
    assert locale.own == Locale(Project(), "es").own
    assert french("terms: {gold: Or}", "fr.old.yaml").text("terms.gold") == "Oro"


def test_an_edit_is_never_missed(french):
    texts = [french(f"terms: {{gold: {word}}}").text("terms.gold") for word in ("Or", "Ur")]
    assert texts == ["Or", "Ur"]


def test_a_text_that_yaml_takes_for_a_list_is_an_error(french):
    with pytest.raises(DeckError, match=r"(?s)fr\.yaml:2: error\[wrong-shape\] play.go_on.*quotes"):
        french("play:\n  go_on: [Entrée pour continuer]")


def test_a_locale_has_a_limit(french):
    with pytest.raises(DeckError, match="limit of 3,000 entries"):
        french("".join(f"key{number}: x\n" for number in range(3001)))


def test_a_link_out_of_the_project_is_not_followed(french, tmp_path):
    (tmp_path / "other.yaml").write_bytes(b"terms: {gold: Or}")
    try:
        (french.folder / "fr.yaml").symlink_to(tmp_path / "other.yaml")
    except OSError:
        pytest.skip("links cannot be made here")
    assert french("", "de.yaml").own == {}
