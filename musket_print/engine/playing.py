"""Putting a card in play or in the hold, from a hand or from the auction."""

from typing import Final

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine.cards import Amount, CompiledCard, Price, count_of
from musket_print.engine.measures import level_for_catches, measure, stat_for_card
from musket_print.engine.moves import NO_CARDS, Move, play_move
from musket_print.engine.paying import (
    each_supplies_a_unit,
    gold_price,
    pay_resources,
    resource_price,
    units_lacking,
    useful_cards,
)
from musket_print.engine.picking import FEW_THINGS, MOST_WAYS, card_picks, copies, ways_by_size
from musket_print.engine.player import Player
from musket_print.engine.ship import bring_aboard, discard_from_play, has_room_for, remove_card
from musket_print.engine.state import GameState, Task
from musket_print.engine.that_card import spot_number
from musket_print.engine.triggers import trigger, trigger_for_card, trigger_own

# Why a card cannot be played. Gold comes last, since a sale can mend it.
PLAYABLE: Final = 0
NO_TRADE_IN: Final = 1
NEEDS_MORE: Final = 2
NO_ROOM: Final = 3
LACKS_RESOURCES: Final = 4
LACKS_GOLD: Final = 5
OBSTACLE_NAMES: Final = (None, "trade_in", "needs", "room", "resources", "gold")


def obstacle(state: GameState, player: Player, card: CompiledCard, trade_in: bool) -> i64:
    if not has_trade_in(state, player, card) if trade_in else card.trade_in_only:
        return NO_TRADE_IN
    if card.needs and needs_lacking(state, player, card):
        return NEEDS_MORE
    if not has_room_for(state, player, card):
        return NO_ROOM
    price = resource_price(state, player, card, trade_in)
    if price.total_units and units_lacking(player, player.resources, price):
        return LACKS_RESOURCES
    if player.gold < gold_due(state, player, card, trade_in):
        return LACKS_GOLD
    return PLAYABLE


def has_trade_in(state: GameState, player: Player, card: CompiledCard) -> bool:
    if card.trades_in == c.NOTHING:
        return False
    choice = card.trade_in_choice
    if choice is not None:
        return any(choice.allowed[each.index] for each in player.aboard)
    return count_of(player.aboard, state.deck.cards[card.trades_in]) > 0


def needs_lacking(state: GameState, player: Player, card: CompiledCard) -> i64:
    lacking: i64 = 0
    for need in card.needs:
        lacking += need_lacking(state, player, card, need)
    return lacking


def need_lacking(state: GameState, player: Player, card: CompiledCard, need: Amount) -> i64:
    wanted = need.amount
    if need.key <= c.FISHING:
        wanted -= stat_for_card(state, player, c.IGNORED_LEVELS + need.key, card)
    elif need.key == c.CREW_ABOARD:
        wanted -= stat_for_card(state, player, c.IGNORED_CREW, card)
    if need.key == c.FISHING and card.type == c.CATCH:
        wanted -= level_for_catches(state, player)
    else:
        wanted -= measure(state, player, need.key, False)
    if wanted < 0:
        return 0
    return wanted


def gold_due(state: GameState, player: Player, card: CompiledCard, trade_in: bool) -> i64:
    """For crew that is played straight from the auction, the bid is the price."""
    at_auction = state.stage == c.BIDDING or state.stage == c.PURCHASE
    if at_auction and card.type == c.CREW and not state.deck.crew_cost_on_top_of_bid:
        return 0
    return gold_price(state, player, card, trade_in)


def ways_to_play(state: GameState, player: Player, card: CompiledCard) -> list[Move]:
    """Outright and then by a trade-in, with each set of resource cards that could pay."""
    ways: list[Move] = []
    for trade_in in card.ways:
        if obstacle(state, player, card, trade_in) != PLAYABLE:
            continue
        price = resource_price(state, player, card, trade_in)
        useful = useful_cards(player, price)
        if not useful or is_paid_in_steps(player, price):
            ways.append(play_move(card.alone, NO_CARDS, trade_in))
            continue
        for size in range(min(len(useful), price.total_units) + 1):
            for cards in card_picks(useful, size):
                if not units_lacking(player, cards, price) and each_supplies_a_unit(cards, price):
                    ways.append(play_move(card.alone, cards, trade_in))
    return ways


def is_paid_in_steps(player: Player, price: Price) -> bool:
    if len(player.resources) <= FEW_THINGS:
        return False
    useful = useful_cards(player, price)
    return sum(ways_by_size(copies(useful), min(len(useful), price.total_units))) > MOST_WAYS


def play(state: GameState, player: Player, move: Move) -> None:
    """From the hand in a turn, and otherwise from the auction."""
    pay_and_play(state, player, move, player.seat, c.HAND if state.stage == c.TURN else c.LOT)


def pay_and_play(state: GameState, player: Player, move: Move, seat: i64, place: i64) -> None:
    """`seat` and `place` say where the card is."""
    card = move.cards[0]
    # The price is settled while the card is still where it was when the play was offered.
    gold = gold_due(state, player, card, move.trade_in)
    price = resource_price(state, player, card, move.trade_in)
    remove_card(state, card, seat, place)
    player.gold -= gold
    tokens = pay_resources(state, player, move, price)
    if move.trade_in:
        _trade_in(state, player, card)
    bring_aboard(state, player, card)
    state.observer.played(player, move, gold, tokens)
    if state.deck.triggers & c.ON_SPENT:
        for each in move.pay_with:
            trigger_own(state, player, each, c.ON_SPENT, spot_number(card, player.seat, card.type))
    trigger_played(state, player, card)


def _trade_in(state: GameState, player: Player, card: CompiledCard) -> None:
    choice = card.trade_in_choice
    if choice is None:
        discard_from_play(state, player, state.deck.cards[card.trades_in])
    else:
        state.schedule(Task(c.OUTCOME, choice, player.seat, player.seat, c.NOBODY))


def trigger_played(state: GameState, player: Player, card: CompiledCard) -> None:
    state.add_to_record(player, c.CARDS_PLAYED, 1)
    state.add_to_record(player, c.PLAYED_OF_TYPE + card.type, 1)
    if state.deck.has_brief_modifiers:
        player.end_boosts(c.FOR_NEXT_CARD)
        player.end_boosts(c.FOR_NEXT_CARD + card.type)
    trigger_own(state, player, card, c.ON_PLAYED)
    trigger_for_card(state, player, c.ON_CARD_PLAYED, card, card.type, True)


def stow(state: GameState, player: Player, card: CompiledCard) -> None:
    player.hold += card.alone
    state.observer.stowed(player, card)
    trigger(state, player, c.ON_CARD_STOWED, c.NOBODY)
