"""How many tokens the box needs, and how far its tracks must reach."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from musket_print.deck.limits import LARGEST_NUMBER
from musket_print.deck.model import Deck
from musket_print.deck.rules import ATTRIBUTES, GOLD, PLAYER_COUNTS

PLAYERS = max(PLAYER_COUNTS)
TRACK_COLUMNS = 20
_COIN_STEP = 5  # each coin is worth five of the one before
_FEWEST_TOKENS, _MOST_SINGLES = 15, 40  # of a resource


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


def plan_supply(deck: Deck) -> Supply:
    """Computed from the cards and rules alone, so the box, rulebook and exports agree."""
    goal = max(winning_golds(deck))
    highest = max(ceil(_given(deck, name) / 3) for name in ATTRIBUTES)
    tracks = dict.fromkeys(ATTRIBUTES, track(max(highest, TRACK_COLUMNS - 1), 1))
    tracks[GOLD] = track(max(goal + 4, TRACK_COLUMNS - 1), 2)
    tokens = {name: _resource_tokens(deck, name) for name in deck.resources}
    return Supply(tracks, {GOLD: _coins(goal), **tokens})


def winning_golds(deck: Deck) -> list[int]:
    every = [deck.rules, *(variant.rules for variant in deck.variants.values())]
    return sorted({rules.winning_gold for rules in every})


def track(top: int, rows: int) -> Track:
    """A space for each number if so many rows can hold them; otherwise units, tens and hundreds."""
    if top < rows * TRACK_COLUMNS:
        return Track((range(top + 1),))
    top = min(top, LARGEST_NUMBER)
    higher = (range(step, min(top, 9 * step) + 1, step) for step in (10, 100))
    return Track((range(10), *filter(None, higher)))


def _coins(goal: int) -> dict[int, int]:
    """Enough for every player to hold any sum short of `goal`, and for one of them to reach it."""
    coins, value = {}, 1
    while value == 1 or goal > 10 * value:
        coins[value] = (PLAYERS + 1) * (_COIN_STEP - 1)  # each player's change, and the bank's
        value *= _COIN_STEP
    return coins | {value: _in_fives(PLAYERS * ((goal - 1) // value) + 1)}


def _resource_tokens(deck: Deck, name: str) -> dict[int, int]:
    """Enough for what the players cannot yet sell, and for a third of what the cards give."""
    unsold = PLAYERS * (deck.rules.resources_per_gold - 1)
    most = max(_FEWEST_TOKENS, unsold, ceil(_given(deck, name) / 3))
    return {1: _in_fives(most)} if most <= _MOST_SINGLES else _coins(ceil(most / PLAYERS))


def _in_fives(count: int) -> int:
    """Rounded up to half a row of the token sheet."""
    return 5 * ceil(count / 5)


def _given(deck: Deck, name: str) -> float:
    """How much of it the cards of two rounds give."""
    dealt = PLAYERS * deck.rules.hand_size * deck.rules.hands_per_round
    seen = min(1.0, 2 * dealt / max(1, len(deck.loot(PLAYERS))))
    return seen * sum(card.gives.get(name, 0) * card.copies_for(PLAYERS) for card in deck.cards)
