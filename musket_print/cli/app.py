"""The `musket-print` command: its subcommands, and how a failure ends it."""

import codecs
import io
import logging
import signal
import sys
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from musket_print.cli.usage import Command, CommandGroup, usage_error
from musket_print.cli.version import mention_if_interpreted, version_text
from musket_print.deck.problems import DeckError, UsageError
from musket_print.i18n import N_, _, may_be_open_elsewhere, os_reason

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
    "copy",
    "preview",
    "schema",
)
_PLAYING_MANY_GAMES = ("build", "validate", "playtest", "compare", "tune", "preview")
_PLAINER = {
    "−": "-",
    "–": "-",
    "—": "-",
    "“": '"',
    "”": '"',
    "’": "'",
    "…": "...",
    "±": "+/-",
    "·": "-",
}

app = typer.Typer(
    name="musket-print",
    cls=CommandGroup,
    help=N_("Play the card game Musket to prove its cards, then print them."),
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for _name in COMMANDS:
    app.command(_name, cls=Command)(getattr(import_module(f"musket_print.cli.{_name}"), _name))


@app.callback(invoke_without_command=True)
def _before_any_command(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help=N_("Show the version, and whether it is compiled."))
    ] = False,
) -> None:
    if version:
        print(version_text())
        raise typer.Exit
    if context.invoked_subcommand is None:
        _stop(context.get_help(), 2)
    if context.invoked_subcommand in _PLAYING_MANY_GAMES:
        mention_if_interpreted()


class _Terminated(BaseException):
    """Raised on SIGTERM. A SystemExit inside a user's bot would be blamed on the bot."""


def _terminate(_number: int, _frame: object) -> NoReturn:
    raise _Terminated


def _plainer(failure: UnicodeError) -> tuple[str, int]:
    """An encoding error handler: ASCII for characters that a Windows pipe cannot encode."""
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
        sys.exit(app(arguments, prog_name="musket-print", standalone_mode=False) or 0)
    except typer.TyperException as failure:
        _stop(usage_error(failure), failure.exit_code)
    except typer.Abort:
        _stop(_("Stopped."), 1)
    except DeckError as failure:
        from musket_print.cli.terminal import show_problems

        show_problems(failure.problems)
        sys.exit(1)
    except UsageError as failure:
        _stop(_("Error: {message}").format(message=failure), 2)
    except _Terminated:
        sys.exit(128 + signal.SIGTERM)
    except ChildProcessError as failure:
        _stop(_("Error: {message}").format(message=failure), 1)
    except OSError as failure:
        _stop(_file_error(failure), 1)


def _file_error(failure: OSError) -> str:
    if failure.filename and may_be_open_elsewhere(failure):
        return _(
            "Error: {file} seems to be open in another program. Close it, and run the command "
            "again. If it is not open, check its permissions."
        ).format(file=failure.filename)
    cause = ": ".join(map(str, filter(None, [failure.filename, os_reason(failure)])))
    message = _("Error: {cause}. Check the path, its permissions and the free space.")
    return message.format(cause=cause)


def _stop(message: str, status: int) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(status)
