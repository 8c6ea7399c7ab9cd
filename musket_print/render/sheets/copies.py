"""The physical cards of a deck."""

from collections.abc import Iterable
from typing import NamedTuple

from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.problems import UsageError, suggestion
from musket_print.i18n import _
from musket_print.render.card.painter import UNMARKED, CardPainter
from musket_print.render.card.raster import Side


class Copy(NamedTuple):
    item: Card | Ship
    mark: int = UNMARKED  # the fewest players that use it

    @property
    def pile(self) -> str:
        """The cards of one pile share a back."""
        return "ships" if isinstance(self.item, Ship) else "loot"

    def fingerprint(self, painter: CardPainter, side: Side) -> str:
        """Changes when that side looks different, leaving aside the version and low ink."""
        if side == "front":
            return painter.fingerprint(self.item, self.mark)
        return painter.back_fingerprint(self.item)


def deck_copies(deck: Deck, players: int = 4) -> list[Copy]:
    """Every card that a game of this many players needs: the loot, then the ships."""
    loot = [
        Copy(card, mark)
        for card in deck.cards
        for mark, count in sorted(card.copies.items())
        if mark <= players
        for _copy in range(count)
    ]
    return loot + [Copy(ship) for ship in deck.ships]


def with_every_set(deck: Deck) -> Deck:
    """The deck with the cards of all its expansions too, so that any of them can be drawn."""
    return deck.with_sets(list(deck.sets))


def set_copies(deck: Deck, set_id: str, players: int = 4) -> list[Copy]:
    """The cards of one expansion. Raises UsageError if there are none."""
    every = deck_copies(deck.with_sets([set_id]), players)
    copies = [copy for copy in every if isinstance(copy.item, Card) and copy.item.set == set_id]
    if not copies:
        message = _('The set "{name}" has no cards for {players} players.')
        raise UsageError(message.format(name=set_id, players=players))
    return copies


def copies_of(deck: Deck, ids: Iterable[str], players: int = 4) -> list[Copy]:
    """Every copy of these cards. Raises UsageError for an id that would print nothing."""
    wanted, deck = dict.fromkeys(ids), with_every_set(deck)
    copies = [copy for copy in deck_copies(deck, players) if copy.item.id in wanted]
    found = {copy.item.id for copy in copies}
    for name in wanted:
        if name not in deck.printed:
            cause = _('There is no card "{name}".').format(name=name)
            raise UsageError(f"{cause} {suggestion(name, deck.printed)}")
        if name not in found:
            message = _('A game of {players} players has no copy of "{name}".')
            raise UsageError(message.format(players=players, name=name))
    return copies
