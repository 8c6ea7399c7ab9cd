"""The few figures that give the shape of the game, and the cards and ships that stand out."""

from collections.abc import Mapping
from dataclasses import dataclass

from musket_print.playtest.estimates import Estimate
from musket_print.playtest.report import Figures, Report
from musket_print.text.figure_words import FigureWords, Unit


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
