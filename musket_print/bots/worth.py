"""What each card is worth on one deck at one player count, in gold. learning.py measures it."""

from typing import Final, NamedTuple, final

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine.cards import CompiledCard, CompiledDeck

# However many cards want a resource, a token in hand is worth less than the card that it buys.
_MOST_ASKED_FOR: Final = 0.08


class Measured(NamedTuple):
    """The figures of one card or ship, as they are cached and sent to workers.

    An effect's income is a base, plus so much when its condition holds now. In combat it is plus
    so much for each fight that its owner would start, or suffer.
    """

    played: float = 0.0  # putting it in play, less its price
    cashed: float = 0.0  # beyond a catch's printed gold
    hand: float = 0.0
    hand_if: float = 0.0
    exchange: float = 0.0
    exchange_if: float = 0.0
    auction: float = 0.0
    combat: float = 0.0
    attacking: float = 0.0
    attacked: float = 0.0
    lasts: float = 1.0  # the chance that its effects outlast a round
    holds: float = 0.0  # how often a ship's condition does
    boosts: tuple[int, int, int] = (0, 0, 0)  # the levels that a ship then adds for the round


Measurements = dict[str, Measured]


@final
class CardWorth:
    def __init__(self, card: CompiledCard, measured: Measured) -> None:
        self.played = measured.played
        self.prize = float(card.prize) + measured.cashed
        self.hand, self.hand_if = measured.hand, measured.hand_if
        self.exchange, self.exchange_if = measured.exchange, measured.exchange_if
        self.auction, self.combat = measured.auction, measured.combat
        self.attacking, self.attacked = measured.attacking, measured.attacked
        self.lasts, self.holds = measured.lasts, measured.holds
        self.attack: i64 = measured.boosts[0]
        self.navigation: i64 = measured.boosts[1]
        self.fishing: i64 = measured.boosts[2]
        incomes = self.hand, self.hand_if, self.exchange, self.exchange_if, self.auction
        self.has_income = any([*incomes, self.combat, self.attacking, self.attacked])
        self.works_in_hold = works_in_hold(card)


def works_in_hold(card: CompiledCard) -> bool:
    return any(effect.in_hold for effect in card.effects)


@final
class DeckWorth:
    def __init__(self, deck: CompiledDeck, players: int, measurements: Measurements) -> None:
        self.deck = deck
        self.players: i64 = players
        self.cards = [CardWorth(each, measurements.get(each.id, Measured())) for each in deck.cards]
        self.sale = 1.0 / deck.source.rules.cards_per_gold
        loot = deck.loot[players]
        self.share = 1.0 / max(1, len(loot))  # of one copy
        self.copies = [0] * len(deck.cards)
        # What one more card drawn is expected to bring to an owner of each resource, or of crew.
        self.demand = [0.0] * len(deck.resources)
        self._asked_for = [0.0] * len(deck.resources)  # the chance that the card wants it
        self.unlocked_by_crew = [0.0]
        for card in loot:
            self.copies[card.index] += 1
            self._add_demand(card, self.share * max(0.0, self.cards[card.index].played - self.sale))
        for resource, asked_for in enumerate(self._asked_for):
            if asked_for > _MOST_ASKED_FOR:
                self.demand[resource] *= _MOST_ASKED_FOR / asked_for
        self.top_demand = max([0.0, *self.demand])
        catches = [card for card in deck.cards if card.type == c.CATCH and self.copies[card.index]]
        self.catches = sorted(catches, key=lambda card: -self.cards[card.index].prize)

    def _add_demand(self, card: CompiledCard, gain: float) -> None:
        price = card.price
        for resource in range(len(self.demand) if price.total_units else 0):
            units = price.units[resource] + int(price.any_units) / len(self.demand)
            self.demand[resource] += gain * units / float(price.total_units * price.total_units)
            self._asked_for[resource] += self.share * units / float(price.total_units)
        for need in card.needs:
            if need.key == c.CREW_ABOARD:
                unlocked = self.unlocked_by_crew
                unlocked += [unlocked[-1]] * (int(need.amount) + 1 - len(unlocked))
                for crew in range(1, len(unlocked)):
                    part = min(1.0, crew / int(need.amount))
                    unlocked[crew] += gain * part * part
