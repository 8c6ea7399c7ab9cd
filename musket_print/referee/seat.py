"""The referee's own account of one player."""

from musket_print.deck.model import Card, Ship
from musket_print.deck.rules import ATTRIBUTES, GOLD, Rules
from musket_print.engine.events import Ids


def units(card: Card) -> Ids:
    """A resource card's worth in tokens."""
    worth: Ids = ()
    for good in sorted(card.gives):
        worth += (good,) * card.gives[good]
    return worth


class Seat:
    def __init__(self, number: int, ship: Ship, rules: Rules) -> None:
        self.number = number
        self.ship = ship
        self.gold = rules.starting_gold
        self.level = dict.fromkeys(ATTRIBUTES, 0)  # bonuses included
        self.bonuses: list[tuple[str, int]] = []
        self.hand: list[str] = []
        self.hold: list[str] = []
        self.aboard: Ids = ()
        self.resources: Ids = ()
        self.catches: Ids = ()
        self.tokens: Ids = ()  # sorted
        self.units_on_cards = 0
        self.crew = 0
        self.triggered: list[Card] = []  # cards aboard that wait for a trigger, as played
        self.slots = {
            "resource": rules.resource_slots,
            "catch": rules.catch_slots,
            "hold": rules.hold_size,
        }
        self.discount: dict[str, int] = {}
        self.plunder = {"taken": 0, "suffered": 0}

    def embark(self, card: Card) -> None:
        self.aboard += (card.id,)
        self._count(card, +1)
        if card.passive and card.passive.when not in (None, "played"):
            self.triggered.append(card)

    def give_up(self, card: Card) -> None:
        """The earliest copy leaves, and with it all that it gave."""
        self.aboard = without(self.aboard, card.id)
        self._count(card, -1)
        if card in self.triggered:
            self.triggered.remove(card)

    def _count(self, card: Card, sign: int) -> None:
        if card.type == "crew":
            self.crew += sign
        for attribute, points in card.gives.items():
            self.level[attribute] += sign * points
        if (passive := card.passive) and passive.when is None:
            for mine, change in (
                (self.slots, passive.slots),
                (self.discount, passive.discount),
                (self.plunder, passive.plunder),
            ):
                for key, amount in change.items():
                    mine[key] = mine.get(key, 0) + sign * amount

    def lose_bonuses(self) -> None:
        while self.bonuses:
            attribute, points = self.bonuses.pop()
            self.level[attribute] -= points

    def has(self, good: str) -> int:
        """Gold or tokens; never what is on resource cards."""
        return self.gold if good == GOLD else self.tokens.count(good)

    def add(self, good: str, amount: int) -> None:
        if good == GOLD:
            self.gold += amount
        else:
            others = [token for token in self.tokens if token != good]
            self.tokens = tuple(sorted(others + [good] * (self.has(good) + amount)))

    def free_units(self) -> int:
        """Room for resources under `resource_slots_hold: units`."""
        return self.slots["resource"] - self.units_on_cards - len(self.tokens)

    def measure(self, name: str) -> int:
        if name == "crew":
            return self.crew
        if name == "upgrades":
            return len(self.aboard) - self.crew
        if name == "catches":
            return len(self.catches)
        if name == "resources":
            return self.units_on_cards + len(self.tokens)
        return self.level[name]


def without(ids: Ids, one: str) -> Ids:
    """Drops the first copy. Raises ValueError if there is none."""
    at = ids.index(one)
    return ids[:at] + ids[at + 1 :]
