import pytest
from markupsafe import Markup

from musket_print.deck.problems import DeckError
from musket_print.deck.project import Project
from musket_print.render.templating import render_template


def rendered(folder, source, **options):
    (folder / "templates").mkdir(exist_ok=True)
    (folder / "templates/page.j2").write_text(source, encoding="utf-8")
    return render_template(Project(folder), "page.j2", {"name": "<b>"}, **options)


def test_cached_code_follows_the_source_and_the_escaping(tmp_path):
    assert rendered(tmp_path, "Hi {{ name }}") == "Hi &lt;b&gt;"
    assert rendered(tmp_path, "Bye {{ name }}") == "Bye &lt;b&gt;"
    assert rendered(tmp_path, "Bye {{ name }}", finalize=lambda _value: Markup("x")) == "Bye x"


def test_a_mistake_has_its_line_when_the_code_is_cached_too(tmp_path):
    for _run in range(2):
        with pytest.raises(DeckError) as raised:
            rendered(tmp_path, "Hi\n{{ nobody }}")
        [problem] = raised.value.problems
        assert (problem.code, problem.line) == ("broken-template", 2)
