"""Reads a project's files into one frozen Deck."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from musket_print.deck import keys
from musket_print.deck.frozen import FrozenDict
from musket_print.deck.limits import MOST_CARDS
from musket_print.deck.markup import markup_problems
from musket_print.deck.model import Deck, Source
from musket_print.deck.problems import DeckError, Place, Problem, has_errors
from musket_print.deck.project import DECK_FILE, Project, locate, shown
from musket_print.deck.reading import settings
from musket_print.deck.reading.art import bad_art
from musket_print.deck.reading.cards import read_card, read_ship
from musket_print.deck.reading.relations import (
    bad_sets,
    bad_trade_ins,
    duplicate_ids,
    too_many_copies,
)
from musket_print.deck.reading.values import Fields, Reader
from musket_print.deck.rules import Rules
from musket_print.deck.text_file import read_saved
from musket_print.deck.tree import BAD_CELL, Node, quoted, refuse
from musket_print.deck.yaml_tree import parse

SHEET_KINDS = (".csv", ".tsv", ".xlsx", ".ods")
_START = "`musket-print init DIR` writes a whole one to start from."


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
        fix = f'Name the project\'s {DECK_FILE}, and write "cards: {file.name}" in it.'
        refuse("wrong-shape", "A spreadsheet holds only the cards.", Place(shown(file)), fix)
    return read_deck(read_saved(file).text, file).with_variant(variant)


def read_deck(text: str, path: Path) -> Deck:
    """The deck that `path` would hold if this were its text."""
    with _collector_paused():
        root, problems = parse(text, shown(path))
        try:
            deck = _deck(Reader(problems), root, path)
        except DeckError as fatal:
            raise DeckError(_in_order([*problems, *fatal.problems], path)) from None
    if has_errors(problems):
        raise DeckError(_in_order(problems, path))
    source = FileSource(root.place, FrozenDict(root.places()), digest(text))
    return replace(deck, source=source, warnings=_in_order(problems, path))


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _deck(reader: Reader, root: Node, path: Path) -> Deck:
    if root.is_blank or root.value == {}:
        refuse("empty-file", "The file is empty.", root.place, _START)
    if not isinstance(root.value, dict):
        message = 'This is not a deck: it has no keys such as "ships:" and "cards:".'
        refuse("wrong-shape", message, root.place, _START)
    fields = root.value
    settings.check_format(reader, fields.get("format"))
    reader.known(fields, "The file", keys.TOP)
    game = settings.read_game(reader, fields.get("game"))
    sets = settings.read_sets(reader, fields.get("sets"))
    reader.sets = {name: each.name for name, each in sets.items()}
    reader.resources = resources = settings.read_resources(reader, fields.get("resources"))
    rules = settings.read_rules(reader, fields.get("rules"), "rules", Rules())
    deck = Deck(
        game=game,
        rules=rules,
        variants=settings.read_variants(reader, fields.get("variants"), rules),
        sets=sets,
        resources=resources,
        targets=settings.read_targets(reader, fields.get("targets"), "targets"),
        path=path,
        project=Project(path.parent),
    )
    return _with_cards(reader, deck, root, fields)


def _with_cards(reader: Reader, deck: Deck, root: Node, fields: Fields) -> Deck:
    absent = Node("", root.place)
    listed = fields.get("cards", absent)
    if isinstance(listed.value, str) and not listed.is_blank:
        deck, card_nodes = _from_sheet(reader, deck, listed)
    else:
        card_nodes = _entries(reader, listed, "cards")
    ship_nodes = _entries(reader, fields.get("ships", absent), "ships")
    ships = tuple(filter(None, (read_ship(reader, node) for node in ship_nodes)))
    cards = tuple(filter(None, (read_card(reader, node) for node in card_nodes)))
    order = tuple(card.id for card in cards)
    deck = replace(deck, ships=ships, cards=cards, card_order=order).with_sets(())
    source = Source(root.place, FrozenDict(root.places()))
    reader.problems += [
        *duplicate_ids(ships + cards),
        *bad_trade_ins(cards),
        *too_many_copies(cards),
        *bad_sets(deck, source),
        *bad_art(deck, source),
        *(problem for item in ships + cards for problem in markup_problems(deck, item)),
    ]
    return deck


def _entries(reader: Reader, node: Node, what: str) -> list[Node]:
    fix = f'List them under "{what}:", each starting with "- id: …".'
    if node.is_blank or node.value == []:
        reader.error("missing-key", f"The deck has no {what}.", node, fix)
    elif not isinstance(node.value, list):
        reader.error("wrong-shape", f'"{what}" must be a list.', node, fix)
    elif len(node.value) > MOST_CARDS:
        message = f"The deck has over {MOST_CARDS:,} different {what}, which is the limit."
        reader.error("too-large", message, node.value[MOST_CARDS], 'For repeats, use "copies".')
    else:
        return node.value
    return []


def _from_sheet(reader: Reader, deck: Deck, node: Node) -> tuple[Deck, list[Node]]:
    from musket_print.deck.sheets.rows import read_rows  # most decks have no use for it

    name = reader.text(node, "cards").replace("\\", "/")
    if not name.lower().endswith(SHEET_KINDS):
        message = f"The cards are in {quoted(name)}, which is not a spreadsheet that can be read."
        reader.error("bad-sheet", message, node, "Save it as .xlsx, .ods or .csv.")
    elif not (found := locate(deck.project.folder, name)):
        message = f"The spreadsheet {quoted(name)} is not in the project's folder."
        reader.error("missing-file", message, node, f"Put it beside {deck.path.name}.")
    else:
        sheet = deck.project.folder / found
        try:
            rows = read_rows(reader, sheet, deck)
            return replace(deck, sheet=sheet), _entries(reader, Node(rows, node.place), "cards")
        except DeckError as failure:
            reader.problems += failure.problems
    return deck, []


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
