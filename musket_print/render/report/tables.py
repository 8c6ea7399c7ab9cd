"""The report's tables: targets, cards and coverage."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from musket_print.deck.model import Card
from musket_print.playtest.report import CardFigures, Coverage, Report
from musket_print.playtest.targets import Check, verdicts
from musket_print.render.report.charts import Axis, Mark, mark
from musket_print.text.figures import FigureWords, target_unit
from musket_print.text.passives import passive_sentence
from musket_print.text.phrases import plain

ALL_COUNTS = "all"
_WHOLE = Axis(0, 1, 1)


@dataclass(frozen=True, slots=True)
class Verdict:
    status: str
    players: int
    subject: str
    value: str
    interval: str
    limits: str


def target_rows(words: FigureWords, report: Report) -> dict[str, list[Verdict]]:
    rows: dict[str, list[Verdict]] = {}
    for check in verdicts(words.deck, report):
        rows.setdefault(check.target, []).append(_verdict(words, check))
    return rows


def _verdict(words: FigureWords, check: Check) -> Verdict:
    unit = target_unit(check.target)
    return Verdict(
        check.status,
        check.players,
        words.subject(check.target, check.subject),
        words.value(check.figure.value, unit),
        words.interval(check.figure, unit),
        words.limits(check.least, check.most, unit),
    )


@dataclass(frozen=True, slots=True)
class CardRow:
    """Its figures are by player count, or `all`, for those at which it was dealt."""

    id: str
    name: str
    type: str
    passive: str
    strength: dict[str, Mark]
    played: dict[str, Mark]
    dealt: dict[str, int]


def card_rows(words: FigureWords, report: Report) -> list[CardRow]:
    """The strongest first."""
    scopes = {ALL_COUNTS: report.cards} | {str(n): f.cards for n, f in report.players.items()}
    strengths = [each.strength for each in report.cards.values() if each.dealt]
    values = [each.strength.value for cards in scopes.values() for each in cards.values()]
    axis = Axis.over([*values, *(end for each in strengths for end in (each.low, each.high))])

    def row(card: Card) -> CardRow:
        seen: dict[str, CardFigures] = {
            scope: cards[card.id]
            for scope, cards in scopes.items()
            if card.id in cards and cards[card.id].dealt
        }
        return CardRow(
            card.id,
            words.name("card", card.id),
            words.locale.text(f"terms.{card.type}"),
            plain(passive_sentence(words.deck, words.locale, card)),
            {scope: mark(words, each.strength, "points", axis) for scope, each in seen.items()},
            {scope: mark(words, each.played, "rate", _WHOLE) for scope, each in seen.items()},
            {scope: each.dealt for scope, each in seen.items()},
        )

    ranked = sorted(words.deck.cards, key=lambda card: -report.cards[card.id].strength.value)
    return [row(card) for card in ranked]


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
