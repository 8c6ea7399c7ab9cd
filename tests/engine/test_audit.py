import pytest

from musket_print.engine import flow
from musket_print.engine.audit import Audit, AuditError
from tests.engine.games import frozen_deck


def audited(**settings):
    """A table that has passed one check, so that nothing the audit remembers hides a fault."""
    table = flow.new_table(frozen_deck(**settings), 2, seed=1)
    audit = Audit(table)
    audit.check()
    return table, audit


def draw(table, card, copies):
    """Takes cards from wherever they are, so that none is missing or doubled."""
    for each in table.players:
        table.pile += each.hand
        each.hand = []
    for _ in range(copies):
        table.pile.remove(card)
    return (card,) * copies


BREAKS = {
    "a card lost from the deck": lambda table: table.pile.pop(),
    "a card in two places": lambda table: table.discards.append(table.pile[0]),
    "a card sold and kept": lambda table: table.sales.append(table.players[0].hand[0]),
    "a card turned into another": lambda table: table.pile.append(table.pile.pop() + "?"),
    "a hand lost": lambda table: setattr(table.players[1], "hand", ()),
    "a lot from nowhere": lambda table: setattr(table, "lot", "plank"),
}


@pytest.mark.parametrize("fault", BREAKS)
def test_each_card_is_in_exactly_one_place(fault):
    table, audit = audited()
    BREAKS[fault](table)
    with pytest.raises(AuditError, match="missing, or is in two places"):
        audit.check()


@pytest.mark.parametrize("name", ["gold", "attack", "navigation", "fishing"])
def test_nothing_is_negative(name):
    table, audit = audited()
    setattr(table.players[1], name, -1)
    with pytest.raises(AuditError, match="seat 1 has something negative"):
        audit.check()


@pytest.mark.parametrize(
    ("place", "card", "room", "slots_hold"),
    [
        ("resources", "plank", 3, "cards"),
        ("resources", "timber", 1, "units"),
        ("catches", "sprat", 1, "cards"),
        ("hold", "sail", 1, "cards"),
    ],
)
def test_slots_hold(place, card, room, slots_hold):
    table, audit = audited(resource_slots_hold=slots_hold)
    setattr(table.players[0], place, draw(table, card, room))
    audit.check()
    setattr(table.players[0], place, (card,) * room + draw(table, card, 1))
    with pytest.raises(AuditError, match="more than fits"):
        audit.check()


def test_tokens_count_when_slots_hold_units():
    table, audit = audited(resource_slots_hold="units")
    table.players[0].tokens = ("wood",) * 4
    with pytest.raises(AuditError, match="more than fits"):
        audit.check()


def test_the_player_to_move_has_an_action():
    table, audit = audited()
    table.choices = []
    with pytest.raises(AuditError, match="no action"):
        audit.check()
