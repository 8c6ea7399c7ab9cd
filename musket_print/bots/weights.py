"""The standard bot's judgements that hold for any deck. What cards are worth is learnt instead.

benchmarks/fit_weights.py set them by self-play, and benchmarks/exploit.py looks for better ones.
They were fitted together and make up for one another, so none is a true price or chance alone.
"""

from dataclasses import dataclass
from typing import final


@final
@dataclass(slots=True)
class Weights:
    # What a gold of each expected income counts for, in this round and in the next.
    tribute: float = 1.2
    next_tribute: float = 2.8
    plunder: float = 0.29
    next_plunder: float = 0.39
    catch: float = 1.2
    next_catch: float = 1.2
    passive: float = 0.83  # at the exchange
    hand_passive: float = 1.4
    auction_passive: float = 1.8
    combat_passive: float = 0.12
    next_passive: float = 1.8
    next_combat_passive: float = 0.85
    ship: float = 0.26  # for meeting its condition
    empty_hold: float = 0.97  # the ship again, when a card in the hold would stop it
    # Things that may come in useful.
    levels: float = 0.24  # any card that raises one, for each hand to come
    token: float = 2.8
    spare_token: float = 1.1  # the part of their price that tokens short of a sale are worth
    crew: float = 6.5
    soon: float = 0.86  # the part of what tokens and crew bring that is gold by the next exchange
    reach: float = 0.6  # the cards that will raise each level in a round, for catches that need it
    # A card in the hold.
    keep: float = 0.68  # any, with a hand to come
    odd_card: float = 0.18  # any, in the next round
    held_resource: float = 1.1  # the part of its worth that is expected to come true
    held_catch: float = 0.7
    held_card: float = 0.96
    held_ready: float = 0.37  # an upgrade that could be played now, whose resources count too
    next_held: float = 0.58  # the same, for any card that must wait for the next round
    lacking: float = 1.3  # how much each resource or crew that it lacks cuts that
    lacking_level: float = 2.6
    # How long the game will last.
    future: float = 0.49  # the next round's income, against gold in hand
    wealth: float = 0.14  # the same, when the game is all but over
    haste: float = 0.61  # the part of each hand that players are expected to sell
    horizon: float = 0.67  # how sharply each gold of the leader's cuts the future
    next_threat: float = -13.0  # added to the leader's gold, for that
    caution: float = -3.0  # taken off it for each hand's worth of lots to come
    hand_doubt: float = 0.76  # how unsure the gold of a hand to come is
    exchange_doubt: float = -0.34
    # The race to the goal.
    race: float = 6.1  # gold, for being the first whom selling would take there
    head_start: float = 1.0  # the same, for being second
    race_doubt: float = 0.79
    rival_race: float = 0.57  # the chance that a rival who could win by selling does
    photo_finish: float = 0.62  # how much more income counts at an exchange that ends the game
    # Contests of levels, in cards that raise one.
    growth: float = -0.095  # what the best rival gains on you in a hand
    next_growth: float = 0.043
    chase: float = -0.12  # the navigation that an attacker gains on a defender in a hand
    arming: float = 0.0095  # how much each hand to come wears down a lead in attack
    level_doubt: float = 0.55
    next_doubt: float = 0.91
    combat_doubt: float = 0.87
    auction_doubt: float = 1.2
    # Rivals.
    harm: float = 0.68  # a gold that all of them go without
    threat: float = 2.2  # how much more that counts for the richest
    thrift: float = 1.1  # a gold bid at the auction
    # A specialist doubles what it expects from one attribute, and halves the rest.
    speciality: int = -1
    always_stows: bool = False
