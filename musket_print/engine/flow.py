"""The order of play: from set-up, phase by phase, to the win."""

from collections.abc import Sequence

from musket_print.deck.model import Deck
from musket_print.deck.rules import MAX_ROUNDS, PLAYER_COUNTS
from musket_print.engine import auction, combat, exchange, hand
from musket_print.engine.actions import Action, Asking
from musket_print.engine.events import Chose, CutOff, RoundBegan, Started
from musket_print.engine.passives import end_bonuses
from musket_print.engine.player import new_player
from musket_print.engine.table import Table, shuffled
from musket_print.engine.winning import GameOver, check_win


def new_table(deck: Deck, players: int, seed: int, ships: Sequence[str] | None = None) -> Table:
    """A game, ready for its first choice. Raises ValueError if it cannot be set up."""
    seats = enumerate(picked_ships(deck, players, seed, ships))
    table = Table(deck, [new_player(seat, ship, deck.rules) for seat, ship in seats], seed)
    table.notes.append((Started, seed, tuple(player.ship for player in table.players)))
    table.pile = deck.loot(players)
    try:
        if deck.rules.win_check == "at_once":
            check_win(table)
        begin_round(table)
        advance(table)
    except GameOver:
        end_game(table)
    return table


def picked_ships(deck: Deck, players: int, seed: int, ships: Sequence[str] | None) -> list[str]:
    if players not in PLAYER_COUNTS:
        raise ValueError(f"The game is for 2, 3 or 4 players, not {players!r}.")
    if ships is None:
        ships = shuffled(list(deck.ship), f"{seed}/{players}/ships")[:players]
    if len(ships) != players or len(deck.ship.keys() & ships) != players:
        raise ValueError(f"{players} players need a different ship each, from {list(deck.ship)}.")
    return list(ships)


def apply(table: Table, action: Action) -> None:
    """Makes one of `table.choices`, and plays on to the next choice."""
    table.notes.append((Chose, table.waiting[0], action))
    table.choices = (table.asking or advance(table)).send(action)


def advance(table: Table) -> Asking:
    """Plays on from the table as it stands, until someone has a choice to make."""
    table.asking = asking = play_on(table)
    table.choices = next(asking)
    return asking


def play_on(table: Table) -> Asking:
    try:
        while True:
            if table.phase == "hand":
                yield from hand.turns(table)
                end_hand(table)
            elif table.phase == "exchange":
                yield from exchange.sell_resources(table)
                end_exchange(table)
            else:
                yield from auction.lots(table)
                end_round(table)
    except GameOver:
        end_game(table)
    yield []


def begin_round(table: Table) -> None:
    table.round += 1
    table.hand_number = 0
    table.pile = table.shuffled(table.pile + table.discards)
    table.discards = []
    table.notes.append((RoundBegan, table.round, table.lead, tuple(table.pile)))
    hand.begin(table)


def end_hand(table: Table) -> None:
    table.tally()
    if table.rules.win_check == "end_of_hand":
        check_win(table)
    if table.hand_number == table.rules.hands_per_round:
        exchange.begin(table)
        return
    if table.rules.lead_passes == "each_hand":
        table.pass_lead()
    hand.begin(table)


def end_exchange(table: Table) -> None:
    exchange.finish(table)
    table.tally()
    if table.rules.win_check != "end_of_round":
        check_win(table)
    auction.begin(table)


def end_round(table: Table) -> None:
    table.tally()
    combat.resolve(table)
    table.tally()
    check_win(table)
    if table.round >= MAX_ROUNDS:
        table.notes.append((CutOff, table.round))
        raise GameOver
    for player in table.players:
        end_bonuses(player)
    table.pass_lead()
    begin_round(table)


def end_game(table: Table) -> None:
    table.phase, table.waiting, table.choices = "over", [], []
    table.asking = None
    table.tally()
