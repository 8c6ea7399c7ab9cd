"""A playtest's report, for the terminal."""

from collections import Counter
from collections.abc import Iterable

from rich import box
from rich.table import Column, Table
from rich.text import Text

from musket_print.cli.terminal import stdout
from musket_print.deck.locale import Locale
from musket_print.deck.model import Deck
from musket_print.deck.project import BUNDLE, DECK_FILE, shown
from musket_print.i18n import N_, _, language, ngettext, number
from musket_print.playtest.estimates import Estimate
from musket_print.playtest.report import Report
from musket_print.playtest.targets import verdicts
from musket_print.text.figure_words import FigureWords
from musket_print.text.findings import deck_verdict, findings

_MOST_FINDINGS = 8
_STATUSES = {
    "met": (N_("met"), "green"),
    "too_close": (N_("too close"), "yellow"),
    "missed": (N_("missed"), "red"),
}


def terminal_words(deck: Deck) -> FigureWords:
    return FigureWords(deck, Locale(deck.project, language()))


def new_table(*headings: str) -> Table:
    columns = (Column(Text(heading), overflow="fold") for heading in headings)
    return Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)


def show_figures(deck: Deck, report: Report) -> None:
    table = new_table(
        _("Players"), _("Games"), _("Rounds"), _("Wins by seat"), _("Wins by ship"), _("Margin")
    )
    for players, figures in report.players.items():
        ships = [ship.value for ship in figures.ships.values()]
        table.add_row(
            str(players),
            number(figures.games),
            number(figures.rounds.value, 2),
            " ".join(f"{seat.value:.0%}" for seat in figures.seats),
            _("{low} to {high}").format(low=f"{min(ships):.0%}", high=f"{max(ships):.0%}"),
            f"±{_margin(figures.seats)} / ±{_margin(figures.ships.values())}",
        )
    stdout.print(table)
    stdout.print(_("Bots played these games. Margins are at 95%, in points, for a seat / a ship."))
    games = sum(figures.games for figures in report.players.values())
    refereed = sum(figures.refereed for figures in report.players.values())
    message = _("The referee checked {refereed} of the {games} games.")
    stdout.print(message.format(refereed=number(refereed), games=number(games)))
    if statuses := Counter(check.status for check in verdicts(deck, report)):
        message = _("Targets: {met} met, {missed} missed, {close} too close to tell.")
        stdout.print(
            message.format(
                met=statuses["met"], missed=statuses["missed"], close=statuses["too_close"]
            )
        )


def show_targets(deck: Deck, report: Report) -> list[str]:
    """Prints the table of targets. Returns the names of the missed ones."""
    worst = {(check.target, check.players): check.status for check in verdicts(deck, report)}
    counts = (_("{count} players").format(count=players) for players in report.players)
    table = new_table(_("Target"), *counts)
    for target, limit in deck.targets.items():
        # A target has no check if all that it speaks of is unsimulated.
        statuses = (_STATUSES[worst.get((target, players), "met")] for players in report.players)
        table.add_row(f"{target}: {limit:g}", *(Text(_(word), style) for word, style in statuses))
    if worst:
        stdout.print(table)
    return list(dict.fromkeys(key[0] for key, status in worst.items() if status == "missed"))


def show_findings(deck: Deck, report: Report) -> None:
    found = findings(deck, report, terminal_words(deck).locale)
    for finding in found[:_MOST_FINDINGS]:
        stdout.print(Text.assemble("- ", (f"{finding.title}. ", "bold"), finding.text))
    if (more := len(found) - _MOST_FINDINGS) > 0:
        message = ngettext("And {count} more finding.", "And {count} more findings.", more)
        stdout.print(f"- {message.format(count=more)}")


def show_verdict(deck: Deck, report: Report) -> None:
    words, file = terminal_words(deck), shown(deck.path)
    is_default = file == DECK_FILE or deck.project.folder == BUNDLE
    found = findings(deck, report, words.locale)
    verdict = deck_verdict(words, report, found, deck_file="" if is_default else file)
    stdout.print(f"\n{verdict.sentence}", style="bold")
    stdout.print(f"{verdict.action}\n  {verdict.command}")


def _margin(estimates: Iterable[Estimate]) -> str:
    return number(max(each.high - each.low for each in estimates) * 50, 1)
