"""A hand: the deal, then a whole turn for each player."""

from functools import lru_cache
from itertools import combinations

from musket_print.engine.actions import Action, Asking
from musket_print.engine.events import Dealt, Discarded, HandBegan, Reshuffled, Sold, TurnBegan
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
        player.hand = tuple(pile[:size])
        del pile[:size]
        table.notes.append((Dealt, player.seat, player.hand))


def begin_turn(table: Table) -> None:
    player = table.players[table.waiting[0]]
    cards = [*player.hand, *player.hold]
    cards.sort()
    player.hand, player.hold = tuple(cards), ()
    table.notes.append((TurnBegan, player.seat))


def turns(table: Table) -> Asking:
    """A turn lasts until the player's hand is empty."""
    while table.waiting:
        player = table.players[table.waiting[0]]
        hand = [*player.hand]
        while hand:
            action = yield choices(table, player, hand)
            kind, cards = action.kind, action.cards
            for card in cards:
                hand.remove(card)
            player.hand = tuple(hand)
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


def choices(table: Table, player: Player, hand: list[str]) -> list[Action]:
    different: list[Piece] = []
    previous = ""
    for card_id in hand:  # it is sorted, so copies lie together
        if card_id != previous:
            different.append(table.cards[card_id])
            previous = card_id
    actions = ways_to_play(table, player, different, player.gold + player.crew_discount)
    if len(hand) >= table.rules.cards_per_gold:
        if table.pieces.paired and len(different) == len(hand):
            for first, second in combinations(different, 2):
                actions.append(first.sold_with[second.id])
        else:
            actions += map(_sale, dict.fromkeys(combinations(hand, table.rules.cards_per_gold)))
    if len(player.hold) < player.hold_size:
        for card in different:
            actions.append(card.stow)
    for card in different:
        actions.append(card.discard)
    return actions


def sell(table: Table, player: Player, cards: Ids) -> None:
    table.sales += cards
    player.gold += 1
    table.notes.append((Sold, player.seat, cards, 1))
    after_gaining_gold(table, player)
    trigger(table, player, "sale")


@lru_cache(maxsize=20_000)
def _sale(cards: Ids) -> Action:
    return Action("sell", cards)
