"""The few figures that give the shape of the game, and the cards that stand out."""

from dataclasses import dataclass

from musket_print.playtest.estimates import Estimate
from musket_print.playtest.report import Figures, Report
from musket_print.text.figures import FigureWords, Unit


@dataclass(frozen=True, slots=True)
class Headline:
    label: str
    value: str
    interval: str


@dataclass(frozen=True, slots=True)
class Spotlight:
    title: str
    card: str
    name: str
    figure: Headline


def headlines(words: FigureWords, figures: Figures) -> list[Headline]:
    text, sources = words.locale.text, figures.gold_sources
    most = max(sources, key=lambda source: sources[source].value)
    source = text("report.glance.source", source=text(f"report.sources.{most}"))
    return [
        _headline(words, text("report.glance.minutes"), figures.minutes, "minutes"),
        _headline(words, text("report.figures.rounds"), figures.rounds, "amount"),
        _headline(words, text("report.figures.comebacks"), figures.comebacks, "rate"),
        _headline(words, source, sources[most], "amount"),
    ]


def spotlights(words: FigureWords, report: Report) -> list[Spotlight]:
    text, dealt = words.locale.text, {key: each for key, each in report.cards.items() if each.dealt}
    if len(dealt) < 2:
        return []

    def spotlight(kind: str, card: str, figure: str, unit: Unit) -> Spotlight:
        told = _headline(words, text(f"report.glance.{figure}"), getattr(dealt[card], figure), unit)
        return Spotlight(text(f"report.glance.{kind}"), card, words.name("card", card), told)

    ranked = sorted(dealt, key=lambda card: -dealt[card].strength.value)
    least_played = min(dealt, key=lambda card: dealt[card].played.value)
    return [
        spotlight("strongest", ranked[0], "strength", "points"),
        spotlight("weakest", ranked[-1], "strength", "points"),
        spotlight("least_played", least_played, "played", "rate"),
    ]


def _headline(words: FigureWords, label: str, estimate: Estimate, unit: Unit) -> Headline:
    return Headline(label, words.value(estimate.value, unit), words.interval(estimate, unit))
