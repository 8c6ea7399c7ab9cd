"""Cards that are worse than another in every way.

A set of cards is an integer with a bit for each, so a card is compared with thousands at once.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from musket_print.checks.reach import Reach
from musket_print.deck.model import Card
from musket_print.deck.problems import Problem, warning
from musket_print.deck.rules import Rules

Trait = tuple[str, ...]  # its first word says which part of the card it is from
Traits = dict[Trait, int]


def outclassed_cards(reach: Reach) -> Iterator[Problem]:
    """An upgrade that another trades in has a use that no better card has."""
    cards = [card for card in reach.cards if card.id in reach.playable]
    bases = {card.trade_in.card for card in cards if card.trade_in}
    for card, better in zip(cards, _betters(cards, reach.rules), strict=True):
        if better and card.id not in bases:
            message = f"{card.id} is worse than {better.id} in every way."
            fix = f"Make {card.id} cheaper, or give it something that {better.id} lacks."
            yield warning("outclassed", message, card.source.at(), fix, card.id)


def merits(card: Card) -> Traits:
    """More of each is better."""
    traits: Traits = {("type", card.type): 1}
    traits |= {("gives", key): amount for key, amount in card.gives.items()}
    if card.trade_in:
        traits["trade_in", card.trade_in.card] = 1
    if passive := card.passive:
        for effect, amounts in passive.effects().items():
            traits |= {(effect, str(passive.when), key): amount for key, amount in amounts.items()}
    return traits


def burdens(card: Card, rules: Rules) -> Traits:
    """Less of each is better."""
    parts = {"cost": dict(card.cost), "needs": dict(card.needs)}
    if card.type == "resource" and rules.resource_slots_hold == "units":
        parts["room"] = {"units": sum(card.gives.values())}
    if card.trade_in:
        parts["trade_in"] = dict(card.trade_in.cost)
    if card.passive:
        parts["if"] = {**card.passive.at_least, "behind": card.passive.behind}
    return {(part, key): n for part, amounts in parts.items() for key, n in amounts.items() if n}


def _betters(cards: Sequence[Card], rules: Rules) -> Iterator[Card | None]:
    """For each card, one that is better: the one that is in at the lowest player count."""
    ranked = sorted(cards, key=lambda card: min(mark for mark, n in card.copies.items() if n))
    good = {card.id: merits(card) for card in ranked}
    bad = {card.id: burdens(card, rules) for card in ranked}
    with_merit, with_burden = _at_least(good.values()), _at_least(bad.values())
    looks = {key: (frozenset(good[key].items()), frozenset(bad[key].items())) for key in good}
    alike: dict[object, int] = defaultdict(int)
    for bit, look in enumerate(looks.values()):
        alike[look] |= 1 << bit
    for card in cards:
        rivals = ~alike[looks[card.id]]
        for trait, amount in good[card.id].items():
            rivals &= with_merit[trait][amount]
        # A dear trade-in, or a passive with a condition, is still better than none.
        lacks = {"trade_in": not card.trade_in, "if": not card.passive}
        for trait, holders in with_burden.items():
            if not rivals:
                break
            if not lacks.get(trait[0]):
                rivals &= ~holders[bad[card.id].get(trait, 0) + 1]
        yield ranked[(rivals & -rivals).bit_length() - 1] if rivals else None


def _at_least(cards: Iterable[Traits]) -> dict[Trait, dict[int, int]]:
    """For each trait, the cards that have at least each amount in use, and at least one more."""
    exactly: dict[Trait, dict[int, int]] = defaultdict(lambda: defaultdict(int))
    for bit, traits in enumerate(cards):
        for trait, amount in traits.items():
            exactly[trait][amount] |= 1 << bit
    index: dict[Trait, dict[int, int]] = {}
    for trait, holders in exactly.items():
        index[trait], so_far = {}, 0
        for amount in sorted({1, *chain(holders, (n + 1 for n in holders))}, reverse=True):
            so_far |= holders.get(amount, 0)
            index[trait][amount] = so_far
    return index
