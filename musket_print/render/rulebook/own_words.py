"""The designer's own words: `game.description`, `game.credits`, and the files in rulebook/."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from musket_print.deck.model import Deck
from musket_print.deck.problems import Place, Problem, warning
from musket_print.deck.project import BUNDLE, PICTURE_KINDS, inside, shown
from musket_print.deck.spelling import fold
from musket_print.deck.text_file import read_text
from musket_print.deck.tree import quoted
from musket_print.i18n import _, listed
from musket_print.render.rulebook.blocks import Blocks, HeadingBlock, ParagraphBlock, words_of
from musket_print.render.rulebook.markdown import MarkdownReader

FOLDER = "rulebook"
PLACES = ("description", "intro", "sections", "credits")
# A file with one of these names goes to that place. Any other is a section after the rules.
_PLACE_BY_NAME = {
    **dict.fromkeys(("intro", "introduction", "introduccion", "prologo"), "intro"),
    **dict.fromkeys(("lore", "story", "historia"), "intro"),
    **dict.fromkeys(("credits", "creditos"), "credits"),
}
# Notepad and TextEdit add .txt to whatever name they are given.
_FILE_NAME = re.compile(
    r"(?P<name>.+?)(\.(?P<language>[a-z]{2}(-[a-z]{2,4})?))?(\.md|\.markdown|\.txt)+", re.IGNORECASE
)
_LEADING_NUMBER = re.compile(r"^(\d+)[\s._-]+")
_LONGEST_DESCRIPTION = 420  # characters that the first page has room for


class SectionFile(NamedTuple):
    path: Path
    name: str
    language: str  # empty if it serves every language


def own_words(deck: Deck, language: str, reader: MarkdownReader) -> dict[str, Blocks]:
    """By place, for those of `PLACES` that have any. Raises DeckError for an unreadable file."""
    found: dict[str, Blocks] = dict.fromkeys(PLACES, ())

    def from_game(key: str) -> Blocks:
        text, place = getattr(deck.game, key).get(language, ""), deck.source.at(f"game.{key}")
        return reader.section(text, lambda words: place, top_level=4, keep_lines=key == "credits")

    description = from_game("description")
    paragraphs = [words_of(each.runs) for each in description if isinstance(each, ParagraphBlock)]
    if len(paragraphs) == len(description) and len("".join(paragraphs)) <= _LONGEST_DESCRIPTION:
        found["description"] = description
    else:
        found["intro"] = (reader.chapter(deck.game.title), *description)
    found["credits"] = from_game("credits")
    for file in section_files(deck, language):
        title = _LEADING_NUMBER.sub("", file.name).replace("-", " ").replace("_", " ")
        place = _PLACE_BY_NAME.get(fold(title), "sections")
        text, place_of = read_text(file.path), partial(line_with, [file.path])
        if place == "credits":
            blocks = reader.section(text, place_of, top_level=4, keep_lines=True)
            match blocks:
                case (HeadingBlock(runs=runs), *rest) if fold(words_of(runs)) == fold(title):
                    blocks = tuple(rest)  # the book already has that heading
        else:
            blocks = reader.section(text, place_of)
            if blocks and not isinstance(blocks[0], HeadingBlock):
                blocks = (reader.chapter(title[:1].upper() + title[1:]), *blocks)
        found[place] += blocks
    return {place: blocks for place, blocks in found.items() if blocks}


def section_files(deck: Deck, language: str) -> list[SectionFile]:
    """In the order of their names. `lore.es.md` is used, in Spanish, in place of `lore.md`."""
    files = sorted(filter(None, map(_section_file, _files(deck))), key=_order)
    translated = {fold(file.name) for file in files if file.language == language.lower()}
    return [
        file
        for file in files
        if file.language == ("" if fold(file.name) not in translated else language.lower())
    ]


def unused_file_warnings(deck: Deck, language: str) -> Iterator[Problem]:
    languages = [each.lower() for each in deck.game.languages]
    used = {fold(file.name) for file in section_files(deck, language)}
    for path in _files(deck):
        file, place = _section_file(path), Place(shown(path))
        if file is None and path.suffix.lower() not in PICTURE_KINDS:
            message = _("The rulebook leaves out this file, which is not Markdown or a picture.")
            fix = _("Save it as plain text, with a name that ends in .md.")
            yield warning("unused-file", message, place, fix)
        elif file and file.language not in ("", *languages):
            message = _("The rulebook leaves out this file, since the game has no language {code}.")
            fix = _("Take the language out of its name, or use {languages}.")
            yield warning(
                "unused-file",
                message.format(code=quoted(file.language)),
                place,
                fix.format(languages=listed(languages, "or")),
            )
        elif file and fold(file.name) not in used:
            message = _("This section is missing from the rulebook in {language}.")
            fix = _("Write {translation}, or name this one {shared} to print it in every language.")
            yield warning(
                "untranslated",
                message.format(language=quoted(language)),
                place,
                fix.format(translation=f"{file.name}.{language}.md", shared=f"{file.name}.md"),
            )


def line_with(files: Iterable[Path], words: str) -> Place:
    """The first line of these files that has the words; or else the first file."""
    files = list(files)
    for file in files:
        for number, line in enumerate(read_text(file).split("\n"), 1):
            if words and words in line:
                return Place(shown(file), number)
    return Place(shown(files[0]))


def _files(deck: Deck) -> list[Path]:
    home = deck.project.folder
    if home == BUNDLE or not home.is_dir():
        return []
    folders = (each for each in home.iterdir() if fold(each.name) == FOLDER and each.is_dir())
    return sorted(
        path
        for folder in folders
        for path in folder.rglob("*")
        if not path.name.startswith((".", "~"))
        and path.name.lower() not in ("thumbs.db", "desktop.ini")
        and inside(home, path.relative_to(home).as_posix())
    )


def _section_file(path: Path) -> SectionFile | None:
    found = _FILE_NAME.fullmatch(normalize("NFC", path.name))
    if found is None:
        return None
    language = (found["language"] or "").lower()
    return SectionFile(path, found["name"], "" if language == "md" else language)


def _order(file: SectionFile) -> tuple[float, str]:
    """`2-ships` comes before `10-crew`, and both before a name with no number."""
    number = _LEADING_NUMBER.match(file.name)
    return int(number[1]) if number else float("inf"), fold(file.name)
