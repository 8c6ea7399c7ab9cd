"""One player's ship and all that is on it."""

from dataclasses import dataclass, field, fields
from operator import attrgetter

from musket_print.deck.passives import Passive
from musket_print.deck.rules import GOLD, Rules
from musket_print.engine.notes import Counted, as_view
from musket_print.engine.paying import Stock, stock_of
from musket_print.engine.pieces import Ids, Piece, Pieces, as_tokens, without
from musket_print.engine.view import PlayerView


@dataclass(slots=True, eq=False)
class Player:
    """Only `hand` changes in place. The rest is replaced, so copies and views can share it."""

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
    hand: list[str] = field(default_factory=list)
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
        held = [*self.tokens, *tokens]
        held.sort()
        self.tokens = tuple(held)
        self.stock = None

    def spend_tokens(self, tokens: Ids) -> None:
        left = [*self.tokens]
        for token in tokens:
            left.remove(token)
        self.tokens = tuple(left)
        self.stock = None

    def take_stock(self, pieces: Pieces) -> Stock:
        self.stock = stock_of(pieces, self.discount, tuple(sorted(self.resources)), self.tokens)
        return self.stock

    def crew_price(self, card: Piece) -> int:
        return card.gold_cost - self.crew_discount if card.gold_cost > self.crew_discount else 0

    def clone(self) -> "Player":
        twin = Player(*_all_fields(self))
        twin.hand = self.hand[:]
        return twin

    def public(self) -> PlayerView:
        return as_view(self.counted())

    def counted(self) -> Counted:
        return (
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

    def _count(self, card: Piece, sign: int) -> None:
        if card.type == "crew":
            self.crew += sign
        self.attack += sign * card.attack
        self.navigation += sign * card.navigation
        self.fishing += sign * card.fishing
        if (passive := card.passive) and passive.when is None:
            self._modify(passive, sign)

    def _modify(self, passive: Passive, sign: int) -> None:
        if passive.slots:
            self.resource_slots += sign * passive.slots.get("resource", 0)
            self.catch_slots += sign * passive.slots.get("catch", 0)
            self.hold_size += sign * passive.slots.get("hold", 0)
        if passive.plunder:
            self.plunder_taken += sign * passive.plunder.get("taken", 0)
            self.plunder_suffered += sign * passive.plunder.get("suffered", 0)
        if passive.discount:
            self.crew_discount += sign * passive.discount.get(GOLD, 0)
            for unit in as_tokens(passive.discount):
                if unit != GOLD:
                    more = (*self.discount, unit)
                    self.discount = more if sign > 0 else without(self.discount, unit)
                    self.stock = None


_all_fields = attrgetter(*[each.name for each in fields(Player)])


def new_player(seat: int, ship: str, rules: Rules) -> Player:
    slots = rules.resource_slots, rules.catch_slots, rules.hold_size
    return Player(seat, ship, rules.starting_gold, *slots)
