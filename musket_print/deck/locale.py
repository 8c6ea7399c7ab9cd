"""The words of one language, from templates/locales/<language>.yaml."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path

import babel
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from musket_print.deck import translation
from musket_print.deck.limits import MOST_LOCALE_ENTRIES
from musket_print.deck.problems import Place
from musket_print.deck.project import Project, shown
from musket_print.deck.text_file import read_text
from musket_print.deck.tree import Node, refuse, shortened
from musket_print.deck.yaml_file import tree_of
from musket_print.i18n import _, number

FALLBACK_LANGUAGE = translation.FALLBACK_LANGUAGE
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}

Entry = str | Mapping[str, str]  # one wording, or one for each plural form


class Locale:
    """A project's entries lie over the bundle's, key by key, and both over English."""

    def __init__(self, project: Project, language: str) -> None:
        self.language = language
        self.files = translation.locale_files(project, language)
        self.own = _entries(self.files)
        self.fallback = _entries(translation.locale_files(Project(), FALLBACK_LANGUAGE))
        self._entries = self.fallback | self.own
        try:
            self._babel = babel.Locale.parse(language.replace("-", "_"))
        except (ValueError, babel.UnknownLocaleError):
            self._babel = babel.Locale(FALLBACK_LANGUAGE)

    @cached_property
    def overridden(self) -> frozenset[str]:
        """The keys that the project's own files word otherwise than the bundle does."""
        bundled = self.fallback | _entries(translation.locale_files(Project(), self.language))
        return frozenset(key for key, entry in self.own.items() if bundled.get(key) != entry)

    def has(self, key: str) -> bool:
        return key in self._entries

    def wording(self, key: str, count: object = None) -> str:
        """The entry at a dotted key, in the plural form for `count`, with its placeholders."""
        entry = self._entries[key]
        if isinstance(entry, str):
            return entry
        form = self._babel.plural_form(count) if isinstance(count, int | float) else "other"
        return entry.get(form, entry["other"])

    def text(self, key: str, /, **values: object) -> str:
        """The entry with each `{name}` filled in. The result is plain text, never markup."""
        wording = self.wording(key, values.get("count"))
        return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), wording)

    def join(self, items: Iterable[str], *, either: bool = False) -> str:
        return format_list(list(items), "or" if either else "standard", self._babel)

    def number(self, value: float, decimals: int = 0) -> str:
        return format_decimal(value, "#,##0" + _fraction(decimals), self._babel)

    def percent(self, rate: float, decimals: int = 0) -> str:
        pattern = self._babel.percent_formats[None].pattern.split(";")[0]
        return format_percent(rate, pattern.replace("0", "0" + _fraction(decimals), 1), self._babel)


def _fraction(decimals: int) -> str:
    return "." + "0" * decimals if decimals else ""


def _entries(files: list[Path]) -> dict[str, Entry]:
    return {key: entry for file in reversed(files) for key, entry in _read(file, read_text(file))}


@lru_cache(maxsize=128)
def _read(file: Path, text: str) -> list[tuple[str, Entry]]:
    """Kept by the file's text: a command asks for a locale many times, and may outlive an edit."""
    entries = list(islice(_flatten(tree_of(text, file), ""), MOST_LOCALE_ENTRIES + 1))
    if len(entries) > MOST_LOCALE_ENTRIES:
        message = _("The locale is over the limit of {most} entries.")
        message = message.format(most=number(MOST_LOCALE_ENTRIES))
        refuse("too-large", message, Place(shown(file)), _("Keep only the keys that English has."))
    return entries


def _flatten(node: Node, key: str) -> Iterator[tuple[str, Entry]]:
    if isinstance(node.value, list):
        message = _("{key} must be a text, and its brackets make it a list.")
        message = message.format(key=shortened(key))
        refuse("wrong-shape", message, node.place, _("Put the whole text in quotes."))
    if isinstance(node.value, str):
        if node.value or not node.bare:  # one left blank is one left out, but "" is a wording
            yield key, node.value
    elif node.value and node.value.keys() <= _PLURAL_FORMS and "other" in node.value:
        forms = (each for form, child in node.value.items() for each in _flatten(child, form))
        wordings = {form: wording for form, wording in forms if isinstance(wording, str)}
        if "other" in wordings:
            yield key, wordings
    else:
        for name, child in node.value.items():
            yield from _flatten(child, f"{key}.{name}" if key else name)
