"""Reads a text file in whichever encoding it was saved."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from musket_print.deck.limits import MOST_BYTES
from musket_print.deck.problems import Place
from musket_print.deck.project import shown
from musket_print.deck.tree import refuse

# UTF-32 comes first, since its mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
# An accented letter or a curly quote in UTF-8. As Windows-1252, nobody means these.
_SURELY_UTF8 = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_RESAVE = "Save it as plain text in UTF-8."


@dataclass(frozen=True, slots=True)
class SavedText:
    """A file's text exactly as it was saved, and how to save it that way again."""

    text: str
    encoding: str
    mark: bytes = b""

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.encoding)


def read_text(path: Path) -> str:
    """The file's text, composed (NFC), with plain line ends. Raises DeckError."""
    return normalize("NFC", plain_line_ends(read_saved(path).text))


def plain_line_ends(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def read_saved(path: Path) -> SavedText:
    data = read_bytes(path)
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    encoding = _MARKS.get(mark) or _unmarked_encoding(data)
    if mark and data.startswith(mark * 2):
        mark *= 2  # as a second program leaves it, that took the first mark for text
    data = data.removeprefix(mark)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as failure:
        line = data[: failure.start].decode(encoding).count("\n") + 1
        message = "This line is in another encoding than the rest of the file, or is not text."
        refuse("bad-encoding", message, Place(shown(path), line), f"Type it again. {_RESAVE}")
    if "\0" in text:
        refuse("bad-encoding", "This is not a text file.", Place(shown(path)), _RESAVE)
    return SavedText(text, encoding, mark)


def read_bytes(path: Path) -> bytes:
    """A file within the size limit. Raises DeckError."""
    place = Place(shown(path))
    try:
        # Asked first, since opening a pipe or a device could wait for ever.
        if not path.is_file():
            fix = "Check the path. `musket-print init DIR` starts a new project."
            refuse("missing-file", "There is no such file.", place, fix)
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as failure:
        fix = "Check its permissions, and close any program that has it locked."
        refuse("unreadable-file", f"The file cannot be read: {failure.strerror}.", place, fix)
    if len(data) > MOST_BYTES:
        refuse("too-large", "The file is over the limit of 5 MB.", place, "Make it smaller.")
    return data


def _unmarked_encoding(data: bytes) -> str:
    even, odd = data[0:200:2], data[1:200:2]
    if odd.count(0) > len(odd) / 2:
        return "utf-16-le"
    if even.count(0) > len(even) / 2:
        return "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "utf-8" if _SURELY_UTF8.search(data) else "cp1252"
    return "utf-8"
