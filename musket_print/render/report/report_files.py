"""A playtest's report: report.json, and one self-contained page for each language."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from math import inf
from pathlib import Path
from statistics import fmean
from typing import TypeVar

from musket_print.deck.locale import Locale
from musket_print.deck.markup import TextLines, card_text
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.phrases import plain
from musket_print.deck.problems import Problem
from musket_print.playtest.alarms import Flag, alarms
from musket_print.playtest.counting import SECONDS
from musket_print.playtest.estimates import Estimate, proportion
from musket_print.playtest.report import Coverage, Figures, Report
from musket_print.playtest.table_figures import (
    ENOUGH_TABLE_GAMES,
    Pace,
    VersionFigures,
    WinRecord,
    at_pace,
    by_version,
    measured_pace,
)
from musket_print.playtest.table_games import TableGame, read_table_games
from musket_print.playtest.targets import Check, verdicts
from musket_print.render.card.fields import kind_of
from musket_print.render.report.charts import (
    Axis,
    PlottedEstimate,
    bar_charts,
    gold_charts,
    plotted,
)
from musket_print.render.report.page import card_pictures, write_page
from musket_print.text.figure_words import FigureWords, Unit, target_unit
from musket_print.text.findings import deck_verdict, findings
from musket_print.text.passives import passive_sentence

_UNSIMULATED = "unsimulated-text"

Part = TypeVar("Part")


ALL_COUNTS = "all"
_WHOLE = Axis(0, 1, 1)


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


# Headline figures, and the cards and ships that stand out


@dataclass(frozen=True, slots=True)
class Headline:
    label: str
    value: str
    interval: str


@dataclass(frozen=True, slots=True)
class Spotlight:
    title: str
    card: str  # or a ship
    name: str
    figure: Headline


def headlines(words: FigureWords, figures: Figures, *, timed: bool) -> list[Headline]:
    text, sources = words.locale.text, figures.gold_sources
    most = max(sources, key=lambda source: sources[source].value)
    source = text("report.glance.source", source=text(f"report.sources.{most}"))
    minutes = text("report.glance.timed_minutes" if timed else "report.glance.minutes")
    return [
        _headline(words, minutes, figures.minutes, "minutes"),
        _headline(words, text("report.figures.rounds"), figures.rounds, "amount"),
        _headline(words, text("report.figures.comebacks"), figures.comebacks, "rate"),
        _headline(words, source, sources[most], "amount"),
    ]


def card_spotlights(words: FigureWords, report: Report, players: int | None) -> list[Spotlight]:
    cards = report.card_figures(players)
    strengths = {card: each.strength for card, each in cards.items()}
    played = {card: each.played for card, each in cards.items()}
    return [
        *_extreme(words, "strongest", strengths, "strength", "points", highest=True),
        *_extreme(words, "weakest", strengths, "strength", "points"),
        *_extreme(words, "least_played", played, "played", "rate"),
    ]


def ship_spotlights(words: FigureWords, report: Report, players: int | None) -> list[Spotlight]:
    """By the win rate that the ships' chart shows; over all counts, by the mean lead."""
    ships = report.ship_strengths(players)
    figure: tuple[str, Unit] = ("ship_edge", "points")
    if players:
        ships = {ship: report.players[players].ships[ship] for ship in ships}
        figure = ("ship_wins", "rate")
    return [
        *_extreme(words, "strongest_ship", ships, *figure, highest=True),
        *_extreme(words, "weakest_ship", ships, *figure),
    ]


def _extreme(
    words: FigureWords,
    kind: str,
    figures: Mapping[str, Estimate],
    label: str,
    unit: Unit,
    *,
    highest: bool = False,
) -> list[Spotlight]:
    """The bots ignore a card's own text, so such a card is never named the lowest."""
    rivals = [item for item in figures if highest or words.items[item].simulated]
    if len(rivals) < 2:
        return []
    item = (max if highest else min)(rivals, key=lambda each: figures[each].value)
    text = words.locale.text
    figure = _headline(words, text(f"report.glance.{label}"), figures[item], unit)
    return [Spotlight(text(f"report.glance.{kind}"), item, words.name("card", item), figure)]


def _headline(words: FigureWords, label: str, estimate: Estimate, unit: Unit) -> Headline:
    return Headline(label, words.value(estimate.value, unit), words.interval(estimate, unit))


# Tables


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
            type=words.locale.text(f"terms.{kind_of(item)}"),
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


# Games that people played: each version beside the bots' figures


