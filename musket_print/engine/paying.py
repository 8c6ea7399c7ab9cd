"""What a card costs a player, and the ways to pay for an upgrade."""

from functools import lru_cache
from itertools import combinations

from musket_print.engine.actions import Action
from musket_print.engine.pieces import Ids, Piece, Pieces
from musket_print.engine.player import Player, without


def crew_price(player: Player, card: Piece) -> int:
    return card.gold_cost - player.crew_discount if card.gold_cost > player.crew_discount else 0


def settle(price: Ids, units: Ids) -> tuple[Ids, Ids]:
    """What is still due once these units have paid, and the units left over."""
    due: Ids = ()
    for resource in price:
        if resource in units:
            units = without(units, resource)
        else:
            due += (resource,)
    return due, units


def upgrade_price(card: Piece, trade_in: bool, discount: Ids) -> Ids:
    return settle(card.trade_in_cost if trade_in else card.cost, discount)[0]


def ways_to_pay(pieces: Pieces, card: Piece, trade_in: bool, player: Player) -> tuple[Action, ...]:
    """For a player who can pay: a play for each set of resource cards that they could use."""
    if not player.resources and not trade_in:
        return (card.play,)
    return _ways(pieces, card, trade_in, player.discount, player.resources, player.tokens)


@lru_cache(maxsize=8192)
def _ways(
    pieces: Pieces, card: Piece, trade_in: bool, discount: Ids, resource_cards: Ids, tokens: Ids
) -> tuple[Action, ...]:
    price = upgrade_price(card, trade_in, discount)
    units = {each: pieces.cards[each].units for each in resource_cards}
    useful = [each for each in resource_cards if not set(price).isdisjoint(units[each])]
    ways = []
    for size in range(min(len(useful), len(price)) + 1):
        for chosen in dict.fromkeys(combinations(sorted(useful), size)):
            offered = [units[each] for each in chosen]
            if covers(sum(offered, tokens), price) and _each_supplies_a_unit(offered, price):
                ways.append(Action("play", (card.id,), chosen, trade_in))
    return tuple(ways)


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
