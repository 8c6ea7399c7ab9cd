"""Reads a project's files into one frozen Deck."""

import gc
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from musket_print.deck import keys
from musket_print.deck.frozen import FrozenDict
from musket_print.deck.limits import MOST_CARDS
from musket_print.deck.markup import markup_problems
from musket_print.deck.model import About, Deck, Source
from musket_print.deck.problems import DeckError, Place, Problem, did_you_mean, has_errors
from musket_print.deck.project import DECK_FILE, Project, locate, shown
from musket_print.deck.reading import settings
from musket_print.deck.reading.art import bad_art, unused_art
from musket_print.deck.reading.cards import read_entries
from musket_print.deck.reading.relations import (
    bad_sets,
    bad_trade_ins,
    duplicate_ids,
    needs_from_other_sets,
    too_many_copies,
)
from musket_print.deck.reading.values import Fields, Reader, given
from musket_print.deck.rules import Rules
from musket_print.deck.spelling import fold
from musket_print.deck.text_file import read_saved
from musket_print.deck.translation import mistranslated_files
from musket_print.deck.tree import BAD_CELL, Node, quoted, refuse
from musket_print.deck.yaml_file import parse
from musket_print.i18n import _, number

SHEET_KINDS = (".csv", ".tsv", ".xlsx", ".ods")


@dataclass(frozen=True, slots=True)
class FileSource(Source):
    """A whole deck's source, which can tell whether its file has changed since."""

    digest: str = ""


def load_deck(path: str | os.PathLike[str] = DECK_FILE, *, variant: str | None = None) -> Deck:
    """The deck in a cards.yaml, or in its folder. Raises DeckError with every problem."""
    file = Path(path).absolute()
    if os.path.isdir(file):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        file /= DECK_FILE
    if file.suffix.lower() in SHEET_KINDS:
        fix = _('Name the project\'s cards.yaml, and write "cards: {file}" in it.')
        message = _("A spreadsheet holds only the cards.")
        refuse("wrong-shape", message, Place(shown(file)), fix.format(file=file.name))
    file = file.parent / (locate(file.parent, file.name) or file.name)
    saved = read_saved(file)
    return read_deck(saved.text, file, saved.warnings).with_variant(variant)


def read_deck(text: str, path: Path, warnings: Iterable[Problem] = ()) -> Deck:
    """The deck that `path` would hold if this were its text."""
    with _collector_paused():
        root, problems = parse(text, shown(path))
        problems += warnings
        try:
            deck = _deck(Reader(problems), root, path)
        except DeckError as fatal:
            raise DeckError(_in_order([*problems, *fatal.problems], path)) from None
    if has_errors(problems):
        raise DeckError(_in_order(problems, path))
    problems += [*unused_art(deck), *mistranslated_files(deck)]
    source = FileSource(root.place, deck.source.fields, digest=digest(text))
    return replace(deck, source=source, warnings=_in_order(problems, path))


def entry_node(text: str, path: Path, card: str) -> Node:
    """A card's or a ship's part of the text's tree, with its keys put into English."""
    root: Any = parse(text, shown(path))[0]
    with _collector_paused():
        deck = _deck(Reader([]), root, path)
    key, items = ("ships", deck.ships) if card in deck.ship else ("cards", deck.all_cards)
    node: Node = root.value[key].value[[item.id for item in items].index(card)]
    return node


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _deck(reader: Reader, root: Node, path: Path) -> Deck:
    fix = _("`musket-print init DIR` writes a whole one to start from.")
    if root.is_blank or root.value == {}:
        refuse("empty-file", _("The file is empty."), root.place, fix)
    if not isinstance(root.value, dict):
        message = _('This is not a deck: it has no keys such as "ships:" and "cards:".')
        refuse("wrong-shape", message, root.place, fix)
    languages = ("es",) if _is_in_spanish_alone(root.value) else About().languages
    fields = reader.translated(root.value, keys.TOP)
    settings.check_format(reader, fields.get("format"))
    reader.known(fields, _("The file"), keys.TOP)
    reader.resources_lost = "resources" not in fields and _has_stray_key(fields)
    deck = Deck(
        game=settings.read_game(reader, fields.get("game"), languages),
        sets=settings.read_sets(reader, fields.get("sets")),
        resources=settings.read_resources(reader, fields.get("resources")),
        rules=settings.read_rules(reader, fields.get("rules"), "rules", Rules()),
        targets=settings.read_targets(reader, fields.get("targets"), "targets"),
        path=path,
        project=Project(path.parent),
    )
    reader.use(deck)
    variants = settings.read_variants(reader, fields.get("variants"), deck.rules)
    source = Source(root.place, FrozenDict(root.places()))
    reader.use(replace(deck, variants=variants, source=source))
    return _with_cards(reader, root, fields)


