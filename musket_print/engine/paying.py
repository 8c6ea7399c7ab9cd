"""What a card costs a player, and the ways to pay its resources."""

from mypy_extensions import i64

from musket_print.engine import codes as c
from musket_print.engine.cards import Cards, CompiledCard, Counts, Price, in_order
from musket_print.engine.measures import has, stat_for_card
from musket_print.engine.moves import NO_CARDS, Move
from musket_print.engine.player import Player
from musket_print.engine.ship import discard_from_play, name_wild_units
from musket_print.engine.state import GameState, Task


def gold_price(state: GameState, player: Player, card: CompiledCard, trade_in: bool) -> i64:
    gold = (card.trade_in_price if trade_in else card.price).gold
    if card.type == c.CREW:
        left = gold - stat_for_card(state, player, c.CREW_DISCOUNT, card)
        if left > 0:
            return left
        return 1 if gold and has(state, player, c.CANNOT_PLAY_FREE) else 0
    return gold


def resource_price(state: GameState, player: Player, card: CompiledCard, trade_in: bool) -> Price:
    price = card.trade_in_price if trade_in else card.price
    if card.type != c.UPGRADE or not state.deck.has_resource_discounts:
        return price
    units: Counts = [
        max(0, price.units[each] - stat_for_card(state, player, c.RESOURCE_DISCOUNTS + each, card))
        for each in range(len(price.units))
    ]
    discount = stat_for_card(state, player, c.ANY_DISCOUNT, card)
    if price.total_units and has(state, player, c.CANNOT_PLAY_FREE):
        if not price.any_units and not sum(units):
            units[max([each for each in range(len(units)) if price.units[each]])] = 1
        discount = min(discount, sum(units) + price.any_units - 1)
    any_units = max(0, price.any_units - discount)
    discount -= price.any_units
    if discount > 0:
        held: Counts = [player.units_of(each) for each in range(len(units))]
        _take_off(units, [0] * len(units), _take_off(units, held, discount))
    return Price(price.gold, units, any_units)


def _take_off(units: Counts, floors: Counts, amount: i64) -> i64:
    """Lowers each to its floor, in order, by `amount` in all. Gives what is left of it."""
    for each in range(len(units)):
        off = min(amount, max(0, units[each] - floors[each]))
        units[each] -= off
        amount -= off
    return amount


def units_lacking(player: Player, cards: Cards, price: Price) -> i64:
    """How far the player's tokens and these cards fall short of the price."""
    lacking: i64 = 0
    for wanted in price.named:
        short: i64 = wanted.amount - player.tokens[wanted.key]
        for card in cards:
            short -= card.units[wanted.key]
        if short > 0:
            lacking += short
    wild: i64 = 0
    for card in cards:
        wild += card.wild_units
    if price.any_units:
        held = player.token_count() + sum([card.total_units for card in cards]) - wild
        lacking = max(lacking, price.total_units - held)
    if lacking <= wild:
        return 0
    return lacking - wild


def useful_cards(player: Player, price: Price) -> Cards:
    """The resource cards that could pay some of it, sorted."""
    if not price.total_units or not player.resources:
        return NO_CARDS
    useful = NO_CARDS
    for card in player.resources:
        if _is_useful(card, price):
            useful += card.alone
    return in_order(useful)


def _is_useful(card: CompiledCard, price: Price) -> bool:
    if card.total_units and (card.wild_units or price.any_units):
        return True
    return any(card.units[wanted.key] for wanted in price.named)


def each_supplies_a_unit(cards: Cards, price: Price) -> bool:
    """Paying is no excuse to clear a slot of a card that adds nothing. These are useful cards."""
    if len(cards) > price.total_units:
        return False
    if len(cards) <= 1:
        return True
    wanted = [*price.units, price.any_units]
    supplies = [c.NOTHING] * len(cards)  # what each card is matched to
    return all(_match(cards, each, wanted, supplies, set()) for each in range(len(cards)))


def _match(
    cards: Cards, place: int, wanted: list[int], supplies: list[int], tried: set[int]
) -> bool:
    """Finds this card a unit of the price, moving other cards to other units if need be."""
    card = cards[place]
    for kind in range(len(wanted)):
        can_supply = card.wild_units or kind == len(card.units) or card.units[kind]
        if kind in tried or not can_supply:
            continue
        tried.add(kind)
        others = [other for other in range(len(cards)) if supplies[other] == kind]
        if len(others) < wanted[kind] or any(
            _match(cards, other, wanted, supplies, tried) for other in others
        ):
            supplies[place] = kind
            return True
    return False


def fullest_payment(player: Player, price: Price) -> Cards:
    """A way to pay that uses as many cards as it can, which frees slots and wastes nothing."""
    useful = useful_cards(player, price)
    if each_supplies_a_unit(useful, price):
        return useful
    chosen = NO_CARDS
    for needed_only in (True, False):
        for card in _less(useful, chosen):
            more = chosen + card.alone
            helps = units_lacking(player, more, price) < units_lacking(player, chosen, price)
            if (helps or not needed_only) and each_supplies_a_unit(more, price):
                chosen = more
    return in_order(chosen)


def _less(cards: Cards, taken: Cards) -> list[CompiledCard]:
    left = list(cards)
    for card in taken:
        left.remove(card)
    return left


def cards_to_add(player: Player, chosen: Cards, price: Price) -> Cards:
    """Those that may join a payment which is being put together a card at a time."""
    left = _less(useful_cards(player, price), chosen)
    return tuple([card for card in left if each_supplies_a_unit(chosen + card.alone, price)])


def pay_resources(state: GameState, player: Player, move: Move, price: Price) -> Counts:
    """Cards pay first, and tokens the rest. Gives the tokens paid, which are below 0 for change."""
    if not price.total_units:
        return state.deck.no_units
    due = price.units.copy()
    wild: i64 = 0
    for card in move.pay_with:
        discard_from_play(state, player, card)
        wild += card.wild_units
        for given in card.named:
            due[given.key] -= given.amount
    any_units = price.any_units
    if wild:
        wild = _take_off(due, player.tokens, wild)
        any_units, wild = max(0, any_units - wild), max(0, wild - any_units)
        wild = _take_off(due, state.deck.no_units, wild)
    player.add_units(due, -1)
    name_wild_units(state, player, wild)
    if any_units:
        task = Task(c.OUTCOME, state.deck.pay_any, player.seat, player.seat, c.NOBODY)
        task.amount = any_units
        state.schedule(task)
    return due
