"""Room for resources, under both readings of the slots."""

from musket_print.engine.pieces import Piece
from musket_print.engine.player import Player
from musket_print.engine.table import Table


def units_held(table: Table, player: Player) -> int:
    on_cards = sum(len(table.cards[card].units) for card in player.resources)
    return on_cards + len(player.tokens)


def resource_card_fits(table: Table, player: Player, card: Piece) -> bool:
    if table.rules.resource_slots_hold == "cards":
        return len(player.resources) < player.resource_slots
    return units_held(table, player) + len(card.units) <= player.resource_slots


def tokens_that_fit(table: Table, player: Player, amount: int) -> int:
    if table.rules.resource_slots_hold == "cards":
        return amount
    return min(amount, player.resource_slots - units_held(table, player))
