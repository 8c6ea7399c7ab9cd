"""Replaces files in an output folder all at once, or not at all."""

import json
import logging
import shutil
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import file_digest
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from musket_print.deck.model import Deck
from musket_print.deck.project import BUNDLE, inside, shown

LEDGER = ".musket-print.json"
_WORK_PREFIX = ".musket-print-work-"
_ABANDONED_AFTER_SECONDS = 3600
_log = logging.getLogger("musket_print")

Ledger = dict[str, dict[str, str]]  # path -> its digest, and the job that wrote it


def output_folder(deck: Deck, given: Path | None) -> Path:
    """`output/` in the project; for the bundled game, in the working folder."""
    if given is not None:
        return given
    bundled = deck.project.folder.resolve() == BUNDLE
    return (Path() if bundled else deck.project.folder) / "output"


@contextmanager
def staged(out: Path, job: str, *, sweep: bool = False) -> Iterator[Path]:
    """An empty folder to write into. If the block ends well, its files move into `out`.

    With `sweep`, files that the same job wrote before and did not write now are removed. A file
    that we did not write, or that was edited since, is never removed: one that is in the way is
    kept under another name.
    """
    made_out = not out.exists()
    out.mkdir(parents=True, exist_ok=True)
    _clear_abandoned_work(out)
    work = Path(mkdtemp(prefix=_WORK_PREFIX, dir=out))
    try:
        (work / "new").mkdir()
        yield work / "new"
        with _uninterrupted():
            _publish(work, out, job, sweep)
    finally:
        shutil.rmtree(work, ignore_errors=True)
        if made_out:
            with suppress(OSError):
                out.rmdir()


def _publish(work: Path, out: Path, job: str, sweep: bool) -> None:
    new = work / "new"
    written: Ledger = {
        path.relative_to(new).as_posix(): {"sha256": sha256_of(path), "job": job}
        for path in sorted(new.rglob("*"))
        if path.is_file()
    }
    ours = _untouched(out)
    stale = [name for name in ours if sweep and ours[name]["job"] == job and name not in written]
    for name in written.keys() & ours.keys():
        # A file that a sweeping job wrote stays that job's to sweep.
        if not sweep:
            written[name]["job"] = ours[name]["job"]
    ledger = {name: entry for name, entry in (ours | written).items() if name not in stale}
    (new / LEDGER).write_text(json.dumps({"format": 1, "files": ledger}, indent=1, sort_keys=True))

    moves = [(out / name, work / "old" / name) for name in stale]
    kept = []
    for name in [*written, LEDGER]:
        target = out / name
        if target.exists() or target.is_symlink():
            if name in ours or name == LEDGER or _same(target, written[name]):
                moves.append((target, work / "old" / name))
            else:
                kept.append((target, _free_name(target)))
                moves.append(kept[-1])
        moves.append((new / name, target))
    _move_all(moves)
    for target, aside in kept:
        _log.warning("%s had contents of your own. It is kept as %s.", shown(target), aside.name)
    for name in stale:
        for folder in Path(name).parents[:-1]:
            with suppress(OSError):
                (out / folder).rmdir()


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.replace(source)
        raise


def _untouched(out: Path) -> Ledger:
    """The ledger's files that are still as we wrote them."""
    try:
        files = json.loads((out / LEDGER).read_bytes())["files"]
        return {
            name: {"sha256": entry["sha256"], "job": entry["job"]}
            for name, entry in files.items()
            if inside(out, name) and _same(out / name, entry)
        }
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


def _same(path: Path, entry: dict[str, str]) -> bool:
    return path.is_file() and sha256_of(path) == entry["sha256"]


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _free_name(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.kept-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


def _clear_abandoned_work(out: Path) -> None:
    """A process that was killed leaves its work folder. A recent one may be another run's."""
    for work in out.glob(f"{_WORK_PREFIX}*"):
        with suppress(OSError):
            if time.time() - work.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(work)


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
