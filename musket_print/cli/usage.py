"""`--help`, and the errors of a wrong command line, in the user's language.

Typer has its own words in English only, so help is laid out here, and its errors are reworded.
"""

import re
from collections.abc import Iterator
from enum import Enum
from typing import Any

from typer import TyperException
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from musket_print.i18n import N_, _

# Typer's errors, in the words of the versions that pyproject.toml allows, and ours for them.
_INVALID = r"Invalid value for (?P<name>.+?): "
_ERRORS = {
    r"No such command (?P<name>.+)\. Did you mean (?P<near>.+)\?": N_(
        "There is no command {name}. Did you mean {near}?"
    ),
    r"No such command (?P<name>.+)\.": N_("There is no command {name}."),
    r"Missing command\.": N_("The command is missing."),
    r"No such option: (?P<name>.+) \(Possible options: (?P<near>.+)\)": N_(
        "No such option: {name}. Did you mean {near}?"
    ),
    r"No such option: (?P<name>.+)": N_("No such option: {name}"),
    r"Option (?P<name>.+) requires an argument\.": N_("The option {name} needs a value."),
    r"Option (?P<name>.+) does not take a value\.": N_("The option {name} takes no value."),
    r"Got unexpected extra argument\(s\) \((?P<extra>.*)\)": N_(
        "This was not expected: {extra}. Put quotes round a name that has spaces."
    ),
    r"Missing \w+ (?P<name>.+)\. Choose from: (?P<choices>.+)": N_(
        "{name} is missing. Choose from: {choices}."
    ),
    r"Missing \w+ (?P<name>.+)\.": N_("{name} is missing."),
    _INVALID + r"Input should be a valid integer.*": N_("{name} must be a whole number."),
    _INVALID + r"Input should be a (valid|finite) number.*": N_("{name} must be a number."),
    _INVALID + r"Input should be greater than or equal to (?P<limit>.+)": N_(
        "{name} must be {limit} or more."
    ),
    _INVALID + r"Input should be less than or equal to (?P<limit>.+)": N_(
        "{name} must be {limit} or less."
    ),
    _INVALID + r"(Value error, )?(?P<value>.+) is not one of (?P<choices>.+)\.": N_(
        "{name} cannot be {value}. Choose from: {choices}."
    ),
    _INVALID + r"\w+ (?P<path>.+) does not exist\.": N_("{path} does not exist."),
    _INVALID + r"\w+ (?P<path>.+) is not readable\.": N_("{path} cannot be read."),
    _INVALID + r"(?P<reason>.+)": N_("{name} is not valid: {reason}"),
}
_COMPLETION_HELP = {
    "--install-completion": N_("Make the Tab key complete commands in this shell."),
    "--show-completion": N_("Print the script that --install-completion installs."),
}


# The context and the formatter are of classes that Typer keeps private.
class Command(TyperCommand):
    def format_usage(self, ctx: Any, formatter: Any) -> None:
        _write_usage(self, ctx, formatter)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, ctx, formatter)


class CommandGroup(TyperGroup):
    def format_usage(self, ctx: Any, formatter: Any) -> None:
        _write_usage(self, ctx, formatter)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, ctx, formatter)
        with formatter.section(_("Commands")):
            formatter.write_dl(
                (name, _description(command.help).partition(". ")[0].rstrip(".") + ".")
                for name, command in self.commands.items()
            )


def usage_error(failure: TyperException) -> str:
    """The message for a wrong command line, with its usage line."""
    message = " ".join(failure.format_message().split())
    for pattern, ours in _ERRORS.items():
        if match := re.fullmatch(pattern, message):
            parts = match.groupdict()
            if name := parts.get("name"):
                parts["name"] = f"'{_(name[1:-1])}'" if name.isupper() else name
            message = _(ours).format(**parts)
            break
    lines = [_("Error: {message}").format(message=message)]
    if context := getattr(failure, "ctx", None):
        hint = _("Try '{command} --help' for help.").format(command=context.command_path)
        lines[:0] = [context.get_usage(), hint, ""]
    return "\n".join(lines)


def _description(docstring: str | None) -> str:
    return _(" ".join((docstring or "").split()))


def _write_usage(command: Command | CommandGroup, context: Any, formatter: Any) -> None:
    pieces = [_("[OPTIONS]")]
    for argument in command.params:
        if isinstance(argument, TyperArgument):
            name = _(argument.metavar or argument.name.upper())
            pieces.append(name if argument.required or "[" in name else f"[{name}]")
    if isinstance(command, CommandGroup):
        pieces.append(_("COMMAND [ARGS]..."))
    program = " ".join(
        filter(None, [context.parent and context.parent.info_name, context.info_name])
    )
    formatter.write_usage(program, " ".join(pieces), prefix=_("Usage:") + " ")


def _write_help(command: Command | CommandGroup, context: Any, formatter: Any) -> None:
    _write_usage(command, context, formatter)
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(_description(command.help))
    arguments = [
        (_(each.metavar or each.name.upper()).strip("[]."), _explanation(each))
        for each in command.params
        if isinstance(each, TyperArgument)
    ]
    options = [
        (_signature(each), _explanation(each))
        for each in command.params
        if isinstance(each, TyperOption) and not each.hidden
    ]
    options.append(("--help", _("Show this message and exit.")))
    for title, rows in ((_("Arguments"), arguments), (_("Options"), options)):
        if rows:
            with formatter.section(title):
                formatter.write_dl(rows)


def _signature(option: TyperOption) -> str:
    flags = " / ".join(filter(None, map(", ".join, (option.opts, option.secondary_opts))))
    if option.is_flag:
        return flags
    return f"{flags} {_(option.metavar or '') or '|'.join(_choices(option)) or _('VALUE')}"


def _choices(parameter: TyperArgument | TyperOption) -> list[str]:
    return [_plain(choice) for choice in parameter.type_descriptor.choices or ()]


def _plain(value: object) -> str:
    return str(value.value if isinstance(value, Enum) else value)


def _explanation(parameter: TyperArgument | TyperOption) -> str:
    text = _(_COMPLETION_HELP.get(parameter.opts[0]) or parameter.help or "")
    notes = "; ".join(_notes(parameter))
    return f"{text}  [{notes}]".strip() if notes else text


def _notes(parameter: TyperArgument | TyperOption) -> Iterator[str]:
    if (isinstance(parameter, TyperArgument) or parameter.metavar) and _choices(parameter):
        yield ", ".join(_choices(parameter))
    default = parameter.default
    if parameter.show_default and not isinstance(default, bool) and default not in (None, "", ()):
        values = default if isinstance(default, list | tuple) else [default]
        yield _("default: {value}").format(value=", ".join(map(_plain, values)))
    if parameter.min is not None and parameter.max is not None:
        yield _("from {least} to {most}").format(least=parameter.min, most=parameter.max)
    if parameter.required:
        yield _("required")
