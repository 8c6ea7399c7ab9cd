"""A hand: the deal, then a whole turn for each player."""

from musket_print.engine.actions import Asking
from musket_print.engine.events import Dealt, Discarded, HandBegan, Reshuffled, Sold, TurnBegan
from musket_print.engine.menus import SPELT_OUT, of_any_hand
from musket_print.engine.passives import trigger
from musket_print.engine.pieces import Ids, Piece
from musket_print.engine.player import Player
from musket_print.engine.playing import play, stow, ways_to_play
from musket_print.engine.table import Table
from musket_print.engine.winning import after_gaining_gold


def begin(table: Table) -> None:
    table.phase = "hand"
    table.hand_number += 1
    deal(table)
    table.queue_up()
    begin_turn(table)


def deal(table: Table) -> None:
    players, pile = table.in_turn_order, table.pile
    if len(pile) < table.rules.hand_size * len(players) and table.discards:
        refill = table.shuffled(table.discards)
        pile += refill
        table.discards = []
        table.notes.append((Reshuffled, tuple(refill)))
    size = min(table.rules.hand_size, len(pile) // len(players))
    table.notes.append((HandBegan, table.hand_number, table.lead, size))
    for player in players:
        player.hand = pile[:size]
        del pile[:size]
        table.notes.append((Dealt, player.seat, tuple(player.hand)))


def begin_turn(table: Table) -> None:
    player = table.players[table.waiting[0]]
    if player.hold:
        player.hand += player.hold
        player.hold = ()
    player.hand.sort()
    table.notes.append((TurnBegan, player.seat))


def turns(table: Table) -> Asking:
    """A turn lasts until the player's hand is empty."""
    while table.waiting:
        player = table.players[table.waiting[0]]
        hand, different = player.hand, without_copies(table, player.hand)
        spelt_out = False  # once a hand is small and without copies, it stays so
        while hand:
            actions = ways_to_play(table, player, different, player.gold + player.crew_discount)
            can_stow = len(player.hold) < player.hold_size
            if not spelt_out:
                spelt_out = table.pieces.paired and len(different) == len(hand) <= len(SPELT_OUT)
            if spelt_out:
                actions += SPELT_OUT[len(hand) - 1](different, can_stow)
            else:
                actions += of_any_hand(table, hand, different, can_stow)
            action = yield actions
            kind, cards = action.kind, action.cards
            for card in cards:
                hand.remove(card)
                if spelt_out or card not in hand:
                    different.remove(table.cards[card])
            if kind == "discard":
                table.discards.append(card)
                table.notes.append((Discarded, player.seat, card))
            elif kind == "sell":
                sell(table, player, cards)
            elif kind == "stow":
                stow(table, player, card)
            else:
                piece = table.cards[card]
                play(table, player, piece, action, player.crew_price(piece))
        del table.waiting[0]
        if table.waiting:
            begin_turn(table)


def without_copies(table: Table, hand: list[str]) -> list[Piece]:
    different, previous = [], ""
    for card in hand:  # it is sorted, so copies lie together
        if card != previous:
            different.append(table.cards[card])
            previous = card
    return different


def sell(table: Table, player: Player, cards: Ids) -> None:
    table.sales += cards
    player.gold += 1
    table.notes.append((Sold, player.seat, cards, 1))
    after_gaining_gold(table, player)
    if player.triggered:
        trigger(table, player, "sale")
