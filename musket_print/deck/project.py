"""Where a project's art and templates are: in its own folder first, then in the bundle."""

import os
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from unicodedata import combining, normalize

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the game inside the package; a checkout has it at the top level.
BUNDLE = _PACKAGE / "bundle" if (_PACKAGE / "bundle").is_dir() else _PACKAGE.parent
DECK_FILE = "cards.yaml"
TREES = ("art", "templates", "fonts", "rulebook")  # a project's own folders
# Of two pictures with one name, the first kind is used.
PICTURE_KINDS = (
    ".png",
    ".jpg",
    ".jpeg",
    ".jfif",
    ".webp",
    ".heic",
    ".heif",
    ".tif",
    ".tiff",
    ".avif",
    ".gif",
    ".bmp",
    ".svg",
)
_SPACING = re.compile(r"[\s_-]+")
_COARSEST_CLOCK = 2  # seconds, as FAT keeps a folder's time


def inside(folder: Path, relative: str) -> Path | None:
    """The file at `relative`, unless it is missing or leads out of `folder`, links included."""
    try:
        if not (path := folder / relative).is_file():  # asked first, since resolving is slow
            return None
        path = path.resolve()
        return path if path.is_relative_to(folder.resolve()) else None
    except (OSError, ValueError, RuntimeError):
        return None


def locate(folder: Path, relative: str, kinds: Sequence[str] = ()) -> str | None:
    """A file's true path within `folder`, whatever its accents, capitals or spacing.

    With `kinds`, it may end in any of those, and `relative` needs no ending.
    """
    if inside(folder, relative):
        return relative
    *folders, name = relative.split("/")
    stem, ending = os.path.splitext(name)  # noqa: PTH122 (a name here may be empty, or a dot)
    stem = stem if ending.strip().lower() in kinds else name
    within = [""]
    for part in folders:
        within = [f"{above}{each}/" for above in within for each in _like(folder / above, part)]
    found = (
        above + each
        for wanted in (name, *(stem + kind for kind in kinds))
        for above in within
        for each in _like(folder / above, wanted)
    )
    return next((path for path in found if inside(folder, path)), None)


def _like(folder: Path, name: str) -> list[str]:
    """The folder's entries that pass for this name. Those with its very accents come first."""
    try:
        changed = folder.stat().st_mtime
        settled = abs(time.time() - changed) > _COARSEST_CLOCK
        entries = (_listing if settled else _listing.__wrapped__)(folder.absolute(), changed)
    except (OSError, ValueError):
        return []
    alike, wanted = entries.get(_loosely(name), []), normalize("NFC", name).casefold()
    return sorted(alike, key=lambda each: (normalize("NFC", each).casefold() != wanted, each))


@lru_cache(maxsize=256)
def _listing(folder: Path, _changed: float) -> dict[str, list[str]]:
    entries: dict[str, list[str]] = {}
    for name in os.listdir(folder):  # noqa: PTH208 (a Path for each entry is slow)
        entries.setdefault(_loosely(name), []).append(name)
    return entries


@lru_cache(maxsize=16384)
def _loosely(name: str) -> str:
    letters = normalize("NFKD", _SPACING.sub("", name).casefold())
    return "".join(letter for letter in letters if not combining(letter))


@dataclass(frozen=True, slots=True)
class Project:
    folder: Path = BUNDLE

    def find_all(self, relative: str) -> list[Path]:
        """The project's file at this path, then the bundle's: those that exist."""
        own = locate(self.folder, relative)
        found = (own and inside(self.folder, own), inside(BUNDLE, relative))
        return list(dict.fromkeys(path for path in found if path))

    def find(self, relative: str) -> Path | None:
        return next(iter(self.find_all(relative)), None)

    def art(self, name: str) -> Path | None:
        """A picture under art/, in any format: `cover` and `cover.svg` both find `Cover.PNG`."""
        root, found = self._art(name)
        return inside(root, found) if found else None

    def art_name(self, name: str) -> str | None:
        """That picture's path under art/, as it is on disk."""
        _root, found = self._art(name)
        return found.partition("/")[2] if found else None

    def own_art(self, name: str) -> bool:
        """Whether the project's own folder has that picture."""
        return locate(self.folder, f"art/{name}", PICTURE_KINDS) is not None

    def _art(self, name: str) -> tuple[Path, str | None]:
        # A bundled drawing must not stand in for a photo of the designer's that has gone missing.
        bundled = () if name.lower().endswith(PICTURE_KINDS) else PICTURE_KINDS
        if self.folder != BUNDLE and (own := locate(self.folder, f"art/{name}", PICTURE_KINDS)):
            return self.folder, own
        return BUNDLE, locate(BUNDLE, f"art/{name}", bundled)

    def template(self, name: str) -> Path | None:
        return self.find(f"templates/{name}")


def shown(path: Path) -> str:
    """A path as messages give it: relative to the working folder when it lies within it."""
    here, path = Path.cwd(), path.absolute()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()
