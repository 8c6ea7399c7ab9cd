"""What an edit did, as one self-contained page."""

from dataclasses import dataclass
from pathlib import Path

from musket_print.deck.locale import Locale
from musket_print.deck.model import Deck
from musket_print.playtest.batches import RANDOM, STANDARD
from musket_print.playtest.deck_diff import deck_diff
from musket_print.playtest.differences import Difference
from musket_print.playtest.paired_games import OF_THE_GAME
from musket_print.playtest.schedule import Schedule
from musket_print.render.report.charts import Axis
from musket_print.render.report.page import card_pictures, write_page
from musket_print.text.comparison import (
    DifferenceText,
    conclusion,
    describe_difference,
    describe_edits,
    edit_notes,
)
from musket_print.text.figure_words import FigureWords


@dataclass(frozen=True, slots=True)
class ChangeRow:
    """A change, with its places along an axis that has zero in the middle."""

    told: DifferenceText
    clear: bool
    at: float
    low: float
    high: float
    zero: float


def write_compare_page(
    old: Deck,
    new: Deck,
    schedule: Schedule,
    differences: list[Difference],
    refereed: int,
    language: str,
    folder: Path,
) -> None:
    """Writes folder/<language>/compare.html, with the new deck's words and templates."""
    words = FigureWords(new, Locale(new.project, language))
    changes, rows = deck_diff(old, new), _rows(words, differences)
    groups: dict[str, dict[int | None, list[ChangeRow]]] = {}
    for row in rows:
        players = row.told.difference.figure.players
        groups.setdefault(row.told.group, {}).setdefault(players, []).append(row)
    side_games = [each.games for each in schedule.series() if each.bot not in (STANDARD, RANDOM)]
    context: dict[str, object] = {
        "seed": schedule.seed,
        "counts": list(schedule.players),
        "games": schedule.games,
        "all_games": 2 * sum(each.games for each in schedule.series() if each.bot != RANDOM),
        "refereed": refereed,
        "strategy_games": min(side_games, default=0),
        "edits": describe_edits(old, new, changes, words.locale),
        "notes": edit_notes(changes, words.locale),
        "pictures": {
            "old": card_pictures(old, language, [each.old for each in changes.items if each.old]),
            "new": card_pictures(new, language, [each.new for each in changes.items if each.new]),
        },
        "conclusion": conclusion(words, differences),
        "clear": [row for row in rows if row.clear],
        "groups": groups,
    }
    write_page(words, "compare", context, folder)


def _rows(words: FigureWords, differences: list[Difference]) -> list[ChangeRow]:
    ends: dict[str, list[float]] = {}
    for each in differences:
        sizes = map(abs, (each.change.value, each.change.low, each.change.high))
        ends.setdefault(each.figure.kind, []).extend(sizes)
    # The game's rates sit in one table, so they share a scale.
    rates = [kind for kind in OF_THE_GAME if kind not in ("rounds", "seconds")]
    shared = [size for kind in rates for size in ends.get(kind, [])]
    ends |= dict.fromkeys(rates, shared)
    reach = {kind: Axis.over(sizes).high for kind, sizes in ends.items()}

    def row(each: Difference) -> ChangeRow:
        most, change = reach[each.figure.kind], each.change
        places = map(Axis(-most, most, most).place, (change.value, change.low, change.high, 0))
        return ChangeRow(describe_difference(words, each), each.clear, *places)

    return [row(each) for each in differences]
