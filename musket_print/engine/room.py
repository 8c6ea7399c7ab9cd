"""Room for resources, under both readings of the slots."""

from musket_print.engine.player import Player
from musket_print.engine.table import Table


def units_held(table: Table, player: Player) -> int:
    on_cards = sum(len(table.cards[card].units) for card in player.resources)
    return on_cards + len(player.tokens)


def tokens_that_fit(table: Table, player: Player, amount: int) -> int:
    if table.rules.resource_slots_hold == "cards":
        return amount
    return min(amount, player.resource_slots - units_held(table, player))
