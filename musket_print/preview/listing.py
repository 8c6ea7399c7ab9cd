"""What the page is told about the cards, the problems and the games."""

from collections.abc import Container, Iterable
from math import hypot
from statistics import fmean
from typing import Any

from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import DeckError, Problem
from musket_print.deck.project import Project
from musket_print.deck.rules import PLAYER_COUNTS
from musket_print.playtest.estimates import Z_95, Estimate
from musket_print.playtest.run import Run
from musket_print.preview.edition import Edition
from musket_print.render.card.style import BORDER
from musket_print.text.amounts import trade_in_sentence
from musket_print.text.locale import Locale
from musket_print.text.passives import passive_sentence
from musket_print.text.phrases import plain

Json = dict[str, Any]
ProblemKey = tuple[str, str | None]


def cards_listing(edition: Edition) -> Json:
    deck = edition.deck
    painters = [
        next(iter(pictures.values())).painter for pictures in edition.pictures.values() if pictures
    ]
    locales = {painter.locale.language: painter.locale for painter in painters}
    size = painters[0].size if painters else None

    def keys(name: str) -> dict[str, str]:
        return {lang: each[name].key for lang, each in edition.pictures.items() if name in each}

    faces = [
        {"pictures": keys(item.id), **_facts(deck, item, locales.values())}
        for item in deck.printed.values()
    ]
    backs = [
        {"id": name, "type": "back", "pictures": keys(name), "names": {}, "text": ""}
        for name in ("back/loot", "back/ships")
    ]
    return {
        "title": deck.game.title,
        "edition": " · ".join(filter(None, [deck.game.version, deck.variant])),
        "safe": size and [BORDER / side for side in size],
        "cards": faces + backs,
    }


def page_words(edition: Edition | None) -> dict[str, dict[str, Any]]:
    """The page's own words, in each of the game's languages."""
    deck = edition.deck if edition else Deck()
    words = {}
    for language in deck.game.languages:
        drawn = next(iter(edition.pictures[language].values()), None) if edition else None
        locale = drawn.painter.locale if drawn else _sound_locale(deck.project, language)
        entries = locale.fallback | locale.own
        wanted = ("preview.", "terms.", "language")
        words[language] = {key: each for key, each in entries.items() if key.startswith(wanted)}
    return words


def problems_listing(
    problems: Iterable[Problem], known: Container[ProblemKey] | None
) -> list[Json]:
    """Errors first. A problem is new unless it is among the `known`, or nothing was known."""
    return [
        {
            "severity": problem.severity,
            "text": str(problem),
            "card": problem.card,
            "new": known is not None and problem_key(problem) not in known,
        }
        for problem in sorted(problems, key=lambda each: each.severity != "error")
    ]


def problem_key(problem: Problem) -> ProblemKey:
    return problem.code, problem.card


def games_listing(deck: Deck, run: Run) -> Json:
    """Each card's figures, for each player count and for `all` of them."""
    report = run.report(deck)
    groups = {"all": report.cards} | {str(n): each.cards for n, each in report.players.items()}
    games = {str(players): each.games for players, each in report.players.items()}
    figures: dict[str, dict[str, Json]] = {
        group: {
            card: {
                "strength": [each.strength.value, each.strength.low, each.strength.high],
                "played": each.played.value,
            }
            for card, each in cards.items()
            if each.dealt
        }
        for group, cards in groups.items()
    }
    for ship in deck.ship:
        edges = {
            str(players): _edge(each.ships[ship], players)
            for players, each in report.players.items()
            if ship in each.ships
        }
        for group, edge in (edges | {"all": _mean(list(edges.values()))}).items() if edges else ():
            figures[group][ship] = {"strength": [edge.value, edge.low, edge.high]}
    return {"games": games | {"all": sum(games.values())}, "figures": figures}


def _edge(wins: Estimate, players: int) -> Estimate:
    """Ships are dealt at random, so a ship's strength is its win rate less a fair share."""
    fair = 1 / players
    return Estimate(wins.value - fair, wins.low - fair, wins.high - fair)


def _mean(estimates: list[Estimate]) -> Estimate:
    value = fmean(each.value for each in estimates)
    reach = Z_95 * hypot(*(each.standard_error for each in estimates)) / len(estimates)
    return Estimate(value, value - reach, value + reach)


def _facts(deck: Deck, item: Card | Ship, locales: Iterable[Locale]) -> Json:
    text = [item.id, *item.name.values(), *item.flavour.values()]
    for locale in locales:
        text.append(plain(passive_sentence(deck, locale, item)))
        if isinstance(item, Card):
            text.append(plain(trade_in_sentence(deck, locale, item)))
            for key in (*item.gives, *item.cost, *item.needs):
                resource = deck.resources.get(key)
                text += resource.values() if resource else [locale.text(f"terms.{key}")]
    return {
        "id": item.id,
        "type": item.type if isinstance(item, Card) else "ship",
        "names": item.name,
        "text": " ".join(text),
        "place": str(item.source.place),
        "copies": {n: item.copies_for(n) if isinstance(item, Card) else 1 for n in PLAYER_COUNTS},
    }


def _sound_locale(project: Project, language: str) -> Locale:
    try:
        return Locale(project, language)
    except DeckError:
        return Locale(Project(), language)
