"""Bots with one idea each."""

from collections.abc import Sequence
from random import Random

from musket_print.bots.standard import StandardBot
from musket_print.engine.actions import Action
from musket_print.engine.view import View


class RandomBot:
    def __init__(self, seed: str) -> None:
        self._draw = Random(seed).random

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        return actions[int(self._draw() * len(actions))]


class SellerBot:
    """Sells everything, and never plays a card or bids."""

    _PREFERENCE = ("sell", "sell_resources", "pass", "stow", "discard", "play", "bid")

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        return min(actions, key=lambda action: self._PREFERENCE.index(action.kind))


class CashInBot:
    """Builds as the standard bot does in round 1, and only sells after it."""

    def __init__(self) -> None:
        self._builder, self._seller = StandardBot(), SellerBot()

    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        return (self._builder if view.round == 1 else self._seller).choose(view, actions)
