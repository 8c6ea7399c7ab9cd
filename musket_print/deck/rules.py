"""The settings that the engine, the referee and the rulebook all read, and the rules' ids."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

PLAYER_COUNTS = (2, 3, 4)
ATTRIBUTES = ("attack", "navigation", "fishing")
GOLD = "gold"
MAX_ROUNDS = 100  # a game that nobody has won by then is cut off


@dataclass(frozen=True, slots=True)
class Rules:
    # The author's numbers.
    winning_gold: int = 10
    hands_per_round: int = 3
    hand_size: int = 4
    cards_per_gold: int = 2
    resources_per_gold: int = 3
    evasion_factor: int = 2
    resource_slots: int = 3
    catch_slots: int = 1
    hold_size: int = 1
    tribute: int = 1
    max_plunder: int = 3
    # Our rulings, where the author's text can be read in more than one way.
    win_check: Literal["at_once", "end_of_hand", "end_of_round"] = "at_once"
    lead_passes: Literal["each_round", "each_hand"] = "each_round"
    resource_slots_hold: Literal["cards", "units"] = "cards"
    bidding: Literal["open", "once_around"] = "open"
    crew_auction_price: Literal["bid", "bid_plus_cost"] = "bid"
    minimum_bid: int = 1
    starting_gold: int = 0
    exchange_wins: Literal["together", "in_turn"] = "together"


class Rule(StrEnum):
    """A rule's id: in the referee's verdicts, the coverage table and the rulebook's sections."""

    SETUP = "setup"
    DEAL = "deal"
    EMPTY_DECK = "empty-deck"
    TURN = "turn"
    SELL = "sell"
    DISCARD = "discard"
    HOLD = "hold"
    RESOURCE = "resource"
    UPGRADE = "upgrade"
    TRADE_IN = "trade-in"
    CATCH = "catch"
    CREW = "crew"
    PASSIVE = "passive"
    SHIP_PASSIVE = "ship-passive"
    TOKENS = "tokens"
    SELL_RESOURCES = "sell-resources"
    CASH_CATCH = "cash-catch"
    TRIBUTE = "tribute"
    AUCTION = "auction"
    BID = "bid"
    PURCHASE = "purchase"
    COMBAT = "combat"
    PLUNDER = "plunder"
    EVASION = "evasion"
    NEW_ROUND = "new-round"
    WIN = "win"
