"""Musket, from a list of cards to the table. The names in `__all__` are the whole public API."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from musket_print.compiled import CompiledFinder

if TYPE_CHECKING:
    from musket_print.bots.protocol import Bot
    from musket_print.bots.roster import make_bot
    from musket_print.checks.validation import validate
    from musket_print.deck.loading import load_deck
    from musket_print.deck.problems import DeckError
    from musket_print.engine.errors import IllegalActionError
    from musket_print.engine.game import Game
    from musket_print.pipeline import build

__all__ = [
    "Bot",
    "DeckError",
    "Game",
    "IllegalActionError",
    "build",
    "load_deck",
    "make_bot",
    "validate",
]
__version__ = "2.0.0"

sys.meta_path.insert(0, CompiledFinder())

# Imported on first use, so that `--help` and the game workers do not load the PDF libraries.
_HOMES = {
    "Bot": "bots.protocol",
    "DeckError": "deck.problems",
    "Game": "engine.game",
    "IllegalActionError": "engine.errors",
    "build": "pipeline",
    "load_deck": "deck.loading",
    "make_bot": "bots.roster",
    "validate": "checks.validation",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
