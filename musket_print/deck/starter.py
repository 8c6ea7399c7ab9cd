"""A new project: the bundled game, with comments that teach the file."""

import re
from pathlib import Path

from musket_print.deck import keys
from musket_print.deck.model import TARGETS
from musket_print.deck.problems import UsageError
from musket_print.deck.project import BUNDLE, DECK_FILE, shown
from musket_print.deck.schema import SCHEMA_FILE, schema_text
from musket_print.deck.text_file import read_text
from musket_print.deck.translation import FALLBACK_LANGUAGE, translation_texts

_HEAD = f"""\
# yaml-language-server: $schema={SCHEMA_FILE}
#
# The whole game: change anything, and the games, the cards and the rulebook follow.
#   musket-print preview    shows the cards, and redraws them when you save
#   musket-print validate   finds mistakes, and plays the game to find more
#   musket-print build      does the same, then writes all there is to print into output/
# Put quotes round a text that has a #, a colon or a comma in it.
"""
_PASSIVES = """\
A passive is data, and its sentence is written for you. It is a trigger with outcomes,
  passive: {when: sale, if: {crew: 2}, gain: {gold: 1}}
    when: round_end, played, sale, catch_cashed, auction_won, attacking, attacked
    outcomes: gain, take, rivals_lose (gold or resources); bonus (attributes)
or standing modifiers:
  passive: {slots: {catch: 1}, discount: {gold: 1}, plunder: {taken: 1, suffered: 1}}"""
_GUIDES = {
    "game": "You can also give an author, a licence and a url.",
    "variants": keys.TOP["variants"],
    "resources": keys.TOP["resources"],
    "ships": """\
Each player picks a different ship. Its passive fires at the end of each round,
if its hold is empty, so it needs no `when`.""",
    "cards": f"""\
To add a card, copy one and give it a new id. `art` and `flavour` may be left out.
  type       gives        cost        needs
  resource   resources
  upgrade    attributes   resources               may have a trade_in
  catch      gold                     attributes
  crew       attributes   gold        crew
The attributes are attack, navigation and fishing.
`copies: {{2: 3, 3: 1, 4: 1}}` is three unmarked, one marked 3 and one marked 4.
`locked: true` keeps `tune` off a card.

{_PASSIVES}

`musket-print export xlsx` copies the project with its cards in a spreadsheet,
and `musket-print export yaml` copies it with them here.""",
}
_ART = """\
Pictures go here: SVG, PNG or JPEG. For art/crew/diver.png, a card says `art: crew/diver.png`.
A picture that is not here is looked for in the bundled game. One with the same path replaces it.
"""
_TEMPLATES = """\
Files here change the look and the words: theme.yaml, locales/<language>.yaml and page templates.
A file that is not here comes from the bundled game, and so does a key that your locale leaves out.
To add a language, run `musket-print init . --lang fr` in the project's folder.
"""


def start_project(folder: Path) -> dict[Path, bool]:
    """Each of the project's files, and whether it is new: one that exists is left alone."""
    deck = folder / DECK_FILE
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{shown(folder)} is a file. Name a folder.")
    if deck.exists() or deck.is_symlink():
        raise UsageError(
            f"{shown(deck)} already exists, and is left as it is. Name another folder."
        )
    files = {
        folder / SCHEMA_FILE: schema_text(),
        folder / "art/README.txt": _ART,
        folder / "templates/README.txt": _TEMPLATES,
        deck: starter_text(),  # last, so that a run that fails can be run again
    }
    return {path: _create(path, text) for path, text in files.items()}


def start_translation(folder: Path, language: str, source: str | None) -> dict[Path, bool]:
    """The files of a new language, and a project for them if the folder has none."""
    texts = translation_texts(language, source or FALLBACK_LANGUAGE)
    files = {} if (folder / DECK_FILE).exists() else start_project(folder)
    return files | {folder / name: _create(folder / name, text) for name, text in texts.items()}


def starter_text() -> str:
    bundled = read_text(BUNDLE / DECK_FILE)
    text = bundled[bundled.index("\nformat:") :] if bundled.startswith("#") else bundled
    text = re.sub(r" docs/\S+ .*", "", text)  # a new project has no docs/ to point at
    for key, guide in _GUIDES.items():
        comment = "".join(f"# {line}".rstrip() + "\n" for line in guide.splitlines())
        text = text.replace(f"\n{key}:\n", f"\n{comment}{key}:\n", 1)
    for key, meaning in (keys.RULES | TARGETS).items():
        if choices := keys.RULE_CHOICES.get(key):
            meaning = f"{meaning[:-1]}: {', '.join(choices)}."
        text = text.replace(f"\n  {key}: ", f"\n  # {meaning}\n  {key}: ", 1)
    return _HEAD + text


def _create(path: Path, text: str) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(text.encode())
    except BaseException:
        path.unlink()
        raise
    return True
