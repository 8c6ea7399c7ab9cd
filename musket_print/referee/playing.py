"""Paying for a card and putting it into play, or stowing it: from a hand or from the auction."""

from typing import Final

from musket_print.deck.rules import GOLD, Rule
from musket_print.engine.actions import PASS, Action
from musket_print.engine.events import Played, Stowed
from musket_print.referee.cards import CardFacts, units_in
from musket_print.referee.effects import (
    Waiting,
    card_choices,
    gain_chosen_tokens,
    pay_chosen_tokens,
    set_off,
    set_off_by_playing,
    set_off_own,
    take_away,
    trade_in_chosen,
)
from musket_print.referee.measures import (
    applies,
    best_level,
    has_room_for,
    has_room_in_hold,
    measure,
    modifier,
)
from musket_print.referee.state import Account, RefereeState, Whereabouts
from musket_print.referee.steps import MOST_WAYS_LISTED, too_many_ways

_RULE_OF: Final = {
    "resource": Rule.RESOURCE,
    "upgrade": Rule.UPGRADE,
    "catch": Rule.CATCH,
    "crew": Rule.CREW,
}


def gold_cost(
    state: RefereeState, player: Account, card: CardFacts, trade_in: bool, bought: bool
) -> int:
    """`bought` is for a card that is played straight from the auction."""
    gold = card.trade_in.cost.get(GOLD, 0) if trade_in and card.trade_in else card.wage
    if card.type != "crew":
        return gold
    if bought and state.rules.crew_auction_price == "bid":
        return 0
    least = 1 if gold and applies(state, player, "cannot.play_free") else 0
    return max(least, gold - modifier(state, player, "discount.gold", card))


def _units_due(state: RefereeState, player: Account, card: CardFacts, trade_in: bool) -> list[str]:
    """After discounts, one name a unit."""
    due = units_in(card.trade_in.cost) if trade_in and card.trade_in else card.cost
    if card.type != "upgrade" or not state.facts.has_discounts:
        return due
    wild, named = state.facts.wild, []
    for resource in state.facts.resources:
        named += [resource] * (
            due.count(resource) - modifier(state, player, f"discount.{resource}", card)
        )
    off = modifier(state, player, f"discount.{wild}", card)
    unnamed = [wild] * due.count(wild)
    if due and applies(state, player, "cannot.play_free"):
        named = named if named or unnamed else due[-1:]
        off = min(off, len(named) + len(unnamed) - 1)
    lacking = _less(named, player.units())
    return (unnamed + lacking + _less(named, lacking))[off:]


def _less(units: list[str], taken: list[str]) -> list[str]:
    """What is left once each of `taken` that is there has been taken out."""
    left = units.copy()
    for unit in taken:
        if unit in left:
            left.remove(unit)
    return left


def _covers(state: RefereeState, units: list[str], due: list[str]) -> bool:
    wild = state.facts.wild
    uncovered = _less([unit for unit in due if unit != wild], units)
    return len(units) >= len(due) and len(uncovered) <= units.count(wild)


def _tradable(state: RefereeState, player: Account, card: CardFacts) -> list[str]:
    """The player's upgrades that this card takes as a trade-in."""
    trade, upgrades = card.trade_in, player.cards_in("upgrades")
    if trade is None or not trade.is_by_kind:
        return [each for each in upgrades if trade and each == trade.card]
    return [
        each
        for each in upgrades
        if each != card.id and (not trade.gives or state.card[each].gives.get(trade.gives, 0) > 0)
    ]


def why_not(
    state: RefereeState, player: Account, card: CardFacts, trade_in: bool, bought: bool
) -> str | None:
    """Why the player cannot play the card in this way, whatever they pay with."""
    trade = card.trade_in
    if trade_in and not _tradable(state, player, card):
        return "the player has nothing to trade in for it"
    if trade and trade.only and not trade_in:
        return "it is only had by a trade-in"
    for name, least in card.needs:
        if name == "fishing" and card.type == "catch":
            held = best_level(state, player, name, "catch")
        else:
            held = measure(state, player, name)
        if held < least - modifier(state, player, f"ignore.{name}", card):
            return f"it needs {name} {least}"
    if not has_room_for(state, player, card):
        return "there is no room for it"
    due = _units_due(state, player, card, trade_in)
    if due and not _covers(state, player.units(), due):
        return "the player cannot pay its resources"
    gold = gold_cost(state, player, card, trade_in, bought)
    return f"it costs {gold} gold and the player has {player.gold}" if gold > player.gold else None


