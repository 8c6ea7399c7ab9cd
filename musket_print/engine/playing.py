"""Putting a card in play or in the hold, from a hand or from the auction."""

from collections.abc import Iterable

from musket_print.engine.actions import Action
from musket_print.engine.events import Played, Stowed
from musket_print.engine.passives import fire
from musket_print.engine.paying import settle, upgrade_price
from musket_print.engine.pieces import Ids, Piece
from musket_print.engine.player import Player
from musket_print.engine.room import units_held
from musket_print.engine.table import Table


def ways_to_play(table: Table, player: Player, cards: Iterable[Piece], gold: int) -> list[Action]:
    """`gold` is what the player can put towards the printed cost of crew."""
    ways: list[Action] = []
    for card in cards:
        if card.type == "crew":
            if gold >= card.gold_cost and player.crew >= card.crew_needed:
                ways.append(card.play)
        elif card.type == "upgrade":
            stock = player.stock or player.take_stock(table.pieces)
            try:
                outright, by_trade = stock.ways[card.id]
            except KeyError:
                outright, by_trade = stock.find_ways(card)
            if outright:
                ways += outright
            if by_trade and card.trades_in in player.aboard:
                ways += by_trade
        elif card.type == "catch":
            if (
                player.fishing >= card.fishing_needed
                and player.navigation >= card.navigation_needed
                and player.attack >= card.attack_needed
                and len(player.catches) < player.catch_slots
            ):
                ways.append(card.play)
        elif table.rules.resource_slots_hold == "cards":
            if len(player.resources) < player.resource_slots:
                ways.append(card.play)
        elif units_held(table, player) + len(card.units) <= player.resource_slots:
            ways.append(card.play)
    return ways


def play(table: Table, player: Player, card: Piece, action: Action, gold_due: int) -> None:
    if card.type == "upgrade":
        fit_upgrade(table, player, card, action)
    else:
        if card.type == "resource":
            player.add_resources(action.cards)
        elif card.type == "catch":
            player.catches += action.cards
        else:
            player.gold -= gold_due
            player.bring_aboard(card)
        table.notes.append((Played, player.seat, card.id, gold_due, (), (), (), None))
    if card.passive and card.passive.when == "played":
        fire(table, player, card.id, card.passive)


def fit_upgrade(table: Table, player: Player, card: Piece, action: Action) -> None:
    units: Ids = ()
    for spent in action.pay_with:
        player.spend_resource(spent)
        table.discards.append(spent)
        units += table.cards[spent].units
    price = upgrade_price(card, action.trade_in, player.discount)
    tokens, change = settle(price, tuple(sorted(units)))
    if tokens:
        player.spend_tokens(tokens)
    if change:
        player.add_tokens(change)
    traded = card.trades_in if action.trade_in else None
    if traded:
        player.give_up(table.cards[traded])
        table.discards.append(traded)
    player.bring_aboard(card)
    table.notes.append((Played, player.seat, card.id, 0, action.pay_with, tokens, change, traded))


def stow(table: Table, player: Player, card: str) -> None:
    player.hold += (card,)
    table.notes.append((Stowed, player.seat, card))
