"""The most that one player could ever have, with every card and all the luck.

Each figure errs on the high side, so a card that is out of this reach is out of every game's.
Conditions are taken to hold, drawbacks are left out, and what has no plain bound is unlimited.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from musket_print.deck.model import CARD_TYPES, Card, Deck
from musket_print.deck.passives import ANY, MEASURES, Amounts, Passive
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.i18n import N_, _

UNLIMITED = 10**9
_COUNTED_AS = {"crew": "crew", "upgrade": "upgrades", "catch": "catches"}
_MEASURE_NAMES = {
    "attack": N_("attack"),
    "navigation": N_("navigation"),
    "fishing": N_("fishing"),
    "crew": N_("crew"),
    "upgrades": N_("upgrades"),
    "catches": N_("catches"),
}
# After the round's last hand. A bonus that starts then is gone before the next.
_LATE_TRIGGERS = (
    *("round_end", "resource_sale", "catch_cashed", "cashed", "tribute"),
    *("auction_start", "auction_won", "combat_start", "combat_end"),
    *("attacking", "attacked", "boarding", "defending", "evading", "evaded"),
)
# With any of these, a round may bring more cards than are dealt, or bring a card back.
_MOVING_CARDS = {
    *("discard_this", "give_this", "discard", "destroy", "steal"),
    *(
        "swap",
        "draw",
        "redraw",
        "recover",
        "claim",
        "hand_over",
        "put_back",
        "put_up",
        "play",
        "set_aside",
    ),
}


class Obstacle(NamedTuple):
    code: str
    field: str  # where it is written on the card
    cause: str
    fix: str


def works_unplayed(passive: Passive) -> bool:
    return passive.in_hold or passive.when in ("sold", "discarded")


class Reach:
    def __init__(self, deck: Deck, players: int) -> None:
        self.rules = rules = deck.rules
        self.players = players
        self.cards = [card for card in deck.cards if card.copies_for(players)]
        self.playable: set[str] = set()
        self.effects = [each for item in (*self.cards, *deck.ships) for each in item.passives]
        self._resources = set(deck.resources)
        self._most: Counter[str] = Counter()  # attributes, cards of a type, and copies of a card
        self._bonus_a_card: Counter[str] = Counter()  # from passives that fire again and again
        self._late_bonus: set[str] = set()
        self._discount: Counter[str] = Counter()
        self._ignored: Counter[str] = Counter()
        self._slots = Counter(
            resource=rules.resource_slots, catch=rules.catch_slots, hold=rules.hold_size
        )
        self._supplied: set[str] = set()
        self._free_types: set[str] = set()  # an effect can put these straight into play
        self._bases = {card.id: _bases(deck, card) for card in self.cards}
        self._traded_for: dict[str, list[Card]] = defaultdict(list)
        parts = [part for passive in self.effects for part in passive.parts()]
        self._cards_move = any(
            part.pay or part.adjust or part.effects().keys() & _MOVING_CARDS for part in parts
        )
        self._goal_moves = any(part.adjust.get("winning_gold", 0) > 0 for part in parts)
        self._catches_with = [
            each for each in ATTRIBUTES if any(f"catch_with_{each}" in part.can for part in parts)
        ]
        self._catches_are_auctioned = any(
            "bid_on_catches" in part.can or part.play or part.into == "ship_paying"
            for part in parts
        )
        if any(part.copy or part.swap_levels for part in parts):
            self._most.update(dict.fromkeys(ATTRIBUTES, UNLIMITED))
        for attribute in ATTRIBUTES:
            self._most[attribute] += max(
                [0, *(ship.gives.get(attribute, 0) for ship in deck.ships)]
            )
        for ship in deck.ships:
            self._count_effects(ship.passives, 1, comes_back=True)
        for card in self.cards:
            for base in self._bases[card.id]:
                self._traded_for[base].append(card)
            unplayed = filter(works_unplayed, card.passives)
            self._count_effects(unplayed, card.copies_for(players), comes_back=True)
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
                    untried += self._traded_for.get(card.id, ())
            left = [card for card in waiting if card.id not in self.playable]
            if len(left) == len(waiting):
                return
            waiting = left

    def _can_play(self, card: Card) -> bool:
        """A card's own text may well say how it is played."""
        return not card.simulated or card.type in self._free_types or not self.obstacle(card)

    def can_trade_in(self, card: Card) -> bool:
        trade = card.trade_in
        has_base = not self.playable.isdisjoint(self._bases[card.id])
        return bool(trade and has_base and not self.unpayable(trade.cost))

    def _play(self, card: Card) -> None:
        self.playable.add(card.id)
        copies = card.copies_for(self.players)
        self._most[card.id] += copies if card.id not in MEASURES else 0
        if card.type == "resource":
            self._supply(card.gives)
        else:
            self._most[_COUNTED_AS[card.type]] += copies
            self._most.update(_times(copies, card.gives))
        comes_back = card.type in ("resource", "catch") or card.id in self._traded_for
        self._count_effects(card.passives, copies, comes_back)

    def _supply(self, goods: Iterable[str]) -> None:
        for good in goods:
            self._supplied |= self._resources if self._is_wild(good) else {good} - {GOLD}

    def _is_wild(self, good: str) -> bool:
        return good == ANY and ANY not in self._resources

    def _count_effects(self, passives: Iterable[Passive], copies: int, comes_back: bool) -> None:
        for passive in passives:
            for part in passive.parts():
                self._supply(part.gain)
                if part.into == "ship":
                    self._free_types.update([part.only] if part.only else CARD_TYPES)
                times = copies * (part.most or UNLIMITED) if part.per else copies
                standing = UNLIMITED if passive.when else times
                self._slots.update(_times(standing, part.slots))
                self._discount.update(_times(standing, part.discount))
                self._ignored.update(_times(standing, part.ignore))
                self._count_bonus(passive, part, times, comes_back)

    def _count_bonus(self, passive: Passive, part: Passive, times: int, comes_back: bool) -> None:
        bonus, when = _times(times, part.bonus), passive.when
        waits = any(each.later for each in passive.parts())
        is_plain = part is passive and (part.by, part.who, part.lasts) == ("you", "you", "round")
        if when is None:
            self._most.update(bonus)
        elif when in _LATE_TRIGGERS and part.lasts == "round" and not waits:
            self._late_bonus.update(bonus)
        elif when not in ("played", "sale") or self._cards_move or not is_plain:
            self._most.update(_times(UNLIMITED, part.bonus))
        elif when == "sale" or comes_back:
            self._bonus_a_card.update(bonus)
        else:
            self._most.update(bonus)

    def _highest(self, measure: str, card: Card) -> int:
        """Of a measure, at a moment when this card could be played."""
        if measure in self._late_bonus and (card.type != "catch" or self._catches_are_auctioned):
            return UNLIMITED
        if measure in MEASURES and measure not in _MEASURE_NAMES:
            return UNLIMITED
        if measure not in MEASURES and measure in self._resources:
            return UNLIMITED if measure in self._supplied else 0
        cards_a_round = self.rules.hands_per_round * self.rules.hand_size + self._slots["hold"]
        stand_ins = self._catches_with if (measure, card.type) == ("fishing", "catch") else []
        own = self._most[measure] + cards_a_round * self._bonus_a_card[measure]
        return max([own, *(self._highest(each, card) for each in stand_ins)])

    def obstacle(self, card: Card) -> Obstacle | None:
        """Why nobody can play the card."""
        if found := self._no_room(card) or self._unmet_need(card):
            return found
        if self.can_trade_in(card):
            return None
        if card.trade_in and card.trade_in.only:
            cause = _("it is played only by a trade-in, which can never happen")
            fix = _("Make sure that {card} can be played, and the trade-in's cost paid.")
            return Obstacle(
                "out-of-reach", "trade_in", cause, fix.format(card=card.trade_in.written)
            )
        return self.unpayable(card.cost)

    def _no_room(self, card: Card) -> Obstacle | None:
        if any("no_slot" in effect.trait for effect in card.passives):
            return None
        if card.type in ("resource", "catch") and self._slots[card.type] <= 0:
            cause = {
                "resource": _("no ship has a resource slot"),
                "catch": _("no ship has a catch slot"),
            }[card.type]
            fix = _("Raise {setting} in the rules.").format(setting=f"{card.type}_slots")
            return Obstacle("no-room", "type", cause, fix)
        return self._too_big("gives", sum(card.gives.values())) if card.type == "resource" else None

    def _unmet_need(self, card: Card) -> Obstacle | None:
        for measure, least in card.needs.items():
            if least - self._ignored[measure] > (most := self._highest(measure, card)):
                name = _(_MEASURE_NAMES[measure]) if measure in _MEASURE_NAMES else measure
                cause = _("it needs {measure} {least}, and nobody can have more than {most} first")
                cause = cause.format(measure=name, least=least, most=most)
                fix = _("Lower what it needs, or add cards that bring more {measure}.")
                return Obstacle("out-of-reach", f"needs.{measure}", cause, fix.format(measure=name))
        return None

    def unpayable(self, cost: Amounts) -> Obstacle | None:
        wild_discount = self._discount[ANY] if self._is_wild(ANY) else 0
        due = {
            good: amount if self._is_wild(good) else amount - self._discount[good]
            for good, amount in cost.items()
            if good != GOLD
        }
        due = {good: amount for good, amount in due.items() if amount > 0}
        lacking = [
            good
            for good in due
            if not (self._supplied if self._is_wild(good) else good in self._supplied)
        ]
        if sum(due[good] for good in lacking) > wild_discount:
            good = lacking[0]
            name = _("any resource") if self._is_wild(good) else good
            cause = _("it costs {resource}, which no playable card or passive supplies")
            fix = _("Add a card that gives {resource} at that player count, or change the cost.")
            cause, fix = cause.format(resource=name), fix.format(resource=name)
            return Obstacle("no-supply", f"cost.{good}", cause, fix)
        too_big = self._too_big("cost", sum(due.values()) - wild_discount)
        return too_big or self._too_dear(cost.get(GOLD, 0))

    def _too_big(self, field: str, units: int) -> Obstacle | None:
        """Under `cards`, tokens take no room and build up from round to round."""
        room = self._slots["resource"]
        if self.rules.resource_slots_hold == "cards" or units <= room:
            return None
        cause = _("it takes room for {units} resources, and the slots hold at most {room}")
        fix = _("Use fewer resources, or raise resource_slots.")
        return Obstacle("no-room", field, cause.format(units=units, room=room), fix)

    def _too_dear(self, cost: int) -> Obstacle | None:
        goal = self.rules.winning_gold
        can_hold_more = self.rules.win_check != "at_once" or self._goal_moves
        if can_hold_more or cost - self._discount[GOLD] < goal:
            return None
        cause = _("it costs {cost} gold, and anyone who holds {goal} has already won")
        cause = cause.format(cost=cost, goal=goal)
        return Obstacle("too-dear", f"cost.{GOLD}", cause, _("Lower its cost."))


def _bases(deck: Deck, card: Card) -> list[str]:
    """The upgrades that it takes as a trade-in."""
    trade = card.trade_in
    if trade and trade.is_by_kind:
        return [each.id for each in deck.traded_for(card)]
    return [trade.card] if trade else []


def _times(copies: int, amounts: Amounts) -> dict[str, int]:
    return {key: copies * amount for key, amount in amounts.items() if amount > 0}
