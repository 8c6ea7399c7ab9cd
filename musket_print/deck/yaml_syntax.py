"""Says what a person did, where the YAML parser only says what it expected."""

import re

import yaml

_QUOTE = 'Put the whole text in quotes: "like this".'
# A line's likely mistake, most telling first: its pattern, the cause and the fix.
_MISTAKES = (
    (r"^ *\t", "This line is indented with a tab.", "Indent with spaces."),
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
    return suspects[0], f"This is not valid YAML: {failure.problem}.", _GENERAL_FIX
