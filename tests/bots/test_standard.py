"""Positions with one plainly right move. The cards are new to the bot: it tries them out."""

import pytest

from musket_print import make_bot
from musket_print.bots.planning import Planner
from musket_print.bots.policy import Seating
from musket_print.bots.roster import measurements
from musket_print.bots.standard import StandardPolicy
from musket_print.bots.weights import Weights
from musket_print.bots.worth import DeckWorth
from musket_print.deck.frozen import FrozenDict
from musket_print.deck.model import TradeIn
from musket_print.engine import codes, flow
from musket_print.engine.actions import PASS
from musket_print.engine.cards import compile_deck
from musket_print.engine.events import Played, Stowed
from musket_print.engine.observer import UNOBSERVED
from tests.decks import card, passive
from tests.engine.games import FROZEN
from tests.engine.tables import (
    JUNK,
    MAST,
    SPRAT,
    TIMBER,
    TUNA,
    auction,
    do,
    ever,
    exchange,
    fight,
    gold,
    player,
    saying,
    table,
    take_turns,
    to_move,
    winner,
)

DUD = card("dud", "crew", cost={"gold": 1})
ANGLER = card("angler", "crew", gives={"fishing": 2}, cost={"gold": 1})


def turn(*hand, rival=None, hand_number=1, **holdings):
    rival = player(hand=[JUNK], **rival or {})
    game = take_turns(table(player(hand=hand, **holdings), rival, hand_number=hand_number))
    bot = make_bot("standard")
    while to_move(game) == 0:
        do(game, bot.choose(game.table.view(0), game.table.legal_actions()))
    return game


def played(game):
    return [event.card for event in ever(game, Played)]


def test_it_sells_to_pay_for_the_crew_that_lands_a_catch():
    assert played(turn(TUNA, ANGLER, JUNK, JUNK, hand_number=3)) == ["angler", "tuna"]


def test_it_plays_a_resource_for_the_upgrade_in_the_same_hand():
    assert played(turn(MAST, TIMBER, JUNK, JUNK, hand_number=3)) == ["timber", "mast"]


def test_it_sells_crew_that_do_nothing():
    game = turn(DUD, DUD, DUD, DUD, gold=3)
    assert (played(game), gold(game)[0]) == ([], 5)


def test_it_takes_a_win_over_any_card():
    assert winner(turn(TUNA, ANGLER, TIMBER, MAST, gold=8)) == 0


def test_it_sees_a_win_by_way_of_a_sale_passive():
    broker = card("broker", "crew", cost={"gold": 1}, passive=passive("sale", gain={"gold": 2}))
    assert winner(turn(broker, TUNA, ANGLER, gold=8, hand_number=3)) == 0


def test_it_keeps_the_card_that_it_can_nearly_play():
    game = turn(TUNA, JUNK, JUNK, fishing=1)
    assert [event.card for event in ever(game, Stowed)] == ["tuna"]


def test_it_bids_for_what_helps_and_not_for_what_does_not():
    def answer(lot):
        game = auction(table(player(gold=3), player(attack=1), sales=[lot], hand_number=3))
        return make_bot("standard").choose(game.table.view(0), game.table.legal_actions())

    assert answer(card("ace", "crew", gives={"attack": 4}, cost={"gold": 1})).gold == 1
    assert answer(card("dear-dud", "crew", cost={"gold": 2})) == PASS


def test_it_uses_room_that_it_gains_in_the_same_turn():
    barrel = saying("{slots: {catch: 1}}", "barrel")
    game = turn(barrel, TUNA, TUNA, JUNK, fishing=2, hand_number=3)
    assert played(game) == ["barrel", "tuna", "tuna"]


def test_it_uses_a_discount_that_it_gains_in_the_same_turn():
    purser = saying("{discount: {gold: 3}}", "purser")
    diver = card("diver", "crew", gives={"fishing": 2}, cost={"gold": 3})
    assert played(turn(purser, diver, TUNA, hand_number=3)) == ["purser", "diver", "tuna"]


