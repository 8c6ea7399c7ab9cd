"""Checks a project's pictures, as far as that can be done without drawing them."""

import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath, PureWindowsPath
from xml.parsers import expat

from musket_print.deck.icons import GAME_ICON_WORDS, icon_file
from musket_print.deck.limits import MOST_BYTES, MOST_PIXELS
from musket_print.deck.markup import card_text
from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, Place, Problem, did_you_mean, error, warning
from musket_print.deck.project import BUNDLE, PICTURE_KINDS, Project, inside, locate, shown
from musket_print.deck.reading.relations import MOST_SUGGESTIONS
from musket_print.deck.spelling import fold, likely_slip
from musket_print.deck.text_file import read_text
from musket_print.deck.tree import quoted
from musket_print.i18n import _, listed, os_reason

_ArtFault = tuple[str, str, str]  # the code, a message with {picture} in it, and the fix
_MOST_FILES = 2000
_OTHER_KINDS = (".pdf", ".eps", ".ai", ".psd", ".xcf", ".kra", ".svgz")
_COVER = re.compile(r"covers?|portadas?|cubierta")
_BACK = re.compile(r"backs?|dorsos?|reversos?|traseras?")
_ICON = re.compile(r"icons?|iconos?")


def bad_art(deck: Deck) -> Iterator[Problem]:
    faults: dict[str, _ArtFault | None] = {}
    failed = 0
    for name, place, card in _named_pictures(deck):
        if name not in faults:
            faults[name] = _fault(name, deck.project, suggest=failed < MOST_SUGGESTIONS)
            failed += faults[name] is not None
        if fault := faults[name]:
            code, message, fix = fault
            yield error(code, message.format(picture=quoted(name)), place, fix, card)


def _named_pictures(deck: Deck) -> Iterator[tuple[str, Place, str | None]]:
    for item in deck.all_printed:
        if item.art:
            yield item.art, item.source.at("art.file"), item.id
        if item.face:
            yield item.face, item.source.at("face"), item.id
    for name, each in deck.sets.items():
        if each.symbol:
            yield each.symbol, deck.source.at(f"sets.{name}.symbol"), None


def _fault(name: str, project: Project, *, suggest: bool) -> _ArtFault | None:
    written = PureWindowsPath(name)
    if written.anchor or ".." in written.parts:
        return _outside()
    try:
        own, path = project.folder / "art" / name, project.art(name)
        if own.exists() and not own.resolve().is_relative_to(project.folder.resolve()):
            return _outside()
        if path is None and written.suffix.lower() not in _OTHER_KINDS:
            nearest = _nearest(name, project) if suggest else ""
            fix = nearest or _("Put it there, or take the art out.")
            return "missing-art", _("The picture {picture} is not in art/."), fix
        if path is None or path.suffix.lower() not in PICTURE_KINDS:
            message = _("The picture {picture} is in a format that cannot be printed.")
            return "bad-art-kind", message, _("Save it as SVG, PNG, JPEG, WebP, HEIC or TIFF.")
        return _svg_fault(path) if path.suffix.lower() == ".svg" else _bitmap_fault(path)
    except (OSError, ValueError) as failure:
        fix = _("Check its name and its permissions.")
        reason = f"{os_reason(failure)}. " if isinstance(failure, OSError) else ""
        return "broken-art", _("The picture {picture} cannot be read."), reason + fix


def _outside() -> _ArtFault:
    fix = _("Put the file itself in the project's art/ folder.")
    return "art-outside", _("The picture {picture} is outside art/."), fix


def _nearest(name: str, project: Project) -> str:
    """The designer's own file of that name, wherever it lies, comes before any likeness."""
    own, file = _files(project.folder / "art", PICTURE_KINDS), PureWindowsPath(name)
    for each in own:
        if fold(PurePosixPath(each).stem) == fold(file.stem) and each != name:
            return did_you_mean(each)
    if found := locate(project.folder, file.name, PICTURE_KINDS):
        fix = _("It is in the project's own folder: move it into art/, and write {picture}.")
        return fix.format(picture=quoted(found))
    near = likely_slip(name, sorted({*own, *_files(BUNDLE / "art", PICTURE_KINDS)} - {name}))
    return did_you_mean(near) if near else ""


def _files(folder: Path, kinds: tuple[str, ...], pattern: str = "**/*") -> list[str]:
    found = []
    with suppress(OSError):
        found = [each.relative_to(folder) for each in islice(folder.glob(pattern), _MOST_FILES)]
    visible = (each for each in found if not any(part.startswith(".") for part in each.parts))
    return sorted(each.as_posix() for each in visible if each.suffix.lower() in kinds)


def _damaged(message: str) -> _ArtFault:
    return "broken-art", message, _("Export it again from your drawing program.")


def _svg_fault(path: Path) -> _ArtFault | None:
    if path.stat().st_size > MOST_BYTES:
        message = _("The picture {picture} is over the limit of 5 MB.")
        return "too-large", message, _("Simplify it, or export it as a PNG.")
    parser, roots = expat.ParserCreate(namespace_separator=" "), []

    def note_root(tag: str, _attributes: object) -> None:
        roots.append(tag.rpartition(" ")[2])
        parser.StartElementHandler = None

    parser.StartElementHandler = note_root
    try:
        parser.Parse(path.read_bytes(), True)
    except (expat.ExpatError, LookupError, ValueError):
        message = _("The picture {picture} is not valid XML, at its line {line}.")
        return _damaged(message.format(picture="{picture}", line=parser.ErrorLineNumber))
    return None if roots == ["svg"] else _damaged(_("The picture {picture} is not an SVG drawing."))


