"""What was printed before, and which cards must be printed again to match the deck."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from musket_print.deck.problems import UsageError
from musket_print.deck.project import shown
from musket_print.i18n import _, listed
from musket_print.render.card.painter import CardPainter
from musket_print.render.sheets.copies import Copy
from musket_print.render.sheets.manifest import (
    FORMAT,
    MANIFEST,
    Manifest,
    PrintedCopies,
    PrintedDeck,
    SheetEntry,
    read_manifest,
    write_manifest,
)
from musket_print.storage.output import staged

VERSIONS = ".versions"
_MOST_LISTED = 5


# Comparing two prints


class ReprintPlan(NamedTuple):
    to_print: list[Copy]
    to_take_out: list[PrintedCopies]
    staying: list[PrintedCopies]


def printed_decks(manifest: Manifest, papers: Sequence[str] = ()) -> dict[str, PrintedDeck]:
    """By language. Where its papers were printed from different cards, `papers` must choose."""
    if "sets" in manifest:
        return manifest["sets"]
    sets = {}
    for language in dict.fromkeys(entry["language"] for entry in manifest["files"]):
        entries = [entry for entry in manifest["files"] if entry["language"] == language]
        entries = [entry for entry in entries if entry["paper"] in papers] or entries
        sets[language] = _printed_deck(entries[0])
        for other in entries[1:]:
            if _printed_deck(other) != sets[language]:
                message = _(
                    "{first} and {second} hold different cards. "
                    "Say which one you printed with --paper."
                )
                raise UsageError(message.format(first=entries[0]["path"], second=other["path"]))
    return sets


def _printed_deck(entry: SheetEntry) -> PrintedDeck:
    backs = {card["id"]: card["fingerprint"] for card in entry["cards"] if card["side"] == "back"}
    counts = Counter(
        (card["id"], card["mark"], card["fingerprint"])
        for card in entry["cards"]
        if card["side"] == "front"
    )
    names = entry["names"]
    cards = [
        PrintedCopies(
            id=id, name=names[id], mark=mark, count=count, front=front, back=backs.get(id)
        )
        for (id, mark, front), count in counts.items()
    ]
    return PrintedDeck(low_ink=entry["low_ink"], cards=cards)


def as_printed(painter: CardPainter, copies: Iterable[Copy], *, backs: bool) -> list[PrintedCopies]:
    language = painter.locale.language
    return [
        PrintedCopies(
            id=copy.item.id,
            name=copy.item.name[language],
            mark=copy.mark,
            count=count,
            front=copy.fingerprint(painter, "front"),
            back=copy.fingerprint(painter, "back") if backs else None,
        )
        for copy, count in Counter(copies).items()
    ]


def plan_reprint(
    printed: Sequence[PrintedCopies], painter: CardPainter, copies: Iterable[Copy], *, backs: bool
) -> ReprintPlan:
    """Cards are matched by fingerprint alone: a new id, or a new place in the file, is no change.

    Backs count only if both prints have them.
    """
    left = [each["count"] for each in printed]
    alike: dict[str, list[int]] = {}
    for index, each in enumerate(printed):
        alike.setdefault(each["front"], []).append(index)
    to_print = []
    for copy in copies:
        for index in alike.get(copy.fingerprint(painter, "front"), ()):
            same_back = not backs or printed[index]["back"] in (
                None,
                copy.fingerprint(painter, "back"),
            )
            if left[index] > 0 and same_back:
                left[index] -= 1
                break
        else:
            to_print.append(copy)
    used = [each["count"] - count for each, count in zip(printed, left, strict=True)]
    return ReprintPlan(to_print, _recounted(printed, left), _recounted(printed, used))


def _recounted(printed: Sequence[PrintedCopies], counts: list[int]) -> list[PrintedCopies]:
    pairs = zip(printed, counts, strict=True)
    return [{**each, "count": count} for each, count in pairs if count > 0]


# Each version's record. A version may be built many times: each different build gets a number.


def remember_version(out: Path, manifest: Manifest) -> None:
    """Records the cards of a manifest whose sheets are in `out`, unless they are on record."""
    version, sets = manifest["files"][0]["version"], printed_decks(manifest)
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


def latest(builds: list[Path], languages: Iterable[str]) -> dict[str, tuple[Path, PrintedDeck]]:
    """For each language, the last of these builds that had it."""
    wanted, found = set(languages), dict[str, tuple[Path, PrintedDeck]]()
    for path in reversed(builds):
        for language, printed in printed_decks(read_manifest(path)).items():
            if language in wanted:
                found.setdefault(language, (path, printed))
        if found.keys() == wanted:
            break
    return found


def built_versions(out: Path) -> list[str]:
    """The versions on record, read from their folders' names, where odd characters are `_`."""
    return sorted(path.name[1:].rpartition("-")[0] for path in (out / VERSIONS).glob("v*-*"))


def _folder_name(version: str) -> str:
    """Safe on any file system, and different for versions that differ only in case."""
    readable = re.sub(r"[^A-Za-z0-9. +-]", "_", version)[:40]
    return f"v{readable}-{sha256(version.encode(errors='replace')).hexdigest()[:8]}"


class Baseline(NamedTuple):
    sets: dict[str, PrintedDeck]  # by language; never empty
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
        sets = {language: printed for language, (_path, printed) in found.items()}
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


def _in_manifest(path: Path, papers: Sequence[str]) -> dict[str, PrintedDeck]:
    manifest = read_manifest(path)
    if manifest.get("sets") == {}:
        message = _(
            "{file} lists only the cards of an `--only` reprint. "
            "Give the manifest.json of the full sheets, or a version."
        )
        raise UsageError(message.format(file=shown(path)))
    return printed_decks(manifest, papers)


def _other_builds(version: str, builds: list[Path], used: set[Path]) -> list[str]:
    """A note listing the version's other builds, in case the designer printed one of those."""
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
