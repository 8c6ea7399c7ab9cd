"""The quick ways to list a hand's actions agree with the plain one, in their order too."""

from itertools import combinations, combinations_with_replacement

import pytest

from musket_print.engine import flow
from musket_print.engine.actions import Action
from musket_print.engine.menus import SPELT_OUT, of_any_hand
from tests.engine.games import FROZEN

TABLE = flow.new_table(FROZEN, 2, seed=0)
IDS = sorted(FROZEN.card)[::4]


def plainly(hand, can_stow):
    sales = [Action("sell", pair) for pair in sorted(set(combinations(hand, 2)))]
    kinds = ["stow", "discard"] if can_stow else ["discard"]
    return sales + [Action(kind, (card,)) for kind in kinds for card in sorted(set(hand))]


@pytest.mark.parametrize("can_stow", [True, False])
@pytest.mark.parametrize("size", range(1, len(SPELT_OUT) + 1))
def test_a_hand_that_is_spelt_out(size, can_stow):
    hand = IDS[:size]
    menu = SPELT_OUT[size - 1]([TABLE.cards[card] for card in hand], can_stow)
    assert list(menu) == plainly(hand, can_stow)


@pytest.mark.parametrize("can_stow", [True, False])
def test_any_hand_with_or_without_copies(can_stow):
    for size in range(1, 7):
        for hand in combinations_with_replacement(IDS, size):
            different = [TABLE.cards[card] for card in dict.fromkeys(hand)]
            assert of_any_hand(TABLE, list(hand), different, can_stow) == plainly(hand, can_stow)
