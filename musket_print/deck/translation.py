"""Where a language's words are, and copies of them for a translator to start from."""

import re
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path

from musket_print.deck import keys
from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, Place, Problem, UsageError, suggestion, warning
from musket_print.deck.project import BUNDLE, Project, inside, shown
from musket_print.deck.text_file import read_text
from musket_print.deck.tree import quoted
from musket_print.i18n import N_, _

FALLBACK_LANGUAGE = "en"
_LOCALES = "templates/locales"
_RULEBOOKS = "templates/rulebook"
_HEAD = N_(
    "Translate what follows each colon. Leave the keys, and each {name}, as they are.\n"
    "Put quotes round a text that starts with { or [, or that has a # or a colon in it.\n"
    "An entry that is left out, or left blank, is in English: delete what you do not need."
)
# Words that are common in one bundled language, and are no words in the other.
_TELLTALES = {
    "en": re.compile(r"(?<= )(?:the|your|you|with|each|that)(?= )"),
    "es": re.compile(r"(?<= )(?:que|los|las|una|cada|del)(?= )"),
}
_NOT_PRINTED = re.compile(r"(?m)^\s*# .*|\{#.*?#\}")
_MANY_WORDS = 30


def commented(text: str, indent: str = "") -> str:
    return "".join(f"{indent}# {line}".rstrip() + "\n" for line in text.splitlines())


def bundled_languages() -> list[str]:
    return sorted(file.stem for file in (BUNDLE / _LOCALES).glob("*.yaml") if "." not in file.stem)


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


def translation_texts(language: str, source: str | None) -> dict[str, str]:
    """A language's locale and rulebook, by path, still in the words of a bundled one."""
    if not keys.LANGUAGE.fullmatch(language):
        message = _("{code} is not a language code, such as fr or pt-BR.")
        raise UsageError(message.format(code=quoted(language)))
    bundled, base = bundled_languages(), re.split("[-_]", language)[0]
    source = source or (base if base in bundled else FALLBACK_LANGUAGE)
    if source not in bundled:
        message = _("There is no bundled language {code} to start from.").format(
            code=quoted(source)
        )
        raise UsageError(f"{message} {suggestion(source, bundled)}")
    if language in bundled and source != language:
        message = _("The game already comes in {code}. Leave out --from.")
        raise UsageError(message.format(code=quoted(language)))
    words = "\n".join(map(read_text, locale_files(Project(), source)))
    words = words[words.index("\nlanguage:") :]
    words = re.sub(r"\nlanguage:.*", f"\nlanguage: {_own_name(language)}", words, count=1)
    return {
        f"{_LOCALES}/{language}.yaml": commented(_(_HEAD)) + words,
        f"{_RULEBOOKS}/{language}.md.j2": read_text(BUNDLE / _RULEBOOKS / f"{source}.md.j2"),
    }


def mistranslated_files(deck: Deck) -> Iterator[Problem]:
    """In 1.0, `init --lang es` put English into a project's Spanish locale and rulebook."""
    languages = [] if deck.project.folder == BUNDLE else deck.game.languages
    for language, other in permutations(_TELLTALES):
        for name in (f"{_LOCALES}/{language}.yaml", f"{_RULEBOOKS}/{language}.md.j2"):
            path = inside(deck.project.folder, name) if language in languages else None
            if path and _is_in(path, other):
                message = _('This file is for "{language}", but much of it is in "{other}".')
                fix = _(
                    "Delete it, and the bundled words are used. If you have changed some of "
                    "its words, keep a copy of those first."
                )
                message = message.format(language=language, other=other)
                yield warning("wrong-language", message, Place(shown(path)), fix)


def _is_in(path: Path, language: str) -> bool:
    try:
        text = _NOT_PRINTED.sub("", read_text(path))
    except DeckError:  # whoever needs the file reports that
        return False
    return len(_TELLTALES[language].findall(text)) >= _MANY_WORDS


def _own_name(language: str) -> str:
    import babel  # slow to import

    try:
        name = babel.Locale.parse(language, sep="-").display_name or language
    except (ValueError, babel.UnknownLocaleError):
        return language
    return name[0].upper() + name[1:]
