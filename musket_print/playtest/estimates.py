"""Figures with their 95% intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist, fmean

Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float

    @property
    def standard_error(self) -> float:
        return (self.high - self.low) / (2 * Z_95)

    def shifted(self, by: float) -> "Estimate":
        return Estimate(self.value + by, self.low + by, self.high + by)


def mean_of(estimates: Sequence[Estimate]) -> Estimate:
    """The mean of independent estimates."""
    if len(estimates) == 1:
        return estimates[0]
    value = fmean(each.value for each in estimates)
    reach = Z_95 * hypot(*(each.standard_error for each in estimates)) / len(estimates)
    return Estimate(value, value - reach, value + reach)


def proportion(hits: int, trials: int, z: float = Z_95) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 too. No trials leave every rate possible."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    rate, pad = hits / trials, z * z / trials
    centre = (rate + pad / 2) / (1 + pad)
    reach = z * sqrt(rate * (1 - rate) / trials + pad / (4 * trials)) / (1 + pad)
    return Estimate(rate, min(rate, max(0.0, centre - reach)), max(rate, min(1.0, centre + reach)))


@dataclass(slots=True)
class Ratio:
    """An amount over a count, both summed a game at a time.

    What happens within a game is not independent, so the interval takes games as its samples.
    The sums are whole numbers, and come out the same in whatever order they are merged.
    """

    games: int = 0
    amount: int = 0
    count: int = 0
    amount_squared: int = 0
    product: int = 0
    count_squared: int = 0

    def add(self, amount: int, count: int = 1) -> None:
        self.games += 1
        self.amount += amount
        self.count += count
        self.amount_squared += amount * amount
        self.product += amount * count
        self.count_squared += count * count

    def merge(self, other: "Ratio") -> None:
        for name in self.__slots__:
            setattr(self, name, getattr(self, name) + getattr(other, name))

    def estimate(self, scale: float = 1, bounds: tuple[float, float] | None = None) -> Estimate:
        """The ratio over `scale`. Without `bounds`, it is of things that cannot be negative."""
        if not self.count:
            return Estimate(0.0, *(bounds or (0.0, 0.0)))
        value, freedom = self.amount / self.count, max(1, self.games - 1)
        spread = self.amount_squared - 2 * value * self.product + value**2 * self.count_squared
        # A few games that agree prove little: allow for unseen ones, as Wilson's interval does.
        spread = max(0.0, spread) + (Z_95 * scale / 2) ** 2
        reach = student_t(freedom) * sqrt(spread * self.games / freedom) / self.count
        low, high = (value - reach) / scale, (value + reach) / scale
        least, most = bounds or (0.0, high)
        return Estimate(value / scale, max(least, low), min(most, high))

    def rate(self) -> Estimate:
        """For an amount that is so many of the count."""
        return proportion(self.amount, self.count)


def student_t(freedom: int) -> float:
    """Student's t at 95%, by its series about the normal."""
    z = Z_95
    first, second = (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96
    return z + first / freedom + second / freedom**2 + 5 / freedom**3
