import pytest

from musket_print.deck.problems import DeckError
from musket_print.deck.text_file import read_text
from musket_print.deck.yaml_file import read_tree


@pytest.fixture
def file(tmp_path):
    return tmp_path / "theme.yaml"


def test_text_is_composed_with_plain_line_ends(file):
    file.write_bytes("can\u0303o\u0301n\r\nfin\r".encode("utf-16"))
    assert read_text(file) == "cañón\nfin\n"


def test_every_value_is_text_and_knows_its_line(file):
    file.write_bytes(b"answer: No\nsizes:\n  name: [1.10, 010]\n")
    assert read_tree(file).plain() == {"answer": "No", "sizes": {"name": ["1.10", "010"]}}
    assert read_tree(file).places()["sizes.name"].line == 3


def test_an_empty_file_has_no_keys(file):
    file.write_bytes(b"# nothing yet\n")
    assert read_tree(file).plain() == {}


@pytest.mark.parametrize("text", [b"a: 1\na: 2", b"a: 1\nb: {", b"\n- a", b"a: 1\n--- {b: 2}"])
def test_a_bad_file_is_refused_at_its_line(file, text):
    file.write_bytes(text)
    with pytest.raises(DeckError, match=r"theme\.yaml:2: error"):
        read_tree(file)
