"""What a card costs a player, and the ways to pay for an upgrade."""

from functools import lru_cache
from itertools import combinations

from musket_print.deck.model import Card
from musket_print.deck.passives import Amounts
from musket_print.deck.rules import GOLD
from musket_print.engine.player import Ids, Player, as_tokens, without
from musket_print.engine.table import Table


def crew_price(player: Player, card: Card) -> int:
    return max(0, card.cost.get(GOLD, 0) - player.discount.get(GOLD, 0))


def upgrade_price(player: Player, cost: Amounts) -> Ids:
    """One resource name for each unit due."""
    price: Ids = ()
    for resource, amount in cost.items():
        price += (resource,) * (amount - player.discount.get(resource, 0))
    return price


def ways_to_pay(table: Table, player: Player, cost: Amounts) -> tuple[Ids, ...]:
    """Each set of resource cards that, with tokens for the rest, pays this cost."""
    cards = tuple([(card, table.cards[card].gives) for card in player.resources])
    return _ways(upgrade_price(player, cost), player.tokens, cards)


def settle(price: Ids, units: Ids) -> tuple[Ids, Ids]:
    """What is still due once these units have paid, and the units left over."""
    due: Ids = ()
    for resource in price:
        if resource in units:
            units = without(units, resource)
        else:
            due += (resource,)
    return tuple(sorted(due)), tuple(sorted(units))


@lru_cache(maxsize=8192)
def _ways(price: Ids, tokens: Ids, cards: tuple[tuple[str, Amounts], ...]) -> tuple[Ids, ...]:
    gives = dict(cards)
    useful = sorted(card for card, units in cards if not units.keys().isdisjoint(price))
    ways = []
    for size in range(min(len(useful), len(price)) + 1):
        for chosen in dict.fromkeys(combinations(useful, size)):
            offered = [as_tokens(gives[card]) for card in chosen]
            due, _ = settle(price, sum(offered, ()))
            if not settle(due, tokens)[0] and _each_supplies_a_unit(offered, price):
                ways.append(chosen)
    return tuple(ways)


def _each_supplies_a_unit(cards: list[Ids], price: Ids) -> bool:
    """Paying is no excuse to clear a slot of a card that adds nothing to the price."""
    return not cards or any(
        _each_supplies_a_unit(cards[1:], without(price, resource))
        for resource in set(cards[0]).intersection(price)
    )
