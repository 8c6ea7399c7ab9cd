"""The words of one language, from templates/locales/<language>.yaml."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import babel
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from musket_print.deck.project import BUNDLE, Project
from musket_print.deck.yaml_file import read_plain

FALLBACK_LANGUAGE = "en"
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}

Entry = str | Mapping[str, str]  # one wording, or one for each plural form


class Locale:
    """A project's entries lie over the bundle's, key by key, and both over English."""

    def __init__(self, project: Project, language: str) -> None:
        self.language = language
        self.files = _files(project, language)
        self.own = _entries(self.files)
        self.fallback = _entries(_files(Project(BUNDLE), FALLBACK_LANGUAGE))
        self._entries = self.fallback | self.own
        try:
            self._babel = babel.Locale.parse(language.replace("-", "_"))
        except (ValueError, babel.UnknownLocaleError):
            self._babel = babel.Locale(FALLBACK_LANGUAGE)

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


def _files(project: Project, language: str) -> list[Path]:
    parts = sorted((BUNDLE / "templates/locales").glob(f"{language}.*.yaml"))  # PARTS
    return project.find_all(f"templates/locales/{language}.yaml") + parts


def _entries(files: list[Path]) -> dict[str, Entry]:
    return {key: entry for file in reversed(files) for key, entry in _flatten(read_plain(file))}


def _flatten(section: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Entry]]:
    for name, value in section.items():
        if not isinstance(value, Mapping):
            yield prefix + name, str(value)
        elif "other" in value and value.keys() <= _PLURAL_FORMS:
            yield prefix + name, {form: str(wording) for form, wording in value.items()}
        else:
            yield from _flatten(value, f"{prefix}{name}.")
