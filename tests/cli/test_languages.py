"""A third language takes files alone, by the steps of docs/languages.md."""

import re

import pytest
from pypdf import PdfReader

from musket_print.deck.locale import Locale
from musket_print.deck.project import BUNDLE, Project
from tests.voyage import CARDS, voyage

NAMES = {"Gun": "Canon", "Wood": "Bois", "Sloop": "Chaloupe", "Pilot": "Lamaneur"}


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(voyage(tmp_path))
    return tmp_path


def name_everything_in_french(here):
    cards = re.sub(r"en: (\w+)", lambda en: f"{en[0]}, fr: {NAMES.get(en[1], en[1])}", CARDS)
    (here / "cards.yaml").write_text(cards.replace("[es, en]", "[es, en, fr]"), encoding="utf-8")


def rewrite(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def words(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def test_a_third_language_gets_its_cards_its_rulebook_and_its_story(cli, here):
    assert cli("init", ".", "--lang", "fr").status == 0
    name_everything_in_french(here)
    rewrite(here / "templates/locales/fr.yaml", "  upgrade: Upgrade\n", "  upgrade: Amélioration\n")
    with (here / "templates/rulebook/fr.md.j2").open("a", encoding="utf-8") as book:
        book.write("\n\nIl faut {{ rules.winning_gold }} pièces pour gagner.\n")

    built = cli("build", "--lang", "fr", "--paper", "a4", "--games", 0)
    assert (built.status, "untranslated" in built.err) == (0, False), built.err
    cards, book = (words(here / f"output/fr/{name}-a4.pdf") for name in ("cards", "rulebook"))
    assert all(word in cards for word in ("Canon", "Chaloupe", "bois", "Amélioration"))
    assert all(word in book for word in ("Il faut 10 pièces pour gagner.", "Lamaneur"))
    assert '<html lang="fr"' in (here / "output/fr/rulebook.html").read_text("utf-8")
    assert "Chaloupe" in cli("replay", "--players", 4, "--lang", "fr", "--bots", "seller").out


def test_a_locale_of_one_line_prints_cards_and_says_what_is_in_english(cli, here):
    name_everything_in_french(here)
    (here / "templates/locales").mkdir(parents=True)
    (here / "templates/locales/fr.yaml").write_text("terms: {crew: Marin}", encoding="utf-8")
    printed = cli("cards", "--lang", "fr", "--paper", "a4")
    assert printed.status == 0
    assert {"Marin", "Upgrade"} <= set(words(here / "output/fr/cards-a4.pdf").split())
    checked = cli("validate", "--games", 0)
    assert checked.status == 1
    assert "warning[untranslated]" in checked.err and "rulebook/fr.md.j2" in checked.err


@pytest.mark.parametrize("source", ["es", "en"])
def test_the_locale_to_translate_has_every_entry(cli, tmp_path, source):
    assert cli("init", tmp_path, "--lang", "pt-BR", "--from", source).status == 0
    wanted = Locale(Project(), source).own | {"language": "Português (Brasil)"}
    assert Locale(Project(tmp_path), "pt-BR").own == wanted
    assert (tmp_path / "cards.yaml").exists()


def test_a_translation_under_way_is_kept(cli, here):
    cli("init", ".", "--lang", "fr")
    (here / "templates/locales/fr.yaml").write_bytes(b"mine")
    assert "Kept your templates/locales/fr.yaml" in cli("init", ".", "--lang", "fr").out
    assert (here / "templates/locales/fr.yaml").read_bytes() == b"mine"
    assert (here / "cards.yaml").read_text("utf-8") == CARDS


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--lang", "../fr"), "not a language code"),
        (("--lang", "fr", "--from", "de"), "Use one of: en, es."),
        (("--from", "es"), "--from needs --lang"),
    ],
)
def test_wrong_usage_writes_nothing(cli, tmp_path, options, cause):
    result = cli("init", tmp_path, *options)
    assert (result.status, cause in result.err, list(tmp_path.iterdir())) == (2, True, [])


def test_the_docs_name_every_section_of_a_locale():
    page = (BUNDLE / "docs/languages.md").read_text("utf-8")
    sections = {key.partition(".")[0] for key in Locale(Project(), "en").own}
    assert {each for each in sections if f"`{each}`" not in page} == set()
