"""What each card is worth on one deck at one player count, in gold. learning.py measures it."""

from typing import Final, NamedTuple, final

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine.cards import CompiledCard, CompiledDeck

# However many cards want a resource, a token in hand is worth less than the card that it buys.
_MOST_ASKED_FOR: Final = 0.08
_MOST_HOPE: Final = 8.0  # gold
# Resources come first as they pay for upgrades, and catches last as they need levels.
_PLAYING_ORDER: Final = (c.RESOURCE, c.CREW, c.UPGRADE, c.CATCH)


class Measured(NamedTuple):
    """The figures of one card or ship, as they are cached and sent to workers.

    An effect's income is a base, plus so much when its condition holds now. In combat it is plus
    so much for each fight that its owner would start, or suffer.
    """

    played: float = 0.0  # putting it in play, less its price
    cashed: float = 0.0  # beyond a catch's printed gold
    opening: float = 0.0  # as a round begins
    hand: float = 0.0
    hand_if: float = 0.0
    exchange: float = 0.0
    exchange_if: float = 0.0
    auction: float = 0.0
    combat: float = 0.0
    attacking: float = 0.0
    attacked: float = 0.0
    lasts: float = 1.0  # the chance that its effects outlast a round
    boosts: tuple[int, int, int] = (0, 0, 0)  # the levels that a ship usually adds for the round


Measurements = dict[str, Measured]


@final
class CardWorth:
    __slots__ = (
        "an_exchange", "attack", "attacked", "attacking", "auction", "card", "combat",
        "earns_in_play", "exchange", "exchange_if", "fishing", "gain", "hand", "hand_if",
        "has_conditions", "hope", "kept", "lasts", "navigation", "opening", "opens_ways",
        "place_in_turn", "prize", "works_in_hold",
    )  # fmt: skip

    def __init__(self, card: CompiledCard, measured: Measured, sale: float) -> None:
        self.card: Final = card
        self.gain = max(0.0, measured.played - sale)  # from playing it, over selling it
        # A great card is better played than kept, however well the weights think of keeping.
        self.hope = (
            self.gain if card.type == c.CATCH else self.gain / (1.0 + self.gain / _MOST_HOPE)
        )
        self.prize = float(card.prize) + measured.cashed
        self.opening = measured.opening
        self.hand, self.hand_if = measured.hand, measured.hand_if
        self.exchange, self.exchange_if = measured.exchange, measured.exchange_if
        self.auction, self.combat = measured.auction, measured.combat
        self.attacking, self.attacked = measured.attacking, measured.attacked
        self.lasts = measured.lasts
        self.attack: i64 = measured.boosts[0]
        self.navigation: i64 = measured.boosts[1]
        self.fishing: i64 = measured.boosts[2]
        incomes = self.hand, self.hand_if, self.exchange, self.exchange_if, self.auction
        earns = any([*incomes, self.opening, self.combat, self.attacking, self.attacked])
        # For a rough guess, which takes a condition to hold half of the time.
        self.an_exchange = self.exchange + 0.5 * self.exchange_if
        self.has_conditions = any(effect.conditions for effect in card.effects)
        self.works_in_hold = works_in_hold(card)
        self.earns_in_play = earns and not self.works_in_hold
        self.opens_ways = _opens_ways(card)
        self.place_in_turn = _place_in_turn(card)
        # What having it in play is worth to a rival, of whom less is worked out.
        self.kept = max(0.0, measured.played + float(card.price.gold))


def works_in_hold(card: CompiledCard) -> bool:
    return any(effect.in_hold for effect in card.effects)


def _opens_ways(card: CompiledCard) -> bool:
    """Whether playing it does more at once than raise levels."""
    if card.conditional or card.triggers & (c.ON_PLAYED | c.ON_CARD_PLAYED):
        return True
    return any(modifier.key > c.FISHING for modifier in card.modifiers)


def _place_in_turn(card: CompiledCard) -> i64:
    """By type. Within one, the richest catch comes first, and what needs more comes last."""
    within: i64 = -card.prize if card.type == c.CATCH else sum([need.amount for need in card.needs])
    if card.trades_in != c.NOTHING:
        within += 1 + card.price.total_units
    return 1_000_000 * _PLAYING_ORDER.index(card.type) + within if card.type < c.SHIP else 0


@final
class DeckWorth:
    def __init__(self, deck: CompiledDeck, players: int, measurements: Measurements) -> None:
        self.deck: Final = deck
        self.players: i64 = players
        sale = 1.0 / deck.source.rules.cards_per_gold
        self.cards: Final = [
            CardWorth(each, measurements.get(each.id, Measured()), sale) for each in deck.cards
        ]
        self.sale_size: i64 = deck.source.rules.cards_per_gold
        self.sale = sale
        self.token = 1.0 / deck.source.rules.resources_per_gold
        loot = deck.loot[players]
        raises = [
            abs(each.amount) for card in loot for each in card.modifiers if each.key <= c.FISHING
        ]
        self.level_step = max(1.0, sum(raises) / max(1, len(raises)))  # what a card usually adds
        self.share = 1.0 / max(1, len(loot))  # of one copy
        self.copies = [0] * len(deck.cards)
        # What one more card drawn is expected to bring to an owner of each resource, or of crew.
        self.demand: Final = [0.0] * len(deck.resources)
        self._asked_for = [0.0] * len(deck.resources)  # the chance that the card wants it
        self._unlocked_by_crew: Final = [0.0]
        for card in loot:
            self.copies[card.index] += 1
            self._add_demand(card, self.share * self.cards[card.index].gain)
        for resource, asked_for in enumerate(self._asked_for):
            if asked_for > _MOST_ASKED_FOR:
                self.demand[resource] *= _MOST_ASKED_FOR / asked_for
        self.top_demand = max([0.0, *self.demand])
        catches = [card for card in deck.cards if card.type == c.CATCH and self.copies[card.index]]
        self.catches = sorted(catches, key=lambda card: -self.cards[card.index].prize)

    def unlocked_by(self, crew: i64) -> float:
        if crew < len(self._unlocked_by_crew):
            return self._unlocked_by_crew[crew]
        return self._unlocked_by_crew[-1]

    def _add_demand(self, card: CompiledCard, gain: float) -> None:
        price = card.price
        for resource in range(len(self.demand) if price.total_units else 0):
            units = int(price.units[resource]) + int(price.any_units) / len(self.demand)
            self.demand[resource] += gain * units / float(price.total_units * price.total_units)
            self._asked_for[resource] += self.share * units / float(price.total_units)
        for need in card.needs:
            if need.key == c.CREW_ABOARD:
                unlocked = self._unlocked_by_crew
                unlocked += [unlocked[-1]] * (int(need.amount) + 1 - len(unlocked))
                for crew in range(1, len(unlocked)):
                    part = min(1.0, crew / int(need.amount))
                    unlocked[crew] += gain * part * part
