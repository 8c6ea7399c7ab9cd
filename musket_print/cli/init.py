"""`musket-print init`"""

from pathlib import Path
from typing import Annotated

from typer import Argument

Folder = Annotated[Path, Argument(metavar="DIR", help="The new project's folder.")]


def init(folder: Folder) -> None:
    """Start a project from the bundled game. No file is ever overwritten."""
    from musket_print.cli.terminal import stdout
    from musket_print.deck.project import BUNDLE, shown
    from musket_print.deck.starter import start_project

    for path, is_new in start_project(folder).items():
        stdout.print(f"Wrote {shown(path)}" if is_new else f"Kept your {shown(path)}")
    stdout.print(f"The bundled art/ and templates/, to copy from, are in {BUNDLE}")
    stdout.print("Now edit cards.yaml. In its folder, run:")
    stdout.print("  musket-print preview    to see the cards as you go")
    stdout.print("  musket-print build      to check and print them")
