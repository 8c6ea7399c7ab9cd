"""Putting a card in play or in the hold, from a hand or from the auction."""

from collections.abc import Iterable

from musket_print.engine.actions import Action
from musket_print.engine.events import Played, Stowed
from musket_print.engine.passives import fire
from musket_print.engine.paying import covers, settle, upgrade_price, ways_to_pay
from musket_print.engine.pieces import Ids, Piece
from musket_print.engine.player import Player, without
from musket_print.engine.room import resource_card_fits
from musket_print.engine.table import Table


def ways_to_play(table: Table, player: Player, cards: Iterable[str], gold: int) -> list[Action]:
    """`gold` is what the player can put towards the printed cost of crew."""
    ways: list[Action] = []
    pieces = table.cards
    for card_id in cards:
        card = pieces[card_id]
        if card.type == "crew":
            if gold >= card.gold_cost and player.crew >= card.crew_needed:
                ways.append(card.play)
        elif card.type == "upgrade":
            ways += ways_to_fit(table, player, card)
        elif card.type == "catch":
            attack, navigation, fishing = card.needs
            if (
                player.fishing >= fishing
                and player.navigation >= navigation
                and player.attack >= attack
                and len(player.catches) < player.catch_slots
            ):
                ways.append(card.play)
        elif resource_card_fits(table, player, card):
            ways.append(card.play)
    return ways


def ways_to_fit(table: Table, player: Player, card: Piece) -> tuple[Action, ...]:
    units = player.tokens + player.discount
    for resource_card in player.resources:
        units += table.cards[resource_card].units
    ways: tuple[Action, ...] = ()
    if covers(units, card.cost):
        ways += ways_to_pay(table.pieces, card, False, player)
    if card.trades_in in player.aboard and covers(units, card.trade_in_cost):
        ways += ways_to_pay(table.pieces, card, True, player)
    return ways


def play(table: Table, player: Player, action: Action, gold_due: int) -> None:
    card = table.cards[action.cards[0]]
    if card.type == "upgrade":
        table.events.append(fit_upgrade(table, player, card, action))
    else:
        if card.type == "resource":
            player.resources += action.cards
        elif card.type == "catch":
            player.catches += action.cards
        else:
            player.gold -= gold_due
            player.bring_aboard(card)
        table.events.append(Played(player.seat, card.id, gold_due))
    if card.passive and card.passive.when == "played":
        fire(table, player, card.id, card.passive)


def fit_upgrade(table: Table, player: Player, card: Piece, action: Action) -> Played:
    units: Ids = ()
    for spent in action.pay_with:
        player.resources = without(player.resources, spent)
        table.discards.append(spent)
        units += table.cards[spent].units
    price = upgrade_price(card, action.trade_in, player.discount)
    tokens, change = settle(price, tuple(sorted(units)))
    player.spend_tokens(tokens)
    player.add_tokens(change)
    traded = card.trades_in if action.trade_in else None
    if traded:
        player.give_up(table.cards[traded])
        table.discards.append(traded)
    player.bring_aboard(card)
    return Played(player.seat, card.id, 0, action.pay_with, tokens, change, traded)


def stow(table: Table, player: Player, card: str) -> None:
    player.hold += (card,)
    table.events.append(Stowed(player.seat, card))
