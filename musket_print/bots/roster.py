"""Bots by name."""

import random
import sys
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from functools import lru_cache
from math import isfinite
from pathlib import Path
from pkgutil import resolve_name

from musket_print.bots.learning import measure_worth
from musket_print.bots.policy import Policy, RandomPolicy, SellerPolicy
from musket_print.bots.protocol import Bot
from musket_print.bots.search import DEFAULT_BUDGET, SearchPolicy
from musket_print.bots.standard import CashInPolicy, StandardPolicy
from musket_print.bots.weights import Weights
from musket_print.bots.worth import DeckWorth, Measurements
from musket_print.deck.model import Deck
from musket_print.deck.play_key import PlayKey
from musket_print.deck.problems import UsageError, suggestion
from musket_print.deck.rules import ATTRIBUTES
from musket_print.engine.actions import Action
from musket_print.engine.cards import compile_deck
from musket_print.engine.moves import as_action
from musket_print.engine.view import View
from musket_print.engine.viewing import state_of
from musket_print.i18n import _
from musket_print.storage.cache import cached, code_digest

# A bot that does not judge cards never calls for their worth, which takes time to learn.
Maker = Callable[[Callable[[], DeckWorth]], Policy]
WEIGHT_NAMES = tuple(each.name for each in fields(Weights) if isinstance(each.default, float))


def _weighted(weights: Weights) -> Maker:
    return lambda worth: StandardPolicy(worth(), weights)


def _searching(budget: int) -> Maker:
    return lambda worth: SearchPolicy(worth(), budget)


BOTS: dict[str, Maker] = {
    "standard": _weighted(Weights()),
    "random": lambda _worth: RandomPolicy(),
    **{name: _weighted(Weights(speciality=place)) for place, name in enumerate(ATTRIBUTES)},
    "seller": lambda _worth: SellerPolicy(),
    "cash-in": lambda worth: CashInPolicy(worth()),
    "hold": _weighted(Weights(always_stows=True)),
    "search": _searching(DEFAULT_BUDGET),
}


def is_users_own(name: str) -> bool:
    return ":" in name


def make_bot(name: str, seed: int = 0) -> Bot:
    """A new bot for one seat of one game. Raises ValueError for a name that gives none."""
    return _users_own(name, seed) if is_users_own(name) else _ViewingBot(maker_of(name), seed)


def maker_of(name: str) -> Maker:
    if name in BOTS:
        return BOTS[name]
    base, _at, options = name.partition("@")
    try:
        if base == "search":
            return _searching(min(int(options), sys.maxsize))
        if base == "standard":
            return _weighted(_changed_weights(options))
    except ValueError:
        message = _('Cannot read the bot "{name}". Write it like search@400 or {example}.')
        raise UsageError(message.format(name=name, example="standard@future=0.9+race=1")) from None
    message = _('There is no bot "{name}". {suggestion} Or give module:Class.')
    raise UsageError(message.format(name=name, suggestion=suggestion(name, BOTS)))


def _changed_weights(options: str) -> Weights:
    changes = {key: float(value) for key, value in (each.split("=") for each in options.split("+"))}
    if not all(key in WEIGHT_NAMES and isfinite(value) for key, value in changes.items()):
        raise ValueError(options)
    return replace(Weights(), **changes)  # type: ignore[arg-type]


def measurements(deck: Deck, players: int, basis: Deck | None = None) -> Measurements:
    """What the bots learn of a deck, cached.

    For a deck that is an edit of `basis`, effects that the edit left alone keep their worth. That
    is quicker, and a comparison of the two then shows the edit, and not the luck of learning twice.
    """
    if basis is None or basis.rules != deck.rules or PlayKey(basis) == PlayKey(deck):
        return _measurements(PlayKey(deck), players)
    before = measurements(basis, players)
    known = {
        item.id: before[item.id]
        for item in basis.printed.values()
        if item.id in deck.printed and deck.printed[item.id].passive == item.passive
        if item.id in basis.ship or basis.card[item.id].copies_for(players)
    }
    return measure_worth(deck, players, known)


@lru_cache(maxsize=16)
def _measurements(key: PlayKey, players: int) -> Measurements:
    name = f"{code_digest('deck', 'engine', 'bots')} {key.deck.play_fingerprint} {players}"
    return cached("worth", name.encode(), lambda: measure_worth(key.deck, players, {}))


class _ViewingBot:
    """Runs a policy on what a view shows."""

    def __init__(self, maker: Maker, seed: int) -> None:
        self._maker, self._seed = maker, seed
        self._policy: Policy | None = None
        self._made_for: object = None

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        known, players = state_of(view), len(view.players)
        if self._policy is None or self._made_for != (known.deck, players):
            deck = view.deck
            self._policy = self._maker(
                lambda: DeckWorth(compile_deck(deck), players, measurements(deck, players))
            )
            self._policy.begin_game(self._seed)
            self._made_for = (known.deck, players)
        action = as_action(known.deck, self._policy.decide(known))
        # A caller may offer only some of the legal actions.
        return action if action in actions else actions[0]


def _users_own(name: str, seed: int) -> Bot:
    # As with `python -m`, a module in the working folder is found.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    # A bot that draws on the shared generator can then be replayed too.
    random.seed(seed)
    try:
        bot = resolve_name(name)()
    except Exception as failure:
        message = _('Cannot make the bot "{name}": {failure}.')
        raise UsageError(message.format(name=name, failure=repr(failure))) from None
    if not isinstance(bot, Bot):
        message = _('The bot "{name}" needs a method choose(view, actions).')
        raise UsageError(message.format(name=name))
    return bot
