"""A hand: the deal, then one whole turn each."""

from typing import Final

from musket_print.deck.rules import Rule
from musket_print.engine.actions import PASS, Action
from musket_print.engine.events import Dealt, Discarded, HandBegan, Sold, TurnBegan
from musket_print.referee.effects import (
    Waiting,
    action_to_use,
    expect_draws,
    expect_reshuffle,
    follow_step,
    set_off,
    set_off_for_all,
    set_off_own,
    usable_effects,
    use_effect,
)
from musket_print.referee.measures import modifier
from musket_print.referee.playing import check_play, check_stow
from musket_print.referee.state import Account, RefereeState, Whereabouts
from musket_print.referee.steps import things_sold
from musket_print.referee.winning import expect_win_at_once

TURN: Final = Rule.TURN


def check_hand(state: RefereeState, number: int) -> None:
    _deal(state, number)
    of_round = set_off_for_all(state, "round_start") if number == 1 else []
    follow_step(state, set_off_for_all(state, "hand_start") + of_round)
    for player in state.order:
        _turn(state, player)


def _deal(state: RefereeState, number: int) -> None:
    players, usual = len(state.players), state.rules.hand_size
    if len(state.pile) < usual * players:
        expect_reshuffle(state)
    size = min(usual, len(state.pile) // players)
    began = state.upcoming()
    is_short = isinstance(began, HandBegan) and began.size != size < usual
    rule = Rule.EMPTY_DECK if is_short else Rule.DEAL
    state.expect(HandBegan(number, state.order[0].seat, size), rule)
    for player in state.order:
        fewer = max(0, usual - modifier(state, player, "adjust.hand_size"))
        player.hand, player.has_turn_to_take = state.pile[: max(0, size - fewer)], True
        state.pile = state.pile[len(player.hand) :]
        state.expect(Dealt(player.seat, tuple(player.hand)), Rule.DEAL)
    for player in state.order:
        expect_draws(state, player, modifier(state, player, "adjust.hand_size") - usual)


def _turn(state: RefereeState, player: Account) -> None:
    state.expect(TurnBegan(player.seat), TURN)
    player.hand, player.hold = player.hand + player.hold, []
    state.renew("turn")
    follow_step(state, set_off(state, "turn_start", player))
    while player.hand or usable_effects(state, player):
        action = state.choice(player, TURN)
        if not player.hand and action == PASS:
            break
        follow_step(state, _move(state, player, action))
    player.has_turn_to_take = False
    player.end_modifiers("turn")
    follow_step(state, set_off(state, "turn_end", player))


def _move(state: RefereeState, player: Account, action: Action) -> list[Waiting]:
    """Gives the effects that it sets off."""
    kind, cards = action.kind, action.cards
    if kind == "sell":
        return _sell(state, player, action)
    if kind == "use":
        usable = usable_effects(state, player)
        effects = [each for each in usable if each.effect and action_to_use(each.effect) == action]
        if not effects:
            raise state.foul(Rule.PASSIVE, "the player cannot use that now")
        use_effect(state, effects[0])
        return []
    if len(cards) != 1 or kind not in ("play", "stow", "discard"):
        raise state.foul(TURN, "that is no part of a turn")
    if cards[0] not in player.hand:
        raise state.foul(TURN, f"{cards[0]} is not in the player's hand")
    card = state.card[cards[0]]
    if kind == "play":
        return check_play(state, player, card, action, "hand")
    if kind == "stow":
        return check_stow(state, player, card.id, bought=False)
    state.expect(Discarded(player.seat, card.id), Rule.DISCARD)
    player.hand.remove(card.id)
    state.discards.append(card.id)
    player.note("cards_discarded")
    own = set_off_own("discarded", player, card)
    return own + set_off(state, "card_discarded", player, None, Whereabouts(card, None, "discards"))


def _sell(state: RefereeState, player: Account, action: Action) -> list[Waiting]:
    size = max(1, modifier(state, player, "adjust.cards_per_gold"))
    cards = things_sold(state, player, action, size)
    state.expect(Sold(player.seat, tuple(cards), 1), Rule.SELL)
    state.sales += cards
    player.gold += 1
    player.note("sales_made")
    player.sold += cards
    expect_win_at_once(state)
    own = [each for card in cards for each in set_off_own("sold", player, state.card[card])]
    for card in cards if "card_sold" in state.facts.triggers else []:
        own += set_off(
            state, "card_sold", player, None, Whereabouts(state.card[card], None, "sales")
        )
    return own + set_off(state, "sale", player)
