"""The standard bot's judgements that hold for any deck. What cards are worth is learnt instead.

They were set by self-play: benchmarks/exploit.py looks for better ones.
"""

from dataclasses import dataclass
from typing import final


@final
@dataclass
class Weights:
    # What a gold of each expected income counts for.
    tribute: float = 1.0
    plunder: float = 0.8
    catch: float = 0.8
    passive: float = 1.0
    ship: float = 0.7  # while there is still a turn in which to stow a card
    empty_hold: float = 1.0  # the ship again, once the hold is settled for the round
    future: float = 1.0  # the next round's, against this one's
    # Things that may come in useful.
    token: float = 1.0
    crew: float = 0.5
    keep: float = 0.05  # any card in the hold
    held_resource: float = 0.5  # the part of a held card's worth that is expected to come true
    held_catch: float = 0.7
    held_card: float = 0.5
    reach: float = 0.5  # the chance of gaining each level that a catch still needs, in a round
    # The race to the goal.
    haste: float = 0.05  # the gold that a hand brings beyond selling it
    race: float = 2.0  # how sure the gold of this round's hands is
    head_start: float = 0.7  # the same, for the next round
    exchange_doubt: float = 0.6  # in gold, as are the next two
    hand_doubt: float = 0.6  # what each hand to come adds to the doubt about the exchange
    combat_doubt: float = 0.8
    threat: float = 0.0  # gold that rivals are expected to have beyond what can be seen
    wealth: float = 0.01  # the chance of winning that a gold is worth, however the race stands
    # Contests of levels.
    growth: float = 0.15  # the levels that the best rival gains on you in a hand
    level_doubt: float = 1.0
    auction_doubt: float = 0.3  # an auction, in hands
    harm: float = 0.8  # a gold that rivals go without
    thrift: float = 1.0  # a gold bid at the auction
    # A specialist doubles what it expects from one attribute, and halves the rest.
    speciality: int = -1
    always_stows: bool = False
