"""Writes a playtest's report: report.json, and one self-contained page for each language."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TypeVar

from musket_print.deck.locale import Locale
from musket_print.deck.model import Deck
from musket_print.deck.problems import Problem
from musket_print.playtest.counting import SECONDS
from musket_print.playtest.report import Report
from musket_print.playtest.table_figures import Pace, at_pace, by_version, measured_pace
from musket_print.playtest.table_games import TableGame, read_table_games
from musket_print.playtest.targets import verdicts
from musket_print.render.report.charts import bar_charts, gold_charts
from musket_print.render.report.highlights import card_spotlights, headlines, ship_spotlights
from musket_print.render.report.page import card_pictures, write_page
from musket_print.render.report.people import version_panels
from musket_print.render.report.tables import (
    ALL_COUNTS,
    card_rows,
    coverage_rows,
    scopes,
    ship_rows,
    target_rows,
)
from musket_print.text.figure_words import FigureWords
from musket_print.text.findings import deck_verdict, findings

_UNSIMULATED = "unsimulated-text"

Part = TypeVar("Part")


def write_report(
    deck: Deck,
    report: Report,
    problems: Sequence[Problem] | Mapping[str, Sequence[Problem]],
    languages: Sequence[str],
    folder: Path,
) -> None:
    """`problems` are the warnings of `validate`: best, as worded for each language."""
    games = read_table_games(deck).games
    pace = measured_pace(deck, report, games)
    (folder / "report.json").write_bytes(_json(deck, report, games, pace).encode())
    for language in languages:
        words = FigureWords(deck, Locale(deck.project, language))
        warnings = problems[language] if isinstance(problems, Mapping) else problems
        write_page(words, "report", _context(words, report, warnings, games, pace), folder)


def _json(deck: Deck, report: Report, games: Sequence[TableGame], pace: Pace | None) -> str:
    paced = at_pace(report, pace)
    document = asdict(paced)
    for players, figures in report.players.items():
        document["players"][players]["guessed_minutes"] = asdict(figures.minutes)
    for part in (document, *document["players"].values()):
        for card, entry in part["cards"].items():
            entry["simulated"] = deck.card[card].simulated
    strengths = report.ship_strengths(None)
    document["ships"] = {
        ship.id: {
            "strength": asdict(strengths[ship.id]) if ship.id in strengths else None,
            "simulated": ship.simulated,
        }
        for ship in deck.ships
    }
    document["targets"] = [asdict(c) | {"status": c.status} for c in verdicts(deck, report)]
    document["playtests"] = {
        "pace": asdict(pace) if pace else None,
        "versions": [asdict(each) for each in by_version(deck, games)],
    }
    return paced.as_json(document)


def _context(
    words: FigureWords,
    guessed: Report,
    warnings: Sequence[Problem],
    games: Sequence[TableGame],
    pace: Pace | None,
) -> dict[str, object]:
    """Users' templates see these names, so each one stays, with what it holds."""
    deck, report = words.deck, at_pace(guessed, pace)
    counts = report.players.values()

    def by_scope(part: Callable[[int | None], Part]) -> dict[str, Part]:
        return {scope: part(players) for scope, players in scopes(report).items()}

    found = by_scope(lambda players: findings(deck, report, words.locale, players))
    spotlights = by_scope(lambda players: card_spotlights(words, report, players))
    deck_file = "" if deck.path.name == Deck().path.name else deck.path.name
    return {
        "seed": report.seed,
        "counts": list(report.players),
        "games": min((figures.games for figures in counts), default=0),
        "all_games": sum(figures.games for figures in counts),
        "refereed": sum(figures.refereed for figures in counts),
        "strategy_games": min((n for f in counts for n in f.strategy_games.values()), default=0),
        "coverage_games": min((figures.coverage.games for figures in counts), default=0),
        "winning_gold": deck.rules.winning_gold,
        "scopes": list(scopes(report)),
        "verdicts": {
            scope: deck_verdict(words, report, found[scope], players, deck_file)
            for scope, players in scopes(report).items()
        },
        "findings": found[ALL_COUNTS],
        "findings_by_scope": found,
        "warnings": _by_heading(words, warnings),
        "unsimulated": [words.name("card", i.id) for i in deck.printed.values() if not i.simulated],
        "headlines": {n: headlines(words, f, timed=bool(pace)) for n, f in report.players.items()},
        "spotlights": spotlights[ALL_COUNTS],
        "card_spotlights": spotlights,
        "ship_spotlights": by_scope(lambda players: ship_spotlights(words, report, players)),
        "targets": target_rows(words, report),
        "people": by_scope(lambda players: version_panels(words, guessed, games, players)),
        "pace": pace,
        "charts": bar_charts(words, report),
        "courses": gold_charts(words, report),
        "seconds": SECONDS,
        "cards": card_rows(words, report),
        "ships": ship_rows(words, report),
        "pictures": card_pictures(deck, words.locale.language, list(deck.printed.values())),
        "coverage": coverage_rows(words, report),
    }


def _by_heading(words: FigureWords, problems: Sequence[Problem]) -> dict[str, list[dict[str, str]]]:
    """Of a problem's file only the name is given: its path depends on the working folder."""
    grouped: dict[str, list[dict[str, str]]] = {}
    for problem in problems:
        if problem.code == _UNSIMULATED:
            continue  # the page says this itself, and names every such card
        key = f"report.warnings.codes.{problem.code}"
        heading = words.locale.text(key if words.locale.has(key) else "report.warnings.unknown")
        within = problem.place.cell or problem.line
        grouped.setdefault(heading, []).append(
            {
                "card": words.name("card", problem.card) if problem.card in words.items else "",
                "message": words.with_names(problem.message),
                "fix": words.with_names(problem.fix),
                "place": Path(problem.file).name + (f":{within}" if within else ""),
            }
        )
    return grouped
