"""`musket-print export`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

from typer import Argument, Option

from musket_print.cli.options import DeckPath, Languages, Out, VariantName
from musket_print.deck.problems import UsageError

if TYPE_CHECKING:
    from musket_print.deck.model import Deck
    from musket_print.export.project import Kind as ProjectKind


class Kind(StrEnum):
    PNG = "png"
    GAMECRAFTER = "gamecrafter"
    MPC = "mpc"
    TTS = "tts"
    CSV = "csv"
    XLSX = "xlsx"
    YAML = "yaml"


KindName = Annotated[Kind, Argument(metavar="KIND", help=f"One of: {', '.join(Kind)}.")]
BaseUrl = Annotated[
    str | None,
    Option("--base-url", metavar="URL", help="For tts: where you will publish the tts folder."),
]


def export(
    kind: KindName,
    deck: DeckPath = None,
    out: Out = None,
    languages: Languages = None,
    variant: VariantName = None,
    base_url: BaseUrl = None,
) -> None:
    """Write the cards as pictures, for a service, or as a spreadsheet."""
    from musket_print.cli.terminal import open_deck, stderr, stdout
    from musket_print.deck.project import shown
    from musket_print.storage.output import output_folder

    if base_url is not None and kind != Kind.TTS:
        raise UsageError("--base-url is only for `export tts`.")
    loaded = open_deck(deck, variant)
    folder, wanted = output_folder(loaded, out), loaded.languages(tuple(languages or ()))
    is_copy = kind in (Kind.CSV, Kind.XLSX, Kind.YAML)
    if is_copy:
        _project(loaded, kind, folder)
    else:
        _pictures(loaded, kind, folder, wanted, base_url)
    stdout.print(f"Wrote {shown(folder / kind)}")
    if is_copy:
        stderr.print(
            f"It is a copy of the project, with the cards in cards.{kind}. "
            "Edits there do not reach this one: move the folder out, and work in it."
        )
        if languages or variant:
            stderr.print(f"`export {kind}` keeps every language and every variant.")


def _project(deck: "Deck", kind: Kind, out: Path) -> None:
    from musket_print.export.project import export_project
    from musket_print.storage.output import staged

    with staged(out, f"export {kind}", sweep=True) as folder:
        export_project(deck, cast("ProjectKind", kind.value), folder / kind)


def _pictures(
    deck: "Deck", kind: Kind, out: Path, languages: tuple[str, ...], base_url: str | None
) -> None:
    from musket_print.cli.printout import checked_painters
    from musket_print.cli.terminal import progress_bars
    from musket_print.export.png import export_png
    from musket_print.export.services import export_gamecrafter, export_mpc
    from musket_print.export.tts import export_tts, pictures_url
    from musket_print.storage.output import staged

    plain = {Kind.PNG: export_png, Kind.GAMECRAFTER: export_gamecrafter, Kind.MPC: export_mpc}
    for language, painter in checked_painters(deck, languages).items():
        part = Path(kind, language)
        # A job for each language, so that exporting one never sweeps away another.
        job = f"export {kind} {language}"
        with staged(out, job, sweep=True) as folder, progress_bars() as progress:
            if kind == Kind.TTS:
                export_tts(painter, folder / part, pictures_url(out / part, base_url), progress)
            else:
                plain[kind](painter, folder / part, progress)
