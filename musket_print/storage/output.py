"""Replaces files in an output folder all at once, or not at all.

Files are drafted in a work folder, and moved in once a journal there lists them. A move that fails
undoes the rest. If the process is killed among the moves, the next run finds the journal and
finishes them.
"""

import json
import logging
import secrets
import shutil
import signal
import sys
import threading
import time
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import file_digest
from itertools import count
from pathlib import Path

from filelock import FileLock

from musket_print.deck.model import Deck
from musket_print.deck.project import BUNDLE, inside, shown
from musket_print.i18n import _

LEDGER = ".musket-print.json"
_WORK_PREFIX = ".musket-print-work-"
_JOURNAL = "journal.json"
_LOCK = "lock"  # held for as long as the work folder's process lives
_ABANDONED_AFTER_SECONDS = 3600  # for a work folder with no lock
_RETRY_SECONDS = (0.05, 0.2, 0.5)
_log = logging.getLogger("musket_print")

Ledger = dict[str, dict[str, str]]  # path -> its digest, and the job that wrote it


def output_folder(deck: Deck, given: Path | None) -> Path:
    """`output/` in the project; for the bundled game, in the working folder."""
    if given is not None:
        return given
    bundled = deck.project.folder.resolve() == BUNDLE
    return (Path() if bundled else deck.project.folder) / "output"


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


@contextmanager
def staged(out: Path, job: str, *, sweep: bool = False) -> Iterator[Path]:
    """An empty folder to write into. If the block ends well, its files move into `out`.

    With `sweep`, files that the same job wrote before and did not write now are removed. A file
    that we did not write, or that was edited since, is never removed: one that is in the way is
    kept under another name.
    """
    made_out = not out.exists()
    out.mkdir(parents=True, exist_ok=True)
    for abandoned in sorted(out.glob(f"{_WORK_PREFIX}*")):
        _recover(abandoned, out)
    # Not mkdtemp: on Windows its folder, and all that is moved out of it, is the owner's alone.
    work = out / f"{_WORK_PREFIX}{secrets.token_hex(4)}"
    try:
        (work / "new").mkdir(parents=True)
        with FileLock(work / _LOCK):
            yield work / "new"
            written = {name: {"sha256": digest, "job": job} for name, digest in _drafts(work)}
            with _uninterrupted():
                _write_json(work / _JOURNAL, {"job": job, "sweep": sweep, "files": written})
                replacement = _Replacement(work, out)
                try:
                    replacement.run(written, job, sweep)
                finally:
                    if not replacement.is_half_done:
                        (work / _JOURNAL).unlink()
    finally:
        if not (work / _JOURNAL).exists():
            shutil.rmtree(work, ignore_errors=True)
        if made_out:
            with suppress(OSError):
                out.rmdir()


def _recover(work: Path, out: Path) -> None:
    """Finishes the moves of a run that was killed, and clears its work folder."""
    if work.is_symlink() or not work.is_dir():
        return
    lock = FileLock(work / _LOCK)
    try:
        is_recent = time.time() - work.stat().st_mtime < _ABANDONED_AFTER_SECONDS
        if is_recent and not (work / _LOCK).exists() and not (work / _JOURNAL).exists():
            return
        lock.acquire(blocking=False)
    except OSError:  # its process is still running
        return
    try:
        journal = _read_json(work / _JOURNAL)
        if written := _entries(journal):
            with _uninterrupted():
                _Replacement(work, out).run(
                    written, str(journal.get("job")), bool(journal.get("sweep"))
                )
                (work / _JOURNAL).unlink()
    finally:
        lock.release()
    shutil.rmtree(work, ignore_errors=True)


