"""One figure in games played twice, once with each deck, and how far apart the two results are.

docs/compare.md gives the reasoning.
"""

from dataclasses import dataclass, field
from itertools import combinations_with_replacement
from math import inf, sqrt
from statistics import NormalDist

from musket_print.playtest.estimates import Estimate

# A sum of terms with random signs, over its own root sum of squares, has a tail at most this
# many times the normal one, however few or uneven the terms (Bentkus and Dzindzalieta, 2015).
_TAIL_FACTOR = 3.18
_PAIRS_OF_TERMS = tuple(combinations_with_replacement(range(4), 2))


def simultaneous_z(figures: int, risk: float) -> float:
    """The standard errors that keep the chance of any false claim within `risk`."""
    return -NormalDist().inv_cdf(risk / (2 * _TAIL_FACTOR * max(1, figures)))


@dataclass(slots=True)
class Pairs:
    """Whole sums, so that their size is fixed and the order of merging does not matter.

    A pair has four terms: the old amount and count, then the new amount and count.
    """

    games: int = 0
    sums: list[int] = field(default_factory=lambda: [0] * 4)
    products: list[int] = field(default_factory=lambda: [0] * len(_PAIRS_OF_TERMS))

    def merge(self, other: "Pairs") -> None:
        self.games += other.games
        self.sums = [a + b for a, b in zip(self.sums, other.sums, strict=True)]
        self.products = [a + b for a, b in zip(self.products, other.products, strict=True)]

    @property
    def measured(self) -> bool:
        """Whether the figure came up with both decks."""
        return bool(self.sums[1] and self.sums[3])

    def values(self, scale: float = 1) -> tuple[float, float]:
        return self.sums[0] / self.sums[1] / scale, self.sums[2] / self.sums[3] / scale

    def change(self, z: float, scale: float = 1) -> Estimate:
        """New less old, over `scale`. The interval is endless if the games are too few."""
        old, new = self.values(scale)
        if self.games <= z * z:
            return Estimate(new - old, -inf, inf)
        variance = max(self._variance_if_alike(), self._variance_as_seen()) / scale**2
        # What is rare may not have shown its spread yet: allow for z² more games that differ.
        variance += (z / min(self.sums[1], self.sums[3])) ** 2
        reach = z * sqrt(variance * self.games / (self.games - z * z))
        return Estimate(new - old, new - old - reach, new - old + reach)

    def _variance_if_alike(self) -> float:
        """About the pooled ratio. Swapping a pair's two games only flips its term's sign."""
        old_amount, old_count, new_amount, new_count = self.sums
        pooled = (old_amount + new_amount) / (old_count + new_count)
        count = 2 * old_count * new_count / (old_count + new_count)
        return self._spread((-1, pooled, 1, -pooled)) / count**2

    def _variance_as_seen(self) -> float:
        """The delta method, about each deck's own ratio."""
        (old, new), old_count, new_count = self.values(), self.sums[1], self.sums[3]
        return self._spread((-1 / old_count, old / old_count, 1 / new_count, -new / new_count))

    def _spread(self, weights: tuple[float, ...]) -> float:
        """The sum of squares, about their mean, of each pair's weighted terms."""
        squares = sum(
            weights[i] * weights[j] * product * (1 if i == j else 2)
            for (i, j), product in zip(_PAIRS_OF_TERMS, self.products, strict=True)
        )
        total = sum(weight * each for weight, each in zip(weights, self.sums, strict=True))
        return max(0.0, squares - total**2 / self.games)
