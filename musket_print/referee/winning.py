"""The moment of the win."""

from musket_print.deck.rules import Rule
from musket_print.engine.events import Won
from musket_print.referee.books import Books


class GameOver(Exception):
    """Leaves whichever phase the game was won in."""


def check_win(books: Books) -> None:
    """Most gold, then most navigation, then turn order."""
    goal = books.rules.winning_gold
    if rich := [seat for seat in books.order if seat.gold >= goal]:
        winner = max(rich, key=lambda seat: (seat.gold, seat.level["navigation"]))
        books.expect((Won, winner.number), Rule.WIN)
        raise GameOver
