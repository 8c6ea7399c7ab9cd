from dataclasses import replace

from musket_print.checks.playable import deck_faults
from tests.decks import card, deck, passive, trade_in, words

INGOT = card("ingot", "resource", 16, gives={"iron": 1})
SWIVEL = card("swivel", "upgrade", gives={"attack": 1}, cost={"iron": 1})


def cannon(price, attack=3, **fields):
    trade = trade_in("swivel", **price)
    return card(
        "cannon", "upgrade", gives={"attack": attack}, cost={"iron": 3}, trade_in=trade, **fields
    )


def warnings(*cards, **rules):
    found = deck_faults(deck(INGOT, *cards, **rules))
    about_trades = [problem for problem in found if problem.code.endswith("trade-in")]
    assert all((each.severity, each.card) == ("warning", "cannon") for each in about_trades)
    return [problem.message for problem in about_trades]


def test_a_cheaper_step_up_is_fine():
    assert warnings(SWIVEL, cannon({"iron": 2})) == []


def test_the_lesser_upgrade_must_be_in_the_deck():
    assert warnings(replace(SWIVEL, copies={4: 1}), cannon({"iron": 1})) == [
        "With 2 or 3 players, cannon's trade-in can never happen: swivel is not in the deck."
    ]


def test_the_lesser_upgrade_must_be_playable():
    (message,) = warnings(replace(SWIVEL, cost={"wood": 1}), cannon({"iron": 1}))
    assert message.endswith("can never happen: swivel can never be played.")


def test_the_trade_ins_own_cost_must_be_payable():
    (message,) = warnings(SWIVEL, cannon({"wood": 1}))
    assert "can never happen: it costs wood" in message


def test_a_trade_in_that_saves_nothing_never_pays():
    (message,) = warnings(SWIVEL, cannon({"iron": 3}))
    assert message.endswith("never pays: it takes swivel and costs no less than paying outright.")


def test_a_trade_in_for_other_resources_may_pay():
    plank = card("plank", "resource", gives={"wood": 1})
    assert warnings(plank, SWIVEL, cannon({"wood": 5})) == []


def test_a_trade_in_for_nothing_better_never_pays():
    (message,) = warnings(SWIVEL, cannon({}, attack=1))
    assert message.endswith("never pays: it gives nothing that swivel does not.")


def test_a_new_passive_is_something_better():
    assert warnings(SWIVEL, cannon({}, attack=1, passive=passive(plunder={"taken": 1}))) == []


def test_an_unplayable_card_gets_its_error_and_no_warning():
    assert (
        warnings(SWIVEL, cannon({"iron": 4}), resource_slots_hold="units", resource_slots=2) == []
    )


def test_a_text_or_the_loss_of_a_drawback_may_be_what_pays():
    assert warnings(SWIVEL, cannon({}, attack=1, text=words("Roars."))) == []
    rusty = replace(SWIVEL, passive=passive("round_end", lose={"gold": 1}))
    assert warnings(rusty, cannon({"iron": 3}, attack=1)) == []
