"""A deck's cards and effects as small objects of numbers, worked out once."""

from functools import lru_cache
from typing import Final, final
from zlib import crc32

from mypy_extensions import i64

from musket_print.deck import passives
from musket_print.deck.model import Card, Deck, Ship
from musket_print.deck.passive_scope import is_moment
from musket_print.deck.passives import Amounts, CardFilter, Passive
from musket_print.deck.play_key import PlayKey
from musket_print.deck.rules import ATTRIBUTES, GOLD, PLAYER_COUNTS
from musket_print.engine import codes as c

OUTCOME_NAMES: Final = tuple(effect.name for effect in passives.EFFECTS)
_MOST_UNKNOWNS_KEPT: Final = 250
_VOCABULARY: Final = {effect.name: effect for effect in passives.EFFECTS}
_SETTING_OF_STAT: Final = {
    "slots.resource": "resource_slots",
    "slots.catch": "catch_slots",
    "slots.hold": "hold_size",
} | {f"adjust.{key}": key for key in _VOCABULARY["adjust"].keys}

# So many of each resource, or so much of each stat. None is changed once it is shared. It is not
# a tuple only because compiled code reads a list faster.
Counts = list[i64]


@final
class Amount:
    """So much of a stat, or at least so much of a measure."""

    def __init__(self, key: i64, amount: i64) -> None:
        self.key = key
        self.amount = amount
        self.lasts: i64 = c.FOR_ROUND  # for one of a player's `boosts`


@final
class Condition:
    def __init__(self, test: i64, measure: i64, amount: i64) -> None:
        self.test = test
        self.measure = measure
        self.amount = amount
        self.is_negated = False


@final
class Step:
    """One key of one outcome, such as the gold of `gain: {gold: 1, wood: 2}`."""

    def __init__(self, outcome: str, key: i64, amount: i64) -> None:
        self.outcome: i64 = OUTCOME_NAMES.index(outcome)
        self.key = key  # a good, a place or a stat
        self.amount = amount
        self.is_modifier: bool = _VOCABULARY[outcome].standing
        self.is_goods: bool = _VOCABULARY[outcome].takes_resources and not self.is_modifier
        self.is_narrowed = False  # by its part's `only`


@final
class Price:
    def __init__(self, gold: i64, units: Counts, any_units: i64) -> None:
        self.gold = gold
        self.units = units  # by resource
        self.any_units = any_units
        self.total_units: i64 = sum(units) + any_units
        self.named = tuple([Amount(each, units[each]) for each in range(len(units)) if units[each]])


@final
class CompiledCard:
    """A loot card or a ship. Cards sort by `index` as they do by id."""

    __slots__ = (
        "alone", "as_that", "conditional", "effects", "has_counters", "hash", "id", "index",
        "lends_modifiers", "modifiers", "named", "needs", "price", "prize", "standing", "stays",
        "takes_slot", "total_units", "trade_in_choice", "trade_in_only", "trade_in_price",
        "trades_in", "triggers", "type", "units", "ways", "wild_units",
    )  # fmt: skip

    def __init__(self, index: i64, id: str, type: i64, no_units: Counts) -> None:
        self.index = index
        self.id = id
        self.hash: i64 = 1 + crc32(id.encode())
        self.type = type
        self.prize: i64 = 0
        self.units = no_units  # by resource
        self.named: tuple[Amount, ...] = ()  # the same, less the resources that it has none of
        self.wild_units: i64 = 0
        self.total_units: i64 = 0
        self.needs: tuple[Amount, ...] = ()
        self.price = Price(0, no_units, 0)
        self.trade_in_price = self.price
        self.trades_in: i64 = c.NOTHING
        self.trade_in_only = False
        self.ways: tuple[bool, ...] = (False,)  # to play it: whether each is by a trade-in
        self.trade_in_choice: Part | None = None  # if the player chooses the upgrade
        self.as_that: tuple[int, ...] = (0,) * len(passives.THAT_MEASURES)
        self.takes_slot = True
        self.stays = False  # at the exchange
        self.has_counters = False
        self.lends_modifiers = False  # an effect of it gives some for as long as it is in play
        self.modifiers: tuple[Amount, ...] = ()  # its levels, and what else always holds
        self.conditional: tuple[Part, ...] = ()  # standing modifiers that depend on the table
        self.effects: tuple[Part, ...] = ()  # those with a trigger
        self.standing: tuple[Part, ...] = ()  # all those without, for a copy to take
        self.triggers: i64 = 0
        self.alone: tuple[CompiledCard, ...] = ()  # saves making this tuple for every move