def test_it_takes_the_better_side_of_a_choice():
    trader = saying("{when: played, either: [{gain: {wood: 1}}, {gain: {gold: 3}}]}")
    assert gold(turn(trader))[0] == 3


def test_it_pays_for_an_effect_only_when_that_is_a_gain():
    def gold_after(prize):
        dealer = saying(f"{{when: your_turn, pay: {{gold: 2}}, gain: {{gold: {prize}}}}}")
        return gold(turn(JUNK, aboard=[dealer], gold=2))[0]

    assert (gold_after(1), gold_after(4)) == (2, 4)


def answer_all(game):
    bot = make_bot("standard")
    while to_move(game) is not None and game.table.view(0).question:
        do(game, bot.choose(game.table.view(to_move(game)), game.table.legal_actions()))
    return game


def test_it_cancels_an_attack_that_would_lose_it_the_game():
    flag = saying("{when: defending, in_hold: true, cancel: true}", "flag", "upgrade")
    game = answer_all(fight(table(player(attack=3, gold=8), player(gold=5, hold=[flag]))))
    assert gold(game) == [8, 5]


def test_it_steals_the_rivals_best_catch():
    thief = saying("{when: round_end, steal: {catches: 1}}")
    game = exchange(table(player(aboard=[thief]), player(catches=[SPRAT, TUNA])))
    assert gold(answer_all(game)) == [4, 1]


def test_it_pays_for_crew_with_a_resource_card():
    diver = card("diver", "crew", gives={"fishing": 2}, cost={"wood": 2})
    game = turn(TIMBER, diver, TUNA, hand_number=3)
    assert played(game) == ["timber", "diver", "tuna"]


@pytest.mark.parametrize(
    "gift", ["bonus: {navigation: 3}", "who: rivals, bonus: {navigation: -3}"], ids=["own", "rival"]
)
def test_it_does_not_take_a_bonus_for_the_round_for_a_lasting_one(gift):
    def pays(lasts):
        dealer = saying(f"{{when: combat_start, pay: {{gold: 1}}, {gift}, lasts: {lasts}}}")
        game = fight(table(player(aboard=[dealer], gold=2, navigation=2), player(navigation=3)))
        return gold(answer_all(game))[0] == 1

    assert (pays("round"), pays("game")) == (False, True)


def test_it_keeps_an_upgrade_that_it_could_have_by_a_trade_in_of_any_of_a_kind():
    by_kind = TradeIn("", FrozenDict(wood=1), gives="navigation")
    rig = card("rig", "upgrade", gives={"attack": 8}, cost={"wood": 3}, trade_in=by_kind)
    ram = card("ram", "upgrade", gives={"attack": 8}, cost={"wood": 2})

    def kept(*aboard):
        return [event.card for event in ever(turn(JUNK, rig, ram, aboard=aboard), Stowed)]

    assert (kept(), kept(MAST)) == (["ram"], ["rig"])


def test_a_card_is_tried_again_wherever_that_would_change_the_plan_much():
    worth = DeckWorth(compile_deck(FROZEN), 2, measurements(FROZEN, 2))
    bots = [StandardPolicy(worth, Weights()) for _ in range(2)]
    seating, planner, losses = Seating(bots), Planner(worth, Weights()), []
    for seed in range(10):
        state = flow.new_game(worth.deck, 2, seed, None, UNOBSERVED)
        while state.stage != codes.OVER:
            if state.stage == codes.TURN and state.choice is None and len(state.mover.hand) >= 4:
                planner.all_plans = []  # which has it try every set of plays
                best = planner.plan_turn(state.copy()).score
                planner.all_plans = None
                losses.append(best - planner.plan_turn(state.copy()).score)
            flow.apply(state, seating.next_move(state))
    assert len(losses) > 50
    assert sum(loss > 0.3 for loss in losses) < len(losses) / 20
