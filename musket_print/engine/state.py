"""The whole state of a game: plain data, which is cheap to copy at any moment."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from musket_print.engine import codes as c
from musket_print.engine.cards import Cards, CompiledCard, CompiledDeck, Part, Step
from musket_print.engine.chance import number_below, shuffled
from musket_print.engine.moves import Move
from musket_print.engine.observer import UNOBSERVED, Observer
from musket_print.engine.player import Player
from musket_print.engine.queues import EMPTY, Queue, Seats, first_in

# By player count, then by the seat that comes first.
_SEATS_FROM: Final[list[list[Seats]]] = [
    [(*range(first, count), *range(first)) for first in range(count)] for count in range(5)
]


# Not `acyclic`: Python frees a long chain of objects safely only if its collector knows them.
@final
@mypyc_attr(free_list_len=1)
class Task:
    """One thing that an effect still has to do.

    Copies of a state share it, so only the move or task that schedules it may change it.
    """

    __slots__ = (
        "amount", "die", "index", "kind", "next", "other", "owner", "part", "picked", "seat",
        "that",
    )  # fmt: skip

    def __init__(self, kind: i64, part: Part, owner: i64, seat: i64, other: i64) -> None:
        self.kind = kind
        self.part = part
        self.owner = owner  # of the card
        self.seat = seat  # who acts
        self.other = other  # their opponent, or the rival that an outcome is aimed at
        self.die: i64 = 0  # what the effect has rolled, if anything
        self.index: i64 = 0  # of the outcome among the part's steps, or of the copy that fires
        self.amount: i64 = 0  # what is left to do of an outcome; for a whole part, its multiplier
        self.picked: tuple[int, ...] = ()
        self.that: i64 = c.NOTHING  # "that card" and its place, if the effect speaks of it
        self.next: Task | None = None  # on the agenda

    def followed_by(self, kind: i64) -> "Task":
        task = Task(kind, self.part, self.owner, self.seat, self.other)
        task.die, task.index, task.amount = self.die, self.index, self.amount
        task.picked, task.that = self.picked, self.that
        return task

    @property
    def step(self) -> Step:
        return self.part.steps[self.index]

    @property
    def is_price(self) -> bool:
        return self.index < self.part.price_steps


@final
class Standing:
    """A conditional modifier in play, and whose it is."""

    def __init__(self, seat: i64, part: Part) -> None:
        self.seat = seat
        self.part = part


@final
class Sighting:
    """Hidden cards that a player was shown. `among` is all that the place held at the time."""

    def __init__(self, seat: i64, owner: i64, place: i64, cards: Cards, among: Cards) -> None:
        self.seat = seat
        self.owner = owner
        self.place = place
        self.cards = cards
        self.among = among


@final
class Notes:
    """What few decks need to remember, kept together so that the rest copy one field for it."""

    def __init__(self) -> None:
        self.granted: tuple[Task, ...] = ()  # see granted.py
        self.grants: i64 = 0  # so far in the game
        self.marks: tuple[int, ...] = ()  # this round's; see `mark_number`
        self.aside: tuple[Cards, ...] = ((),) * 4  # by seat
        self.lots_in_order: i64 = 0  # so many of the sales come first, unshuffled


NO_NOTES: Final = Notes()


def mark_number(how: i64, seat: i64, card: CompiledCard) -> i64:
    return card.index << 4 | how << 2 | seat


@final
class GameState:
    __slots__ = (
        "agenda", "bid", "bidder", "cancelled", "chain", "choice", "conditional", "count", "deck",
        "defenders", "discards", "hand_number", "has_fired", "just_scheduled", "lead", "lot",
        "next_lead", "notes", "observer", "options", "pile", "players", "priority", "rolls",
        "round", "sales", "seed", "shuffles", "sightings", "stage", "surprises", "tributes_paid",
        "waiting", "winner",
    )  # fmt: skip

    def __init__(self, deck: CompiledDeck, ships: Cards, seed: int) -> None:
        self.deck: Final = deck
        self.seed = seed
        self.observer: Observer = UNOBSERVED
        self.players: Final = [Player(deck, seat, ships[seat]) for seat in range(len(ships))]
        self.count: i64 = len(ships)
        self.pile: Cards = ()  # top first
        self.discards: Cards = ()
        self.sales: Cards = ()
        self.shuffles: i64 = 0
        self.rolls: i64 = 0
        self.surprises: i64 = 0  # the times that luck or a hidden card has decided an effect
        self.has_fired = False  # set by any effect, for whoever cleared it to see
        self.stage: i64 = c.NEXT_TURN
        self.round: i64 = 0
        self.hand_number: i64 = 0
        self.lead: i64 = 0
        self.next_lead: i64 = c.NOBODY  # if an effect has settled it
        self.waiting: Queue = EMPTY  # still to act, the one to move first
        self.tributes_paid: i64 = 0
        self.lot: CompiledCard | None = None
        self.bid: i64 = 0
        self.bidder: i64 = c.NOBODY
        self.priority: Queue = EMPTY  # for this lot, highest first
        self.defenders: Queue = EMPTY  # whom the attacker has still to fight, the next first
        self.cancelled = False  # the fight under way
        self.winner: i64 = c.NOBODY
        self.conditional: tuple[Standing, ...] = ()
        self.sightings: tuple[Sighting, ...] = ()
        self.notes = NO_NOTES  # shared between copies: only `edit_notes` gives ones to change
        self.agenda: Task | None = None  # the next to do, which leads on to the rest
        self.just_scheduled: i64 = 0  # by the task or move under way
        self.chain: Cards = ()  # the cards whose effects could be looping in this turn or phase
        self.choice: Task | None = None  # the task that waits for one of `options`
        self.options: tuple[Move, ...] = ()

    def copy_from(self, other: "GameState") -> None:
        """For a state of the same deck and player count. The observer stays as it is."""
        for player in self.players:
            player.copy_from(other.players[player.seat])
        self.seed = other.seed
        self.pile = other.pile
        self.discards = other.discards
        self.sales = other.sales
        self.shuffles = other.shuffles
        self.rolls = other.rolls
        self.surprises = other.surprises
        self.has_fired = other.has_fired
        self.stage = other.stage
        self.round = other.round
        self.hand_number = other.hand_number
        self.lead = other.lead
        self.next_lead = other.next_lead
        self.waiting = other.waiting
        self.tributes_paid = other.tributes_paid
        self.lot = other.lot
        self.bid = other.bid
        self.bidder = other.bidder
        self.priority = other.priority
        self.defenders = other.defenders
        self.cancelled = other.cancelled
        self.winner = other.winner
        self.conditional = other.conditional
        self.sightings = other.sightings
        self.notes = other.notes
        self.agenda, self.just_scheduled = other.agenda, 0
        self.chain = other.chain
        self.choice = other.choice
        self.options = other.options

    def copy(self) -> "GameState":
        """An unobserved one."""
        twin = GameState(self.deck, tuple([player.ship for player in self.players]), self.seed)
        twin.copy_from(self)
        return twin

    @property
    def to_move(self) -> i64:
        if self.choice is not None:
            return self.choice.seat
        return first_in(self.waiting)

    @property
    def mover(self) -> Player:
        """The player whose turn it is, whoever an effect may be asking."""
        return self.players[first_in(self.waiting)]

    def seats_from(self, first: i64) -> Seats:
        return _SEATS_FROM[self.count][first]

    def turn_order(self) -> Seats:
        return self.seats_from(self.lead)

    def seat_of(self, ship: CompiledCard) -> i64:
        return next(player.seat for player in self.players if player.ship is ship)

    def left_of(self, seat: i64) -> i64:
        return (seat + 1) % self.count

    def right_of(self, seat: i64) -> i64:
        return (seat + self.count - 1) % self.count

    def cards_in(self, seat: i64, place: i64) -> Cards:
        if place == c.PILE:
            return self.pile
        if place == c.DISCARDS:
            return self.discards
        if place == c.SALES:
            return self.sales
        if place == c.ASIDE:
            return self.notes.aside[seat]
        if place == c.LOT:
            return () if self.lot is None else self.lot.alone
        return self.players[seat].cards_in(place)

    def set_hidden(self, seat: i64, place: i64, cards: Cards) -> None:
        if place == c.PILE:
            self.pile = cards
        elif place == c.DISCARDS:
            self.discards = cards
        elif place == c.SALES:
            self.sales = cards
        elif place == c.ASIDE:
            notes = self.edit_notes()
            notes.aside = (*notes.aside[:seat], cards, *notes.aside[seat + 1 :])
        elif place == c.LOT:
            self.lot = cards[0] if cards else None
        elif place == c.HAND:
            self.players[seat].hand = cards
        else:
            self.players[seat].hold = cards

    def shuffled(self, cards: Cards) -> Cards:
        self.shuffles += 1
        return shuffled(cards, f"{self.seed}/{self.count}/{self.shuffles}")

    def random_below(self, limit: i64) -> i64:
        self.rolls += 1
        self.surprises += 1
        return number_below(limit, f"{self.seed}/{self.count}/roll/{self.rolls}")

    def add_to_record(self, player: Player, measure: i64, amount: i64) -> None:
        if self.deck.keeps_records:
            player.set_record(measure, player.recorded(measure) + amount)

    def edit_notes(self) -> Notes:
        old, self.notes = self.notes, Notes()
        self.notes.granted, self.notes.grants = old.granted, old.grants
        self.notes.marks, self.notes.lots_in_order = old.marks, old.lots_in_order
        self.notes.aside = old.aside
        return self.notes

    def add_mark(self, how: i64, seat: i64, card: CompiledCard) -> None:
        notes = self.edit_notes()
        notes.marks += (mark_number(how, seat, card),)

    def marks_on(self, how: i64, seat: i64, card: CompiledCard) -> i64:
        if not self.notes.marks:
            return 0
        return self.notes.marks.count(mark_number(how, seat, card))

    def schedule(self, task: Task) -> None:
        """After what the task or move under way has scheduled, and ahead of everything older."""
        last: Task | None = None
        for _ in range(self.just_scheduled):
            last = self.agenda if last is None else last.next
        if last is None:
            task.next, self.agenda = self.agenda, task
        else:
            task.next, last.next = last.next, task
        self.just_scheduled += 1

    def tasks(self) -> list[Task]:
        """The whole agenda, in order."""
        tasks, task = [], self.agenda
        while task is not None:
            tasks.append(task)
            task = task.next
        return tasks

    def set_tasks(self, tasks: list[Task]) -> None:
        self.agenda = None
        for task in reversed(tasks):
            copy = task.followed_by(task.kind)
            copy.next, self.agenda = self.agenda, copy

    def ask(self, task: Task, options: list[Move]) -> None:
        self.choice, self.options = task, tuple(options)
