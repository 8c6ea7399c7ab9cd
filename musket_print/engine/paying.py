"""What an upgrade costs a player, and the ways to pay for it."""

from functools import lru_cache
from itertools import combinations

from musket_print.engine.actions import Action
from musket_print.engine.pieces import Ids, Piece, Pieces, without

Ways = tuple[Action, ...]


class Stock:
    """What a player has to pay for upgrades with. The same few stocks come up game after game,
    so each keeps the ways that it has found. Its cards come sorted."""

    __slots__ = ("_cards", "_discount", "_tokens", "_units", "ways")

    def __init__(self, pieces: Pieces, discount: Ids, resource_cards: Ids, tokens: Ids) -> None:
        self._discount, self._tokens = discount, tokens
        self._cards = [pieces.cards[card] for card in resource_cards]
        self._units = sum([card.units for card in self._cards], discount + tokens)
        self.ways: dict[str, tuple[Ways, Ways]] = {}  # by upgrade: outright, and by a trade-in

    def find_ways(self, card: Piece) -> tuple[Ways, Ways]:
        by_trade = self._ways_to_pay(card, trade_in=True) if card.trades_in else ()
        found = self.ways[card.id] = self._ways_to_pay(card, trade_in=False), by_trade
        return found

    def _ways_to_pay(self, card: Piece, trade_in: bool) -> Ways:
        """A play for each set of resource cards that the player could use."""
        if not covers(self._units, card.trade_in_cost if trade_in else card.cost):
            return ()
        price = upgrade_price(card, trade_in, self._discount)
        useful = [each for each in self._cards if not set(price).isdisjoint(each.units)]
        ways = []
        for size in range(min(len(useful), len(price)) + 1):
            for chosen in dict.fromkeys(combinations(useful, size)):
                offered = [each.units for each in chosen]
                enough = covers(sum(offered, self._tokens), price)
                if enough and _each_supplies_a_unit(offered, price):
                    ways.append(_play(card.id, tuple([each.id for each in chosen]), trade_in))
        return tuple(ways)


stock_of = lru_cache(maxsize=4096)(Stock)


def settle(price: Ids, units: Ids) -> tuple[Ids, Ids]:
    """What is still due once these units have paid, and the units left over."""
    due, left = [], [*units]
    for resource in price:
        if resource in left:
            left.remove(resource)
        else:
            due.append(resource)
    return tuple(due), tuple(left)


def upgrade_price(card: Piece, trade_in: bool, discount: Ids) -> Ids:
    cost = card.trade_in_cost if trade_in else card.cost
    return settle(cost, discount)[0] if discount else cost


def covers(units: Ids, price: Ids) -> bool:
    for resource in price:  # noqa: SIM110 (a generator would cost twice as much)
        if units.count(resource) < price.count(resource):
            return False
    return True


def _each_supplies_a_unit(cards: list[Ids], price: Ids) -> bool:
    """Paying is no excuse to clear a slot of a card that adds nothing to the price."""
    return not cards or any(
        _each_supplies_a_unit(cards[1:], without(price, resource))
        for resource in set(cards[0]).intersection(price)
    )


@lru_cache(maxsize=4096)
def _play(card: str, pay_with: Ids, trade_in: bool) -> Action:
    return Action("play", (card,), pay_with, trade_in)
