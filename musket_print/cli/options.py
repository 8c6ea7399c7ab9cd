"""The arguments and options that commands share. This module must import quickly."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from musket_print.deck.problems import UsageError
from musket_print.i18n import N_, _

if TYPE_CHECKING:
    from musket_print.deck.model import Deck

SeatCount = Annotated[
    int | None,
    Option(
        "--players",
        min=2,
        max=4,
        metavar="N",
        help=N_("How many play. Default: 2, or as --bots has it."),
    ),
]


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


def bot_names(deck: "Deck", given: str | None, players: int | None, people: int) -> tuple[str, ...]:
    """A bot for each seat that no person takes."""
    from musket_print.bots.roster import make_bot
    from musket_print.deck.rules import PLAYER_COUNTS

    names = tuple(name.strip() for name in ("standard" if given is None else given).split(","))
    seats = players or max(len(names) + people, min(PLAYER_COUNTS))
    if seats not in PLAYER_COUNTS:
        message = _("--bots makes a game of {players} players, and 2 to 4 can play.")
        raise UsageError(message.format(players=seats))
    if len(names) not in (1, seats - people):
        message = _(
            "--bots names {count} bots for a game of {players} players. "
            "Name one for all, or {wanted}."
        )
        raise UsageError(message.format(count=len(names), players=seats, wanted=seats - people))
    if seats > len(deck.ships):
        message = _("{players} players need {players} ships, and the deck has {count}.")
        raise UsageError(message.format(players=seats, count=len(deck.ships)))
    for name in names:
        make_bot(name)
    return names * ((seats - people) // len(names))