def _is_in_spanish_alone(fields: Fields) -> bool:
    """Whether its keys are Spanish, and its first ship, if it lists any, has just one name."""
    top = {fold(key): node.value for key, node in fields.items()}
    ships = top.get("barcos") or top.get("ships")
    if isinstance(ships, list) and isinstance(first := ships[0].value, dict):
        return any(fold(key) == "nombre" and isinstance(first[key].value, str) for key in first)
    return "cartas" in top


def _has_stray_key(fields: Fields) -> bool:
    return not fields.keys() <= keys.TOP.keys()


def _with_cards(reader: Reader, root: Node, fields: Fields) -> Deck:
    listed, before = given(fields, "cards"), len(reader.problems)
    in_sheet = listed is not None and isinstance(listed.value, str)
    if listed and in_sheet:
        ship_nodes, card_nodes = _from_sheet(reader, listed)
    else:
        ship_nodes, card_nodes = [], _entries(reader, listed, "cards")
    sheet_failed = in_sheet and not card_nodes and has_errors(reader.problems[before:])
    ship_nodes = [*_entries(reader, given(fields, "ships"), "ships"), *ship_nodes]
    for key, nodes, message in (
        ("cards", card_nodes, _("The deck has no cards.")),
        ("ships", ship_nodes, _("The deck has no ships.")),
    ):
        node = fields.get(key, Node("", root.place))
        if len(nodes) > MOST_CARDS:
            message = _("The deck has over {most} different cards, which is the limit.")
            fix = _('For repeats, use "copies".')
            refuse(
                "too-large", message.format(most=number(MOST_CARDS)), nodes[MOST_CARDS].place, fix
            )
        is_empty = not nodes and (
            node.is_blank or node.value == [] or (in_sheet and node is listed)
        )
        if is_empty and not (sheet_failed or _has_stray_key(fields)):
            fix = _('List them under "{key}:", each starting with "- name: …".')
            reader.error("missing-key", message, node, fix.format(key=reader.key_name(key)))
    ships, cards = read_entries(reader, ship_nodes, card_nodes)
    order = tuple(card.id for card in cards)
    deck = replace(reader.deck, ships=ships, cards=cards, card_order=order).with_sets(())
    reader.problems += [
        *duplicate_ids(ships + cards),
        *bad_trade_ins(cards),
        *needs_from_other_sets(deck),
        *too_many_copies(cards),
        *(() if has_errors(reader.problems) else bad_sets(deck)),
        *bad_art(deck),
        *(problem for item in ships + cards for problem in markup_problems(deck, item)),
    ]
    return deck


def _entries(reader: Reader, node: Node | None, key: str) -> list[Node]:
    if node is None:
        return []
    if isinstance(node.value, list):
        return node.value
    message = _("{field} must be a list.").format(field=quoted(reader.key_name(key)))
    fix = _('List them under "{key}:", each starting with "- name: …".')
    reader.error("wrong-shape", message, node, fix.format(key=reader.key_name(key)))
    return []


def _from_sheet(reader: Reader, node: Node) -> tuple[list[Node], list[Node]]:
    """The rows of ships, and those of cards."""
    from musket_print.deck.spreadsheet.rows import read_rows  # most decks have no use for it

    name, folder = reader.text(node, "cards").replace("\\", "/"), reader.deck.project.folder
    # Windows hides a file's ending, so its user may not know that there is one.
    found = locate(folder, name, () if name.lower().endswith(SHEET_KINDS) else SHEET_KINDS)
    if not (found or name).lower().endswith(SHEET_KINDS):
        message = _("The cards are in {file}, which is not a spreadsheet that can be read.")
        fix = _("Save it as .xlsx, .ods or .csv.")
        reader.error("bad-sheet", message.format(file=quoted(name)), node, fix)
    elif not found:
        message = _("The spreadsheet {file} is not in the project's folder.")
        other = locate(folder, name, SHEET_KINDS)
        fix = _("Put it beside {file}.").format(file=reader.deck.path.name)
        fix = did_you_mean(other) if other else fix
        reader.error("missing-file", message.format(file=quoted(name)), node, fix)
    else:
        reader.use(replace(reader.deck, sheet=folder / found))
        try:
            return read_rows(reader, folder / found)
        except DeckError as failure:
            reader.problems += failure.problems
    return [], []


def _in_order(problems: list[Problem], path: Path) -> tuple[Problem, ...]:
    """As they stand in the files, each once. A cell that cannot be read has no other problem."""
    first = shown(path)
    unread = {each.place for each in problems if each.code == BAD_CELL}
    once = dict.fromkeys(
        each for each in problems if each.code == BAD_CELL or each.place not in unread
    )
    return tuple(sorted(once, key=lambda each: (each.file != first, each.line or 0)))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes many objects and no cycles, so looking for cycles meanwhile only slows it."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