Cards = tuple[CompiledCard, ...]


@final
class Part:
    """An effect, or a part within one. The fields follow `Passive`."""

    __slots__ = (
        "allowed", "among", "asks", "beyond", "by_rival", "by_you", "can_chain", "card",
        "conditions", "die_conditions", "either", "every", "has_trigger_card", "in_hold", "index",
        "into_hold", "into_ship", "is_against", "is_conditional", "is_copied", "is_moment",
        "is_paid_for", "lasts", "later", "most", "number", "of", "once", "otherwise", "per",
        "price_steps", "rest", "source", "steps", "target", "that_conditions", "then", "times",
        "tracks_that", "trigger", "who", "whom", "whose",
    )  # fmt: skip

    def __init__(self, index: i64, card: CompiledCard, number: i64, source: Passive) -> None:
        self.index = index
        self.card = card
        self.number = number  # of its effect, on the card
        self.source = source
        self.trigger: i64 = c.trigger_bit(source.when) if source.when else 0
        self.by_you: bool = source.by != "rival"
        self.by_rival: bool = source.by != "you"
        self.of = _type_code(source.of)
        self.in_hold: bool = source.in_hold
        once = source.once or ("turn" if source.when == "your_turn" else None)
        self.once: i64 = c.ONCE_NAMES.index(once)
        self.times: i64 = source.times
        self.beyond: i64 = source.beyond
        self.asks: bool = source.may or bool(source.pay)
        self.every: i64 = source.every
        self.most: i64 = source.most or c.ALL
        self.who = c.who_code(source.who)
        self.whom: i64 = c.who_code(source.whom) if source.whom else c.NOBODY
        self.among: i64 = source.among
        self.rest: str = source.rest or ""
        self.allowed: tuple[bool, ...] = ()  # by card index, if `only` narrows an outcome
        rival = source.target or source.against
        self.target: i64 = c.who_code(rival) if rival else c.NOBODY
        self.is_against: bool = source.against is not None
        self.whose: i64 = c.who_code(source.whose) if source.whose else c.NOBODY
        self.tracks_that = False  # whether any part of its effect speaks of that card
        self.has_trigger_card: bool = source.when in passives.CARD_TRIGGERS
        self.is_copied: bool = not (source.in_hold or any(each.copy for each in source.parts()))
        self.is_moment: bool = is_moment(source)
        self.into_hold: bool = source.into == "hold"
        self.into_ship: bool = source.into == "ship"
        self.is_paid_for: bool = source.into == "ship_paying"
        self.lasts: i64 = passives.LASTS.index(source.lasts)
        self.per: i64 = c.NOTHING
        self.is_conditional = False  # a standing modifier that depends on the table
        self.conditions: tuple[Condition, ...] = ()
        self.die_conditions: tuple[Condition, ...] = ()
        self.that_conditions: tuple[Condition, ...] = ()
        self.steps: tuple[Step, ...] = ()  # what is paid, then the outcomes
        self.price_steps: i64 = 0
        self.either: tuple[Part, ...] = ()
        self.then: tuple[Part, ...] = ()  # one part, or several steps
        self.later: Part | None = None
        self.otherwise: Part | None = None
        self.can_chain = False  # whether it could keep a turn going for ever


def _type_code(name: str | None) -> i64:
    return c.NOTHING if name is None else c.TYPE_NAMES.index(name)


