"""The auction of the cards sold in the round."""

from functools import lru_cache

from musket_print.engine.actions import PASS, Action
from musket_print.engine.events import AuctionBegan, Bought, Revealed, Unsold
from musket_print.engine.passives import fire
from musket_print.engine.paying import crew_price
from musket_print.engine.pieces import Piece
from musket_print.engine.player import Player
from musket_print.engine.playing import play, stow, ways_to_play
from musket_print.engine.table import Table


def begin(table: Table) -> None:
    table.phase = "auction"
    table.sales = table.shuffled(table.sales)
    table.events.append(AuctionBegan(tuple(table.sales)))
    set_priority(table)


def set_priority(table: Table) -> None:
    """Only a purchase can change anyone's navigation between one card and the next."""
    table.priority = [player.seat for player in table.by_navigation()]


def choices(table: Table) -> list[Action]:
    """The next bidder's bids, or the winner's ways to place the card. Nothing, at the end."""
    while table.lot or table.sales:
        card = table.cards[table.lot] if table.lot else reveal(table)
        if table.phase == "purchase":
            return placings(table, table.players[table.waiting[0]], card)
        while table.waiting and table.waiting[0] != table.bidder:
            if actions := bids(table, table.players[table.waiting[0]], card):
                return actions
            del table.waiting[0]
        close_bidding(table, card)
    return []


def reveal(table: Table) -> Piece:
    table.lot = table.sales.pop(0)
    table.events.append(Revealed(table.lot))
    card = table.cards[table.lot]
    table.waiting = [] if card.type == "catch" else table.priority[:]
    return card


def bids(table: Table, player: Player, card: Piece) -> list[Action]:
    if table.bidder is None:
        lowest = card.gold_cost if card.type == "crew" else table.rules.minimum_bid
    else:
        has_priority = table.priority.index(player.seat) < table.priority.index(table.bidder)
        lowest = table.bid if has_priority else table.bid + 1
    highest = player.gold
    if highest < lowest:
        return []
    if len(player.hold) >= player.hold_size:
        highest -= due_on_playing(table, player, card)
        if highest < lowest or not ways_to_play(table, player, (card.id,), card.gold_cost):
            return []
    return _bids_or_pass(lowest, highest)


def due_on_playing(table: Table, player: Player, card: Piece) -> int:
    """Gold on top of the bid, for a card played at once."""
    return crew_price(player, card) if table.rules.crew_auction_price == "bid_plus_cost" else 0


def act(table: Table, player: Player, action: Action) -> None:
    del table.waiting[0]
    if action.kind == "bid":
        table.bid, table.bidder = action.gold, player.seat
        if table.rules.bidding == "open":
            table.waiting.append(player.seat)
    elif action.kind != "pass":
        place(table, player, action)


def close_bidding(table: Table, card: Piece) -> None:
    if table.bidder is None:
        table.lot = None
        table.discards.append(card.id)
        table.events.append(Unsold(card.id))
        return
    table.players[table.bidder].gold -= table.bid
    table.events.append(Bought(table.bidder, card.id, table.bid))
    table.phase, table.waiting = "purchase", [table.bidder]


def placings(table: Table, player: Player, card: Piece) -> list[Action]:
    can_pay = player.gold >= due_on_playing(table, player, card)
    actions = ways_to_play(table, player, (card.id,), card.gold_cost) if can_pay else []
    if len(player.hold) < player.hold_size:
        actions.append(table.pieces.stowing(card.id))
    return actions


def place(table: Table, player: Player, action: Action) -> None:
    card = table.cards[action.cards[0]]
    table.phase, table.lot, table.bid, table.bidder = "auction", None, 0, None
    if action.kind == "stow":
        stow(table, player, card.id)
    else:
        play(table, player, action, due_on_playing(table, player, card))
    earlier = player.triggered
    if action.kind == "play" and card.passive and card.passive.when == "auction_won":
        earlier = earlier[:-1]
    for source, passive in earlier:
        if passive.when == "auction_won":
            fire(table, player, source, passive)
    set_priority(table)


@lru_cache(maxsize=1024)
def _bids_or_pass(lowest: int, highest: int) -> list[Action]:
    return [PASS, *(Action("bid", gold=gold) for gold in range(lowest, highest + 1))]
