"""The whole numbers that stand for the vocabulary's words inside the engine."""

from typing import Final

from mypy_extensions import i64

from musket_print.deck import passives
from musket_print.deck.model import CARD_TYPES

NOBODY: Final = -1  # in place of a seat
NOTHING: Final = -1  # in place of a card, a type or a measure
ALL: Final[i64] = passives.ALL

# Types of card, in the order of CARD_TYPES.
RESOURCE: Final = 0
UPGRADE: Final = 1
CATCH: Final = 2
CREW: Final = 3
SHIP: Final = 4
UNKNOWN: Final = 5  # stands for a hidden card in what a player knows
TYPE_NAMES: Final = (*CARD_TYPES, "ship", "unknown")

# Goods. A resource is its place among the deck's, in alphabetical order.
GOLD: Final = -1
ANY: Final = -2

# Places. The first four hold the cards in play of that type.
HAND: Final = 4
HOLD: Final = 5
ASIDE: Final = 6
PILE: Final = 7
DISCARDS: Final = 8
SALES: Final = 9
LOT: Final = 10
# In place of a place: one card, which nobody chooses.
THIS: Final = 11
THAT: Final = 12
THE_SHIP: Final = 13
PLACE_NAMES: Final = (
    *("resources", "upgrades", "catches", "crew"),
    *("hand", "hold", "aside", "deck", "discards", "sales", "lot", "this", "that", "ship"),
)

# Stats: the numbers that modifiers change. The three levels come first.
STAT_NAMES: Final = tuple(
    f"{effect.name}.{key}"
    for effect in passives.EFFECTS
    if effect.standing
    for key in (*effect.keys, *[passives.ANY] * effect.takes_resources)
)


def _stat(name: str) -> i64:
    return STAT_NAMES.index(name)


ATTACK: Final = 0
NAVIGATION: Final = 1
FISHING: Final = 2
RESOURCE_SLOTS: Final = _stat("slots.resource")
CATCH_SLOTS: Final = _stat("slots.catch")
HOLD_SIZE: Final = _stat("slots.hold")
CREW_DISCOUNT: Final = _stat("discount.gold")
ANY_DISCOUNT: Final = _stat("discount.any")
RESOURCE_DISCOUNTS: Final[i64] = len(STAT_NAMES)  # one for each of the deck's resources, from here
PLUNDER_TAKEN: Final = _stat("plunder.taken")
PLUNDER_SUFFERED: Final = _stat("plunder.suffered")
SAFE_GOLD: Final = _stat("plunder.safe")
OFFENCE: Final = _stat("fight.offence")
DEFENCE: Final = _stat("fight.defence")
ESCAPE: Final = _stat("fight.escape")
PURSUIT: Final = _stat("fight.pursuit")
BID_DISCOUNT: Final = _stat("auction.discount")
BID_PRIORITY: Final = _stat("auction.priority")
IGNORED_LEVELS: Final = _stat("ignore.attack")  # then navigation and fishing
IGNORED_CREW: Final = _stat("ignore.crew")
HAND_SIZE: Final = _stat("adjust.hand_size")
CARDS_PER_GOLD: Final = _stat("adjust.cards_per_gold")
RESOURCES_PER_GOLD: Final = _stat("adjust.resources_per_gold")
TRIBUTE_GOLD: Final = _stat("adjust.tribute")
MAX_PLUNDER: Final = _stat("adjust.max_plunder")
WINNING_GOLD: Final = _stat("adjust.winning_gold")
CAN_ATTACK_ANYONE: Final = _stat("can.attack_anyone")
CAN_ATTACK_ON_TIES: Final = _stat("can.attack_on_ties")
CAN_WIN_TRIBUTE_TIES: Final = _stat("can.win_tribute_ties")
CAN_BID_ON_CATCHES: Final = _stat("can.bid_on_catches")
CAN_IGNORE_HOLD: Final = _stat("can.ignore_hold")
CANNOT_ATTACK: Final = _stat("cannot.attack")
CANNOT_BE_ATTACKED: Final = _stat("cannot.be_attacked")
CANNOT_EVADE: Final = _stat("cannot.evade")
CANNOT_BE_EVADED: Final = _stat("cannot.be_evaded")
CANNOT_BID: Final = _stat("cannot.bid")
CANNOT_TAKE_TRIBUTE: Final = _stat("cannot.take_tribute")
CANNOT_BE_ROBBED: Final = _stat("cannot.be_robbed")
CANNOT_PLAY_FREE: Final = _stat("cannot.play_free")
CANNOT_USE_SHIP: Final = _stat("cannot.use_ship")
CANNOT_WIN: Final = _stat("cannot.win")
CAN_EVADE_IF_FASTER: Final = _stat("can.evade_if_faster")
CATCH_WITH_ATTACK: Final = _stat("can.catch_with_attack")
CATCH_WITH_NAVIGATION: Final = _stat("can.catch_with_navigation")
FIGHT_WITH_NAVIGATION: Final = _stat("can.fight_with_navigation")
FIGHT_WITH_FISHING: Final = _stat("can.fight_with_fishing")
EVADE_WITH_ATTACK: Final = _stat("can.evade_with_attack")
EVADE_WITH_FISHING: Final = _stat("can.evade_with_fishing")
NOT_CREW: Final = _stat("trait.not_crew")  # how many of the player's crew do not count


