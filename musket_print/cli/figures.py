"""A report's headline figures, for the terminal."""

from collections import Counter
from collections.abc import Iterable

from rich import box
from rich.table import Table

from musket_print.cli.terminal import stdout
from musket_print.deck.model import Deck
from musket_print.playtest.estimates import Estimate
from musket_print.playtest.report import Report
from musket_print.playtest.targets import verdicts
from musket_print.text.findings import findings
from musket_print.text.locale import FALLBACK_LANGUAGE, Locale

_MOST_FINDINGS = 8
_STYLES = {"met": "green", "too_close": "yellow", "missed": "red"}


def show_figures(deck: Deck, report: Report) -> None:
    table = _table("Players", "Games", "Rounds", "Wins by seat", "Wins by ship", "Margin")
    for players, figures in report.players.items():
        ships = [ship.value for ship in figures.ships.values()]
        table.add_row(
            str(players),
            f"{figures.games:,}",
            f"{figures.rounds.value:.2f}",
            " ".join(f"{seat.value:.0%}" for seat in figures.seats),
            f"{min(ships):.0%} to {max(ships):.0%}",
            f"±{_margin(figures.seats)} / ±{_margin(figures.ships.values())}",
        )
    stdout.print(table)
    stdout.print("Bots played these games. Margins are at 95%, in points, for a seat / a ship.")
    statuses = Counter(check.status for check in verdicts(deck, report))
    if statuses:
        told = f"{statuses['met']} met, {statuses['missed']} missed"
        stdout.print(f"Targets: {told}, {statuses['too_close']} too close to tell.")


def show_targets(deck: Deck, report: Report) -> list[str]:
    """Gives those that are missed."""
    worst = {(check.target, check.players): check for check in verdicts(deck, report)}
    table = _table("Target", *(f"{players} players" for players in report.players))
    for target, limit in deck.targets.items():
        found = [worst.get((target, players)) for players in report.players]
        statuses = [check.status if check else "met" for check in found]
        cells = [stdout.render_str(s.replace("_", " "), style=_STYLES[s]) for s in statuses]
        table.add_row(f"{target}: {limit:g}", *cells)
    if worst:
        stdout.print(table)
    return list(dict.fromkeys(each.target for each in worst.values() if each.status == "missed"))


def show_findings(deck: Deck, report: Report) -> None:
    found = findings(deck, report, Locale(deck.project, FALLBACK_LANGUAGE))
    for finding in found[:_MOST_FINDINGS]:
        stdout.print(f"- {finding.text}")
    if len(found) > _MOST_FINDINGS:
        stdout.print(f"- And {len(found) - _MOST_FINDINGS} more.")


def _table(*headings: str) -> Table:
    return Table(*headings, box=box.SIMPLE_HEAD, pad_edge=False)


def _margin(estimates: Iterable[Estimate]) -> str:
    return f"{max(each.high - each.low for each in estimates) * 50:.1f}"
