"""A new project: the bundled game, with comments that teach the file."""

import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import fill

from musket_print import i18n
from musket_print.deck import keys
from musket_print.deck.loading import read_deck
from musket_print.deck.model import TARGETS
from musket_print.deck.passives import CLAUSES, EFFECTS, SPELLINGS, TRIGGERS
from musket_print.deck.problems import UsageError
from musket_print.deck.project import BUNDLE, DECK_FILE, shown
from musket_print.deck.schema import SCHEMA_FILE, schema_text
from musket_print.deck.text_file import read_text
from musket_print.deck.translation import bundled_languages, commented, translation_texts
from musket_print.deck.tree import Node
from musket_print.deck.vocabulary import KEYS, word_for
from musket_print.deck.yaml_edit import set_value, with_cards
from musket_print.deck.yaml_file import parse
from musket_print.deck.yaml_writer import inline
from musket_print.i18n import N_, _

_HEAD = N_("""\
The whole game: change anything, and the games, the cards and the rulebook follow.
  musket-print preview    shows the cards, and redraws them when you save
  musket-print validate   finds mistakes, and plays the game to find more
  musket-print build      does the same, then writes all there is to print into output/
Put quotes round a text that has a #, a colon or a comma in it.""")
_PASSIVES = N_("""\
A passive is an effect that the bots play. Write it as a sentence, or with keys, or as a list:
  passive: "When you play this card, draw 2 cards.\"""")
_KEYED_PASSIVES = """
  passive: {when: sale, if: {crew: 2}, gain: {gold: 1}}
  passive: [{per: crew, bonus: {attack: 1}}, {when: round_end, lose: {gold: 1}}]"""
_CARDS = N_("""\
To add a card, copy one and change it. It needs a name and a type: its id may be left out.
  type       gives        usual cost  usual needs
  resource   resources
  upgrade    attributes   resources               may have a trade_in
  catch      gold                     attributes
  crew       attributes   gold        crew
The attributes are attack, navigation and fishing.
`copies: {2: 3, 3: 1, 4: 1}` is three unmarked, one marked 3 and one marked 4.
`text: "**Once a game**, sing for 1 {gold}."` prints your own words, which the bots do not play.
`locked: true` keeps `tune` off a card.
`musket-print export xlsx` copies the project with its cards in a spreadsheet.""")
_SHEET = N_("""\
The cards are in this spreadsheet, a row each. Each needs a name and a type.
The bots play a card's passive. They do not play its text, which is for your own words.""")
_GUIDES = {
    "game": N_("You can also give an author, a licence, a url, a description and credits."),
    "variants": keys.TOP["variants"],
    "targets": keys.TOP["targets"],
    "resources": keys.TOP["resources"],
    "ships": N_("""\
Each player picks a different ship. Its passive fires at the end of each round,
if its hold is empty, so it needs no `when`."""),
}
_ART = N_("""\
Pictures go here: SVG, PNG, JPEG, WebP, HEIC or TIFF.
For art/crew/diver.png, a card says `art: crew/diver.png`.
A picture that is not here is looked for in the bundled game. One with the same path replaces it.
The cover is cover.png, the backs are backs/loot.png and backs/ship.png, and icons go in icons/.
""")
_TEMPLATES = N_("""\
Files here change the look and the words: theme.yaml, frames/, locales/ and page templates.
A file that is not here comes from the bundled game, and so does a key that your locale leaves out.
To add a language, run `musket-print init . --lang fr` in the project's folder.
""")


def start_project(
    folder: Path, language: str | None = None, sheet: str | None = None
) -> dict[Path, bool]:
    """Each of the project's files, and whether it is new: one that exists is left alone.

    With a bundled `language`, the game is in that alone. `sheet` is `xlsx` or `csv`.
    """
    deck = folder / DECK_FILE
    if folder.exists() and not folder.is_dir():
        raise UsageError(_("{path} is a file. Name a folder.").format(path=shown(folder)))
    if deck.exists() or deck.is_symlink():
        message = _("{path} already exists, and is left as it is. Name another folder.")
        raise UsageError(message.format(path=shown(deck)))
    text = _bundled_text(language)
    files = {
        folder / SCHEMA_FILE: schema_text().encode(),
        folder / "art/README.txt": _(_ART).encode(),
        folder / "templates/README.txt": _(_TEMPLATES).encode(),
    }
    if sheet:
        name = f"{word_for('cards', KEYS, language)}.{sheet}"
        files[folder / name] = _sheet_bytes(text, name, language)
        text = with_cards(text, f"cards: {name}") or text
    # Last, so that a run that fails can be run again.
    files[deck] = _with_comments(text, in_sheet=bool(sheet)).encode()
    return {path: create_file(path, content) for path, content in files.items()}


