"""The vocabulary of effects. docs/passives.md gives each word's exact rule."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from musket_print.deck.frozen import EMPTY, FrozenDict
from musket_print.deck.rules import ATTRIBUTES, GOLD

Amounts = FrozenDict[str, int]

ANY = "any"  # a resource of the player's choice, unless the deck has a resource of this name
ALL = 1000  # the amount written `all`: one more than the largest number
DIE = "die"
DIE_FACES = 6
PLAIN = ""  # the key of an amount that is of nothing, as in `draw: 2`

Trigger = Literal[
    "round_end",
    "played",
    "sale",
    "catch_cashed",
    "auction_won",
    "attacking",
    "attacked",
    "your_turn",
    "round_start",
    "turn_start",
    "turn_end",
    "auction_start",
    "combat_start",
    "combat_end",
    "card_played",
    "card_stowed",
    "resource_sale",
    "tribute",
    "boarding",
    "defending",
    "evading",
    "evaded",
    "gaining",
    "losing",
    "cashed",
    "sold",
    "discarded",
]
TRIGGERS: tuple[Trigger, ...] = get_args(Trigger)
# These are about the card itself, and the others about its owner.
OWN_TRIGGERS: tuple[Trigger, ...] = ("played", "cashed", "sold", "discarded")

# A player's cards, by where they are; then the table's.
SHIP_PLACES = ("crew", "upgrades", "catches", "resources")
PLAYER_PLACES = ("hand", "hold", *SHIP_PLACES)
PILES = ("deck", "discards", "sales")

# What `if`, `per` and `needs` can count. So can a resource (its units) and a card (its copies).
MEASURES = (*ATTRIBUTES, *SHIP_PLACES, GOLD, "hand", "hold", "round", "players", DIE)

Who = Literal[
    "you", "rival", "opponent", "rivals", "neighbours", "everyone", "left", "right", "richest",
    "poorest",
]  # fmt: skip
WHO: tuple[Who, ...] = get_args(Who)


@dataclass(frozen=True, slots=True)
class Effect:
    """One key of a passive, and what may be written under it."""

    name: str
    standing: bool  # a modifier: it holds while the card is in play, or for a round after a trigger
    keys: tuple[str, ...]
    takes_resources: bool
    help: str


_NUMBER = (PLAIN,)
_SETTINGS = (
    *("hand_size", "cards_per_gold", "resources_per_gold"),
    *("tribute", "max_plunder", "winning_gold"),
)
_CAN = ("attack_anyone", "attack_on_ties", "win_tribute_ties", "bid_on_catches", "ignore_hold")
_CANNOT = ("attack", "be_attacked", "evade", "be_evaded", "bid", "take_tribute", "be_robbed")

# Outcomes happen in this order.
EFFECTS = (
    Effect("discard_this", False, _NUMBER, False, "This card is discarded."),
    Effect("cancel", False, _NUMBER, False, "The fight ends, and no gold is plundered."),
    Effect("lose", False, (GOLD,), True, "Gold or resources given up to the bank."),
    Effect("give", False, (GOLD,), True, "Gold or resource tokens given to a rival."),
    Effect("discard", False, PLAYER_PLACES, False, "Cards of your own that you discard."),
    Effect("gain", False, (GOLD,), True, "Gold or resource tokens from the bank."),
    Effect("take", False, (GOLD,), True, "Gold or resource tokens taken from one rival."),
    Effect("rivals_lose", False, (GOLD,), True, "Gold or tokens that each rival gives up."),
    Effect("look", False, ("hand", "hold", "deck", "sales"), False, "Hidden cards that you see."),
    Effect("steal", False, PLAYER_PLACES, False, "Cards taken from a rival."),
    Effect("destroy", False, PLAYER_PLACES, False, "A rival's cards that you discard."),
    Effect("swap", False, ("hand", "hold"), False, "Your hand or hold, for a rival's."),
    Effect("redraw", False, _NUMBER, False, "Cards of your hand changed for new ones."),
    Effect("draw", False, _NUMBER, False, "Cards from the top of the deck."),
    Effect("recover", False, PILES, False, "Cards that you pick from a pile."),
    Effect("take_lead", False, _NUMBER, False, "You lead the next round."),
    Effect("bonus", True, ATTRIBUTES, False, "Attribute points."),
    Effect("slots", True, ("resource", "catch", "hold"), False, "Extra room on your ship."),
    Effect("discount", True, (GOLD,), True, "Gold off each crew; resources off each upgrade."),
    Effect("plunder", True, ("taken", "suffered", "safe"), False, "Gold taken, or kept, in fights."),
    Effect("fight", True, ("offence", "defence", "escape", "pursuit"), False, "Levels in a fight."),
    Effect("auction", True, ("discount", "priority"), False, "An edge at the auction."),
    Effect("ignore", True, (*ATTRIBUTES, "crew"), False, "So much less of what cards need."),
    Effect("adjust", True, _SETTINGS, False, "Added to one of the game's numbers, for you."),
    Effect("can", True, _CAN, False, "What the rules forbid, and you may do."),
    Effect("cannot", True, _CANNOT, False, "What does not happen with you."),
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Passive:
    """Outcomes that follow a trigger, or standing modifiers (`when` is None).

    `either`, `then` and `otherwise` hold further parts, which have no trigger of their own.
    """

    when: Trigger | None = None
    at_least: Amounts = EMPTY  # if: {crew: 2}
    behind: bool = False  # if: behind. Some rival has more gold.
    gain: Amounts = EMPTY
    take: Amounts = EMPTY
    rivals_lose: Amounts = EMPTY
    bonus: Amounts = EMPTY
    slots: Amounts = EMPTY
    discount: Amounts = EMPTY
    plunder: Amounts = EMPTY
    # More about the trigger.
    by: Literal["you", "rival", "anyone"] = "you"
    of: str | None = None  # the type of the card played, stowed or bought
    in_hold: bool = False
    once: Literal["turn", "round", "game"] | None = None
    # More conditions. A limit of 0 in `at_most` counts.
    at_most: Amounts = EMPTY
    rival_has: Amounts = EMPTY
    leading: tuple[str, ...] = ()  # if: richest is leading in gold
    trailing: tuple[str, ...] = ()
    # Choices and amounts.
    may: bool = False
    pay: Amounts = EMPTY  # goods, or cards by their place
    per: str | None = None
    every: int = 1
    most: int = 0  # the most times that `per` counts; 0 is no limit
    # Whom and what the outcomes touch.
    who: Who = "you"
    whom: Who | None = None  # written `from`, or `to` with `give`
    among: int = 0  # `recover` picks from so many at the top; 0 is the whole pile
    only: str | None = None  # the type of card that `recover` picks
    into: Literal["hold", "ship"] | None = None
    lasts: Literal["round", "game"] = "round"
    # More outcomes and modifiers.
    discard_this: bool = False
    cancel: bool = False
    lose: Amounts = EMPTY
    give: Amounts = EMPTY
    discard: Amounts = EMPTY
    look: Amounts = EMPTY
    steal: Amounts = EMPTY
    destroy: Amounts = EMPTY
    swap: Amounts = EMPTY
    redraw: int = 0
    draw: int = 0
    recover: Amounts = EMPTY
    take_lead: bool = False
    fight: Amounts = EMPTY
    auction: Amounts = EMPTY
    ignore: Amounts = EMPTY
    adjust: Amounts = EMPTY
    can: Amounts = EMPTY  # each name has the amount 1
    cannot: Amounts = EMPTY
    # Further parts.
    either: tuple["Passive", ...] = ()
    then: "Passive | None" = None
    otherwise: "Passive | None" = None  # written `else`
    also: tuple["Passive", ...] = ()  # the card's further effects, on its first alone

    def effects(self) -> dict[str, Amounts]:
        """The outcomes and modifiers of this part, in order."""
        used = ((effect.name, getattr(self, effect.name)) for effect in EFFECTS)
        return {
            name: FrozenDict({PLAIN: int(value)}) if isinstance(value, int) else value
            for name, value in used
            if value
        }

    def parts(self) -> Iterator["Passive"]:
        """This part and all those within it."""
        yield self
        for part in (*self.either, self.then, self.otherwise):
            if part:
                yield from part.parts()