@final
class CompiledDeck:
    __slots__ = (
        "_unknowns", "by_id", "cards", "crew_cost_on_top_of_bid", "evasion_factor", "gain_any",
        "goal_varies", "hand_size", "hands_per_round", "has_brief_modifiers",
        "has_resource_discounts", "has_rivalries", "has_slotless_cards", "has_stand_ins",
        "keeps_records", "lead_passes_each_hand", "loot", "minimum_bid", "no_units", "notes_sales",
        "open_bidding", "own_hold_triggers", "parts", "passing_triggers", "pay_any", "resources",
        "rival_hold_triggers", "rival_triggers", "ships", "slots_hold_units", "source",
        "starting_gold", "starting_stats", "stat_count", "triggers", "unknown", "winning_gold",
        "wins_after_exchange", "wins_after_hands", "wins_at_once", "wins_within_exchange",
    )  # fmt: skip

    def __init__(self, deck: Deck) -> None:
        rules = deck.rules
        self.source = deck
        self.hands_per_round: i64 = rules.hands_per_round
        self.hand_size: i64 = rules.hand_size
        self.evasion_factor: i64 = rules.evasion_factor
        self.minimum_bid: i64 = rules.minimum_bid
        self.starting_gold: i64 = rules.starting_gold
        self.winning_gold: i64 = rules.winning_gold
        self.wins_at_once: bool = rules.win_check == "at_once"
        self.wins_after_hands: bool = rules.win_check == "end_of_hand"
        self.wins_after_exchange: bool = rules.win_check != "end_of_round"
        self.wins_within_exchange: bool = self.wins_at_once and rules.exchange_wins == "in_turn"
        self.lead_passes_each_hand: bool = rules.lead_passes == "each_hand"
        self.slots_hold_units: bool = rules.resource_slots_hold == "units"
        self.open_bidding: bool = rules.bidding == "open"
        self.crew_cost_on_top_of_bid: bool = rules.crew_auction_price == "bid_plus_cost"

        self.resources: tuple[str, ...] = tuple(sorted(deck.resources))
        self.no_units: Counts = [0] * len(self.resources)
        settings = [_SETTING_OF_STAT.get(name) for name in c.STAT_NAMES]
        stats = [getattr(rules, name) if name else 0 for name in settings]
        self.starting_stats: Counts = stats + self.no_units
        # A stat that holds against one rival lies so much further on, times their seat plus 1.
        self.stat_count: i64 = len(self.starting_stats)

        self.cards: list[CompiledCard] = []  # loot, then ships, then `unknown`
        self.by_id: dict[str, CompiledCard] = {}
        self.parts: list[Part] = []
        self.triggers: i64 = 0
        self.passing_triggers: i64 = 0  # those of resources and catches
        self.rival_triggers: i64 = 0  # those on which an effect answers a rival's deed
        self.own_hold_triggers: i64 = 0
        self.rival_hold_triggers: i64 = 0
        self.has_resource_discounts = False
        self.goal_varies = False
        self.keeps_records = False  # whether any card counts what a player has done
        self.has_brief_modifiers = False  # those for a turn, a fight or the next card
        self.has_stand_ins = False  # one attribute in place of another
        self.has_slotless_cards = False
        self.has_rivalries = False  # modifiers against one rival
        self.notes_sales = False  # whether any card asks who sold another
        self.ships: Cards = ()  # in the order of the file
        self.loot: dict[int, Cards] = {}  # by player count
        self.unknown = CompiledCard(len(deck.printed), "", c.UNKNOWN, self.no_units)
        # What an `any` in a price or on a resource card comes to.
        self.pay_any = Part(0, self.unknown, 0, Passive())
        self.gain_any = Part(1, self.unknown, 0, Passive())
        self._unknowns: Final = [(self.unknown,) * n for n in range(_MOST_UNKNOWNS_KEPT + 1)]

    def unknowns(self, count: i64) -> Cards:
        """So many hidden cards. A bot wants these at every choice, so short ones are kept."""
        if count > _MOST_UNKNOWNS_KEPT:
            return self.unknown.alone * count
        return self._unknowns[count]


def compile_deck(deck: Deck) -> CompiledDeck:
    return _compile_deck(PlayKey(deck))


