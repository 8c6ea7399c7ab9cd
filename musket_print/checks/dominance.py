"""Cards that are worse than another in every way.

A set of cards is an integer with a bit for each, so a card is compared with thousands at once.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import chain
from operator import or_

from musket_print.checks.reach import Reach
from musket_print.deck.model import Card
from musket_print.deck.passives import Passive
from musket_print.deck.problems import Problem, warning
from musket_print.deck.rules import Rules
from musket_print.i18n import _, listed

Trait = tuple[str, ...]  # its first word says which part of the card it is from
Traits = dict[Trait, int]

# More of these is always better. Any other effect is compared only with one that is the same.
_BENEFITS = ("gain", "take", "rivals_lose", "draw", "bonus", "slots", "discount", "plunder")
_BLAMED_FROM = 3  # a card that beats so many is itself the fault
_MOST_NAMED = 12


def outclassed_cards(reach: Reach) -> Iterator[Problem]:
    """A card's own text may make it better or worse, so such cards are not compared."""
    cards = [card for card in reach.cards if card.id in reach.playable and card.simulated]
    # So that a card is said to be worse than one that is in every game that it is in.
    cards.sort(key=lambda card: min(mark for mark, copies in card.copies.items() if copies))
    betters = dict(zip((card.id for card in cards), _betters(cards, reach.rules), strict=True))
    named, labels = _named_by_others(reach), {card.id: card.label for card in cards}
    beaten = {name: bits for name, bits in betters.items() if bits and name not in named}
    any_better = reduce(or_, beaten.values(), 0)
    victims = {
        bit: [name for name, bits in beaten.items() if bits & 1 << bit]
        for bit, card in enumerate(cards)
        if any_better & 1 << bit and not betters[card.id]
    }
    for bit in sorted(victims, key=lambda bit: -len(victims[bit])):
        if len(names := [name for name in victims[bit] if name in beaten]) >= _BLAMED_FROM:
            yield _too_good(cards[bit], [labels[name] for name in names])
            for name in names:
                del beaten[name]
    for card in reach.cards:
        if bits := beaten.get(card.id):
            yield _too_poor(card, cards[(bits & -bits).bit_length() - 1])


def _too_good(card: Card, worse: list[str]) -> Problem:
    names = listed(worse) if len(worse) <= _MOST_NAMED else ", ".join([*worse[:_MOST_NAMED], "…"])
    message = _("{card} is better in every way than {count} cards: {cards}.")
    message = message.format(card=card.label, count=len(worse), cards=names)
    fix = _("Make {card} dearer, or let it give less.").format(card=card.label)
    return warning("outclassed", message, card.source.at(), fix, card.id)


def _too_poor(card: Card, better: Card) -> Problem:
    names = {"card": card.label, "better": better.label}
    message = _("{card} is worse than {better} in every way.").format(**names)
    fix = _("Make {card} cheaper, or give it something that {better} lacks.").format(**names)
    return warning("outclassed", message, card.source.at(), fix, card.id)


def _named_by_others(reach: Reach) -> set[str | None]:
    """A card that is traded in, needed or counted has a use that no better card has."""
    names: set[str | None] = set()
    for card in reach.cards:
        if card.id in reach.playable:
            names.update(card.needs, [card.trade_in.card] if card.trade_in else [])
    for part in (part for passive in reach.effects for part in passive.parts()):
        names.update(part.at_least, part.at_most, part.compared, [part.per])
    return names


def may_have_drawback(card: Card) -> bool:
    return min(card.gives.values(), default=0) < 0 or not all(map(_is_benefit, card.passives))


def _is_benefit(passive: Passive) -> bool:
    """Whether it is a trigger, plain conditions and benefits, and nothing else."""
    kept = {name: getattr(passive, name) for name in ("when", "at_least", "behind", *_BENEFITS)}
    amounts = (amount for each in passive.effects().values() for amount in each.values())
    return replace(passive, also=()) == Passive(**kept) and min(amounts, default=0) > 0


def _traits(card: Card, rules: Rules) -> tuple[Traits, Traits]:
    """Its merits, of which more is better, and its burdens, of which less is."""
    merits: Traits = {("type", card.type): 1}
    merits |= {("gives", key): amount for key, amount in card.gives.items() if amount > 0}
    burdens: Traits = {("gives", key): -amount for key, amount in card.gives.items() if amount < 0}
    parts = {"cost": dict(card.cost), "needs": dict(card.needs)}
    if card.type == "resource" and rules.resource_slots_hold == "units":
        parts["room"] = {"units": sum(card.gives.values())}
    if card.trade_in:
        merits["trade_in", card.trade_in.written] = 1
        parts |= {"trade_in": dict(card.trade_in.cost), "only": {"": card.trade_in.only}}
    benefit = next(filter(_is_benefit, card.passives), None)
    if benefit:
        for effect, amounts in benefit.effects().items():
            merits |= {(effect, str(benefit.when), key): amount for key, amount in amounts.items()}
        parts["if"] = {**benefit.at_least, "behind": benefit.behind}
    if others := [replace(each, also=()) for each in card.passives if each is not benefit]:
        merits["effects", repr(others)] = burdens["effects", repr(others)] = 1
    burdens |= {(part, key): n for part, each in parts.items() for key, n in each.items() if n}
    return merits, burdens


def _betters(cards: Sequence[Card], rules: Rules) -> Iterator[int]:
    """For each card, the set of those that are better."""
    traits = [_traits(card, rules) for card in cards]
    with_merit = _at_least(merits for merits, _burdens in traits)
    with_burden = _at_least(burdens for _merits, burdens in traits)
    keys = [(frozenset(merits.items()), frozenset(burdens.items())) for merits, burdens in traits]
    twins: dict[object, int] = defaultdict(int)
    for bit, key in enumerate(keys):
        twins[key] |= 1 << bit
    for card, (merits, burdens), key in zip(cards, traits, keys, strict=True):
        rivals = ~twins[key]
        for trait, amount in merits.items():
            rivals &= with_merit[trait][amount]
        # A dear trade-in, or a benefit with a condition, is still better than none.
        lacks = {"trade_in": not card.trade_in, "if": not any(map(_is_benefit, card.passives))}
        for trait, holders in with_burden.items():
            if not rivals:
                break
            if not lacks.get(trait[0]):
                rivals &= ~holders[burdens.get(trait, 0) + 1]
        yield rivals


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
