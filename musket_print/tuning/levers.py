"""The numbers on a card that `tune` may change, and which way makes the card stronger."""

from collections.abc import Iterator
from dataclasses import dataclass

from musket_print.deck.edits import Edit
from musket_print.deck.keys import PASSING_TYPES
from musket_print.deck.limits import LARGEST_NUMBER
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.passives import Amounts
from musket_print.deck.rules import GOLD

STRONGER, WEAKER = 1, -1


@dataclass(frozen=True, slots=True)
class Lever:
    card: str
    field: str
    value: int
    sign: int  # STRONGER if more of it helps the card's owner
    least: int

    def pulled(self, way: int, step: int) -> Edit | None:
        """None if the number cannot go that way."""
        value = min(max(self.least, self.value + way * self.sign * step), LARGEST_NUMBER)
        return None if value == self.value else Edit(self.card, self.field, value)

    def steps(self) -> list[int]:
        """The likeliest first. A large number gets large steps too."""
        value = self.value
        return list(dict.fromkeys(filter(None, (1, value // 2, 2, value - 1, 3, value * 2 // 3))))


def levers(deck: Deck, item: Card | Ship) -> list[Lever]:
    """The largest of each kind first. A locked card has none."""
    if item.locked:
        return []
    found: list[Lever] = []
    if isinstance(item, Card):
        # A card keeps giving what it gave, so that it stays the card that its name says.
        spare = item.type not in PASSING_TYPES and item.passive is not None
        found += _levers(item, "gives", item.gives, STRONGER, last_may_go=spare)
        found += _levers(item, "cost", item.cost or _no_cost(deck, item), WEAKER)
        found += _levers(item, "needs", item.needs, WEAKER)
        if item.trade_in:
            found += _levers(item, "trade_in.cost", item.trade_in.cost, WEAKER)
    if passive := item.passive:
        effects = passive.effects()
        for name, amounts in effects.items():
            found += _levers(item, f"passive.{name}", amounts, STRONGER, len(effects) > 1)
        found += _levers(item, "passive.if", passive.at_least, WEAKER)
    return found


def _levers(
    item: Card | Ship,
    holder: str,
    amounts: Amounts | dict[str, int],
    sign: int,
    last_may_go: bool = True,
) -> Iterator[Lever]:
    least = 0 if last_may_go or len(amounts) > 1 else 1
    for key, value in sorted(amounts.items(), key=lambda pair: -pair[1]):
        yield Lever(item.id, f"{holder}.{key}", value, sign, least)


def _no_cost(deck: Deck, card: Card) -> dict[str, int]:
    """What a free card would be paid with: for an upgrade, what its like are paid with."""
    if card.type != "upgrade":
        return {GOLD: 0} if card.type == "crew" else {}
    alike = [
        each for each in deck.cards if each.type == "upgrade" and each.gives.keys() & card.gives
    ]
    paid = [resource for each in alike for resource in each.cost] or list(deck.resources)
    return {max(paid, key=paid.count): 0} if paid else {}
