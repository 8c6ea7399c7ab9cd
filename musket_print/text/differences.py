"""The figures of a comparison, in words."""

from dataclasses import dataclass
from math import isinf

from musket_print.playtest.comparing import Difference
from musket_print.playtest.pairing import OF_THE_GAME
from musket_print.text.figures import FigureWords, Unit

# Of a figure, and of a change in it.
_UNITS: dict[str, tuple[Unit, Unit]] = {
    "rounds": ("amount", "change"),
    "seconds": ("amount", "change"),
    "strength": ("points", "points"),
}


@dataclass(frozen=True, slots=True)
class ToldDifference:
    difference: Difference
    group: str
    name: str  # within its group
    label: str  # on its own
    players: str
    old: str
    new: str
    change: str
    margin: str  # empty if the games are too few to give one
    interval: str
    verdict: str


def told_difference(words: FigureWords, difference: Difference) -> ToldDifference:
    (kind, subject, players), change = difference.figure, difference.change
    text, (unit, change_unit) = words.locale.text, _UNITS.get(kind, ("rate", "points"))
    if kind in OF_THE_GAME:
        group, name = "game", text(f"report.figures.{kind}")
    else:
        group, name = kind, words.name(kind, subject)
    endless, reach = isinf(change.high), max(change.high - change.value, change.value - change.low)
    verdict = "same" if not difference.clear else "up" if change.value > 0 else "down"
    return ToldDifference(
        difference,
        group,
        name,
        label=text(f"compare.labels.{kind}", name=name) if subject else name,
        players=words.players(players) if players else text("compare.all_counts"),
        old=words.value(difference.old, unit),
        new=words.value(difference.new, unit),
        change=words.value(change.value, change_unit),
        margin="" if endless else words.value(reach, change_unit).lstrip("+"),
        interval=text("compare.endless") if endless else words.interval(change, change_unit),
        verdict=text(f"compare.verdicts.{verdict}"),
    )


def conclusion(words: FigureWords, differences: list[Difference]) -> str:
    text, clear = words.locale.text, sum(each.clear for each in differences)
    told = text(f"compare.{'some' if clear else 'none'}", count=clear, figures=len(differences))
    endless = sum(isinf(each.change.high) for each in differences)
    return f"{told} {text('compare.too_few', count=endless)}" if endless else told
