"""Where a player's cards lie round the ship. The ship card and the player mat both draw this."""

from typing import Literal, NamedTuple

from musket_print.deck.rules import Rules


class CardPlace(NamedTuple):
    name: Literal["resource", "hold", "catch"]  # also its icon, and its key under `terms`
    side: Literal["left", "on", "right"]  # of the ship, as its player sees it
    rule: str  # the setting that says how many cards it takes
    label: str  # its key under `cards.label`, and its name among a ship's regions

    def slots(self, rules: Rules) -> int:
        count: int = getattr(rules, self.rule)
        return count


# From left to right. The author's rules put the hold face down on the ship.
CARD_PLACES = (
    CardPlace("resource", "left", "resource_slots", "resource_slots"),
    CardPlace("hold", "on", "hold_size", "hold"),
    CardPlace("catch", "right", "catch_slots", "catch_slots"),
)
