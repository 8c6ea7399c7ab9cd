"""Where a project's art and templates are: in its own folder first, then in the bundle."""

from dataclasses import dataclass
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the game inside the package; a checkout has it at the top level.
BUNDLE = _PACKAGE / "bundle" if (_PACKAGE / "bundle").is_dir() else _PACKAGE.parent
DECK_FILE = "cards.yaml"
TREES = ("art", "templates", "fonts")  # a project's own folders


def inside(folder: Path, relative: str) -> Path | None:
    """The file at `relative`, unless it is missing or leads out of `folder`, links included."""
    try:
        if not (path := folder / relative).is_file():  # asked first, since resolving is slow
            return None
        path = path.resolve()
        return path if path.is_relative_to(folder.resolve()) else None
    except (OSError, ValueError, RuntimeError):
        return None


@dataclass(frozen=True, slots=True)
class Project:
    folder: Path = BUNDLE

    def find_all(self, relative: str) -> list[Path]:
        """The project's file at this path, then the bundle's: those that exist."""
        found = (inside(root, relative) for root in (self.folder, BUNDLE))
        return list(dict.fromkeys(path for path in found if path))

    def find(self, relative: str) -> Path | None:
        return next(iter(self.find_all(relative)), None)

    def art(self, name: str) -> Path | None:
        return self.find(f"art/{name}")

    def template(self, name: str) -> Path | None:
        return self.find(f"templates/{name}")


def shown(path: Path) -> str:
    """A path as messages give it: relative to the working folder when it lies within it."""
    here, path = Path.cwd(), path.absolute()
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()
