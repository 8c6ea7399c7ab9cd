"""The language of the tool's own messages. A game's words are in templates/locales instead."""

import gettext
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from io import BytesIO
from pathlib import Path

CATALOGUES = Path(__file__).parent / "translations"  # <language>/<area>.po

_spoken: ContextVar[str | None] = ContextVar("spoken", default=None)


def language() -> str:
    """The language that messages are in now, such as `es`."""
    names = ("MUSKET_PRINT_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    wanted = _spoken.get() or next(filter(None, map(os.environ.get, names)), "en")
    return wanted[:2].lower()


@contextmanager
def speaking(wanted: str) -> Iterator[None]:
    """Messages made within this are in that language, as on a page that is written in it."""
    token = _spoken.set(wanted)
    try:
        yield
    finally:
        _spoken.reset(token)


def _(message: str) -> str:
    return _translations(language()).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _translations(language()).ngettext(one, many, count)


def N_(message: str) -> str:
    """Marks a message for the catalogue. `_` translates it later, where it is shown."""
    return message


@cache
def _translations(code: str) -> gettext.NullTranslations:
    translations = gettext.NullTranslations()
    for file in sorted((CATALOGUES / code).glob("*.po")) if code.isalpha() else ():
        from babel.messages.mofile import write_mo
        from babel.messages.pofile import read_po

        compiled = BytesIO()
        with file.open("rb") as source:
            write_mo(compiled, read_po(source))
        translations.add_fallback(gettext.GNUTranslations(BytesIO(compiled.getvalue())))
    return translations
