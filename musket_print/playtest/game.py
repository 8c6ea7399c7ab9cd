"""One game between bots, checked after every action and refereed at the end."""

from dataclasses import dataclass

from musket_print.bots.protocol import Bot
from musket_print.bots.roster import make_bot
from musket_print.deck.model import Deck
from musket_print.engine import flow
from musket_print.engine.actions import Action
from musket_print.engine.audit import Audit, AuditError
from musket_print.engine.events import Event
from musket_print.engine.table import Table
from musket_print.referee.verdict import Foul, referee


@dataclass(frozen=True, slots=True)
class Fault:
    """Why a game cannot be trusted. With the deck, `seed` and `bots` give the game again."""

    code: str
    message: str
    seed: int
    bots: tuple[str, ...]


class _BotError(Exception):
    pass


def play_game(
    deck: Deck, bots: tuple[str, ...], seed: int, *, checked: bool = True
) -> tuple[list[Event], Fault | None]:
    """The game's events, as far as it got. `bots` names a bot for each seat."""
    players = [make_bot(name, seed, seat) for seat, name in enumerate(bots)]
    table = flow.new_table(deck, len(bots), seed)
    audit = Audit(table) if checked else None
    try:
        while table.phase != "over":
            if audit:
                audit.check()
            seat = table.waiting[0]
            flow.apply(table, _choice(table, players[seat], bots[seat]))
        if audit:
            audit.check()
            referee(deck, table.notes[:])
    except _BotError as failure:
        code, message = "bot-failed", str(failure)
    except AuditError as failure:
        code, message = "broken-game", f"The engine went wrong: {failure}."
    except Foul as foul:
        code, message = "foul", f'The rule "{foul.rule}" was broken: {foul}'
    # Whatever went wrong, the seed that shows it is worth more than a traceback.
    except Exception as failure:
        code, message = "broken-game", f"The engine went wrong: {failure!r}."
    else:
        return table.events, None
    return table.events, Fault(code, message, seed, bots)


def _choice(table: Table, bot: Bot, name: str) -> Action:
    choices = table.choices
    view = table.view(table.waiting[0])
    try:
        action = bot.choose(view, choices[:])
    except (Exception, SystemExit) as failure:
        raise _BotError(f'The bot "{name}" raised {failure!r}.') from failure
    try:
        return choices[choices.index(action)]
    except ValueError:
        raise _BotError(f'The bot "{name}" chose {action!r}, which is not legal.') from None
