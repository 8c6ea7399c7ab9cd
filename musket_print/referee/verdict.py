"""Follows a finished game from its events alone, and stops at the first broken rule."""

from collections.abc import Sequence
from contextlib import suppress

from musket_print.deck.model import Deck
from musket_print.deck.rules import MAX_ROUNDS, PLAYER_COUNTS, Rule
from musket_print.engine.events import CutOff, Event, RoundBegan, Started
from musket_print.engine.notes import note_of
from musket_print.referee.auction import check_auction
from musket_print.referee.books import Books
from musket_print.referee.combat import check_combat
from musket_print.referee.exchange import check_exchange
from musket_print.referee.foul import Foul
from musket_print.referee.hand import check_hand
from musket_print.referee.seat import Seat
from musket_print.referee.tally import check_tally
from musket_print.referee.winning import GameOver, check_win

__all__ = ["Foul", "referee"]


def referee(deck: Deck, events: Sequence[Event]) -> None:
    """Raises `Foul` unless these note the events of a whole game, played by the deck's rules."""
    books = Books(deck, [note_of(event) for event in events])
    set_up(books)
    with suppress(GameOver):
        if books.win_at_once:
            check_win(books)
        for number in range(1, MAX_ROUNDS + 1):
            begin_round(books, number)
            check_round(books)
        books.expect((CutOff, MAX_ROUNDS), Rule.WIN)
    check_tally(books, Rule.WIN)
    if next(books.unread, None):
        raise books.foul(Rule.WIN, "the game is over")


def set_up(books: Books) -> None:
    deck, ships = books.deck, books.read(Started, Rule.SETUP).ships
    if len(ships) not in PLAYER_COUNTS or len(deck.ship.keys() & ships) != len(ships):
        raise books.foul(Rule.SETUP, "each of 2 to 4 players needs a different ship of this deck")
    books.seats = [Seat(number, deck.ship[ship], deck.rules) for number, ship in enumerate(ships)]
    books.order = books.seats.copy()
    books.pile = deck.loot(len(ships))


def begin_round(books: Books, number: int) -> None:
    """Every loot card that is not in play or in a hold is shuffled into one deck."""
    rule = Rule.NEW_ROUND if number > 1 else Rule.SETUP
    if number > 1:
        books.pass_the_lead()
        for seat in books.seats:
            seat.lose_bonuses()
    began = books.read(RoundBegan, rule)
    if began.round != number or began.lead != books.order[0].number:
        raise books.foul(rule, f"this is round {number}, and seat {books.order[0].number} leads")
    if sorted(began.pile) != sorted(books.pile + books.discards):
        raise books.foul(rule, "the deck must be all the loot that is not in play or in a hold")
    books.pile, books.discards = list(began.pile), []


def check_round(books: Books) -> None:
    rules = books.rules
    for number in range(1, rules.hands_per_round + 1):
        if number > 1 and rules.lead_passes == "each_hand":
            books.pass_the_lead()
        check_hand(books, number)
        check_tally(books, Rule.TURN)
        if rules.win_check == "end_of_hand":
            check_win(books)
    check_exchange(books)
    check_tally(books, Rule.TOKENS)
    if rules.win_check != "end_of_round":
        check_win(books)
    check_auction(books)
    check_tally(books, Rule.AUCTION)
    check_combat(books)
    check_tally(books, Rule.COMBAT)
    check_win(books)
