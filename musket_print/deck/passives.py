"""The closed vocabulary of passives. docs/passives.md gives each word's exact rule.

No outcome is a trigger, so passives cannot set one another off.
"""

from dataclasses import dataclass
from typing import Literal, get_args

from musket_print.deck.frozen import EMPTY, FrozenDict
from musket_print.deck.rules import ATTRIBUTES, GOLD

Amounts = FrozenDict[str, int]

Trigger = Literal[
    "round_end", "played", "sale", "catch_cashed", "auction_won", "attacking", "attacked"
]
TRIGGERS: tuple[Trigger, ...] = get_args(Trigger)

# What `if:` can ask for at least so much of.
MEASURES = (*ATTRIBUTES, "crew", "upgrades", "catches", "resources")


@dataclass(frozen=True, slots=True)
class Effect:
    """One key of a passive, and what may be written under it."""

    name: str
    standing: bool
    keys: tuple[str, ...]
    takes_resources: bool
    help: str


# Outcomes happen in this order.
EFFECTS = (
    Effect("gain", False, (GOLD,), True, "Gold or resource tokens from the bank."),
    Effect("take", False, (GOLD,), True, "Gold or resource tokens taken from one rival."),
    Effect("rivals_lose", False, (GOLD,), True, "Gold or tokens that each rival gives up."),
    Effect("bonus", False, ATTRIBUTES, False, "Attribute points until the round ends."),
    Effect("slots", True, ("resource", "catch", "hold"), False, "Extra room on your ship."),
    Effect("discount", True, (GOLD,), True, "Gold off each crew; resources off each upgrade."),
    Effect("plunder", True, ("taken", "suffered"), False, "More gold taken; less gold lost."),
)


@dataclass(frozen=True, slots=True)
class Passive:
    """Outcomes that follow a trigger, or standing modifiers (`when` is None), never both."""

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
    also: tuple["Passive", ...] = ()  # the card's further effects, on its first alone

    def effects(self) -> dict[str, Amounts]:
        """The effects that this passive uses, in order."""
        return {effect.name: used for effect in EFFECTS if (used := getattr(self, effect.name))}
