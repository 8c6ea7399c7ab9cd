import pytest

from musket_print.engine import flow
from musket_print.engine.audit import audit
from musket_print.engine.cards import compile_deck
from musket_print.engine.errors import AuditError
from musket_print.engine.moves import PASS
from musket_print.engine.observer import UNOBSERVED
from tests.engine.games import FROZEN

DECK = compile_deck(FROZEN)


def audited():
    """A game that passes the audit, and a legal move in it."""
    state = flow.new_game(DECK, 2, 1, None, UNOBSERVED)
    move = flow.legal_moves(state)[0]
    audit(state, move)
    return state, move


def another_card(card):
    return next(each for each in DECK.cards if each is not card)


BREAKS = {
    "a card lost from the deck": lambda state: (state, "pile", state.pile[1:]),
    "a card in two places": lambda state: (state, "discards", state.pile[:1]),
    "a card sold and kept": lambda state: (state, "sales", state.players[0].hand[:1]),
    "a card turned into another": lambda state: (
        state,
        "pile",
        (another_card(state.pile[0]), *state.pile[1:]),
    ),
    "a hand lost": lambda state: (state.players[1], "hand", ()),
    "a lot from nowhere": lambda state: (state, "lot", DECK.by_id["plank"]),
}


@pytest.mark.parametrize("fault", BREAKS)
def test_each_card_is_in_exactly_one_place(fault):
    state, move = audited()
    setattr(*BREAKS[fault](state))
    with pytest.raises(AuditError, match="missing, or is in two places"):
        audit(state, move)


@pytest.mark.parametrize(("name", "value"), [("gold", -1), ("tokens", [0, -1])])
def test_nothing_is_negative(name, value):
    state, move = audited()
    setattr(state.players[1], name, value)
    with pytest.raises(AuditError, match="seat 1 has less than nothing"):
        audit(state, move)


def test_the_move_made_is_legal():
    with pytest.raises(AuditError, match="not legal"):
        audit(audited()[0], PASS)


def test_a_game_does_not_stop_before_its_end():
    with pytest.raises(AuditError, match="before its end"):
        audit(audited()[0], None)
