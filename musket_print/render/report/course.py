"""Gold over time, as two lines with their bands."""

from dataclasses import dataclass

from musket_print.playtest.estimates import Estimate
from musket_print.playtest.report import Figures, Report, Standing
from musket_print.render.report.charts import Axis
from musket_print.text.figures import FigureWords

_LEAST_REACHED = 0.05  # of the games: a step that fewer reach says little about the game
_MOST_LABELS = 14


@dataclass(frozen=True, slots=True)
class Line:
    """Points from 0 to 100 each way, with y downwards."""

    points: list[tuple[float, float]]
    band: list[tuple[float, float]]


@dataclass(frozen=True, slots=True)
class Course:
    players: int
    winner: Line
    others: Line
    goal: float
    levels: list[tuple[float, str]]
    steps: list[tuple[float, str]]
    rounds: list[tuple[float, int]]  # where each begins
    rows: list[tuple[str, Standing]]


def courses(words: FigureWords, report: Report) -> list[Course]:
    charted = {players: _charted(figures) for players, figures in report.players.items()}
    highs = [max(s.winner.high, s.others.high) for each in charted.values() for s in each]
    axis = Axis.over([words.deck.rules.winning_gold, *highs], most_steps=6)
    return [_course(words, players, each, axis) for players, each in charted.items() if each]


def _charted(figures: Figures) -> list[Standing]:
    least = max(2, _LEAST_REACHED * figures.games)
    return [standing for standing in figures.gold_over_time if standing.games >= least]


def _course(words: FigureWords, players: int, standings: list[Standing], axis: Axis) -> Course:
    width = 100 / len(standings)
    xs = [round((number + 0.5) * width, 1) for number in range(len(standings))]
    starts: dict[int, float] = {}
    for number, standing in enumerate(standings):
        starts.setdefault(standing.round, round(number * width, 1))
    labels = [_step(words, standing, "initials") for standing in standings]
    return Course(
        players=players,
        winner=_line(xs, [standing.winner for standing in standings], axis),
        others=_line(xs, [standing.others for standing in standings], axis),
        goal=_down(axis.place(words.deck.rules.winning_gold)),
        levels=[(_down(place), label) for place, label in axis.ticks(words, "amount")],
        steps=list(zip(xs, labels, strict=True)) if len(xs) <= _MOST_LABELS else [],
        rounds=[(x, number) for number, x in starts.items()],
        rows=[(_step(words, standing, "steps"), standing) for standing in standings],
    )


def _line(xs: list[float], estimates: list[Estimate], axis: Axis) -> Line:
    def along(values: list[float]) -> list[tuple[float, float]]:
        return [(x, _down(axis.place(value))) for x, value in zip(xs, values, strict=True)]

    band = along([each.high for each in estimates]) + along([each.low for each in estimates])[::-1]
    return Line(along([each.value for each in estimates]), band)


def _down(place: float) -> float:
    return round(100 - place, 1)


def _step(words: FigureWords, standing: Standing, form: str) -> str:
    step, _, hand = standing.step.partition("-")
    return words.locale.text(f"report.course.{form}.{step}", round=standing.round, hand=hand)
