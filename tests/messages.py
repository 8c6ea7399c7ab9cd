"""Finds messages that would reach a user untranslated.

    python -m tests.messages [--po] [PATH ...]

lists the faults in those source files or folders. With --po it prints blank entries for the
missing messages instead, to paste into a catalogue.
"""

import ast
import re
import sys
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel.messages.extract import extract
from babel.messages.pofile import escape, read_po

PACKAGE = Path(__file__).resolve().parent.parent / "musket_print"
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
# The calls that show text, and the positions of that text among their arguments.
SHOWN = {
    "error": (1, 3),
    "warning": (1, 3),
    "Problem": (2, 4),
    "UsageError": (0,),
    "BadParameter": (0,),
    "ChildProcessError": (0,),
    "print": (0,),
    "input": (0,),
    "progress": (0,),
    "Option": (),
    "Argument": (),
}
SHOWN_KEYWORDS = {"help", "message", "fix", "prompt"}


class Fault(NamedTuple):
    file: Path
    line: int
    kind: str
    message: str | tuple[str, str]

    def __str__(self):
        return f"{self.file}:{self.line}: {self.kind}: {self.message!r}"


@cache
def parsed(file):
    return ast.parse(file.read_bytes())


def literal_calls(source, keywords, _tags, options):
    """For Babel, whose own method misses calls in f-strings and takes `_(row["a"])` for "a"."""
    for call in ast.walk(ast.parse(source.read())):
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in keywords:
            texts = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
            if texts and texts[0]:
                yield call.lineno, call.func.id, tuple(texts), []


def messages_in(file):
    """Each message with its line. A plural is a pair. A command's docstring is its help."""
    for line, message, *_ in extract(literal_calls, BytesIO(file.read_bytes()), KEYWORDS):
        yield line, message
    if file.parent.name == "cli":
        for node in parsed(file).body:
            is_command = isinstance(node, ast.FunctionDef) and node.name == file.stem
            if is_command and ast.get_docstring(node):
                yield node.lineno, " ".join(ast.get_docstring(node).split())


def has_words(node):
    """Whether an expression spells out words of its own, outside any call to translate them."""
    match node:
        case ast.Constant(value=str(text)):
            return bool(re.search(r"[A-Za-z]{2,},? [A-Za-z]{2,}|^[A-Z][a-z]+\b", text))
        case ast.JoinedStr(values=parts):
            spelt = "xx".join(part.value for part in parts if isinstance(part, ast.Constant))
            return bool(re.search(r"(^| )(?!xx|musket-print)[A-Za-z]{3,}[ .,:]", spelt))
        case ast.BinOp(left=first, right=second) | ast.IfExp(body=first, orelse=second):
            return has_words(first) or has_words(second)
        case ast.Call(func=ast.Attribute(value=pattern, attr="format")):
            return has_words(pattern)
    return False


def bare_literals(file):
    """Text that is shown without passing through gettext, directly or by a local name."""
    tree = parsed(file)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    found = set()
    for scope in [tree, *functions]:
        statements = [*tree.body, *(ast.walk(scope) if scope is not tree else ())]
        named = {
            target.id: node.value
            for node in statements
            if isinstance(node, ast.Assign) and has_words(node.value)
            for target in node.targets
            if isinstance(target, ast.Name)
        }
        for call in (node for node in ast.walk(scope) if isinstance(node, ast.Call)):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            if name in KEYWORDS and call.args and isinstance(call.args[0], ast.JoinedStr):
                found.add(call.args[0])
            if name in SHOWN:
                is_logging = name in ("error", "warning") and "log" in ast.unparse(call.func)
                places = (0,) if is_logging else SHOWN[name]
                texts = [call.args[place] for place in places if place < len(call.args)]
                texts += [each.value for each in call.keywords if each.arg in SHOWN_KEYWORDS]
                texts = [named.get(getattr(text, "id", None), text) for text in texts]
                found.update(filter(has_words, texts))
    return [Fault(file, node.lineno, "not through gettext", ast.unparse(node)) for node in found]


def placeholders(text):
    try:
        return {field for _, field, _, _ in Formatter().parse(text) if field is not None}
    except ValueError:  # braces that are not for format()
        return set(re.findall(r"\{(\w+)\}", text))


def forms(message):
    return [message] if isinstance(message, str) else list(message)


def faults(package=PACKAGE):
    sources = sorted(package.rglob("*.py"))
    used = [(file, line, message) for file in sources for line, message in messages_in(file)]
    found = [fault for file in sources for fault in bare_literals(file)]
    wanted = {message for _, _, message in used}
    for folder in sorted((package / "translations").iterdir()):
        known = {}
        for file in sorted(folder.glob("*.po")):
            for entry in read_po(BytesIO(file.read_bytes()), abort_invalid=True):
                if not entry.id or entry.fuzzy or not all(forms(entry.string)):
                    continue
                english, translated = forms(entry.id), forms(entry.string)
                given = set().union(*map(placeholders, english))
                kinds = {
                    "stale": entry.id not in wanted,
                    "translated otherwise in another catalogue": (
                        known.setdefault(entry.id, translated) != translated
                    ),
                    "placeholders differ": (
                        placeholders(translated[-1]) != placeholders(english[-1])
                        or not placeholders(translated[0]) <= given
                    ),
                }
                found += [Fault(file, entry.lineno, k, entry.id) for k in kinds if kinds[k]]
        missing = f"missing in {folder.name}"
        found += [
            Fault(file, line, missing, text) for file, line, text in used if text not in known
        ]
    return sorted(found, key=lambda fault: fault[:3])


def blank_entry(message):
    if isinstance(message, str):
        return f'msgid {escape(message)}\nmsgstr ""\n'
    one, many = map(escape, message)
    return f'msgid {one}\nmsgid_plural {many}\nmsgstr[0] ""\nmsgstr[1] ""\n'


if __name__ == "__main__":
    paths = [Path(each).resolve() for each in sys.argv[1:] if each != "--po"] or [PACKAGE]
    chosen = [
        fault
        for fault in faults()
        if fault.file.suffix == ".po" or any(map(fault.file.is_relative_to, paths))
    ]
    if "--po" in sys.argv:
        missing = dict.fromkeys(each.message for each in chosen if each.kind.startswith("missing"))
        print(*map(blank_entry, missing), sep="\n")
    else:
        for fault in chosen:
            print(fault._replace(file=fault.file.relative_to(PACKAGE.parent)))
        sys.exit(bool(chosen))
