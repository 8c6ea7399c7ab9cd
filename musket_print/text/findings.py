"""What a playtest has to tell a designer, in plain words: a verdict, and findings, worst first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from musket_print.deck.locale import Locale
from musket_print.deck.model import Deck
from musket_print.playtest.alarms import alarms, flag, overwhelms
from musket_print.playtest.report import Report
from musket_print.playtest.targets import Check, checks, verdicts
from musket_print.text.figure_words import FigureWords, target_unit

Level = Literal["missed", "unsure", "too_close", "concern", "too_few", "well"]
ENOUGH_GAMES = 400  # a win rate is then known to within 5 points
_FULL_PLAYTEST = 10_000  # games
_MOST_NAMED = 6


@dataclass(frozen=True, slots=True)
class Finding:
    level: Level
    topic: str  # a target's name, `dominant` or `unused_rule`; empty if it is about the whole run
    title: str  # names the problem
    text: str  # reads whole without the title
    advice: str = ""  # what to try, where the fault is certain
    subject: str = ""  # the name of its worst case
    players: frozenset[int] = frozenset()  # the counts at which it shows


@dataclass(frozen=True, slots=True)
class DeckVerdict:
    """Whether the deck needs fixing, and what to do next."""

    level: Level
    sentence: str
    action: str  # leads up to the command
    command: str


def findings(
    deck: Deck, report: Report, locale: Locale, players: int | None = None
) -> list[Finding]:
    """At one player count, or at all. Never empty.

    Chance alone raises a miss or a concern in at most one report in twenty.
    """
    words, raised = FigureWords(deck, locale), alarms(deck, report).at(players)
    counts = [count for count in report.players if players in (None, count)]
    certain = {_problem(check) for check in raised.missed}
    unsure = [check for check in raised.unsure if _problem(check) not in certain]
    levels: dict[Level, list[Check]] = {
        "missed": raised.missed,
        "concern": raised.concerns,
        "unsure": unsure,
    }
    groups = [(level, group) for level, listed in levels.items() for group in _by_problem(listed)]
    groups.sort(key=lambda each: each[0] == "unsure" or not overwhelms(each[1][0]))
    found = [_finding(words, report, level, group, counts) for level, group in groups]
    found += _too_close(words, report, counts)
    games = min((report.players[count].games for count in counts), default=0)
    if games < ENOUGH_GAMES:
        title = locale.text("report.findings.too_few.title")
        text = locale.text("report.findings.too_few.text", count=games, enough=ENOUGH_GAMES)
        found.append(Finding("too_few", "", title, text))
    if not found:
        text = locale.text(f"report.findings.well.{'met' if checks(deck, report) else 'usual'}")
        found.append(Finding("well", "", locale.text("report.findings.well.title"), text))
    return found


def deck_verdict(
    words: FigureWords,
    report: Report,
    found: Sequence[Finding],
    players: int | None = None,
    deck_file: str = "",
) -> DeckVerdict:
    """`found` are the findings at that player count. The command names `deck_file`, if given."""
    deck, text, first = words.deck, words.locale.text, found[0]
    counts = [count for count in report.players if players in (None, count)]
    statuses = [each for each in verdicts(deck, report) if each.players in counts]
    problem = first.title[:1].lower() + first.title[1:]
    if first.subject:
        problem = text("report.verdict.case", problem=problem, name=first.subject)
    level: Level = "missed" if any(each.level == "missed" for each in found) else first.level
    kind, count, options = str(level), 0, []
    if level == "missed":
        missed = [each for each in statuses if each.status == "missed"]
        count, command = len({each.target for each in missed}), "tune"
        counts = sorted({each.players for each in missed})
    elif level == "concern":
        concerns = [each for each in found if each.level == "concern"]
        count, command = len(concerns), "preview"
        counts = sorted({players for each in concerns for players in each.players})
    elif level == "well":
        kind, command = "well" if deck.targets else "well_without_targets", "build"
    else:
        count = len({each.target for each in statuses if each.status != "met"})
        kind = "too_few" if found[-1].level == "too_few" else "unsettled"
        games = min(report.players[each].games for each in counts)
        command, options = "playtest", ["--games", str(max(_FULL_PLAYTEST, 4 * games))]
    if deck.variant and command != "build":
        options += ["--variant", deck.variant]
    # Double quotes are the ones that every shell takes, Windows' too.
    file = [f'"{deck_file}"' if " " in deck_file else deck_file] if deck_file else []
    sentence = text(
        f"report.verdict.{kind}",
        count=count,
        targets=len(deck.targets),
        players=words.players(*counts),
    )
    action = text(f"report.verdict.then.{command}", problem=problem)
    return DeckVerdict(
        level, sentence, action, " ".join(["musket-print", command, *file, *options])
    )


def problem_title(locale: Locale, check: Check, *, certain: bool = True) -> str:
    """What a missed check means. A heading must not state what may be chance."""
    problem = _problem(check)
    if problem == "min_played" and not check.figure.value:
        return locale.text("report.topics.min_played.never")  # a fact, whatever its cause
    return locale.text(f"report.topics.{problem}.{'title' if certain else 'maybe'}")


def check_sentence(words: FigureWords, check: Check) -> str:
    unit = target_unit(check.target)
    return words.locale.text(
        f"report.topics.{check.target}.text",
        players=words.players(check.players),
        name=words.subject(check.target, check.subject),
        value=words.value(check.figure.value, unit),
        interval=words.interval(check.figure, unit),
        fair=words.value(1 / check.players, "rate"),
    )


def _problem(check: Check) -> str:
    """Its key under `report.topics`. A card can miss `max_strength` in two opposite ways."""
    return str(flag(check)) if check.target == "max_strength" else check.target


def _by_problem(raised: list[Check]) -> list[list[Check]]:
    groups: dict[str, list[Check]] = {}
    for check in sorted(raised, key=lambda check: -check.excess):
        groups.setdefault(_problem(check), []).append(check)
    return list(groups.values())


def _finding(
    words: FigureWords, report: Report, level: Level, group: list[Check], counts: list[int]
) -> Finding:
    """The worst case in full, then the rest by name."""
    (worst, *others), text = group, words.locale.text
    topic, sentences = worst.target, [check_sentence(words, worst)]
    if level != "concern":
        limits = words.limits(worst.least, worst.most, target_unit(topic))
        sentences.append(text(f"report.findings.{level}", limits=limits))
    if any(each.subject != worst.subject for each in others):
        cases = [(words.subject(topic, each.subject), each.players) for each in others]
        sentences.append(text("report.findings.also", cases=_listed(words, cases, counts)))
    elif others:
        players = words.players(*sorted(each.players for each in others))
        sentences.append(text("report.findings.also_with", players=players))
    if topic == "max_catch_decided":
        for catch in list(report.players[worst.players].deciding_catches)[:1]:
            sentences.append(text("report.findings.catch", name=words.name("card", catch)))
    advice = "" if level == "unsure" else text(f"report.topics.{_problem(worst)}.advice")
    if advice and overwhelms(worst):
        advice += " " + text("report.findings.cause")
    title = problem_title(words.locale, worst, certain=level != "unsure")
    subject = words.subject(topic, worst.subject)
    return Finding(
        level,
        topic,
        title,
        " ".join(sentences),
        advice,
        subject,
        frozenset(each.players for each in group),
    )


def _too_close(words: FigureWords, report: Report, counts: list[int]) -> Iterator[Finding]:
    text = words.locale.text
    cases = [
        (text(f"report.topics.{check.target}.target"), check.players)
        for check in verdicts(words.deck, report)
        if check.status == "too_close" and check.players in counts
    ]
    if cases:
        listed = _listed(words, cases, counts, len(cases))
        told = text("report.findings.too_close.text", cases=listed)
        yield Finding("too_close", "", text("report.findings.too_close.title"), told)


def _listed(
    words: FigureWords, cases: list[tuple[str, int]], counts: list[int], most: int = _MOST_NAMED
) -> str:
    """`Sloop (2 and 3 players); Galley`. What holds at all the `counts` goes by name alone."""
    by_name: dict[str, set[int]] = {}
    for name, players in cases:
        by_name.setdefault(name, set()).add(players)
    text = words.locale.text
    named = [
        name
        if each == set(counts)
        else text("report.findings.case", name=name, players=words.players(*sorted(each)))
        for name, each in by_name.items()
    ]
    if len(named) > most:
        named[most:] = [text("report.findings.more", count=len(named) - most)]
    return "; ".join(named)
