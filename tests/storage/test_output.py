import json
import os
import signal
from pathlib import Path

import pytest

from musket_print.storage.output import LEDGER, staged
from tests.playtests import files_in


@pytest.fixture
def out(tmp_path):
    write(tmp_path / "out", {"es/cards": "1", "en/cards": "1"})
    return tmp_path / "out"


def write(out, files, job="build"):
    with staged(out, job, sweep=job == "build") as draft:
        for name, text in files.items():
            (draft / name).parent.mkdir(exist_ok=True)
            (draft / name).write_text(text)


def held(out):
    return {name: data.decode() for name, data in files_in(out).items() if name != LEDGER}


def test_a_build_removes_what_an_earlier_one_wrote_and_nothing_else(out):
    (out / "notes").write_text("mine")
    write(out, {"en/compare": "1"}, job="compare")
    write(out, {"en/cards": "2"})
    assert held(out) == {"en/cards": "2", "en/compare": "1", "notes": "mine"}
    assert not (out / "es").exists()


def test_a_file_that_was_edited_since_is_not_removed(out):
    (out / "es/cards").write_text("mine")
    write(out, {"en/cards": "2"})
    assert held(out) == {"en/cards": "2", "es/cards": "mine"}


def test_a_users_file_that_is_in_the_way_is_kept_under_another_name(out, caplog):
    for text in ("mine", "mine too"):
        (out / "index.html").write_text(text)
        write(out, {"index.html": "ours"})
    assert held(out) == {
        "index.html": "ours",
        "index.kept-1.html": "mine",
        "index.kept-2.html": "mine too",
    }
    assert "kept as index.kept-1.html" in caplog.text


def test_another_command_removes_nothing_and_what_it_rewrites_stays_the_builds(out):
    write(out, {"es/cards": "2"}, job="cards")
    assert held(out) == {"en/cards": "1", "es/cards": "2"}
    write(out, {"en/cards": "3"})
    assert held(out) == {"en/cards": "3"}


@pytest.mark.parametrize("ledger", ["", "[]", '{"files": {"es/cards": 1}}'])
def test_with_a_damaged_ledger_nothing_is_lost(out, ledger):
    (out / LEDGER).write_text(ledger)
    write(out, {"en/cards": "1"})
    assert held(out) == {"en/cards": "1", "es/cards": "1"}


def test_a_ledger_cannot_have_a_file_removed_outside_its_folder(out):
    (out.parent / "beside").write_text("1")
    ledger = json.loads((out / LEDGER).read_text())
    ledger["files"]["../beside"] = ledger["files"]["es/cards"]
    (out / LEDGER).write_text(json.dumps(ledger))
    write(out, {"en/cards": "2"})
    assert (out.parent / "beside").exists()


@pytest.mark.parametrize("failing", range(6))
def test_a_move_that_fails_undoes_the_rest(out, monkeypatch, failing):
    before, replace, moves = files_in(out), Path.replace, iter(range(100))

    def unreliable(source, target):
        if next(moves) == failing:
            raise PermissionError("open in a viewer")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", unreliable)
    with pytest.raises(PermissionError):
        write(out, {"en/cards": "2", "index.html": "2"})
    assert files_in(out) == before


def test_ctrl_c_waits_until_every_file_has_moved(out, monkeypatch):
    replace = Path.replace

    def interrupted(source, target):
        signal.raise_signal(signal.SIGINT)
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        write(out, {"es/cards": "2", "en/cards": "2"})
    signal.signal(signal.SIGINT, usual)
    assert held(out) == {"es/cards": "2", "en/cards": "2"}


def test_the_draft_of_a_killed_run_is_cleared_once_it_is_old(out):
    for name in ("old", "recent"):
        (out / f".musket-print-work-{name}").mkdir()
    os.utime(out / ".musket-print-work-old", (0, 0))
    write(out, {})
    assert [path.name for path in out.glob("*work*")] == [".musket-print-work-recent"]
