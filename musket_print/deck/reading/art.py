"""Checks the pictures that cards name, as far as that can be done without drawing them."""

import warnings
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path, PureWindowsPath
from xml.parsers import expat

from musket_print.deck.limits import MOST_BYTES, MOST_PIXELS
from musket_print.deck.model import Printed
from musket_print.deck.problems import Problem, error, suggestion
from musket_print.deck.project import BUNDLE, Project, inside
from musket_print.deck.reading.relations import MOST_SUGGESTIONS
from musket_print.deck.tree import quoted, shortened

Fault = tuple[str, str, str]  # the code, the cause and the fix
_KINDS = (".svg", ".png", ".jpg", ".jpeg")
_EXPORT_AGAIN = "Export it again from your drawing program."


def bad_art(items: Sequence[Printed], project: Project) -> Iterator[Problem]:
    faults: dict[str, Fault | None] = {}
    failed = 0
    for item in items:
        if item.art is None:
            continue
        if item.art not in faults:
            faults[item.art] = _fault(item.art, project, suggest=failed < MOST_SUGGESTIONS)
            failed += faults[item.art] is not None
        if fault := faults[item.art]:
            code, cause, fix = fault
            message = f"{item.id}'s art, {quoted(item.art)}, {cause}."
            yield error(code, message, item.source.at("art"), fix, item.id)


def _fault(name: str, project: Project, *, suggest: bool) -> Fault | None:
    written = PureWindowsPath(name)
    outside = "art-outside", "is outside art/", "Put the file itself in the project's art/ folder."
    if written.anchor or ".." in written.parts:
        return outside
    if written.suffix.lower() not in _KINDS:
        return "bad-art-kind", "is not an SVG, PNG or JPEG", "Name a .svg, .png or .jpg file."
    try:
        own, path = project.folder / "art" / name, project.art(name)
        if own.exists() and not own.resolve().is_relative_to(project.folder.resolve()):
            return outside
        if path is None:
            nearest = _nearest(name, project) if suggest else ""
            return "missing-art", "is not in art/", nearest or "Put it there, or take the art out."
        return _svg_fault(path) if written.suffix.lower() == ".svg" else _bitmap_fault(path)
    except (OSError, ValueError) as failure:
        cause = getattr(failure, "strerror", None) or "that is not a file name"
        return "broken-art", f"cannot be read: {cause}", "Check its name and its permissions."


def _nearest(name: str, project: Project) -> str:
    """The designer's own file of that name, wherever it lies, comes before any likeness."""
    own, file = _pictures(project.folder), PureWindowsPath(name).name
    for each in own:
        if PureWindowsPath(each).name.casefold() == file.casefold() and each != name:
            return f"Did you mean {quoted(each)}?"
    if inside(project.folder, file):
        return f"It is in the project's own folder: move it into art/, and write {quoted(file)}."
    fix = suggestion(name[:200], sorted({*own, *_pictures(BUNDLE)} - {name}))
    return fix if fix.endswith("?") else ""


def _pictures(home: Path) -> list[str]:
    art = home / "art"
    found = (path for path in islice(art.rglob("*"), 2000) if path.suffix.lower() in _KINDS)
    return sorted(path.relative_to(art).as_posix() for path in found)


def _svg_fault(path: Path) -> Fault | None:
    if path.stat().st_size > MOST_BYTES:
        return "too-large", "is over the limit of 5 MB", "Simplify it, or export it as a PNG."
    parser, roots = expat.ParserCreate(namespace_separator=" "), []

    def note_root(tag: str, _attributes: object) -> None:
        roots.append(tag.rpartition(" ")[2])
        parser.StartElementHandler = None

    parser.StartElementHandler = note_root
    try:
        parser.Parse(path.read_bytes(), True)
    except (expat.ExpatError, LookupError, ValueError) as failure:
        return "broken-art", f"is not valid XML ({shortened(str(failure))})", _EXPORT_AGAIN
    return None if roots == ["svg"] else ("broken-art", "is not an SVG drawing", _EXPORT_AGAIN)


def _bitmap_fault(path: Path) -> Fault | None:
    from PIL import Image  # slow to import, and most decks are drawn in SVG

    too_large = "too-large", "is over the limit of 100 megapixels", "Scale it down."
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=("PNG", "JPEG")) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                return too_large
            image.verify()
    except Image.DecompressionBombError:
        return too_large
    except (OSError, SyntaxError, ValueError, IndexError):
        return "broken-art", "is damaged, or is not really a PNG or JPEG", _EXPORT_AGAIN
    return None
