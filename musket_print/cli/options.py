"""The arguments and options that commands share. This module must import quickly."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


class PaperName(StrEnum):
    A4 = "a4"
    LETTER = "letter"


DeckPath = Annotated[
    Path | None,
    Argument(metavar="[DECK]", help="A cards.yaml, or its folder. Default: ./cards.yaml."),
]
Out = Annotated[
    Path | None,
    Option("--out", metavar="DIR", help="Where to write. Default: output/ in the project."),
]
Languages = Annotated[
    list[str] | None, Option("--lang", metavar="LANG", help="A language; repeatable. Default: all.")
]
Language = Annotated[
    str | None, Option("--lang", metavar="LANG", help="The language. Default: the game's first.")
]
Papers = Annotated[
    list[PaperName] | None,
    Option("--paper", case_sensitive=False, help="A paper size; repeatable. Default: both."),
]
Games = Annotated[int, Option("--games", min=0, metavar="N", help="Games for each player count.")]
Seed = Annotated[int, Option("--seed", min=0, metavar="N", help="The same seed, the same games.")]
Jobs = Annotated[
    int | None, Option("--jobs", min=1, metavar="N", help="Worker processes. Default: all cores.")
]
VariantName = Annotated[
    str | None, Option("--variant", metavar="NAME", help="Use the rules of one of the variants.")
]
Cluster = Annotated[
    str | None,
    Option("--cluster", metavar="ADDRESS", help="Play the games on this dask scheduler."),
]


def paper_names(papers: list[PaperName] | None) -> tuple[str, ...]:
    return tuple(paper.value for paper in PaperName if not papers or paper in papers)
