"""What happens in a game, hidden cards included. Cards and ships are named by id.

Nothing changes an event once it is made. A `why` holds the numbers that the rule went by, for
telling the game. It takes no part in comparing events, and a log of release 1.0 has none.
The same goes for a `cause`.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from musket_print.engine.actions import Action
from musket_print.engine.view import PlayerView

Ids = tuple[str, ...]


class Event:
    __slots__ = ()


class Cause(NamedTuple):
    seat: int  # whose effect it is
    card: str
    doer: int
    is_price: bool


@dataclass(slots=True)
class EffectEvent(Event):
    """Something that effects do. It has no `cause` if a rule did it, as in a deal or a price."""

    cause: Cause | None = field(default=None, compare=False, repr=False, kw_only=True)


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
    """The pile cannot fill the coming deal or draw, so the discards go under it in this order."""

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
    gold: int = 0  # paid, apart from any bid
    cards: Ids = ()  # resource cards paid with; each supplies at least one unit
    tokens: Ids = ()  # tokens paid for what the cards did not cover, sorted
    change: Ids = ()  # what the cards had left over, now tokens, sorted
    traded: str | None = None  # the upgrade given up: the earliest played copy


@dataclass(slots=True)
class Fired(Event):
    """An effect goes ahead, or its `else` does. What it does follows, unless that is nothing."""

    seat: int
    card: str  # a loot card or a ship


@dataclass(slots=True)
class Gained(EffectEvent):
    """By a passive. `take` is the rival's `Lost`, then this."""

    seat: int
    good: str  # gold or a resource
    amount: int


@dataclass(slots=True)
class Lost(EffectEvent):
    seat: int
    good: str
    amount: int


@dataclass(slots=True)
class Boosted(EffectEvent):
    """A bonus until the round ends."""

    seat: int
    attribute: str
    amount: int


@dataclass(slots=True)
class Modified(EffectEvent):
    """Any other modifier that follows a trigger: `modifier: {key: amount}` on the card."""

    seat: int
    modifier: str
    key: str
    amount: int
    lasts: str  # as on the card: round, game, turn, fight, next_card and so on
    rival: int | None = field(default=None, repr=False)  # if it holds against them alone


@dataclass(slots=True)
class CountersChanged(EffectEvent):
    seat: int
    card: str
    amount: int  # negative if they are taken off
    total: int


@dataclass(slots=True)
class HandedOver(EffectEvent):
    """A card in play moves itself to a rival's ship."""

    seat: int
    card: str
    rival: int


@dataclass(slots=True)
class TurnedOver(EffectEvent):
    """The top cards of the deck are shown to everyone, and discarded in this order."""

    seat: int
    cards: Ids


@dataclass(slots=True)
class Rolled(EffectEvent):
    seat: int
    face: int


@dataclass(slots=True)
class Moved(EffectEvent):
    """By an effect, or as an extra card of a deal. Places have the vocabulary's names, and the
    piles and the `lot` have no seat."""

    card: str
    seat: int | None
    place: str
    to_seat: int | None
    to_place: str


@dataclass(slots=True)
class Looked(EffectEvent):
    """Hidden cards are shown to one player: sorted, but for a `look` at the top of the deck."""

    seat: int
    owner: int | None
    place: str
    cards: Ids


@dataclass(slots=True)
class Swapped(EffectEvent):
    seat: int
    rival: int
    place: str  # hand or hold


@dataclass(slots=True)
class LeadTaken(EffectEvent):
    """This player leads the next round."""

    seat: int


@dataclass(slots=True)
class CardAffected(EffectEvent):
    """Without moving: it is `picked` and shown, `kept`, `copied` or `disabled`. With `postponed`,
    an effect of the card waits for later."""

    seat: int
    how: str
    card: str
    owner: int | None


@dataclass(slots=True)
class Redirected(EffectEvent):
    """The attack under way falls on this rival."""

    seat: int
    rival: int


@dataclass(slots=True)
class PutAway(EffectEvent):
    """The cards that a player saw at the top of the deck, and did not take."""

    seat: int
    cards: Ids
    place: str  # discards or bottom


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


class TributeReason(NamedTuple):
    level: int
    best_rival: int


@dataclass(slots=True)
class TributePaid(Event):
    """For attack, navigation and fishing in that order, where one has a sole leader."""

    seat: int
    attribute: str
    gold: int
    why: TributeReason | None = field(default=None, compare=False, repr=False)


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


class PlunderReason(NamedTuple):
    offence: int
    defence: int
    more: int  # added to the advantage by effects
    most: int
    less: int  # taken off by effects, after `most`
    within_reach: int  # of the defender's gold
    capped: bool  # `most` cut the plunder
    short: bool  # the defender had too little


@dataclass(slots=True)
class Plundered(Event):
    attacker: int
    defender: int
    gold: int  # may be 0
    why: PlunderReason | None = field(default=None, compare=False, repr=False)


class EvasionReason(NamedTuple):
    pursuit: int
    escape: int
    factor: int


@dataclass(slots=True)
class Evaded(Event):
    attacker: int
    defender: int
    why: EvasionReason | None = field(default=None, compare=False, repr=False)


@dataclass(slots=True)
class CalledOff(Event):
    """An effect has stopped a fight before any gold moved."""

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
