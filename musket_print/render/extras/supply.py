"""How many tokens the box needs, and how far its tracks must reach."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from musket_print.deck.limits import LARGEST_NUMBER
from musket_print.deck.model import Deck
from musket_print.deck.rules import ATTRIBUTES, GOLD, PLAYER_COUNTS

PLAYERS = max(PLAYER_COUNTS)
SPARE = 0.25  # on top of the most that the games needed
TRACK_COLUMNS = 14
_MOST_SINGLES = 80
_CHANGE = 20  # of each small value: enough for every player to hold any remainder


@dataclass(frozen=True, slots=True)
class Track:
    """A marker stands in each run of spaces, and their values add up."""

    runs: tuple[range, ...]

    @property
    def rows(self) -> int:
        return ceil(sum(map(len, self.runs)) / TRACK_COLUMNS)

    def spaces_for(self, value: int) -> list[int]:
        """Where the markers stand. A run with no space for nought leaves its marker off."""
        if len(self.runs) == 1:
            return [value]
        digits = [value // run.step % 10 * run.step for run in self.runs]
        return [digit for digit, run in zip(digits, self.runs, strict=True) if digit in run]


@dataclass(frozen=True, slots=True)
class Supply:
    tracks: Mapping[str, Track]  # gold, and each attribute
    tokens: Mapping[str, Mapping[int, int]]  # gold, and each resource: value -> how many


def plan_supply(deck: Deck, most_seen: Mapping[str, int] | None) -> Supply:
    """From the most that was held at once in the simulated games, or else from an estimate."""
    most = _estimate(deck) | dict(most_seen or {})
    goal = max(winning_golds(deck))
    # The games may have been played to a nearer goal than some variant's.
    longer = goal / max(1, deck.rules.winning_gold)
    most[GOLD] = max(ceil(most[GOLD] * longer), PLAYERS * (goal - 1) + 1)
    highest = max(most[name] for name in ATTRIBUTES)
    tracks = dict.fromkeys(ATTRIBUTES, track(_with_spare(highest), 1))
    tracks[GOLD] = track(max(_with_spare(goal), min(goal + 4, 2 * TRACK_COLUMNS - 1)), 2)
    tokens = {name: _coins(_with_spare(most[name])) for name in (GOLD, *deck.resources)}
    return Supply(tracks, tokens)


def winning_golds(deck: Deck) -> list[int]:
    every = [deck.rules, *(variant.rules for variant in deck.variants.values())]
    return sorted({rules.winning_gold for rules in every})


def track(top: int, rows: int) -> Track:
    """A space for each number if so many rows can hold them; otherwise units, tens and hundreds."""
    if top < rows * TRACK_COLUMNS:
        return Track((range(max(top, 9) + 1),))
    top = min(top, LARGEST_NUMBER)
    higher = (range(step, min(top, 9 * step) + 1, step) for step in (10, 100))
    return Track((range(10), *filter(None, higher)))


def _with_spare(most: int) -> int:
    return most + max(2, ceil(most * SPARE))


def _coins(total: int) -> dict[int, int]:
    """Singles, unless they would fill pages: then each value is five of the one before."""
    coins, value = {}, 1
    while total > (_MOST_SINGLES if value == 1 else _CHANGE) * value:
        coins[value] = _CHANGE
        value *= 5
    return coins | {value: ceil(total / value)}


def _estimate(deck: Deck) -> dict[str, int]:
    """Half of all that the cards give for the table's tokens, and a third for one ship's levels."""
    rules = deck.rules
    dealt = PLAYERS * rules.hand_size * rules.hands_per_round
    # Two rounds show only so much of a large deck.
    seen = min(1.0, 2 * dealt / max(1, len(deck.loot(PLAYERS))))

    def given(name: str) -> float:
        return seen * sum(card.gives.get(name, 0) * card.copies_for(PLAYERS) for card in deck.cards)

    levels = {name: ceil(given(name) / 3) for name in ATTRIBUTES}
    kept = PLAYERS * (rules.resources_per_gold - 1)
    resources = {name: max(kept, ceil(given(name) / 2)) for name in deck.resources}
    return levels | resources | {GOLD: PLAYERS * rules.winning_gold}
