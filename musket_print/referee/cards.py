"""A deck as the referee reads it: what each card says, worked out once."""

from functools import lru_cache
from typing import Final, final

from musket_print.deck.model import Card, Deck, Ship, TradeIn
from musket_print.deck.passives import ANY, CARD_TRIGGERS, EFFECT, STAND_INS, Amounts, Passive
from musket_print.deck.play_key import PlayKey
from musket_print.deck.rules import ATTRIBUTES, GOLD

OutcomeKey = tuple[str, str, int]  # `gain: {wood: 2}` is ("gain", "wood", 2)

PLACE_OF: Final = {
    "resource": "resources",
    "upgrade": "upgrades",
    "catch": "catches",
    "crew": "crew",
    "ship": "ship",
}


@final
class Clause:
    """An effect, or a part within one. `number` is that of the effect on its card."""

    def __init__(self, written: Passive, card: str, number: int, outer: "Clause | None") -> None:
        self.written = written
        self.card = card
        self.number = number
        self.when: str = written.when or ""
        self.once: str = written.once or ("turn" if written.when == "your_turn" else "")
        self.is_conditional = bool(written.conditions)
        self.rolls: bool = written.rolls
        self.minds_that: bool = (
            outer.minds_that if outer else any(part.speaks_of_that for part in written.parts())
        )
        # Whether "that card" is the trigger's, so that only a `pick` or a `mark` changes it.
        self.has_card: bool = written.when in CARD_TRIGGERS or bool(outer and outer.has_card)
        self.copies: bool = any(part.copy for part in written.parts())
        self.filtered: str = written.filtered or ""
        self.rival: str = written.target or written.against or ""
        self.entries: list[OutcomeKey] = [
            (name, key, amount)
            for name, amounts in written.effects().items()
            for key, amount in amounts.items()
        ]
        self.modifiers: dict[str, int] = {  # named as in "bonus.attack"
            f"{name}.{key}": amount for name, key, amount in self.entries if is_modifier(name)
        }
        self.either: list[Clause] = [self._within(part) for part in written.either]
        following = [written.then] if written.then else list(written.steps)
        self.following: list[Clause] = [self._within(part) for part in following]
        self.later: Clause | None = self._within(written.later) if written.later else None
        self.otherwise: Clause | None = None
        if written.otherwise:
            self.otherwise = self._within(written.otherwise)

    def allows(self, card: "CardFacts") -> bool:
        """By its `only`."""
        which, cost = self.written.which, card.as_that["that_cost"]
        if self.written.only not in (None, card.type):
            return False
        if which is None:
            return True
        is_in_range = which.min_cost <= cost and (which.max_cost is None or cost <= which.max_cost)
        return is_in_range and (which.gives is None or card.gives.get(which.gives, 0) > 0)

    def _within(self, part: Passive) -> "Clause":
        return Clause(part, self.card, self.number, self)


@final
class CardFacts:
    """A loot card or a ship. Resources are listed by name, once for each unit."""

    def __init__(self, printed: Card | Ship, wild: str) -> None:
        self.id: str = printed.id
        self.type: str = printed.type if isinstance(printed, Card) else "ship"
        self.place = PLACE_OF[self.type]
        self.gold: int = printed.gives.get(GOLD, 0) if self.type == "catch" else 0
        self.units = units_in(printed.gives) if self.type == "resource" else []
        self.named_units = [unit for unit in self.units if unit != wild]
        self.wild_units = len(self.units) - len(self.named_units)

        self.needs: list[tuple[str, int]] = []
        self.gives: Amounts = printed.gives
        self.wage = 0
        self.cost: list[str] = []
        self.trade_in: TradeIn | None = None
        if isinstance(printed, Card):
            self.needs = list(printed.needs.items())
            self.wage, self.cost = printed.cost.get(GOLD, 0), units_in(printed.cost)
            self.trade_in = printed.trade_in

        self.as_that: dict[str, int] = {  # its measures, as "that card"
            **{f"that_{name}": max(0, printed.gives.get(name, 0)) for name in ATTRIBUTES},
            "that_gold": self.gold,
            "that_cost": self.wage + len(self.cost),
            f"that_{self.type}": 1,
        }
        self.standing: list[Clause] = []
        self.always: list[tuple[str, int]] = []  # its levels and its plain standing modifiers
        self.depending: list[Clause] = []  # standing modifiers with `if`, `per` or `who`
        self.triggered: list[Clause] = []
        self.traits: set[str] = {trait for effect in printed.passives for trait in effect.trait}
        self.has_counters: bool = any(
            part.uses_counters for effect in printed.passives for part in effect.parts()
        )
        if self.type not in ("resource", "catch"):
            self.always = [(f"bonus.{name}", points) for name, points in printed.gives.items()]
        for number, written in enumerate(printed.passives):
            effect = Clause(written, self.id, number, None)
            if effect.when:
                self.triggered.append(effect)
                continue
            self.standing.append(effect)
            is_narrow = written.against or effect.filtered
            if effect.is_conditional or written.per or written.who != "you" or is_narrow:
                self.depending.append(effect)
            else:
                self.always += effect.modifiers.items()


@final
class DeckFacts:
    def __init__(self, deck: Deck) -> None:
        self.resources: list[str] = sorted(deck.resources)
        self.wild: str = "" if ANY in deck.resources else ANY
        self.card = {name: CardFacts(printed, self.wild) for name, printed in deck.printed.items()}
        effects = [effect for printed in deck.printed.values() for effect in printed.passives]
        parts = [part for effect in effects for part in effect.parts()]
        self.triggers: set[str] = {part.when for part in parts if part.when}
        # Holds are asked about at these: the trigger, and whether it is the player's own doing.
        self.hold_triggers: set[tuple[str, bool]] = {
            (effect.when, own_doing)
            for effect in effects
            for own_doing in (True, False)
            if effect.when and effect.in_hold and effect.by != ("rival" if own_doing else "you")
        }
        self.has_limited_uses: bool = any(each.once or each.when == "your_turn" for each in parts)
        self.has_rivalries: bool = any(part.against for part in parts)
        self.goal_varies: bool = any(
            "winning_gold" in part.adjust or "win" in part.cannot for part in parts
        )
        self.has_stand_ins: bool = any(word in STAND_INS for part in parts for word in part.can)
        self.has_discounts: bool = any(part.discount.keys() - {GOLD} for part in parts)


def units_in(amounts: Amounts) -> list[str]:
    return [good for good in sorted(amounts) if good != GOLD for _unit in range(amounts[good])]


def is_modifier(name: str) -> bool:
    return EFFECT[name].standing


def facts_of(deck: Deck) -> DeckFacts:
    return _facts_of(PlayKey(deck))


@lru_cache(maxsize=8)
def _facts_of(key: PlayKey) -> DeckFacts:
    return DeckFacts(key.deck)