@dataclass(frozen=True, slots=True)
class SideBySide:
    label: str
    people: str
    detail: str  # of the people's figure
    bots: str


@dataclass(frozen=True, slots=True)
class GameNote:
    facts: str
    notes: str
    own_columns: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class VersionPanel:
    title: str
    games: int
    current: bool
    caution: str
    rows: list[SideBySide]
    best: str
    worst: str
    log: list[GameNote]  # the latest first


def version_panels(
    words: FigureWords, report: Report, games: Sequence[TableGame], players: int | None
) -> list[VersionPanel]:
    """`report` has the bots' minutes as guessed, before people's pace corrects them."""
    return [_panel(words, report, each) for each in by_version(words.deck, games, players)]


def _panel(words: FigureWords, report: Report, figures: VersionFigures) -> VersionPanel:
    text, count = words.locale.text, len(figures.games)
    version = "version" if figures.version else "no_version"
    title = [text(f"report.people.{version}", version=figures.version)]
    caution = "enough" if figures.enough else "too_few"
    return VersionPanel(
        title=" · ".join(filter(None, [*title, words.variant(figures.variant)])),
        games=count,
        current=figures.current,
        caution=text(f"report.people.{caution}", count=count, enough=ENOUGH_TABLE_GAMES),
        rows=list(_rows(words, report, figures)),
        best=_votes(words, figures.best),
        worst=_votes(words, figures.worst),
        log=[_note(words, game) for game in reversed(figures.games)],
    )


def _rows(words: FigureWords, report: Report, figures: VersionFigures) -> Iterator[SideBySide]:
    text, games = words.locale.text, figures.games

    def bots(like: list[TableGame], of: Callable[[Figures], Estimate], unit: Unit) -> str:
        """At the same mix of player counts as these games."""
        counts = [game.players for game in like if game.players] or list(report.players)
        values = [of(report.players[n]).value for n in counts if n in report.players]
        return words.value(fmean(values), unit) if values else "—"

    def mean(label: str, people: Estimate, like: list[TableGame], bots: str) -> SideBySide:
        detail = text("report.people.games", count=len(like))
        if len(like) > 2:
            detail = f"{words.interval(people, 'minutes')} · {detail}"
        return SideBySide(label, words.value(people.value, "minutes"), detail, bots)

    def wins(name: str, record: WinRecord, bots: str) -> SideBySide:
        label = text("compare.labels.ship", name=name)
        if record.games is None:
            return SideBySide(label, text("report.people.wins", count=record.wins), "", bots)
        rate = proportion(record.wins, record.games)
        people = text("report.people.wins_of", wins=record.wins, games=record.games)
        return SideBySide(label, people, words.interval(rate, "rate"), bots)

    if figures.minutes:
        timed = [game for game in games if game.minutes]
        guess = bots(timed, lambda each: each.minutes, "minutes")
        yield mean(text("report.figures.seconds"), figures.minutes, timed, guess)
    if figures.winner_gold:
        scored = [game for game in games if game.winner_gold]
        gold = bots(scored, lambda each: each.winner_gold, "minutes")
        yield mean(text("report.people.winner_gold"), figures.winner_gold, scored, gold)
    for ship, record in figures.ships.items():
        like = [game for game in games if ship in (game.winning_ship, *game.ships)]
        known = ship in words.deck.ship
        rate = bots(like, lambda each: each.ships[ship], "rate") if known else "—"  # noqa: B023
        yield wins(words.name("ship", ship), record, rate)
    for seat, record in figures.seats.items():
        like = [g for g in games if g.winning_seat is not None and (g.players or 0) > seat]
        rate = bots(like, lambda each: each.seats[seat], "rate")  # noqa: B023
        yield wins(words.name("seat", str(seat)), record, rate)


def _votes(words: FigureWords, votes: dict[str, int]) -> str:
    names = ((words.name("card", card), count) for card, count in votes.items())
    return ", ".join(f"{name} ×{count}" if count > 1 else name for name, count in names)


def _note(words: FigureWords, game: TableGame) -> GameNote:
    text = words.locale.text
    is_an_id = game.winner in words.deck.ship
    winner = words.name("ship", game.winner) if is_an_id else game.winner
    if game.winning_seat is not None:
        winner = words.name("seat", str(game.winning_seat))
    facts = [
        game.date,
        words.players(game.players) if game.players else "",
        text("report.people.winner", name=winner) if winner else "",
        text("report.people.minutes", count=round(game.minutes)) if game.minutes else "",
    ]
    return GameNote(" · ".join(filter(None, facts)), game.notes, game.own_columns)
