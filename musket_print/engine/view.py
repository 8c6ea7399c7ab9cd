"""What one player can see. A view is a copy: it does not follow the game, or lead back to it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from musket_print.deck.model import Deck
from musket_print.deck.passives import Passive
from musket_print.engine.actions import Action

# In `purchase`, the winner of an auction plays or stows the card. Only effects ask in `combat`.
Phase = Literal["hand", "exchange", "auction", "purchase", "combat", "over"]


class PlayerView(NamedTuple):
    """All that is public about a player. Levels include this round's bonuses."""

    ship: str
    gold: int
    attack: int
    navigation: int
    fishing: int
    aboard: tuple[str, ...]  # upgrades and crew, in the order played
    resources: tuple[str, ...]  # resource cards in play, in the order played
    catches: tuple[str, ...]  # in the order played
    tokens: tuple[str, ...]  # one resource name a token, sorted
    cards_in_hand: int
    cards_in_hold: int


class Seen(NamedTuple):
    """Hidden cards that an effect showed to this player, and that have not moved since."""

    owner: int | None  # None for the deck, the discards and the sales
    place: str
    cards: tuple[str, ...]


class Question(NamedTuple):
    """What the player to move is being asked, apart from the usual choices of the phase.

    `about` is `use`, `either`, `rival`, `hold`, the name of an outcome (`play_card` for `play`),
    `trade_in`, `price` or `wild` (for an `any` on a card), or the kind of an action that is being
    chosen a piece at a time.
    """

    about: str
    card: str | None = None  # whose effect it is
    part: Passive | None = None  # the part of that effect which asks
    amount: int = 0  # still to choose
    rival: int | None = None
    that: str | None = None  # the card that the effect calls "that card"


class EngineDetails(NamedTuple):
    """The rest of what is public, in the engine's own numbers. It is no part of the API."""

    stage: int
    next_lead: int
    tributes_paid: int
    priority: tuple[int, ...]
    defenders: tuple[int, ...]
    cancelled: bool
    chain: tuple[str, ...]
    boosts: tuple[tuple[tuple[int, int, int], ...], ...]  # by seat, as are the next four
    lasting: tuple[tuple[tuple[int, int, int], ...], ...]
    counters: tuple[tuple[tuple[str, int], ...], ...]  # by card id
    records: tuple[tuple[int, ...], ...]
    spent: tuple[tuple[int, ...], ...]
    agenda: tuple[tuple[int, ...], ...]
    choice: tuple[int, ...]
    options: tuple[Action, ...]  # only for the player who is asked
    granted: tuple[tuple[int, ...], ...]
    grants: int
    marks: tuple[tuple[int, int, str], ...]  # how, whose, and the card; sales only if one's own
    lots_in_order: int
    aside: tuple[tuple[str, ...], ...]  # by seat


@dataclass(slots=True)
class View:
    deck: Deck = field(repr=False)
    seat: int
    hand: tuple[str, ...]  # on your own turn it includes what was in your hold
    hold: tuple[str, ...]
    players: tuple[PlayerView, ...]  # by seat
    phase: Phase
    round: int  # from 1
    hand_number: int  # from 1, within the round
    lead: int
    to_move: int | None
    pile_size: int
    discards_size: int
    sales_size: int
    lot: str | None  # the card being auctioned
    bid: int  # the standing bid, if there is a bidder
    bidder: int | None
    waiting: tuple[int, ...]  # seats still to act in this hand, step or bidding, next first
    seen: tuple[Seen, ...] = field(repr=False)
    question: Question | None = field(repr=False)
    progress: EngineDetails = field(repr=False)
