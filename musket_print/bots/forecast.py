"""A bot's sketch of its own ship, as it would be after playing some cards.

The sketch is simpler than the engine: resource cards count as their tokens at once. A bot acts on
it only through the actions that the engine offers.
"""

from typing import NamedTuple

from musket_print.bots.appraisal import Appraisal, Levels, added, as_levels, meets
from musket_print.bots.outlook import Outlook
from musket_print.deck.passives import Passive
from musket_print.deck.rules import ATTRIBUTES, GOLD
from musket_print.engine.paying import settle
from musket_print.engine.pieces import Ids, without


class Sketch(NamedTuple):
    gold: int
    levels: Levels
    crew: int
    units: Ids
    aboard: Ids
    resource_room: int
    catch_room: int
    promised: float  # catches, passives and harm done: worth gold, but not yet gold
    on_sale: tuple[Passive, ...]


class Forecast:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        me, rules, cards = outlook.me, outlook.rules, outlook.catalogue.cards
        self.by_units = rules.resource_slots_hold == "units"
        self.hold_size = rules.hold_size
        self.discount: dict[str, int] = {}
        self.gold_a_sale = 1
        self.profits: dict[str, float] = {}  # by card, as `holding` works them out
        resource_room, catch_room, crew = rules.resource_slots, rules.catch_slots, 0
        on_sale: tuple[Passive, ...] = ()
        for card_id in me.aboard:
            card = cards[card_id].card
            crew += card.type == "crew"
            if passive := card.passive:
                resource_room += passive.slots.get("resource", 0)
                catch_room += passive.slots.get("catch", 0)
                on_sale += (passive,) * (passive.when == "sale")
                self._note(passive)
        units = me.tokens
        for card_id in me.resources:
            units += cards[card_id].units
        resource_room -= len(units) if self.by_units else len(me.resources)
        catch_room -= len(me.catches)
        self.now = Sketch(
            me.gold, outlook.levels, crew, units, me.aboard, resource_room, catch_room, 0.0, on_sale
        )
        self._ship = outlook.view.deck.ship[me.ship].passive

    def _note(self, passive: Passive) -> None:
        self.hold_size += passive.slots.get("hold", 0)
        for good, amount in passive.discount.items():
            self.discount[good] = self.discount.get(good, 0) + amount
        if passive.when == "sale" and not (passive.behind or passive.at_least):
            self.gold_a_sale += passive.gain.get(GOLD, 0)

    def after(self, before: Sketch, card: Appraisal, trade_in: bool = False) -> Sketch | None:
        """The ship with this card played, if it can be. Gold may go below 0: sales cover it."""
        gold, levels, crew, units, aboard, resource_room, catch_room, promised, on_sale = before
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
        if card.on_sale:
            on_sale += (card.on_sale,)
        sketch = Sketch(
            gold, levels, crew, units, aboard, resource_room, catch_room, promised, on_sale
        )
        return self._fired(sketch, card.on_playing) if card.on_playing else sketch

    def income(self, card: Appraisal) -> float:
        outlook = self.outlook
        rounds = outlook.in_hand + outlook.future
        expected = card.each_round * rounds + card.each_hand * outlook.hands_ahead
        return outlook.weights.passive * expected

    def after_sales(self, sketch: Sketch, sales: int) -> tuple[int, float]:
        """The gold after so many sales, and the worth of the harm that their passives do."""
        if not sketch.on_sale:
            return sketch.gold + sales, 0.0
        outlook = self.outlook
        gold, rival_gold, harm = sketch.gold, outlook.rival_gold, 0.0
        for _ in range(sales):
            gold += 1
            for passive in sketch.on_sale:
                if (passive.behind and max(0, gold) >= rival_gold) or not self._has(
                    sketch, passive
                ):
                    continue
                taken = min(passive.take.get(GOLD, 0), rival_gold)
                lost = min(passive.rivals_lose.get(GOLD, 0), rival_gold - taken)
                gold += passive.gain.get(GOLD, 0) + taken
                rival_gold -= taken + lost
                harm += outlook.harm * (lost + taken * outlook.harm_share)
        return gold, harm

    def ship_worth(self, sketch: Sketch) -> float:
        """Of its passive at this round's end. With hands to come, its `if` may yet be met."""
        outlook = self.outlook
        worth = outlook.catalogue.ship_worth[outlook.me.ship]
        if not self._ship or self._has(sketch, self._ship):
            return worth
        return worth / 2 if outlook.hands_left else 0.0

    def worth(self, sketch: Sketch) -> float:
        """All but the gold."""
        outlook = self.outlook
        earnings = outlook.earnings(sketch.levels, sketch.catch_room > 0)
        ship = outlook.weights.ship * self.ship_worth(sketch) * (outlook.in_hand + outlook.future)
        return earnings + sketch.promised + self.units_worth(sketch.units) + ship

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
        due, left = settle(price, units)
        return None if due else left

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
        return all(self._measure(sketch, name) >= least for name, least in passive.at_least.items())

    def _measure(self, sketch: Sketch, name: str) -> int:
        match name:
            case "crew":
                return sketch.crew
            case "upgrades":
                return len(sketch.aboard) - self.now.crew
            case "catches":
                return len(self.outlook.me.catches) + self.now.catch_room - sketch.catch_room
            case "resources":
                return len(sketch.units)
        return sketch.levels[ATTRIBUTES.index(name)]
