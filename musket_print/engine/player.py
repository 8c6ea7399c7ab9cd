"""One player's ship and all that is on it."""

from musket_print.deck.passives import Passive
from musket_print.deck.rules import GOLD, Rules
from musket_print.engine.pieces import Ids, Piece, as_tokens
from musket_print.engine.view import PlayerView

__all__ = ["Ids", "Player", "without"]

_new_tuple = tuple.__new__  # skips the named tuple's constructor, which costs four times as much


class Player:
    """Every field is immutable, so that a shallow copy is a whole one and views are cheap."""

    def __init__(self, seat: int, ship: str, rules: Rules) -> None:
        self.seat = seat
        self.ship = ship
        self.gold = rules.starting_gold
        self.attack = self.navigation = self.fishing = 0
        self.bonuses: tuple[tuple[str, int], ...] = ()
        self.hand: Ids = ()
        self.hold: Ids = ()
        self.aboard: Ids = ()
        self.resources: Ids = ()
        self.catches: Ids = ()
        self.tokens: Ids = ()
        # What follows from the cards aboard.
        self.crew = 0
        self.triggered: tuple[tuple[str, Passive], ...] = ()
        self.resource_slots = rules.resource_slots
        self.catch_slots = rules.catch_slots
        self.hold_size = rules.hold_size
        self.crew_discount = 0
        self.discount: Ids = ()  # off each upgrade, one name a unit
        self.plunder_taken = self.plunder_suffered = 0

    def bring_aboard(self, card: Piece) -> None:
        self.aboard += (card.id,)
        if card.passive and card.passive.when:
            self.triggered += ((card.id, card.passive),)
        self._count(card, 1)

    def give_up(self, card: Piece) -> None:
        self.aboard = without(self.aboard, card.id)
        if card.passive and card.passive.when:
            place = self.triggered.index((card.id, card.passive))
            self.triggered = self.triggered[:place] + self.triggered[place + 1 :]
        self._count(card, -1)

    def raise_level(self, attribute: str, amount: int) -> None:
        setattr(self, attribute, getattr(self, attribute) + amount)

    def add_tokens(self, tokens: Ids) -> None:
        self.tokens = tuple(sorted(self.tokens + tokens))

    def spend_tokens(self, tokens: Ids) -> None:
        for token in tokens:
            self.tokens = without(self.tokens, token)

    def public(self) -> PlayerView:
        fields = (
            self.ship,
            self.gold,
            self.attack,
            self.navigation,
            self.fishing,
            self.aboard,
            self.resources,
            self.catches,
            self.tokens,
            len(self.hand),
            len(self.hold),
        )
        return _new_tuple(PlayerView, fields)

    def _count(self, card: Piece, sign: int) -> None:
        if card.type == "crew":
            self.crew += sign
        self.attack += sign * card.attack
        self.navigation += sign * card.navigation
        self.fishing += sign * card.fishing
        if (passive := card.passive) and passive.when is None:
            self.resource_slots += sign * passive.slots.get("resource", 0)
            self.catch_slots += sign * passive.slots.get("catch", 0)
            self.hold_size += sign * passive.slots.get("hold", 0)
            self.plunder_taken += sign * passive.plunder.get("taken", 0)
            self.plunder_suffered += sign * passive.plunder.get("suffered", 0)
            self.crew_discount += sign * passive.discount.get(GOLD, 0)
            for unit in as_tokens(passive.discount):
                if unit != GOLD:
                    more = (*self.discount, unit)
                    self.discount = more if sign > 0 else without(self.discount, unit)


def without(items: Ids, item: str) -> Ids:
    """The same items, less the first copy of one."""
    place = items.index(item)
    return items[:place] + items[place + 1 :]
