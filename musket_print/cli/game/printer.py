"""Shows a story in the terminal."""

import sys
from collections.abc import Iterable
from io import TextIOWrapper

from rich.console import Console
from rich.control import Control
from rich.segment import ControlType
from rich.table import Table
from rich.text import Text

from musket_print.deck.phrases import Phrase, Strong
from musket_print.deck.tree import shortened
from musket_print.text.story.blocks import (
    PlayerName,
    Standings,
    StoryBlock,
    StoryHeading,
    StoryLine,
)

_SEAT_COLOURS = ("cyan", "magenta", "green", "yellow")
_TONES = {"usual": "", "quiet": "dim", "loud": "bold"}
_WIDEST = 100
_UNFOLDED = 100_000


class StoryPrinter:
    """Lines are folded on a terminal. In a pipe, each stays whole."""

    def __init__(self) -> None:
        # A pipe on Windows has a narrow encoding, and a card may be named in any script.
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        self.console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
        self.lines_shown = 0
        self._after_gap = True

    def show(self, blocks: Iterable[StoryBlock]) -> None:
        for block in blocks:
            match block:
                case StoryHeading(stage, words):
                    self._heading(words, "=" if stage == "round" else "-")
                case StoryLine(words, depth, tone):
                    if tone == "loud":
                        self.gap()
                    self.write(words, "  " * depth, _TONES[tone], hang=2)
                case Standings():
                    self._standings(block)

    def write(self, words: Phrase, margin: str = "", style: str = "", *, hang: int = 0) -> None:
        """`margin` starts the first line, and the rest are indented to match."""
        text = _text(words, style)
        room = max(10, min(self.console.width, _WIDEST) - len(margin) - hang)
        lines = text.wrap(self.console, room) if self.console.is_terminal else [text]
        for number, line in enumerate(lines):
            line.rstrip()
            self._print(Text(" " * (len(margin) + hang) if number else margin) + line)

    def gap(self) -> None:
        if not self._after_gap:
            self._print(Text())
        self._after_gap = True

    def erase_line(self) -> None:
        """Takes back the last line, on a terminal."""
        up, erase = (ControlType.CURSOR_UP, 1), (ControlType.ERASE_IN_LINE, 2)
        self.console.control(Control(up, erase))

    def _heading(self, words: Phrase, stroke: str) -> None:
        self.gap()
        title = _text(words, "bold")
        rest = min(self.console.width, 78) - title.cell_len - 4
        self._print(Text.assemble((f"{stroke * 2} ", "dim"), title, (f" {stroke * rest}", "dim")))

    def _standings(self, standings: Standings) -> None:
        table = Table(box=None, header_style="dim", padding=(0, 0, 0, 2))
        first, *numbers, last = (_text((title,)) for title in standings.columns)
        table.add_column(first, overflow="fold")
        for title in numbers:
            table.add_column(title, justify="right", no_wrap=True)
        table.add_column(last, overflow="fold")
        for row in standings.rows:
            table.add_row(*map(_text, row))
        self.gap()
        width = self.console.width if self.console.is_terminal else _UNFOLDED
        options = self.console.options.update_width(width)
        for segments in self.console.render_lines(table, options, pad=False):
            line = Text.assemble(*((each.text, each.style or "") for each in segments))
            line.rstrip()
            self._print(line)
        self.gap()

    def _print(self, line: Text) -> None:
        self.console.print(line)
        self.lines_shown += 1
        self._after_gap = False


def _text(words: Phrase, style: str = "") -> Text:
    text = Text(style=style)
    for piece in words:
        if isinstance(piece, PlayerName):
            text.append(_harmless(piece), _SEAT_COLOURS[piece.seat])
        elif isinstance(piece, str):
            text.append(_harmless(piece), "bold" if isinstance(piece, Strong) else None)
        else:
            text.append(_harmless(piece.word))
    return text


def _harmless(words: str) -> str:
    """Without control characters, which a terminal would obey."""
    return shortened(words, len(words))
