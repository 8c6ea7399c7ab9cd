"""Illustrations for the foot of a column that a box or a figure leaves short."""

from itertools import cycle

from musket_print.deck.model import Deck
from musket_print.render.rulebook.marks import Mark, Panel, Picture

_SHAPE = 5 / 4  # of the bundled pictures; others are cropped to it
_LEAST_HEIGHT = 88.0
_CLEARANCE = 16.0  # from the text above


class Vignettes:
    """Hands out the pictures of the deck's ships, then of its catches, in turn."""

    def __init__(self, deck: Deck) -> None:
        items = (*deck.ships, *(card for card in deck.cards if card.type == "catch"))
        self._pictures = cycle(dict.fromkeys(item.art for item in items if item.art))

    def below(self, text_height: float, width: float, height: float) -> tuple[Mark, ...]:
        """For a column of this size; nothing if the room is small or the deck has no art."""
        room = height - text_height - _CLEARANCE
        if room < _LEAST_HEIGHT or (art := next(self._pictures, None)) is None:
            return ()
        tall = min(room, width / _SHAPE)
        box = (width - tall * _SHAPE) / 2, height - (room + tall) / 2, tall * _SHAPE, tall
        return Picture(art, *box), Panel(*box, stroke="ink")
