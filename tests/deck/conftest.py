import shutil
from pathlib import Path

import pytest

from musket_print.deck.loading import load_deck
from musket_print.deck.problems import DeckError

FORMAT_1 = Path(__file__).parent / "format1"


class Sample:
    """A copy of the small format-1 project, to make changes and mistakes in."""

    def __init__(self, folder):
        self.folder, self.file = folder, folder / "cards.yaml"
        self.text = self.file.read_text("utf-8")

    def change(self, old, new):
        assert old in self.text
        self.text = self.text.replace(old, new, 1)
        self.file.write_bytes(self.text.encode())
        return self

    def line_of(self, words):
        return self.text[: self.text.index(words)].count("\n") + 1

    def load(self):
        return load_deck(self.folder)

    def errors(self):
        with pytest.raises(DeckError) as failure:
            self.load()
        return [problem for problem in failure.value.problems if problem.severity == "error"]

    def error(self):
        (only,) = self.errors()
        return only


@pytest.fixture
def sample(tmp_path, monkeypatch):
    shutil.copytree(FORMAT_1 / "yaml", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return Sample(tmp_path)


@pytest.fixture
def sheet_sample(tmp_path, monkeypatch):
    shutil.copytree(FORMAT_1 / "csv", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return Sample(tmp_path)


@pytest.fixture(scope="session")
def clean():
    return load_deck(FORMAT_1 / "yaml")
