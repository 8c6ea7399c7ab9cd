"""Putting a card in play or in the hold, from a hand or from the auction."""

from functools import lru_cache

from musket_print.deck.model import Card
from musket_print.engine.actions import Action
from musket_print.engine.events import Played, Stowed
from musket_print.engine.passives import fire
from musket_print.engine.paying import settle, upgrade_price, ways_to_pay
from musket_print.engine.player import Ids, Player, as_tokens, without
from musket_print.engine.room import resource_card_fits
from musket_print.engine.table import Table


# Actions are kept, since making one costs more than deciding that it is legal.
@lru_cache(maxsize=16384)
def playing(card: str, pay_with: Ids = (), trade_in: bool = False) -> Action:
    return Action("play", (card,), pay_with, trade_in)


@lru_cache(maxsize=16384)
def stowing(card: str) -> Action:
    return Action("stow", (card,))


def ways_to_play(table: Table, player: Player, card: Card, gold_due: int) -> list[Action]:
    """`gold_due` is what crew would cost the player now."""
    match card.type:
        case "crew":
            allowed = player.gold >= gold_due and player.crew >= card.needs.get("crew", 0)
        case "catch":
            allowed = len(player.catches) < player.catch_slots and has_levels(player, card)
        case "resource":
            allowed = resource_card_fits(table, player, card)
        case "upgrade":
            return ways_to_fit(table, player, card)
    return [playing(card.id)] if allowed else []


def has_levels(player: Player, card: Card) -> bool:
    for attribute, level in card.needs.items():  # noqa: SIM110 (a generator costs twice as much)
        if getattr(player, attribute) < level:
            return False
    return True


def ways_to_fit(table: Table, player: Player, card: Card) -> list[Action]:
    ways = [playing(card.id, cards) for cards in ways_to_pay(table, player, card.cost)]
    if card.trade_in and card.trade_in.card in player.aboard:
        cheaper = ways_to_pay(table, player, card.trade_in.cost)
        ways += [playing(card.id, cards, True) for cards in cheaper]
    return ways


def play(table: Table, player: Player, action: Action, gold_due: int) -> None:
    card = table.cards[action.cards[0]]
    played = Played(player.seat, card.id)
    match card.type:
        case "resource":
            player.resources += (card.id,)
        case "catch":
            player.catches += (card.id,)
        case "crew":
            player.gold -= gold_due
            player.bring_aboard(card)
            played.gold = gold_due
        case "upgrade":
            played = fit_upgrade(table, player, card, action)
    table.events.append(played)
    if card.passive and card.passive.when == "played":
        fire(table, player, card.id, card.passive)


def fit_upgrade(table: Table, player: Player, card: Card, action: Action) -> Played:
    trade_in = card.trade_in if action.trade_in else None
    price = upgrade_price(player, trade_in.cost if trade_in else card.cost)
    units: Ids = ()
    for spent in action.pay_with:
        player.resources = without(player.resources, spent)
        table.discards.append(spent)
        units += as_tokens(table.cards[spent].gives)
    tokens, change = settle(price, units)
    player.spend_tokens(tokens)
    player.add_tokens(change)
    if trade_in:
        player.give_up(table.cards[trade_in.card])
        table.discards.append(trade_in.card)
    player.bring_aboard(card)
    traded = trade_in.card if trade_in else None
    return Played(player.seat, card.id, 0, action.pay_with, tokens, change, traded)


def stow(table: Table, player: Player, card: str) -> None:
    player.hold += (card,)
    table.events.append(Stowed(player.seat, card))
