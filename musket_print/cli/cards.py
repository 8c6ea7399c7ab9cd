"""`musket-print cards`."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from musket_print.cli.options import Languages, Out, Papers, VariantName, paper_names
from musket_print.deck.problems import UsageError
from musket_print.deck.project import DECK_FILE
from musket_print.i18n import N_, _

SETS = "sets"


class LayoutChoice(StrEnum):
    DUPLEX = "duplex"
    FRONTS = "fronts"
    GUTTERFOLD = "gutterfold"
    BLEED = "bleed"
    SINGLE = "single"
    PRESS = "press"


class Flip(StrEnum):
    LONG = "long"
    SHORT = "short"


class FirstSide(StrEnum):
    FACE = "face"
    BACK = "back"


# An option takes one value, so the further ids of `--only A B C` arrive as arguments.
DeckAndIds = Annotated[
    list[Path] | None,
    Argument(metavar=N_("DECK"), help=N_("A cards.yaml, or its folder. Default: ./cards.yaml.")),
]
LayoutName = Annotated[LayoutChoice, Option("--layout", help=N_("How the cards lie on the paper."))]
FlipEdge = Annotated[
    Flip, Option("--flip", help=N_("The edge that your printer turns the paper on."))
]
BackOffset = Annotated[
    str, Option("--back-offset", metavar=N_("X,Y"), help=N_("Move the backs right and up, in mm."))
]
PlayersToPrintFor = Annotated[
    int,
    Option("--players", min=2, max=4, metavar="N", help=N_("Only the cards that N players need.")),
]
LowInk = Annotated[bool, Option("--low-ink", help=N_("Pale cards that take far less ink."))]
ChangedSince = Annotated[
    str | None,
    Option(
        "--changed-since",
        metavar=N_("MANIFEST_OR_VERSION"),
        help=N_("Only the copies that are new or look different, into reprint/."),
    ),
]
Only = Annotated[
    list[str] | None,
    Option("--only", metavar=N_("ID..."), help=N_("Only these cards, into reprint/.")),
]
SetId = Annotated[
    str | None,
    Option("--set", metavar=N_("ID"), help=N_("Only the cards of this expansion, into sets/ID/.")),
]
Profile = Annotated[
    Path | None,
    Option("--profile", metavar=N_("FILE"), help=N_("For press: the shop's CMYK ICC profile.")),
]
First = Annotated[
    FirstSide | None,
    Option("--first", help=N_("For press and single: the side of each card that comes first.")),
]


def cards(
    words: DeckAndIds = None,
    out: Out = None,
    languages: Languages = None,
    papers: Papers = None,
    variant: VariantName = None,
    layout: LayoutName = LayoutChoice.DUPLEX,
    flip: FlipEdge = Flip.LONG,
    back_offset: BackOffset = "0,0",
    players: PlayersToPrintFor = 4,
    low_ink: LowInk = False,
    changed_since: ChangedSince = None,
    only: Only = None,
    set_id: SetId = None,
    profile: Profile = None,
    first: First = None,
) -> None:
    """Write the card sheets, or reprint some cards. Plays no games."""
    from musket_print.cli import cards_output
    from musket_print.cli.terminal import open_deck, progress_bars, stderr
    from musket_print.render.sheets import copies
    from musket_print.render.sheets.card_files import PrintJob
    from musket_print.render.sheets.imposition import PRESS, SheetOptions
    from musket_print.render.sheets.reprints import find_baseline
    from musket_print.storage.output import output_folder

    if only and changed_since is not None:
        raise UsageError(_("Use --only or --changed-since, not both."))
    if only and set_id is not None:
        raise UsageError(_("Use --only or --set, not both."))
    # DriveThruCards, the shop that asks for PDF/X-1a, takes each back before its face.
    back_first = first == FirstSide.BACK if first else layout == LayoutChoice.PRESS
    offset = _offset(back_offset)
    options = SheetOptions(layout.value, flip.value, offset, players, low_ink, back_first, profile)
    if first and not options.card_per_page:
        raise UsageError(_("--first is only for the press and single layouts."))
    if papers and layout == LayoutChoice.PRESS:
        stderr.print(_("--paper does nothing in the press layout: each page is one card."))
    path, ids = _deck_and_ids(words or [], only or [])
    deck = open_deck(path, variant)
    folders = [output_folder(deck, out), output_folder(deck, None)]
    if set_id is not None:
        chosen = copies.set_copies(deck, set_id, players)
        folders = [folder / SETS / set_id for folder in folders]
    else:
        chosen = copies.copies_of(deck, ids, players) if ids else copies.deck_copies(deck, players)
    if any(copy.item.id not in deck.printed for copy in chosen):
        deck = copies.with_every_set(deck)
    wanted = deck.languages(tuple(languages or ()))
    painters = cards_output.checked_painters(deck, wanted, low_ink=low_ink)
    sizes, baseline = (PRESS,) if layout == LayoutChoice.PRESS else paper_names(papers), None
    if changed_since is not None:
        baseline = find_baseline(changed_since, folders, wanted, sizes)
    with progress_bars() as progress:
        job = PrintJob(chosen, painters, sizes, options, folders[0], progress)
        if baseline:
            done = job.changes(baseline.sets)
        else:
            done = job.replacements() if ids else job.everything()
    cards_output.show_files(done, options)
    cards_output.show_press_check(job.peak_ink, options)
    if baseline:
        cards_output.show_changes(done, baseline, options)


def _offset(text: str) -> tuple[float, float]:
    number = r"\s*([+-]?(?:\d+\.?\d*|\.\d+))\s*(?:mm\s*)?"
    found = re.fullmatch(f"{number},{number}", text.replace("−", "-"))
    if not found:
        message = _(
            '--back-offset takes two numbers of millimetres, such as 1.5,-0.5, not "{text}". '
            "Write decimals with a point."
        )
        raise UsageError(message.format(text=text))
    return float(found[1]), float(found[2])


def _deck_and_ids(words: list[Path], only: list[str]) -> tuple[Path | None, list[str]]:
    decks = [word for word in words if not only or _is_deck(word)]
    if len(decks) > 1:
        message = _("Give one DECK, not {count}: {decks}.")
        raise UsageError(message.format(count=len(decks), decks=", ".join(map(str, decks))))
    given = [*only, *(str(word) for word in words if word not in decks)]
    ids = [name for each in given for name in each.replace(",", " ").split()]
    if only and not ids:
        raise UsageError(_("--only needs the id of a card."))
    return next(iter(decks), None), ids


def _is_deck(word: Path) -> bool:
    """Tells a path from a card's id, which never has a dot or a slash."""
    return bool(word.suffix) or word.name != str(word) or (word / DECK_FILE).is_file()
