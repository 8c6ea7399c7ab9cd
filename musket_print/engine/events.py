"""What happens in a game, hidden cards included. Cards and ships are named by id.

Events are not frozen, which would triple their cost. Nothing changes one once it is made.
"""

from dataclasses import dataclass

from musket_print.engine.actions import Action
from musket_print.engine.view import PlayerView

Ids = tuple[str, ...]


class Event:
    __slots__ = ()


@dataclass(slots=True)
class Started(Event):
    seed: int
    ships: Ids  # by seat


@dataclass(slots=True)
class RoundBegan(Event):
    round: int
    lead: int
    pile: Ids  # newly shuffled, top first


@dataclass(slots=True)
class Reshuffled(Event):
    """The pile cannot fill the coming deal, so the discards go under it in this order."""

    cards: Ids


@dataclass(slots=True)
class HandBegan(Event):
    hand: int
    lead: int
    size: int  # cards for each player


@dataclass(slots=True)
class Dealt(Event):
    """One for each player in turn order, each taking the top `size` cards."""

    seat: int
    cards: Ids


@dataclass(slots=True)
class TurnBegan(Event):
    """The player's hold joins their hand. The turn lasts until the hand is empty."""

    seat: int


@dataclass(slots=True)
class Chose(Event):
    """Comes before the choice's consequences. Bids and passes have no other event.

    A player who cannot bid, or has too few tokens to sell, is not asked.
    """

    seat: int
    action: Action


@dataclass(slots=True)
class Sold(Event):
    seat: int
    cards: Ids
    gold: int


@dataclass(slots=True)
class Discarded(Event):
    seat: int
    card: str


@dataclass(slots=True)
class Stowed(Event):
    seat: int
    card: str


@dataclass(slots=True)
class Played(Event):
    seat: int
    card: str
    gold: int = 0  # paid for crew, apart from any bid
    cards: Ids = ()  # resource cards paid with; each supplies at least one unit
    tokens: Ids = ()  # tokens paid for what the cards did not cover, sorted
    change: Ids = ()  # what the cards had left over, now tokens, sorted
    traded: str | None = None  # the upgrade given up: the earliest played copy


@dataclass(slots=True)
class Fired(Event):
    """A passive's trigger came and its condition held. Its outcomes follow, if not nil."""

    seat: int
    card: str  # a loot card or a ship


@dataclass(slots=True)
class Gained(Event):
    """By a passive. `take` is the rival's `Lost`, then this."""

    seat: int
    good: str  # gold or a resource
    amount: int


@dataclass(slots=True)
class Lost(Event):
    seat: int
    good: str
    amount: int


@dataclass(slots=True)
class Boosted(Event):
    """A bonus until the round ends."""

    seat: int
    attribute: str
    amount: int


@dataclass(slots=True)
class ExchangeBegan(Event):
    pass


@dataclass(slots=True)
class Converted(Event):
    """A resource card becomes tokens."""

    seat: int
    card: str
    tokens: Ids  # sorted


@dataclass(slots=True)
class ResourcesSold(Event):
    seat: int
    tokens: Ids
    gold: int


@dataclass(slots=True)
class Cashed(Event):
    seat: int
    card: str
    gold: int


@dataclass(slots=True)
class TributePaid(Event):
    """For attack, navigation and fishing in that order, where one has a sole leader."""

    seat: int
    attribute: str
    gold: int


@dataclass(slots=True)
class AuctionBegan(Event):
    lots: Ids  # the shuffled sales pile, top first


@dataclass(slots=True)
class Revealed(Event):
    card: str


@dataclass(slots=True)
class Unsold(Event):
    """A catch, or a card without bids, is discarded."""

    card: str


@dataclass(slots=True)
class Bought(Event):
    seat: int
    card: str
    gold: int


@dataclass(slots=True)
class CombatBegan(Event):
    """The order of attackers is set now. Levels are read afresh for each fight."""


@dataclass(slots=True)
class Plundered(Event):
    attacker: int
    defender: int
    gold: int  # may be 0


@dataclass(slots=True)
class Evaded(Event):
    attacker: int
    defender: int


@dataclass(slots=True)
class Tally(Event):
    """The table as the engine has it: after each hand, exchange, auction and combat, ahead of
    any check for a win there, and once more as the game's last event."""

    players: tuple[PlayerView, ...]
    pile_size: int
    discards_size: int
    sales_size: int


@dataclass(slots=True)
class Won(Event):
    seat: int


@dataclass(slots=True)
class CutOff(Event):
    """Nobody has won after the last round allowed."""

    rounds: int
