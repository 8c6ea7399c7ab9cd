"""What an edit did: each figure's change, with intervals that hold all at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import inf, isinf

from musket_print.deck.model import Deck
from musket_print.playtest.counting import MECHANICS, TWELFTHS
from musket_print.playtest.estimates import Estimate
from musket_print.playtest.paired_games import OF_A_CARD, OF_THE_GAME, Figure, PairedGames
from musket_print.playtest.paired_stats import Pairs, simultaneous_z
from musket_print.playtest.schedule import Schedule

RISK = 0.05  # of any false claim in a whole comparison
_SCALES = {"seconds": 60, "strength": TWELFTHS}
_WIDEST = {"seconds": inf, "rounds": inf, "strength": 2.0}  # a rate moves by 1 at most


@dataclass(frozen=True, slots=True)
class Difference:
    figure: Figure
    old: float
    new: float
    change: Estimate

    @property
    def clear(self) -> bool:
        return self.change.low > 0 or self.change.high < 0


def differences(
    old: Deck, new: Deck, schedule: Schedule, played: PairedGames, z: float | None = None
) -> list[Difference]:
    """For each figure that came up with both decks. Time is given in minutes."""
    figures = list(_figures(old, new, schedule))
    z = z or simultaneous_z(len(figures), RISK)
    found = []
    for figure in figures:
        pairs, scale = played.figures.get(figure, Pairs()), _SCALES.get(figure.kind, 1)
        if pairs.measured:
            change = _possible(pairs.change(z, scale), _WIDEST.get(figure.kind, 1.0))
            found.append(Difference(figure, *pairs.values(scale), change))
    return found


def _possible(change: Estimate, widest: float) -> Estimate:
    """An endless interval stays so: it says that the games were too few."""
    if isinf(change.high):
        return change
    return Estimate(change.value, max(-widest, change.low), min(widest, change.high))


def _figures(old: Deck, new: Deck, schedule: Schedule) -> Iterator[Figure]:
    """Fixed before any game is played, as the shares of the risk must be."""
    subjects = {
        **{kind: [""] for kind in OF_THE_GAME},
        "seat": [str(seat) for seat in range(max(schedule.players))],
        "ship": [ship for ship in new.ship if ship in old.ship],
        "strategy": list(schedule.strategies),
        "mechanic": [rule.value for rule in MECHANICS],
    }
    for kind, listed in subjects.items():
        for subject, players in product(listed, schedule.players):
            if kind != "seat" or int(subject) < players:
                yield Figure(kind, subject, players)
    for kind in OF_A_CARD:
        yield from (Figure(kind, card, None) for card in new.card if card in old.card)
