"""The language of the tool's own messages. A game's words are in templates/locales instead."""

import errno
import gettext
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from typing import Literal, ParamSpec, TypeVar

CATALOGUES = Path(__file__).parent / "translations"  # <language>/<area>.po
SOURCE_LANGUAGE = "en"

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_spoken: ContextVar[str | None] = ContextVar("spoken", default=None)
# Or a worker forked for one Spanish page would speak Spanish for the rest of its life.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: _spoken.set(None))


def language() -> str:
    """The language that messages are in now: the first one wanted that has a catalogue."""
    chosen = _spoken.get() or os.environ.get("MUSKET_PRINT_LANG")
    return _first_available((chosen,) if chosen else _system_languages())


@contextmanager
def speaking(wanted: str) -> Iterator[None]:
    """Messages made within this are in that language, as on a page that is written in it."""
    token = _spoken.set(wanted)
    try:
        yield
    finally:
        _spoken.reset(token)


def in_this_language(work: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """`work`, to be run in another thread, process or machine in the language spoken now."""
    return partial(_call_speaking, language(), work)


def _(message: str) -> str:
    return _translations(language()).gettext(message) if message else ""


def ngettext(one: str, many: str, count: int) -> str:
    return _translations(language()).ngettext(one, many, count)


def N_(message: str) -> str:
    """Marks a message for the catalogue. `_` translates it later, where it is shown."""
    return message


def listed(items: Iterable[object], joiner: Literal["and", "or"] = "and") -> str:
    """`a, b and c`."""
    *first, last = [str(item) for item in items] or [""]
    if not first:
        return last
    pattern = _("{first} and {last}") if joiner == "and" else _("{first} or {last}")
    return pattern.format(first=", ".join(first), last=last)


def number(value: float, decimals: int = 0) -> str:
    """`12,345.6`, with the language's own separators."""
    thousands, point = list(_("1,000.5")[1::4])
    return f"{value:,.{decimals}f}".translate({ord(","): thousands, ord("."): point})


def os_reason(failure: OSError) -> str:
    """Why the system refused. Python gives the C library's reasons in English only."""
    if may_be_open_elsewhere(failure):
        return _("It is open in another program, or protected: close it there")
    reasons = {
        errno.EACCES: _("Permission denied"),
        errno.EPERM: _("Operation not permitted"),
        errno.ENOENT: _("No such file or directory"),
        errno.EEXIST: _("File exists"),
        errno.EISDIR: _("Is a directory"),
        errno.ENOTDIR: _("Not a directory"),
        errno.ENOSPC: _("No space left on device"),
        errno.EROFS: _("Read-only file system"),
        errno.ENAMETOOLONG: _("File name too long"),
        errno.ELOOP: _("Too many levels of symbolic links"),
        errno.EIO: _("Input/output error"),
        errno.EADDRINUSE: _("Address already in use"),
    }
    return reasons.get(failure.errno or 0) or failure.strerror or str(failure)


def may_be_open_elsewhere(failure: OSError) -> bool:
    """Windows refuses a PDF that a viewer has open, or Excel's workbook, as it does any other."""
    return sys.platform == "win32" and isinstance(failure, PermissionError)


def _call_speaking(
    wanted: str,
    work: Callable[Arguments, Result],
    /,
    *arguments: Arguments.args,
    **options: Arguments.kwargs,
) -> Result:
    with speaking(wanted):
        return work(*arguments, **options)


def _system_languages() -> tuple[str, ...]:
    """The user's languages, favourite first, such as `es_AR.UTF-8` or `es-419`."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    preferred = tuple(filter(None, os.environ.get("LANGUAGE", "").split(":")))
    # A Mac's terminals often set LANG to English, or to nothing, whatever the system speaks.
    if sys.platform == "darwin" and not any(map(os.environ.get, ("LC_ALL", "LC_MESSAGES"))):
        return (*preferred, *_macos_languages(), locale)
    if sys.platform == "win32":
        return (*preferred, locale, *_windows_languages())
    return (*preferred, locale)


@cache
def _windows_languages() -> tuple[str, ...]:
    import ctypes
    from locale import windows_locale

    identifier = vars(ctypes)["windll"].kernel32.GetUserDefaultUILanguage()
    # The low ten bits are the language, and the rest its region, which Python may not know.
    return (windows_locale.get(identifier) or windows_locale.get(identifier & 0x3FF | 0x400, ""),)


@cache
def _macos_languages() -> tuple[str, ...]:
    import plistlib

    with suppress(OSError, ValueError, LookupError, RuntimeError):
        settings = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        return tuple(map(str, plistlib.loads(settings.read_bytes())["AppleLanguages"]))
    return ()


@cache
def _first_available(names: tuple[str, ...]) -> str:
    for name in names:
        code = re.split(r"[^a-z]", name.strip().lower())[0]
        if code == SOURCE_LANGUAGE or (code and (CATALOGUES / code).is_dir()):
            return code
    return SOURCE_LANGUAGE


@cache
def _translations(code: str) -> gettext.NullTranslations:
    if code == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    from musket_print.storage.cache import cached, code_digest

    sources = [file.read_bytes() for file in sorted((CATALOGUES / code).glob("*.po"))]
    # Cached, because Babel takes longer to read them than --help takes to run.
    key = b"".join([code_digest("i18n.py").encode(), *sources])
    compiled = cached("messages", key, partial(_compile, sources))
    return gettext.GNUTranslations(BytesIO(compiled))


def _compile(sources: list[bytes]) -> bytes:
    """Several .po files as one .mo file."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    # The first file's header stands: Babel's own gives Spanish three plural forms.
    merged, *others = (read_po(BytesIO(source)) for source in sources or [b""])
    for catalogue in others:
        for message in catalogue:
            if message.id and message.string:
                merged[message.id] = message
    compiled = BytesIO()
    write_mo(compiled, merged)
    return compiled.getvalue()
