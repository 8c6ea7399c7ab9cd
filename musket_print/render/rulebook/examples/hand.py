"""A turn: a resource pays for an upgrade, which lands a catch; a sale pays for crew."""

from musket_print.deck.model import Card, Deck
from musket_print.deck.passives import Amounts
from musket_print.deck.rules import GOLD
from musket_print.engine.actions import Action
from musket_print.engine.events import Played, Sold
from musket_print.render.rulebook.examples.chest import Chest
from musket_print.render.rulebook.examples.scene import Scene, Seat, play_scene

_MOST_TRIED = 40  # cards of each type


def hand_scene(deck: Deck) -> Scene | None:
    chest, rules = Chest(deck, 4), deck.rules
    stowed = min(rules.hold_size, 1)
    size = rules.hand_size + stowed
    plan = _plan(deck, chest, size)
    # Cards to be played come last, so that the one in the hold was worth keeping.
    steps = sorted(plan, key=lambda step: step.kind == "play")
    cards = tuple(card for step in steps for card in step.cards)
    cards = chest.spare(size - len(cards)) + cards
    if len(cards) < size:
        return None
    seat = Seat(hand=cards[: rules.hand_size], hold=cards[rules.hand_size :])
    scene = play_scene(
        deck,
        "hand",
        [seat],
        lambda view, actions: min(actions, key=lambda action: _preference(action, plan)),
    )
    return scene if any(isinstance(event, Played | Sold) for event in scene.events) else None


def _plan(deck: Deck, chest: Chest, size: int) -> list[Action]:
    """What the player means to do, in order, with no more cards than they hold."""
    rules = deck.rules
    sold = rules.cards_per_gold if rules.cards_per_gold <= size else 0
    chain = _chain(deck, chest)[: size - sold] if size - sold > 1 else ()
    plan = [Action("play", (card,)) for card in chest.remove(*chain)]
    hired: tuple[str, ...] = ()
    if size > sold + len(chain):
        earned = min(sold, 1)
        hired = chest.take("crew", lambda card: card.cost.get(GOLD, 0) <= earned and not card.needs)
    plan.append(Action("sell", tuple(sorted(chest.spare(sold)))))
    return plan + [Action("play", (card,)) for card in hired]


def _chain(deck: Deck, chest: Chest) -> tuple[Card, ...]:
    """A resource, an upgrade that it pays for, and a catch that the upgrade is enough for."""
    rules = deck.rules
    catches = chest.cards("catch")[:_MOST_TRIED] if rules.catch_slots else []
    chains: list[tuple[Card, ...]] = []
    for resource in chest.cards("resource")[:_MOST_TRIED]:
        room = sum(resource.gives.values()) if rules.resource_slots_hold == "units" else 1
        for upgrade in chest.cards("upgrade")[:_MOST_TRIED]:
            if room <= rules.resource_slots and _covers(resource.gives, upgrade.cost):
                landed = [catch for catch in catches if _covers(upgrade.gives, catch.needs)]
                chains.append((resource, upgrade, *landed[-1:]))
    return max(chains, key=lambda chain: (len(chain), chain[0].gives != chain[1].cost), default=())


def _covers(have: Amounts, needed: Amounts) -> bool:
    return bool(needed) and all(have.get(name, 0) >= amount for name, amount in needed.items())


def _preference(action: Action, plan: list[Action]) -> int:
    planned = [(step.kind, step.cards) for step in plan]
    if (action.kind, action.cards) in planned:
        return planned.index((action.kind, action.cards))
    fallback = ("sell", "stow", "discard", "play")
    return len(plan) + (fallback.index(action.kind) if action.kind in fallback else len(fallback))
