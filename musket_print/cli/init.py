"""`musket-print init`"""

from contextlib import nullcontext
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from musket_print.deck.problems import UsageError
from musket_print.i18n import N_, _, speaking


class SheetKind(StrEnum):
    XLSX = "xlsx"
    CSV = "csv"


Folder = Annotated[Path, Argument(metavar=N_("DIR"), help=N_("The project's folder."))]
NewLanguage = Annotated[
    str | None,
    Option(
        "--lang",
        metavar=N_("LANG"),
        help=N_(
            "es or en: start the game in that language alone. Another: add files to translate."
        ),
    ),
]
SourceLanguage = Annotated[
    str | None,
    Option(
        "--from", metavar=N_("LANG"), help=N_("With --lang: translate from es or en. Default: en.")
    ),
]
Sheet = Annotated[
    SheetKind | None, Option("--sheet", help=N_("Put the cards in a spreadsheet of this kind."))
]


def init(
    folder: Folder, lang: NewLanguage = None, source: SourceLanguage = None, sheet: Sheet = None
) -> None:
    """Start a project, or a translation of one. No file is ever overwritten."""
    from musket_print.cli.terminal import stdout
    from musket_print.deck.project import DECK_FILE, shown
    from musket_print.deck.starter import start_language, start_project
    from musket_print.deck.translation import bundled_languages

    if source and not lang:
        raise UsageError(_("--from needs --lang, the language to translate into."))
    # A project in Spanish alone is for a reader of Spanish, whatever the system speaks.
    with speaking("es") if lang == "es" else nullcontext():
        if lang:
            files = start_language(folder, lang, source, sheet)
        else:
            files = start_project(folder, sheet=sheet)
    for path, is_new in files.items():
        line = _("Wrote {path}") if is_new else _("Kept your {path}")
        stdout.print(line.format(path=shown(path)))
    if lang and lang not in bundled_languages():
        advice = _(
            "Translate the locale and the rulebook. Then, in cards.yaml, add\n"
            "  {language} to game.languages, and\n"
            "  a text in {language} to each name and flavour: `validate` lists those lacking."
        )
    elif lang and folder / DECK_FILE not in files:
        advice = _(
            "The game already comes in {language}: these are its words, for you to change.\n"
            "If you do not mean to, delete them. To print in {language}, list it in game.languages."
        )
    else:
        advice = _(
            "Now edit {file}. In its folder, run:\n"
            "  musket-print preview    to see the cards as you go\n"
            "  musket-print build      to check and print them"
        )
    if folder / DECK_FILE in files:
        stdout.print(_("`musket-print copy` lists the bundled frames, templates and pictures."))
    cards = next((path.name for path in files if path.suffix == f".{sheet}"), DECK_FILE)
    for line in advice.format(language=lang, file=cards).splitlines():
        stdout.print(line)