def start_language(
    folder: Path, language: str, source: str | None, sheet: str | None = None
) -> dict[Path, bool]:
    """A new project in a bundled language; or else the files to translate or reword."""
    texts, is_new = translation_texts(language, source), not (folder / DECK_FILE).exists()
    if is_new and language in bundled_languages() and not source:
        return start_project(folder, language, sheet)
    files = start_project(folder, sheet=sheet) if is_new or sheet else {}
    return files | {
        folder / name: create_file(folder / name, text.encode()) for name, text in texts.items()
    }


def _bundled_text(language: str | None) -> str:
    """Without its comments, which are for those who work on the bundled game."""
    text = re.sub(r"(?m)^ *#.*\n", "", read_text(BUNDLE / DECK_FILE))
    text = re.sub(r"(?m)  +# [^\"'\n]*$", "", text)
    if language is None:
        return text
    root, _problems = parse(text, DECK_FILE)
    texts = _texts_in(root, set(bundled_languages()))
    for holder, key, words in sorted(texts, key=lambda each: -each[2][language].start):
        text = set_value(text, holder, key, inline(words[language].value))
    return re.sub(r"(?m)^(  languages:).*", rf"\1 [{language}]", text)


def _texts_in(node: Node, languages: set[str]) -> Iterator[tuple[Node, str, dict[str, Node]]]:
    """Each text that is given in all these languages, with the mapping and the key that have it."""
    if isinstance(node.value, list):
        for each in node.value:
            yield from _texts_in(each, languages)
    for key, each in node.value.items() if isinstance(node.value, dict) else ():
        if isinstance(each.value, dict) and each.value.keys() == languages:
            yield node, key, each.value
        else:
            yield from _texts_in(each, languages)


def _sheet_bytes(text: str, name: str, language: str | None) -> bytes:
    from musket_print.deck.spreadsheet.cell_writer import write_sheet

    with TemporaryDirectory() as draft:
        write_sheet(
            read_deck(text, BUNDLE / DECK_FILE), Path(draft, name), language or i18n.language()
        )
        return Path(draft, name).read_bytes()


def _with_comments(text: str, *, in_sheet: bool) -> str:
    guides = {key: _(guide) for key, guide in _GUIDES.items()}
    guides["cards"] = "\n\n".join(
        [_(_SHEET if in_sheet else _CARDS), _(_PASSIVES) + _KEYED_PASSIVES, _passive_words()]
    )
    for key, guide in guides.items():
        text = text.replace(f"\n{key}:", f"\n{commented(guide)}{key}:", 1)
    for key, english in (keys.RULES | TARGETS).items():
        meaning = _(english)
        if choices := keys.RULE_CHOICES.get(key):
            meaning = f"{meaning[:-1]}: {', '.join(choices)}."
        text = text.replace(f"\n  {key}: ", f"\n{commented(meaning, '  ')}  {key}: ", 1)
    return f"# yaml-language-server: $schema={SCHEMA_FILE}\n#\n{commented(_(_HEAD))}{text}"


def _passive_words() -> str:
    lists = {
        _("Triggers, for `when`: {words}."): TRIGGERS,
        _("Outcomes, which need a trigger: {words}."): [
            each.name for each in EFFECTS if not each.standing
        ],
        _("Modifiers, which need none: {words}."): [each.name for each in EFFECTS if each.standing],
        _("Other keys: {words}."): [key for key in CLAUSES if key != "when"],
    }
    lines = (
        line.format(words=", ".join(word_for(word, SPELLINGS) for word in words))
        for line, words in lists.items()
    )
    return "\n".join(fill(line, 96, subsequent_indent="  ") for line in lines)


def create_file(path: Path, content: bytes) -> bool:
    """False if it exists already: no file is overwritten, or left half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()
        raise
    return True
