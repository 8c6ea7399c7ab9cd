"""Reads the player's answers, and asks again after one that makes no sense."""

import re
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from io import TextIOWrapper
from typing import TypeVar
from unicodedata import combining, normalize

from musket_print.cli.game.printer import StoryPrinter
from musket_print.deck.locale import Locale
from musket_print.deck.phrases import Phrase, Strong

Choice = TypeVar("Choice")
_PIECES = re.compile(r"\d+|[^\W\d]+|\?")


class QuitGame(Exception):
    """The player has left, or there is no more input."""


class GoBack(Exception):
    """The player has thought better of a half-made choice, or needs to see the question again."""


@dataclass(frozen=True, slots=True)
class TypedAnswer:
    """`sell 1 3`: a command, by its key in the locale, and numbers. Either may be missing."""

    command: str | None
    numbers: tuple[int, ...]


class Prompter:
    def __init__(self, printer: StoryPrinter, locale: Locale) -> None:
        self.printer, self._locale = printer, locale
        self.asides: Mapping[str, Callable[[], None]] = {}  # commands that make no move
        self._is_live = sys.stdin is not None and sys.stdin.isatty()
        if isinstance(sys.stdin, TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if self._is_live:
            with suppress(ImportError):  # Windows edits lines without it
                import_module("readline")  # gives `input` its arrow keys and history

    def ask(self, commands: Sequence[str] = (), most: int = 0) -> TypedAnswer:
        """`most` is the length of a list, where only a number from it will do."""
        known = [*commands, *self.asides, "quit"]
        while True:
            typed = self._read("> ")
            pieces = _PIECES.findall(_folded(typed))
            numbers = tuple(int(piece[:9]) for piece in pieces if piece.isdecimal())
            words = [piece for piece in pieces if not piece.isdecimal()]
            command = self._command(words[0], known) if words else None
            if command == "quit":
                raise QuitGame
            if command is not None and command in self.asides:
                self.asides[command]()
            elif command or not (words or "-" in typed or (typed.strip() and not numbers)):
                return TypedAnswer(command, numbers)
            elif most:
                self.complain("play.wrong.number", most=most)
            else:
                self.complain("play.wrong.command")

    def pick(self, question: Phrase, options: Sequence[tuple[Phrase, Choice]]) -> Choice:
        """One of a numbered list. An only option is not asked about. Raises GoBack on Enter."""
        if len(options) == 1:
            return options[0][1]
        self.printer.write(question, "  ")
        self.menu([words for words, _choice in options])
        while (answer := self.ask(most=len(options))).numbers:
            if number := self.number(answer, len(options)):
                return options[number - 1][1]
        raise GoBack

    def menu(self, options: Sequence[Phrase]) -> None:
        for number, words in enumerate(options, 1):
            self.printer.write(words, f"{number:>4}  ")

    def number(self, answer: TypedAnswer, most: int) -> int | None:
        if len(answer.numbers) == 1 and 1 <= answer.numbers[0] <= most:
            return answer.numbers[0]
        self.complain("play.wrong.number", most=most)
        return None

    def complain(self, key: str, **values: object) -> None:
        self.printer.write((self._locale.text(key, **values),), "  ", "red")

    def list_commands(self, commands: Sequence[str]) -> None:
        pieces: list[str] = []
        for command in commands:
            word = self._words(command)[0]
            enough = len(word) if command == "quit" else 1
            pieces += [" · ", Strong(word[:enough]), word[enough:]]
        self.printer.write(tuple(pieces[1:]), "  ", "dim")

    def pause(self, coming: int) -> None:
        """Waits before so many more lines push unread ones off the screen."""
        printer = self.printer
        unread = printer.lines_shown
        if self._is_live and unread > 4 and unread + coming >= printer.console.height:
            typed = _folded(self._read(self._locale.text("play.go_on") + " ")).strip()
            if typed and self._command(typed, ["quit"]):
                raise QuitGame
            printer.erase_line()

    def _read(self, prompt: str) -> str:
        self.printer.lines_shown = 0
        if sys.stdin is None:
            raise QuitGame
        try:
            typed = input(prompt)
        except EOFError:
            print()
            raise QuitGame from None
        if not self._is_live:
            self.printer.write((typed,))
        return typed

    def _command(self, typed: str, known: Sequence[str]) -> str | None:
        """The first command with a word that starts so. Only a whole word ends the game."""
        for command in known:
            fits = str.__eq__ if command == "quit" else str.startswith
            if any(fits(_folded(word), typed) for word in self._words(command)):
                return command
        return None

    def _words(self, command: str) -> list[str]:
        return self._locale.text(f"play.command.{command}").split() or [command]


def _folded(text: str) -> str:
    return "".join(letter for letter in normalize("NFKD", text.casefold()) if not combining(letter))
