"""The exchange: five steps, each in turn order."""

from musket_print.deck.rules import ATTRIBUTES, Rule
from musket_print.engine import events as e
from musket_print.referee.cards import CardFacts
from musket_print.referee.effects import (
    Waiting,
    cash,
    follow_step,
    gain_chosen_tokens,
    set_off,
    set_off_for_all,
    set_off_own,
    turn_into_tokens,
)
from musket_print.referee.measures import applies, level, modifier
from musket_print.referee.state import Account, CardInPlay, RefereeState
from musket_print.referee.steps import things_sold
from musket_print.referee.winning import expect_win_at_once, expect_win_by_lower_goal


def check_exchange(state: RefereeState) -> None:
    state.read(e.ExchangeBegan, Rule.TURN)
    state.in_exchange = True
    state.renew("turn")
    ships: list[Waiting] = []
    for player in state.order:
        ships += set_off_own("round_end", player, player.ship.card)
    follow_step(state, ships + set_off_for_all(state, "round_end"))
    _convert(state)
    for player in state.order:
        _sell_resources(state, player)
    # An effect can hand a catch to a player whose own are cashed already.
    while fishers := [player for player in state.order if _leaving(player, player.catches)]:
        _cash(state, fishers[0])
    for attribute in ATTRIBUTES:
        _pay_tribute(state, attribute)


def _leaving(player: Account, row: list[CardInPlay]) -> list[CardFacts]:
    """Of copies that are alike, the latest are those kept."""
    cards = [copy.card for copy in row if "stays" not in copy.card.traits]
    if not player.kept:
        return cards
    places = enumerate(cards)
    return [card for at, card in places if cards[at:].count(card) > player.kept.count(card.id)]


def _convert(state: RefereeState) -> None:
    """Wild units are named once everybody's cards have become tokens."""
    wild_units = [
        sum([turn_into_tokens(state, player, card) for card in _leaving(player, player.resources)])
        for player in state.order
    ]
    for place, player in enumerate(state.order):
        gain_chosen_tokens(state, player, wild_units[place])
    expect_win_by_lower_goal(state)


def _sell_resources(state: RefereeState, player: Account) -> None:
    rule = Rule.SELL_RESOURCES
    while len(player.tokens) >= (size := _resources_per_gold(state, player)):
        action = state.choice(player, rule)
        if action.kind == "pass":
            return
        if action.kind != "sell_resources":
            raise state.foul(rule, f"the player may only sell {size} resources, or pass")
        tokens = things_sold(state, player, action, size)
        state.expect(e.ResourcesSold(player.seat, tuple(tokens), 1), rule)
        player.gold += 1
        expect_win_at_once(state)
        follow_step(state, set_off(state, "resource_sale", player))


def _resources_per_gold(state: RefereeState, player: Account) -> int:
    return max(1, modifier(state, player, "adjust.resources_per_gold"))


def _cash(state: RefereeState, player: Account) -> None:
    card = _leaving(player, player.catches)[0]
    effects = cash(state, player, card)
    expect_win_at_once(state)
    follow_step(state, effects)


def _pay_tribute(state: RefereeState, attribute: str) -> None:
    """If a tie pays several players, all are paid before any effect."""
    levels = [level(state, player, attribute) for player in state.players]
    best = max(levels)
    leaders = [
        player
        for player in state.order
        if levels[player.seat] == best > 0
        and (levels.count(best) == 1 or applies(state, player, "can.win_tribute_ties"))
        and not applies(state, player, "cannot.take_tribute")
    ]
    effects: list[Waiting] = []
    for player in leaders:
        gold = max(0, modifier(state, player, "adjust.tribute"))
        paid = state.upcoming()
        state.expect(e.TributePaid(player.seat, attribute, gold), Rule.TRIBUTE)
        theirs = max([level(state, rival, attribute) for rival in state.rivals(player)])
        why = e.TributeReason(level(state, player, attribute), theirs)
        if isinstance(paid, e.TributePaid) and paid.why not in (None, why):
            raise state.foul(Rule.TRIBUTE, f"its reason is {why}")
        player.gold += gold
        player.note("tributes_taken")
        expect_win_at_once(state)
        effects += set_off(state, "tribute", player)
    follow_step(state, effects)
