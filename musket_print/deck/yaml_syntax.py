"""Says what a person did, where the YAML parser only says what it expected."""

import re

import yaml

from musket_print.deck.problems import Problem, error, warning
from musket_print.deck.tree import Node, quoted

_QUOTE = 'Put the whole text in quotes: "like this".'
# A line's likely mistake, most telling first: its pattern, the cause and the fix.
_MISTAKES = (
    (r"^ *\t", "This line is indented with a tab.", "Indent with spaces."),
    (r"^ *```", "This line is a Markdown fence, pasted with the text.", "Delete it, and its pair."),
    (
        r"^(<{7}|={7}|>{7})",
        "This line is left over from a merge conflict.",
        "Keep one side of the conflict, and delete the markers.",
    ),
    (r"^[^#\"']*\{[^}\"']* #.*\}", 'A bare "#" starts a comment, which cuts this line.', _QUOTE),
    (r"^[^#\"']*\{[^}]*$", 'A "{" on this line is not closed.', 'Add the "}".'),
    (r"^[^#\"']*\[[^\]]*$", 'A "[" on this line is not closed.', 'Add the "]".'),
    (r'^[^"#]*: "[^"]*$', "A quote on this line is not closed.", 'Add the closing ".'),
    (
        r': "[^"]*\\[^"\\nt]',
        "Within double quotes, a backslash starts an escape.",
        'Write "/" in a path, or use single quotes.',
    ),
    (
        r""": ("[^"]*"|'[^']*') *[^\s,}#]""",
        "A text goes on after its closing quote.",
        "Put the whole text in the other kind of quotes.",
    ),
    (r"^[ -]*[\w-]+: [^{\[\"'#]*:( |$)", 'A ":" within a text reads as another key.', _QUOTE),
    (r"\{[^{}\"']*: [^,{}\"']*: ", 'A "," is missing, or a text has a ":".', _QUOTE),
    (r": [@`%*&!|>,?-][^\s]* ?\S", "A text starts with a sign that YAML reserves.", _QUOTE),
    (r"^[ -]*[\w-]+:[^\s]", 'There is no space after the ":".', "Add one."),
    (r"^ *-[^\s-]", 'There is no space after the "-".', "Add one."),
)
_GENERAL_FIX = "Line it up with its neighbours, and put quotes round any text with : # , [ or {."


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
                return line, cause, fix
    if _trips_at_start(failure, lines[suspects[0]]) or _misaligned(lines, suspects[0]):
        return (
            suspects[0],
            "This line is not indented like its neighbours.",
            "Line it up with them.",
        )
    return suspects[0], f"This is not valid YAML: {failure.problem}.", _GENERAL_FIX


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
        message = f'There is no space after the ":" in {quoted(stray)}.'
        return error("bad-yaml", message, key.place, "Add one.")
    if not (last and (after_words or (before and stray[:1].isdigit()))):
        return None
    if not (gap := re.fullmatch(r"\s*,\s*", text[last.end : key.start])):
        return None
    last.value, last.end = f"{before}{gap[0]}{stray}", key.end
    message = f"A bare comma cuts this text short in YAML. It is read as {quoted(last.value)}."
    return warning("bare-comma", message, key.place, "Put the whole text in quotes.")
