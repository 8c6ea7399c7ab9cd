"""A hand's sales, stows and discards, in the order in which they are offered.

`of_any_hand` is the rule. The rest spell it out for small hands without copies, since these lists
are the engine's largest cost and loops double it.
"""

from functools import lru_cache
from itertools import combinations, combinations_with_replacement

from musket_print.engine.actions import Action
from musket_print.engine.pieces import Ids, Piece
from musket_print.engine.table import Table

Menu = tuple[Action, ...]


def of_any_hand(
    table: Table, hand: list[str], different: list[Piece], can_stow: bool
) -> list[Action]:
    menu: list[Action] = []
    if table.pieces.paired:
        for first, second in combinations_with_replacement(different, 2):
            if first is not second or hand.count(first.id) > 1:
                menu.append(first.sold_with[second.rank])
    else:
        menu += map(_sale, dict.fromkeys(combinations(hand, table.rules.cards_per_gold)))
    if can_stow:
        for card in different:
            menu.append(card.stow)
    for card in different:
        menu.append(card.discard)
    return menu


@lru_cache(maxsize=20_000)
def _sale(cards: Ids) -> Action:
    return Action("sell", cards)


def _of_one(hand: list[Piece], can_stow: bool) -> Menu:
    [a] = hand
    return (a.stow, a.discard) if can_stow else (a.discard,)


def _of_two(hand: list[Piece], can_stow: bool) -> Menu:
    a, b = hand
    if can_stow:
        return a.sold_with[b.rank], a.stow, b.stow, a.discard, b.discard
    return a.sold_with[b.rank], a.discard, b.discard


def _of_three(hand: list[Piece], can_stow: bool) -> Menu:
    a, b, c = hand
    ab, ac, bc = a.sold_with[b.rank], a.sold_with[c.rank], b.sold_with[c.rank]
    if can_stow:
        return ab, ac, bc, a.stow, b.stow, c.stow, a.discard, b.discard, c.discard
    return ab, ac, bc, a.discard, b.discard, c.discard


# fmt: off
def _of_four(hand: list[Piece], can_stow: bool) -> Menu:
    a, b, c, d = hand
    ab, ac, ad = a.sold_with[b.rank], a.sold_with[c.rank], a.sold_with[d.rank]
    bc, bd, cd = b.sold_with[c.rank], b.sold_with[d.rank], c.sold_with[d.rank]
    if can_stow:
        return (ab, ac, ad, bc, bd, cd,
                a.stow, b.stow, c.stow, d.stow,
                a.discard, b.discard, c.discard, d.discard)
    return ab, ac, ad, bc, bd, cd, a.discard, b.discard, c.discard, d.discard


def _of_five(hand: list[Piece], can_stow: bool) -> Menu:
    a, b, c, d, e = hand
    ab, ac, ad = a.sold_with[b.rank], a.sold_with[c.rank], a.sold_with[d.rank]
    ae, bc, bd = a.sold_with[e.rank], b.sold_with[c.rank], b.sold_with[d.rank]
    be, cd, ce = b.sold_with[e.rank], c.sold_with[d.rank], c.sold_with[e.rank]
    de = d.sold_with[e.rank]
    if can_stow:
        return (ab, ac, ad, ae, bc, bd, be, cd, ce, de,
                a.stow, b.stow, c.stow, d.stow, e.stow,
                a.discard, b.discard, c.discard, d.discard, e.discard)
    return (ab, ac, ad, ae, bc, bd, be, cd, ce, de,
            a.discard, b.discard, c.discard, d.discard, e.discard)
# fmt: on


SPELT_OUT = _of_one, _of_two, _of_three, _of_four, _of_five