def _bitmap_fault(path: Path) -> _ArtFault | None:
    from PIL import Image  # slow to import, and most decks are drawn in SVG

    formats = ["PNG", "JPEG", "WEBP", "TIFF", "GIF", "BMP"]
    with path.open("rb") as file:
        if file.read(8)[4:] == b"ftyp":  # whatever its ending says: people rename them
            from pi_heif import register_heif_opener

            register_heif_opener()
            Image.init()
            formats = [each for each in ("AVIF", "HEIF") if each in Image.OPEN]
    message = _("The picture {picture} is over the limit of 100 megapixels.")
    too_large = "too-large", message, _("Scale it down.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=formats) as image:
            if image.width * image.height > MOST_PIXELS:
                return too_large
            image.verify()
    except Image.DecompressionBombError:
        return too_large
    except (OSError, SyntaxError, ValueError, IndexError):
        return _damaged(_("The picture {picture} is damaged, or is not really a picture."))
    return None


def unused_art(deck: Deck) -> Iterator[Problem]:
    """Files that look meant for the cover, a back or an icon, and that nothing uses."""
    folder, kinds = deck.project.folder, PICTURE_KINDS + _OTHER_KINDS
    if folder == BUNDLE:
        return
    files = [f"art/{name}" for name in _files(folder / "art", kinds)]
    # Pictures among the output are none of the designer's, so no other folder is entered.
    files += _files(folder, kinds, "*")
    for name in ("icons", "iconos", "backs", "dorsos", "reversos"):
        files += _files(folder, kinds, f"{name}/*")
    meant = {file: fix for file in files if (fix := _place_meant(PurePosixPath(file), deck))}
    if not meant:
        return
    used = {f"art/{name}" for name in _used_pictures(deck) if name}
    mentions = f" {_fold_words(' '.join(_own_templates(folder)))} "
    for file, fix in meant.items():
        path = PurePosixPath(file)
        rival = next((each for each in sorted(used) if _same_stem(each, path)), None)
        is_picture = path.suffix.lower() in PICTURE_KINDS
        if file in used or (inside(BUNDLE, file) and not rival):
            continue
        if rival and inside(folder, rival):
            if not is_picture:  # the drawing program's own file, beside what it exported
                continue
            fix = _("{picture} is used in its place. Keep just one.").format(picture=rival)
        elif f" {_fold_words(file.removeprefix('art/').removesuffix(path.suffix))} " in mentions:
            continue
        elif not is_picture:
            fix = " ".join([_("Save it as SVG, PNG, JPEG, WebP, HEIC or TIFF."), fix])
        message = _("This picture looks meant for the cover, a back or an icon, and is not used.")
        yield warning("unused-art", message, Place(shown(folder / file)), fix)


def _fold_words(text: str) -> str:
    return " ".join(map(fold, re.findall(r"[^\W_]+", text)))


def _same_stem(file: str, path: PurePosixPath) -> bool:
    return fold(str(PurePosixPath(file).with_suffix(""))) == fold(str(path.with_suffix("")))


def _place_meant(path: PurePosixPath, deck: Deck) -> str | None:
    """How to put a file to the use that its name or its folder suggests."""
    words = _fold_words(str(path.with_suffix(""))).split()
    ending = path.suffix.lower() if path.suffix.lower() in PICTURE_KINDS else ".png"
    folders = [fold(part) for part in path.parts[:-1] if part != "art"]
    # Elsewhere, `crew/portada.png` or `icon-of-the-sea.png` is more likely a card's.
    own_words = [] if folders else words
    if any(map(_BACK.fullmatch, folders + own_words)):
        fix = _("The backs are art/backs/loot{ending} and art/backs/ship{ending}: rename it.")
    elif any(map(_ICON.fullmatch, folders + own_words)):
        fix = _("An icon is art/icons/NAME{ending}, where NAME is {names}.")
    elif any(map(_COVER.fullmatch, folders + own_words)):
        fix = _("The cover is art/cover{ending}: rename it.")
    else:
        return None
    return fix.format(ending=ending, names=listed([*deck.resources, *GAME_ICON_WORDS][:40], "or"))


def _used_pictures(deck: Deck) -> Iterator[str | None]:
    names = {"cover", "backs/loot", "backs/ship", *(each[0] for each in _named_pictures(deck))}
    yield from map(deck.project.art_name, names)
    resources = [f"resources/{name}" for name in deck.resources]
    written = {
        run.icon
        for item in deck.all_printed
        for language in item.text
        for line in card_text(deck, item, language)
        for run in line
        if run.icon
    }
    yield from (icon_file(deck, icon) for icon in {*GAME_ICON_WORDS, *resources, *written})


def _own_templates(folder: Path) -> Iterator[str]:
    """The text of each file that may name a picture: themes, frames and the rulebook's pages."""
    for tree in ("templates", "rulebook"):
        for name in _files(folder / tree, (".yaml", ".j2", ".md", ".css")):
            if not name.startswith("locales/") and (path := inside(folder, f"{tree}/{name}")):
                with suppress(DeckError):
                    yield read_text(path)