def check_play(
    state: RefereeState,
    player: Account,
    card: CardFacts,
    action: Action,
    origin: str,
    found: Whereabouts | None = None,
) -> list[Waiting]:
    """From the `hand` or the `auction`, or by an `effect`. Gives the effects that it sets off.

    All is judged before the card leaves the hand, or the place where the effect has `found` it.
    """
    trade_in, bought = action.trade_in, origin == "auction"
    rule = Rule.TRADE_IN if trade_in else _RULE_OF[card.type]
    if reason := why_not(state, player, card, trade_in, bought):
        raise state.foul(rule, reason)
    gold = gold_cost(state, player, card, trade_in, bought)
    due = _units_due(state, player, card, trade_in)
    spent: list[str] = []
    if due or action.pay_with:
        spent = _cards_spent(state, player, list(action.pay_with), due, rule, origin != "effect")

    # Cards pay first. Their wild units go to what the tokens lack, to `any`, and to the rest.
    wild = state.facts.wild
    named = [unit for each in spent for unit in state.card[each].named_units]
    wild_units = sum([state.card[each].wild_units for each in spent])
    change = sorted(_less(named, due))
    rest = sorted(_less([unit for unit in due if unit != wild], named))
    lacking = _less(rest, player.tokens)
    owed = lacking + [wild] * due.count(wild) + _less(rest, lacking)
    tokens = [unit for unit in owed[wild_units:] if unit != wild]

    trade = card.trade_in if trade_in else None
    base = trade.card if trade and not trade.is_by_kind else None
    played = Played(player.seat, card.id, gold, tuple(spent), tuple(tokens), tuple(change), base)
    state.expect(played, rule)
    if origin == "hand":
        player.hand.remove(card.id)
    elif found:
        take_away(state, found)
    player.gold -= gold
    player.tokens = _less(player.tokens, tokens) + change
    for each in [*spent, base] if base else spent:
        state.discard_from_play(player, state.card[each])
    copy = state.enter_play(player, card)
    player.note_play(card)
    effects: list[Waiting] = []
    for each in spent:
        effects += set_off_own(
            "spent", player, state.card[each], Whereabouts(card, player, card.place)
        )
    effects += set_off_by_playing(state, player, copy)
    if origin == "effect":
        player.end_modifiers("play")
    gain_chosen_tokens(state, player, max(0, wild_units - len(owed)))
    pay_chosen_tokens(state, player, owed[wild_units:].count(wild))
    if trade and trade.is_by_kind:
        trade_in_chosen(state, player, _tradable(state, player, card))
    return effects


def _cards_spent(
    state: RefereeState,
    player: Account,
    spent: list[str],
    due: list[str],
    rule: Rule,
    in_steps: bool,
) -> list[str]:
    """The resource cards that the player pays with, once they are known to be a way to pay."""
    held = [copy.card.id for copy in player.resources]
    if in_steps and len(held) >= MOST_WAYS_LISTED.bit_length():
        useful = [card for card in held if _each_supplies_a_unit(state, [card], due)]
        if too_many_ways(useful, 0, len(due), MOST_WAYS_LISTED):
            if spent:
                raise state.foul(rule, "a payment with so many ways is chosen a card at a time")
            return _spent_in_steps(state, player, useful, due, rule)
    if strangers := _less(spent, held):
        raise state.foul(rule, f"{strangers[0]} is not among the player's resource cards")
    if not _each_supplies_a_unit(state, spent, due):
        raise state.foul(rule, "one of those cards pays for nothing")
    if not _is_enough(state, player, spent, due):
        raise state.foul(rule, "those cards and the player's tokens are not enough")
    return spent


def _spent_in_steps(
    state: RefereeState, player: Account, useful: list[str], due: list[str], rule: Rule
) -> list[str]:
    spent: list[str] = []
    while True:
        left = _less(useful, spent)
        options = card_choices([c for c in left if _each_supplies_a_unit(state, [*spent, c], due)])
        if _is_enough(state, player, spent, due):
            options.append(PASS)
        action = state.choice_among(player, options, rule)
        if action == PASS:
            return sorted(spent)
        spent.append(action.cards[0])


def _is_enough(state: RefereeState, player: Account, spent: list[str], due: list[str]) -> bool:
    on_cards = [unit for card in spent for unit in state.card[card].units]
    return _covers(state, player.tokens + on_cards, due)


def _each_supplies_a_unit(state: RefereeState, cards: list[str], due: list[str]) -> bool:
    """Whether each card can be paired with a different unit of the price."""
    suppliers: list[CardFacts | None] = [None] * len(due)
    return all(_pair(state, state.card[card], due, suppliers, set()) for card in cards)


def _pair(
    state: RefereeState,
    card: CardFacts,
    due: list[str],
    suppliers: list[CardFacts | None],
    tried: set[int],
) -> bool:
    """Finds the card a unit: a free one, or one whose supplier can take another."""
    for place, unit in enumerate(due):
        fits = card.wild_units or unit in card.units or unit == state.facts.wild
        if card.units and fits and place not in tried:
            tried.add(place)
            other = suppliers[place]
            if other is None or _pair(state, other, due, suppliers, tried):
                suppliers[place] = card
                return True
    return False


def check_stow(state: RefereeState, player: Account, card: str, bought: bool) -> list[Waiting]:
    if not has_room_in_hold(state, player):
        raise state.foul(Rule.HOLD, "the hold is full")
    state.expect(Stowed(player.seat, card), Rule.HOLD)
    if not bought:
        player.hand.remove(card)
    player.hold.append(card)
    return set_off(state, "card_stowed", player)
