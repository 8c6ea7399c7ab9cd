"""Notices which of a project's files have been saved."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event

import watchfiles

from musket_print.deck.loading import SHEET_KINDS
from musket_print.deck.project import TREES

# Editors' backups, lock files and drafts.
_TEMPORARY_STARTS, _TEMPORARY_ENDS = (".", "~", "#"), ("~", ".swp", ".swx", ".tmp", ".bak", ".part")
_QUIET_MILLISECONDS = 25
_POLL_MILLISECONDS = 400

Stamps = dict[Path, tuple[int, int, int, int]]


class Watcher:
    """Finds changes by comparing the files' stat results. System events only trigger a scan.

    So it also sees a save by rename, and one on a network drive.
    """

    def __init__(self, deck_file: Path, others: Callable[[], Iterable[Path]]) -> None:
        """`others` gives the files that the deck names, wherever in the project they are."""
        self._deck_file, self._others = deck_file, others
        self._stamps, self._folders = self._scan()

    def saves(self, stop: Event) -> Iterator[set[Path]]:
        while not stop.is_set():
            watched = self._folders
            for _ in _wake_ups(watched, stop):
                before, (self._stamps, self._folders) = self._stamps, self._scan()
                if changed := {path for path, _ in before.items() ^ self._stamps.items()}:
                    yield changed
                if self._folders != watched:
                    break

    def _scan(self) -> tuple[Stamps, set[Path]]:
        project = self._deck_file.parent
        files = {self._deck_file, *self._others()}
        folders = {path.parent for path in files}
        with suppress(OSError):
            sheets = (each for each in project.iterdir() if each.suffix.lower() in SHEET_KINDS)
            files.update(each for each in sheets if not _is_temporary(each.name))
        for tree in TREES:
            for folder, within, names in os.walk(project / tree):
                within[:] = [name for name in within if not _is_temporary(name)]
                folders.add(Path(folder))
                files.update(Path(folder, name) for name in names if not _is_temporary(name))
        stamps: Stamps = {}
        for path in files:
            with suppress(OSError):
                status = path.stat()
                stamps[path] = status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
        return stamps, {folder for folder in folders if os.path.isdir(folder)}  # noqa: PTH112


def _wake_ups(folders: set[Path], stop: Event) -> Iterator[object]:
    # Without events (a folder has gone, or the system has no watches left), it polls.
    with suppress(OSError, RuntimeError):
        yield from watchfiles.watch(
            *folders,
            watch_filter=None,
            step=_QUIET_MILLISECONDS,
            debounce=_POLL_MILLISECONDS,
            rust_timeout=_POLL_MILLISECONDS,
            yield_on_timeout=True,
            recursive=False,
            stop_event=stop,
        )
    while not stop.wait(_POLL_MILLISECONDS / 1000):
        yield None


def _is_temporary(name: str) -> bool:
    return name.startswith(_TEMPORARY_STARTS) or name.endswith(_TEMPORARY_ENDS)
