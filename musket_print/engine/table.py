"""The whole state of a game."""

from copy import copy
from functools import partial
from hashlib import shake_128
from operator import attrgetter
from struct import unpack

from musket_print.deck.model import Deck
from musket_print.engine.actions import Action
from musket_print.engine.events import Event, Tally
from musket_print.engine.pieces import pieces_of
from musket_print.engine.player import Player
from musket_print.engine.view import Phase, View

_NAVIGATION = attrgetter("navigation")


class Table:
    def __init__(self, deck: Deck, players: list[Player], seed: int) -> None:
        self.deck = deck
        self.rules = deck.rules
        self.pieces = pieces_of(deck)
        self.cards = self.pieces.cards
        self.players = players
        self.seed = seed
        self.shuffles = 0
        self.pile: list[str] = []  # top first
        self.discards: list[str] = []
        self.sales: list[str] = []
        self.phase: Phase = "hand"
        self.round = 0
        self.hand_number = 0
        self.lead = 0
        self.waiting: list[int] = []  # seats still to act; the first is the one to move
        self.lot: str | None = None
        self.bid = 0
        self.bidder: int | None = None
        self.priority: list[int] = []  # for this lot, highest first
        self.winner: int | None = None
        self.choices: list[Action] = []
        self.events: list[Event] = []

    @property
    def to_move(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    def in_turn_order(self) -> list[Player]:
        return self.players[self.lead :] + self.players[: self.lead]

    def by_navigation(self) -> list[Player]:
        """Highest first, ties in turn order."""
        return sorted(self.in_turn_order(), key=_NAVIGATION, reverse=True)

    def rivals(self, player: Player) -> list[Player]:
        """From the player's left."""
        return self.players[player.seat + 1 :] + self.players[: player.seat]

    def pass_lead(self) -> None:
        self.lead = (self.lead + 1) % len(self.players)

    def shuffled(self, cards: list[str]) -> list[str]:
        self.shuffles += 1
        return shuffled(cards, f"{self.seed}/{len(self.players)}/{self.shuffles}")

    def tally(self) -> None:
        players = tuple(map(Player.public, self.players))
        self.events.append(Tally(players, len(self.pile), len(self.discards), len(self.sales)))

    def view(self, seat: int) -> View:
        player = self.players[seat]
        # By position, since a bot's every move pays for this.
        return View(
            self.deck,
            seat,
            player.hand,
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
        twin.players = [copy(player) for player in self.players]
        twin.pile, twin.discards, twin.sales = self.pile[:], self.discards[:], self.sales[:]
        twin.waiting, twin.events = self.waiting[:], self.events[:]
        return twin


def shuffled(items: list[str], seed: str) -> list[str]:
    """Sorts by numbers hashed from the seed. Unlike `random.shuffle`, that is the same in every
    version of Python, and it leaves a game no generator to copy."""
    numbers = unpack(f"<{len(items)}I", shake_128(seed.encode()).digest(4 * len(items)))
    return sorted(items, key=partial(next, iter(numbers)))
