"""`musket-print export`."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

from typer import Argument, Option

from musket_print.cli.options import DeckPath, Languages, Out, VariantName
from musket_print.deck.problems import UsageError
from musket_print.i18n import N_, _

if TYPE_CHECKING:
    from musket_print.deck.model import Deck
    from musket_print.export.project_copy import CardsFormat
    from musket_print.render.card.painter import CardPainter
    from musket_print.storage.progress import Progress


class ExportKind(StrEnum):
    PNG = "png"
    GAMECRAFTER = "gamecrafter"
    MPC = "mpc"
    TTS = "tts"
    PCIO = "pcio"
    CSV = "csv"
    XLSX = "xlsx"
    YAML = "yaml"


KindName = Annotated[
    ExportKind,
    Argument(
        metavar=N_("KIND"), help=N_("One of: png, gamecrafter, mpc, tts, pcio, csv, xlsx, yaml.")
    ),
]
BaseUrl = Annotated[
    str | None,
    Option(
        "--base-url", metavar=N_("URL"), help=N_("For tts: where you will publish the tts folder.")
    ),
]
PlayersToExportFor = Annotated[
    int | None,
    Option(
        "--players",
        min=2,
        max=4,
        metavar="N",
        help=N_("Only the cards and seats that N players need."),
    ),
]
Rounded = Annotated[bool, Option("--rounded", help=N_("For png: round the corners."))]


def export(
    kind: KindName,
    deck: DeckPath = None,
    out: Out = None,
    languages: Languages = None,
    variant: VariantName = None,
    base_url: BaseUrl = None,
    players: PlayersToExportFor = None,
    rounded: Rounded = False,
) -> None:
    """Write the cards as pictures, for a service or a virtual table, or as a spreadsheet."""
    from musket_print.cli.terminal import open_deck, stderr, stdout
    from musket_print.deck.project import shown
    from musket_print.storage.output import output_folder

    is_copy = kind in (ExportKind.CSV, ExportKind.XLSX, ExportKind.YAML)
    if base_url is not None and kind != ExportKind.TTS:
        raise UsageError(_("--base-url is only for `export tts`."))
    if rounded and kind != ExportKind.PNG:
        raise UsageError(_("--rounded is only for `export png`."))
    if players and is_copy:
        raise UsageError(_("A copy of the project keeps every card: leave out --players."))
    loaded = open_deck(deck, variant)
    folder, asked = output_folder(loaded, out), languages or []
    if is_copy:
        # Headers exist in these two languages, whichever the game has.
        loaded.languages([each for each in asked if each not in ("es", "en")])
        notes = _project(loaded, kind, folder, asked[0] if asked else None)
    else:
        wanted = loaded.languages(asked)
        notes = _pictures(loaded, kind, folder, wanted, players or 4, base_url, rounded=rounded)
    stdout.print(_("Wrote {folder}").format(folder=shown(folder / kind)))
    for note in notes:
        (stderr if is_copy else stdout).print(note)
    if is_copy and (languages or variant):
        stderr.print(_("`export {kind}` keeps every language and every variant.").format(kind=kind))


def _project(deck: "Deck", kind: ExportKind, out: Path, language: str | None) -> list[str]:
    """Exports a copy of the project. Returns notes for the user."""
    from musket_print.export.project_copy import export_project
    from musket_print.storage.output import staged

    with staged(out, f"export {kind}", sweep=True) as folder:
        export_project(deck, cast("CardsFormat", kind.value), folder / kind, language)
    note = _(
        "It is a copy of the project, with the cards in cards.{kind}. "
        "Edits there do not reach this one: move the folder out, and work in it."
    )
    return [note.format(kind=kind)]


def _pictures(
    deck: "Deck",
    kind: ExportKind,
    out: Path,
    languages: tuple[str, ...],
    players: int,
    base_url: str | None,
    *,
    rounded: bool,
) -> list[str]:
    """Exports the cards as pictures. Returns notes for the user."""
    from musket_print.cli.cards_output import checked_painters
    from musket_print.cli.terminal import progress_bars
    from musket_print.export import pictures
    from musket_print.export.pcio import export_pcio
    from musket_print.export.tts import export_tts, pictures_url
    from musket_print.render.sheets.copies import deck_copies
    from musket_print.storage.output import staged

    exporters: dict[ExportKind, Callable[[CardPainter, Path, int, Progress], None]] = {
        ExportKind.PNG: partial(pictures.export_png, rounded=rounded),
        ExportKind.GAMECRAFTER: pictures.export_gamecrafter,
        ExportKind.MPC: pictures.export_mpc,
        ExportKind.PCIO: export_pcio,
    }
    painters = checked_painters(deck, languages)
    for language, painter in painters.items():
        part = Path(kind, language)
        # A job for each language, so that exporting one never sweeps away another.
        job = f"export {kind} {language}"
        with staged(out, job, sweep=True) as folder, progress_bars() as progress:
            if kind == ExportKind.TTS:
                url = pictures_url(out / part, base_url)
                export_tts(painter, folder / part, url, players, progress)
            else:
                exporters[kind](painter, folder / part, players, progress)
    if kind == ExportKind.MPC:
        note = _(
            "At MakePlayingCards, order custom game cards (blank) of {product}, in a deck of "
            "{count} cards or more. Choose a different image for each front and each back."
        )
        product = pictures.product_for(pictures.MPC, painters[languages[0]].size)
        return [note.format(product=_(product.name), count=len(deck_copies(deck, players)))]
    if kind == ExportKind.PCIO:
        return [_("Import the .pcio file into a room at playingcards.io or virtualtabletop.io.")]
    if kind == ExportKind.TTS and base_url is None:
        return [_("Only this computer can see its pictures. To play online, add --base-url.")]
    return []
