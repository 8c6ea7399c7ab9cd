"""Reads a build's PDFs back: they open, fit their paper, embed their fonts and hold every card."""

import re
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from pypdf import PdfReader

from musket_print.deck.model import Deck
from musket_print.deck.problems import Place, Problem, error
from musket_print.i18n import _, number
from musket_print.render.card.painter import shared_painter
from musket_print.render.paper import MM, PAPERS
from musket_print.render.pdf import new_canvas
from musket_print.render.press.preflight import is_embedded
from musket_print.render.sheets.copies import deck_copies
from musket_print.render.sheets.manifest import MANIFEST, read_manifest

_SHOWN_FORM = re.compile(r"(/\S+) Do\b")
_TOLERANCE = 0.1 * MM

CodeAndMessage = tuple[str, str]
FormNames = tuple[str, ...]  # the forms that a side of a card shows


def pdf_problems(deck: Deck, folder: Path) -> list[Problem]:
    """For a folder as `build` fills it: card sheets hold the whole deck, with its backs."""
    listed = read_manifest(folder / MANIFEST)["files"] if (folder / MANIFEST).is_file() else []
    paths = {*folder.rglob("*.pdf"), *(folder / entry["path"] for entry in listed)}
    problems = []
    fix = _("This is a fault in musket-print, not in the deck: please report it.")
    expected: dict[str, list[tuple[str, FormNames]]] = {}
    for path in sorted(paths):
        language = path.parent.name
        is_sheet = path.stem.startswith("cards-") and language in deck.game.languages
        if is_sheet and language not in expected:
            expected[language] = _drawings(deck, language)
        place = Place(path.relative_to(folder).as_posix())
        faults = _faults(path, expected[language] if is_sheet else [])
        problems += [error(code, message, place, fix) for code, message in faults]
    return problems


def _faults(path: Path, expected: list[tuple[str, FormNames]]) -> list[CodeAndMessage]:
    try:
        pages = list(PdfReader(path, strict=True).pages)
        if not pages:
            return [("pdf-unreadable", _("The PDF has no pages."))]
        paper = path.stem.rpartition("-")[2]
        return [*_sizes(pages, paper), *_fonts(pages), *_copies(pages, expected)]
    # The parser meets a damaged file in many ways.
    except Exception as failure:
        return [("pdf-unreadable", _("The PDF does not open: {cause}.").format(cause=failure))]


def _sizes(pages: list[Any], paper: str) -> Iterator[CodeAndMessage]:
    for position, page in enumerate(pages if paper in PAPERS else (), 1):
        short, long = sorted((float(page.mediabox.width), float(page.mediabox.height)))
        if max(abs(short - PAPERS[paper][0]), abs(long - PAPERS[paper][1])) > _TOLERANCE:
            size = f"{number(short / MM, 1)} × {number(long / MM, 1)} mm"
            message = _("Page {page} is {size}, which is not {paper}.")
            yield "pdf-page-size", message.format(page=position, size=size, paper=paper)
            return


def _fonts(pages: list[Any]) -> Iterator[CodeAndMessage]:
    """Of the pages, and of the forms within them at any depth."""
    waiting, seen, loose = list(pages), set(), set()
    while waiting:
        resources = _entry(waiting.pop(), "/Resources")
        for kind in ("/Font", "/XObject"):
            for reference in _entry(resources, kind).values():
                found = reference.get_object()
                if id(found) in seen:
                    continue
                seen.add(id(found))
                if kind == "/XObject":
                    waiting.append(found)
                elif not is_embedded(found):
                    loose.add(str(found.get("/BaseFont", "")).lstrip("/"))
    for name in sorted(loose):
        yield "pdf-font", _("The font {name} is not embedded.").format(name=name)


def _entry(dictionary: Any, key: str) -> Any:
    return dictionary[key] if key in dictionary else {}  # noqa: SIM401 (`get` skips references)


def _drawings(deck: Deck, language: str) -> list[tuple[str, FormNames]]:
    """A label and the forms for each side of each copy. A form is named after what it draws."""
    painter, sides = shared_painter(deck, language), []
    canvas = new_canvas(BytesIO(), painter.size, title="", language=language)
    for copy, count in Counter(deck_copies(deck)).items():
        painter.face(canvas, copy.item, copy.mark)
        face = _SHOWN_FORM.findall(canvas.getCurrentPageContent())
        canvas.showPage()
        painter.back(canvas, copy.item)
        back = _SHOWN_FORM.findall(canvas.getCurrentPageContent())
        canvas.showPage()
        back_label = _("the ships back") if copy.pile == "ships" else _("the loot back")
        sides += [(copy.item.id, tuple(face)), (back_label, tuple(back))] * count
    return sides


def _copies(pages: list[Any], expected: list[tuple[str, FormNames]]) -> Iterator[CodeAndMessage]:
    drawn: Counter[str] = Counter()
    for page in pages if expected else ():
        stored = _entry(_entry(page, "/Resources"), "/XObject")
        contents = page.get_contents()
        shown = _SHOWN_FORM.findall(
            "" if contents is None else contents.get_data().decode("latin-1")
        )
        drawn.update(name for name in shown if name in stored and stored[name].get_data())
    wanted = Counter(name for _label, forms in expected for name in forms)
    for label, forms in dict.fromkeys(expected):
        if not forms:
            yield "pdf-copies", _("Nothing is drawn for {card}.").format(card=label)
        elif wrong := next((name for name in forms if drawn[name] != wanted[name]), None):
            message = _("The sheets draw {card} {drawn} times, not {wanted}.")
            yield "pdf-copies", message.format(card=label, drawn=drawn[wrong], wanted=wanted[wrong])
