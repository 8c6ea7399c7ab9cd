"""A hand: the deal, then one whole turn each."""

from musket_print.deck.rules import Rule
from musket_print.engine.events import (
    Dealt,
    Discarded,
    HandBegan,
    Ids,
    Reshuffled,
    Sold,
    TurnBegan,
)
from musket_print.referee.books import Books
from musket_print.referee.passives import trigger
from musket_print.referee.playing import play, stow
from musket_print.referee.seat import Seat
from musket_print.referee.winning import check_win

# Looking up an enum's member is slow, and these are needed for every choice.
DEAL, TURN, SELL, DISCARD = Rule.DEAL, Rule.TURN, Rule.SELL, Rule.DISCARD


def check_hand(books: Books, number: int) -> None:
    deal(books, number)
    for seat in books.order:
        turn(books, seat)


def deal(books: Books, number: int) -> None:
    players, full = len(books.seats), books.rules.hand_size
    if len(books.pile) < full * players and books.discards:
        shuffled = books.read(Reshuffled, Rule.EMPTY_DECK).cards
        if sorted(shuffled) != sorted(books.discards):
            raise books.foul(Rule.EMPTY_DECK, "those are not the discards")
        books.pile += shuffled
        books.discards = []
    size = min(full, len(books.pile) // players)
    due = HandBegan(number, books.order[0].number, size)
    began = books.read(HandBegan, DEAL)
    if began != due:
        raise books.differs(due, Rule.EMPTY_DECK if began.size != size < full else DEAL, began)
    for seat in books.order:
        seat.hand = books.pile[:size]
        del books.pile[:size]
        books.expect((Dealt, seat.number, tuple(seat.hand)), DEAL)


def turn(books: Books, seat: Seat) -> None:
    books.expect((TurnBegan, seat.number), TURN)
    hand = seat.hand
    hand += seat.hold
    seat.hold = []
    while hand:
        action = books.choice(seat, TURN)
        kind, cards = action.kind, action.cards
        for card in cards:
            try:
                hand.remove(card)
            except ValueError:
                raise books.foul(TURN, f"{card} is not in the player's hand") from None
        if kind == "sell":
            sell(books, seat, cards)
        elif len(cards) != 1:
            raise books.foul(
                TURN, "a turn is for selling, or playing, stowing or discarding a card"
            )
        elif kind == "discard":
            books.expect((Discarded, seat.number, cards[0]), DISCARD)
            books.discards += cards
        elif kind == "stow":
            stow(books, seat, cards[0])
        elif kind == "play":
            play(books, seat, books.card[cards[0]], action)
        else:
            raise books.foul(TURN, "that is no part of a turn")


def sell(books: Books, seat: Seat, cards: Ids) -> None:
    if len(cards) != books.rules.cards_per_gold:
        raise books.foul(SELL, f"a sale is of exactly {books.rules.cards_per_gold} cards")
    books.expect((Sold, seat.number, cards, 1), SELL)
    books.sales += cards
    seat.gold += 1
    if seat.gold >= books.rules.winning_gold and books.win_at_once:
        check_win(books)
    if seat.triggered:
        trigger(books, seat, "sale")
