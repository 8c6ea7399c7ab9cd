"""Writes the card sheets and their manifest."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from musket_print.deck.model import Deck
from musket_print.deck.problems import UsageError
from musket_print.deck.project import inside
from musket_print.render.card.painter import CardPainter
from musket_print.render.paper import checked_papers
from musket_print.render.sheets.copies import Copy, deck_copies
from musket_print.render.sheets.manifest import (
    FORMAT,
    MANIFEST,
    Manifest,
    Placement,
    SheetEntry,
    read_manifest,
    write_manifest,
)
from musket_print.render.sheets.options import PRESS, SheetOptions
from musket_print.render.sheets.pages import DrawnSide, SheetFile
from musket_print.storage.output import sha256_of
from musket_print.storage.progress import Progress, silent

_USUAL = SheetOptions()


def write_sheets(
    deck: Deck,
    languages: Iterable[str],
    papers: Iterable[str],
    folder: Path,
    options: SheetOptions = _USUAL,
    progress: Progress = silent,
) -> Manifest:
    """Writes `<lang>/cards-<paper>.pdf` and `manifest.json` in the folder."""
    copies, sizes = deck_copies(deck, options.players), checked_papers(papers)
    manifest = Manifest(format=FORMAT, files=[])
    for language in deck.languages(tuple(languages)):
        painter = CardPainter(deck, language, low_ink=options.low_ink)
        manifest["files"] += write_copies(painter, copies, sizes, folder, options, progress)
    write_manifest(folder / MANIFEST, manifest)
    return manifest


def write_copies(
    painter: CardPainter,
    copies: Sequence[Copy],
    papers: Sequence[str],
    folder: Path,
    options: SheetOptions,
    progress: Progress = silent,
) -> list[SheetEntry]:
    """A PDF of these copies for each paper, in the painter's language."""
    language = painter.locale.language
    (folder / language).mkdir(parents=True, exist_ok=True)
    entries = []
    for paper in papers:
        name = f"{language}/cards-{paper}.pdf"
        file = SheetFile(folder / name, painter, paper, options)
        drawn = file.write(copies, partial(progress, name))
        if options.layout == PRESS:
            from musket_print.render.press.pdfx import convert_to_pdfx  # slow to import

            convert_to_pdfx(folder / name, options.profile, partial(progress, f"{name} (CMYK)"))
        entry = SheetEntry(
            path=name,
            sha256=sha256_of(folder / name),
            language=language,
            paper=paper,
            layout=options.layout,
            version=painter.deck.game.version,
            low_ink=options.low_ink,
            names={item.id: item.name[language] for item, _mark in copies},
            cards=[_placed(each, painter) for each in drawn],
        )
        entries.append(entry)
    return entries


def _placed(drawn: DrawnSide, painter: CardPainter) -> Placement:
    copy, side, page, trim = drawn
    return Placement(
        id=copy.item.id,
        page=page,
        side=side,
        trim=(round(trim.x, 3), round(trim.y, 3), round(trim.right, 3), round(trim.top, 3)),
        fingerprint=copy.fingerprint(painter, side),
        mark=copy.mark,
    )


def with_other_sheets(manifest: Manifest, out: Path) -> Manifest:
    """The manifest, and the entries of the one in `out` whose PDFs stay there unchanged."""
    try:
        earlier = read_manifest(out / MANIFEST)["files"] if (out / MANIFEST).is_file() else []
    except UsageError:
        earlier = []  # `staged` keeps a file that is not as we wrote it
    written = {entry["path"] for entry in manifest["files"]}
    staying = [
        entry
        for entry in earlier
        if entry["path"] not in written
        and (path := inside(out, entry["path"]))
        and sha256_of(path) == entry["sha256"]
    ]
    order = {entry["path"]: place for place, entry in enumerate(earlier)}
    files = sorted(manifest["files"] + staying, key=lambda e: order.get(e["path"], len(order)))
    return Manifest(format=FORMAT, files=files)
