"""The geometry of the charts. Templates only draw what is worked out here."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import ceil, floor, isfinite, log10

from musket_print.playtest.estimates import Estimate
from musket_print.text.figures import FigureWords, Unit

_ROUND_STEPS = (1, 2, 5, 10)


@dataclass(frozen=True, slots=True)
class Axis:
    """It always takes in zero, and has a tick at each multiple of `step`."""

    low: float
    high: float
    step: float

    @classmethod
    def over(cls, values: Iterable[float], most_steps: int = 4) -> "Axis":
        known = [0.0, *filter(isfinite, values)]
        low, high = min(known), max(known)
        if low == high:
            return cls(0, 1, 1)
        rough = (high - low) / most_steps
        power = 10.0 ** floor(log10(rough))
        step = next((each for each in _ROUND_STEPS if each * power >= rough), 10) * power
        # It runs on to the next tick only if that wastes little room.
        last = ceil(round(high / step, 9)) * step
        return cls(low, last if last - high < step / 3 else high, step)

    def place(self, value: float) -> float:
        """From 0 to 100, along the axis."""
        along = (value - self.low) / (self.high - self.low)
        return round(100 * max(0.0, min(1.0, along)), 1)

    def ticks(self, words: FigureWords, unit: Unit) -> list[tuple[float, str]]:
        step = self.step * 100 if unit in ("rate", "points") else self.step
        decimals = max(0, -floor(log10(step) + 1e-9))
        first, last = ceil(self.low / self.step), floor(round(self.high / self.step, 9))
        values = [number * self.step for number in range(first, last + 1)]
        return [(self.place(value), words.value(value, unit, decimals)) for value in values]


@dataclass(frozen=True, slots=True)
class Mark:
    """An estimate: in words, and as places along an axis."""

    value: str
    interval: str
    number: float
    at: float
    low: float
    high: float
    zero: float


def mark(words: FigureWords, estimate: Estimate, unit: Unit, axis: Axis) -> Mark:
    places = map(axis.place, (estimate.value, estimate.low, estimate.high, 0))
    told = words.value(estimate.value, unit), words.interval(estimate, unit)
    return Mark(*told, round(estimate.value, 6), *places)


@dataclass(frozen=True, slots=True)
class Panel:
    """One player count's part of a chart."""

    players: int
    rows: list[tuple[str, Mark]]
    fair: float | None  # where a fair share lies
    asides: tuple[tuple[str, Mark], ...] = ()  # figures in another unit, shown without a bar


@dataclass(frozen=True, slots=True)
class Chart:
    ticks: list[tuple[float, str]]
    panels: list[Panel]


Rows = dict[int, list[tuple[str, Estimate]]]  # labelled estimates, by player count


def bars(words: FigureWords, rows: Rows, unit: Unit, *, fair: bool = False) -> Chart:
    """A panel for each player count, all on one scale."""
    ends = [estimate.high for listed in rows.values() for _, estimate in listed]
    axis = Axis.over(ends + [1 / players for players in rows if fair])
    panels = [
        Panel(
            players,
            [(label, mark(words, estimate, unit, axis)) for label, estimate in listed],
            axis.place(1 / players) if fair else None,
        )
        for players, listed in rows.items()
    ]
    return Chart(axis.ticks(words, unit), panels)


def with_asides(words: FigureWords, chart: Chart, amounts: Rows) -> Chart:
    both = zip(chart.panels, bars(words, amounts, "amount").panels, strict=True)
    return Chart(chart.ticks, [replace(panel, asides=tuple(more.rows)) for panel, more in both])
