"""A comparison, for the terminal."""

from rich import box
from rich.table import Table
from rich.text import Text

from musket_print.cli.terminal import stdout
from musket_print.deck.model import Deck
from musket_print.playtest.changes import deck_changes
from musket_print.playtest.comparing import Difference
from musket_print.playtest.pairing import OF_A_CARD
from musket_print.text.changes import edit_notes, told_edits
from musket_print.text.differences import ToldDifference, conclusion, told_difference
from musket_print.text.figures import FigureWords
from musket_print.text.locale import Locale


def show_edits(old: Deck, new: Deck, locale: Locale) -> None:
    changes = deck_changes(old, new)
    for edit in told_edits(old, new, changes, locale):
        name = f"{edit.title} ({edit.id})" if edit.id else edit.title
        stdout.print(f"{name}: {locale.text(f'compare.changes.{edit.kind}')}", style="bold")
        for field, before, after in edit.rows:
            told = {"added": after, "removed": before}.get(edit.kind, f"{before} -> {after}")
            stdout.print(f"  {field}: {told}")
    for note in edit_notes(changes, locale):
        stdout.print(note)


def show_differences(new: Deck, differences: list[Difference], locale: Locale) -> None:
    """Every change with its margin, then the clear ones in full, where the eye ends up."""
    words = FigureWords(new, locale)
    told = [told_difference(words, each) for each in differences]
    groups: dict[str, list[ToldDifference]] = {}
    for each in told:
        groups.setdefault("cards" if each.group in OF_A_CARD else each.group, []).append(each)
    for group, listed in groups.items():
        stdout.print(_grid(locale, group, listed))
    if clear := [each for each in told if each.difference.clear]:
        columns = ("figure", "old", "new", "change", "interval")
        table = _table([locale.text(f"compare.columns.{column}") for column in columns])
        for each in clear:
            label = (
                f"{each.label}, {each.players}" if each.difference.figure.players else each.label
            )
            table.add_row(*map(Text, (label, each.old, each.new, each.change, each.interval)))
        stdout.print(table)
    stdout.print(conclusion(words, differences), style="bold")
    stdout.print(locale.text("compare.reading"))


def _grid(locale: Locale, group: str, told: list[ToldDifference]) -> Table:
    """A column for each player count; for the cards, one for each of their figures."""
    rows: dict[str, dict[str, ToldDifference]] = {}
    for each in told:
        kind, subject, players = each.difference.figure
        column = each.players if players else locale.text(f"report.cards.{kind}")
        rows.setdefault(subject or kind, {})[column] = each
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    title = locale.text("report.contents.cards" if group == "cards" else f"compare.groups.{group}")
    table = _table([title, *columns, ""])
    for row in rows.values():
        cells = [_cell(row[column]) if column in row else Text() for column in columns]
        clear = any(each.difference.clear for each in row.values())
        verdict = locale.text(f"compare.verdicts.{'clear' if clear else 'same'}")
        name = next(iter(row.values())).name
        table.add_row(Text(name), *cells, Text(verdict, "bold" if clear else "dim"))
    return table


def _cell(told: ToldDifference) -> Text:
    shown = f"{told.change} ±{told.margin or '?'}"
    return Text(f"*{shown}", "bold") if told.difference.clear else Text(shown)


def _table(headings: list[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for number, heading in enumerate(headings):
        table.add_column(Text(heading), justify="right" if number else "left", overflow="fold")
    return table
