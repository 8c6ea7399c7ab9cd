"""Moves that have too many ways to list, and so are chosen a piece at a time."""

from collections import Counter
from typing import Final

from musket_print.deck.limits import MOST_WAYS_TO_SELL
from musket_print.deck.rules import Rule
from musket_print.engine.actions import Action
from musket_print.referee.effects import card_choices, resource_choices
from musket_print.referee.state import Account, RefereeState

MOST_WAYS_LISTED: Final = 2_000  # of selling tokens, and of picking cards to pay with


def too_many_ways(things: list[str], fewest: int, most: int, limit: int) -> bool:
    """To pick from `fewest` to `most` of these, of which copies are alike."""
    if len(things) < limit.bit_length():
        return False
    ways = [1]  # by the number picked
    for copies in Counter(things).values():
        sizes = range(min(len(ways) + copies, most + 1))
        ways = [sum(ways[max(0, size - copies) : size + 1]) for size in sizes]
    return sum(ways[fewest:]) > limit


def things_sold(state: RefereeState, player: Account, action: Action, size: int) -> list[str]:
    """The cards or the tokens of a sale, sorted. They are taken from the player."""
    of_cards = action.kind == "sell"
    rule = Rule.SELL if of_cards else Rule.SELL_RESOURCES
    held = player.hand if of_cards else player.tokens
    sold = list(action.cards if of_cards else action.resources)
    if too_many_ways(held, size, size, MOST_WAYS_TO_SELL if of_cards else MOST_WAYS_LISTED):
        if sold:
            raise state.foul(rule, "a sale with so many ways is chosen a piece at a time")
        while len(sold) < size:
            options = card_choices(held) if of_cards else resource_choices(held)
            piece = state.choice_among(player, options, rule)
            sold += piece.cards or piece.resources
            held.remove(sold[-1])
        return sorted(sold)
    for thing in sold:
        if thing not in held:
            raise state.foul(Rule.TURN if of_cards else rule, f"the player is short of {thing}")
        held.remove(thing)
    if len(sold) != size:
        raise state.foul(rule, f"a sale is of exactly {size}")
    return sold
