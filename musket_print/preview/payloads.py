"""What the page is sent about the cards, the problems and the games, as JSON."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import asdict, replace
from typing import Any

from musket_print.deck.locale import Locale
from musket_print.deck.markup import card_text, plain_text
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.phrases import plain
from musket_print.deck.problems import DeckError, Problem
from musket_print.deck.project import Project
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.playtest.alarms import alarms
from musket_print.playtest.report import Report
from musket_print.playtest.targets import TargetChange, verdicts
from musket_print.preview.deck_layout import DeckLayout
from musket_print.render.card.fields import kind_of
from musket_print.render.card.marks import BORDER
from musket_print.render.report.report_files import ALL_COUNTS, scopes
from musket_print.render.sheets.copies import with_every_set
from musket_print.text.amounts import cost_phrase, gives_phrase, needs_phrase, trade_in_sentence
from musket_print.text.figure_words import FigureWords
from musket_print.text.findings import check_sentence, findings
from musket_print.text.passives import passive_sentence

Json = dict[str, Any]
ProblemKey = tuple[str, str | None]
_PAGE_WORDS = (
    *("preview.", "terms.", "language"),
    *("report.flags.", "report.levels.", "report.unsimulated.badge"),
)


def page_languages(layout: DeckLayout | None) -> dict[str, FigureWords]:
    """The page speaks each of the game's languages, even one whose locale has a mistake."""
    deck = layout.deck if layout else Deck()

    def locale(language: str) -> Locale:
        try:
            return Locale(deck.project, language)
        except DeckError:
            return Locale(Project(), language)

    return {language: FigureWords(deck, locale(language)) for language in deck.game.languages}


def words_payload(languages: dict[str, FigureWords]) -> Json:
    return {
        language: {
            key: entry
            for key, entry in (words.locale.fallback | words.locale.own).items()
            if key.startswith(_PAGE_WORDS)
        }
        for language, words in languages.items()
    }


def deck_payload(layout: DeckLayout, languages: dict[str, FigureWords]) -> Json:
    deck, whole = layout.deck, with_every_set(layout.deck)
    drawn = next((each for side in layout.pictures.values() for each in side.values()), None)
    items: list[Card | Ship] = [*deck.all_cards, *deck.ships]
    locales = [words.locale for words in languages.values()]

    def keys(name: str) -> dict[str, str]:
        return {lang: each[name].key for lang, each in layout.pictures.items() if name in each}

    faces = [
        {
            "pictures": keys(item.id),
            "played": item.id in deck.printed,
            **_card_facts(whole, item, locales),
        }
        for item in items
    ]
    backs = [
        {"id": name, "type": "back", "pictures": keys(name), "names": {}, "text": ""}
        for name in ("back/loot", "back/ships")
    ]
    return {
        "title": deck.game.title,
        "edition": deck.game.version,
        "variant": {lang: words.variant(deck.variant) for lang, words in languages.items()},
        "sets": {name: each.name for name, each in deck.sets.items()},
        "safe": drawn and [BORDER / side for side in drawn.painter.size],
        "cards": faces + backs,
    }


def problems_payload(
    problems: Iterable[Problem],
    known: Container[ProblemKey] | None,
    words: FigureWords | None = None,
) -> list[Json]:
    """Errors first. A problem is new unless it is among the `known`, or nothing was known."""

    def text(problem: Problem) -> str:
        # An error may be about the id itself.
        if words and problem.severity == "warning":
            message, fix = map(words.with_names, (problem.message, problem.fix))
            return str(replace(problem, message=message, fix=fix))
        return str(problem)

    return [
        {
            "severity": problem.severity,
            "text": text(problem),
            "card": problem.card,
            "new": known is not None and problem_key(problem) not in known,
        }
        for problem in sorted(problems, key=lambda each: each.severity != "error")
    ]


def problem_key(problem: Problem) -> ProblemKey:
    return problem.code, problem.card


def games_payload(deck: Deck, report: Report, languages: dict[str, FigureWords]) -> Json:
    """Each part is by scope: a player count, or all of them."""
    raised, judged = alarms(deck, report), verdicts(deck, report)
    games = {str(players): each.games for players, each in report.players.items()}
    payload: Json = {"games": games | {ALL_COUNTS: sum(games.values())}}
    for scope, players in scopes(report).items():
        cards = report.card_figures(players)
        strengths = report.ship_strengths(players) | {c: f.strength for c, f in cards.items()}
        figures: Json = {i: {"strength": [s.value, s.low, s.high]} for i, s in strengths.items()}
        for card, each in cards.items():
            figures[card]["played"] = each.played.value
        missed = {c.target for c in judged if c.status == "missed" and players in (None, c.players)}
        parts = {
            "figures": figures,
            "flags": raised.at(players).flags(),
            "missed": len(missed),
            "findings": {
                language: [
                    {key: asdict(each)[key] for key in ("level", "title", "text", "advice")}
                    for each in findings(deck, report, words.locale, players)
                    if each.level != "too_few"  # more games are on their way
                ]
                for language, words in languages.items()
            },
        }
        for name, part in parts.items():
            payload.setdefault(name, {})[scope] = part
    return payload


def changes_payload(changes: Sequence[TargetChange], languages: dict[str, FigureWords]) -> Json:
    """By language: each target that the last edit broke or mended, with its clearest case."""
    grouped: dict[tuple[str, str], list[TargetChange]] = {}
    for change in changes:
        grouped.setdefault((change.kind, change.check.target), []).append(change)
    return {
        language: [
            {
                "kind": kind,
                "target": words.locale.text(f"report.topics.{target}.target"),
                "players": words.players(*sorted({each.check.players for each in listed})),
                "detail": check_sentence(words, listed[0].check) if kind == "broke" else "",
            }
            for (kind, target), listed in grouped.items()
        ]
        for language, words in languages.items()
    }


def _card_facts(deck: Deck, item: Card | Ship, locales: Iterable[Locale]) -> Json:
    """`text` is all that a search looks in."""
    text = [item.id, *item.name.values(), *item.flavour.values(), item.illustrator or ""]
    for locale in locales:
        text.append(plain(passive_sentence(deck, locale, item)))
        text.append(plain_text(card_text(deck, item, locale.language)))
        if isinstance(item, Card):
            phrases = (gives_phrase, cost_phrase, needs_phrase, trade_in_sentence)
            text += [plain(phrase(deck, locale, item)) for phrase in phrases]
    return {
        "id": item.id,
        "type": kind_of(item),
        "set": item.set if isinstance(item, Card) else None,
        "simulated": item.simulated,
        "names": item.name,
        "text": " ".join(text),
        "place": str(item.source.place),
        "copies": {n: item.copies_for(n) if isinstance(item, Card) else 1 for n in PLAYER_COUNTS},
    }