@lru_cache(maxsize=8)
def _compile_deck(key: PlayKey) -> CompiledDeck:
    source = key.deck
    deck = CompiledDeck(source)
    deck.pay_any.steps = (Step("lose", c.ANY, 1),)
    deck.gain_any.steps = (Step("gain", c.ANY, 1),)
    deck.parts = [deck.pay_any, deck.gain_any]
    for name in [*sorted(source.card), *sorted(source.ship)]:
        item = source.printed[name]
        kind: i64 = _type_code(item.type) if isinstance(item, Card) else c.SHIP
        deck.by_id[name] = CompiledCard(len(deck.by_id), name, kind, deck.no_units)
    deck.cards = [*deck.by_id.values(), deck.unknown]
    for card in deck.cards:
        card.alone = (card,)
    for name, card in deck.by_id.items():
        _fill_in(deck, card, source.printed[name])
    if deck.has_rivalries:
        deck.starting_stats += [0] * (deck.stat_count * max(PLAYER_COUNTS))
    deck.ships = tuple([deck.by_id[name] for name in source.ship])
    for players in PLAYER_COUNTS:
        deck.loot[players] = tuple([deck.by_id[name] for name in source.loot(players)])
    return deck


def _fill_in(deck: CompiledDeck, card: CompiledCard, item: Card | Ship) -> None:
    if card.type == c.RESOURCE:
        given = _price(deck, item.gives)
        card.units, card.wild_units = given.units, given.any_units
        card.named, card.total_units = given.named, given.total_units
    elif card.type == c.CATCH:
        card.prize = item.gives.get(GOLD, 0)
    else:
        card.modifiers = tuple(
            [Amount(ATTRIBUTES.index(n), much) for n, much in item.gives.items()]
        )
    if isinstance(item, Card):
        card.price = _price(deck, item.cost)
        card.needs = tuple(
            [Amount(_measure(deck, card, n), least) for n, least in item.needs.items()]
        )
        if item.trade_in:
            card.trades_in = _index_of(deck, item.trade_in.card)
            card.trade_in_price = _price(deck, item.trade_in.cost)
            card.trade_in_only, card.ways = item.trade_in.only, (False, True)
            if item.trade_in.is_by_kind:
                card.trade_in_choice = _trade_in_choice(deck, card, item)
        numbers = [max(0, item.gives.get(name, 0)) for name in ATTRIBUTES]
        numbers += [card.prize, sum(item.cost.values())]
        card.as_that = (*numbers, *[int(card.type == each) for each in range(c.SHIP)], 0)
    for number, passive in enumerate(item.passives):
        card.takes_slot = card.takes_slot and "no_slot" not in passive.trait
        card.stays = card.stays or "stays" in passive.trait
        deck.has_slotless_cards = deck.has_slotless_cards or not card.takes_slot
        _add_effect(deck, card, _part(deck, card, number, passive, None))


def _trade_in_choice(deck: CompiledDeck, card: CompiledCard, item: Card) -> Part:
    part = Part(len(deck.parts), card, 0, Passive())
    deck.parts.append(part)
    traded = {each.id for each in deck.source.traded_for(item)}
    part.steps = (Step("discard", c.UPGRADE, 1),)
    part.steps[0].is_narrowed = True
    part.allowed = tuple([each.id in traded for each in deck.cards])
    return part


def _add_effect(deck: CompiledDeck, card: CompiledCard, effect: Part) -> None:
    if not effect.trigger:
        card.standing += (effect,)
        is_narrow = effect.is_against or bool(effect.allowed)
        if effect.conditions or effect.per != c.NOTHING or effect.who != c.YOU or is_narrow:
            effect.is_conditional = True
            card.conditional += (effect,)
        else:
            for step in effect.steps:
                # A card is one crew fewer, however often it says so.
                if step.key != c.NOT_CREW or all(each.key != c.NOT_CREW for each in card.modifiers):
                    card.modifiers += (Amount(step.key, step.amount),)
        return
    card.effects += (effect,)
    card.triggers |= effect.trigger
    _note_trigger(deck, effect)


def _note_trigger(deck: CompiledDeck, effect: Part) -> None:
    deck.triggers |= effect.trigger
    if effect.card.type == c.RESOURCE or effect.card.type == c.CATCH:
        deck.passing_triggers |= effect.trigger
    if effect.by_rival:
        deck.rival_triggers |= effect.trigger
    if effect.in_hold and effect.by_you:
        deck.own_hold_triggers |= effect.trigger
    if effect.in_hold and effect.by_rival:
        deck.rival_hold_triggers |= effect.trigger


