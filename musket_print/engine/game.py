"""The public face of the engine."""

from collections.abc import Sequence
from secrets import randbits
from typing import Any

from musket_print.deck.model import Deck
from musket_print.engine import codes, flow
from musket_print.engine.actions import Action
from musket_print.engine.cards import compile_deck
from musket_print.engine.errors import IllegalActionError
from musket_print.engine.events import Chose, Event
from musket_print.engine.moves import as_action, as_move
from musket_print.engine.playing import OBSTACLE_NAMES, obstacle
from musket_print.engine.recording import Recorder
from musket_print.engine.state import GameState
from musket_print.engine.view import View
from musket_print.engine.viewing import seat_or_none, state_of, view_of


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
        self._start(deck, players, randbits(32) if seed is None else seed, ships)

    def _start(self, deck: Deck, players: int, seed: int, ships: Sequence[str] | None) -> None:
        recorder = Recorder(compile_deck(deck))
        self._adopt(deck, flow.new_game(recorder.deck, players, seed, ships, recorder), recorder)

    def _adopt(self, deck: Deck, state: GameState, recorder: Recorder) -> None:
        self._deck, self._state, self._recorder = deck, state, recorder
        self._actions: list[Action] | None = None

    @property
    def seed(self) -> int:
        return self._state.seed

    @property
    def is_over(self) -> bool:
        return self._state.stage == codes.OVER

    @property
    def winner(self) -> int | None:
        """None until the game is won, and for good if it was cut off after 100 rounds."""
        return seat_or_none(self._state.winner)

    @property
    def to_move(self) -> int | None:
        return seat_or_none(self._state.to_move)

    @property
    def events(self) -> list[Event]:
        """All that has happened, hidden cards included."""
        return self._recorder.events[:]

    def legal_actions(self) -> list[Action]:
        return self._legal_actions()[:]

    def _legal_actions(self) -> list[Action]:
        if self._actions is None:
            state = self._state
            self._actions = [as_action(state.deck, move) for move in flow.legal_moves(state)]
        return self._actions

    def apply(self, action: Action) -> None:
        actions = self._legal_actions()
        if action not in actions:
            why = "the game is over" if self.is_over else f"seat {self.to_move} cannot do it now"
            raise IllegalActionError(f"{action!r} is not legal: {why}.")
        self._actions = None
        flow.apply(self._state, as_move(self._state.deck, actions[actions.index(action)]))

    def view(self, seat: int) -> View:
        if seat not in range(self._state.count):
            raise ValueError(f"There is no seat {seat!r} in this game.")
        return view_of(self._state, int(seat), self._deck)

    def clone(self) -> "Game":
        twin = type(self).__new__(type(self))
        twin.__dict__.update(self.__dict__)
        state, recorder = self._state.copy(), Recorder(self._state.deck)
        state.observer, recorder.events = recorder, self._recorder.events[:]
        twin._adopt(self._deck, state, recorder)
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """Compiled objects cannot be pickled, so a copy is played again from its actions."""
        saved = {k: v for k, v in self.__dict__.items() if k not in ("_state", "_recorder")}
        ships = [player.ship.id for player in self._state.players]
        actions = [event.action for event in self._recorder.events if isinstance(event, Chose)]
        return saved | {"_replay": (self._state.seed, ships, actions)}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        seed, ships, actions = saved["_replay"]
        self.__dict__.update({key: value for key, value in saved.items() if key != "_replay"})
        self._start(self._deck, len(ships), seed, ships)
        for action in actions:
            flow.apply(self._state, as_move(self._state.deck, action))


def why_not_playable(view: View, card: str, trade_in: bool = False) -> str | None:
    """`trade_in`, `needs`, `room`, `resources` or `gold`; None if this player could play it."""
    state = state_of(view)
    reason = obstacle(state, state.players[view.seat], state.deck.by_id[card], trade_in)
    return OBSTACLE_NAMES[reason]
