"""A working copy of a project, with its cards in a spreadsheet or back in YAML."""

import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Literal

from musket_print.deck.loading import SHEET_KINDS, read_deck
from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError
from musket_print.deck.project import BUNDLE, DECK_FILE, TREES, Project, inside, locate
from musket_print.deck.schema import SCHEMA_FILE, schema_text
from musket_print.deck.spreadsheet.cell_writer import write_sheet
from musket_print.deck.text_file import read_text
from musket_print.deck.tree import refuse
from musket_print.deck.yaml_edit import with_cards
from musket_print.deck.yaml_writer import cards_text, deck_text
from musket_print.i18n import _
from musket_print.playtest.table_games import FILE_STEM
from musket_print.render.theme import load_theme

CardsFormat = Literal["csv", "xlsx", "yaml"]


def export_project(
    deck: Deck, kind: CardsFormat, folder: Path, language: str | None = None
) -> None:
    """Writes into an empty folder. A sheet's headers are in `language`, or in the game's first.

    Raises DeckError unless the result reads as the same deck.
    """
    folder.mkdir(parents=True, exist_ok=True)
    _copy_own_files(deck.project, folder)
    sheet = None if kind == "yaml" else f"cards.{kind}"
    if sheet:
        write_sheet(deck, folder / sheet, language)
    text = _checked_text(deck, sheet, folder / DECK_FILE)
    (folder / DECK_FILE).write_bytes(text.encode())
    if SCHEMA_FILE in text:
        (folder / SCHEMA_FILE).write_bytes(schema_text().encode())


def _copy_own_files(project: Project, folder: Path) -> None:
    home = project.folder.resolve()
    if home == BUNDLE:
        return
    files = {path for tree in TREES for path in (home / tree).rglob("*")}
    if playtests := locate(home, FILE_STEM, SHEET_KINDS):
        files.add(home / playtests)
    with suppress(DeckError):  # a theme with a mistake is copied as it is
        for font in load_theme(project).fonts.values():
            files.update(each.path for each in (font, *font.fallbacks) if not each.licence)
    for path in sorted(each for each in files if each.is_relative_to(home)):
        relative = path.relative_to(home)
        if inside(home, relative.as_posix()) and not path.is_relative_to(folder.resolve()):
            (folder / relative).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / relative)


def _checked_text(deck: Deck, sheet: str | None, path: Path) -> str:
    """The new cards.yaml: the designer's own, with its comments, if it reads as the same deck."""
    with suppress(DeckError):
        own = read_text(deck.path)
        text = with_cards(own, cards_text(deck, sheet)) if sheet or deck.sheet else own
        if text and read_deck(text, path).with_variant(deck.variant) == deck:
            return text
    text = deck_text(deck, sheet)
    if read_deck(text, path) != replace(deck.with_sets([]), variant=None):
        message = _("The cards would not read the same from this kind of file.")
        refuse("cannot-export", message, deck.source.at("cards"), _("Export to another kind."))
    return text
