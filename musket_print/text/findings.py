"""What a playtest has to tell a designer, in plain words, worst first."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from musket_print.deck.model import Deck
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.playtest.alarms import alarms
from musket_print.playtest.report import Report
from musket_print.playtest.targets import Check, checks, verdicts
from musket_print.text.figures import FigureWords, target_unit
from musket_print.text.locale import Locale

Level = Literal["missed", "unsure", "too_close", "concern", "too_few", "well"]
ENOUGH_GAMES = 400  # a win rate is then known to within 5 points
_MOST_NAMED = 6


@dataclass(frozen=True, slots=True)
class Finding:
    level: Level
    topic: str  # a target's name, `dominant` or `unused_rule`; empty if it is about the whole run
    title: str
    text: str  # reads whole without the title
    advice: str = ""  # what to try, where the fault is certain


def findings(deck: Deck, report: Report, locale: Locale) -> list[Finding]:
    """Never empty. Chance alone raises a miss or a concern in at most one report in twenty."""
    words, raised = FigureWords(deck, locale), alarms(deck, report)
    missed = {check.target for check in raised.missed}
    unsure = [check for check in raised.unsure if check.target not in missed]
    found = [
        *_by_topic(words, "missed", raised.missed),
        *_by_topic(words, "concern", raised.concerns),
        *_by_topic(words, "unsure", unsure),
        *_too_close(words, report),
    ]
    games = min((figures.games for figures in report.players.values()), default=0)
    if games < ENOUGH_GAMES:
        title = locale.text("report.findings.too_few.title")
        text = locale.text("report.findings.too_few.text", count=games, enough=ENOUGH_GAMES)
        found.append(Finding("too_few", "", title, text))
    if not found:
        text = locale.text(f"report.findings.well.{'met' if checks(deck, report) else 'usual'}")
        found.append(Finding("well", "", locale.text("report.findings.well.title"), text))
    return found


def _by_topic(words: FigureWords, level: Level, raised: list[Check]) -> Iterator[Finding]:
    """One finding for each topic: its worst case in full, then the rest by name."""
    topics: dict[str, list[Check]] = {}
    for check in sorted(raised, key=lambda check: -check.excess):
        topics.setdefault(check.target, []).append(check)
    for topic, (worst, *others) in topics.items():
        unit, text = target_unit(topic), words.locale.text
        sentences = [
            text(
                f"report.topics.{topic}.text",
                players=words.players(worst.players),
                name=words.subject(topic, worst.subject),
                value=words.value(worst.figure.value, unit),
                interval=words.interval(worst.figure, unit),
                fair=words.value(1 / worst.players, "rate"),
            )
        ]
        if level != "concern":
            limits = words.limits(worst.least, worst.most, unit)
            sentences.append(text(f"report.findings.{level}", limits=limits))
        if others and worst.subject:
            cases = [(words.subject(topic, each.subject), each.players) for each in others]
            sentences.append(text("report.findings.also", cases=_listed(words, cases)))
        elif others:
            players = words.players(*sorted(each.players for each in others))
            sentences.append(text("report.findings.also_with", players=players))
        # A heading must not state what may be chance.
        title = text(f"report.topics.{topic}.{'target' if level == 'unsure' else 'title'}")
        advice = "" if level == "unsure" else text(f"report.topics.{topic}.advice")
        yield Finding(level, topic, title, " ".join(sentences), advice)


def _too_close(words: FigureWords, report: Report) -> Iterator[Finding]:
    text = words.locale.text
    cases = [
        (text(f"report.topics.{check.target}.target"), check.players)
        for check in verdicts(words.deck, report)
        if check.status == "too_close"
    ]
    if cases:
        told = text("report.findings.too_close.text", cases=_listed(words, cases, len(cases)))
        yield Finding("too_close", "", text("report.findings.too_close.title"), told)


def _listed(words: FigureWords, cases: list[tuple[str, int]], most: int = _MOST_NAMED) -> str:
    """`Sloop (2 and 3 players); Galley`. What holds at every player count goes by name alone."""
    counts: dict[str, list[int]] = {}
    for name, players in cases:
        counts.setdefault(name, []).append(players)
    named = [
        name
        if set(each) == set(PLAYER_COUNTS)
        else words.locale.text(
            "report.findings.case", name=name, players=words.players(*sorted(set(each)))
        )
        for name, each in counts.items()
    ]
    if len(named) > most:
        named[most:] = [words.locale.text("report.findings.more", count=len(named) - most)]
    return "; ".join(named)
