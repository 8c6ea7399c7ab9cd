"""The playtest report, as one self-contained page."""

from collections.abc import Sequence
from pathlib import Path

from musket_print.deck.model import Deck
from musket_print.deck.problems import Problem
from musket_print.playtest.counting import SECONDS
from musket_print.playtest.report import Report
from musket_print.render.report.balance import charts
from musket_print.render.report.course import courses
from musket_print.render.report.frame import pictures, write_page
from musket_print.render.report.glance import headlines, spotlights
from musket_print.render.report.tables import ALL_COUNTS, card_rows, coverage_rows, target_rows
from musket_print.text.figures import FigureWords
from musket_print.text.findings import findings
from musket_print.text.locale import Locale


def write_report_page(
    deck: Deck, report: Report, problems: Sequence[Problem], language: str, folder: Path
) -> None:
    """Writes folder/<language>/report.html. `problems` are the warnings of `validate`."""
    words = FigureWords(deck, Locale(deck.project, language))
    counts = report.players.values()
    context: dict[str, object] = {
        "seed": report.seed,
        "counts": list(report.players),
        "games": min((figures.games for figures in counts), default=0),
        "strategy_games": min((n for f in counts for n in f.strategy_games.values()), default=0),
        "coverage_games": min((figures.coverage.games for figures in counts), default=0),
        "winning_gold": deck.rules.winning_gold,
        "findings": findings(deck, report, words.locale),
        "warnings": _by_heading(words, problems),
        "headlines": {n: headlines(words, figures) for n, figures in report.players.items()},
        "spotlights": spotlights(words, report),
        "targets": target_rows(words, report),
        "charts": charts(words, report),
        "courses": courses(words, report),
        "seconds": SECONDS,
        "scopes": [ALL_COUNTS, *map(str, report.players)],
        "cards": card_rows(words, report),
        "pictures": pictures(deck, language, deck.cards),
        "coverage": coverage_rows(words, report),
    }
    write_page(words, "report", context, folder)


def _by_heading(words: FigureWords, problems: Sequence[Problem]) -> dict[str, list[dict[str, str]]]:
    """A problem's place is left out: it depends on the folder that the command was run in."""
    grouped: dict[str, list[dict[str, str]]] = {}
    for problem in problems:
        key = f"report.warnings.codes.{problem.code}"
        heading = words.locale.text(key if words.locale.has(key) else "report.warnings.unknown")
        card = problem.card if problem.card in words.deck.printed else None
        name = words.name("card", card) if card else ""
        told = {"card": name, "message": problem.message, "fix": problem.fix}
        grouped.setdefault(heading, []).append(told)
    return grouped
