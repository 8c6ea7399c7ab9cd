"""The public face of the engine."""

from collections.abc import Sequence
from copy import copy
from secrets import randbits

from musket_print.deck.model import Deck
from musket_print.engine import flow
from musket_print.engine.actions import Action
from musket_print.engine.events import Chose, Event
from musket_print.engine.view import View


class IllegalActionError(ValueError):
    """The action is not one of `legal_actions()`. The game is as it was."""


class Game:
    """One game. The same deck, seed and actions give the same game in any process.

    Seat 0 is the first lead. `ships` gives each seat's ship; without it they are dealt at random.
    """

    def __init__(
        self,
        deck: Deck,
        players: int = 2,
        seed: int | None = None,
        ships: Sequence[str] | None = None,
    ) -> None:
        self._table = flow.new_table(deck, players, randbits(32) if seed is None else seed, ships)

    @property
    def seed(self) -> int:
        return self._table.seed

    @property
    def is_over(self) -> bool:
        return self._table.phase == "over"

    @property
    def winner(self) -> int | None:
        """None until the game is won, and for good if it was cut off after 100 rounds."""
        return self._table.winner

    @property
    def to_move(self) -> int | None:
        return self._table.to_move

    @property
    def events(self) -> list[Event]:
        """All that has happened, hidden cards included."""
        return self._table.events[:]

    def legal_actions(self) -> list[Action]:
        return [*self._table.choices]

    def apply(self, action: Action) -> None:
        table = self._table
        for legal in table.choices:
            if legal is action:  # the usual case, and quicker to find than an equal one
                break
        else:
            legal = self._choice_equal_to(action)
        # What `flow.apply` does, less the cost of calling it.
        table.notes.append((Chose, table.waiting[0], legal))
        table.choices = (table.asking or flow.advance(table)).send(legal)

    def view(self, seat: int) -> View:
        if seat not in range(len(self._table.players)):
            raise ValueError(f"There is no seat {seat!r} in this game.")
        return self._table.view(seat)

    def clone(self) -> "Game":
        twin = copy(self)
        twin._table = self._table.clone()
        return twin

    def _choice_equal_to(self, action: Action) -> Action:
        for legal in self._table.choices:
            if legal == action:
                return legal
        why = "the game is over" if self.is_over else f"seat {self.to_move} cannot do it now"
        raise IllegalActionError(f"{action!r} is not legal: {why}.")
