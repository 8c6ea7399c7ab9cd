"""`musket-print cards`."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from musket_print.cli.options import Languages, Out, Papers, VariantName, paper_names
from musket_print.deck.problems import UsageError
from musket_print.deck.project import DECK_FILE


class Layout(StrEnum):
    DUPLEX = "duplex"
    FRONTS = "fronts"
    GUTTERFOLD = "gutterfold"
    BLEED = "bleed"
    SINGLE = "single"


class Flip(StrEnum):
    LONG = "long"
    SHORT = "short"


# An option takes one value, so the further ids of `--only A B C` arrive as arguments.
Words = Annotated[
    list[Path] | None,
    Argument(metavar="DECK", help="A cards.yaml, or its folder. Default: ./cards.yaml."),
]
LayoutName = Annotated[Layout, Option("--layout", help="How the cards lie on the paper.")]
FlipEdge = Annotated[Flip, Option("--flip", help="The edge that your printer turns the paper on.")]
BackOffset = Annotated[
    str, Option("--back-offset", metavar="X,Y", help="Move the backs right and up, in mm.")
]
Players = Annotated[
    int, Option("--players", min=2, max=4, metavar="N", help="Only the cards that N players need.")
]
LowInk = Annotated[bool, Option("--low-ink", help="Pale cards that take far less ink.")]
ChangedSince = Annotated[
    str | None,
    Option(
        "--changed-since",
        metavar="MANIFEST_OR_VERSION",
        help="Only the copies that are new or look different, into reprint/.",
    ),
]
Only = Annotated[
    list[str] | None, Option("--only", metavar="ID...", help="Only these cards, into reprint/.")
]


def cards(
    words: Words = None,
    out: Out = None,
    languages: Languages = None,
    papers: Papers = None,
    variant: VariantName = None,
    layout: LayoutName = Layout.DUPLEX,
    flip: FlipEdge = Flip.LONG,
    back_offset: BackOffset = "0,0",
    players: Players = 4,
    low_ink: LowInk = False,
    changed_since: ChangedSince = None,
    only: Only = None,
) -> None:
    """Write the card sheets, or reprint some cards. Plays no games."""
    from musket_print.cli import printout
    from musket_print.cli.terminal import open_deck, progress_bars
    from musket_print.render.sheets.baseline import find_baseline
    from musket_print.render.sheets.options import SheetOptions
    from musket_print.render.sheets.printing import Press
    from musket_print.storage.output import output_folder

    if only and changed_since is not None:
        raise UsageError("Use --only or --changed-since, not both.")
    options = SheetOptions(layout.value, flip.value, _offset(back_offset), players, low_ink)
    path, ids = _deck_and_ids(words or [], only or [])
    deck = open_deck(path, variant)
    folder, wanted = output_folder(deck, out), deck.languages(tuple(languages or ()))
    painters = printout.checked_painters(deck, wanted, low_ink=low_ink)
    sizes, baseline = paper_names(papers), None
    if changed_since is not None:
        baseline = find_baseline(changed_since, [folder, output_folder(deck, None)], wanted, sizes)
    with progress_bars() as progress:
        press = Press(deck, painters, sizes, options, folder, progress)
        if baseline:
            done = press.changes(baseline.sets)
        else:
            done = press.only(ids) if ids else press.everything()
    printout.show_files(done, options)
    if baseline:
        printout.show_changes(done, baseline, options)


def _offset(text: str) -> tuple[float, float]:
    number = r"\s*([+-]?(?:\d+\.?\d*|\.\d+))\s*(?:mm\s*)?"
    found = re.fullmatch(f"{number},{number}", text.replace("−", "-"))
    if not found:
        raise UsageError(
            f'--back-offset takes two numbers of millimetres, such as 1.5,-0.5, not "{text}". '
            "Write decimals with a point."
        )
    return float(found[1]), float(found[2])


def _deck_and_ids(words: list[Path], only: list[str]) -> tuple[Path | None, list[str]]:
    decks = [word for word in words if not only or _is_deck(word)]
    if len(decks) > 1:
        raise UsageError(f"Give one DECK, not {len(decks)}: {', '.join(map(str, decks))}.")
    given = [*only, *(str(word) for word in words if word not in decks)]
    ids = [name for each in given for name in each.replace(",", " ").split()]
    if only and not ids:
        raise UsageError("--only needs the id of a card.")
    return next(iter(decks), None), ids


def _is_deck(word: Path) -> bool:
    """No id has a dot or a slash."""
    return bool(word.suffix) or word.name != str(word) or (word / DECK_FILE).is_file()
