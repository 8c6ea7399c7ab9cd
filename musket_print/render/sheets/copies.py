"""The physical cards of a deck."""

from collections.abc import Iterable
from typing import NamedTuple

from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import UsageError, suggestion
from musket_print.render.card.painter import UNMARKED


class Copy(NamedTuple):
    item: Card | Ship
    mark: int = UNMARKED  # the fewest players that use it

    @property
    def pile(self) -> str:
        """The cards of one pile share a back."""
        return "ships" if isinstance(self.item, Ship) else "loot"


def deck_copies(deck: Deck, players: int = 4) -> list[Copy]:
    """Every card that a game of this many players needs: the loot, then the ships."""
    loot = [
        Copy(card, mark)
        for card in deck.cards
        for mark, count in sorted(card.copies.items())
        if mark <= players
        for _ in range(count)
    ]
    return loot + [Copy(ship) for ship in deck.ships]


def copies_of(deck: Deck, ids: Iterable[str], players: int = 4) -> list[Copy]:
    """Every copy of these cards. Raises UsageError for an id that would print nothing."""
    wanted = dict.fromkeys(ids)
    copies = [copy for copy in deck_copies(deck, players) if copy.item.id in wanted]
    found = {copy.item.id for copy in copies}
    for name in wanted:
        if name not in deck.printed:
            raise UsageError(f'There is no card "{name}". {suggestion(name, deck.printed)}')
        if name not in found:
            raise UsageError(f'A game of {players} players has no copy of "{name}".')
    return copies
