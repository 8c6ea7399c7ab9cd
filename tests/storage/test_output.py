import errno
import io
import json
import multiprocessing
import os
import signal
import stat
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from musket_print import i18n
from musket_print.storage import output
from musket_print.storage.output import LEDGER, staged
from tests.playtests import files_in
from tests.voyage import voyage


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


NEXT = {"en/cards": "2", "en/rules": "2", "index.html": "2"}
forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="it kills a forked process")


def killed_at(move, out):
    """Whether a build was killed before that move, or else finished first."""

    def build():
        replace, moves = Path.replace, count()

        def fatal(source, target):
            if next(moves) == move:
                os.kill(os.getpid(), signal.SIGKILL)
            return replace(source, target)

        Path.replace = fatal
        write(out, NEXT)

    process = multiprocessing.get_context("fork").Process(target=build)
    process.start()
    process.join()
    return process.exitcode == -signal.SIGKILL


@forks
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_the_next_run_finishes_a_swap_that_was_killed_at_any_move(tmp_path, caplog):
    for move in count():
        out = tmp_path / str(move)
        write(out, {"es/cards": "1", "en/cards": "1"})
        if not killed_at(move, out):
            break
        write(out, {}, job="compare")
        assert held(out) == (NEXT if move else {"es/cards": "1", "en/cards": "1"})
        write(out, {"en/cards": "3"})
        assert held(out) == {"en/cards": "3"}
    assert move > 6 and not caplog.text


@forks
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_what_the_user_edits_after_the_kill_is_kept(out):
    assert killed_at(2, out)
    (out / "en/cards").write_text("mine")
    write(out, {}, job="compare")
    assert held(out) == {**NEXT, "en/cards.kept-1": "mine"}


def test_the_draft_of_a_run_that_is_alive_is_left_alone(out):
    with staged(out, "cards") as draft:
        (draft / "slow").write_text("1")
        write(out, {"quick": "1"}, job="compare")
    assert {"slow", "quick"} <= held(out).keys()


def deny_reading(monkeypatch, file):
    usual = io.open

    def denied(path, *arguments, **options):
        if path == file:
            raise PermissionError(errno.EACCES, "Permission denied", str(file))
        return usual(path, *arguments, **options)

    monkeypatch.setattr(io, "open", denied)


def test_one_unreadable_file_does_not_disown_the_rest(out, monkeypatch):
    with monkeypatch.context() as patch:
        deny_reading(patch, out / "es/cards")
        write(out, {"en/cards": "2"})
    assert held(out) == {"en/cards": "2", "es/cards": "1"}
    write(out, {"en/cards": "3"})
    assert held(out) == {"en/cards": "3"}


def test_an_unreadable_ledger_stops_the_swap(out, monkeypatch):
    before = files_in(out)
    with monkeypatch.context() as patch, pytest.raises(PermissionError):
        deny_reading(patch, out / LEDGER)
        write(out, NEXT)
    assert files_in(out) == before


@pytest.fixture
def case_blind_disk(monkeypatch):
    """As on Windows and macOS: a name finds the file whatever its case."""

    def found(path):
        if not isinstance(path, str | Path):
            return path
        folder, name = os.path.split(path)
        try:
            same = [each for each in os.listdir(folder) if each.lower() == name.lower()]  # noqa: PTH208
        except OSError:
            return path
        return Path(folder, same[0]) if same else path

    status, opened, replace = os.stat, io.open, os.replace
    monkeypatch.setattr(os, "stat", lambda path, **options: status(found(path), **options))
    monkeypatch.setattr(io, "open", lambda path, *a, **options: opened(found(path), *a, **options))
    monkeypatch.setattr(os, "replace", lambda old, new: replace(found(old), found(new)))


@pytest.mark.parametrize("job", ["build", "cards"])
def test_a_name_that_changes_only_in_case_is_still_ours(tmp_path, case_blind_disk, job):
    write(tmp_path, {"Timber.png": "1"}, job)
    write(tmp_path, {"timber.png": "2"}, job)
    assert held(tmp_path) == {"timber.png": "2"}
    assert list(json.loads((tmp_path / LEDGER).read_text())["files"]) == ["timber.png"]


def test_a_pdf_that_is_open_on_windows_is_named(cli, tmp_path, monkeypatch):
    command = ("cards", voyage(tmp_path), "--paper", "a4", "--lang", "en")
    monkeypatch.chdir(tmp_path)
    assert cli(*command).status == 0
    before, replace = files_in(tmp_path / "output"), Path.replace

    def locked(source, target):
        if source.absolute() == tmp_path / "output/en/cards-a4.pdf":
            raise PermissionError(errno.EACCES, "The process cannot access the file")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", locked)
    monkeypatch.setattr(output, "_RETRY_SECONDS", (0,))
    for module in (output, i18n):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))
    result = cli(*command)
    assert result.status == 1
    assert "output/en/cards-a4.pdf seems to be open in another program. Close it" in result.err
    assert files_in(tmp_path / "output") == before


def test_drafts_are_not_made_in_a_private_folder(out):
    """On Windows, files would keep its permissions when they are moved out."""
    with staged(out, "cards") as draft:
        assert stat.S_IMODE(draft.parent.stat().st_mode) == stat.S_IMODE(out.stat().st_mode)
