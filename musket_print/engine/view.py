"""What one player can see. A view is a copy: it does not follow the game, or lead back to it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from musket_print.deck.model import Deck

# In `purchase`, the winner of an auction plays or stows the card. `combat` asks for no choice.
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
