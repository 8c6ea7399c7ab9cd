"""The standard bot's judgements that hold for any deck. What cards are worth is learnt instead.

benchmarks/fit_weights.py set them by self-play, and benchmarks/exploit.py looks for better ones.
"""

from dataclasses import dataclass
from typing import final


@final
@dataclass
class Weights:
    # What a gold of each expected income counts for.
    tribute: float = 1.3
    plunder: float = 1.4
    catch: float = 2.7
    next_catch: float = 1.5
    passive: float = 1.4
    ship: float = 0.71  # while there is still a turn in which to stow a card
    empty_hold: float = 0.69  # the ship again, once the hold is settled for the round
    future: float = 1.6  # the next round's, against gold in hand
    # Things that may come in useful.
    token: float = 2.3
    spare_token: float = 1.3  # the part of their price that tokens short of a sale are worth
    crew: float = 4.6
    keep: float = 0.018  # any card in the hold
    odd_card: float = 0.93  # the part of its price that a card short of a sale is worth
    held_resource: float = 0.59  # the part of a held card's worth that is expected to come true
    held_catch: float = 0.71
    held_card: float = 0.43
    held_ready: float = 0.15  # an upgrade that could be played now, whose resources count too
    lacking: float = 1.2  # how much each level or resource that it lacks cuts that
    soon: float = 0.28  # the part of all these that is gold by the next exchange
    reach: float = 0.23  # the chance of gaining, in a round, each level that a catch still needs
    # The race to the goal.
    haste: float = -1.1  # the gold that a hand worth 2 brings, beyond selling all of it
    race: float = 1.6  # how sure the gold of this round's hands is
    head_start: float = 0.26  # the same, for the next round's
    horizon: float = 0.095  # the same, for a lead in wealth
    photo_finish: float = 0.84  # the same, for a lead among players who reach the goal together
    hand_doubt: float = 5.3  # in gold: what a hand to come, the exchange and the auction add
    exchange_doubt: float = 1.6
    combat_doubt: float = 0.76
    threat: float = -0.1  # gold that rivals are expected to have at the exchange, beyond what shows
    next_threat: float = -1.7  # the same, after combat
    caution: float = 2.6  # gold that the rest of an auction is expected to cost
    wealth: float = 0.0063  # the chance of winning that a gold is worth, however the race stands
    # Contests of levels.
    growth: float = 0.3  # the levels that the best rival gains on you in a hand
    chase: float = -0.53  # the navigation that an attacker gains on a defender in a hand
    arming: float = 0.49  # the chance in a hand that either side gains a point of attack
    level_doubt: float = 1.2
    auction_doubt: float = 1.2
    harm: float = 1.1  # a gold that rivals go without
    thrift: float = 0.91  # a gold bid at the auction
    # A specialist doubles what it expects from one attribute, and halves the rest.
    speciality: int = -1
    always_stows: bool = False
