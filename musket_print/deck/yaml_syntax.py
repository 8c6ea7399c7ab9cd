"""Says what a person did, where the YAML parser only says what it expected."""

import re

import yaml

from musket_print.deck.problems import Problem, error, warning
from musket_print.deck.tree import Node, quoted
from musket_print.i18n import N_, _

_QUOTE = N_('Put the whole text in quotes: "like this".')
# A line's likely mistake, most telling first: its pattern, the cause and the fix.
_MISTAKES = (
    (r"^ *\t", N_("This line is indented with a tab."), N_("Indent with spaces.")),
    (
        r"^ *```",
        N_("This line is a Markdown fence, pasted with the text."),
        N_("Delete it, and its pair."),
    ),
    (
        r"^(<{7}|={7}|>{7})",
        N_("This line is left over from a merge conflict."),
        N_("Keep one side of the conflict, and delete the markers."),
    ),
    (
        r"^\{\\rtf",
        N_("This file was saved as rich text."),
        N_("Save it as plain text in UTF-8."),
    ),
    (
        r"^[^#\"']*\{[^}\"']* #.*\}",
        N_('A bare "#" starts a comment, which cuts this line.'),
        _QUOTE,
    ),
    (r"^[^#\"']*\{[^}]*$", N_('A "{" on this line is not closed.'), N_('Add the "}".')),
    (r"^[^#\"']*\[[^\]]*$", N_('A "[" on this line is not closed.'), N_('Add the "]".')),
    (r'^[^"#]*: "[^"]*$', N_("A quote on this line is not closed."), N_('Add the closing ".')),
    (
        r': "[^"]*\\[^"\\nt]',
        N_("Within double quotes, a backslash starts an escape."),
        N_('Write "/" in a path, or use single quotes.'),
    ),
    (
        r""": ("[^"]*"|'[^']*') *[^\s,}#]""",
        N_("A text goes on after its closing quote."),
        N_("Put the whole text in the other kind of quotes."),
    ),
    (r"^[ -]*[\w-]+: [^{\[\"'#]*:( |$)", N_('A ":" within a text reads as another key.'), _QUOTE),
    (r"\{[^{}\"']*: [^,{}\"']*: ", N_('A "," is missing, or a text has a ":".'), _QUOTE),
    (
        r": [@`%*&!|>,?-][^\s]* ?\S|: \{\w+\} *\w",
        N_("A text starts with a sign that YAML reserves."),
        _QUOTE,
    ),
    (r"\{.*: [^{\"']+\{\w+\}", N_("Within braces, a text with an icon needs quotes."), _QUOTE),
    (r"^[ -]*[\w-]+:[^\s]", N_('There is no space after the ":".'), N_("Add one.")),
    (r"^ *-[^\s-]", N_('There is no space after the "-".'), N_("Add one.")),
)


def explain(failure: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str, str]:
    """The line (from 0), the cause and the fix."""
    marks = [mark for mark in (failure.problem_mark, failure.context_mark) if mark]
    suspects = [min(mark.line, len(lines) - 1) for mark in marks] or [0]
    context = failure.context or ""
    if any(word in context for word in ("flow", "quoted", "simple key")):
        suspects.reverse()  # the parser noticed only after the line that is at fault
    elif "block" in context:
        suspects = suspects[:1]  # the other is merely where the block began
    elif not context:
        suspects.append(max(suspects[0] - 1, 0))
    for line in suspects:
        for pattern, cause, fix in _MISTAKES:
            if re.search(pattern, lines[line][:300]):
                return line, _(cause), _(fix)
    if _trips_at_start(failure, lines[suspects[0]]) or _misaligned(lines, suspects[0]):
        cause = _("This line is not indented like its neighbours.")
        return suspects[0], cause, _("Line it up with them.")
    fix = _("Line it up with its neighbours, and put quotes round any text with : # , [ or {.")
    return suspects[0], _("This is not valid YAML."), fix


def _trips_at_start(failure: yaml.MarkedYAMLError, line: str) -> bool:
    """Whether a key or a dash begins this line where its block can have none."""
    mark, start = failure.problem_mark, re.match(r" *(?=- |[\w-]+:)", line)
    return bool(mark and start and mark.column == start.end() and "block" in str(failure.context))


def _misaligned(lines: list[str], line: int) -> bool:
    """Whether no line nearby above starts its dash or its key in the same column."""
    above = lines[max(line - 12, 0) : line]
    columns = {len(each) - len(each.lstrip(lead)) for each in above for lead in (" ", " -")}
    return len(lines[line]) - len(lines[line].lstrip(" ")) not in columns | {0}


def mend_stray_key(text: str, last: Node | None, key: Node) -> Problem | None:
    """Accounts for a key with no colon: `{wood:2}`, or `{es: Hola, amigo}`, which is rejoined."""
    stray, before = str(key.value), last.value if last and last.bare else None
    after_words = isinstance(before, str) and not before.isdigit()
    if re.match(r"[^\W\d]+:\S" if after_words else r"\w+:\S", stray):
        message = _('There is no space after the ":" in {text}.').format(text=quoted(stray))
        return error("bad-yaml", message, key.place, _("Add one."))
    if not (last and (after_words or (before and stray[:1].isdigit()))):
        return None
    if not (gap := re.fullmatch(r"\s*,\s*", text[last.end : key.start])):
        return None
    last.value, last.end = f"{before}{gap[0]}{stray}", key.end
    message = _("A bare comma cuts this text short in YAML. It is read as {text}.")
    message = message.format(text=quoted(last.value))
    return warning("bare-comma", message, key.place, _("Put the whole text in quotes."))