class _Replacement:
    """Each file is judged by its contents as it is reached, so it is safe to run twice."""

    def __init__(self, work: Path, out: Path) -> None:
        self._work, self._out = work, out
        self._moved: list[tuple[Path, Path]] = []
        self._kept: list[tuple[Path, Path]] = []

    @property
    def is_half_done(self) -> bool:
        return bool(self._moved)

    def run(self, written: Ledger, job: str, sweep: bool) -> None:
        before = _entries(_read_json(self._out / LEDGER))
        stale = [name for name in before if sweep and before[name]["job"] == job]
        stale = [name for name in stale if name not in written]
        try:
            removed = [name for name in stale if self._remove(name, before[name]["sha256"])]
            self._move_in(written, before)
            left = {name: before[name] for name in before if name not in removed}
            ledger = self._ledger(left, written, sweep)
            _write_json(self._work / LEDGER, {"format": 1, "files": ledger})
            _replace(self._work / LEDGER, self._out / LEDGER, self._out / LEDGER)
        except BaseException:
            self._undo()
            raise
        self._moved.clear()
        for target, aside in self._kept:
            message = _("{file} had contents of your own. It is kept as {name}.")
            _log.warning(message.format(file=shown(target), name=aside.name))
        for folder in (folder for name in removed for folder in Path(name).parents[:-1]):
            with suppress(OSError):
                (self._out / folder).rmdir()

    def _remove(self, name: str, digest: str) -> bool:
        is_ours = bool(inside(self._out, name)) and _digest(self._out / name) == digest
        if is_ours:
            self._discard(self._out / name)
        return is_ours

    def _move_in(self, written: Ledger, before: Ledger) -> None:
        ours = defaultdict(set)
        for name, entry in (*before.items(), *written.items()):
            ours[_folded(name)].add(entry["sha256"])
        for name in written:
            draft, target = self._work / "new" / name, self._out / name
            if not inside(self._work / "new", name):  # moved already, by the run that was killed
                continue
            if _digest(target) in ours[_folded(name)]:
                self._discard(target)
            elif target.exists() or target.is_symlink():
                self._kept.append((target, _free_name(target)))
                self._move(*self._kept[-1], target)
            self._move(draft, target, target)

    def _ledger(self, left: Ledger, written: Ledger, sweep: bool) -> Ledger:
        ledger = {name: entry for name, entry in left.items() if _may_exist(self._out / name)}
        spelt = {_folded(name): name for name in ledger}
        for name, entry in written.items():
            earlier = name if name in ledger else spelt.get(_folded(name), name)
            with suppress(OSError):
                if earlier in ledger and (self._out / earlier).samefile(self._out / name):
                    job = ledger.pop(earlier)["job"]
                    # A file that a sweeping job wrote stays that job's to sweep.
                    entry = entry if sweep else {**entry, "job": job}
            ledger[name] = entry
        return ledger

    def _discard(self, file: Path) -> None:
        self._move(file, self._work / "old" / secrets.token_hex(8), file)

    def _move(self, source: Path, target: Path, named: Path) -> None:
        target.parent.mkdir(parents=True, exist_ok=True)
        _replace(source, target, named)
        self._moved.append((source, target))

    def _undo(self) -> None:
        """If this fails too, the journal stays, and the next run finishes the replacement."""
        with suppress(OSError):
            while self._moved:
                source, target = self._moved[-1]
                _replace(target, source, source)
                self._moved.pop()


def _replace(source: Path, target: Path, named: Path) -> None:
    """A failure names the user's file, not our draft. An antivirus holds a new file briefly."""
    for wait in (*_RETRY_SECONDS, None):
        try:
            source.replace(target)
            return
        except OSError as failure:
            if wait is None or sys.platform != "win32" or not isinstance(failure, PermissionError):
                raise type(failure)(failure.errno, failure.strerror, shown(named)) from failure
            time.sleep(wait)


def _drafts(work: Path) -> Iterator[tuple[str, str]]:
    for path in sorted((work / "new").rglob("*")):
        if path.is_file():
            yield path.relative_to(work / "new").as_posix(), sha256_of(path)


def _write_json(path: Path, value: object) -> None:
    draft = path.with_suffix(".part")
    draft.write_text(json.dumps(value, indent=1, sort_keys=True))
    draft.replace(path)


def _read_json(path: Path) -> dict[str, object]:
    """Empty if it is missing or damaged. If it is only out of reach, that is an error."""
    try:
        return dict(json.loads(path.read_bytes()))
    except (FileNotFoundError, ValueError, TypeError, RecursionError):
        return {}


def _entries(record: dict[str, object]) -> Ledger:
    files = record.get("files")
    return {
        name: {"sha256": str(entry["sha256"]), "job": str(entry["job"])}
        for name, entry in (files.items() if isinstance(files, dict) else ())
        if isinstance(entry, dict) and {"sha256", "job"} <= entry.keys()
    }


def _digest(path: Path) -> str | None:
    """None for a file that cannot be read, which is then treated as the user's."""
    try:
        return sha256_of(path) if path.is_file() else None
    except OSError:
        return None


def _may_exist(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return True


def _folded(name: str) -> str:
    """Names that are equal once folded are one file on Windows or a Mac."""
    return unicodedata.normalize("NFC", name).casefold()


def _free_name(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.kept-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C and termination back until the block ends."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, _frame: held.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for received in held[:1]:
            signal.raise_signal(received)
