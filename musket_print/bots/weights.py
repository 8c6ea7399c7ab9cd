"""The standard bot's judgements that hold for any deck. What cards are worth is learnt instead.

benchmarks/fit_weights.py set them by self-play, and benchmarks/exploit.py looks for better ones.
They were fitted together and make up for one another, so none is a true price or chance alone.
"""

from dataclasses import dataclass
from typing import final


@final
@dataclass
class Weights:
    # What a gold of each expected income counts for.
    tribute: float = 1.4
    plunder: float = 0.99
    catch: float = 1.8
    next_catch: float = 3.4
    passive: float = 1.7
    ship: float = 0.41  # while there is still a turn in which to stow a card
    empty_hold: float = 0.79  # the ship again, once the hold is settled for the round
    future: float = 1.4  # the next round's, against gold in hand
    # Things that may come in useful.
    token: float = 2.4
    spare_token: float = 1.5  # the part of their price that tokens short of a sale are worth
    crew: float = 5.3
    keep: float = 0.5  # any card in the hold
    odd_card: float = 0.41  # the part of its price that a card short of a sale is worth
    held_resource: float = 0.95  # the part of a held card's worth that is expected to come true
    held_catch: float = 0.55
    held_card: float = 0.36
    held_ready: float = 0.18  # an upgrade that could be played now, whose resources count too
    lacking: float = 2.2  # how much each level or resource that it lacks cuts that
    soon: float = 0.29  # the part of all these that is gold by the next exchange
    reach: float = 0.17  # the chance of gaining, in a round, each level that a catch still needs
    # The race to the goal.
    haste: float = -1.4  # the gold that a hand worth 2 brings, beyond selling all of it
    race: float = 3.0  # how sure the gold of this round's hands is
    head_start: float = 0.29  # the same, for the next round's
    horizon: float = 0.1  # the same, for a lead in wealth
    photo_finish: float = 0.64  # the same, for a lead among players who reach the goal together
    hand_doubt: float = 2.9  # in gold: what a hand to come, the exchange and the auction add
    exchange_doubt: float = 1.7
    combat_doubt: float = 0.89
    threat: float = 0.52  # gold that rivals are expected to have at the exchange, beyond what shows
    next_threat: float = -2.0  # the same, after combat
    caution: float = 2.8  # gold that the rest of an auction is expected to cost
    wealth: float = 0.0051  # the chance of winning that a gold is worth, however the race stands
    # Contests of levels.
    growth: float = 0.31  # the levels that the best rival gains on you in a hand
    chase: float = -0.84  # the navigation that an attacker gains on a defender in a hand
    arming: float = 0.44  # the chance in a hand that either side gains a point of attack
    level_doubt: float = 1.2
    auction_doubt: float = 1.1
    harm: float = 0.99  # a gold that rivals go without
    thrift: float = 1.2  # a gold bid at the auction
    # A specialist doubles what it expects from one attribute, and halves the rest.
    speciality: int = -1
    always_stows: bool = False
