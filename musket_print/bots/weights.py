"""The judgements behind the standard bot, most of them in gold."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    tribute: float = 1.0  # a gold of expected tribute
    plunder: float = 1.0  # a gold of expected plunder, taken or avoided
    catch: float = 0.8  # a gold expected from catches not yet dealt
    passive: float = 1.0  # a gold expected from passives
    future: float = 0.6  # a round to come, against this one
    token: float = 0.25  # the first token of a kind, beyond what it sells for
    keep: float = 0.35  # any card in the hold
    promise: float = 0.4  # the part of a held card's worth that is expected to come true
    race: float = 2.0  # each hand by which selling would win ahead of the exchange
    harm: float = 1.0  # a gold that all rivals lose
    threat: float = 1.5  # how much more that counts when a rival is about to win
    thrift: float = 1.2  # a gold bid at the auction
    # A specialist doubles what it expects from one attribute, and halves the rest.
    speciality: str | None = None
