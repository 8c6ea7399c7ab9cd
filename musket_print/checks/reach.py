"""The most that one player could ever have, with every card and all the luck.

Each figure errs on the high side, so a card that is out of this reach is out of every game's.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

from musket_print.deck.model import Card, Deck
from musket_print.deck.passives import Amounts, Passive
from musket_print.deck.rules import GOLD


class Obstacle(NamedTuple):
    code: str
    field: str  # where it is written on the card
    cause: str
    fix: str


class Reach:
    def __init__(self, deck: Deck, players: int) -> None:
        self.rules = rules = deck.rules
        self.players = players
        self.cards = [card for card in deck.cards if card.copies_for(players)]
        self.playable: set[str] = set()
        self.most: Counter[str] = Counter()  # attributes, and crew
        self.bonus_a_card: Counter[str] = Counter()  # from passives that can fire again and again
        self.discount: Counter[str] = Counter()
        self.slots = Counter(
            resource=rules.resource_slots, catch=rules.catch_slots, hold=rules.hold_size
        )
        self.supplied = {good for ship in deck.ships if ship.passive for good in ship.passive.gain}
        self.traded_for: dict[str, list[Card]] = defaultdict(list)
        for card in self.cards:
            if card.trade_in:
                self.traded_for[card.trade_in.card].append(card)
        self._grow()

    def _grow(self) -> None:
        """Plays all that can be played, until nothing more comes within reach."""
        # Easiest first, and each base before what it is traded for: long chains take one pass.
        waiting = sorted(self.cards, key=lambda card: sum({**card.needs, **card.cost}.values()))
        while True:
            untried = waiting[::-1]
            while untried:
                card = untried.pop()
                if card.id not in self.playable and self._can_play(card):
                    self._play(card)
                    untried += self.traded_for.get(card.id, ())
            left = [card for card in waiting if card.id not in self.playable]
            if len(left) == len(waiting):
                return
            waiting = left

    def _can_play(self, card: Card) -> bool:
        return not self.obstacle(card) or self.can_trade_in(card)

    def can_trade_in(self, card: Card) -> bool:
        trade = card.trade_in
        return bool(trade and trade.card in self.playable and not self.unpayable(trade.cost))

    def _play(self, card: Card) -> None:
        self.playable.add(card.id)
        copies = card.copies_for(self.players)
        if card.type == "resource":
            self.supplied.update(card.gives)
        elif card.type != "catch":
            self.most.update(times(copies, card.gives))
        if card.type == "crew":
            self.most["crew"] += copies
        if card.passive:
            self._count_passive(card, card.passive, copies)

    def _count_passive(self, card: Card, passive: Passive, copies: int) -> None:
        """Its condition is taken to hold. A bonus from the exchange on is gone by the next hand."""
        self.supplied.update(passive.gain)
        self.slots.update(times(copies, passive.slots))
        self.discount.update(times(copies, passive.discount))
        comes_back = card.type == "resource" or card.id in self.traded_for
        if passive.when == "sale" or (passive.when == "played" and comes_back):
            self.bonus_a_card.update(times(copies, passive.bonus))
        elif passive.when == "played":
            self.most.update(times(copies, passive.bonus))

    def highest(self, measure: str) -> int:
        cards_a_round = self.rules.hands_per_round * self.rules.hand_size + self.slots["hold"]
        return self.most[measure] + cards_a_round * self.bonus_a_card[measure]

    def obstacle(self, card: Card) -> Obstacle | None:
        """Why nobody can play the card, trade-ins aside."""
        if card.type == "upgrade":
            return self.unpayable(card.cost)
        if card.type != "crew" and not self.slots[card.type]:
            cause = f"no ship has a {card.type} slot"
            return Obstacle("no-room", "type", cause, f"Raise {card.type}_slots in the rules.")
        if card.type == "resource":
            return self._too_big("gives", sum(card.gives.values()))
        for measure, least in card.needs.items():
            if least > (most := self.highest(measure)):
                cause = f"it needs {measure} {least}, and nobody can have more than {most} first"
                fix = f"Lower what it needs, or add cards that bring more {measure}."
                return Obstacle("out-of-reach", f"needs.{measure}", cause, fix)
        return self._too_dear(card.cost.get(GOLD, 0))

    def unpayable(self, cost: Amounts) -> Obstacle | None:
        due = +(Counter(cost) - Counter({good: self.discount[good] for good in cost}))
        for good in due:
            if good not in self.supplied:
                cause = f"it costs {good}, which no playable card or passive supplies"
                fix = f"Add a card that gives {good} at that player count, or change the cost."
                return Obstacle("no-supply", f"cost.{good}", cause, fix)
        return self._too_big("cost", due.total())

    def _too_big(self, field: str, units: int) -> Obstacle | None:
        """Under `cards`, tokens take no room and build up from round to round."""
        room = self.slots["resource"]
        if self.rules.resource_slots_hold == "cards" or units <= room:
            return None
        cause = f"it takes room for {units} resources, and the slots hold at most {room}"
        return Obstacle("no-room", field, cause, "Use fewer resources, or raise resource_slots.")

    def _too_dear(self, cost: int) -> Obstacle | None:
        goal = self.rules.winning_gold
        if self.rules.win_check != "at_once" or cost - self.discount[GOLD] < goal:
            return None
        cause = f"it costs {cost} gold, and anyone who holds {goal} has already won"
        return Obstacle("too-dear", f"cost.{GOLD}", cause, "Lower its cost.")


def times(copies: int, amounts: Amounts) -> dict[str, int]:
    return {key: copies * amount for key, amount in amounts.items()}
