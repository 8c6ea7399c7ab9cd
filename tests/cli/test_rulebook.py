import pytest

DECK = """\
format: 1
game: {title: Skiff, languages: [es, en]}
variants:
  long: {name: {es: Larga, en: Long}, rules: {winning_gold: 13}}
ships:
  - {id: ark, name: {es: Arca, en: Ark}}
  - {id: brig, name: {es: Bergantín, en: Brig}}
  - {id: cog, name: {es: Coca, en: Cog}}
  - {id: dhow, name: {es: Dhow, en: Dhow}}
cards:
  - {id: mate, type: crew, name: {es: Oficial, en: Mate}, gives: {attack: 1}, copies: 20}
"""


@pytest.fixture
def skiff(project):
    (project / "cards.yaml").write_text(DECK, encoding="utf-8")
    return project


def test_one_language_on_one_paper_for_a_variant(cli, skiff):
    result = cli("rulebook", "--lang", "es", "--paper", "letter", "--variant", "long")
    assert result.status == 0, result.err
    written = sorted(path.relative_to(skiff).as_posix() for path in skiff.glob("output/*/*"))
    names = ["booklet-letter.pdf", "rulebook-letter.pdf", "rulebook.html"]
    assert written == [f"output/es/{name}" for name in names]
    assert result.out.splitlines() == [f"Wrote {path}" for path in written]
    page = (skiff / "output/es/rulebook.html").read_text(encoding="utf-8")
    assert "reunir 13 de" in page
    assert "../en/" not in page


def test_a_broken_template_writes_nothing(cli, skiff):
    (skiff / "templates/rulebook").mkdir(parents=True)
    (skiff / "templates/rulebook/en.md.j2").write_text("# A\n{{ oops }}\n", encoding="utf-8")
    result = cli("rulebook")
    assert result.status == 1
    assert "templates/rulebook/en.md.j2:2: error[broken-template]" in result.err
    assert not (skiff / "output").exists()


def test_an_unknown_language_is_wrong_usage(cli, skiff):
    assert cli("rulebook", "--lang", "fr").status == 2
