"""The phases of a round, as the rulebook, the round board and the player aid all show them."""

from typing import NamedTuple

from musket_print.deck.locale import Locale
from musket_print.deck.rules import GOLD, Rules


class RoundPhase(NamedTuple):
    key: str
    icon: str

    def name(self, locale: Locale, rules: Rules) -> str:
        return locale.text(f"rulebook.figure.{self.key}", count=rules.hands_per_round)


# Each icon is what counts in that phase: cards, gold, navigation for priority, then attack.
PHASES = (
    RoundPhase("hands", "hand"),
    RoundPhase("exchange", GOLD),
    RoundPhase("auction", "navigation"),
    RoundPhase("combat", "attack"),
)
