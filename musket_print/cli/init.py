"""`musket-print init`"""

from pathlib import Path
from typing import Annotated

from typer import Argument

Folder = Annotated[Path, Argument(metavar="DIR", help="The new project's folder.")]


def init(folder: Folder) -> None:
    """Start a project from the bundled game. No file is ever overwritten."""
    from musket_print.cli.terminal import stdout
    from musket_print.deck.project import shown
    from musket_print.deck.starter import start_project

    for path, is_new in start_project(folder).items():
        stdout.print(f"Wrote {shown(path)}" if is_new else f"Kept your {shown(path)}")
    stdout.print(
        "Edit cards.yaml. In its folder, `musket-print preview` shows the cards as you go,"
    )
    stdout.print("and `musket-print build` checks and prints them.")
