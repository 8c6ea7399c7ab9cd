"""Bots by name."""

import random
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name

from musket_print.bots.protocol import Bot
from musket_print.bots.search import SearchBot
from musket_print.bots.simple import CashInBot, RandomBot, SellerBot
from musket_print.bots.standard import StandardBot
from musket_print.bots.weights import Weights
from musket_print.deck.problems import UsageError, suggestion
from musket_print.deck.rules import ATTRIBUTES

Maker = Callable[[str], Bot]  # from a seed

_MORE_THAN_ANY_PLAY = 100.0


def _weighted(weights: Weights) -> Maker:
    return lambda _seed: StandardBot(weights)


BOTS: dict[str, Maker] = {
    "standard": _weighted(Weights()),
    "random": RandomBot,
    **{name: _weighted(Weights(speciality=name)) for name in ATTRIBUTES},
    "seller": lambda _seed: SellerBot(),
    "cash-in": lambda _seed: CashInBot(),
    "hold": _weighted(Weights(keep=_MORE_THAN_ANY_PLAY)),
    "search": SearchBot,
}


def is_users_own(name: str) -> bool:
    return ":" in name


def make_bot(name: str, seed: int, seat: int) -> Bot:
    """The bot for one seat of one game. Raises UsageError for a name that gives none."""
    return _maker(name)(f"{seed}/{seat}")


def _maker(name: str) -> Maker:
    if name in BOTS:
        return BOTS[name]
    if is_users_own(name):
        return _users_own(name)
    base, _, options = name.partition("@")
    try:
        if base == "search":
            budget = int(options)
            return lambda seed: SearchBot(seed, budget)
        if base == "standard":
            pairs = (option.split("=") for option in options.split("+"))
            changes = {key: float(value) for key, value in pairs}
            return _weighted(replace(Weights(), speciality=None, **changes))
    except (TypeError, ValueError):
        examples = "search@400 or standard@future=0.9+race=1"
        raise UsageError(f'Cannot read the bot "{name}". Write it like {examples}.') from None
    raise UsageError(f'There is no bot "{name}". {suggestion(name, BOTS)} Or give module:Class.')


def _users_own(name: str) -> Maker:
    # As with `python -m`, a module in the working folder is found.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))

    def make(seed: str) -> Bot:
        # A bot that draws on the shared generator can then be replayed too.
        random.seed(seed)
        try:
            bot = resolve_name(name)()
        except Exception as failure:
            raise UsageError(f'Cannot make the bot "{name}": {failure!r}.') from None
        if not isinstance(bot, Bot):
            raise UsageError(f'The bot "{name}" needs a method choose(view, actions).')
        return bot

    return make
