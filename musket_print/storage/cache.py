"""Results kept between runs, under a digest of everything that they depend on.

The cache is in the user's own cache folder, never in a project: projects get shared.
"""

import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TypeVar, cast

from platformdirs import user_cache_path

Result = TypeVar("Result")
MOST_BYTES_OF_A_KIND = 200_000_000


def cache_folder() -> Path:
    return Path(os.environ.get("MUSKET_PRINT_CACHE") or user_cache_path("musket-print"))


@cache
def code_digest(*parts: str) -> str:
    """A digest of these modules or packages of ours, so that new code never meets old results."""
    package = Path(__file__).parent.parent
    digest = sha256()
    for part in parts:
        path = package / part
        for file in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
            digest.update(file.read_bytes())
    return digest.hexdigest()


def cached(kind: str, key: bytes, make: Callable[[], Result]) -> Result:
    """What `make` returned for this key before, or else what it returns now."""
    path = cache_folder() / kind / sha256(key).hexdigest()
    with suppress(OSError):
        stored = path.read_bytes()
        checksum, body = stored[:32], stored[32:]
        if sha256(body).digest() == checksum:
            return cast(Result, pickle.loads(body))
    result = make()
    # A full or read-only disk costs time and nothing else.
    with suppress(OSError):
        _store(path, pickle.dumps(result))
    return result


def _store(path: Path, body: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(sha256(body).digest() + body)
    Path(draft.name).replace(path)
    _trim(path.parent)


@cache
def _trim(folder: Path) -> None:
    """Drops the oldest entries past the limit, once in a process."""
    entries = [(entry.stat(), entry) for entry in folder.iterdir()]
    kept = 0
    for status, entry in sorted(entries, key=lambda pair: -pair[0].st_mtime):
        kept += status.st_size
        if kept > MOST_BYTES_OF_A_KIND:
            entry.unlink()
