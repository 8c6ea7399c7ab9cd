"""Checks the pictures that cards name, as far as that can be done without drawing them."""

import warnings
from collections.abc import Iterator
from itertools import islice
from pathlib import Path, PureWindowsPath
from xml.parsers import expat

from musket_print.deck.limits import MOST_BYTES, MOST_PIXELS
from musket_print.deck.model import Deck, Source
from musket_print.deck.problems import Place, Problem, error, suggestion
from musket_print.deck.project import BUNDLE, PICTURE_KINDS, Project, inside
from musket_print.deck.reading.relations import MOST_SUGGESTIONS
from musket_print.deck.tree import quoted, shortened

Fault = tuple[str, str, str]  # the code, the cause and the fix
_EXPORT_AGAIN = "Export it again from your drawing program."


def bad_art(deck: Deck, source: Source) -> Iterator[Problem]:
    faults: dict[str, Fault | None] = {}
    failed = 0
    for name, field, place, card in _named_pictures(deck, source):
        if name not in faults:
            faults[name] = _fault(name, deck.project, suggest=failed < MOST_SUGGESTIONS)
            failed += faults[name] is not None
        if fault := faults[name]:
            code, cause, fix = fault
            yield error(code, f"{field}, {quoted(name)}, {cause}.", place, fix, card)


def _named_pictures(deck: Deck, source: Source) -> Iterator[tuple[str, str, Place, str | None]]:
    for item in deck.ships + deck.all_cards:
        if item.art:
            yield item.art, f"{item.id}'s art", item.source.at("art.file"), item.id
        if item.face:
            yield item.face, f"{item.id}'s face", item.source.at("face"), item.id
    for name, each in deck.sets.items():
        if each.symbol:
            yield each.symbol, f"{name}'s symbol", source.at(f"sets.{name}.symbol"), None


def _fault(name: str, project: Project, *, suggest: bool) -> Fault | None:
    written = PureWindowsPath(name)
    outside = "art-outside", "is outside art/", "Put the file itself in the project's art/ folder."
    if written.anchor or ".." in written.parts:
        return outside
    try:
        own, path = project.folder / "art" / name, project.art(name)
        if own.exists() and not own.resolve().is_relative_to(project.folder.resolve()):
            return outside
        if (path or written).suffix.lower() not in ("", *PICTURE_KINDS):
            fix = "Save it as SVG, PNG, JPEG, WebP, HEIC or TIFF."
            return "bad-art-kind", "is not a kind of picture that can be printed", fix
        if path is None:
            nearest = _nearest(name, project) if suggest else ""
            return "missing-art", "is not in art/", nearest or "Put it there, or take the art out."
        return _svg_fault(path) if path.suffix.lower() == ".svg" else _bitmap_fault(path)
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
    found = (path for path in islice(art.rglob("*"), 2000) if path.suffix.lower() in PICTURE_KINDS)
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

    with path.open("rb") as file:
        formats = ["PNG", "JPEG", "WEBP", "TIFF"]
        if file.read(8)[4:] == b"ftyp":  # whatever its ending says: phones rename them
            from pi_heif import register_heif_opener

            register_heif_opener()
            formats = ["HEIF"]
    too_large = "too-large", "is over the limit of 100 megapixels", "Scale it down."
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=formats) as image,
        ):
            if image.width * image.height > MOST_PIXELS:
                return too_large
            image.verify()
    except Image.DecompressionBombError:
        return too_large
    except (OSError, SyntaxError, ValueError, IndexError):
        return "broken-art", "is damaged, or is not really a picture", _EXPORT_AGAIN
    return None
