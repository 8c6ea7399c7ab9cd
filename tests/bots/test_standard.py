"""Positions with one plainly right move. The cards are new to the bot: it reads their data."""

from musket_print.bots.standard import StandardBot
from musket_print.engine.actions import PASS
from musket_print.engine.events import Played, Stowed
from tests.decks import card, passive
from tests.engine.tables import (
    JUNK,
    MAST,
    TIMBER,
    TUNA,
    auction,
    do,
    ever,
    gold,
    player,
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
    bot = StandardBot()
    while to_move(game) == 0:
        do(game, bot.choose(game.table.view(0), game.table.choices))
    return game


def played(game):
    return [event.card for event in ever(game, Played)]


def test_it_sells_to_pay_for_the_crew_that_lands_a_catch():
    assert played(turn(TUNA, ANGLER, JUNK, JUNK, hand_number=3)) == ["angler", "tuna"]


def test_it_plays_a_resource_for_the_upgrade_in_the_same_hand():
    assert played(turn(MAST, TIMBER, JUNK, JUNK)) == ["timber", "mast"]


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
        return StandardBot().choose(game.table.view(0), game.table.choices)

    assert answer(card("ace", "crew", gives={"attack": 4}, cost={"gold": 1})).gold == 1
    assert answer(card("dear-dud", "crew", cost={"gold": 2})) == PASS
