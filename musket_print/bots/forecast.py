"""A bot's sketch of its own ship, as it would be after playing some cards.

The sketch is simpler than the engine: resource cards count as their tokens at once. A bot acts on
it only through the actions that the engine offers.
"""

from typing import NamedTuple

from musket_print.bots.appraisal import Appraisal, Levels, added, as_levels, meets
from musket_print.bots.outlook import Outlook
from musket_print.deck.passives import Passive
from musket_print.deck.rules import GOLD
from musket_print.engine.player import Ids, without


class Sketch(NamedTuple):
    gold: int
    levels: Levels
    crew: int
    units: Ids
    aboard: Ids
    resource_room: int
    catch_room: int
    promised: float  # catches, passives and harm done: worth gold, but not yet gold


class Forecast:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        me, rules, cards = outlook.me, outlook.rules, outlook.catalogue.cards
        self.by_units = rules.resource_slots_hold == "units"
        self.hold_size = rules.hold_size
        self.discount: dict[str, int] = {}
        self.gold_a_sale = 1
        resource_room, catch_room, crew = rules.resource_slots, rules.catch_slots, 0
        for card_id in me.aboard:
            card = cards[card_id].card
            crew += card.type == "crew"
            if passive := card.passive:
                resource_room += passive.slots.get("resource", 0)
                catch_room += passive.slots.get("catch", 0)
                self._note(passive)
        units = me.tokens
        for card_id in me.resources:
            units += cards[card_id].units
        resource_room -= len(units) if self.by_units else len(me.resources)
        catch_room -= len(me.catches)
        self.now = Sketch(
            me.gold, outlook.levels, crew, units, me.aboard, resource_room, catch_room, 0.0
        )

    def _note(self, passive: Passive) -> None:
        self.hold_size += passive.slots.get("hold", 0)
        for good, amount in passive.discount.items():
            self.discount[good] = self.discount.get(good, 0) + amount
        if passive.when == "sale" and not (passive.behind or passive.at_least):
            self.gold_a_sale += passive.gain.get(GOLD, 0)

    def after(self, before: Sketch, card: Appraisal, trade_in: bool = False) -> Sketch | None:
        """The ship with this card played, if it can be. Gold may go below 0: sales cover it."""
        gold, levels, crew, units, aboard, resource_room, catch_room, promised = before
        match card.card.type:
            case "resource":
                resource_room -= len(card.units) if self.by_units else 1
                if resource_room < 0:
                    return None
                units += card.units
            case "catch":
                if catch_room < 1 or not meets(levels, card.needs):
                    return None
                catch_room -= 1
                promised += card.prize * (1 if self.outlook.in_hand else self.outlook.future)
            case "crew":
                if crew < card.crew_needed:
                    return None
                gold -= max(0, card.gold_price - self.discount.get(GOLD, 0))
                crew += 1
                levels = added(levels, card.levels)
            case "upgrade":
                if trade_in:
                    if not card.card.trade_in or card.card.trade_in.card not in aboard:
                        return None
                    old = self.outlook.catalogue.cards[card.card.trade_in.card]
                    levels, aboard = added(levels, old.levels, -1), without(aboard, old.card.id)
                    promised -= self.income(old)
                left = self._paid(units, card.trade_in_price if trade_in else card.price)
                if left is None:
                    return None
                resource_room += len(units) - len(left) if self.by_units else 0
                units, levels, aboard = left, added(levels, card.levels), (*aboard, card.card.id)
        if card.each_round or card.each_hand:
            promised += self.income(card)
        sketch = Sketch(gold, levels, crew, units, aboard, resource_room, catch_room, promised)
        return self._fired(sketch, card.on_playing) if card.on_playing else sketch

    def income(self, card: Appraisal) -> float:
        outlook = self.outlook
        rounds = outlook.in_hand + outlook.future
        hands = outlook.hands_ahead + outlook.in_hand / 2
        return outlook.weights.passive * (card.each_round * rounds + card.each_hand * hands)

    def worth(self, sketch: Sketch) -> float:
        """All but the gold."""
        outlook = self.outlook
        earnings = outlook.earnings(sketch.levels, sketch.catch_room > 0)
        return earnings + sketch.promised + self.units_worth(sketch.units)

    def units_worth(self, units: Ids) -> float:
        outlook = self.outlook
        uses = outlook.weights.token * min(1.0, outlook.hands_ahead / 2) * len(set(units))
        lots, odd = divmod(len(units), outlook.rules.resources_per_gold)
        later = min(0.8, outlook.hands_ahead / 2)
        sold = lots + later * odd / outlook.rules.resources_per_gold
        return uses + sold * (1 if outlook.in_hand else min(1.0, outlook.future))

    def _paid(self, units: Ids, price: Ids) -> Ids | None:
        for resource, amount in self.discount.items():
            for _ in range(min(amount, price.count(resource))):
                price = without(price, resource)
        for resource in price:
            if resource not in units:
                return None
            units = without(units, resource)
        return units

    def _fired(self, sketch: Sketch, passive: Passive) -> Sketch:
        outlook = self.outlook
        if (passive.behind and sketch.gold >= outlook.rival_gold) or not self._has(sketch, passive):
            return sketch
        taken = min(passive.take.get(GOLD, 0), outlook.rival_gold)
        lost = min(passive.rivals_lose.get(GOLD, 0), outlook.rival_gold)
        units = sketch.units
        for good, amount in passive.gain.items():
            units += (good,) * amount if good != GOLD else ()
        return sketch._replace(
            gold=sketch.gold + passive.gain.get(GOLD, 0) + taken,
            units=units,
            levels=added(sketch.levels, as_levels(passive.bonus)),
            promised=sketch.promised + outlook.harm * (lost + taken * outlook.harm_share),
        )

    def _has(self, sketch: Sketch, passive: Passive) -> bool:
        if not passive.at_least:
            return True
        counts = {
            "crew": sketch.crew,
            "upgrades": len(sketch.aboard) - self.now.crew,
            "catches": len(self.outlook.me.catches) + self.now.catch_room - sketch.catch_room,
            "resources": len(sketch.units),
        }
        enough = all(counts.get(name, least) >= least for name, least in passive.at_least.items())
        return enough and meets(sketch.levels, as_levels(passive.at_least))
