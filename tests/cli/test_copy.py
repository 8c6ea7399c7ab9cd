import pytest

from musket_print.deck.project import BUNDLE


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("classic", "templates/frames/classic.yaml"),
        ("frames/Plain.yaml", "templates/frames/plain.yaml"),
        ("theme", "templates/theme.yaml"),
        ("rulebook\\es", "templates/rulebook/es.md.j2"),
        ("es.cards", "templates/locales/es.cards.yaml"),
        ("index.html", "templates/pages/index.html.j2"),
        ("backs/loot", "art/backs/loot.svg"),
    ],
)
def test_a_copy_lies_where_the_project_uses_it(cli, project, name, path):
    result = cli("copy", name)
    assert (result.status, path in result.out) == (0, True)
    assert (project / path).read_bytes() == (BUNDLE / path).read_bytes()


def test_a_frame_under_another_name_says_how_to_choose_it(cli, project):
    assert '"frame: draft"' in cli("copy", "plain", "--as", "draft").out
    assert '"back: logo"' in cli("copy", "picture-back", "--as", "logo").out
    assert sorted(path.name for path in project.rglob("frames/*")) == ["draft.yaml", "logo.yaml"]


def test_nothing_is_overwritten(cli, project):
    own = project / "templates/frames/Classic.yaml"
    own.parent.mkdir(parents=True)
    own.write_text("extends: plain")
    result = cli("copy", "classic")
    assert (result.status, "already exists" in result.err) == (2, True)
    assert [path.read_text() for path in own.parent.iterdir()] == ["extends: plain"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["clasic"], '"classic"'),
        (["../cards.yaml"], "no bundled"),
        (["ship"], "art/backs/ship.svg"),
        (["theme", "--as", "mine"], "is for frames"),
        (["plain", "--as", "../x"], "letters"),
    ],
)
def test_refusals(cli, project, arguments, said):
    result = cli("copy", *arguments)
    assert (result.status, said in result.err) == (2, True)
    assert [path.name for path in project.iterdir()] == ["cards.yaml"]


def test_every_name_that_is_listed_can_be_copied(cli, project):
    listed = cli("copy").out.split(":", 1)[1].replace(",", " ").split()
    assert {"full-art", "theme", "rulebook/en"} <= set(listed)
    assert {cli("copy", name).status for name in listed} == {0}
