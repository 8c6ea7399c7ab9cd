"""What `compare` prints: the edits, and the figures that clearly changed."""

from rich.text import Text

from musket_print.cli.playtest_output import new_table
from musket_print.cli.terminal import stdout
from musket_print.deck.model import Deck
from musket_print.i18n import _, ngettext
from musket_print.playtest.deck_diff import deck_diff
from musket_print.playtest.differences import Difference
from musket_print.text.comparison import conclusion, describe_difference, describe_edits, edit_notes
from musket_print.text.figure_words import FigureWords

_MOST_ROWS = 30


def show_edits(old: Deck, words: FigureWords) -> None:
    """Prints what differs between `old` and the new deck, which is `words.deck`."""
    changes, locale = deck_diff(old, words.deck), words.locale
    for edit in describe_edits(old, words.deck, changes, locale):
        name = f"{edit.title} ({edit.id})" if edit.id else edit.title
        stdout.print(f"{name}: {locale.text(f'compare.changes.{edit.kind}')}", style="bold")
        for field, before, after in edit.rows:
            told = {"added": after, "removed": before}.get(edit.kind, f"{before} -> {after}")
            stdout.print(f"  {field}: {told}")
    for note in edit_notes(changes, locale):
        stdout.print(note)


def show_differences(words: FigureWords, differences: list[Difference]) -> None:
    clear = [each for each in differences if each.clear]
    clearest = sorted(clear, key=lambda each: -abs(each.change.value) / each.change.standard_error)
    kept = clearest[:_MOST_ROWS]
    columns = ("figure", "old", "new", "change", "interval")
    table = new_table(*(words.locale.text(f"compare.columns.{column}") for column in columns))
    for column in table.columns[1:]:
        column.justify, column.no_wrap = "right", True
    for told in (describe_difference(words, each) for each in clear if each in kept):
        label = f"{told.label}, {told.players}" if told.difference.figure.players else told.label
        table.add_row(*map(Text, (label, told.old, told.new, told.change, told.interval)))
    if clear:
        stdout.print(table)
    if more := len(clear) - len(kept):
        message = ngettext("And {count} smaller change.", "And {count} smaller changes.", more)
        stdout.print(message.format(count=more))
    stdout.print(conclusion(words, differences), style="bold")
    if clear:
        stdout.print(_("Changes in a rate are in percentage points."))
