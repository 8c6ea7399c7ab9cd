"""The `musket-print` command: its subcommands, and how a failure ends it."""

import codecs
import io
import logging
import signal
import sys
from importlib import import_module
from typing import NoReturn

import typer

from musket_print.deck.problems import DeckError, UsageError

# Each is a function of that name in a module of that name.
COMMANDS = (
    "build",
    "validate",
    "playtest",
    "replay",
    "play",
    "compare",
    "tune",
    "cards",
    "rulebook",
    "export",
    "init",
    "preview",
    "schema",
)
_PLAINER = {"−": "-", "–": "-", "—": "-", "“": '"', "”": '"', "’": "'", "…": "...", "±": "+/-"}

app = typer.Typer(
    name="musket-print",
    help="Play the card game Musket to prove its cards, then print them.",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.callback()(lambda: None)
for _name in COMMANDS:
    app.command(_name)(getattr(import_module(f"musket_print.cli.{_name}"), _name))


class _Terminated(BaseException):
    """Not SystemExit, which from a user's bot counts as that bot's failure."""


def _terminate(_number: int, _frame: object) -> NoReturn:
    raise _Terminated


def _plainer(failure: UnicodeError) -> tuple[str, int]:
    """What stands in for characters that the output's encoding lacks, as a Windows pipe's does."""
    assert isinstance(failure, UnicodeEncodeError)
    lacking = failure.object[failure.start : failure.end]
    return "".join(_PLAINER.get(character, "?") for character in lacking), failure.end


def main(arguments: list[str] | None = None) -> NoReturn:
    """Exits with 0 for success, 1 for a deck with errors, 2 for wrong usage."""
    logging.basicConfig(format="%(message)s", force=True)
    codecs.register_error("plainer", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainer")
    # Termination unwinds as Ctrl-C does, so that workers stop and drafts are removed.
    signal.signal(signal.SIGTERM, _terminate)
    try:
        app(arguments, prog_name="musket-print")
    except DeckError as failure:
        from musket_print.cli.terminal import show_problems

        show_problems(failure.problems)
        sys.exit(1)
    except UsageError as failure:
        _stop(f"Error: {failure}", 2)
    except _Terminated:
        sys.exit(128 + signal.SIGTERM)
    except ChildProcessError as failure:
        _stop(f"Error: {failure}", 1)
    except OSError as failure:
        cause = f"{failure.filename}: {failure.strerror}" if failure.filename else str(failure)
        _stop(f"Error: {cause}. Check the path, its permissions and the free space.", 1)
    sys.exit(0)


def _stop(message: str, status: int) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(status)