def _part(
    deck: CompiledDeck, card: CompiledCard, number: i64, source: Passive, outer: Part | None
) -> Part:
    part = Part(len(deck.parts), card, number, source)
    deck.parts.append(part)
    if outer is None:
        part.tracks_that = any(each.speaks_of_that for each in source.parts())
    else:
        part.tracks_that = outer.tracks_that
        part.has_trigger_card = part.has_trigger_card or outer.has_trigger_card
    if source.per:
        part.per = _measure(deck, card, source.per)
    conditions = _conditions(deck, card, source)
    part.that_conditions = tuple([each for each in conditions if is_of_that(each.measure)])
    conditions = [each for each in conditions if not is_of_that(each.measure)]
    part.conditions = tuple([each for each in conditions if each.measure != c.DIE])
    part.die_conditions = tuple([each for each in conditions if each.measure == c.DIE])
    paid = [_paid(deck, key, amount) for key, amount in source.pay.items()]
    paid.sort(key=lambda step: step.key == c.ANY)  # or it could use up what the price names
    outcomes = [
        Step(name, _key(deck, name, key), amount)
        for name, amounts in source.effects().items()
        for key, amount in amounts.items()
    ]
    part.steps, part.price_steps = tuple(paid + outcomes), len(paid)
    if source.filtered:
        _narrow(deck, part, paid if source.filtered == "pay" else outcomes)
    part.either = tuple([_part(deck, card, number, each, part) for each in source.either])
    following = [source.then] if source.then else list(source.steps)
    part.then = tuple([_part(deck, card, number, each, part) for each in following])
    if source.later:
        part.later = _part(deck, card, number, source.later, part)
        _note_trigger(deck, part.later)
    part.otherwise = _part(deck, card, number, source.otherwise, part) if source.otherwise else None
    parts = deck.parts[part.index :]
    moves_cards = any(not (s.is_goods or s.is_modifier) for each in parts for s in each.steps)
    part.can_chain = moves_cards or bool(
        part.trigger & (c.ON_GAINING | c.ON_LOSING | c.ON_RESOURCE_SALE)
    )
    if any(step.is_modifier and _is_resource_discount(step.key) for step in outcomes):
        deck.has_resource_discounts = True
    if any(step.is_modifier and step.key in (c.WINNING_GOLD, c.CANNOT_WIN) for step in outcomes):
        deck.goal_varies = True
    if c.FOR_GAME < part.lasts < c.FOR_NEXT_ROUND:
        deck.has_brief_modifiers = True
    if any(word in passives.STAND_INS for word in source.can):
        deck.has_stand_ins = True
    if source.uses_counters:
        card.has_counters = True
    if part.lasts == c.WHILE_IN_PLAY:
        card.lends_modifiers = True
    if part.is_against:
        deck.has_rivalries = True
    return part


def is_of_that(measure: i64) -> bool:
    return c.FIRST_OF_THAT <= measure <= c.THAT_SOLD_BY_YOU


def _narrow(deck: CompiledDeck, part: Part, steps: list[Step]) -> None:
    source = part.source
    name = "discard" if source.filtered == "pay" else source.filtered
    for step in steps:
        step.is_narrowed = OUTCOME_NAMES[step.outcome] == name and step.key < c.THIS
    items = [deck.source.card.get(card.id) for card in deck.cards]
    part.allowed = tuple([item is not None and _is_allowed(item, source) for item in items])


def _is_allowed(item: Card, source: Passive) -> bool:
    which, cost = source.which or CardFilter(), sum(item.cost.values())
    return (
        source.only in (None, item.type)
        and (which.gives is None or item.gives.get(which.gives, 0) > 0)
        and cost >= which.min_cost
        and (which.max_cost is None or cost <= which.max_cost)
    )


def _is_resource_discount(stat: i64) -> bool:
    return stat == c.ANY_DISCOUNT or stat >= c.RESOURCE_DISCOUNTS


