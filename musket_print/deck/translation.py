"""Where a language's words are, and copies of them for a translator to start from."""

import re
from pathlib import Path

from musket_print.deck import keys
from musket_print.deck.problems import UsageError, suggestion
from musket_print.deck.project import BUNDLE, Project, inside
from musket_print.deck.text_file import read_text
from musket_print.deck.tree import quoted

FALLBACK_LANGUAGE = "en"
_LOCALES = "templates/locales"
_HEAD = """\
# Translate what follows each colon. Leave the keys, and each {name}, as they are.
# Put quotes round a text that starts with { or [, or that has a # or a colon in it.
# An entry that is left out, or left blank, is in English: delete what you do not need.
"""


def locale_files(project: Project, language: str) -> list[Path]:
    """The first to have an entry wins. A locale may be one file, or split as the bundle's are."""
    split = sorted((BUNDLE / _LOCALES).glob(f"{FALLBACK_LANGUAGE}.*.yaml"))
    endings = [".yaml", *(file.name.removeprefix(FALLBACK_LANGUAGE) for file in split)]
    found = (
        inside(root, f"{_LOCALES}/{language}{ending}")
        for root in (project.folder, BUNDLE)
        for ending in endings
    )
    return list(dict.fromkeys(path for path in found if path))


def translation_texts(language: str, source: str) -> dict[str, str]:
    """A new language's locale and rulebook, by path, still in the words of a bundled one."""
    if not keys.LANGUAGE.fullmatch(language):
        raise UsageError(f"{quoted(language)} is not a language code, such as fr or pt-BR.")
    books = (BUNDLE / "templates/rulebook").glob("*.md.j2")
    bundled = {book.name.partition(".")[0]: book for book in sorted(books)}
    if source not in bundled:
        fix = suggestion(source, bundled)
        raise UsageError(f"There is no bundled language {quoted(source)} to start from. {fix}")
    words = "\n".join(map(read_text, locale_files(Project(), source)))
    words = words[words.index("\nlanguage:") :]
    words = re.sub(r"\nlanguage:.*", lambda _: f"\nlanguage: {_own_name(language)}", words, count=1)
    return {
        f"{_LOCALES}/{language}.yaml": _HEAD + words,
        f"templates/rulebook/{language}.md.j2": read_text(bundled[source]),
    }


def _own_name(language: str) -> str:
    import babel  # slow to import

    try:
        name = babel.Locale.parse(language, sep="-").display_name or language
    except (ValueError, babel.UnknownLocaleError):
        return language
    return name[0].upper() + name[1:]
