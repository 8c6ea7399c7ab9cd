"""The judgements behind the standard bot, most of them in gold.

They were set by self-play on the bundled deck. benchmarks/exploit.py looks for better ones.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    tribute: float = 2.15  # a gold of expected tribute
    plunder: float = 0.45  # a gold of plunder, taken or avoided, were every purse full
    catch: float = 1.6  # a gold expected from catches not yet dealt
    passive: float = 1.6  # a gold expected from passives
    ship: float = 0.35  # a gold that comes of meeting the ship's condition
    empty_hold: float = 1.9  # a gold of the ship's passive, lost by stowing in the last hand
    future: float = 0.7  # a round to come, against this one
    haste: float = 0.1  # the rounds by which a game is shorter than selling would make it
    token: float = 0.25  # the first token of a kind, beyond what it sells for
    keep: float = 0.1  # any card in the hold
    held_resource: float = 0.7  # the part of a held card's worth that is expected to come true
    held_catch: float = 0.6
    held_card: float = 0.45
    race: float = 3.85  # each hand by which selling would win ahead of the exchange
    head_start: float = 0.5  # the same, in the next round
    harm: float = 0.6  # a gold that all rivals lose
    threat: float = 1.6  # how much more that counts when a rival is about to win
    thrift: float = 0.4  # a gold bid at the auction
    # A specialist doubles what it expects from one attribute, and halves the rest.
    speciality: str | None = None
