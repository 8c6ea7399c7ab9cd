"""Commands for the user to paste into a terminal."""

import re
import shlex
import sys
from collections.abc import Iterable


def command_line(words: Iterable[str]) -> str:
    if sys.platform != "win32":
        return shlex.join(words)
    # cmd.exe knows only double quotes, and PowerShell would take a bare comma for a list.
    return " ".join(word if re.fullmatch(r"[\w./\\:=-]+", word) else f'"{word}"' for word in words)
