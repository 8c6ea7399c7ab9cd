"""Whether each language has its words: a locale file, every entry, and the right placeholders."""

import re
from collections.abc import Iterable, Iterator

from musket_print.deck.locale import PLACEHOLDER, Entry, Locale
from musket_print.deck.model import Deck
from musket_print.deck.problems import DeckError, Place, Problem, error, suggestion, warning
from musket_print.deck.project import shown
from musket_print.deck.reading.relations import MOST_SUGGESTIONS
from musket_print.deck.sentences.wordings import FORMER_ENTRIES
from musket_print.deck.tree import quoted
from musket_print.deck.yaml_file import read_tree
from musket_print.i18n import _, ngettext

# A translation may do without these: "one card" needs no figure, and no word needs its icon.
_OPTIONAL = {"count", "icon"}
_MOST_NAMED = 5
_GRAMMAR_OF_A_NAME = re.compile(r"names\..+\.(article|singular|plural)")  # only a project has these


def locale_problems(deck: Deck, languages: Iterable[str]) -> list[Problem]:
    problems: list[Problem] = []
    for language in languages:
        try:
            problems += _problems(deck, Locale(deck.project, language))
        except DeckError as failure:
            problems += failure.problems
    return list(dict.fromkeys(problems))


def placeholders(entry: Entry) -> set[str]:
    if isinstance(entry, str):
        return set(PLACEHOLDER.findall(entry))
    return {"count"}.union(*map(placeholders, entry.values()))


def _problems(deck: Deck, locale: Locale) -> Iterator[Problem]:
    if not locale.files:
        message = _("The language {name} has no locale file.").format(name=quoted(locale.language))
        fix = _("In the project's folder, run: musket-print init . --lang {language}")
        fix = fix.format(language=locale.language)
        yield error("missing-locale", message, deck.source.at("game.languages"), fix)
        return
    if lacking := [key for key in locale.fallback if key not in locale.own]:
        named = ", ".join(lacking[:_MOST_NAMED]) + (", …" if len(lacking) > _MOST_NAMED else ".")
        message = ngettext(
            "{language} falls back on English for {count} entry: {keys}",
            "{language} falls back on English for {count} entries: {keys}",
            len(lacking),
        ).format(language=quoted(locale.language), count=len(lacking), keys=named)
        fix = _("`musket-print init DIR --lang {language}` writes every entry, to copy from.")
        fix = fix.format(language=locale.language)
        yield warning("untranslated", message, Place(shown(locale.files[0])), fix)
    places: dict[str, Place] = {}

    def place_of(key: str) -> Place:
        """The files are read again only for a fault, and may have been saved since."""
        for file in () if places else reversed(locale.files):
            places.update(read_tree(file).places())
        return places.get(key, Place(shown(locale.files[0])))

    english, unknown = locale.fallback | FORMER_ENTRIES, 0
    for key, entry in locale.own.items():
        if key in english:
            if placeholders(entry) != placeholders(english[key]):
                yield from _entry_problems(key, entry, english[key], place_of(key))
        elif not _GRAMMAR_OF_A_NAME.fullmatch(key):
            unknown += 1
            yield _unknown_key(english, key, place_of(key), suggest=unknown <= MOST_SUGGESTIONS)


def _unknown_key(english: dict[str, Entry], key: str, place: Place, suggest: bool) -> Problem:
    if key.rpartition(".")[0] in english:
        fix = _('Give "other", and any of the plural forms zero, one, two, few and many.')
    else:
        fix = suggestion(key, english) if suggest else _("Remove it.")
    message = _("The locale entry {key} is never used.").format(key=quoted(key))
    return warning("unknown-key", message, place, fix)


def _entry_problems(key: str, entry: Entry, english: Entry, place: Place) -> Iterator[Problem]:
    wanted, found = placeholders(english), placeholders(entry)
    if not isinstance(entry, str):
        wanted.add("count")
    for name in sorted(found - wanted):
        message = _("{key} has {{{name}}}, which nothing fills in.").format(key=key, name=name)
        yield error("unknown-placeholder", message, place, suggestion(name, sorted(wanted)))
    # A misspelt placeholder is one mistake, not two.
    for name in sorted(wanted - found - _OPTIONAL) if found <= wanted else ():
        message = _("{key} lacks {{{name}}}, so that part is left out.").format(key=key, name=name)
        fix = _("Write {{{name}}} where it belongs.").format(name=name)
        yield warning("missing-placeholder", message, place, fix)
