"""The report's charts: which figures go in each, and where. Templates only draw them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from math import ceil, floor, isfinite, log10

from musket_print.playtest.estimates import Estimate
from musket_print.playtest.report import Figures, GoldStanding, Report
from musket_print.text.figure_words import FigureWords, Unit

_ROUND_STEPS = (1, 2, 5, 10)
_MOST_LENGTHS = 8
_LEAST_REACHED = 0.05  # of the games: a step that fewer reach says little about the game
_MOST_LABELS = 14


@dataclass(frozen=True, slots=True)
class Axis:
    """A chart's axis. It always includes zero, and has a tick at each multiple of `step`."""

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
class PlottedEstimate:
    """An estimate: in words, and as places along an axis."""

    value: str
    interval: str
    number: float
    at: float
    low: float
    high: float
    zero: float


def plotted(words: FigureWords, estimate: Estimate, unit: Unit, axis: Axis) -> PlottedEstimate:
    places = map(axis.place, (estimate.value, estimate.low, estimate.high, 0))
    told = words.value(estimate.value, unit), words.interval(estimate, unit)
    return PlottedEstimate(*told, round(estimate.value, 6), *places)


@dataclass(frozen=True, slots=True)
class ChartPanel:
    """One player count's part of a chart."""

    players: int
    rows: list[tuple[str, PlottedEstimate]]
    fair: float | None  # where a fair share lies
    asides: tuple[
        tuple[str, PlottedEstimate], ...
    ] = ()  # figures in another unit, shown without a bar


@dataclass(frozen=True, slots=True)
class Chart:
    ticks: list[tuple[float, str]]
    panels: list[ChartPanel]


ChartRows = dict[int, list[tuple[str, Estimate]]]  # labelled estimates, by player count


def bars(words: FigureWords, rows: ChartRows, unit: Unit, *, fair: bool = False) -> Chart:
    """A panel for each player count, all on one scale."""
    ends = [estimate.high for listed in rows.values() for _, estimate in listed]
    axis = Axis.over(ends + [1 / players for players in rows if fair])
    panels = [
        ChartPanel(
            players,
            [(label, plotted(words, estimate, unit, axis)) for label, estimate in listed],
            axis.place(1 / players) if fair else None,
        )
        for players, listed in rows.items()
    ]
    return Chart(axis.ticks(words, unit), panels)


def with_asides(words: FigureWords, chart: Chart, amounts: ChartRows) -> Chart:
    both = zip(chart.panels, bars(words, amounts, "amount").panels, strict=True)
    return Chart(chart.ticks, [replace(panel, asides=tuple(more.rows)) for panel, more in both])


def bar_charts(words: FigureWords, report: Report) -> dict[str, Chart]:
    text = words.locale.text

    def rows(
        label: Callable[[str], str], of: Callable[[Figures], Mapping[str, Estimate]]
    ) -> ChartRows:
        return {
            players: [(label(key), estimate) for key, estimate in of(figures).items()]
            for players, figures in report.players.items()
            if figures.games
        }

    def named(kind: str, of: Callable[[Figures], Mapping[str, Estimate]]) -> ChartRows:
        return rows(lambda subject: words.name(kind, subject), of)

    def labelled(group: str, of: Callable[[Figures], Mapping[str, Estimate]]) -> ChartRows:
        return rows(lambda key: text(f"report.{group}.{key}"), of)

    def wins(kind: str, of: Callable[[Figures], Mapping[str, Estimate]]) -> Chart:
        return bars(words, named(kind, of), "rate", fair=True)

    def means(group: str, of: Callable[[Figures], Mapping[str, Estimate]], aside: str) -> Chart:
        chart = bars(words, labelled(group, lambda f: _but(of(f), aside)), "amount")
        return with_asides(words, chart, labelled(group, lambda f: {aside: of(f)[aside]}))

    lengths = rows(lambda rounds: text("report.length", count=int(rounds)), _commonest_lengths)
    rounds = labelled("figures", lambda f: {"rounds": f.rounds})
    return {
        "seats": wins("seat", lambda f: {str(seat): rate for seat, rate in enumerate(f.seats)}),
        "ships": wins("ship", lambda f: dict(sorted(f.ships.items(), key=lambda s: -s[1].value))),
        "strategies": wins("strategy", lambda f: f.strategies),
        "rounds": with_asides(words, bars(words, lengths, "rate"), rounds),
        "endings": bars(words, labelled("endings", lambda f: f.endings), "rate"),
        "gold": bars(words, labelled("sources", lambda f: f.gold_sources), "amount"),
        "comebacks": bars(words, labelled("figures", _turnarounds), "rate"),
        "auction": means("auction", lambda f: f.auction, "price"),
        "combat": means("combat", lambda f: f.combat, "gold"),
        "character": bars(words, labelled("figures", _character), "rate"),
        "mechanics": bars(words, named("mechanic", lambda f: f.mechanics), "rate"),
        "minutes": bars(words, labelled("figures", lambda f: {"seconds": f.minutes}), "minutes"),
    }


