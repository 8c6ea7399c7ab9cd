"""The auction: each card of the sales pile, its bidding and its purchase."""

from musket_print.deck.model import Card
from musket_print.deck.rules import GOLD, Rule
from musket_print.engine.events import AuctionBegan, Bought, Revealed, Unsold
from musket_print.referee.books import Books
from musket_print.referee.passives import fire
from musket_print.referee.playing import obstacle, play, stow, wage
from musket_print.referee.seat import Seat

# Looking up an enum's member is slow, and these are needed for every card.
AUCTION, BID, PURCHASE = Rule.AUCTION, Rule.BID, Rule.PURCHASE


def check_auction(books: Books) -> None:
    books.in_exchange = False
    lots = books.read(AuctionBegan, AUCTION).lots
    if sorted(lots) != sorted(books.sales):
        raise books.foul(AUCTION, "those are not the cards that were sold")
    priority = books.by_navigation()
    for lot in lots:
        books.expect((Revealed, lot), AUCTION)
        books.sales.pop()  # only the pile's size matters from here on
        card = books.card[lot]
        winner, price = (None, 0) if card.type == "catch" else bidding(books, card, priority)
        if winner:
            purchase(books, winner, card, price)
            priority = books.by_navigation()  # nothing else can change it between cards
        else:
            books.expect((Unsold, lot), AUCTION)
            books.discards.append(lot)


def bidding(books: Books, card: Card, priority: list[Seat]) -> tuple[Seat | None, int]:
    """The winner and their bid."""
    rules = books.rules
    standing = card.cost.get(GOLD, 0) if card.type == "crew" else rules.minimum_bid
    bidder = None
    waiting = priority.copy()
    for seat in waiting:  # those who bid join the end of the queue, unless once around
        if seat is bidder:
            break
        least = standing
        if bidder and priority.index(seat) > priority.index(bidder):
            least += 1
        if seat.gold < least or (most := most_to_bid(books, seat, card)) < least:
            continue
        action = books.choice(seat, BID)
        if action.kind == "pass":
            continue
        if action.kind != "bid" or not least <= action.gold <= most:
            raise books.foul(BID, f"the player may only bid from {least} to {most}, or pass")
        bidder, standing = seat, action.gold
        if rules.bidding == "open":
            waiting.append(seat)
    return bidder, standing


def most_to_bid(books: Books, seat: Seat, card: Card) -> int:
    """Negative if the player could neither stow the card nor play it at once."""
    if len(seat.hold) < seat.slots["hold"]:
        return seat.gold
    if obstacle(books, seat, card):
        return -1
    if card.type == "crew" and books.rules.crew_auction_price == "bid_plus_cost":
        return seat.gold - wage(seat, card)
    return seat.gold


def purchase(books: Books, seat: Seat, card: Card, price: int) -> None:
    books.expect((Bought, seat.number, card.id, price), PURCHASE)
    seat.gold -= price
    action = books.choice(seat, PURCHASE)
    if action.cards != (card.id,) or action.kind not in ("play", "stow"):
        raise books.foul(PURCHASE, f"the player must play or stow {card.id}")
    if action.kind == "stow":
        stow(books, seat, card.id)
    else:
        play(books, seat, card, action, books.rules.crew_auction_price == "bid_plus_cost")
    if seat.triggered:
        just_played = action.kind == "play" and seat.triggered[-1] is card
        for other in seat.triggered[:-1] if just_played else seat.triggered:
            if other.passive and other.passive.when == "auction_won":
                fire(books, seat, other)
