"""The exchange: passives, tokens, selling resources, catches and tribute."""

from collections.abc import Iterator
from functools import lru_cache
from operator import attrgetter

from musket_print.deck.rules import ATTRIBUTES
from musket_print.engine.actions import PASS, Action, Asking
from musket_print.engine.events import (
    Cashed,
    Converted,
    ExchangeBegan,
    ResourcesSold,
    TributePaid,
)
from musket_print.engine.passives import fire, trigger
from musket_print.engine.pieces import Ids
from musket_print.engine.player import Player
from musket_print.engine.table import Table


def begin(table: Table) -> None:
    table.phase = "exchange"
    table.notes.append((ExchangeBegan,))
    players = table.in_turn_order
    for player in players:
        passive = table.deck.ship[player.ship].passive
        if passive and not player.hold:
            fire(table, player, player.ship, passive)
    for player in players:
        trigger(table, player, "round_end")
    for player in players:
        convert_resources(table, player)
    table.queue_up()


def convert_resources(table: Table, player: Player) -> None:
    for card in player.resources:
        tokens = table.cards[card].units
        player.spend_resource(card)
        player.add_tokens(tokens)
        table.discards.append(card)
        table.notes.append((Converted, player.seat, card, tokens))


def sell_resources(table: Table) -> Asking:
    size = table.rules.resources_per_gold
    while table.waiting:
        player = table.players[table.waiting[0]]
        while len(player.tokens) >= size:
            action = yield _sales_or_pass(player.tokens, size)
            if action.kind == "pass":
                break
            player.spend_tokens(action.resources)
            player.gold += 1
            table.notes.append((ResourcesSold, player.seat, action.resources, 1))
        del table.waiting[0]


@lru_cache(maxsize=1024)
def _sales_or_pass(tokens: Ids, size: int) -> list[Action]:
    return [*(Action("sell_resources", resources=lot) for lot in picks(tokens, size)), PASS]


def picks(tokens: Ids, size: int) -> Iterator[Ids]:
    """Each different way to pick so many of these sorted tokens."""
    if size == 0:
        yield ()
    elif len(tokens) >= size:
        alike = tokens.count(tokens[0])
        for taken in range(min(alike, size), -1, -1):
            for rest in picks(tokens[alike:], size - taken):
                yield tokens[:taken] + rest


def finish(table: Table) -> None:
    for player in table.in_turn_order:
        cash_catches(table, player)
    for attribute in ATTRIBUTES:
        pay_tribute(table, attribute)


def cash_catches(table: Table, player: Player) -> None:
    while player.catches:
        card, player.catches = player.catches[0], player.catches[1:]
        gold = table.cards[card].prize
        player.gold += gold
        table.discards.append(card)
        table.notes.append((Cashed, player.seat, card, gold))
        trigger(table, player, "catch_cashed")


def pay_tribute(table: Table, attribute: str) -> None:
    levels = [*map(attrgetter(attribute), table.players)]
    if levels.count(best := max(levels)) == 1:
        leader = table.players[levels.index(best)]
        leader.gold += table.rules.tribute
        table.notes.append((TributePaid, leader.seat, attribute, table.rules.tribute))
