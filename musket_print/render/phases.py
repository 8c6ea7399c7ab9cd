"""The phases of a round, as the rulebook, the round board and the player aid all show them."""

from typing import NamedTuple

from musket_print.deck.locale import Locale
from musket_print.deck.rules import GOLD, Rules


class Phase(NamedTuple):
    key: str
    icon: str

    def name(self, locale: Locale, rules: Rules) -> str:
        return locale.text(f"rulebook.figure.{self.key}", count=rules.hands_per_round)


# Each icon is what counts in that phase: cards, gold, navigation for priority, then attack.
PHASES = (
    Phase("hands", "hand"),
    Phase("exchange", GOLD),
    Phase("auction", "navigation"),
    Phase("combat", "attack"),
)
