"""The whole state of a game."""

from copy import copy
from dataclasses import dataclass, field
from functools import partial
from hashlib import shake_128
from operator import attrgetter
from struct import unpack
from typing import Any

from musket_print.deck.model import Deck
from musket_print.deck.rules import Rules
from musket_print.engine.actions import Action, Asking
from musket_print.engine.events import Event
from musket_print.engine.notes import Notes, events_of, tally_of
from musket_print.engine.pieces import Piece, Pieces, pieces_of
from musket_print.engine.player import Player
from musket_print.engine.view import Phase, View

_NAVIGATION = attrgetter("navigation")


@dataclass(slots=True, eq=False, repr=False)
class Table:
    deck: Deck
    players: list[Player]
    seed: int
    rules: Rules = field(init=False)
    pieces: Pieces = field(init=False)
    cards: dict[str, Piece] = field(init=False)
    lead: int = field(init=False)
    in_turn_order: list[Player] = field(init=False)  # the lead first
    _seats_in_order: tuple[int, ...] = field(init=False)
    shuffles: int = 0
    pile: list[str] = field(default_factory=list)  # top first
    discards: list[str] = field(default_factory=list)
    sales: list[str] = field(default_factory=list)
    phase: Phase = "hand"
    round: int = 0
    hand_number: int = 0
    waiting: list[int] = field(default_factory=list)  # seats still to act, the one to move first
    lot: str | None = None
    bid: int = 0
    bidder: int | None = None
    priority: list[int] = field(default_factory=list)  # for this lot, highest first
    winner: int | None = None
    choices: list[Action] = field(default_factory=list)
    asking: Asking | None = None  # the rule that waits for one of the choices
    notes: Notes = field(default_factory=list[Any])  # all that has happened
    _events: list[Event] = field(default_factory=list)  # those read so far

    def __post_init__(self) -> None:
        self.rules = self.deck.rules
        self.pieces = pieces_of(self.deck)
        self.cards = self.pieces.cards
        self.give_lead(0)

    def __getstate__(self) -> dict[str, object]:
        """A copy shares the deck's pieces. It starts its own generator, since none can be copied,
        so whatever a rule knows when it asks for a choice must be on the table."""
        left_out = "pieces", "cards", "asking"
        return {name: getattr(self, name) for name in self.__slots__ if name not in left_out}

    def __setstate__(self, state: dict[str, object]) -> None:
        for name, value in state.items():
            setattr(self, name, value)
        self.pieces = pieces_of(self.deck)
        self.cards, self.asking = self.pieces.cards, None

    @property
    def events(self) -> list[Event]:
        self._events += events_of(self.notes[len(self._events) :])
        return self._events

    @property
    def to_move(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    def by_navigation(self) -> list[Player]:
        """Highest first, ties in turn order."""
        return sorted(self.in_turn_order, key=_NAVIGATION, reverse=True)

    def rivals(self, player: Player) -> list[Player]:
        """From the player's left."""
        return self.players[player.seat + 1 :] + self.players[: player.seat]

    def give_lead(self, seat: int) -> None:
        self.lead = seat
        self._seats_in_order = (*range(seat, len(self.players)), *range(seat))
        self.in_turn_order = self.players[seat:] + self.players[:seat]

    def pass_lead(self) -> None:
        self.give_lead((self.lead + 1) % len(self.players))

    def queue_up(self) -> None:
        self.waiting = [*self._seats_in_order]

    def shuffled(self, cards: list[str]) -> list[str]:
        self.shuffles += 1
        return shuffled(cards, f"{self.seed}/{len(self.players)}/{self.shuffles}")

    def tally(self) -> None:
        players = [player.counted() for player in self.players]
        self.notes.append((tally_of, players, len(self.pile), len(self.discards), len(self.sales)))

    def view(self, seat: int) -> View:
        player = self.players[seat]
        # By position, since a bot's every move pays for this.
        return View(
            self.deck,
            seat,
            tuple(player.hand),
            player.hold,
            tuple(map(Player.public, self.players)),
            self.phase,
            self.round,
            self.hand_number,
            self.lead,
            self.to_move,
            len(self.pile),
            len(self.discards),
            len(self.sales),
            self.lot,
            self.bid,
            self.bidder,
            tuple(self.waiting),
        )

    def clone(self) -> "Table":
        twin = copy(self)
        twin.players = [player.clone() for player in self.players]
        twin.pile, twin.discards, twin.sales = self.pile[:], self.discards[:], self.sales[:]
        twin.waiting, twin.notes, twin._events = self.waiting[:], self.notes[:], self._events[:]
        twin.give_lead(self.lead)
        return twin


def shuffled(items: list[str], seed: str) -> list[str]:
    """Sorts by numbers hashed from the seed. Unlike `random.shuffle`, that is the same in every
    version of Python, and it leaves a game no generator to copy."""
    numbers = unpack(f"<{len(items)}I", shake_128(seed.encode()).digest(4 * len(items)))
    return sorted(items, key=partial(next, map(float, numbers)))  # floats sort faster
