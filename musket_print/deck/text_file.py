"""Reads a text file in whichever encoding it was saved."""

import codecs
import errno
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from musket_print.deck.limits import MOST_BYTES
from musket_print.deck.problems import Place, Problem, warning
from musket_print.deck.project import shown
from musket_print.deck.tree import quoted, refuse
from musket_print.i18n import _, os_reason

# UTF-32 comes first, since its mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
# An accented letter or a curly quote in UTF-8. In a code page, nobody means these.
_SURELY_UTF8 = re.compile(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]")
# What Excel's plain, Macintosh and MS-DOS "CSV" write in the West. The first wins a tie.
_CODE_PAGES = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman", "cp850": "DOS 850"}
_ACCENTED_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")
_SPANISH_LETTERS = "áéíóúñü"
_OTHER_LETTERS = "àâãäçèêëìîïòôõöùûßœåæø"
_OPENERS, _CLOSERS, _DASHES = "¿¡«“‘", "»”’…ºª°", "–—·×€\xa0"
_MOST_WORDS = 2000


@dataclass(frozen=True, slots=True)
class SavedText:
    """A file's text exactly as it was saved, and how to save it that way again."""

    text: str
    encoding: str
    mark: bytes = b""
    warnings: tuple[Problem, ...] = ()  # that the encoding is a guess

    @property
    def plain(self) -> str:
        """Composed (NFC), with plain line ends."""
        return normalize("NFC", plain_line_ends(self.text))

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.encoding)


def read_text(path: Path) -> str:
    """The file's text, composed (NFC), with plain line ends. Raises DeckError."""
    return read_saved(path).plain


def plain_line_ends(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def read_saved(path: Path) -> SavedText:
    data = read_bytes(path)
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    encoding, doubtful = _MARKS.get(mark) or _unmarked_unicode(data), None
    if encoding is None:
        encoding, doubtful = _code_page(data)
    if mark and data.startswith(mark * 2):
        mark *= 2  # as a second program leaves it, that took the first mark for text
    data = data.removeprefix(mark)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as failure:
        place = _place_after(path, data[: failure.start].decode(encoding))
        message = _("This line is in another encoding than the rest of the file, or is not text.")
        fix = _("Type it again, and save the file as plain text in UTF-8.")
        refuse("bad-encoding", message, place, fix)
    if "\0" in text:
        message, fix = _("This is not a text file."), _("Save it as plain text in UTF-8.")
        refuse("bad-encoding", message, Place(shown(path)), fix)
    if doubtful is None:
        return SavedText(text, encoding, mark)
    message = _("The file's encoding is a guess: as {encoding}, a word here reads {word}.").format(
        encoding=_CODE_PAGES[encoding], word=quoted(doubtful.decode(encoding))
    )
    fix = _('If that is wrong, save the file as UTF-8. Excel calls it "CSV UTF-8".')
    place = _place_after(path, text[: data.index(doubtful)])
    return SavedText(text, encoding, mark, (warning("guessed-encoding", message, place, fix),))


def read_bytes(path: Path) -> bytes:
    """A file within the size limit. Raises DeckError."""
    place = Place(shown(path))
    try:
        # Asked first, since opening a pipe or a device could wait for ever.
        if not path.is_file():
            fix = _("Check the path. `musket-print init DIR` starts a new project.")
            refuse("missing-file", _("There is no such file."), place, fix)
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as failure:
        message = _("The file cannot be read: {reason}.").format(reason=os_reason(failure))
        fix = _("Check its permissions, and close any program that has it locked.")
        # On Windows, a file that Excel holds open gives the same error as one that is forbidden.
        if failure.errno == errno.EACCES and path.suffix.lower() not in (".yaml", ".j2"):
            fix = _("If {file} is open in Excel, close it and try again. Or check its permissions.")
        refuse("unreadable-file", message, place, fix.format(file=path.name))
    if len(data) > MOST_BYTES:
        refuse("too-large", _("The file is over the limit of 5 MB."), place, _("Make it smaller."))
    return data


def _place_after(path: Path, text: str) -> Place:
    return Place(shown(path), plain_line_ends(text).count("\n") + 1)


def _unmarked_unicode(data: bytes) -> str | None:
    even, odd = data[0:200:2], data[1:200:2]
    if odd.count(0) > len(odd) / 2:
        return "utf-16-le"
    if even.count(0) > len(even) / 2:
        return "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "utf-8" if _SURELY_UTF8.search(data) else None
    return "utf-8"


def _code_page(data: bytes) -> tuple[str, bytes | None]:
    """The code page in which the accented words look most like words, and one that is in doubt.

    Detection libraries weigh a whole file, and a card list may have just three such words.
    """
    found = Counter(word for word in _ACCENTED_WORD.findall(data) if not word.isascii())
    words = [word for word, _count in found.most_common(_MOST_WORDS)]
    oddness: dict[str, list[int]] = {}
    for page in _CODE_PAGES:
        with suppress(UnicodeDecodeError):
            data.decode(page)
            oddness[page] = [_oddness(word[:80].decode(page)) for word in words]
    best, second, *_rest = sorted(oddness, key=lambda page: sum(oddness[page]))
    worst, word = max(zip(oddness[best], words, strict=True))
    return best, word if worst >= 4 or sum(oddness[best]) == sum(oddness[second]) else None


def _oddness(word: str) -> int:
    """0 for a likely Spanish word, 1 for each other Western letter, 4 for what no word has."""
    total = 0
    for before, sign, after in zip(f" {word}", word, f"{word[1:]} ", strict=False):
        if sign.isascii():
            continue
        if sign.lower() in _SPANISH_LETTERS + _OTHER_LETTERS:
            odd_case = before.islower() if sign.isupper() else before.isupper() and after.isupper()
            in_a_run = not (before.isascii() or after.isascii())
            total += 4 if odd_case or in_a_run else sign.lower() in _OTHER_LETTERS
        elif sign in _OPENERS:
            total += 4 * before.isalpha()
        elif sign in _CLOSERS:
            is_apostrophe = sign == "’" and before.isalpha()
            total += 1 if is_apostrophe or not after.isalpha() else 4
        elif sign in _DASHES:
            total += 4 if before.isalpha() and after.isalpha() and sign in "–—×€" else 1
        else:
            total += 4
    return total
