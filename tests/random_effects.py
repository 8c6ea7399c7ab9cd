"""Seeded effects and decks that mix every part of the language, and that the reader accepts.

    random_deck(seed)                  a whole deck, whose games may be slow to end, or never end
    random_effect(random, "crew")      one effect for a card of that type, or for a "ship"

`only={"draw", "gain"}` keeps to those outcomes and modifiers. Chains without end can arise.
"""

from dataclasses import replace
from random import Random

from musket_print.deck.frozen import FrozenDict
from musket_print.deck.keys import RULE_CHOICES
from musket_print.deck.model import CARD_TYPES, TradeIn
from musket_print.deck.passive_faults import (
    DEEDS,
    STANDING_WHO,
    TYPED_TRIGGERS,
    exchange_faults,
    faults,
)
from musket_print.deck.passive_scope import FIGHTS, normalized
from musket_print.deck.passives import (
    AGAINST,
    ALL,
    ANY,
    CARD_TRIGGERS,
    CHOICES,
    COMPARISONS,
    COUNTERS,
    DIE,
    EFFECTS,
    MEASURES,
    PAID_CARDS,
    RECORDED,
    REVEALED,
    THAT,
    THAT_MEASURES,
    TRAITS,
    TRIGGERS,
    WHO,
    CardFilter,
    Passive,
    single_conditions,
)
from musket_print.deck.rules import ATTRIBUTES, GOLD
from tests.decks import card, deck, ship

RESOURCES = ("wood", "iron")
RULE_RANGES = {
    "winning_gold": (4, 14),
    "hands_per_round": (1, 3),
    "hand_size": (2, 5),
    "cards_per_gold": (1, 3),
    "resources_per_gold": (1, 4),
    "evasion_factor": (0, 3),
    "resource_slots": (0, 4),
    "catch_slots": (0, 2),
    "hold_size": (0, 2),
    "tribute": (0, 2),
    "max_plunder": (0, 4),
    "minimum_bid": (0, 2),
    "starting_gold": (0, 3),
}


def random_effect(random, owner, resources=RESOURCES, cards=(), only=None):
    maker = _Maker(random, tuple(resources), tuple(cards), only)
    for _attempt in range(1000):
        effect = maker.effect(owner)
        if effect and not any(
            (*faults(effect, owner, resources), *exchange_faults([effect], owner))
        ):
            return normalized(effect)
    return None


def random_passive(random, owner, resources=RESOURCES, cards=(), only=None):
    """One to three effects."""
    count = random.choice([1, 1, 1, 1, 2, 2, 3])
    first, *rest = (random_effect(random, owner, resources, cards, only) for _ in range(count))
    effects = [first, *filter(None, rest)]
    if first and any(exchange_faults(effects, owner)):
        return first
    return first and replace(first, also=tuple(effects[1:]))


def random_deck(seed, only=None, **rules):
    random = Random(seed)
    ids = [f"card-{number}" for number in range(random.randint(8, 14))]
    maker, cards = _Maker(random, RESOURCES, tuple(ids), only), []
    for name in ids:
        cards.append(maker.card(name, cards))
    settings = {name: random.choice(values) for name, values in RULE_CHOICES.items()}
    settings |= {
        name: random.randint(*limits) for name, limits in RULE_RANGES.items() if maker.chance(0.3)
    }
    ships = [maker.ship(f"ship-{number}") for number in range(4)]
    return deck(*cards, ships=ships, resources=RESOURCES, **settings | rules)


