"""The auction: each card of the sales pile, its bidding and its purchase."""

from typing import Final

from musket_print.deck.rules import Rule
from musket_print.engine.events import AuctionBegan, Bought, Discarded, Revealed, Unsold
from musket_print.referee.cards import CardFacts
from musket_print.referee.effects import Waiting, follow_step, set_off, set_off_for_all
from musket_print.referee.measures import applies, has_room_in_hold, level, modifier, ranked
from musket_print.referee.playing import check_play, check_stow, gold_cost, why_not
from musket_print.referee.state import Account, CardInPlay, RefereeState, Whereabouts
from musket_print.referee.winning import expect_win_by_lower_goal

AUCTION: Final = Rule.AUCTION
BID: Final = Rule.BID
PURCHASE: Final = Rule.PURCHASE


def check_auction(state: RefereeState) -> None:
    state.in_exchange = False
    state.renew("turn")
    follow_step(state, set_off_for_all(state, "auction_start"))
    lots = state.read(AuctionBegan, AUCTION).lots
    if sorted(lots) != sorted(state.sales):
        raise state.foul(AUCTION, "those are not the cards that were sold")
    if list(lots[: state.lots_in_order]) != state.sales[: state.lots_in_order]:
        raise state.foul(AUCTION, f"{state.sales[: state.lots_in_order]} must come first")
    state.sales = list(lots)
    while state.sales:
        card = state.card[state.sales.pop(0)]
        state.lose_track("sales")
        state.expect(Revealed(card.id), AUCTION)
        state.lot = [card.id]
        follow_step(state, set_off_for_all(state, "lot", Whereabouts(card, None, "lot")))
        if not state.lot:
            continue
        buyer, bid = _bidding(state, card)
        state.lot = []
        if buyer:
            _purchase(state, buyer, card, bid)
        else:
            state.expect(Unsold(card.id), AUCTION)
            state.discards.append(card.id)
            unsold = Whereabouts(card, None, "discards")
            follow_step(state, set_off_for_all(state, "unsold", unsold))
    state.lots_in_order = 0


def _bidding(state: RefereeState, card: CardFacts) -> tuple[Account | None, int]:
    """The winner and their bid."""
    scores = [
        level(state, player, "navigation") + modifier(state, player, "auction.priority")
        for player in state.order
    ]
    priority = ranked(state.order, scores)
    standing: int = card.wage if card.type == "crew" else state.rules.minimum_bid
    bidder: Account | None = None
    queue = priority.copy()
    while queue and queue[0] is not bidder:
        player, least = queue.pop(0), standing
        if bidder and priority.index(player) > priority.index(bidder):
            least += 1
        most = _most_to_bid(state, player, card) if player.gold >= least else -1
        if most < least:
            continue
        action = state.choice(player, BID)
        if action.kind == "pass":
            continue
        if action.kind != "bid" or not least <= action.gold <= most:
            raise state.foul(BID, f"the player may only bid from {least} to {most}, or pass")
        bidder, standing = player, action.gold
        if state.rules.bidding == "open":
            queue.append(player)
    return bidder, standing


def _most_to_bid(state: RefereeState, player: Account, card: CardFacts) -> int:
    """Negative if the player may not bid, or could neither stow the card nor play it at once."""
    if card.type == "catch" and not applies(state, player, "can.bid_on_catches"):
        return -1
    if applies(state, player, "cannot.bid"):
        return -1
    if has_room_in_hold(state, player):
        return player.gold
    costs = _gold_costs(state, player, card)
    return player.gold - min(costs) if costs else -1


def _gold_costs(state: RefereeState, player: Account, card: CardFacts) -> list[int]:
    """Of each way in which the player could play the card at once."""
    return [
        gold_cost(state, player, card, trade_in, bought=True)
        for trade_in in (False, True)
        if not why_not(state, player, card, trade_in, bought=True)
    ]


def _purchase(state: RefereeState, buyer: Account, card: CardFacts, bid: int) -> None:
    price = min(buyer.gold, max(0, bid - modifier(state, buyer, "auction.discount")))
    state.expect(Bought(buyer.seat, card.id, price), PURCHASE)
    buyer.gold -= price
    buyer.note("auctions_won")
    buyer.record["last_bid"] = price
    expect_win_by_lower_goal(state)
    action = state.choice(buyer, PURCHASE)
    effects: list[Waiting] = []
    arrival: CardInPlay | None = None
    if action.cards != (card.id,):
        raise state.foul(PURCHASE, f"the player must play or stow {card.id}")
    if action.kind == "play":
        effects = check_play(state, buyer, card, action, "auction")
        arrival = buyer.row_for(card)[-1]
    elif action.kind == "stow":
        effects = check_stow(state, buyer, card.id, bought=True)
    elif (
        action.kind != "discard"
        or has_room_in_hold(state, buyer)
        or _gold_costs(state, buyer, card)
    ):
        raise state.foul(PURCHASE, f"the player must play or stow {card.id}")
    else:  # paying the bid has left no other way
        state.expect(Discarded(buyer.seat, card.id), PURCHASE)
        state.discards.append(card.id)
    places = {"play": card.place, "stow": "hold", "discard": "discards"}
    bought = Whereabouts(card, None if action.kind == "discard" else buyer, places[action.kind])
    follow_step(state, effects + set_off(state, "auction_won", buyer, None, bought, arrival))
