"""One player's ship and all that is on it."""

from dataclasses import dataclass

from musket_print.deck.passives import Passive
from musket_print.deck.rules import GOLD, Rules
from musket_print.engine.paying import Stock, stock_of
from musket_print.engine.pieces import Ids, Piece, Pieces, as_tokens, without
from musket_print.engine.view import PlayerView

_new_tuple = tuple.__new__  # skips the named tuple's constructor, which costs four times as much


@dataclass(slots=True, eq=False)
class Player:
    """Fields are replaced, never changed, so a shallow copy is a whole one and views are cheap."""

    seat: int
    ship: str
    gold: int
    resource_slots: int
    catch_slots: int
    hold_size: int
    attack: int = 0
    navigation: int = 0
    fishing: int = 0
    bonuses: tuple[tuple[str, int], ...] = ()
    hand: Ids = ()
    hold: Ids = ()
    aboard: Ids = ()
    catches: Ids = ()
    # What follows from the cards aboard, like the slots above.
    crew: int = 0
    triggered: tuple[tuple[str, Passive], ...] = ()
    crew_discount: int = 0
    plunder_taken: int = 0
    plunder_suffered: int = 0
    # Only the methods below change these three, since any change must drop `stock`.
    resources: Ids = ()
    tokens: Ids = ()
    discount: Ids = ()  # off each upgrade, one name a unit
    stock: Stock | None = None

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

    def add_resources(self, cards: Ids) -> None:
        self.resources += cards
        self.stock = None

    def spend_resource(self, card: str) -> None:
        self.resources = without(self.resources, card)
        self.stock = None

    def add_tokens(self, tokens: Ids) -> None:
        self.tokens = tuple(sorted(self.tokens + tokens))
        self.stock = None

    def spend_tokens(self, tokens: Ids) -> None:
        left = [*self.tokens]
        for token in tokens:
            left.remove(token)
        self.tokens = tuple(left)
        self.stock = None

    def take_stock(self, pieces: Pieces) -> Stock:
        self.stock = stock_of(pieces, self.discount, self.resources, self.tokens)
        return self.stock

    def crew_price(self, card: Piece) -> int:
        return card.gold_cost - self.crew_discount if card.gold_cost > self.crew_discount else 0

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
                    self.stock = None


def new_player(seat: int, ship: str, rules: Rules) -> Player:
    slots = rules.resource_slots, rules.catch_slots, rules.hold_size
    return Player(seat, ship, rules.starting_gold, *slots)
