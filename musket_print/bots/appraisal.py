"""What a card does, boiled down from its data to the few numbers that a bot plans with."""

from dataclasses import dataclass
from functools import lru_cache

from musket_print.deck.model import Card, Deck
from musket_print.deck.passives import Amounts, Passive
from musket_print.deck.play_key import PlayKey
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.engine.pieces import Ids, as_tokens

Levels = tuple[int, int, int]  # attack, navigation, fishing
NO_LEVELS: Levels = (0, 0, 0)

# Rough worths, in gold, of what cannot be worked out from one position.
_TOKEN = 0.35
_BONUS_POINT = 0.3
_SLOT_A_ROUND = {"resource": 0.1, "catch": 0.9, "hold": 0.1}
_USES_OF_A_DISCOUNT_A_HAND = 0.5
_SALES_A_HAND = 1.2
_FIRINGS_A_ROUND = {"round_end": 1.0, "catch_cashed": 0.7, "auction_won": 0.7}
_FIGHTS_A_NEIGHBOUR = 0.4
_CONDITION_HOLDS = 0.5
# Resources come first as they pay for upgrades, and catches last as they need levels.
_PLAYING_ORDER = ("resource", "crew", "upgrade", "catch")


@dataclass(frozen=True, slots=True)
class Appraisal:
    card: Card
    order: tuple[int, int, int, str]
    levels: Levels
    needs: Levels
    crew_needed: int
    gold_price: int
    price: Ids
    trade_in_price: Ids
    units: Ids
    prize: int
    tokens_cost: float  # what its resources are worth in gold
    on_playing: Passive | None
    on_playing_worth: float
    on_sale: Passive | None
    each_round: float
    each_hand: float


class Catalogue:
    """A deck's appraisals at one player count."""

    def __init__(self, deck: Deck, players: int) -> None:
        self.cards = {card.id: _appraise(card, players) for card in deck.cards}
        self.ship_bonus = {
            ship.id: as_levels(ship.passive.bonus) if ship.passive else NO_LEVELS
            for ship in deck.ships
        }
        self.ship_worth = {
            ship.id: _outcomes(passive) * (_CONDITION_HOLDS if passive.behind else 1)
            for ship in deck.ships
            for passive in [ship.passive or Passive()]
        }
        self.sale = 1 / deck.rules.cards_per_gold
        loot = max(1, len(deck.loot(players)))
        catches = [
            (each.prize, each.needs, each.card.copies_for(players) / loot)
            for each in self.cards.values()
            if each.prize > self.sale
        ]
        self._catches = sorted(catches, reverse=True)
        self.best_catch = lru_cache(maxsize=4096)(self._best_catch)

    def _best_catch(self, levels: Levels, draws: int) -> float:
        """What the best playable catch among so many new cards earns over selling it."""
        expected, share, none_yet = 0.0, 0.0, 1.0
        for prize, needs, frequency in self._catches:
            if meets(levels, needs):
                share += frequency
                none_now = max(0.0, 1 - share) ** draws
                expected += (none_yet - none_now) * (prize - self.sale)
                none_yet = none_now
        return expected


def catalogue(deck: Deck, players: int) -> Catalogue:
    return _catalogue(PlayKey(deck), players)


@lru_cache(maxsize=8)
def _catalogue(key: PlayKey, players: int) -> Catalogue:
    return Catalogue(key.deck, players)


def meets(levels: Levels, needs: Levels) -> bool:
    return levels[0] >= needs[0] and levels[1] >= needs[1] and levels[2] >= needs[2]


def added(levels: Levels, more: Levels, sign: int = 1) -> Levels:
    return (levels[0] + sign * more[0], levels[1] + sign * more[1], levels[2] + sign * more[2])


def as_levels(amounts: Amounts) -> Levels:
    attack, navigation, fishing = (amounts.get(attribute, 0) for attribute in ATTRIBUTES)
    return attack, navigation, fishing


def _appraise(card: Card, players: int) -> Appraisal:
    passive = card.passive
    each_round, each_hand = _income(passive, min(2, players - 1)) if passive else (0.0, 0.0)
    crew_needed, levels = card.needs.get("crew", 0), as_levels(card.gives)
    on_playing = passive if passive and passive.when == "played" else None
    # Crew that others need, and the upgrades that others trade in, go first.
    rank = crew_needed if card.type == "crew" else sum(levels)
    return Appraisal(
        card=card,
        order=(_PLAYING_ORDER.index(card.type), rank, card.cost.get(GOLD, 0), card.id),
        levels=levels,
        needs=as_levels(card.needs),
        crew_needed=crew_needed,
        gold_price=card.cost.get(GOLD, 0),
        price=as_tokens(card.cost) if card.type == "upgrade" else (),
        trade_in_price=as_tokens(card.trade_in.cost) if card.trade_in else (),
        units=as_tokens(card.gives) if card.type == "resource" else (),
        prize=card.gives.get(GOLD, 0),
        tokens_cost=_worth(card.cost) if card.type == "upgrade" else 0.0,
        on_playing=on_playing,
        on_playing_worth=_expected(on_playing) if on_playing else 0.0,
        on_sale=passive if passive and passive.when == "sale" else None,
        each_round=each_round,
        each_hand=each_hand,
    )


def _income(passive: Passive, neighbours: int) -> tuple[float, float]:
    """What a passive brings in each round, and in each hand."""
    fights = _FIGHTS_A_NEIGHBOUR * neighbours
    match passive.when:
        case None:
            room = sum(_SLOT_A_ROUND[kind] * more for kind, more in passive.slots.items())
            saved = _USES_OF_A_DISCOUNT_A_HAND * _worth(passive.discount)
            return room + fights * sum(passive.plunder.values()), saved
        case "played":
            return 0.0, 0.0
        case "sale":
            return 0.0, _SALES_A_HAND * _expected(passive)
        case "attacking" | "attacked":
            return fights * _expected(passive), 0.0
        case when:
            return _FIRINGS_A_ROUND[when] * _expected(passive), 0.0


def _expected(passive: Passive) -> float:
    """The worth of one trigger."""
    return _outcomes(passive) * (_CONDITION_HOLDS if passive.behind or passive.at_least else 1)


def _outcomes(passive: Passive) -> float:
    worth = _worth(passive.gain) + 1.5 * _worth(passive.take) + _worth(passive.rivals_lose)
    return worth + _BONUS_POINT * sum(passive.bonus.values())


def _worth(goods: Amounts) -> float:
    return sum(amount * (1 if good == GOLD else _TOKEN) for good, amount in goods.items())
