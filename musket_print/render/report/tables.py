"""The report's tables: targets, cards, ships and coverage."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf

from musket_print.deck.markup import TextLines, card_text
from musket_print.deck.model import Card, Ship
from musket_print.deck.phrases import plain
from musket_print.playtest.alarms import Flag, alarms
from musket_print.playtest.estimates import Estimate
from musket_print.playtest.report import Coverage, Report
from musket_print.playtest.targets import Check, verdicts
from musket_print.render.report.charts import Axis, PlottedEstimate, plotted
from musket_print.text.figure_words import FigureWords, target_unit
from musket_print.text.passives import passive_sentence

ALL_COUNTS = "all"
_WHOLE = Axis(0, 1, 1)


def scopes(report: Report) -> dict[str, int | None]:
    """What the page can be narrowed to: all player counts, or one."""
    return {ALL_COUNTS: None} | {str(players): players for players in report.players}


@dataclass(frozen=True, slots=True)
class TargetCell:
    status: str
    players: int
    subject: str
    value: str
    interval: str
    limits: str


def target_rows(words: FigureWords, report: Report) -> dict[str, list[TargetCell]]:
    rows: dict[str, list[TargetCell]] = {}
    for check in verdicts(words.deck, report):
        rows.setdefault(check.target, []).append(_target_cell(words, check))
    return rows


def _target_cell(words: FigureWords, check: Check) -> TargetCell:
    unit = target_unit(check.target)
    return TargetCell(
        check.status,
        check.players,
        words.subject(check.target, check.subject),
        words.value(check.figure.value, unit),
        words.interval(check.figure, unit),
        words.limits(check.least, check.most, unit),
    )


@dataclass(frozen=True, slots=True)
class CardRow:
    """A card or a ship. Its figures are by scope, for those in which it was dealt."""

    id: str
    name: str
    type: str
    passive: str
    text: TextLines  # its own, which the bots do not play
    flags: dict[str, Flag]
    strength: dict[str, PlottedEstimate]
    played: dict[str, PlottedEstimate]
    dealt: dict[str, int]


def card_rows(words: FigureWords, report: Report) -> list[CardRow]:
    cards = {scope: report.card_figures(players) for scope, players in scopes(report).items()}
    strengths = {scope: {c: f.strength for c, f in each.items()} for scope, each in cards.items()}

    def with_play(row: CardRow) -> CardRow:
        seen = {scope: each[row.id] for scope, each in cards.items() if row.id in each}
        played = {scope: plotted(words, f.played, "rate", _WHOLE) for scope, f in seen.items()}
        return replace(row, played=played, dealt={scope: f.dealt for scope, f in seen.items()})

    return [with_play(row) for row in _strength_rows(words, report, words.deck.cards, strengths)]


def ship_rows(words: FigureWords, report: Report) -> list[CardRow]:
    strengths = {scope: report.ship_strengths(n) for scope, n in scopes(report).items()}
    return _strength_rows(words, report, words.deck.ships, strengths)


def _strength_rows(
    words: FigureWords,
    report: Report,
    items: Sequence[Card | Ship],
    strengths: dict[str, dict[str, Estimate]],
) -> list[CardRow]:
    """The strongest first."""
    deck, overall, raised = words.deck, strengths[ALL_COUNTS], alarms(words.deck, report)
    flags = {scope: raised.at(players).flags() for scope, players in scopes(report).items()}
    values = [each.value for scope in strengths.values() for each in scope.values()]
    axis = Axis.over(
        [*values, *(end for each in overall.values() for end in (each.low, each.high))]
    )

    def row(item: Card | Ship) -> CardRow:
        return CardRow(
            id=item.id,
            name=words.name("card", item.id),
            type=words.locale.text(f"terms.{item.type if isinstance(item, Card) else 'ship'}"),
            passive=plain(passive_sentence(deck, words.locale, item)),
            text=card_text(deck, item, words.locale.language),
            flags={scope: each[item.id] for scope, each in flags.items() if item.id in each},
            strength={
                scope: plotted(words, each[item.id], "points", axis)
                for scope, each in strengths.items()
                if item.id in each
            },
            played={},
            dealt={},
        )

    ranked = sorted(items, key=lambda item: -overall[item.id].value if item.id in overall else inf)
    return [row(item) for item in ranked]


CoverageRow = tuple[str, list[int | None]]  # a name, and the times at each player count


def coverage_rows(words: FigureWords, report: Report) -> dict[str, list[CoverageRow]]:
    def rows(kind: str, of: Callable[[Coverage], Mapping[str, int]]) -> list[CoverageRow]:
        columns = [of(figures.coverage) for figures in report.players.values()]
        keys = dict.fromkeys(key for column in reversed(columns) for key in column)
        return [(words.name(kind, key), [column.get(key) for column in columns]) for key in keys]

    return {
        "rules": rows("mechanic", lambda coverage: coverage.rules),
        "cards": rows("card", lambda coverage: coverage.cards),
        "passives": rows("card", lambda coverage: coverage.passives),
    }