class _Maker:
    def __init__(self, random, resources, cards, only):
        self.random, self.resources, self.cards, self.only = random, resources, cards, only
        self.effects = [effect for effect in EFFECTS if only is None or effect.name in only]
        self.goods = (GOLD, GOLD, ANY, *resources)
        # Of the many measures of what a player has done, a few at a time.
        recorded = random.sample([each for each in RECORDED if each not in REVEALED], 3)
        usual = [
            each for each in MEASURES if each not in (DIE, COUNTERS, *RECORDED, *THAT_MEASURES)
        ]
        self.measures = (*usual, *recorded, *resources, *cards[:2])

    def chance(self, rate):
        return self.random.random() < rate

    def amounts(self, keys, amount=None):
        chosen = self.random.choices(keys, k=1 + self.chance(0.2))
        return FrozenDict({key: amount(key) if amount else self.small() for key in chosen})

    def small(self):
        return self.random.choice([1, 1, 1, 2, 2, 3])

    def levels(self):
        return self.amounts(ATTRIBUTES, lambda _key: -1 if self.chance(0.15) else self.small())

    def passive(self, owner):
        return random_passive(self.random, owner, self.resources, self.cards, self.only)

    def ship(self, name):
        gives = self.levels() if self.chance(0.3) else FrozenDict()
        return replace(ship(name), gives=gives, passive=self.passive("ship"))

    def card(self, name, earlier):
        kind = self.random.choice([*CARD_TYPES, "upgrade", "crew"])
        fields = {"passive": self.passive(kind) if self.chance(0.75) else None}
        if kind == "resource":
            fields["gives"] = self.amounts((*self.resources, *self.resources, ANY))
        elif kind == "catch":
            if not fields["passive"] or self.chance(0.8):
                fields["gives"] = self.amounts([GOLD])
        elif self.chance(0.7):
            fields["gives"] = self.levels()
        if self.chance({"upgrade": 0.6, "crew": 0.7}.get(kind, 0.15)):
            usual = (GOLD,) * 6 if kind == "crew" else self.resources * 2
            fields["cost"] = self.amounts((*usual, *self.goods), lambda _key: 1 + self.chance(0.2))
        if self.chance(0.5 if kind == "catch" else 0.15):
            needed = [each for each in self.measures if each != name]
            fields["needs"] = self.amounts((*ATTRIBUTES * 3, *needed), lambda _key: 1)
        bases = [each.id for each in earlier if each.type == "upgrade"]
        if kind == "upgrade" and bases and self.chance(0.5):
            cost = self.amounts((*self.resources, ANY)) if self.chance(0.5) else FrozenDict()
            fields["trade_in"] = TradeIn(self.random.choice(bases), cost, only=self.chance(0.3))
            if self.chance(0.4):
                gives = self.random.choice([None, *ATTRIBUTES])
                fields["trade_in"] = replace(fields["trade_in"], card="", gives=gives)
            if fields["trade_in"].only:
                fields.pop("cost", None)
        copies = {2: self.random.randint(3, 7), self.random.choice([3, 4]): self.small()}
        return card(name, kind, copies, **fields)

    def effect(self, owner):
        modifiers = [effect for effect in self.effects if effect.standing]
        traits = [trait for trait, owners in TRAITS.items() if owner in owners]
        if traits and any(each.name == "trait" for each in modifiers) and self.chance(0.1):
            return Passive(trait=self.amounts(traits, lambda _key: 1))
        if owner != "ship" and modifiers and self.chance(0.25):
            fields = self.outcomes(modifiers, None) | self.counting(self.measures)
            fields |= self.conditions(die=False) if self.chance(0.25) else {}
            fields |= {"who": self.random.choice(STANDING_WHO)} if self.chance(0.2) else {}
            part = Passive(**fields)
            is_narrow = (part.discount or part.ignore) and self.chance(0.4)
            which = CardFilter(self.random.choice([None, *ATTRIBUTES]), 1)
            return replace(part, which=which) if is_narrow else self.aimed(part)
        return self.triggered(owner, 0)

    def triggered(self, owner, depth):
        when = self.random.choice([*TRIGGERS, "played", "played", "your_turn", "defending"])
        head = {"when": "round_end" if owner == "ship" else when}
        if owner != "ship":
            if when in DEEDS and self.chance(0.3):
                head["by"] = self.random.choice(["rival", "anyone"])
            if when in TYPED_TRIGGERS and self.chance(0.5):
                head["of"] = self.random.choice(CARD_TYPES)
            head["in_hold"] = not depth and self.chance(0.25 if when in FIGHTS else 0.06)
        if self.chance(0.2):
            head["once"] = self.random.choice(CHOICES["once"])
            head["times"] = 1 + self.chance(0.2)
        is_about_card = head["when"] in CARD_TRIGGERS and self.chance(0.6)
        return replace(self.on_that() if is_about_card else self.part(head["when"], depth), **head)

    def on_that(self):
        """A part that measures that card, or does something to it."""
        part, measure = self.part(None, 2), self.random.choice(THAT_MEASURES)
        names = [effect.name for effect in self.effects if THAT in effect.keys]
        if names and self.chance(0.6):
            return Passive(
                may=self.chance(0.4), **{self.random.choice(names): FrozenDict({THAT: ALL})}
            )
        if self.chance(0.3):
            return replace(part, per=measure)
        side, count = self.random.choice([("at_least", 1), ("at_most", 0), ("at_most", 1)])
        return replace(part, **{side: FrozenDict({measure: count})})

    def aimed(self, part):
        held = [(name, key) for name in part.modifiers for key in getattr(part, name)]
        if held and all(key in AGAINST.get(name, ()) for name, key in held) and self.chance(0.4):
            return replace(part, against=self.random.choice(CHOICES["against"]))
        return (
            replace(part, target=self.random.choice(CHOICES["target"]))
            if self.chance(0.07)
            else part
        )

    def narrowing(self, part):
        extras = {}
        if part.recover and self.chance(0.4):
            extras["among"] = self.random.randint(2, 5)
            if "deck" in part.recover:
                extras["rest"] = self.random.choice([None, *CHOICES["rest"]])
        elif {"hand", "hold"} & {*part.steal, *part.destroy} and self.chance(0.4):
            extras["among"] = ALL
        if part.selections or part.pay.keys() & PAID_CARDS.keys():
            if self.chance(0.4 if part.recover else 0.2):
                extras["only"] = self.random.choice(CARD_TYPES)
            if self.chance(0.2):
                gives = self.random.choice([None, None, *ATTRIBUTES, GOLD, *self.resources])
                least, most = self.random.choice([(0, 1), (1, None), (1, 2), (0, 0)])
                extras["which"] = CardFilter(gives) if gives else CardFilter(None, least, most)
        return extras

    def part(self, when, depth):
        fields = self.outcomes(self.effects, when) | self.counting((*self.measures, DIE, DIE))
        nesting = (0.14, 0.08, 0)[depth]
        if self.chance(0.25):
            fields |= self.conditions(die=True)
        if self.chance(0.15):
            fields["may"] = True
        elif self.chance(0.12):
            fields["pay"] = self.amounts((*self.goods * 2, *PAID_CARDS), lambda _key: 1)
        can_fail = fields.keys() & {"may", "pay", "at_least", "at_most", "behind", "leading"}
        if self.chance(nesting):
            options = range(2 + self.chance(0.2))
            fields["either"] = tuple(self.part(when, depth + 1) for _option in options)
        if self.chance(nesting):
            fields["then"] = self.part(when, depth + 1)
        elif self.chance(nesting / 2):
            fields["steps"] = tuple(self.part(when, depth + 1) for _ in range(2 + self.chance(0.3)))
        elif self.chance(nesting):
            fields["later"] = self.triggered(None, depth + 1)
        if can_fail and self.chance(3 * nesting):
            fields["otherwise"] = self.part(when, depth + 1)
        if self.chance(0.18):
            fields["who"] = self.random.choice(WHO)
        if fields.keys() & (
            inner := {"either", "then", "steps", "later", "otherwise"}
        ) and self.chance(0.4):
            kept = {*inner, "who", "may", "pay", "at_least", "at_most"}
            return Passive(**{key: fields[key] for key in fields.keys() & kept})
        part = self.aimed(Passive(**fields))
        extras = self.narrowing(part)
        if part.uses("aimed") and self.chance(0.5):
            extras["whom"] = self.random.choice(CHOICES["from"])
        if part.uses("received") and self.chance(0.4):
            extras["into"] = self.random.choice(CHOICES["into"])
        if part.play and part.modifiers:
            extras["lasts"] = self.random.choice(["play", "play", "round"])
        elif part.modifiers and self.chance(0.5):
            extras["lasts"] = self.random.choice(["game", *CHOICES["lasts"]])
        if (part.reveal or part.add_counters) and not part.goes_on and depth < 2:
            measure = self.random.choice(REVEALED) if part.reveal else COUNTERS
            counted = self.random.choice([{"per": measure}, {"at_least": FrozenDict({measure: 1})}])
            extras["then"] = replace(self.part(when, 2), **counted)
        elif part.selections and not part.goes_on and depth < 2 and self.chance(0.4):
            extras["then"] = self.on_that()
        return replace(part, **extras) if extras else part

    def outcomes(self, effects, when):
        if when in ("defending", "boarding") and self.chance(0.3):
            effects = [
                effect for effect in effects if effect.name in ("cancel", "redirect")
            ] or effects
        # Outcomes are fewer than modifiers in a real deck's triggers.
        weights = [
            1 if effect.standing else 3 if effect.name == "gain" else 2 for effect in effects
        ]
        chosen = self.random.choices(effects, weights, k=1 + self.chance(0.25) + self.chance(0.05))
        return {effect.name: self.value(effect) for effect in chosen}

    def value(self, effect):
        def amount(key):
            if key in effect.only_all or (effect.allows_all(key) and self.chance(0.15)):
                return ALL
            if effect.only_one:
                return 1
            negative = effect.standing and key not in effect.never_negative and self.chance(0.25)
            return -self.small() if negative else self.small()

        if effect.form == "flag":
            return True
        if effect.form == "number":
            return amount("")
        keys = self.goods if effect.takes_resources else effect.keys
        return self.amounts(keys, (lambda _key: 1) if effect.form == "words" else amount)

    def counting(self, measures):
        if not self.chance(0.15):
            return {}
        every, most = self.random.choice([1, 1, 2, 3]), self.random.choice([0, 0, 1, 3])
        whose = self.random.choice(CHOICES["whose"]) if self.chance(0.2) else None
        counting = {"every": every, "most": most, "whose": whose, "beyond": int(self.chance(0.2))}
        return {"per": self.random.choice(measures), **counting}

    def conditions(self, die):
        fields = {}
        for kind in self.random.choices(range(6 + 2 * die), k=1 + self.chance(0.2)):
            if kind == 0:
                fields["behind"] = True
            elif kind == 1:
                fields["at_least"] = self.amounts(self.measures)
            elif kind == 2:
                fields["at_most"] = self.amounts(self.measures, lambda _key: self.small() - 1)
            elif kind == 3 and self.chance(0.4):
                fields["rival_at_most"] = self.amounts(self.measures, lambda _key: self.small() - 1)
            elif kind == 3:
                fields["rival_has"] = self.amounts(self.measures)
            elif kind < 6:
                measure = self.random.choice([GOLD] * 9 + [*self.measures])
                fields[self.random.choice(COMPARISONS)] = (measure,)
            else:
                side, roll = ("at_least", 2) if kind == 6 else ("at_most", 1)
                roll += self.random.randint(0, 4)
                fields[side] = FrozenDict({**fields.get(side, {}), DIE: roll})
        if self.chance(0.25) and (negated := tuple(single_conditions(Passive(**fields)))):
            limits = {key: fields[key] for key in fields.keys() & {"at_least", "at_most"}}
            return limits | {"negated": negated}
        return fields
