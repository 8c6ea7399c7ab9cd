"""Reads a YAML file as people save it."""

from pathlib import Path

from musket_print.deck.problems import DeckError, has_errors
from musket_print.deck.project import shown
from musket_print.deck.text_file import read_text
from musket_print.deck.tree import Node, refuse
from musket_print.deck.yaml_tree import parse
from musket_print.i18n import _


def read_tree(path: Path) -> Node:
    """A file's top mapping, with the place of every value. Raises DeckError."""
    return tree_of(read_text(path), path)


def tree_of(text: str, path: Path) -> Node:
    root, problems = parse(text, shown(path))
    if has_errors(problems):
        raise DeckError(problems)
    if root.is_blank:
        return Node({}, root.place)
    if not isinstance(root.value, dict):
        fix = _('Write it as lines of "key: value".')
        refuse("wrong-shape", _("The file is not a mapping of keys to values."), root.place, fix)
    return root
