"""A hand: the deal, then a whole turn for each player."""

from itertools import combinations

from musket_print.engine.actions import Action
from musket_print.engine.events import Dealt, Discarded, HandBegan, Reshuffled, Sold, TurnBegan
from musket_print.engine.passives import trigger
from musket_print.engine.paying import crew_price
from musket_print.engine.pieces import Ids
from musket_print.engine.player import Player
from musket_print.engine.playing import play, stow, ways_to_play
from musket_print.engine.table import Table
from musket_print.engine.winning import after_gaining_gold


def begin(table: Table) -> None:
    table.phase = "hand"
    table.hand_number += 1
    deal(table)
    table.waiting = [player.seat for player in table.in_turn_order()]
    begin_turn(table)


def deal(table: Table) -> None:
    players, pile = table.in_turn_order(), table.pile
    if len(pile) < table.rules.hand_size * len(players) and table.discards:
        refill = table.shuffled(table.discards)
        pile += refill
        table.discards = []
        table.events.append(Reshuffled(tuple(refill)))
    size = min(table.rules.hand_size, len(pile) // len(players))
    table.events.append(HandBegan(table.hand_number, table.lead, size))
    for player in players:
        player.hand = tuple(pile[:size])
        del pile[:size]
        table.events.append(Dealt(player.seat, player.hand))


def begin_turn(table: Table) -> None:
    player = table.players[table.waiting[0]]
    player.hand = tuple(sorted(player.hand + player.hold))
    player.hold = ()
    table.events.append(TurnBegan(player.seat))


def choices(table: Table) -> list[Action]:
    """What the player to move can do. Nothing, once everyone has had their turn."""
    while not (player := table.players[table.waiting[0]]).hand:
        del table.waiting[0]
        if not table.waiting:
            return []
        begin_turn(table)
    pieces, hand = table.pieces, player.hand
    different = dict.fromkeys(hand)
    actions = ways_to_play(table, player, different, player.gold + player.crew_discount)
    if len(hand) >= table.rules.cards_per_gold:
        lots = combinations(hand, table.rules.cards_per_gold)
        actions += map(pieces.selling, lots if len(different) == len(hand) else dict.fromkeys(lots))
    if len(player.hold) < player.hold_size:
        actions += map(pieces.stowing, different)
    actions += map(pieces.discarding, different)
    return actions


def act(table: Table, player: Player, action: Action) -> None:
    kind, cards = action.kind, action.cards
    hand = list(player.hand)
    for card in cards:
        hand.remove(card)
    player.hand = tuple(hand)
    if kind == "discard":
        table.discards.append(card)
        table.events.append(Discarded(player.seat, card))
    elif kind == "sell":
        sell(table, player, cards)
    elif kind == "stow":
        stow(table, player, card)
    else:
        play(table, player, action, crew_price(player, table.cards[card]))


def sell(table: Table, player: Player, cards: Ids) -> None:
    table.sales += cards
    player.gold += 1
    table.events.append(Sold(player.seat, cards, 1))
    after_gaining_gold(table, player)
    trigger(table, player, "sale")
