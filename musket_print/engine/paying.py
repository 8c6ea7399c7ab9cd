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


@lru_cache(maxsize=32768)
def ways_to_pay(
    pieces: Pieces, card: Piece, trade_in: bool, discount: Ids, resource_cards: Ids, tokens: Ids
) -> tuple[Action, ...]:
    """A play for each set of resource cards that, with tokens for the rest, meets the price."""
    price = upgrade_price(card, trade_in, discount)
    useful = [each for each in resource_cards if not set(price).isdisjoint(pieces[each].units)]
    return tuple(
        Action("play", (card.id,), chosen, trade_in)
        for size in range(min(len(useful), len(price)) + 1)
        for chosen in dict.fromkeys(combinations(sorted(useful), size))
        if _pays(price, [pieces[each].units for each in chosen], tokens)
    )


def _pays(price: Ids, cards: list[Ids], tokens: Ids) -> bool:
    return not settle(price, sum(cards, tokens))[0] and _each_supplies_a_unit(cards, price)


def _each_supplies_a_unit(cards: list[Ids], price: Ids) -> bool:
    """Paying is no excuse to clear a slot of a card that adds nothing to the price."""
    return not cards or any(
        _each_supplies_a_unit(cards[1:], without(price, resource))
        for resource in set(cards[0]).intersection(price)
    )
