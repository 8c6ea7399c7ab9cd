"""The three prints of the `cards` command: everything, some cards, and what changed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from musket_print.deck.model import Deck
from musket_print.render.card.painter import CardPainter
from musket_print.render.sheets.card_sets import as_held, difference
from musket_print.render.sheets.copies import Copy, copies_of, deck_copies
from musket_print.render.sheets.manifest import (
    FORMAT,
    MANIFEST,
    CardSet,
    Held,
    Manifest,
    SheetEntry,
    write_manifest,
)
from musket_print.render.sheets.options import SheetOptions
from musket_print.render.sheets.versions import remember_version
from musket_print.render.sheets.writing import with_other_sheets, write_copies
from musket_print.storage.output import staged
from musket_print.storage.progress import Progress, silent

REPRINT = "reprint"


@dataclass(frozen=True, slots=True)
class Printout:
    folder: Path
    files: list[SheetEntry]
    to_take_out: dict[str, list[Held]] = field(default_factory=dict)  # by language


@dataclass(frozen=True, slots=True)
class Press:
    deck: Deck
    painters: Mapping[str, CardPainter]  # by language
    papers: Sequence[str]
    options: SheetOptions
    out: Path
    progress: Progress = silent

    def everything(self) -> Printout:
        copies = deck_copies(self.deck, self.options.players)
        with staged(self.out, "cards") as folder:
            files = self._write(dict.fromkeys(self.painters, copies), folder)
            manifest = Manifest(format=FORMAT, files=files)
            write_manifest(folder / MANIFEST, with_other_sheets(manifest, self.out))
        remember_version(self.out, manifest)
        return Printout(self.out, files)

    def only(self, ids: Iterable[str]) -> Printout:
        copies = copies_of(self.deck, ids, self.options.players)
        files = self._reprint(dict.fromkeys(self.painters, copies), sets={})
        return Printout(self.out / REPRINT, files)

    def changes(self, before: Mapping[str, CardSet]) -> Printout:
        """Writes nothing if no card is new or looks different."""
        players, backs = self.options.players, self.options.layout != "fronts"
        copies = deck_copies(self.deck, players)
        to_print, to_take_out, after = {}, {}, {}
        for language, old in before.items():
            painter = self.painters[language]
            compared = [each for each in old["cards"] if each["mark"] <= players]
            spare = [each for each in old["cards"] if each["mark"] > players]
            found = difference(compared, painter, copies, backs=backs)
            to_print[language], to_take_out[language] = found.to_print, found.to_take_out
            held = found.staying + spare + as_held(painter, found.to_print, backs=backs)
            after[language] = CardSet(low_ink=old["low_ink"], cards=held)
        files = self._reprint(to_print, after) if any(to_print.values()) else []
        return Printout(self.out / REPRINT, files, to_take_out)

    def _reprint(
        self, copies: Mapping[str, Sequence[Copy]], sets: dict[str, CardSet]
    ) -> list[SheetEntry]:
        with staged(self.out, "reprint", sweep=True) as folder:
            files = self._write(copies, folder / REPRINT)
            manifest = Manifest(format=FORMAT, files=files, sets=sets)
            write_manifest(folder / REPRINT / MANIFEST, manifest)
        return files

    def _write(self, copies: Mapping[str, Sequence[Copy]], folder: Path) -> list[SheetEntry]:
        return [
            entry
            for language, wanted in copies.items()
            if wanted
            for entry in write_copies(
                self.painters[language], wanted, self.papers, folder, self.options, self.progress
            )
        ]
