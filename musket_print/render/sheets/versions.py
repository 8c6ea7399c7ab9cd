"""Keeps what each version's cards looked like, so that a reprint can start from any of them.

A version may be built many times with other cards. Each different build gets the next number.
"""

import re
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from musket_print.deck.problems import UsageError
from musket_print.render.sheets.card_sets import card_sets
from musket_print.render.sheets.manifest import (
    FORMAT,
    CardSet,
    Manifest,
    read_manifest,
    write_manifest,
)
from musket_print.storage.output import staged

VERSIONS = ".versions"


def remember_version(out: Path, manifest: Manifest) -> None:
    """Call it with what `write_sheets` returned, once those sheets are in `out`."""
    version, sets = manifest["files"][0]["version"], card_sets(manifest)
    builds = builds_of(out, version)
    try:
        if {language: held for language, (_, held) in latest(builds, sets).items()} == sets:
            return
    except UsageError:
        pass  # a damaged record is no reason to lose this one
    number = int(builds[-1].stem) + 1 if builds else 1
    with staged(out, "versions") as folder:
        path = folder / VERSIONS / _folder_name(version) / f"{number}.json"
        path.parent.mkdir(parents=True)
        write_manifest(path, Manifest(format=FORMAT, files=[], sets=sets))


def builds_of(out: Path, version: str) -> list[Path]:
    """Oldest first."""
    records = (out / VERSIONS / _folder_name(version)).glob("*.json")
    return sorted((path for path in records if path.stem.isdecimal()), key=lambda p: int(p.stem))


def latest(builds: list[Path], languages: Iterable[str]) -> dict[str, tuple[Path, CardSet]]:
    """For each language, the last of these builds that had it."""
    wanted, found = set(languages), dict[str, tuple[Path, CardSet]]()
    for path in reversed(builds):
        for language, held in card_sets(read_manifest(path)).items():
            if language in wanted:
                found.setdefault(language, (path, held))
        if found.keys() == wanted:
            break
    return found


def built_versions(out: Path) -> list[str]:
    """As their folders spell them: exactly, unless a version has unusual characters."""
    return sorted(path.name[1:].rpartition("-")[0] for path in (out / VERSIONS).glob("v*-*"))


def _folder_name(version: str) -> str:
    """Safe on any file system, and different for versions that differ only in case."""
    readable = re.sub(r"[^A-Za-z0-9. +-]", "_", version)[:40]
    return f"v{readable}-{sha256(version.encode(errors='replace')).hexdigest()[:8]}"
