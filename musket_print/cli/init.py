"""`musket-print init`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from musket_print.deck.problems import UsageError

Folder = Annotated[Path, Argument(metavar="DIR", help="The project's folder.")]
NewLanguage = Annotated[
    str | None,
    Option("--lang", metavar="LANG", help="Add the files to translate into this language."),
]
SourceLanguage = Annotated[
    str | None,
    Option("--from", metavar="LANG", help="With --lang: translate from es or en. Default: en."),
]


def init(folder: Folder, lang: NewLanguage = None, source: SourceLanguage = None) -> None:
    """Start a project, or a translation of one. No file is ever overwritten."""
    from musket_print.cli.terminal import stdout
    from musket_print.deck.project import BUNDLE, shown
    from musket_print.deck.starter import start_project, start_translation

    if source and not lang:
        raise UsageError("--from needs --lang, the language to translate into.")
    files = start_translation(folder, lang, source) if lang else start_project(folder)
    for path, is_new in files.items():
        stdout.print(f"Wrote {shown(path)}" if is_new else f"Kept your {shown(path)}")
    if lang:
        stdout.print("Translate the locale and the rulebook. Then, in cards.yaml, add")
        stdout.print(f"  {lang} to game.languages, and")
        stdout.print(
            f"  a text in {lang} to each name and flavour: `validate` lists those lacking."
        )
        return
    stdout.print(f"The bundled art/ and templates/, to copy from, are in {BUNDLE}")
    stdout.print("Now edit cards.yaml. In its folder, run:")
    stdout.print("  musket-print preview    to see the cards as you go")
    stdout.print("  musket-print build      to check and print them")
