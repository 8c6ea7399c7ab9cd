"""The numbers on a card that `tune` may change, and which way makes the card stronger."""

from collections.abc import Iterator
from dataclasses import dataclass

from musket_print.deck.edits import Edit
from musket_print.deck.keys import PASSING_TYPES
from musket_print.deck.limits import LARGEST_NUMBER
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.passive_format import numbers, with_number
from musket_print.deck.passives import Amounts, Passive
from musket_print.deck.rules import GOLD

STRONGER, WEAKER = 1, -1
# More of these is usually worse for an effect's owner. Games decide, since both ways are tried.
_DRAWBACKS = frozenset(
    {"if", "pay", "lose", "give", "discard", "hand_over", "put_back", "every", "beyond", "min_cost"}
)


@dataclass(frozen=True, slots=True)
class TunableNumber:
    card: str
    field: str
    value: int
    sign: int  # STRONGER if more of it helps the card's owner. For an effect, only a guess.
    may_be_zero: bool

    @property
    def is_in_effect(self) -> bool:
        return self.field.startswith("passive.")

    def moved(self, way: int, step: int) -> Edit | None:
        """None if the number cannot go that way. It never changes sign."""
        side = -1 if self.value < 0 else 1
        size = side * (self.value + way * self.sign * step)
        value = side * min(max(0 if self.may_be_zero else 1, size), LARGEST_NUMBER)
        return None if value == self.value else Edit(self.card, self.field, value)

    def steps(self) -> list[int]:
        """The likeliest first. A large number gets large steps too."""
        size = abs(self.value)
        steps = (1, size // 2, 2, size - 1, 3, size * 2 // 3)
        return list(dict.fromkeys(step for step in steps if step > 0))


def is_tunable(item: Card | Ship) -> bool:
    """The bots ignore a card's own text, so games cannot say what its numbers should be."""
    return item.simulated and not item.locked


def tunable_numbers(deck: Deck, item: Card | Ship) -> list[TunableNumber]:
    """The largest of each kind first."""
    if not is_tunable(item):
        return []
    # A card keeps giving what it gave, so that it stays the card that its name says.
    is_passing = isinstance(item, Card) and item.type in PASSING_TYPES
    found = [*_amounts(item, "gives", item.gives, STRONGER, bool(item.passive) and not is_passing)]
    if isinstance(item, Card):
        found += _amounts(item, "cost", item.cost or _free_cost(deck, item), WEAKER)
        found += _amounts(item, "needs", item.needs, WEAKER)
        if item.trade_in:
            found += _amounts(item, "trade_in.cost", item.trade_in.cost, WEAKER)
    if item.passive:
        in_effects = _effect_numbers(item.id, item.passive)
        found += sorted(in_effects, key=lambda each: (-each.sign, -abs(each.value)))
    return found


def _amounts(
    item: Card | Ship,
    holder: str,
    amounts: Amounts | dict[str, int],
    sign: int,
    may_be_empty: bool = True,
) -> Iterator[TunableNumber]:
    for key, value in sorted(amounts.items(), key=lambda pair: -pair[1]):
        may_be_zero = may_be_empty or len(amounts) > 1
        yield TunableNumber(item.id, f"{holder}.{key}", value, sign, may_be_zero)


def _effect_numbers(card: str, passive: Passive) -> Iterator[TunableNumber]:
    for path, value in numbers(passive).items():
        keys = path.split(".")
        sign = WEAKER if _DRAWBACKS.intersection(keys) and "at_most" not in keys else STRONGER
        keeps_every_part = _active_parts(with_number(passive, path, 0)) == _active_parts(passive)
        # A `most` or `among` of 0 means no limit, which is not the next step down from 1.
        may_be_zero = keeps_every_part and keys[-1] not in ("times", "every", "most", "among")
        yield TunableNumber(card, f"passive.{path}", value, sign, may_be_zero)


def _active_parts(passive: Passive | None) -> int:
    effects = (passive, *passive.also) if passive else ()
    return sum(bool(part.effects()) for effect in effects for part in effect.parts())


def _free_cost(deck: Deck, card: Card) -> dict[str, int]:
    """What a free card would be paid with.

    For an upgrade, what similar ones are mostly paid with. Several free ones take the resources in
    turn, since one resource would run short if all were charged in it.
    """
    if card.type != "upgrade":
        return {GOLD: 0} if card.type == "crew" else {}
    alike = [
        each for each in deck.cards if each.type == "upgrade" and each.gives.keys() & card.gives
    ]
    paid = [resource for each in alike for resource in each.cost]
    resources = sorted(deck.resources, key=lambda resource: -paid.count(resource))
    earlier = sum(not each.cost and each.id < card.id for each in alike)
    return {resources[earlier % len(resources)]: 0} if resources else {}
