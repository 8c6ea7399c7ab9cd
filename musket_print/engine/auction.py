"""The auction of the cards sold in the round."""

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine.cards import CompiledCard
from musket_print.engine.measures import by_navigation, has, stat
from musket_print.engine.moves import NO_CARDS, PASS, Move
from musket_print.engine.player import Player
from musket_print.engine.playing import PLAYABLE, gold_due, obstacle, play, stow, ways_to_play
from musket_print.engine.queues import EMPTY, after_first, first_in, with_first, with_last
from musket_print.engine.ship import has_room_in_hold
from musket_print.engine.state import GameState
from musket_print.engine.that_card import lose_track, spot_number
from musket_print.engine.triggers import begin_period, trigger_for_card, trigger_for_everyone


def begin(state: GameState) -> None:
    state.stage = c.OPENING_AUCTION
    begin_period(state, c.ONCE_A_TURN)
    trigger_for_everyone(state, c.ON_AUCTION_START)


def shuffle_lots(state: GameState) -> None:
    state.stage, first = c.NEXT_LOT, state.notes.lots_in_order
    if first:
        state.sales = state.sales[:first] + state.shuffled(state.sales[first:])
    else:
        state.sales = state.shuffled(state.sales)
    state.observer.auction_began(state.sales)


def reveal_lot(state: GameState) -> None:
    card = state.sales[0]
    state.lot, state.sales = card, state.sales[1:]
    lose_track(state, c.SALES)
    state.observer.revealed(card)
    if state.deck.triggers & c.ON_LOT:
        trigger_for_everyone(state, c.ON_LOT, spot_number(card, c.NOBODY, c.LOT))
    else:
        open_bidding(state)


def open_bidding(state: GameState) -> None:
    state.stage = c.BIDDING
    state.waiting = state.priority = by_navigation(state, True)


def lot_of(state: GameState) -> CompiledCard:
    card = state.lot
    assert card is not None
    return card


def find_bidder(state: GameState) -> bool:
    """Skips those who cannot bid. Once the bidding is over, the lot is sold or discarded."""
    while state.waiting and first_in(state.waiting) != state.bidder:
        player = state.mover
        lowest = lowest_bid(state, player)
        if player.gold >= lowest and highest_bid(state, player) >= lowest:
            return True
        state.waiting = after_first(state.waiting)
    if state.bidder == c.NOBODY:
        _discard_lot(state)
    else:
        charge_buyer(state)
    return False


def _discard_lot(state: GameState) -> None:
    card = lot_of(state)
    state.stage, state.lot = c.NEXT_LOT, None
    state.discards += card.alone
    state.observer.unsold(card)
    trigger_for_everyone(state, c.ON_UNSOLD, spot_number(card, c.NOBODY, c.DISCARDS))


def lowest_bid(state: GameState, player: Player) -> i64:
    if state.bidder == c.NOBODY:
        card = lot_of(state)
        return card.price.gold if card.type == c.CREW else state.deck.minimum_bid
    return state.bid if _has_priority(state, player.seat, state.bidder) else state.bid + 1


def _has_priority(state: GameState, seat: i64, rival: i64) -> bool:
    queue = state.priority
    while queue and first_in(queue) != rival:
        if first_in(queue) == seat:
            return True
        queue = after_first(queue)
    return False


def highest_bid(state: GameState, player: Player) -> i64:
    """Negative for a player who may not bid, or could neither stow the card nor play it at once."""
    card = lot_of(state)
    if card.type == c.CATCH and not has(state, player, c.CAN_BID_ON_CATCHES):
        return -1
    if has(state, player, c.CANNOT_BID):
        return -1
    if has_room_in_hold(state, player):
        return player.gold
    highest: i64 = -1
    for trade_in in card.ways:
        if obstacle(state, player, card, trade_in) == PLAYABLE:
            highest = max(highest, player.gold - gold_due(state, player, card, trade_in))
    return highest


def bid_moves(state: GameState) -> list[Move]:
    lowest, highest = lowest_bid(state, state.mover), highest_bid(state, state.mover)
    return [PASS, *[Move(c.BID, NO_CARDS, gold) for gold in range(lowest, highest + 1)]]


def take_bid(state: GameState, move: Move) -> None:
    seat, state.waiting = first_in(state.waiting), after_first(state.waiting)
    if move.kind == c.BID:
        state.bid, state.bidder = move.number, seat
        if state.deck.open_bidding:
            state.waiting = with_last(state.waiting, seat)


def charge_buyer(state: GameState) -> None:
    buyer = state.players[state.bidder]
    price = min(buyer.gold, max(0, state.bid - stat(state, buyer, c.BID_DISCOUNT)))
    buyer.gold -= price
    state.add_to_record(buyer, c.AUCTIONS_WON, 1)
    if state.deck.keeps_records:
        buyer.set_record(c.LAST_BID, price)
    state.stage, state.waiting = c.PURCHASE, with_first(buyer.seat, EMPTY)
    state.observer.bought(buyer, lot_of(state), price)


def purchase_moves(state: GameState) -> list[Move]:
    buyer, card = state.mover, lot_of(state)
    moves = ways_to_play(state, buyer, card)
    if has_room_in_hold(state, buyer):
        moves.append(Move(c.STOW, card.alone, 0))
    # Paying the bid can undo a need or a modifier that counts gold.
    return moves or [Move(c.DISCARD, card.alone, 0)]


def place_purchase(state: GameState, move: Move) -> None:
    buyer, card = state.mover, lot_of(state)
    if move.kind == c.PLAY:
        play(state, buyer, move)
    elif move.kind == c.STOW:
        stow(state, buyer, card)
    else:
        state.discards += card.alone
        state.observer.discarded(buyer, card)
    state.stage, state.lot, state.bid, state.bidder = c.NEXT_LOT, None, 0, c.NOBODY
    place = card.type if move.kind == c.PLAY else c.HOLD if move.kind == c.STOW else c.DISCARDS
    trigger_for_card(state, buyer, c.ON_AUCTION_WON, card, place, move.kind == c.PLAY)
