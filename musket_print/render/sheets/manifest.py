"""manifest.json: where each card lies, and what it looks like. docs/printing.md has its keys."""

import json
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NoReturn, NotRequired

from typing_extensions import TypedDict  # pydantic cannot check typing's before Python 3.12

from musket_print.deck.problems import UsageError
from musket_print.deck.project import shown
from musket_print.i18n import _, os_reason

if TYPE_CHECKING:
    from pydantic import TypeAdapter

MANIFEST = "manifest.json"
FORMAT = 1


class Placement(TypedDict):
    id: str
    page: int
    side: Literal["front", "back"]
    trim: tuple[float, float, float, float]
    fingerprint: str
    mark: int


class SheetEntry(TypedDict):
    path: str
    sha256: str
    language: str
    paper: str
    layout: str
    version: str
    low_ink: bool
    names: dict[str, str]
    cards: list[Placement]


class PrintedCopies(TypedDict):
    """Copies that look alike."""

    id: str
    name: str
    mark: int
    count: int
    front: str
    back: str | None  # None if it was printed with none


class PrintedDeck(TypedDict):
    """All the printed cards of one language."""

    low_ink: bool
    cards: list[PrintedCopies]


class Manifest(TypedDict):
    format: int
    files: list[SheetEntry]
    # Where `files` is not the whole game: the full sets, by language, as far as they are known.
    sets: NotRequired[dict[str, PrintedDeck]]


def write_manifest(path: Path, manifest: Manifest) -> None:
    """In ASCII, with a line for each card."""
    # No string can hold the pattern, since its own quotes would be escaped.
    text = (
        json.dumps(manifest).replace('{"id": ', '\n  {"id": ').replace('{"path": ', '\n{"path": ')
    )
    path.write_bytes(f"{text}\n".encode("ascii"))


def read_manifest(path: Path) -> Manifest:
    """Raises UsageError."""
    from pydantic import ValidationError

    file = shown(path)
    try:
        data = json.loads(path.read_bytes())
    except OSError as failure:
        _refuse(_("{file} cannot be read: {reason}.").format(file=file, reason=os_reason(failure)))
    except json.JSONDecodeError as failure:
        message = _("{file} is not valid JSON at line {line}.")
        _refuse(message.format(file=file, line=failure.lineno))
    except (ValueError, RecursionError):
        _refuse(_("{file} is not a JSON file.").format(file=file))
    stated = data.get("format") if isinstance(data, dict) else None
    if isinstance(stated, int) and stated > FORMAT:
        message = _(
            "{file} has format {stated}, and this musket-print reads format {known}. "
            "Upgrade musket-print."
        )
        raise UsageError(message.format(file=file, stated=stated, known=FORMAT))
    if stated != FORMAT or "files" not in data:
        _refuse(_("{file} is not a manifest of card sheets.").format(file=file))
    try:
        manifest = _checker().validate_python(data)
    except ValidationError as failure:
        key = ".".join(map(str, failure.errors()[0]["loc"]))
        _refuse(_("{file} is damaged at {key}.").format(file=file, key=key))
    for entry in manifest["files"]:
        if nameless := {card["id"] for card in entry["cards"]} - entry["names"].keys():
            message = _('{file} is damaged: it has no name for the card "{name}".')
            _refuse(message.format(file=file, name=min(nameless)))
    return manifest


@cache
def _checker() -> "TypeAdapter[Manifest]":
    from pydantic import TypeAdapter

    return TypeAdapter(Manifest)


def _refuse(cause: str) -> NoReturn:
    fix = _("Give a manifest.json as `build` or `cards` wrote it.")
    raise UsageError(f"{cause} {fix}") from None
