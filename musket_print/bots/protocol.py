"""What a bot is."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from musket_print.engine.actions import Action
from musket_print.engine.view import View


@runtime_checkable
class Bot(Protocol):
    def choose(self, view: View, actions: Sequence[Action]) -> Action:
        """One of `actions`, which is never empty."""
        ...
