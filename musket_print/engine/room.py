"""Room for resources, under both readings of the slots."""

from musket_print.deck.model import Card
from musket_print.engine.player import Player
from musket_print.engine.table import Table


def units_held(table: Table, player: Player) -> int:
    on_cards = sum(sum(table.cards[card].gives.values()) for card in player.resources)
    return on_cards + len(player.tokens)


def resource_card_fits(table: Table, player: Player, card: Card) -> bool:
    if table.rules.resource_slots_hold == "cards":
        return len(player.resources) < player.resource_slots
    return units_held(table, player) + sum(card.gives.values()) <= player.resource_slots


def tokens_that_fit(table: Table, player: Player, amount: int) -> int:
    if table.rules.resource_slots_hold == "cards":
        return amount
    return min(amount, player.resource_slots - units_held(table, player))