# Measures. The three levels come first here too.
def _measure(name: str) -> i64:
    return passives.MEASURES.index(name)


CREW_ABOARD: Final = _measure("crew")
UPGRADES_ABOARD: Final = _measure("upgrades")
CATCHES_ABOARD: Final = _measure("catches")
UNITS_HELD: Final = _measure("resources")
GOLD_HELD: Final = _measure("gold")
CARDS_IN_HAND: Final = _measure("hand")
CARDS_IN_HOLD: Final = _measure("hold")
ROUND_NUMBER: Final = _measure("round")
PLAYER_COUNT: Final = _measure("players")
DIE: Final = _measure("die")
RESOURCE_KINDS: Final = _measure("resource_kinds")
RESOURCE_CARDS: Final = _measure("resource_cards")
BEST_CATCH: Final = _measure("best_catch")
CARDS_ASIDE: Final = _measure("aside")
UPGRADES_GIVING: Final = _measure(passives.UPGRADES_GIVING[0])  # plus an attribute
FIRST_RECORD: Final = _measure(passives.RECORDED[0])  # a player's `record` has these, in order
PLAYED_OF_TYPE: Final = _measure("resources_loaded")  # plus a type
CARDS_PLAYED: Final = _measure("cards_played")
SALES_MADE: Final = _measure("sales_made")
CARDS_DISCARDED: Final = _measure("cards_discarded")
AUCTIONS_WON: Final = _measure("auctions_won")
TRIBUTES_TAKEN: Final = _measure("tributes_taken")
ATTACKS_MADE: Final = _measure("attacks_made")
ATTACKS_SUFFERED: Final = _measure("attacks_suffered")
GOLD_PLUNDERED: Final = _measure("gold_plundered")
REVEALED_OF_TYPE: Final = _measure("revealed_resources")  # plus a type
LAST_PLUNDER: Final = _measure("last_plunder")
GOLD_LOST: Final = _measure("gold_lost")
CATCHES_CASHED: Final = _measure("catches_cashed")
LAST_BID: Final = _measure("last_bid")
FIRST_OF_THAT: Final = _measure(passives.THAT_MEASURES[0])  # a card's `as_that` has these, in order
THAT_SOLD_BY_YOU: Final = _measure("that_sold_by_you")
BLANK_RECORD: Final[list[i64]] = [0] * len(passives.RECORDED)
UNITS_OF: Final = 100  # plus a resource
COPIES_OF: Final = 1_000_000  # plus a card's index
COUNTERS_ON: Final = 2_000_000  # the same

# Tests of a measure.
AT_LEAST: Final = 0
AT_MOST: Final = 1
RIVAL_HAS: Final = 2
LEADING: Final = 3
TRAILING: Final = 4
BEHIND: Final = 5
MORE_THAN_RIVAL: Final = 6
LESS_THAN_RIVAL: Final = 7
RIVAL_AT_MOST: Final = 8

# How long a modifier lasts, in the order of `passives.LASTS`.
FOR_ROUND: Final = 0
FOR_GAME: Final = 1
FOR_TURN: Final = 2
FOR_FIGHT: Final = 3
FOR_NEXT_CARD: Final = 4  # plus a type, other than a resource, for the next card of that type
FOR_NEXT_ROUND: Final = 8
FOR_PLAY: Final = 9
WHILE_IN_PLAY: Final = 10  # a player's boost adds the card's index

# When an effect ends that a player has without its card.
WITH_ITS_MOMENT: Final = 0
WITH_THE_ROUND: Final = 1
WITH_ITS_USE: Final = 2
GRANTED: Final = 1_000_000  # from here on, the `index` of a task that fires such an effect

# What an effect can do to a card without moving it. The first three are marks, for the round.
SOLD: Final = 0
KEPT: Final = 1
DISABLED: Final = 2
PICKED: Final = 3
COPIED: Final = 4
POSTPONED: Final = 5
HOW_NAMES: Final = ("sold", "kept", "disabled", "picked", "copied", "postponed")


# Triggers are bits, so that a card or a deck can say in one number which it has.
def trigger_bit(name: str) -> i64:
    return 1 << list[str](passives.TRIGGERS).index(name)


