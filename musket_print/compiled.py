"""Which modules are compiled, and the import hook that loads them if their sources are unchanged.

compiler.py makes them. Both run before anything is installed, so they import no library.
"""

import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, ModuleSpec
from pathlib import Path
from typing import Any, Literal

# What mypyc compiles: folders and files of the package, less those that are left out.
COMPILED = ("engine", "bots", "referee", "playtest/counting.py")
# These are classes that programs subclass, copy or inspect, and code that runs once.
LEFT_OUT: tuple[str, ...] = (
    *(f"engine/{name}.py" for name in ("actions", "errors", "events", "game", "position", "view")),
    *("bots/protocol.py", "bots/roster.py", "referee/foul.py"),
)

PACKAGE = Path(__file__).resolve().parent
FOLDER = PACKAGE / "_compiled"
RECORD = "record.json"  # the digest of each source, then the binaries' folder or the failure
GROUP = "musket_print_native"
LIBRARY = f"{GROUP}__mypyc"  # holds all the code. Each module's own binary only calls it.
FORCE_SOURCE = "MUSKET_PRINT_INTERPRETED"

EngineStatus = Literal["compiled", "forced", "missing", "stale", "failed"]


def is_compiled() -> bool:
    """Whether this process runs the compiled engine."""
    return status() == "compiled"


@cache
def status() -> EngineStatus:
    """Settled once, so that no process mixes compiled modules with their sources."""
    if source_is_forced():
        return "forced"
    if (found := status_on_disk()) != "compiled":
        return found
    try:
        sys.modules[LIBRARY] = _load(_spec(LIBRARY))
    except ImportError:  # an antivirus removed it, say, or the system refuses unsigned code
        return "failed"
    return "compiled"


def source_is_forced() -> bool:
    return os.environ.get(FORCE_SOURCE, "0") not in ("", "0")


def status_on_disk() -> EngineStatus:
    record = read_record()
    if not record:
        return "missing"
    if record.get("python") != EXTENSION_SUFFIXES[0] or not sources_match(record):
        return "stale"
    return "compiled" if "binaries" in record else "failed"


def sources_match(record: dict[str, Any]) -> bool:
    try:
        return record["modules"] == modules() and all(
            digest(PACKAGE / name) == was for name, was in record["sources"].items()
        )
    except (OSError, KeyError):
        return False


def modules() -> list[str]:
    """The files to compile, as paths within the package."""
    paths = (PACKAGE / part for part in COMPILED)
    files = (file for path in paths for file in (path.rglob("*.py") if path.is_dir() else [path]))
    names = (file.relative_to(PACKAGE).as_posix() for file in files if file.is_file())
    return sorted(
        name for name in names if not name.startswith(LEFT_OUT) and "__init__" not in name
    )


def module_name(path: str) -> str:
    return f"{PACKAGE.name}.{path.removesuffix('.py').replace('/', '.')}"


def digest(file: Path) -> str:
    from hashlib import sha256

    return sha256(file.read_bytes()).hexdigest()


@cache
def read_record() -> dict[str, Any]:
    import json

    try:
        return dict(json.loads((FOLDER / RECORD).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _spec(name: str) -> ModuleSpec:
    binary = FOLDER / read_record()["binaries"] / f"{name}{EXTENSION_SUFFIXES[0]}"
    spec = ModuleSpec(name, ExtensionFileLoader(name, str(binary)), origin=str(binary))
    spec.has_location = True
    return spec


def _load(spec: ModuleSpec) -> Any:
    from importlib.util import module_from_spec

    module = module_from_spec(spec)
    assert spec.loader
    spec.loader.exec_module(module)
    return module


class CompiledFinder:
    """For `sys.meta_path`."""

    _prefixes = tuple(map(module_name, COMPILED))

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name.startswith(self._prefixes) and is_compiled():
            return _spec(name) if name in map(module_name, read_record()["modules"]) else None
        return None
