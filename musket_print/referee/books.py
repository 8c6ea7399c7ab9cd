"""The referee's books: the table as the rules say it must be, and the events left to read."""

from collections.abc import Callable, Sequence
from operator import length_hint
from typing import TypeVar

from musket_print.deck.model import Deck
from musket_print.deck.rules import Rule
from musket_print.engine.actions import Action
from musket_print.engine.events import Chose, Event, Fired
from musket_print.engine.notes import Fields, Note, event_of
from musket_print.referee.foul import Foul, blame
from musket_print.referee.seat import Seat

E = TypeVar("E", bound=Event)


def found_in(note: Note | None) -> Event | None:
    """None, where the notes have run out."""
    return event_of(note) if note else None


class Books:
    def __init__(self, deck: Deck, notes: Sequence[Note]) -> None:
        self.deck = deck
        self.rules = deck.rules
        self.card = deck.card.copy()  # a plain dict is quicker to read
        self.notes = notes
        self.unread = iter(notes)
        self.in_exchange = False  # tells which rule an unasked pass is under
        self.seats: list[Seat] = []
        self.order: list[Seat] = []  # turn order, the lead first
        self.pile: list[str] = []  # top first
        self.discards: list[str] = []
        self.sales: list[str] = []
        self.win_at_once = deck.rules.win_check == "at_once"
        self.slots_hold_units = deck.rules.resource_slots_hold == "units"

    def next_event(self) -> Event | None:
        return found_in(next(self.unread, None))

    def read(self, due: type[E], rule: Rule) -> E:
        """The next event, which `rule` says must be of this kind."""
        event = self.next_event()
        if type(event) is not due:
            raise self.out_of_place(due, rule, event)
        return event

    def choice(self, seat: Seat, rule: Rule) -> Action:
        """What the player chose, now that `rule` gives them a choice."""
        note = next(self.unread, None)
        if note is None or note[0] is not Chose:
            raise self.out_of_place(Chose, rule, found_in(note))
        if note[1] != seat.number:
            raise self.foul(rule, f"it is for seat {seat.number} to choose")
        action: Action = note[2]
        return action

    def expect(self, due: tuple[Callable[[*Fields], Event], *Fields], rule: Rule) -> None:
        """The next event must be exactly this one."""
        note = next(self.unread, None)
        if note != due:
            raise self.differs(event_of(due), rule, found_in(note))

    def differs(self, due: Event, rule: Rule, found: Event | None) -> Foul:
        if type(found) is not type(due):
            return self.out_of_place(type(due), rule, found)
        return self.foul(rule, f"the rules call for {due}")

    def foul(self, rule: Rule, reason: str) -> Foul:
        """A foul at the event last read."""
        index = len(self.notes) - length_hint(self.unread) - 1
        event = event_of(self.notes[index])
        if rule is Rule.PASSIVE and isinstance(event, Fired) and event.card in self.deck.ship:
            rule = Rule.SHIP_PASSIVE
        return Foul(rule, index, f"Event {index} is {event}, but {reason}.")

    def out_of_place(self, due: type[Event], rule: Rule, found: Event | None) -> Foul:
        if found is None:
            return Foul(rule, len(self.notes), f"The events stop where {due.__name__} is due.")
        rule = blame(due, rule, found, self.in_exchange)
        return self.foul(rule, f"{due.__name__} is due")

    def pass_the_lead(self) -> None:
        self.order = self.order[1:] + self.order[:1]

    def rivals(self, seat: Seat) -> list[Seat]:
        """The other players, from this one's left."""
        return self.seats[seat.number + 1 :] + self.seats[: seat.number]

    def by_navigation(self) -> list[Seat]:
        """Highest first, ties in turn order."""
        return sorted(self.order, key=lambda seat: -seat.level["navigation"])