def _commonest_lengths(figures: Figures) -> dict[str, Estimate]:
    lengths = figures.lengths
    commonest = sorted(lengths, key=lambda rounds: -lengths[rounds].value)[:_MOST_LENGTHS]
    return {str(rounds): lengths[rounds] for rounds in sorted(commonest)}


def _but(estimates: Mapping[str, Estimate], left_out: str) -> dict[str, Estimate]:
    return {name: estimate for name, estimate in estimates.items() if name != left_out}


def _character(figures: Figures) -> dict[str, Estimate]:
    names = ("combat_income", "bloodless", "catch_decided", "lots_bought")
    return {name: getattr(figures, name) for name in names}


def _turnarounds(figures: Figures) -> dict[str, Estimate]:
    return {"comebacks": figures.comebacks, "first_round_wins": figures.first_round_wins}


@dataclass(frozen=True, slots=True)
class GoldLine:
    """Points from 0 to 100 each way, with y downwards."""

    points: list[tuple[float, float]]
    band: list[tuple[float, float]]


@dataclass(frozen=True, slots=True)
class GoldChart:
    players: int
    winner: GoldLine
    others: GoldLine
    goal: float
    levels: list[tuple[float, str]]
    steps: list[tuple[float, str]]
    rounds: list[tuple[float, int]]  # where each begins
    rows: list[tuple[str, GoldStanding]]


def gold_charts(words: FigureWords, report: Report) -> list[GoldChart]:
    charted = {players: _charted(figures) for players, figures in report.players.items()}
    highs = [max(s.winner.high, s.others.high) for each in charted.values() for s in each]
    axis = Axis.over([words.deck.rules.winning_gold, *highs], most_steps=6)
    return [_gold_chart(words, players, each, axis) for players, each in charted.items() if each]


def _charted(figures: Figures) -> list[GoldStanding]:
    least = max(2, _LEAST_REACHED * figures.games)
    return [standing for standing in figures.gold_over_time if standing.games >= least]


def _gold_chart(
    words: FigureWords, players: int, standings: list[GoldStanding], axis: Axis
) -> GoldChart:
    width = 100 / len(standings)
    xs = [round((number + 0.5) * width, 1) for number in range(len(standings))]
    starts: dict[int, float] = {}
    for number, standing in enumerate(standings):
        starts.setdefault(standing.round, round(number * width, 1))
    labels = [_step(words, standing, "initials") for standing in standings]
    return GoldChart(
        players=players,
        winner=_line(xs, [standing.winner for standing in standings], axis),
        others=_line(xs, [standing.others for standing in standings], axis),
        goal=_down(axis.place(words.deck.rules.winning_gold)),
        levels=[(_down(place), label) for place, label in axis.ticks(words, "amount")],
        steps=list(zip(xs, labels, strict=True)) if len(xs) <= _MOST_LABELS else [],
        rounds=[(x, number) for number, x in starts.items()],
        rows=[(_step(words, standing, "steps"), standing) for standing in standings],
    )


def _line(xs: list[float], estimates: list[Estimate], axis: Axis) -> GoldLine:
    def along(values: list[float]) -> list[tuple[float, float]]:
        return [(x, _down(axis.place(value))) for x, value in zip(xs, values, strict=True)]

    band = along([each.high for each in estimates]) + along([each.low for each in estimates])[::-1]
    return GoldLine(along([each.value for each in estimates]), band)


def _down(place: float) -> float:
    return round(100 - place, 1)


def _step(words: FigureWords, standing: GoldStanding, form: str) -> str:
    step, _, hand = standing.step.partition("-")
    return words.locale.text(f"report.course.{form}.{step}", round=standing.round, hand=hand)