def _conditions(deck: CompiledDeck, card: CompiledCard, source: Passive) -> list[Condition]:
    amounts = [
        (c.AT_LEAST, source.at_least),
        (c.AT_MOST, source.at_most),
        (c.RIVAL_HAS, source.rival_has),
        (c.RIVAL_AT_MOST, source.rival_at_most),
    ]
    conditions = [
        Condition(test, _measure(deck, card, name), amount)
        for test, limits in amounts
        for name, amount in limits.items()
    ]
    comparisons = [
        (c.LEADING, source.leading),
        (c.TRAILING, source.trailing),
        (c.MORE_THAN_RIVAL, source.more_than_rival),
        (c.LESS_THAN_RIVAL, source.less_than_rival),
    ]
    for side, names in comparisons:
        conditions += [Condition(side, _measure(deck, card, name), 0) for name in names]
    if source.behind:
        conditions.append(Condition(c.BEHIND, c.GOLD_HELD, 0))
    for negated in source.negated:
        conditions += _conditions(deck, card, negated)
        conditions[-1].is_negated = True
    return conditions


def _paid(deck: CompiledDeck, key: str, amount: int) -> Step:
    if key in passives.PAID_CARDS and key not in deck.resources:
        return Step("discard", _key(deck, "discard", passives.PAID_CARDS[key]), amount)
    return Step("lose", _key(deck, "lose", key), amount)


def _key(deck: CompiledDeck, outcome: str, key: str) -> i64:
    effect = _VOCABULARY[outcome]
    if effect.takes_resources and key in deck.resources:
        resource: i64 = deck.resources.index(key)
        return c.RESOURCE_DISCOUNTS + resource if effect.standing else resource
    if effect.standing:
        return c.STAT_NAMES.index(f"{outcome}.{key}")
    if effect.takes_resources:
        return c.GOLD if key == GOLD else c.ANY
    if effect.form == "words":
        return effect.keys.index(key)
    return c.NOTHING if key == passives.PLAIN else c.PLACE_NAMES.index(key)


def _measure(deck: CompiledDeck, card: CompiledCard, name: str) -> i64:
    if name == passives.COUNTERS:
        return c.COUNTERS_ON + card.index
    if name in passives.RECORDED:
        deck.keeps_records = True
    if name == "that_sold_by_you":
        deck.notes_sales = True
    if name in passives.MEASURES:
        return passives.MEASURES.index(name)
    if name in deck.resources:
        return c.UNITS_OF + deck.resources.index(name)
    return c.COPIES_OF + _index_of(deck, name)


def _index_of(deck: CompiledDeck, name: str) -> i64:
    """A card may name one of a set that is not in this game. Nobody ever has that in play."""
    return deck.by_id.get(name, deck.unknown).index


def _price(deck: CompiledDeck, amounts: Amounts) -> Price:
    any_units = 0 if passives.ANY in deck.resources else amounts.get(passives.ANY, 0)
    units: Counts = [amounts.get(name, 0) for name in deck.resources]
    return Price(amounts.get(GOLD, 0), units, any_units)


def count_of(cards: Cards, card: CompiledCard) -> i64:
    count: i64 = 0
    for each in cards:
        if each is card:
            count += 1
    return count


def without(cards: Cards, card: CompiledCard) -> Cards:
    """The same cards, less the first copy of one."""
    place: i64 = 0
    for each in cards:
        if each is card:
            break
        place += 1
    else:
        raise ValueError(f"{card.id} is not there")
    if place == 0:
        return cards[1:]
    if place + 1 == len(cards):
        return cards[:place]
    return cards[:place] + cards[place + 1 :]


def without_each(cards: Cards, taken: Cards) -> Cards:
    """The same, for each of several. Those that lead both rows go in one step."""
    leading: i64 = 0
    for card in taken:
        if cards[leading] is not card:
            break
        leading += 1
    cards = cards[leading:]
    for card in taken[leading:]:
        cards = without(cards, card)
    return cards


def in_order(cards: Cards) -> Cards:
    """Sorted by id. An insertion sort, since a key function would cost more than a few cards do."""
    if len(cards) < 2:
        return cards
    ordered = list(cards)
    count: i64 = len(cards)
    for end in range(1, count):
        card, place = ordered[end], end
        while place and ordered[place - 1].index > card.index:
            ordered[place] = ordered[place - 1]
            place -= 1
        ordered[place] = card
    return tuple(ordered)


def different(cards: Cards) -> list[CompiledCard]:
    """One of each, sorted by id."""
    found: list[CompiledCard] = []
    for card in in_order(cards):
        if not found or found[-1] is not card:
            found.append(card)
    return found
