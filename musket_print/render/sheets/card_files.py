"""Writes card sheets and their manifest: of every card, of some, or of those that changed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, Place, UsageError, error
from musket_print.deck.project import inside
from musket_print.i18n import _
from musket_print.render.card.painter import CardPainter, shared_painter
from musket_print.render.paper import checked_papers
from musket_print.render.sheets.copies import Copy, deck_copies
from musket_print.render.sheets.imposition import PRESS, SheetOptions
from musket_print.render.sheets.manifest import (
    FORMAT,
    MANIFEST,
    Manifest,
    Placement,
    PrintedCopies,
    PrintedDeck,
    SheetEntry,
    read_manifest,
    write_manifest,
)
from musket_print.render.sheets.pages import DrawnSide, SheetFile
from musket_print.render.sheets.reprints import as_printed, plan_reprint, remember_version
from musket_print.storage.output import sha256_of, staged
from musket_print.storage.progress import Progress, silent

_USUAL = SheetOptions()

REPRINT = "reprint"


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
        painter = (
            CardPainter(deck, language, low_ink=True)
            if options.low_ink
            else shared_painter(deck, language)
        )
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


@dataclass(frozen=True, slots=True)
class Printout:
    folder: Path
    files: list[SheetEntry]
    to_take_out: dict[str, list[PrintedCopies]] = field(default_factory=dict)  # by language


@dataclass(frozen=True, slots=True)
class PrintJob:
    copies: Sequence[Copy]
    painters: Mapping[str, CardPainter]  # by language
    papers: Sequence[str]
    options: SheetOptions
    out: Path
    progress: Progress = silent
    peak_ink: dict[str, float] = field(default_factory=dict)  # of each press file, once written

    def everything(self) -> Printout:
        with staged(self.out, "cards") as folder:
            files = self._write(dict.fromkeys(self.painters, self.copies), folder)
            manifest = Manifest(format=FORMAT, files=files)
            write_manifest(folder / MANIFEST, with_other_sheets(manifest, self.out))
        remember_version(self.out, manifest)
        return Printout(self.out, files)

    def replacements(self) -> Printout:
        """Prints the copies of `--only`. They are not a whole game, so no baseline is recorded."""
        files = self._reprint(dict.fromkeys(self.painters, self.copies), sets={})
        return Printout(self.out / REPRINT, files)

    def changes(self, before: Mapping[str, PrintedDeck]) -> Printout:
        """Writes nothing if no card is new or looks different."""
        players, backs = self.options.players, self.options.layout != "fronts"
        to_print, to_take_out, after = {}, {}, {}
        for language, old in before.items():
            painter = self.painters[language]
            compared = [each for each in old["cards"] if each["mark"] <= players]
            spare = [each for each in old["cards"] if each["mark"] > players]
            found = plan_reprint(compared, painter, self.copies, backs=backs)
            to_print[language], to_take_out[language] = found.to_print, found.to_take_out
            printed = found.staying + spare + as_printed(painter, found.to_print, backs=backs)
            after[language] = PrintedDeck(low_ink=old["low_ink"], cards=printed)
        files = self._reprint(to_print, after) if any(to_print.values()) else []
        return Printout(self.out / REPRINT, files, to_take_out)

    def _reprint(
        self, copies: Mapping[str, Sequence[Copy]], sets: dict[str, PrintedDeck]
    ) -> list[SheetEntry]:
        with staged(self.out, "reprint", sweep=True) as folder:
            files = self._write(copies, folder / REPRINT)
            manifest = Manifest(format=FORMAT, files=files, sets=sets)
            write_manifest(folder / REPRINT / MANIFEST, manifest)
        return files

    def _write(self, copies: Mapping[str, Sequence[Copy]], folder: Path) -> list[SheetEntry]:
        files = [
            entry
            for language, wanted in copies.items()
            if wanted
            for entry in write_copies(
                self.painters[language], wanted, self.papers, folder, self.options, self.progress
            )
        ]
        for entry in files if self.options.layout == PRESS else ():
            self.peak_ink[entry["path"]] = _checked_peak_ink(folder, entry["path"])
        return files


def _checked_peak_ink(folder: Path, name: str) -> float:
    """Preflights a press file, and returns its peak ink. Raises DeckError if it fails."""
    from musket_print.render.press.preflight import preflight  # slow to import

    faults, peak_ink = preflight(folder / name)
    if faults:
        fix = _("This is a fault in musket-print, not in your cards: please report it.")
        raise DeckError(error(code, message, Place(name), fix) for code, message in faults.items())
    return peak_ink
