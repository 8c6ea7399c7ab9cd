"""manifest.json: where each card lies, and what it looks like. docs/printing.md has its keys."""

import json
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NoReturn, NotRequired

from typing_extensions import TypedDict  # pydantic cannot check typing's before Python 3.12

from musket_print.deck.problems import UsageError
from musket_print.deck.project import shown

if TYPE_CHECKING:
    from pydantic import TypeAdapter

MANIFEST = "manifest.json"
FORMAT = 1
_FIX = "Give a manifest.json as `build` or `cards` wrote it."


class Placed(TypedDict):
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
    cards: list[Placed]


class Held(TypedDict):
    """Copies that look alike."""

    id: str
    name: str
    mark: int
    count: int
    front: str
    back: str | None  # None if it was printed with none


class CardSet(TypedDict):
    """All the cards of one language that someone holds."""

    low_ink: bool
    cards: list[Held]


class Manifest(TypedDict):
    format: int
    files: list[SheetEntry]
    # Where `files` is not the whole game: the full sets, by language, as far as they are known.
    sets: NotRequired[dict[str, CardSet]]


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

    try:
        data = json.loads(path.read_bytes())
    except OSError as failure:
        _refuse(path, f"cannot be read: {failure.strerror}")
    except json.JSONDecodeError as failure:
        _refuse(path, f"is not valid JSON at line {failure.lineno}: {failure.msg}")
    except (ValueError, RecursionError):
        _refuse(path, "is not a JSON file")
    stated = data.get("format") if isinstance(data, dict) else None
    if isinstance(stated, int) and stated > FORMAT:
        cause = f"has format {stated}, and this musket-print reads format {FORMAT}"
        _refuse(path, cause, "Upgrade musket-print.")
    if stated != FORMAT or "files" not in data:
        _refuse(path, "is not a manifest of card sheets")
    try:
        manifest = _checker().validate_python(data)
    except ValidationError as failure:
        first = failure.errors()[0]
        _refuse(path, f"is damaged at {'.'.join(map(str, first['loc']))}: {first['msg']}")
    for entry in manifest["files"]:
        if strangers := {card["id"] for card in entry["cards"]} - entry["names"].keys():
            _refuse(path, f'is damaged: it has no name for the card "{min(strangers)}"')
    return manifest


@cache
def _checker() -> "TypeAdapter[Manifest]":
    from pydantic import TypeAdapter

    return TypeAdapter(Manifest)


def _refuse(path: Path, cause: str, fix: str = _FIX) -> NoReturn:
    raise UsageError(f"{shown(path)} {cause}. {fix}") from None
