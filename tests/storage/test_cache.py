import os

import pytest

from musket_print.storage import cache
from musket_print.storage.cache import cached, code_digest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("MUSKET_PRINT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_result_is_made_once_for_each_kind_and_key():
    assert cached("games", b"a", lambda: 1) == 1
    assert cached("games", b"a", lambda: 2) == 1
    assert cached("games", b"b", lambda: 3) == 3
    assert cached("art", b"a", lambda: 4) == 4


@pytest.mark.parametrize("kept", [0, 20, -1])
def test_an_entry_that_was_cut_short_is_made_again(folder, kept):
    cached("games", b"a", lambda: "old")
    [entry] = (folder / "games").iterdir()
    entry.write_bytes(entry.read_bytes()[:kept])
    assert cached("games", b"a", lambda: "new") == "new"


def test_a_cache_that_cannot_be_written_only_costs_time(folder):
    folder.write_text("in the way")
    assert [cached("games", b"a", lambda n=n: n) for n in (1, 2)] == [1, 2]


def test_the_oldest_entries_go_when_the_cache_is_full(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES_OF_A_KIND", 1000)
    (folder / "games").mkdir(parents=True)
    for name, written in (("older", 1), ("newer", 2)):
        (folder / "games" / name).write_bytes(bytes(600))
        os.utime(folder / "games" / name, (written, written))
    cached("games", b"a", lambda: 1)
    assert [(folder / "games" / name).exists() for name in ("older", "newer")] == [False, True]


def test_the_digest_follows_the_code(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "__file__", str(tmp_path / "storage/cache.py"))
    (tmp_path / "engine/deep").mkdir(parents=True)
    digests = set()
    for source in ("limit = 3", "limit = 4"):
        (tmp_path / "engine/deep/rule.py").write_text(source)
        digests.add(code_digest.__wrapped__("engine"))
    assert len(digests) == 2
