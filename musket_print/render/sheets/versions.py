"""Keeps what each version's cards looked like, so that a reprint can start from any of them.

A version may be built many times with other cards. Each different build gets the next number.
"""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from musket_print.deck.problems import UsageError
from musket_print.deck.project import shown
from musket_print.i18n import _, listed
from musket_print.render.sheets.holdings import holdings_in
from musket_print.render.sheets.manifest import (
    FORMAT,
    MANIFEST,
    Holding,
    Manifest,
    read_manifest,
    write_manifest,
)
from musket_print.storage.output import staged

VERSIONS = ".versions"
_MOST_LISTED = 5


def remember_version(out: Path, manifest: Manifest) -> None:
    """Call it with what `write_sheets` returned, once those sheets are in `out`."""
    version, sets = manifest["files"][0]["version"], holdings_in(manifest)
    builds = builds_of(out, version)
    try:
        if {language: found[1] for language, found in latest(builds, sets).items()} == sets:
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


def latest(builds: list[Path], languages: Iterable[str]) -> dict[str, tuple[Path, Holding]]:
    """For each language, the last of these builds that had it."""
    wanted, found = set(languages), dict[str, tuple[Path, Holding]]()
    for path in reversed(builds):
        for language, held in holdings_in(read_manifest(path)).items():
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


class Baseline(NamedTuple):
    sets: dict[str, Holding]  # by language; never empty
    notes: list[str]


def find_baseline(
    since: str, outs: Sequence[Path], languages: Sequence[str], papers: Sequence[str]
) -> Baseline:
    """`since` is a manifest, a version built into one of `outs`, or a manifest's folder."""
    spellings = (since, since.removeprefix("v"))  # the cards say v1.0
    builds = next(filter(None, (builds_of(out, name) for name in spellings for out in outs)), [])
    if _is_file(Path(since)):
        sets, notes = _in_manifest(Path(since), papers), []
    elif builds:
        found = latest(builds, languages)
        sets = {language: held for language, (_path, held) in found.items()}
        notes = _other_builds(since, builds, {path for path, _held in found.values()})
    elif since and _is_file(Path(since, MANIFEST)):
        sets, notes = _in_manifest(Path(since, MANIFEST), papers), []
    else:
        raise UsageError(_unknown_version(since, outs))
    missing = [language for language in languages if language not in sets]
    if len(missing) == len(languages):
        message = _("{since} has no cards in {languages}. Print them all with `cards`.")
        raise UsageError(message.format(since=since, languages=listed(missing, "or")))
    left_out = _("{since} has no cards in {language}, so that language is left out.")
    notes += [left_out.format(since=since, language=each) for each in missing]
    return Baseline({each: sets[each] for each in languages if each in sets}, notes)


def _unknown_version(since: str, outs: Sequence[Path]) -> str:
    cause = _('"{since}" is neither a manifest.json nor a version built into {folder}.')
    known = ", ".join(dict.fromkeys(name for out in outs for name in built_versions(out)))
    built = _("Built so far: {versions}.") if known else _("No version has been built there yet.")
    fix = _("To record the version that you printed, run `cards` on its cards.yaml.")
    return (
        f"{cause.format(since=since, folder=shown(outs[0]))} {built.format(versions=known)}\n{fix}"
    )


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a version need not be a possible file name
        return False


def _in_manifest(path: Path, papers: Sequence[str]) -> dict[str, Holding]:
    manifest = read_manifest(path)
    if manifest.get("sets") == {}:
        message = _(
            "{file} lists only the cards of an `--only` reprint. "
            "Give the manifest.json of the full sheets, or a version."
        )
        raise UsageError(message.format(file=shown(path)))
    return holdings_in(manifest, papers)


def _other_builds(version: str, builds: list[Path], used: set[Path]) -> list[str]:
    """Only the designer knows which build went to the printer."""
    others = [path for path in reversed(builds) if path not in used]
    if not others:
        return []
    heading = _(
        "Version {version} was built {count} times with different cards, and this compares "
        "with the last. If you printed an earlier one, give its file to --changed-since:"
    )
    lines = [heading.format(version=version, count=len(builds))]
    for path in others[:_MOST_LISTED]:
        lines.append(f"  {shown(path)}  ({datetime.fromtimestamp(path.stat().st_mtime):%F %H:%M})")
    if len(others) > _MOST_LISTED:
        lines.append(
            "  " + _("and {count} more in that folder").format(count=len(others) - _MOST_LISTED)
        )
    return ["\n".join(lines)]