ON_ROUND_END: Final = trigger_bit("round_end")
ON_PLAYED: Final = trigger_bit("played")
ON_SALE: Final = trigger_bit("sale")
ON_CATCH_CASHED: Final = trigger_bit("catch_cashed")
ON_AUCTION_WON: Final = trigger_bit("auction_won")
ON_ATTACKING: Final = trigger_bit("attacking")
ON_ATTACKED: Final = trigger_bit("attacked")
ON_YOUR_TURN: Final = trigger_bit("your_turn")
ON_ROUND_START: Final = trigger_bit("round_start")
ON_TURN_START: Final = trigger_bit("turn_start")
ON_TURN_END: Final = trigger_bit("turn_end")
ON_AUCTION_START: Final = trigger_bit("auction_start")
ON_COMBAT_START: Final = trigger_bit("combat_start")
ON_COMBAT_END: Final = trigger_bit("combat_end")
ON_CARD_PLAYED: Final = trigger_bit("card_played")
ON_CARD_STOWED: Final = trigger_bit("card_stowed")
ON_RESOURCE_SALE: Final = trigger_bit("resource_sale")
ON_TRIBUTE: Final = trigger_bit("tribute")
ON_BOARDING: Final = trigger_bit("boarding")
ON_DEFENDING: Final = trigger_bit("defending")
ON_EVADING: Final = trigger_bit("evading")
ON_EVADED: Final = trigger_bit("evaded")
ON_GAINING: Final = trigger_bit("gaining")
ON_LOSING: Final = trigger_bit("losing")
ON_CASHED: Final = trigger_bit("cashed")
ON_SOLD: Final = trigger_bit("sold")
ON_DISCARDED: Final = trigger_bit("discarded")
ON_CARD_DISCARDED: Final = trigger_bit("card_discarded")
ON_HAND_START: Final = trigger_bit("hand_start")
ON_CARD_SOLD: Final = trigger_bit("card_sold")
ON_SPENT: Final = trigger_bit("spent")
ON_LOT: Final = trigger_bit("lot")
ON_UNSOLD: Final = trigger_bit("unsold")
OWN_TRIGGERS: Final = ON_PLAYED | ON_CASHED | ON_SOLD | ON_DISCARDED | ON_SPENT
FACE_DOWN_TRIGGERS: Final = ON_CARD_DISCARDED | ON_CARD_SOLD

# How often an effect may be used.
ALWAYS: Final = 0
ONCE_A_TURN: Final = 1
ONCE_A_ROUND: Final = 2
ONCE_A_GAME: Final = 3
ONCE_NAMES: Final = (None, "turn", "round", "game")


def who_code(name: str) -> i64:
    return list[str](passives.WHO).index(name)


YOU: Final = who_code("you")
CHOSEN_RIVAL: Final = who_code("rival")
OPPONENT: Final = who_code("opponent")
RIVALS: Final = who_code("rivals")
NEIGHBOURS: Final = who_code("neighbours")
EVERYONE: Final = who_code("everyone")
LEFT: Final = who_code("left")
RIGHT: Final = who_code("right")
RICHEST: Final = who_code("richest")
POOREST: Final = who_code("poorest")
CHOSEN_NEIGHBOUR: Final = who_code("neighbour")
CHOSEN_RICHER: Final = who_code("richer")
STRONGEST: Final = who_code("strongest")
WEAKEST: Final = who_code("weakest")

# Kinds of move, in the order of `actions.Kind`.
SELL: Final = 0
PLAY: Final = 1
STOW: Final = 2
DISCARD: Final = 3
SELL_RESOURCES: Final = 4
BID: Final = 5
PASS: Final = 6
USE: Final = 7
CHOOSE: Final = 8
OPTION: Final = 9

# Where a round stands: what the engine does, or waits for, once no effect is left to resolve.
NEXT_TURN: Final = 0
TURN: Final = 1
CONVERTING: Final = 2
SELLING_RESOURCES: Final = 3
CASHING: Final = 4
PAYING_TRIBUTE: Final = 5
OPENING_AUCTION: Final = 6
NEXT_LOT: Final = 7
BIDDING: Final = 8
PURCHASE: Final = 9
CLOSING_AUCTION: Final = 10
OPENING_COMBAT: Final = 11
NEXT_FIGHT: Final = 12
BOARDING: Final = 13
PLUNDERING: Final = 14
ENDING_ROUND: Final = 15
OVER: Final = 16

# Kinds of task: one thing that an effect still has to do.
FIRE: Final = 0  # a whole effect, once its trigger has come
OFFER: Final = 1  # a part within one: its conditions, and whether the player wants it
UNFOLD: Final = 2  # a part that is paid for: its die, and whom it touches
AIM: Final = 3  # the rival of one outcome
OUTCOME: Final = 4
EITHER: Final = 5
CHECK_WIN: Final = 6
OFFER_HOLD: Final = 7
BUILD_MOVE: Final = 8  # a move with too many ways, chosen a piece at a time
NAME_RIVAL: Final = 9  # the `target` of a part
SPREAD: Final = 10  # a part with its rival named: its `per`, and whom it touches
POSTPONE: Final = 11  # its `later`
