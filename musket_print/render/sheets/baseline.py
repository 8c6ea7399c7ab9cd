"""Finds the earlier print that `--changed-since` names."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from musket_print.deck.problems import UsageError
from musket_print.deck.project import shown
from musket_print.render.sheets.card_sets import card_sets
from musket_print.render.sheets.manifest import MANIFEST, CardSet, read_manifest
from musket_print.render.sheets.versions import builds_of, built_versions, latest

_MOST_LISTED = 5


class Baseline(NamedTuple):
    sets: dict[str, CardSet]  # by language; never empty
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
        sets = {language: held for language, (_, held) in found.items()}
        notes = _other_builds(since, builds, {path for path, _ in found.values()})
    elif since and _is_file(Path(since, MANIFEST)):
        sets, notes = _in_manifest(Path(since, MANIFEST), papers), []
    else:
        known = ", ".join(dict.fromkeys(name for out in outs for name in built_versions(out)))
        built = f"Built so far: {known}." if known else "No version has been built there yet."
        fix = "To record the version that you printed, run `cards` on its cards.yaml."
        cause = f'"{since}" is neither a manifest.json nor a version built into {shown(outs[0])}.'
        raise UsageError(f"{cause} {built}\n{fix}")
    missing = [language for language in languages if language not in sets]
    if len(missing) == len(languages):
        raise UsageError(
            f"{since} has no cards in {' or '.join(missing)}. Print them all with `cards`."
        )
    notes += [f"{since} has no cards in {each}, so that language is left out." for each in missing]
    return Baseline({each: sets[each] for each in languages if each in sets}, notes)


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a version need not be a possible file name
        return False


def _in_manifest(path: Path, papers: Sequence[str]) -> dict[str, CardSet]:
    manifest = read_manifest(path)
    if manifest.get("sets") == {}:
        raise UsageError(
            f"{shown(path)} lists only the cards of an `--only` reprint. "
            "Give the manifest.json of the full sheets, or a version."
        )
    return card_sets(manifest, papers)


def _other_builds(version: str, builds: list[Path], used: set[Path]) -> list[str]:
    """Only the designer knows which build went to the printer."""
    others = [path for path in reversed(builds) if path not in used]
    if not others:
        return []
    lines = [
        f"Version {version} was built {len(builds)} times with different cards, and this compares "
        "with the last. If you printed an earlier one, give its file to --changed-since:"
    ]
    for path in others[:_MOST_LISTED]:
        lines.append(f"  {shown(path)}  ({datetime.fromtimestamp(path.stat().st_mtime):%F %H:%M})")
    if len(others) > _MOST_LISTED:
        lines.append(f"  and {len(others) - _MOST_LISTED} more in that folder")
    return ["\n".join(lines)]
