"""The arguments and options that commands share. This module must import quickly."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from musket_print.i18n import N_


class PaperName(StrEnum):
    A4 = "a4"
    LETTER = "letter"
    A3 = "a3"
    LEGAL = "legal"


DeckPath = Annotated[
    Path | None,
    Argument(metavar=N_("[DECK]"), help=N_("A cards.yaml, or its folder. Default: ./cards.yaml.")),
]
Out = Annotated[
    Path | None,
    Option("--out", metavar=N_("DIR"), help=N_("Where to write. Default: output/ in the project.")),
]
Languages = Annotated[
    list[str] | None,
    Option("--lang", metavar=N_("LANG"), help=N_("A language; repeatable. Default: all.")),
]
Language = Annotated[
    str | None,
    Option("--lang", metavar=N_("LANG"), help=N_("The language. Default: the game's first.")),
]
Papers = Annotated[
    list[PaperName] | None,
    Option(
        "--paper",
        case_sensitive=False,
        help=N_("A paper size; repeatable. Default: a4 and letter."),
    ),
]
Games = Annotated[
    int, Option("--games", min=0, metavar="N", help=N_("Games for each player count."))
]
GamesToCheck = Annotated[
    int | None,
    Option(
        "--games",
        min=0,
        metavar="N",
        help=N_("Games for each player count; 0 skips them."),
    ),
]
RefereeAll = Annotated[
    bool, Option("--referee-all", help=N_("Have the referee check every game, not a sample."))
]
Seed = Annotated[
    int, Option("--seed", min=0, metavar="N", help=N_("The same seed, the same games."))
]
Jobs = Annotated[
    int | None,
    Option("--jobs", min=1, metavar="N", help=N_("Worker processes. Default: all cores.")),
]
VariantName = Annotated[
    str | None,
    Option("--variant", metavar=N_("NAME"), help=N_("Use the rules of one of the variants.")),
]
Cluster = Annotated[
    str | None,
    Option("--cluster", metavar=N_("ADDRESS"), help=N_("Play the games on this dask scheduler.")),
]


def paper_names(papers: list[PaperName] | None) -> tuple[str, ...]:
    wanted = papers or (PaperName.A4, PaperName.LETTER)
    return tuple(paper.value for paper in PaperName if paper in wanted)
