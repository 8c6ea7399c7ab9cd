"""The auction of the cards sold in the round."""

from functools import lru_cache

from musket_print.engine.actions import PASS, Action, Asking
from musket_print.engine.events import AuctionBegan, Bought, Revealed, Unsold
from musket_print.engine.passives import fire
from musket_print.engine.pieces import Piece
from musket_print.engine.player import Player
from musket_print.engine.playing import play, stow, ways_to_play
from musket_print.engine.table import Table


def begin(table: Table) -> None:
    table.phase = "auction"
    table.sales = table.shuffled(table.sales)
    table.notes.append((AuctionBegan, tuple(table.sales)))
    set_priority(table)


def set_priority(table: Table) -> None:
    """Only a purchase can change anyone's navigation between one card and the next."""
    table.priority = [player.seat for player in table.by_navigation()]


def lots(table: Table) -> Asking:
    """Goes on from the card on the table, if there is one."""
    while table.lot or table.sales:
        if table.lot is None:
            table.lot, table.waiting = table.sales.pop(0), [*table.priority]
            table.notes.append((Revealed, table.lot))
        card = table.cards[table.lot]
        if table.phase == "auction" and card.type != "catch":
            while bids := next_bids(table, card):
                take_bid(table, (yield bids))
            if table.bidder is not None:
                charge_buyer(table, table.players[table.bidder], card)
        if table.phase == "purchase":
            buyer = table.players[table.waiting[0]]
            place(table, buyer, card, (yield placings(table, buyer, card)))
        else:
            table.lot = None
            table.discards.append(card.id)
            table.notes.append((Unsold, card.id))


def next_bids(table: Table, card: Piece) -> list[Action] | None:
    """Skips those who cannot bid. None, once the bidding is over."""
    bidder = table.bidder
    lowest = card.gold_cost if card.type == "crew" else table.rules.minimum_bid
    for seat in table.waiting:
        if bidder is not None:
            if seat == bidder:
                break
            has_priority = table.priority.index(seat) < table.priority.index(bidder)
            lowest = table.bid if has_priority else table.bid + 1
        player = table.players[seat]
        if player.gold >= lowest and (highest := highest_bid(table, player, card)) >= lowest:
            while table.waiting[0] != seat:
                del table.waiting[0]
            return _bids_or_pass(lowest, highest)
    return None


def highest_bid(table: Table, player: Player, card: Piece) -> int:
    """Negative for a player who could neither stow the card nor play it at once."""
    if len(player.hold) < player.hold_size:
        return player.gold
    if not ways_to_play(table, player, (card,), card.gold_cost):
        return -1
    return player.gold - due_on_playing(table, player, card)


def due_on_playing(table: Table, player: Player, card: Piece) -> int:
    """Gold on top of the bid, for a card played at once."""
    return player.crew_price(card) if table.rules.crew_auction_price == "bid_plus_cost" else 0


def take_bid(table: Table, action: Action) -> None:
    seat = table.waiting.pop(0)
    if action.kind == "bid":
        table.bid, table.bidder = action.gold, seat
        if table.rules.bidding == "open":
            table.waiting.append(seat)


def charge_buyer(table: Table, buyer: Player, card: Piece) -> None:
    buyer.gold -= table.bid
    table.notes.append((Bought, buyer.seat, card.id, table.bid))
    table.phase, table.waiting = "purchase", [buyer.seat]


def placings(table: Table, player: Player, card: Piece) -> list[Action]:
    can_pay = player.gold >= due_on_playing(table, player, card)
    actions = ways_to_play(table, player, (card,), card.gold_cost) if can_pay else []
    if len(player.hold) < player.hold_size:
        actions.append(card.stow)
    return actions


def place(table: Table, player: Player, card: Piece, action: Action) -> None:
    navigation = player.navigation
    table.phase, table.lot, table.bid, table.bidder = "auction", None, 0, None
    if action.kind == "stow":
        stow(table, player, card.id)
    else:
        play(table, player, card, action, due_on_playing(table, player, card))
    earlier = player.triggered
    if action.kind == "play" and card.passive and card.passive.when == "auction_won":
        earlier = earlier[:-1]
    for source, passive in earlier:
        if passive.when == "auction_won":
            fire(table, player, source, passive)
    if player.navigation != navigation:
        set_priority(table)


@lru_cache(maxsize=1024)
def _bids_or_pass(lowest: int, highest: int) -> list[Action]:
    return [PASS, *(Action("bid", gold=gold) for gold in range(lowest, highest + 1))]
