"""What the `cards` command prints: every card, some cards, or those that changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from musket_print.deck.problems import DeckError, Place, error
from musket_print.i18n import _
from musket_print.render.card.painter import CardPainter
from musket_print.render.sheets.card_files import with_other_sheets, write_copies
from musket_print.render.sheets.copies import Copy
from musket_print.render.sheets.holdings import as_held, plan_reprint
from musket_print.render.sheets.manifest import (
    FORMAT,
    MANIFEST,
    HeldCopies,
    Holding,
    Manifest,
    SheetEntry,
    write_manifest,
)
from musket_print.render.sheets.options import PRESS, SheetOptions
from musket_print.render.sheets.versions import remember_version
from musket_print.storage.output import staged
from musket_print.storage.progress import Progress, silent

REPRINT = "reprint"


@dataclass(frozen=True, slots=True)
class Printout:
    folder: Path
    files: list[SheetEntry]
    to_take_out: dict[str, list[HeldCopies]] = field(default_factory=dict)  # by language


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
        """Copies that are no whole game, so that no later reprint can start from them."""
        files = self._reprint(dict.fromkeys(self.painters, self.copies), sets={})
        return Printout(self.out / REPRINT, files)

    def changes(self, before: Mapping[str, Holding]) -> Printout:
        """Writes nothing if no card is new or looks different."""
        players, backs = self.options.players, self.options.layout != "fronts"
        to_print, to_take_out, after = {}, {}, {}
        for language, old in before.items():
            painter = self.painters[language]
            compared = [each for each in old["cards"] if each["mark"] <= players]
            spare = [each for each in old["cards"] if each["mark"] > players]
            found = plan_reprint(compared, painter, self.copies, backs=backs)
            to_print[language], to_take_out[language] = found.to_print, found.to_take_out
            held = found.staying + spare + as_held(painter, found.to_print, backs=backs)
            after[language] = Holding(low_ink=old["low_ink"], cards=held)
        files = self._reprint(to_print, after) if any(to_print.values()) else []
        return Printout(self.out / REPRINT, files, to_take_out)

    def _reprint(
        self, copies: Mapping[str, Sequence[Copy]], sets: dict[str, Holding]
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
    """Raises DeckError if the press file is not all that we say it is."""
    from musket_print.render.press.preflight import preflight  # slow to import

    faults, peak_ink = preflight(folder / name)
    if faults:
        fix = _("This is a fault in musket-print, not in your cards: please report it.")
        raise DeckError(error(code, message, Place(name), fix) for code, message in faults.items())
    return peak_ink
